"""The mistakes of a right-hand program that would print every trace of a run."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from functools import partial
from itertools import chain, combinations

import numpy as np

from solver.maze import Cell, Direction, inside
from solver.mistakes.evidence import Mistake
from solver.mistakes.replay import Replay, correct_programs
from solver.mistakes.walkers import (
    WALKING_MISTAKES,
    literal,
    slips,
    stuck_beside_the_end,
    without_facings,
)
from solver.outputs.answers import Timeline
from solver.search.walker import LOST, RIGHT_HAND, BranchName, Rule, Run, Stop, WalkPolicy
from solver.words import listed, x_y

# A slip in one branch weighs from 0.01 to about 4. See `walkers.slips`.
_IN_EVERY_FACING = 30
_START_VALUES: dict[int, float] = {**dict.fromkeys(Direction, _IN_EVERY_FACING), LOST: 10}
"""By the facing that the start values give. They seldom put the hand where it gives none."""
_UNWRITTEN = (20, 0.5)
"""The handout has students write one facing at a time. Most programs mark their cell before they
look at the facing, and a few do not."""
_MARKS_BACK = 2
"""A faulty branch may be followed by this many right marks before the fault shows."""


def mistakes_in(timelines: Sequence[Timeline]) -> list[Mistake]:
    """Every mistake that prints all of these traces. The first must be one that failed.

    If none prints a lone trace, as when a program has two, the places to start looking are given.
    """
    correct = [correct_programs(timeline)[0] for timeline in timelines]
    first = correct[0]
    is_only_cut_off = first.timeline.cut_off and not (first.stray or first.has_extra_frames())
    if is_only_cut_off or _prints(RIGHT_HAND, correct):
        return []
    fits = partial(_prints, correct=correct, variants=(literal, stuck_beside_the_end))
    found = [*_whole_program_mistakes(correct), *_slips(first, fits)]
    if found or correct[1:]:
        return found
    near = [*_slips(first, lambda each: _goes_further(each, first))] or _newest_branches(first)
    return [each._replace(explains_all=False) for each in near]


def _prints(
    policy: WalkPolicy,
    correct: Sequence[Replay],
    start: tuple[Cell, int] | None = None,
    variants: Sequence[Callable[[WalkPolicy], WalkPolicy]] = (literal,),
) -> bool:
    """Whether a program prints every trace.

    It sets out as each `correct` walk does, or else always from the cell and state in `start`.
    Programs differ in what they do with the end at their hand, so its `variants` count too.
    """
    for each in correct:
        replay = Replay(each.timeline, policy, *start or (each.start, each.state))
        if not replay.explains_output(each):
            by_hand = replay.run.stop is Stop.FINISHED and replay.run.rules[-1] == Rule.RIGHT
            return bool(by_hand) and any(_prints(vary(policy), correct, start) for vary in variants)
    return True


def _whole_program_mistakes(correct: Sequence[Replay]) -> Iterator[Mistake]:
    """The mistakes that are not in any one branch, and that print every trace."""
    first = correct[0]
    for mistake, policies in WALKING_MISTAKES.items() if first.has_begun else ():
        if any(_prints(policy, correct) for policy in policies):
            yield mistake._replace(weight=_IN_EVERY_FACING)

    cell = first.start if first.has_begun else first.stray and first.stray[1]
    if cell and all(inside(cell, each.timeline.maze.shape) for each in correct):
        states = (each for each in _START_VALUES if _prints(RIGHT_HAND, correct, (cell, each)))
        if weight := max(map(_START_VALUES.__getitem__, states), default=0):
            hint = f"your start values are not this maze's, as your walk begins at {x_y(cell)}"
            hint = "your start values for the hand are wrong" if cell == first.start else hint
            yield Mistake("start-values", hint, weight)

    # One trace stops at the first facing that is missing, and so cannot tell it from one branch.
    sizes = (1, 2, 3) if correct[1:] else (1,)
    for facings in chain.from_iterable(combinations(Direction, size) for size in sizes):
        variants = zip(without_facings(facings), _UNWRITTEN, strict=True)
        if weights := [weight for policy, weight in variants if _prints(policy, correct)]:
            hint = f"your program has no code for facing {listed(map(str, facings), 'or')} yet"
            suspects = tuple(f"{facing}/all" for facing in facings if correct[1:])
            yield Mistake("", hint, max(weights), suspects)


def _slips(correct: Replay, fits: Callable[[WalkPolicy], bool]) -> Iterator[Mistake]:
    """Each branch that has a slip which `fits`. It weighs as much as all such slips together.

    A slip changes nothing until its branch is taken, so only the branches taken so far are tried.
    """
    taken = _branches_taken(correct)
    for branch in dict.fromkeys(filter(None, taken)):
        if fitting := {policy: weight for policy, weight in slips(branch) if fits(policy)}:
            slipped = replace(correct, policy=max(fitting, key=fitting.__getitem__)).run
            steps = [at for at, each in enumerate(taken, 1) if each == branch]
            last_alike = _steps_alike(slipped, correct.run)
            step = max((at for at in steps if at <= last_alike), default=steps[0])
            yield _slip_in(branch, sum(fitting.values()), step)


def _goes_further(policy: WalkPolicy, correct: Replay) -> bool:
    """Whether a program makes the trace's first wrong mark, and in the right frame."""
    replay = replace(correct, policy=policy)
    keeps_time = replay.frame_timings or not correct.frame_timings
    return replay.matching_marks > correct.matching_marks and bool(keeps_time)


def _newest_branches(correct: Replay) -> list[Mistake]:
    """The branches that are taken just before the trouble, those that are least tried first."""
    earlier = correct.matching_marks - 1 - _MARKS_BACK
    since = int(correct.marking_steps[earlier]) if earlier >= 0 else 0
    taken = _branches_taken(correct)
    steps = {
        branch: at for at, branch in enumerate(taken) if at >= since and correct.has_frames_for(at)
    }
    return [
        _slip_in(branch, (at + 1) / taken.count(branch) ** 2, at + 1)
        for branch, at in steps.items()
        if branch
    ]


def _branches_taken(correct: Replay) -> list[BranchName | None]:
    """The branch of each step up to the first sign of trouble. Seeking a wall takes none."""
    run, stop = correct.run, correct.steps_in_doubt.stop if correct.has_begun else 0
    steps = zip(run.facings[:stop].tolist(), run.rules[:stop].tolist(), strict=True)
    return [
        BranchName(Direction(way), Rule(rule)) if rule < Rule.SEEK else None for way, rule in steps
    ]


def _steps_alike(one: Run, other: Run) -> int:
    """How many of two walks' first steps begin in the same cell, with the same facing."""
    both = slice(min(len(one.places), len(other.places)))
    alike = (one.places[both] == other.places[both]) & (one.facings[both] == other.facings[both])
    return int(np.append(alike, False).argmin())


def _slip_in(branch: BranchName, weight: float, step: int) -> Mistake:
    doing = branch.words.replace("finishing", "checking for `F`")
    return Mistake("", f"a mistake in {doing}", weight, (str(branch),), step)
