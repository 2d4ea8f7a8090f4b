"""The mistakes of a right-hand program, each as the correct table of branches with an edit."""

from collections.abc import Callable, Collection
from functools import cache
from itertools import product
from typing import NamedTuple

import numpy as np

from solver.checking.cause import Cause
from solver.maze import Cell, Direction
from solver.search.walker import (
    DONE,
    LOST,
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
from solver.words import x_y

_AHEAD_WEIGHT = 0.4
"""The handout spells out the call that moves ahead, so it is wrong less often than a turn's."""
_ODD_HAND_WEIGHT = 0.1
"""A few programs take any hand that is not beside them for one direction or another."""


def _changed(policy: WalkPolicy, change: Callable[[Branch], Branch | None]) -> WalkPolicy:
    """The policy with each branch changed, or dropped."""
    return WalkPolicy(tuple(filter(None, map(change, policy.branches))))


def _literal(policy: WalkPolicy) -> WalkPolicy:
    """The policy with the handout taken literally, so that it walks past an end at its hand.

    The handout says to turn right only onto a dot.
    """
    return _changed(policy, lambda b: None if (b.rule, b.then) == (Rule.RIGHT, DONE) else b)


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


READINGS = (RIGHT_HAND, _literal(RIGHT_HAND))
"""The two correct readings of the handout."""

_NO_FINISH = _changed(RIGHT_HAND, lambda branch: None if branch.then == DONE else branch)
_NO_TRAIL = [_changed(policy, _without_trail) for policy in READINGS]

WALKING_MISTAKES: dict[Cause, list[WalkPolicy]] = {
    Cause("left-hand", "A walk that keeps its left hand on the wall prints exactly this."): [
        wall_follower(-1),
        _literal(wall_follower(-1)),
    ],
    Cause("forward-first", "A walk that tries ahead before the right prints exactly this."): [
        *map(_forward_first, READINGS)
    ],
    Cause(
        "trail-as-wall",
        "A walk that treats `X` as a wall prints exactly this: it cannot back out of a dead end.",
    ): [*_NO_TRAIL, *map(_without_else, _NO_TRAIL)],
    Cause(
        "missed-end", "A walk that goes on past `F` prints exactly this: look for it at every step."
    ): [_NO_FINISH, _changed(_NO_FINISH, _over_the_end), _changed(READINGS[1], _over_the_end)],
}


def wrong_start_values(start: Cell) -> Cause:
    return Cause(
        "start-values",
        f"A correct walk prints exactly this if it starts at {x_y(start)} with other start values "
        "than this maze's. They may be left over from another maze.",
    )


@cache
def without_facings(policy: WalkPolicy, unwritten: Collection[Direction]) -> list[WalkPolicy]:
    """The program before the branches of these facings are written, as the handout advises.

    A call in such a facing marks its cell and finds nothing to do, or returns before it marks.
    """
    marks_first = _changed(policy, lambda b: None if b.state in unwritten else b)
    returns = _changed(
        marks_first, lambda b: b._replace(then=RETURNED) if b.then in unwritten else b
    )
    return [marks_first, returns]


class Slip(NamedTuple):
    """A correct policy with one branch wrong. `weight` is how common that is among slips."""

    policy: WalkPolicy
    weight: float


@cache
def slips(policy: WalkPolicy, name: BranchName) -> list[Slip]:
    """The ways to get one branch wrong: leave it out, forget `X` in its test, or miscall it."""
    branch = [b for b in policy.branches if (b.state, b.rule) == name][-1]

    def instead(*branches: Branch) -> WalkPolicy:
        at = policy.branches.index(branch)
        return WalkPolicy(policy.branches[:at] + branches + policy.branches[at + 1 :])

    def skipped(*kept: Branch) -> list[Slip]:
        """Where the test fails, a program goes on to its later tests, or has none that holds."""
        returns = instead(*kept, branch._replace(down=0, across=0, then=RETURNED))
        goes_on = instead(*kept)
        return [Slip(returns, 2), Slip(goes_on, 1), Slip(_without_else(goes_on), 1)]

    found = skipped()
    if branch.accepts is Ground.OPEN:
        found += skipped(_without_trail(branch))
    care = _AHEAD_WEIGHT if name.rule is Rule.AHEAD else 1
    calls = _wrong_calls(branch) if branch.then < SEEKING else {}
    return found + [Slip(instead(call), care * weight) for call, weight in calls.items()]


def _wrong_calls(branch: Branch) -> dict[Branch, float]:
    """The branches that one wrong argument in the recursive call gives, each with a weight.

    The arguments are x, y, hand x and hand y, and the wrong one is out by 1 or 2.
    """
    hand = Direction(branch.then).turned(1).of((0, 0))
    facings = {way.turned(1).of((0, 0)): way for way in Direction}
    calls: dict[Branch, float] = {}

    def add(shift: tuple[int, int], then: int, weight: float) -> None:
        down, across = branch.down + shift[0], branch.across + shift[1]
        call = branch._replace(down=down, across=across, then=then)
        if call != branch:
            calls[call] = calls.get(call, 0) + weight

    for way, by, body_moves in product(Direction, (1, 2), (True, False)):
        down, across = (by * step for step in way.of((0, 0)))
        shift = (down, across) if body_moves else (0, 0)
        sign = -1 if body_moves else 1
        toward = (int(np.sign(hand[0] + sign * down)), int(np.sign(hand[1] + sign * across)))
        add(shift, facings.get(toward, LOST), 1 / by**2)
        for then in (*Direction, LOST):
            add(shift, then, _ODD_HAND_WEIGHT / by**2)
    return calls
