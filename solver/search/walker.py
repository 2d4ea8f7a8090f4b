"""A wall follower that obeys a table of branches.

The right-hand rule is one such table. A student's mistake is the same table with something changed,
so the one walker here both solves mazes and simulates programs.
"""

from collections.abc import Iterator
from dataclasses import dataclass
from enum import IntEnum, IntFlag
from functools import cached_property
from typing import NamedTuple

import numpy as np

from solver.compiled import compiled
from solver.maze import Cell, Codes, Direction, Indices, Maze
from solver.search.board import OPEN, SEEN, WALL, Board


class Rule(IntEnum):
    """Why a step does what it does. The first four are the handout's."""

    FINISH, RIGHT, AHEAD, LEFT, SEEK, FOUND_WALL = range(6)

    def __str__(self) -> str:
        return {
            Rule.FINISH: "Rule 1: the end is ahead, so finish",
            Rule.RIGHT: "Rule 2: the right is open, so turn right and move",
            Rule.AHEAD: "Rule 3: the right is blocked, so move ahead",
            Rule.LEFT: "Rule 4: right and ahead are blocked, so turn left",
            Rule.SEEK: "There is no wall to follow yet, so move ahead",
            Rule.FOUND_WALL: "A wall is ahead, so turn left to follow it",
        }[self]


class BranchName(NamedTuple):
    """One of a right-hand program's sixteen branches.

    >>> branch = BranchName(Direction.WEST, Rule.LEFT)
    >>> str(branch), branch.words
    ('west/left', 'turning left while facing west')
    """

    facing: Direction
    rule: Rule

    def __str__(self) -> str:
        return f"{self.facing}/{self.rule.name.lower()}"

    @property
    def words(self) -> str:
        doing = ("finishing", "turning right", "moving ahead", "turning left")[self.rule]
        return f"{doing} while facing {self.facing}"


_END, _OUTSIDE = SEEN + 1, SEEN + 2
"""What a cell of the board can hold in a walk, besides `OPEN`, `WALL` and `SEEN`."""


class Ground(IntFlag):
    """What a walker can see in a cell. Off the grid counts as wall."""

    FLOOR = 1 << OPEN
    TRAIL = 1 << SEEN
    END = 1 << _END
    OUTSIDE = 1 << _OUTSIDE
    WALL = 1 << WALL | OUTSIDE
    OPEN = FLOOR | TRAIL
    ANYTHING = OPEN | END | WALL


# A walker's state is the direction that it faces, or one of these.
SEEKING = 4
"""`SEEKING + direction`: it has no wall at its hand yet, and is going straight on to find one."""
LOST = 8
"""Its hand is not beside it, so none of its branches applies."""
DONE, RETURNED = 9, 10
"""It stops: at the end, or anywhere else."""
ASTRAY = 12
"""From here on, states are for a faulty program whose hand is out of place. Each faces the
direction `state % 4`."""

NO_RULE = 255
"""Recorded for a step at which no branch applies."""


class Stop(IntEnum):
    """Why a run ends."""

    FINISHED, STUCK, LOOPING, OFF_THE_GRID, OUT_OF_STEPS = range(5)


class Branch(NamedTuple):
    """One `if` of a program: in this `state`, if the cell at `look` is one that it `accepts`,
    `move` and go on in the state `then`. Both are so many rows down and columns across."""

    state: int
    rule: Rule
    look: Cell
    accepts: Ground
    move: Cell
    then: int


@dataclass(frozen=True, eq=False)
class WalkPolicy:
    """A program's branches. At each step the first that applies is taken."""

    branches: tuple[Branch, ...]

    @cached_property
    def table(self) -> Indices:
        """The branches by state, for the compiled loop. An unused row accepts nothing."""
        last = max(LOST, *(branch.state for branch in self.branches))
        states = [[b for b in self.branches if b.state == state] for state in range(last + 1)]
        table = np.zeros((len(states), max(map(len, states)), _FIELDS), np.int32)
        for state, branches in enumerate(states):
            for number, (_, rule, look, accepts, move, then) in enumerate(branches):
                table[state, number] = (*look, accepts, *move, rule, then)
        return table


def wall_follower(hand: int = 1) -> WalkPolicy:
    """The handout's four rules, for the right hand (1) or the left (-1)."""

    def branches(facing: Direction) -> Iterator[Branch]:
        side, away = facing.turned(hand), facing.turned(-hand)
        forward, sideways, seeking = facing.of((0, 0)), side.of((0, 0)), SEEKING + facing
        yield Branch(facing, Rule.FINISH, forward, Ground.END, forward, DONE)
        yield Branch(facing, Rule.RIGHT, sideways, Ground.END, sideways, DONE)
        yield Branch(facing, Rule.RIGHT, sideways, Ground.OPEN, sideways, side)
        yield Branch(facing, Rule.AHEAD, forward, Ground.OPEN, forward, facing)
        yield Branch(facing, Rule.LEFT, forward, Ground.ANYTHING, (0, 0), away)
        yield Branch(seeking, Rule.FINISH, forward, Ground.END, forward, DONE)
        yield Branch(seeking, Rule.SEEK, forward, Ground.OPEN, forward, seeking)
        yield Branch(seeking, Rule.FOUND_WALL, forward, Ground.ANYTHING, (0, 0), away)

    return WalkPolicy(tuple(branch for facing in Direction for branch in branches(facing)))


RIGHT_HAND = wall_follower()


@dataclass(frozen=True, eq=False)
class Run:
    """Where each step begins, as an index into the flattened maze, with its facing and its rule."""

    places: Indices
    facings: Codes
    rules: Codes
    stop: Stop


def run(maze: Maze, policy: WalkPolicy, start: Cell, state: int, most_steps: int = 0) -> Run:
    """Walk until the policy finishes, sticks, leaves the grid or repeats a position and facing."""
    board = Board(maze, ring=_OUTSIDE)
    board.cells[board.end] = _END
    # At most, a walk is in each cell in each facing, after one crossing to find a wall.
    most_steps = most_steps or 5 * maze.size
    records = np.empty(0, np.int32), np.empty(0, np.uint8), np.empty(0, np.uint8)
    steps, stop, here, state = 0, _OUT_OF_STEPS, board.index(start), int(state)
    table, state_size = policy.table.ravel(), policy.table[0].size
    # The records grow in place. Room for the longest walk, or a copy, would be hundreds of MiB.
    while stop == _OUT_OF_STEPS and steps < most_steps:
        for record in records:
            record.resize(min(most_steps, steps + _STEPS_AT_A_TIME), refcheck=False)
        places, facings, rules = records[0][steps:], records[1][steps:], records[2][steps:]
        taken, stop, here, state = _follow_branches(
            board.cells, here, state, table, state_size, board.width, places, facings, rules
        )
        steps += taken
    for record in records:
        record.resize(steps, refcheck=False)
    return Run(*records, Stop(stop))


_STEPS_AT_A_TIME = 500_000
_FIELDS = 7
"""The numbers for one branch in the table: look (two), accepts, move (two), rule and then."""
_FINISHED, _STUCK, _LOOPING, _OFF_THE_GRID, _OUT_OF_STEPS = map(int, Stop)


@compiled
def _follow_branches(
    cells: Codes,
    here: int,
    state: int,
    table: Indices,
    state_size: int,
    width: int,
    places: Indices,
    facings: Codes,
    rules: Codes,
) -> tuple[int, int, int, int]:
    """Walk until the records are full. Give the steps taken, why it stopped, its place and state.

    A cell's low four bits are its ground, and its high four the facings that it was left in.
    """
    has_opened_a_wall, was_at, was_in = False, -1, -1
    for step in range(len(places)):
        if not 0 <= here < len(cells) or cells[here] == _OUTSIDE:
            return step, _OFF_THE_GRID, here, state
        facing_bit = 16 << state if state < SEEKING else 0
        if cells[here] & facing_bit or (here == was_at and state == was_in):
            if not has_opened_a_wall:
                return step, _LOOPING, here, state
            # A faulty program has marked a wall, which opens it, so its next lap may differ.
            has_opened_a_wall = False
            for cell in range(len(cells)):
                cells[cell] &= 15
        if cells[here] == WALL:
            has_opened_a_wall = True
        cells[here] = cells[here] & 0xF0 | facing_bit | SEEN
        places[step] = here - width - 1 - 2 * (here // width - 1)  # Its index without the ring.
        facings[step], rules[step], was_at, was_in = state & 3, NO_RULE, here, state
        for at in range(state * state_size, (state + 1) * state_size, _FIELDS):
            there = here + table[at] * width + table[at + 1]
            if table[at + 2] >> (cells[there] & 15 if 0 <= there < len(cells) else _OUTSIDE) & 1:
                rules[step], state = table[at + 5], table[at + 6]
                here += table[at + 3] * width + table[at + 4]
                break
        else:
            return step + 1, _STUCK, here, state
        if DONE <= state <= RETURNED:
            return step + 1, _FINISHED if state == DONE else _STUCK, here, state
    return len(places), _OUT_OF_STEPS, here, state
