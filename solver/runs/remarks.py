"""What is said of a run as a whole: the mistake that explains it, or where two outputs part."""

from collections.abc import Sequence

import numpy as np

from solver.mistakes.evidence import Mistake, in_words
from solver.mistakes.ranking import MOST_SUSPECTS
from solver.runs.results import Result
from solver.words import listed, row_column, sentences, x_y


def hint(mistakes: Sequence[Mistake], results: Sequence[Result]) -> str:
    """The mistakes that would print a run's outputs, and the easiest maze to try them on."""
    smallest = min((each for each in results if each.trail and not each.passed), key=_size).pair
    return sentences(
        in_words(mistakes, MOST_SUSPECTS),
        f"Start with `{(smallest.maze or smallest.output).label}`, the smallest maze that fails.",
    )


def parting(one: Result, other: Result) -> str:
    """Whether and where two outputs part, or nothing if they are not for one maze."""
    ours, theirs = one.trail, other.trail
    if not (ours and theirs and ours.problem.maze == theirs.problem.maze):
        return ""
    if ours.places is None or theirs.places is None:
        return ""
    at = x_y if ours.problem.goal == "right-hand" else row_column
    only_one, in_order = np.setxor1d(ours.places, theirs.places), ours.in_order and theirs.in_order
    if not (len(ours.places) or len(theirs.places)):
        return "" if ours.shown or theirs.shown else "Neither output shows a path."
    if np.array_equal(ours.places, theirs.places) or not (in_order or len(only_one)):
        if _are_judged_alike(one, other):
            return "Both outputs go the same way."
        return "Both outputs mark the same cells, but they differ in another way."
    if in_order:
        shared = min(len(ours.places), len(theirs.places))
        agreed = int(np.append(ours.places[:shared] == theirs.places[:shared], False).argmin())
        last = at(ours.cell(ours.places[agreed - 1])) if agreed else "the start"
        ways = (
            f"`{result.pair.output.label}` "
            + (f"goes to {at(ours.cell(rest[0]))}" if len(rest) else "marks no more")
            for result, rest in ((one, ours.places[agreed:]), (other, theirs.places[agreed:]))
        )
        return f"Both outputs are the same up to {last}. Then {listed(ways)}."
    marker = (one if only_one[0] in ours.places else other).pair.output.label
    return f"The two outputs differ at {at(ours.cell(only_one[0]))}, which only `{marker}` marks."


def _are_judged_alike(one: Result, other: Result) -> bool:
    """Whether both pass, or both fail for the very same reason."""
    messages = {result.verdict and result.verdict.message for result in (one, other)}
    return bool(one.passed and other.passed) or len(messages) == 1


def _size(result: Result) -> tuple[int, int]:
    """The maze's cells and, between mazes of one size, how soon the walk goes wrong."""
    assert result.trail is not None
    step = result.verdict and result.verdict.step
    return result.trail.problem.maze.size, step or 0
