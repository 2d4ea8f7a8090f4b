"""The mistakes of a right-hand program that would print every trace of a run."""

from collections.abc import Iterator, Sequence
from itertools import chain, combinations, product

from solver.checking.answers.values import Timeline
from solver.checking.judging.replay import Replay, correct_programs
from solver.checking.walk_mistakes import READINGS, WALKING_MISTAKES, slips, without_facings
from solver.hints.explanation import Explanation
from solver.maze import Cell, Direction, inside
from solver.search.walker import BRANCHES, LOST, WalkPolicy
from solver.words import capitalised, listed, x_y

# A slip in one branch weighs from 0.01 to about 4. See `walk_mistakes.slips`.
_KNOWN_MISTAKE = 30
_START_VALUES: dict[int, float] = {**dict.fromkeys(Direction, 25), LOST: 10}
"""By the facing that the start values give. They seldom put the hand where it gives none."""
_UNWRITTEN = (20, 0.5)
"""The handout has students write one facing at a time. Most programs mark their cell before they
look at the facing, and a few do not."""


def explanations(timelines: Sequence[Timeline]) -> Iterator[Explanation]:
    """Every mistake that prints all of these traces. Failed ones should come first, for speed."""
    closest = [
        max(correct_programs(timeline), key=lambda replay: replay.matching_marks)
        for timeline in timelines
    ]

    def fits(policy: WalkPolicy, start: tuple[Cell, int] | None = None) -> bool:
        """Whether the policy prints every trace, from its own maze's start or else this one."""
        return all(
            Replay(each.timeline, policy, *start or (each.start, each.state)).explains_output(each)
            for each in closest
        )

    if any(map(fits, READINGS)):
        return
    for cause, policies in WALKING_MISTAKES.items():
        if any(map(fits, policies)):
            yield Explanation(cause.hint, _KNOWN_MISTAKE)
    first = closest[0]
    for cell in dict.fromkeys([first.start, first.stray[1] if first.stray else first.start]):
        values = product(READINGS, _START_VALUES.items())
        if not all(inside(cell, each.maze.shape) for each in timelines):
            continue
        if weights := [weight for policy, (state, weight) in values if fits(policy, (cell, state))]:
            text = f"The start values are wrong: check all four. The walk begins at {x_y(cell)}."
            yield Explanation(text, max(weights))
    for facings in chain.from_iterable(combinations(Direction, size) for size in (1, 2, 3)):
        variants = (
            zip(without_facings(each, facings), _UNWRITTEN, strict=True) for each in READINGS
        )
        weights = [weight for policy, weight in chain.from_iterable(variants) if fits(policy)]
        if weights:
            text = listed(f"facing {facing}" for facing in facings)
            text = f"{capitalised(text)} {'are' if facings[1:] else 'is'} not written yet."
            yield Explanation(text, max(weights), tuple(f"{facing}/all" for facing in facings))
    for branch in BRANCHES:
        fitting = ([s.weight for s in slips(each, branch) if fits(s.policy)] for each in READINGS)
        if weight := max(map(sum, fitting)):
            yield Explanation(f"The branch for {branch.words} is wrong.", weight, (str(branch),))
