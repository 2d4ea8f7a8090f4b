"""What one program's failures have in common, and where two programs' outputs part."""

from collections import Counter
from collections.abc import Sequence

import numpy as np

from solver.checking.phrases import HINTS
from solver.checking.trail import Trail
from solver.checking.wording import branch, in_order, one_of
from solver.runs.results import Result
from solver.search.recursive import Order
from solver.search.right_hand import walk
from solver.search.walker import Rule
from solver.words import listed, row_column, sentences, x_y

_Pattern = tuple[str, list[Result]]
"""A sentence, and the failures that it is about."""


def in_common(results: Sequence[Result]) -> list[str]:
    """A line for each fault that explains several of one program's failures."""
    passes = [result for result in results if result.passed]
    failures = [result for result in results if result.passed is False]
    lines = []
    for find in (_one_mistake, _one_order, _one_branch):
        sentence, explained = find(failures, passes)
        if len(explained) > 1:
            smallest = min(explained, key=_size).pair
            where = f"The smallest that shows it is `{(smallest.maze or smallest.output).label}`."
            lines.append(sentences(sentence, where))
            failures = [result for result in failures if result not in explained]
    return lines


def parting(one: Result, other: Result) -> str:
    """Whether and where two outputs part, or nothing if they are not for one maze."""
    ours, theirs = one.trail, other.trail
    if not (ours and theirs and ours.task.maze == theirs.task.maze):
        return ""
    at = x_y if ours.task.goal == "right-hand" else row_column
    shared = min(len(ours.places), len(theirs.places))
    if np.array_equal(ours.places, theirs.places):
        return "The two do not part: they go the same way." if shared else "Neither shows a route."
    if ours.in_order and theirs.in_order:
        agreed = int(np.append(ours.places[:shared] == theirs.places[:shared], False).argmin())
        last = at(ours.cell(ours.places[agreed - 1])) if agreed else "the start"
        ways = (
            f"`{result.pair.output.label}` "
            + (f"goes to {at(trail.cell(place[0]))}" if len(place) else "marks no more")
            for result, trail in ((one, ours), (other, theirs))
            for place in [trail.places[agreed:]]
        )
        return f"The two part after {last}: {listed(ways)}."
    only_one = np.setxor1d(ours.places, theirs.places)
    if not len(only_one):
        return "The two do not part: they mark the same cells."
    marker = (one if only_one[0] in ours.places else other).pair.output.label
    return f"The two part at {at(ours.cell(only_one[0]))}, which only `{marker}` marks."


def _size(result: Result) -> tuple[float, int]:
    """The maze's cells and, between mazes of one size, how soon the walk goes wrong."""
    step = result.verdict.step if result.verdict else None
    return result.trail.task.maze.size if result.trail else np.inf, step or 0


def _one_mistake(failures: list[Result], passes: list[Result]) -> _Pattern:
    """The known mistake that reproduces the most outputs, of those that need no particulars."""
    causes = {result: result.verdict.causes for result in failures if result.verdict}
    counts = Counter(cause for named in causes.values() for cause in named)
    for cause, count in counts.most_common():
        # Any search's route may happen to be a shortest one, so a wrong order is tried first.
        by_chance = cause == "shortest-path" and _one_order(failures, passes)[1]
        if HINTS[cause] and "{" not in HINTS[cause] and not by_chance:
            explained = [result for result, named in causes.items() if cause in named]
            return f"{count} failures fit one mistake. {HINTS[cause]}", explained
    return "", []


def _one_order(failures: list[Result], passes: list[Result]) -> _Pattern:
    """The orders of directions that give every legal route of the run, right or wrong."""

    def searched(results: list[Result]) -> dict[Result, Trail]:
        trails = {result: result.trail for result in results if result.trail}
        return {r: t for r, t in trails.items() if t.route and t.task.goal == "exact"}

    wrong = {
        r: t for r, t in searched(failures).items() if r.verdict and r.verdict.route != "match"
    }
    if not wrong:
        return "", []
    trails = [*wrong.values(), *searched(passes).values()]
    first, inside = (frozenset.intersection(*(t.orders[n] for t in trails)) for n in (0, 1))
    if not (first and inside):
        return "", []
    right = trails[0].task.order
    if both := first & inside:
        tries = _any_of(both)
    elif right in first:
        tries = f"{_any_of(inside)} inside the recursion, though the first move's order is right"
    elif right in inside:
        tries = f"{_any_of(first)} for the first move, though the recursion's order is right"
    else:
        tries = f"{_any_of(first)} for the first move, and {_any_of(inside)} inside the recursion"
    return f"Every route fits trying {tries}. It should be {in_order(right)}.", [*wrong]


def _any_of(orders: frozenset[Order]) -> str:
    return one_of(tuple(sorted(orders)))


def _one_branch(failures: list[Result], passes: list[Result]) -> _Pattern:
    """The branches that the most traces suspect, less any that a passing trace has put to use."""
    suspects = {r: r.verdict.suspects for r in failures if r.verdict and r.verdict.suspects}
    counts = Counter(name for named in suspects.values() for name in named)
    most = max(counts.values(), default=0)
    if most < 2:
        return "", []
    shared = [name for name, count in counts.items() if count == most]
    proven = {name for result in passes if result.trail for name in _branches_proven(result.trail)}
    shared = [name for name in shared if name not in proven] or shared
    shared.sort(key=lambda name: sum(n.index(name) for n in suspects.values() if name in n))
    explained = [result for result, named in suspects.items() if shared[0] in named]
    others = f" It could also be {listed(map(branch, shared[1:]), 'or')}." if shared[1:] else ""
    return f"{most} failed traces point to one branch: {branch(shared[0])}.{others}", explained


def _branches_proven(trail: Trail) -> set[str]:
    """The branches of a correct walk. One that moves counts only if it goes onto the trail too."""
    if trail.task.goal != "right-hand":
        return set()
    correct = walk(trail.task.maze)
    steps = [correct.step(number) for number in range(1, len(correct) + 1)]
    return {
        f"{step.facing}/{step.rule.name.lower()}"
        for step, then in zip(steps, [*steps[1:], None], strict=True)
        if correct.reached
        and (step.rule is Rule.LEFT or not then or correct.marked_at[then.cell] < then.number)
    }
