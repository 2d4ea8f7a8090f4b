"""Read an answer that is only words: that there is no path, or that the maze file is bad."""

import re

from solver.checking.answers.values import Statement
from solver.checking.transcript import Transcript

_COUNT_ERROR = re.compile(r"[Mm]aze files? must[^\n]{0,120}|\b\d{1,9} starts? and \d[^\n]{0,40}")
_MOST_ERRORS = 50


def read_statement(transcript: Transcript) -> Statement | None:
    """What the output says in place of a route: no path, a count error, a crash, or nothing.

    None if it is not empty and has none of these.
    """
    errors, said = count_errors(transcript), transcript.no_path
    if not (said or errors or transcript.crash or transcript.is_empty):
        return None
    return Statement(said, transcript.text.count(said) if said else 0, errors, transcript.crash)


def count_errors(transcript: Transcript) -> tuple[str, ...]:
    """What the output says about the numbers of starts and ends."""
    errors = _COUNT_ERROR.findall(transcript.distinct) if "start" in transcript.distinct else []
    return tuple(error.strip() for error in errors[-_MOST_ERRORS:])
