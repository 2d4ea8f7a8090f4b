"""The right-hand walk, kept as one record of steps that every consumer reads."""

from dataclasses import dataclass
from enum import IntEnum
from functools import cached_property

import numpy as np

from solver.compiled import compiled
from solver.maze import Cell, Codes, Direction, Facing, Indices, Mask, Maze, Route
from solver.search.board import EXIT, WALL, Board, reachable
from solver.words import counted, x_y

NO_PATH = "No path found."
OFF_THE_WALL = (
    "The right-hand walk never reaches the end, although a path exists: "
    "the end is not on the wall being followed."
)
NEVER = np.iinfo(np.int32).max


class Rule(IntEnum):
    """Why a step does what it does. The first four are the handout's."""

    FINISH, RIGHT, AHEAD, LEFT, SEEK, FOUND_WALL = range(6)

    def __str__(self) -> str:
        return {
            Rule.FINISH: "Rule 1: the end is ahead, so finish",
            Rule.RIGHT: "Rule 2: the right-hand cell is open, so turn right and move",
            Rule.AHEAD: "Rule 3: wall on the right and the way ahead is open, so move",
            Rule.LEFT: "Rule 4: walls on the right and ahead, so turn left",
            Rule.SEEK: "No wall at hand yet, so move ahead to find one",
            Rule.FOUND_WALL: "A wall is ahead, so turn left to put a hand on it",
        }[self]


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
    def moved(self) -> Mask:
        """For each step, whether it leaves its cell."""
        moved: Mask = (self.rules != int(Rule.LEFT)) & (self.rules != int(Rule.FOUND_WALL))
        return moved

    @cached_property
    def moves(self) -> int:
        return int(np.count_nonzero(self.moved))

    @cached_property
    def marked_at(self) -> Indices:
        """For each cell, the step that first marks it, or `NEVER`."""
        steps = np.full(self.maze.size, NEVER, np.int32)
        steps[self.places[::-1]] = np.arange(len(self), 0, -1, dtype=np.int32)
        return steps.reshape(self.maze.shape)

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

    def trail(self) -> Route:
        """Every move made, dead ends and all."""
        return Route(self.maze.start, self._headings()[self.moved])

    def route(self) -> Route | None:
        """The walk less its dead ends and loops: leave each cell the way it was last left."""
        if not self.reached:
            return None
        board = Board(self.maze)
        board.grid.flat[self.places] = EXIT + self._headings()
        return board.follow_exits()

    def followed_wall(self) -> Mask:
        """The whole of the wall that the hand is on."""
        seeking = np.count_nonzero(self.rules >= int(Rule.SEEK))
        first = self.step(min(int(seeking) + 1, len(self)))
        return Board(self.maze).flood([first.hand], through_walls=True)

    def _headings(self) -> Codes:
        headings: Codes = (self.facings + (self.rules == int(Rule.RIGHT))) % 4
        return headings


def walk(maze: Maze, facing: Direction | Facing | None = None) -> Walk:
    """Follow the right-hand wall to the end, or until a position and facing come round again."""
    if facing is None:
        facing = natural_facing(maze)
    elif isinstance(facing, str):
        facing = Direction[facing.upper()]
    board = Board(maze)
    room = 5 * maze.size  # Each cell in each facing, after at most one crossing to find a wall.
    places = np.empty(room, np.int32)
    facings, rules = np.empty((2, room), np.uint8)
    steps, reached = _walk(
        board.cells, board.start, board.end, int(facing), board.offsets, places, facings, rules
    )
    rows, columns = np.divmod(places[:steps], board.width)
    unpadded = (rows - 1) * maze.shape[1] + columns - 1
    return Walk(maze, unpadded, facings[:steps].copy(), rules[:steps].copy(), reached)


def natural_facing(maze: Maze) -> Direction:
    """Inward from a gap in the border, or else the first way that puts a wall on the right."""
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
def _walk(
    cells: Codes,
    here: int,
    end: int,
    facing: int,
    offsets: Indices,
    places: Indices,
    facings: Codes,
    rules: Codes,
) -> tuple[int, bool]:
    steps = 0
    seeking = cells[here + offsets[(facing + 1) & 3]] != WALL
    while here != end:
        if not seeking:
            been_here = 16 << facing  # A cell's upper bits record the facings it was left with.
            if cells[here] & been_here:
                break
            cells[here] |= been_here
        places[steps], facings[steps] = here, facing
        ahead, right = here + offsets[facing], here + offsets[(facing + 1) & 3]
        if ahead == end:
            rule, here = Rule.FINISH, ahead
        elif not seeking and cells[right] != WALL:
            rule, here, facing = Rule.RIGHT, right, (facing + 1) & 3
        elif cells[ahead] != WALL:
            rule, here = Rule.SEEK if seeking else Rule.AHEAD, ahead
        else:
            rule, facing = Rule.FOUND_WALL if seeking else Rule.LEFT, (facing - 1) & 3
            seeking = False
        rules[steps] = rule.value
        steps += 1
    return steps, here == end
