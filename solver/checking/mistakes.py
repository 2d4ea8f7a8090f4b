"""The mistakes that students make, each as a simulation that can be run on any maze.

A mistake is named only when its simulation reproduces the output. There are three tables:
`MISREADINGS` gives the walls of a wrongly loaded maze, `DRAWING_MISTAKES` the cells of a wrong
drawing, and `WALKING_MISTAKES` wrong policies for the right-hand walk.
"""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from functools import cache
from itertools import permutations, product
from typing import NamedTuple

import numpy as np

from solver.checking.answers.values import FLOOR, WALL
from solver.drawing.pretty import ARROWS, marks
from solver.maze import Codes, Direction, Mask, Maze, Route
from solver.search.recursive import Order, search
from solver.search.walker import (
    DONE,
    LOST,
    RETURNED,
    RIGHT_HAND,
    SEEKING,
    Branch,
    Ground,
    Rule,
    WalkPolicy,
    wall_follower,
)


def spaces_as_cells(maze: Maze, width: int) -> Iterator[tuple[Mask, slice]]:
    """The walls that a program gets by loading a spaced file's spaces as cells.

    Each result is `width` columns wide, and comes with the columns that are the file's spaces.
    There is one for a space after each cell, and one for a space before.
    """
    for indent in (0, 1) if maze.style.spaced else ():
        walls = np.zeros((maze.shape[0], 2 * maze.shape[1]), np.bool_)
        walls[:, indent::2] = maze.walls
        yield walls[:, :width], slice(1 - indent, None, 2)


def _transposed(maze: Maze) -> Iterator[Mask]:
    if not np.array_equal(maze.walls, maze.walls.T):
        yield np.ascontiguousarray(maze.walls.T)


MISREADINGS: dict[str, Callable[[Maze], Iterable[Mask]]] = {
    "spaces-as-cells": lambda maze: (walls for walls, _ in spaces_as_cells(maze, maze.shape[1])),
    "transposed": _transposed,
    "last-row-missing": lambda maze: [maze.walls[:-1]],
    "last-column-missing": lambda maze: [maze.walls[:, :-1]],
}


@dataclass(frozen=True, eq=False)
class Solved:
    """A maze, an order of directions, and the route that a correct search finds."""

    maze: Maze
    order: Order
    route: Route

    def cells(self, headings: Codes | None = None) -> Codes:
        """The cells of its drawing. `headings` replace the ways that the arrows point."""
        cells = marks(self.maze, self.route, headings)
        cells[self.maze.walls] = WALL
        return cells


def _dead_ends_become(mark: Callable[[Order], int]) -> Callable[[Solved], Iterable[Codes]]:
    """A simulation of a search that leaves this mark on every dead end that it entered."""

    def simulate(solved: Solved) -> Iterator[Codes]:
        cells = solved.cells()
        cells[search(solved.maze, solved.order).entered & (cells == FLOOR)] = mark(solved.order)
        yield cells

    return simulate


def _start_overwritten(solved: Solved) -> Iterator[Codes]:
    cells = solved.cells()
    cells[solved.maze.start] = ARROWS[solved.route.headings[0]]
    yield cells


def _arrows(*variants: tuple[int, Iterable[int]]) -> Callable[[Solved], Iterable[Codes]]:
    """A simulation of wrong arrows. Each variant is `(lag, drawn_as)`.

    The arrows are `lag` moves behind the route, and direction `d` gets the arrow of `drawn_as[d]`.
    """

    def simulate(solved: Solved) -> Iterator[Codes]:
        for lag, drawn_as in variants:
            yield solved.cells(np.array([*drawn_as])[np.roll(solved.route.headings, lag)])

    return simulate


def _capital_arrows(solved: Solved) -> Iterator[Codes]:
    cells = solved.cells()
    cells[cells == ord("v")] = ord("V")
    yield cells


_UNCHANGED, _REVERSED = (0, 1, 2, 3), (2, 3, 0, 1)
_TWO_SWAPPED = [
    drawn_as
    for drawn_as in permutations(_UNCHANGED)
    if sum(way != drawn for way, drawn in enumerate(drawn_as)) == 2
]

DRAWING_MISTAKES: dict[str, Callable[[Solved], Iterable[Codes]]] = {
    "dead-ends-kept": _dead_ends_become(lambda order: ARROWS[order[-1]]),
    "dead-ends-walled": _dead_ends_become(lambda order: WALL),
    "arrows-reversed": _arrows((0, _REVERSED), (1, _REVERSED)),
    "arrows-shifted": _arrows((1, _UNCHANGED)),
    "arrows-swapped": _arrows(*((0, drawn_as) for drawn_as in _TWO_SWAPPED)),
    "capital-arrows": _capital_arrows,
    "start-overwritten": _start_overwritten,
}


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

WALKING_MISTAKES: dict[str, list[WalkPolicy]] = {
    "left-hand": [wall_follower(-1), _literal(wall_follower(-1))],
    "forward-first": [*map(_forward_first, READINGS)],
    "trail-as-wall": [*_NO_TRAIL, *map(_without_else, _NO_TRAIL)],
    "missed-end": [
        _NO_FINISH,
        _changed(_NO_FINISH, _over_the_end),
        _changed(READINGS[1], _over_the_end),
    ],
}


class Slip(NamedTuple):
    """A correct policy with one branch wrong. `weight` is how common that is among slips."""

    policy: WalkPolicy
    weight: float


@cache
def slips(policy: WalkPolicy, facing: Direction, rule: Rule) -> list[Slip]:
    """The ways to get one branch wrong: leave it out, forget `X` in its test, or miscall it."""
    branch = [b for b in policy.branches if (b.state, b.rule) == (facing, rule)][-1]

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
    # The handout spells out the call that moves ahead, so it is wrong less often than a turn's.
    care = 0.4 if rule is Rule.AHEAD else 1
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
        # Some programs take any hand that is not beside them for one direction or another.
        for then in (*Direction, LOST):
            add(shift, then, 0.1 / by**2)
    return calls
