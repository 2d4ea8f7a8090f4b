"""`maze check`: one output's verdict, or a table for a folder or a zip of them."""

import json
import sys
from collections.abc import Iterator
from functools import partial
from pathlib import Path
from typing import Any, Literal

import click
from click import argument, option

import solver
from solver.cli.marks import MarkFiles
from solver.cli.shared import (
    PATH,
    choice_of,
    course_option,
    json_option,
    order_option,
    read,
    reader_for,
    reading_options,
    tell,
    with_progress,
)
from solver.course import Accept, with_rules
from solver.reports.feedback import feedback_for
from solver.reports.files import is_zip
from solver.reports.remarks import on_own_rules
from solver.reports.result import Result
from solver.reports.tables import marks_sheet, record
from solver.words import listed

_MOST_MISSING = 25
_OUTCOMES = {True: "pass", False: "FAIL", None: "?"}


@click.command()
@argument("output")
@option("--maze", metavar="FILE", help="The program's input.")
@option("--mazes", metavar="DIR", help="A folder or zip of the mazes that are due from every team.")
@order_option
@option("--accept", type=choice_of(Accept), help="Which routes pass.")
@json_option
@option("--csv", "as_csv", is_flag=True, help="Print a row for each output.")
@option("--marks", type=PATH, metavar="FILE", help="Also write a row for each team, as CSV.")
@option("--feedback", type=PATH, metavar="DIR", help="Also write a text file for each team.")
@reading_options
@course_option
def check(
    output: str,
    course: solver.Course,
    maze: str | None,
    mazes: str | None,
    order: str | None,
    accept: Accept | None,
    as_json: bool,
    as_csv: bool,
    marks: Path | None,
    feedback: Path | None,
    **reading: Any,
) -> None:
    """Judge a program's OUTPUT, or every output in a folder or a zip.

    Exit 1 unless all of it matches, and 2 if it cannot be judged.
    """
    if as_json and as_csv:
        raise click.UsageError("Choose --json or --csv.")
    reader = reader_for(with_rules(course, order, accept), reading)
    written = MarkFiles(marks, feedback)
    set_mazes = [file for name in (maze, mazes) if name for file in _files(name, "maze", written)]
    files = _files(output, "output", written)
    progress = partial(with_progress, label="Checking")
    report = solver.check_run(files, set_mazes, reader=reader, progress=progress)
    first, is_one = report.results[0], len(report.results) == 1 and not _holds_many(output)
    if first.error and is_one:
        raise first.error
    if marks and not report.due:
        raise solver.MazeError("Marks need the mazes that were due. Give them with `--mazes`.")
    changes = on_own_rules(reader, course)
    changes = changes and f"This check has its own rules. {changes}"
    texts = (
        (team.label, feedback_for(team, f"{team.label}: {team.summary}", changes))
        for team in report.rows.values()
    )
    written.write(marks_sheet(report), texts)
    if changes:
        click.echo(changes, err=as_csv or as_json)
    if as_csv:
        sys.stdout.write(solver.csv_table(report))
    elif is_one:
        _print_verdict(first, as_json)
    elif as_json:
        print(json.dumps([record(result) for result in report.results]))
    else:
        click.echo("\n".join(_table(report)))
    sys.exit(0 if report.passed else 1)


def _holds_many(name: str) -> bool:
    return Path(name).is_dir() or is_zip(name)


def _files(name: str, role: Literal["maze", "output"], written: MarkFiles) -> list[solver.RunFile]:
    if Path(name).is_dir():
        return written.others_among(solver.files_in_folder(Path(name)), Path(name))
    data = read(name)
    if is_zip(name):
        return solver.files_in_zip(data)
    return [solver.RunFile.of(Path(name).name, data, role)]


def _print_verdict(result: Result, as_json: bool) -> None:
    verdict = result.verdict
    assert verdict is not None
    if result.purpose:
        tell(f"Checked against the kit's {result.maze_label}, because of the output's name.")
    tell(*verdict.notes)
    if as_json:
        print(json.dumps(record(result)))
    else:
        click.echo("\n".join(filter(None, [verdict.summary, verdict.message, verdict.excerpt])))


def _table(report: solver.Report) -> Iterator[str]:
    """Each team's rows, with what its failures share and its total. Then the total of all."""
    for name, team in report.rows.items():
        width = max((len(result.label) for result in team.results), default=0)
        for result in team.results:
            outcome = _OUTCOMES[result.passed] if team.counts(result) else "-"
            words = result.summary + _note(result, team)
            yield f"{outcome:4}  {result.label:{width}}  {words}"
        if team.results and team.missing[name]:
            yield f"none  No output for {listed(team.missing[name], 'or', _MOST_MISSING)}."
        if len(report.rows) > 1:
            reason = f". {team.reason}" if team.reason else ""
            yield from [*team.remarks, f"{team.label}: {team.summary}{reason}", ""]
    yield from report.remarks
    yield report.summary


def _note(result: Result, team: solver.Report) -> str:
    if not team.counts(result):
        return " (Not counted.)"
    return " (I found no maze file, so I used the maze in it.)" if result.is_alone else ""
