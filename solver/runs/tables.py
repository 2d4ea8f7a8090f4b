"""A report for other programs: as JSON's records, and as a spreadsheet."""

import csv
from io import StringIO

from solver.reading.text import printable
from solver.runs.report import Report
from solver.runs.results import Result

_VERDICT_FIELDS = (
    *("route", "drawing_matches", "cause", "message", "excerpt", "step", "notes"),
    *("passed", "summary", "causes", "suspects"),
)
_COLUMNS = ("team", "file", "maze", "passed", "route", "drawing_matches", "cause", "summary")
_FORMULA_STARTS = ("=", "+", "-", "@")


def record(result: Result) -> dict[str, object]:
    """A verdict's fields, and whose it is. With no verdict they are null, but for the reason."""
    pair = result.pair
    fields = {name: getattr(result.verdict, name, None) for name in _VERDICT_FIELDS}
    if result.verdict is None:
        fields |= {"summary": "Not judged.", "message": result.reason}
    whose = {"file": pair.output.name, "maze": pair.maze and pair.maze.name, "team": pair.team}
    return whose | fields


def csv_table(report: Report) -> str:
    """A row for each output, which ends with its team's totals, and one for a team with none."""
    text = StringIO()
    table = csv.writer(text, lineterminator="\n")
    table.writerow([*_COLUMNS, "message", "team_passed", "team_outputs", "team_missing"])
    for name, team in report.teams.items():
        passed = sum(result.passed is True for result in team.results)
        totals = [passed, len(team.results), len(team.missing[name])]
        for fields in map(record, team.results):
            table.writerow([*(_inert(fields[key]) for key in (*_COLUMNS, "message")), *totals])
    for name in report.absent:
        fields = dict.fromkeys(_COLUMNS) | {"team": name, "summary": "No output."}
        table.writerow([*map(_inert, fields.values()), None, 0, 0, None])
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
