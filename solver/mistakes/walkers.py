"""Faulty right-hand programs, each as the correct table of branches with something changed."""

from collections import defaultdict
from collections.abc import Callable, Iterator
from functools import cache
from itertools import product
from typing import NamedTuple

from solver.maze import Cell, Direction
from solver.mistakes.evidence import Mistake
from solver.search.walker import (
    ASTRAY,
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

_AHEAD_WEIGHT = 0.4
"""The handout spells out the call that moves ahead, so it is wrong less often than a turn's."""
_FARTHEST_HAND = 12
"""A hand that drifts further away at each step is followed for this many cells."""
_ODD_HAND_WEIGHT = 0.1
"""A few programs take any hand that is not beside them for one direction or another."""
_DIAGONAL_HAND_WEIGHT = 0.3
"""Some programs tell their facing from one coordinate of the hand, and then test its cell."""
_HANDS: dict[int, Cell] = {facing: facing.turned(1).of((0, 0)) for facing in Direction}
"""Where the hand should be, in rows and columns from the body."""
_PLAIN_HANDS = {(0, 0), *_HANDS.values()}
"""A hand on the body or right beside it, which every way of telling the facing reads alike."""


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
            instead(*kept, branch._replace(move=(0, 0), then=RETURNED)),
            instead(*kept),
        )
        return [(returns, 2), (goes_on, 1), (_without_else(goes_on), 1)]

    found = skipped()
    if branch.accepts is Ground.OPEN:
        found += skipped(_without_trail(branch))
    care = _AHEAD_WEIGHT if name.rule is Rule.AHEAD else 1
    calls = _wrong_calls(branch) if branch.then < SEEKING else {}
    return found + [(instead(*branches), care * weight) for branches, weight in calls.items()]


def _wrong_calls(branch: Branch) -> dict[tuple[Branch, ...], float]:
    """What can replace a branch if its recursive call has one wrong argument, with weights.

    The arguments are x, y, hand x and hand y, and the wrong one is out by 1 or 2. What happens next
    depends on how the program tells its facing from the hand, so each way of doing that is tried.
    """
    calls: defaultdict[tuple[Branch, ...], float] = defaultdict(float)
    for way, by, is_the_bodys in product(Direction, (1, 2), (True, False)):
        down, across = (by * step for step in way.of((0, 0)))
        slip = _WrongCall(branch, body=(0, 0), hand=(down, across))
        if is_the_bodys:
            slip = _WrongCall(branch, body=(down, across), hand=(-down, -across))
        move, hand = slip.made(branch, branch.move, _HANDS[branch.then])
        is_diagonal = all(hand)
        usual = LOST if is_diagonal else _facing(hand, 0)
        for then in (*Direction, LOST):
            weight = _ODD_HAND_WEIGHT + (1 if then == usual else 0)
            calls[(branch._replace(move=move, then=then),)] += weight / by**2
        if hand not in _PLAIN_HANDS:
            for first_axis, leaps in product((0, 1), (False, True)):
                weight = _DIAGONAL_HAND_WEIGHT if is_diagonal else 1
                calls[(*_hand_astray(slip, first_axis, leaps),)] += weight / 4 / by**2
    return {branches: weight for branches, weight in calls.items() if branches != (branch,)}


class _WrongCall(NamedTuple):
    """A branch whose call puts the `body` this far off, and the `hand` this far off beside it."""

    branch: Branch
    body: Cell
    hand: Cell

    def made(self, branch: Branch, move: Cell, hand: Cell) -> tuple[Cell, Cell]:
        """The move and the hand that a branch really passes on. Only one branch gets them wrong."""
        if branch != self.branch:
            return move, hand
        return _plus(move, self.body), _plus(hand, self.hand)


def _plus(one: Cell, other: Cell) -> Cell:
    return one[0] + other[0], one[1] + other[1]


def _facing(hand: Cell, first_axis: int) -> int:
    """The facing that a hand gives, in a program that compares rows first (0) or columns (1).

    >>> str(_facing((1, 1), 0)), str(_facing((1, 1), 1))
    ('east', 'north')
    """
    axis = first_axis if hand[first_axis] else 1 - first_axis
    return next((way for way, proper in _HANDS.items() if proper[axis] * hand[axis] > 0), LOST)


def _hand_astray(slip: _WrongCall, first_axis: int, leaps: bool) -> Iterator[Branch]:
    """The wrong call, and then the branches for each odd place that it can leave the hand in.

    This program tests the cell under its hand, wherever that is. To turn right it takes one step,
    or `leaps` onto the hand. A turn puts the hand back in place, but moving ahead takes it along.
    """
    hands: list[Cell] = []

    def state_of(hand: Cell) -> int:
        facing = _facing(hand, first_axis)
        if hand in _PLAIN_HANDS:
            return facing
        if max(map(abs, hand)) > _FARTHEST_HAND:
            return LOST
        if hand not in hands:
            hands.append(hand)
        return ASTRAY + 4 * hands.index(hand) + facing

    def call(branch: Branch, move: Cell, hand: Cell) -> Branch:
        move, hand = slip.made(branch, move, hand)
        return branch._replace(move=move, then=state_of(hand))

    yield call(slip.branch, slip.branch.move, _HANDS[slip.branch.then])
    for hand in hands:  # The list grows as the calls lead to new places.
        state = state_of(hand)
        finish, by_hand, right, ahead, left = (
            branch for branch in RIGHT_HAND.branches if branch.state == state % 4
        )
        for branch in (
            right._replace(look=hand, accepts=Ground.OUTSIDE, move=hand),
            finish,
            by_hand._replace(look=hand),
            call(right, hand if leaps else right.move, _HANDS[right.then])._replace(look=hand),
            call(ahead, ahead.move, hand),
            call(left, left.move, _HANDS[left.then]),
        ):
            yield branch._replace(state=state)
