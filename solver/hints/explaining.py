"""Rank the mistakes that explain a run."""

from collections.abc import Iterable, Sequence

from solver.checking.mistakes import FORM_MISTAKES
from solver.hints import corridor, dot
from solver.hints.explanation import Explanation
from solver.hints.trail import Trail

MOST_NAMES = 3
"""A longer list is no help, and part of it might leave the true mistake out."""


def likely_mistakes(trails: Sequence[Trail]) -> list[Explanation]:
    """The mistakes that reproduce every attempt of one program, the likeliest first.

    It is empty if none does, or if too many do to choose between them.
    """
    trails = sorted(trails, key=lambda trail: (trail.passed, trail.problem.maze.size))
    if not trails or trails[0].passed:
        return []
    found = [*_simulated(trails)] or _in_form(trails)
    # Where one slip explains it all, the same slip with a second is no better.
    simplest = [
        each
        for each in found
        if not any(other.names and set(other.names) < set(each.names) for other in found)
    ]
    ranked = sorted(simplest, key=lambda each: -each.weight)
    if ranked and not ranked[0].names:
        return ranked[:MOST_NAMES]
    return ranked if len(names_in(ranked)) <= MOST_NAMES else []


def names_in(explanations: Iterable[Explanation]) -> tuple[str, ...]:
    return tuple(dict.fromkeys(name for each in explanations for name in each.names))


def _simulated(trails: Sequence[Trail]) -> Iterable[Explanation]:
    goals = {trail.problem.goal for trail in trails}
    timelines = [trail.timeline for trail in trails if trail.timeline]
    if goals == {"right-hand"} and len(timelines) == len(trails):
        return dot.explanations(timelines)
    return corridor.explanations(trails) if goals == {"exact"} else ()


def _in_form(trails: Sequence[Trail]) -> list[Explanation]:
    """The mistakes in loading or printing that reproduce every failure. They change no route."""
    failures = [trail for trail in trails if not trail.passed]
    shared = (cause for cause in FORM_MISTAKES if all(cause in each.causes for each in failures))
    return [Explanation(cause.hint, 1) for cause in shared]
