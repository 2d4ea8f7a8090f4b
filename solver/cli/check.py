"""`maze check`: one output's verdict, or a table for a folder or a zip of them."""

import json
import sys
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any, Literal

import click
from click import argument, option

import solver
from solver.advice import TERMINAL
from solver.cli.shared import (
    json_option,
    one_of,
    order_option,
    read,
    reading_options,
    refusing,
    tell,
)
from solver.runs.pairing import Pair
from solver.runs.tables import record

_OUTCOMES = {True: "pass", False: "FAIL", None: "?"}


@click.command()
@argument("output")
@option("--maze", metavar="FILE", help="The program's input.")
@option("--mazes", metavar="DIR", help="A folder or zip of mazes, matched to outputs by name.")
@order_option
@option("--accept", type=one_of(solver.Accept), help="Which routes pass.")
@json_option
@option("--csv", "as_csv", is_flag=True, help="Print a row for each output.")
@reading_options
def check(
    output: str,
    maze: str | None,
    mazes: str | None,
    order: str | None,
    accept: solver.Accept | None,
    as_json: bool,
    as_csv: bool,
    **reading: Any,
) -> None:
    """Judge a program's OUTPUT, or every output in a folder or a zip.

    Exit 1 unless all of it matches, and 2 if it cannot be judged.
    """
    if as_json and as_csv:
        raise click.UsageError("Choose --json or --csv.")
    with refusing():
        reader = solver.Reader(**reading, place=TERMINAL)
        checker = solver.Checker(reader, solver.Rules.from_options(order, accept))
        set_mazes = [file for name in (maze, mazes) if name for file in _files(name, "maze")]
        files = _files(output, "output")
        report = solver.check_run(files, set_mazes, checker=checker, progress=_with_progress)
        first = report.results[0]
        if first.error and not _holds_many(output):
            raise first.error
    if as_csv:
        sys.stdout.write(solver.csv_table(report))
    elif not _holds_many(output):
        _print_verdict(first, as_json)
    elif as_json:
        print(json.dumps([record(result) for result in report.results]))
    else:
        click.echo("\n".join(_table(report)))
    sys.exit(0 if report.passed else 1)


def _holds_many(name: str) -> bool:
    return Path(name).is_dir() or solver.is_zip(name)


def _files(name: str, role: Literal["maze", "output"]) -> list[solver.RunFile]:
    if Path(name).is_dir():
        return solver.files_in_folder(Path(name))
    data = read(name)
    if solver.is_zip(name):
        return solver.files_in_zip(data)
    return [solver.RunFile.of(Path(name).name, data, role)]


def _with_progress(pairs: Sequence[Pair]) -> Iterator[Pair]:
    hidden = not sys.stderr.isatty()
    with click.progressbar(pairs, label="Checking", file=sys.stderr, hidden=hidden) as bar:
        yield from bar


def _print_verdict(result: solver.Result, as_json: bool) -> None:
    verdict, maze = result.verdict, result.pair.maze
    assert verdict is not None
    if maze and result.pair.uses_the_kit:
        tell(f"Took the maze from the kit's {maze.label}, going by the output's name.")
    tell(*verdict.notes)
    if as_json:
        print(json.dumps(record(result)))
    else:
        cause = verdict.cause and f"Likely cause: {' or '.join(verdict.causes)}"
        parts = [verdict.summary, verdict.message, cause, verdict.excerpt]
        click.echo("\n".join(filter(None, parts)))


def _table(report: solver.Report) -> Iterator[str]:
    """Each team's rows, with what its failures share and its total. Then the total of all."""
    for name, team in report.teams.items():
        width = max(len(result.pair.output.label) for result in team.results)
        for result in team.results:
            alone = " (Judged alone: no maze was found for it.)" if result.is_alone else ""
            label = result.pair.output.label
            yield f"{_OUTCOMES[result.passed]:4}  {label:{width}}  {result.summary}{alone}"
        yield from (f"none  No output for {maze}." for maze in team.missing[name])
        if len(report.teams) > 1:
            yield from [*team.remarks, f"{team.label}: {team.summary}", ""]
    if "" not in report.teams:
        yield from (f"none  No output for {maze}." for maze in report.missing.get("", ()))
    yield from (f"{name}: no output at all" for name in report.absent)
    yield from report.remarks
    yield report.summary
