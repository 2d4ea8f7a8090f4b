"""A text file for each team, with its failures in full and nothing of any other team's."""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence

from solver.reports.report import Report
from solver.reports.result import Result
from solver.words import numbered

_LONGEST_FILE_NAME = 60


def feedback_files(texts: Sequence[tuple[str, str]]) -> Iterator[tuple[str, str]]:
    """Each team's text under a file's name, in place of its own. No two differ only in case."""
    names = (re.sub(r"[^\w-]+", "_", team).strip("_-")[:_LONGEST_FILE_NAME] for team, _ in texts)
    for name, (_, text) in zip(
        numbered((name or "team" for name in names), str.casefold), texts, strict=True
    ):
        yield f"{name}.txt", text


def feedback_for(team: Report, *opening: str) -> str:
    """A team's text. It begins with the `opening` paragraphs."""
    missing = [maze for mazes in team.missing.values() for maze in mazes]
    alike = defaultdict(list)  # One fault often gives the same words for many mazes.
    for result in team.results:
        if team.counts(result) and not result.passed:
            files = dict.fromkeys(filter(None, (result.label, result.maze_label)))
            alike[_in_full(result)].append(", for ".join(files))
    paragraphs = [
        *opening,
        "" if team.results else team.reason,
        "\n".join(team.remarks),
        *("\n".join([*titles, words]) for words, titles in alike.items()),
        "\n".join(f"No output for {maze}." for maze in missing),
        "\n".join(
            f"Not counted: {result.label}. {result.summary}"
            for result in team.results
            if not team.counts(result)
        ),
    ]
    return "\n\n".join(filter(None, paragraphs)) + "\n"


def _in_full(result: Result) -> str:
    verdict = result.verdict
    if verdict is None:
        return result.summary
    # A hint stands once, at the top.
    message = verdict.fact.text if verdict.hint.lines[1:] else verdict.message
    details = [message, verdict.excerpt, *verdict.notes]
    return "\n".join(filter(None, [result.summary, *details]))
