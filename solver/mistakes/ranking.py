"""The one way in: the mistakes that explain some outputs, the likeliest first."""

from collections.abc import Iterable, Sequence
from itertools import takewhile

from solver.mistakes import searching, walking
from solver.mistakes.evidence import Mistake, Trail

MOST_SUSPECTS = 3
"""A longer list of calls or branches is no help."""
_NEGLIGIBLE = 0.01
"""A mistake is left out if its weight is less than this share of the likeliest's."""


def likely_mistakes(trails: Sequence[Trail]) -> list[Mistake]:
    """The mistakes that would make one program leave all of these trails, the likeliest first.

    With several outputs, no call or branch is named if more than `MOST_SUSPECTS` fit, because a
    shortened list might leave the true one out. Each output's own verdict still names some.
    """
    trails = sorted(trails, key=lambda trail: (trail.passed, trail.problem.maze.size))
    failures = [trail for trail in trails if not trail.passed]
    if not failures:
        return []
    found = [*_simulated(trails)]
    # Where one slip explains it all, the same slip together with a second is no better.
    simplest = [
        each
        for each in found
        if not any(other.suspects and set(other.suspects) < set(each.suspects) for other in found)
    ]
    ranked = sorted(simplest, key=lambda each: -each.weight)
    ranked = [each for each in ranked if each.weight >= _NEGLIGIBLE * ranked[0].weight]
    if len(trails) > 1 and len(_named_in(ranked)) > MOST_SUSPECTS:
        ranked = [*takewhile(lambda each: not each.suspects, ranked)]
    shared = (each for each in failures[0].evident if all(each in f.evident for f in failures))
    return [*ranked, *shared]


def suspects_in(mistakes: Iterable[Mistake]) -> tuple[str, ...]:
    """The first few of the calls or branches that these mistakes name."""
    return _named_in(mistakes)[:MOST_SUSPECTS]


def _named_in(mistakes: Iterable[Mistake]) -> tuple[str, ...]:
    return tuple(dict.fromkeys(name for each in mistakes for name in each.suspects))


def _simulated(trails: Sequence[Trail]) -> Iterable[Mistake]:
    goals = {trail.problem.goal for trail in trails}
    timelines = [trail.timeline for trail in trails if trail.timeline]
    if goals == {"right-hand"} and len(timelines) == len(trails):
        return walking.mistakes_in(timelines)
    return searching.mistakes_in(trails) if goals == {"exact"} else ()
