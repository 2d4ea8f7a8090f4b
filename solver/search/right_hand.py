"""The right-hand walk, kept as one record of steps that every consumer reads."""

from dataclasses import dataclass
from enum import IntEnum
from functools import cached_property
from typing import NamedTuple

import numpy as np

from solver.compiled import compiled
from solver.course import Course
from solver.maze import (
    Cell,
    Codes,
    Direction,
    Facing,
    Indices,
    Mask,
    Maze,
    Route,
    bands,
    check_choice,
)
from solver.search.board import EXIT, WALL, Board, reachable
from solver.words import counted, x_y

NO_PATH = "No path found."
OFF_THE_WALL = (
    "The right-hand walk never reaches the end, although a path exists: "
    "the end is not on the wall being followed."
)
_CRASHES = (
    "The handout's program goes out of bounds here, or goes round until its stack overflows. "
    "That is expected in this maze, so it is not a mistake in yours."
)
_WALKS_PAST = (
    "The end is at the right hand here. A program that looks for it only ahead walks past it. "
    "That is correct too, even if it then never finds the end and goes out of bounds."
)
_TURNS_AWAY = (
    "The right is open here as well. A program that turns right before it looks for the end "
    "goes that way instead. That is correct too, even if it then never finds the end."
)
NEVER = np.iinfo(np.int32).max
_STEPS_AT_A_TIME = 500_000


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


_FINISH, _RIGHT, _AHEAD, _LEFT, _SEEK, _FOUND_WALL = map(int, Rule)
_MOVES: Mask = np.array([rule not in (Rule.LEFT, Rule.FOUND_WALL) for rule in Rule])


class Branch(NamedTuple):
    """One of the sixteen branches of a student's program: a rule, in one facing.

    >>> branch = Branch(Direction.WEST, Rule.LEFT)
    >>> str(branch), branch.words
    ('west/left', 'turning left while facing west')
    """

    facing: Direction
    rule: Rule

    def __str__(self) -> str:
        return f"{self.facing}/{self.rule.name.lower()}"

    @property
    def doing(self) -> str:
        return ("looking for `F`", "turning right", "moving ahead", "turning left")[self.rule]

    @property
    def words(self) -> str:
        return f"{self.doing} while facing {self.facing}"


@dataclass(frozen=True)
class Step:
    """The walker as a step begins, and the rule that then fires. Steps count from 1."""

    number: int
    cell: Cell
    facing: Direction
    rule: Rule

    @property
    def hand(self) -> Cell:
        return self.facing.turned(1).of(self.cell)

    @property
    def next_cell(self) -> Cell:
        heading = self.facing.turned(self.rule is Rule.RIGHT)
        return heading.of(self.cell) if _MOVES[self.rule] else self.cell

    @property
    def branch(self) -> Branch:
        """The branch that takes it. Seeking a wall is moving ahead, and then turning left."""
        seeking = {Rule.SEEK: Rule.AHEAD, Rule.FOUND_WALL: Rule.LEFT}
        return Branch(self.facing, seeking.get(self.rule, self.rule))

    def __str__(self) -> str:
        return f"{x_y(self.cell)}, hand {x_y(self.hand)}, facing {self.facing}"


@dataclass(frozen=True, eq=False)
class Walk:
    """A whole walk, at six bytes a step. `places` are indices into the flattened maze."""

    maze: Maze
    places: Indices
    facings: Codes
    rules: Codes
    reached: bool

    def __len__(self) -> int:
        return len(self.places)

    def step(self, number: int) -> Step:
        if not 1 <= number <= len(self):
            raise IndexError(f"This walk's steps run from 1 to {len(self):,}.")
        at = number - 1
        cell = divmod(int(self.places[at]), self.maze.shape[1])
        return Step(number, cell, Direction(self.facings[at]), Rule(self.rules[at]))

    @cached_property
    def moves(self) -> int:
        return sum(int(np.count_nonzero(_MOVES[self.rules[steps]])) for steps in bands(len(self)))

    def marked_among(self, rows: Indices, columns: Indices) -> Indices:
        """The step that first marks each cell in these ascending rows and columns, or `NEVER`."""
        table = np.full((len(rows), len(columns)), NEVER, np.int32)
        width = self.maze.shape[1]
        wanted = np.zeros(self.maze.shape, np.bool_)
        wanted[np.ix_(rows, columns)] = True
        for steps in bands(len(self)):
            found = np.flatnonzero(wanted.ravel()[self.places[steps]])
            row, column = np.divmod(self.places[steps][found], width)
            slots = np.searchsorted(rows, row), np.searchsorted(columns, column)
            np.minimum.at(table, slots, (found + steps.start + 1).astype(np.int32))
        return table

    def visited(self) -> Mask:
        """The cells that the walk marks."""
        visited = np.zeros(self.maze.shape, np.bool_)
        visited.ravel()[self.places] = True
        return visited

    @cached_property
    def solvable(self) -> bool:
        """Whether any path exists, found by this walk or not."""
        return self.reached or bool(reachable(self.maze)[self.maze.end])

    @property
    def outcome(self) -> str:
        """One sentence on how the walk ends."""
        if self.reached:
            return f"Reached the end in {counted(self.moves, 'move')}."
        return OFF_THE_WALL if self.solvable else NO_PATH

    @property
    def remark(self) -> str:
        """What a correct dot program may do at the last step, where that is not what it shows."""
        return self.remark_in(Course())

    def remark_in(self, course: Course) -> str:
        """The `remark` in a course, whose dot mazes may be in characters of its own."""
        last = self.step(len(self))
        handout = self.maze.style.assignment or course.handout_for(self.maze)
        if not (handout and handout.walks):
            return ""
        if not self.reached:
            return _CRASHES
        if last.rule is Rule.RIGHT:
            return _WALKS_PAST
        return "" if self.maze.is_wall(last.hand) else _TURNS_AWAY

    def route(self) -> Route | None:
        """The walk without its dead ends and loops. None if it does not reach the end."""
        if not self.reached:
            return None
        board = Board(self.maze)
        for steps in bands(len(self)):
            headings = (self.facings[steps] + (self.rules[steps] == int(Rule.RIGHT))) % 4
            board.grid.flat[self.places[steps]] = EXIT + headings
        return board.follow_exits()

    def followed_wall(self) -> Mask:
        """The whole of the wall that the hand is on."""
        seeking = np.count_nonzero(self.rules >= int(Rule.SEEK))
        first = self.step(min(int(seeking) + 1, len(self)))
        return Board(self.maze).flood([first.hand], through_walls=True)


def walk(maze: Maze, facing: Direction | Facing | None = None) -> Walk:
    """Follow the right-hand wall to the end, or until a position and facing come round again.

    >>> steps = walk(Maze([[0, 0], [1, 0]], start=(0, 0), end=(1, 1)), "east")
    >>> steps.outcome, str(steps.step(2))
    ('Reached the end in 2 moves.', 'x=1, y=0, hand x=1, y=1, facing east')
    """
    if facing is None:
        facing = natural_facing(maze)
    elif isinstance(facing, str):
        check_choice("facing", facing.lower(), Facing)
        facing = Direction[facing.upper()]
    board, steps = Board(maze), 0
    # With no wall at its hand it would circle four cells for ever, so it first seeks one.
    seeks = not maze.is_wall(Direction(facing).turned(1).of(maze.start))
    walker = np.array([board.start, facing, seeks], np.int32)
    records = np.empty(0, np.int32), np.empty(0, np.uint8), np.empty(0, np.uint8)
    # The records grow in place. Room for the longest walk, or a copy, would be hundreds of MiB.
    while steps == len(records[0]):
        for record in records:
            record.resize(steps + min(maze.size, _STEPS_AT_A_TIME), refcheck=False)
        room = records[0][steps:], records[1][steps:], records[2][steps:]
        steps += _follow_the_wall(board.cells, board.end, board.offsets, walker, *room)
    for record in records:
        record.resize(steps, refcheck=False)
    return Walk(maze, *records, reached=int(walker[0]) == board.end)


def natural_facing(maze: Maze) -> Direction:
    """The way to face at first: in from a border gap, or else so that a wall is on the right."""
    rows, columns = maze.shape
    row, column = maze.start
    sides = {
        Direction.NORTH: row == rows - 1,
        Direction.EAST: column == 0,
        Direction.SOUTH: row == 0,
        Direction.WEST: column == columns - 1,
    }
    inward = [way for way, on_that_side in sides.items() if on_that_side]

    def wall(way: Direction, turns: int) -> bool:
        return maze.is_wall(way.turned(turns).of(maze.start))

    if len(inward) == 1 and wall(inward[0], 1) and wall(inward[0], -1):
        return inward[0]
    return next((way for way in Direction if wall(way, 1)), Direction.NORTH)


def island(maze: Maze) -> Mask:
    """The walls that the end touches, with all that is joined to them."""
    row, column = maze.end
    around = [(row + down, column + across) for down in (-1, 0, 1) for across in (-1, 0, 1)]
    return Board(maze).flood(around, through_walls=True)


@compiled
def _follow_the_wall(
    cells: Codes,
    end: int,
    offsets: Indices,
    walker: Indices,
    places: Indices,
    facings: Codes,
    rules: Codes,
) -> int:
    """Walk until the walk or the records end, and give the number of steps.

    `walker` is its place, its facing and whether it still seeks a wall. A cell's four high bits
    are the facings that it has been left in.
    """
    here, facing, seeks, width, step = walker[0], walker[1], walker[2], offsets[2], 0
    while step < len(places) and here != end and not cells[here] & 16 << facing:
        cells[here] |= 0 if seeks else 16 << facing
        places[step] = here - width - 1 - 2 * (here // width - 1)  # Its index without the ring.
        facings[step], right = facing, (facing + 1) % 4
        ahead, hand = here + offsets[facing], here + offsets[right]
        if ahead == end:
            rules[step], here = _FINISH, ahead
        elif cells[hand] != WALL and not seeks:
            rules[step], here, facing = _RIGHT, hand, right
        elif cells[ahead] != WALL:
            rules[step], here = _SEEK if seeks else _AHEAD, ahead
        else:
            rules[step], facing, seeks = _FOUND_WALL if seeks else _LEFT, (facing + 3) % 4, 0
        step += 1
    walker[0], walker[1], walker[2] = here, facing, seeks
    return step
