"""A report for other programs: as JSON's records, a row for each output, and a marks sheet."""

import csv
from collections.abc import Iterable, Iterator
from io import StringIO

from solver.reading.text import printable
from solver.reports.report import Report
from solver.reports.result import Result
from solver.words import sentences

_VERDICT_FIELDS = (
    *("route", "drawing_matches", "cause", "message", "excerpt", "step", "notes"),
    *("passed", "summary", "causes", "suspects"),
)
_COLUMNS = (
    *("team", "file", "maze", "passed", "route", "drawing_matches", "cause", "summary", "message"),
    *("team_passed", "team_outputs", "team_missing"),
)
_FORMULA_STARTS = ("=", "+", "-", "@")

Row = list[tuple[str, object]]
"""A team's cells in a marks sheet, each with its column's heading."""


def record(result: Result) -> dict[str, object]:
    """A verdict's fields, and whose it is. With no verdict they are null, but for the reason."""
    fields = {name: getattr(result.verdict, name, None) for name in _VERDICT_FIELDS}
    if result.verdict is None:
        fields |= {"summary": "Not judged.", "message": result.reason}
    whose = {"file": result.run.name, "maze": result.run.maze_name or None, "team": result.team}
    return whose | fields


def csv_table(report: Report) -> str:
    """A row for each output, which ends with its team's totals, and one for a team with none."""
    text = StringIO()
    rows = csv.DictWriter(text, _COLUMNS, extrasaction="ignore", lineterminator="\n")
    rows.writeheader()
    for name, team in report.rows.items():
        totals = {
            "team_passed": team.score[0],
            "team_outputs": len(team.results),
            "team_missing": len(team.missing[name]),
        }
        for fields in [*map(record, team.results)] or [{"team": name, "summary": team.reason}]:
            rows.writerow({key: _inert(value) for key, value in (fields | totals).items()})
    return text.getvalue()


def marks_sheet(report: Report) -> Iterator[str]:
    """A row for each team of a run."""
    return sheet_of(_row(name, team) for name, team in report.rows.items())


def _row(name: str, team: Report) -> Row:
    (passed, due), cells = team.score, team.outcomes.items()
    hint = sentences(team.reason, *team.remarks)
    return [("team", name or team.label), ("passed", passed), ("due", due), *cells, ("hint", hint)]


def sheet_of(rows: Iterable[Row]) -> Iterator[str]:
    """A marks sheet, a line at a time. Excel reads accents only after a byte-order mark."""
    for number, row in enumerate(rows):
        if number == 0:
            yield "\ufeff" + _line(heading for heading, _ in row)
        yield _line(cell for _, cell in row)


def _line(cells: Iterable[object]) -> str:
    text = StringIO()
    csv.writer(text).writerow(map(_inert, cells))
    return text.getvalue()


def _inert(value: object) -> object:
    """A cell that no spreadsheet takes for a formula, even one that splits cells at `;`.

    >>> [_inert(value) for value in ("=1+1", " @x", "a;=b", "a-b", True)]
    ["'=1+1", "' @x", "a;'=b", 'a-b', True]
    """
    if not isinstance(value, str):
        return value
    parts = printable(value).split(";")
    return ";".join(f"'{p}" if p.lstrip(' "').startswith(_FORMULA_STARTS) else p for p in parts)
