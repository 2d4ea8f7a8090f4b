"""Find the branch of a right-hand program that is most likely at fault.

A program with a slip in one of its sixteen branches follows the correct walk until it first takes
that branch, or first takes it onto its own trail. So the suspects are the branches that are first
taken just before the trouble. They are ranked by how many of their slips would print this trace.
"""

import numpy as np

from solver.checking.judging.replay import Replay
from solver.checking.walk_mistakes import READINGS, slips
from solver.maze import Direction
from solver.search.walker import BranchName, Rule, Stop

MOST_SUSPECTS = 3
_MARKS_BACK = 2
"""A faulty branch may be followed by this many right marks before the fault shows."""
_EXPLAINS_ALL, _EXPLAINS_PART, _IS_IN_REACH = 10, 1e-2, 1e-5
"""What a branch scores: for each slip that prints the whole trace, for each that prints only its
first wrong mark, and for being taken before the frames run out."""


def suspects(correct: Replay) -> tuple[list[int], bool]:
    """The suspected steps, from 0 and likeliest first, and whether a slip gives all the output."""
    recent = _first_taken(correct, since=_window_start(correct))
    scores = {step: _score(correct, step) for step in recent.values()}
    if max(scores.values(), default=0) < _EXPLAINS_PART:
        # The slip did no harm at first, so any branch that is taken near the trouble may have it.
        scores |= {
            step: _score(correct, step) / 2
            for branch, step in _last_taken(correct).items()
            if branch not in recent
        }
    likeliest = sorted(scores, key=lambda step: (-scores[step], -step))[:MOST_SUSPECTS]
    best = max(scores.values(), default=0)
    return [step for step in likeliest if scores[step] >= best * _EXPLAINS_PART**2], best >= 1


def _window_start(correct: Replay) -> int:
    """The earliest step that is suspected: `_MARKS_BACK` marks before the last right one."""
    earlier = correct.matching_marks - 1 - _MARKS_BACK
    return int(correct.marking_steps[earlier]) if earlier >= 0 else 0


def _branches(correct: Replay) -> list[tuple[int, int]]:
    """The facing and the rule of each step up to the first sign of trouble."""
    run, stop = correct.run, correct.steps_in_doubt.stop
    return [*zip(run.facings[:stop].tolist(), run.rules[:stop].tolist(), strict=True)]


def _first_taken(correct: Replay, since: int) -> dict[tuple[int, int], int]:
    """The step of each branch that is first taken, or first taken onto the trail, from `since`."""
    branches = _branches(correct)
    onto_trail = np.isin(np.arange(1, len(branches) + 1), correct.marking_steps, invert=True)
    firsts: dict[tuple[tuple[int, int], bool], int] = {}
    for step, branch in enumerate(branches):
        firsts.setdefault((branch, False), step)
        if onto_trail[step] and branch[1] in (Rule.RIGHT, Rule.AHEAD):
            firsts.setdefault((branch, True), step)
    steps = sorted((step for step in firsts.values() if step >= since), reverse=True)
    return {branches[step]: step for step in steps if branches[step][1] < Rule.SEEK}


def _last_taken(correct: Replay) -> dict[tuple[int, int], int]:
    """Each branch that is taken near the fault, with the last step that takes it."""
    steps = [*enumerate(_branches(correct))][_window_start(correct) :]
    return {branch: step for step, branch in steps if branch[1] < Rule.SEEK}


def _score(correct: Replay, step: int) -> float:
    """How well the slips in this step's branch explain the trace. Higher is likelier."""
    facing, rule = Direction(correct.run.facings[step]), Rule(correct.run.rules[step])
    score = 0.0
    if correct.has_frames_for(step):
        is_near_the_fault = step >= correct.steps_in_doubt.start - 1
        score = 2 * _IS_IN_REACH if is_near_the_fault else _IS_IN_REACH
    # The two readings of the handout differ once a program has failed to finish.
    policies = READINGS if rule is Rule.FINISH else [correct.policy]
    # Many slips give one and the same run, which is compared with the trace only once.
    by_run: dict[tuple[bytes, bytes, Stop], float] = {}
    for slip in (slip for policy in policies for slip in slips(policy, BranchName(facing, rule))):
        replay = Replay(correct.timeline, slip.policy, correct.start, correct.state)
        run = replay.run.places.tobytes(), replay.run.facings.tobytes(), replay.run.stop
        if run not in by_run:
            by_run[run] = _explains(replay, correct)
        score += by_run[run] * slip.weight
    return score


def _explains(replay: Replay, correct: Replay) -> float:
    """One slip's score, by whether it gives the whole output, a further part of it, or neither."""
    if replay.matching_marks < correct.matching_marks or (
        correct.frame_timings and not replay.frame_timings
    ):
        return 0
    if replay.reproduces_output():
        return _EXPLAINS_ALL
    return _EXPLAINS_PART if replay.matching_marks > correct.matching_marks else 0
