"""A text file for each team, with its failures in full and nothing of any other team's."""

import re
from collections.abc import Iterator

from solver.runs.report import Report
from solver.runs.results import Result
from solver.words import numbered

_LONGEST_FILE_NAME = 60


def feedback_files(report: Report) -> Iterator[tuple[str, str]]:
    """Each team's file name and text. No two names are the same, even in another case."""
    teams = report.rows.values()
    names = (re.sub(r"[^\w-]+", "_", team.label).strip("_")[:_LONGEST_FILE_NAME] for team in teams)
    for name, team in zip(
        numbered((name or "team" for name in names), str.casefold), teams, strict=True
    ):
        yield f"{name}.txt", _feedback(team)


def _feedback(team: Report) -> str:
    [missing] = team.missing.values()
    paragraphs = [
        f"{team.label}: {team.summary}",
        "" if team.results else team.reason,
        *team.remarks,
        *(_in_full(result) for result in team.results if team.counts(result) and not result.passed),
        "\n".join(f"No output for {maze}." for maze in missing),
        "\n".join(
            f"Not counted: {result.pair.output.label}. {result.summary}"
            for result in team.results
            if not team.counts(result)
        ),
    ]
    return "\n\n".join(filter(None, paragraphs)) + "\n"


def _in_full(result: Result) -> str:
    pair, verdict = result.pair, result.verdict
    title = pair.output.label + (f", for {pair.maze.label}" if pair.maze else "")
    details = [verdict.message, verdict.excerpt, *verdict.notes] if verdict else []
    return "\n".join(filter(None, [title, result.summary, *details]))
