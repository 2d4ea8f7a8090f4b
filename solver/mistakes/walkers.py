"""Faulty right-hand programs, each as the correct table of branches with something changed."""

from collections import defaultdict
from collections.abc import Callable, Iterator
from functools import cache
from itertools import product

import numpy as np

from solver.maze import Direction
from solver.mistakes.evidence import Mistake
from solver.search.walker import (
    DONE,
    LOST,
    REACHING,
    RETURNED,
    RIGHT_HAND,
    SEEKING,
    Branch,
    BranchName,
    Ground,
    Rule,
    WalkPolicy,
    wall_follower,
)

_AHEAD_WEIGHT = 0.4
"""The handout spells out the call that moves ahead, so it is wrong less often than a turn's."""
_FARTHEST_HAND = 12
"""A hand that drifts further away at each step is followed for this many cells."""
_ODD_HAND_WEIGHT = 0.1
"""A few programs take any hand that is not beside them for one direction or another."""


def _changed(policy: WalkPolicy, change: Callable[[Branch], Branch | None]) -> WalkPolicy:
    """The policy with each branch changed, or dropped."""
    return WalkPolicy(tuple(filter(None, map(change, policy.branches))))


@cache
def literal(policy: WalkPolicy) -> WalkPolicy:
    """The policy with the handout taken literally, so that it walks past an end at its hand.

    The handout says to turn right only onto a dot.
    """
    return _changed(policy, lambda b: None if _ends_by_hand(b) else b)


@cache
def stuck_beside_the_end(policy: WalkPolicy) -> WalkPolicy:
    """The policy that wants a dot or a wall at its hand, and so returns if the end is there."""
    return _changed(policy, lambda b: b._replace(then=RETURNED) if _ends_by_hand(b) else b)


def _ends_by_hand(branch: Branch) -> bool:
    return (branch.rule, branch.then) == (Rule.RIGHT, DONE)


def _without_else(policy: WalkPolicy) -> WalkPolicy:
    """The policy that turns left only if a wall is ahead, and returns if no test holds."""
    return _changed(policy, lambda b: b._replace(accepts=Ground.WALL) if b.rule is Rule.LEFT else b)


def _without_trail(branch: Branch) -> Branch:
    """The branch with its test changed to refuse a cell that is already marked."""
    return branch._replace(accepts=Ground.FLOOR) if branch.accepts is Ground.OPEN else branch


def _over_the_end(branch: Branch) -> Branch:
    """The branch with its test changed to take the end for ordinary floor."""
    return (
        branch._replace(accepts=Ground.OPEN | Ground.END)
        if branch.accepts is Ground.OPEN
        else branch
    )


def _forward_first(policy: WalkPolicy) -> WalkPolicy:
    first = (Rule.FINISH, Rule.AHEAD)
    return WalkPolicy(tuple(sorted(policy.branches, key=lambda branch: branch.rule not in first)))


CORRECT_POLICIES = (RIGHT_HAND, literal(RIGHT_HAND))
"""A program may follow either of two readings of the handout."""

_NO_FINISH = _changed(RIGHT_HAND, lambda branch: None if branch.then == DONE else branch)
_NO_TRAIL = _changed(RIGHT_HAND, _without_trail)

WALKING_MISTAKES: dict[Mistake, list[WalkPolicy]] = {
    Mistake("left-hand", "your program keeps its left hand on the wall"): [wall_follower(-1)],
    Mistake("forward-first", "your program tries to go ahead before it tries to turn right"): [
        _forward_first(RIGHT_HAND)
    ],
    Mistake("trail-as-wall", "your program treats `X` as a wall, so it can't leave a dead end"): [
        _NO_TRAIL,
        _without_else(_NO_TRAIL),
    ],
    Mistake("missed-end", "your program walks on past `F`, so look for it at every step"): [
        _NO_FINISH,
        _changed(_NO_FINISH, _over_the_end),
        _changed(literal(RIGHT_HAND), _over_the_end),
    ],
}
"""Each mistake that affects every facing, with a policy for each way in which programs make it."""


@cache
def without_facings(unwritten: tuple[Direction, ...]) -> tuple[WalkPolicy, WalkPolicy]:
    """Two programs that have no branches for these facings yet, as the handout advises at first.

    In such a facing, the first marks its cell and then stops. The second stops before it marks.
    """
    marks_first = _changed(RIGHT_HAND, lambda b: None if b.state in unwritten else b)
    returns = _changed(
        marks_first, lambda b: b._replace(then=RETURNED) if b.then in unwritten else b
    )
    return marks_first, returns


@cache
def slips(name: BranchName) -> list[tuple[WalkPolicy, float]]:
    """The programs with this one branch wrong, each with a weight for how common that is.

    The branch is left out, or forgets `X` in its test, or has a wrong argument in its call.
    """
    table = RIGHT_HAND.branches
    branch = [b for b in table if (b.state, b.rule) == name][-1]

    def instead(*branches: Branch) -> WalkPolicy:
        at = table.index(branch)
        return WalkPolicy(table[:at] + branches + table[at + 1 :])

    def skipped(*kept: Branch) -> list[tuple[WalkPolicy, float]]:
        """Where the test fails, a program returns, or goes on to its later tests."""
        returns, goes_on = (
            instead(*kept, branch._replace(down=0, across=0, then=RETURNED)),
            instead(*kept),
        )
        return [(returns, 2), (goes_on, 1), (_without_else(goes_on), 1)]

    found = skipped()
    if branch.accepts is Ground.OPEN:
        found += skipped(_without_trail(branch))
    care = _AHEAD_WEIGHT if name.rule is Rule.AHEAD else 1
    for call, weight in _wrong_calls(branch).items() if branch.then < SEEKING else ():
        if call.then < REACHING:
            found.append((instead(call), care * weight))
        else:
            found += [
                (instead(call, *_reaching(call, leaps)), care * weight / 2)
                for leaps in (False, True)
            ]
    return found


def _wrong_calls(branch: Branch) -> dict[Branch, float]:
    """The branches that one wrong argument in the recursive call gives, each with a weight.

    The arguments are x, y, hand x and hand y, and the wrong one is out by 1 or 2.
    """
    hand = Direction(branch.then).turned(1).of((0, 0))
    facings = {way.turned(1).of((0, 0)): way for way in Direction}
    calls: defaultdict[Branch, float] = defaultdict(float)
    for way, by, body_moves in product(Direction, (1, 2), (True, False)):
        down, across = (by * step for step in way.of((0, 0)))
        moved = branch._replace(down=branch.down + down, across=branch.across + across)
        call, sign = (moved, -1) if body_moves else (branch, 1)
        offset = (hand[0] + sign * down, hand[1] + sign * across)
        facing = facings.get((int(np.sign(offset[0])), int(np.sign(offset[1]))), LOST)
        calls[call._replace(then=facing)] += 1 / by**2
        if facing != LOST and (reach := abs(sum(offset))) > 1:
            calls[call._replace(then=_reaching_state(facing, reach))] += 1 / by**2
        for then in (*Direction, LOST):
            calls[call._replace(then=then)] += _ODD_HAND_WEIGHT / by**2
    return {call: weight for call, weight in calls.items() if call != branch}


def _reaching_state(facing: int, reach: int) -> int:
    """The state of a walker whose hand is on the correct side, but `reach` cells away."""
    return REACHING + 4 * (reach - 2) + facing if reach <= _FARTHEST_HAND else LOST


def _reaching(call: Branch, leaps: bool) -> Iterator[Branch]:
    """The branches for after a wrong call has put the hand too far from the body.

    The program tests the cell under that hand. To turn right it steps toward the hand, or `leaps`
    onto it. Moving ahead takes the hand along, and further still if that is the wrong call.
    """
    too_far, facing = divmod(call.then - REACHING, 4)
    finish, by_hand, right, ahead, left = (b for b in RIGHT_HAND.branches if b.state == facing)
    ahead, drift = (call, too_far + 1) if call[:2] == ahead[:2] else (ahead, 0)
    for reach in range(too_far + 2, _FARTHEST_HAND + 1 if drift else too_far + 3):
        looks = right._replace(reach=reach)
        leap = looks._replace(down=right.down * reach, across=right.across * reach)
        crash = leap._replace(accepts=Ground.OUTSIDE)
        onward = ahead._replace(then=_reaching_state(facing, reach + drift))
        for branch in (
            crash,
            finish,
            by_hand._replace(reach=reach),
            leap if leaps else looks,
            onward,
            left,
        ):
            yield branch._replace(state=_reaching_state(facing, reach))
