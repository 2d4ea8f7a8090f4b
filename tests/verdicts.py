"""Looking at verdicts."""

import pytest

import solver


def outcome(verdict):
    return verdict.route, verdict.drawing_matches, verdict.cause


def text_of(verdict):
    """All that a student reads."""
    parts = [verdict.summary, verdict.message, verdict.excerpt, *verdict.notes]
    return "\n".join(filter(None, parts))


def refusal(output, maze=None, **options):
    """Why this output is not judged."""
    with pytest.raises(solver.MazeError) as raised:
        solver.check(output, maze, **options)
    return str(raised.value)
