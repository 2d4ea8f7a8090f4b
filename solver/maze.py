"""The values that everything else shares: a maze, a route through it, and the error."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from enum import IntEnum
from functools import cached_property
from typing import Literal, get_args

import numpy as np
from numpy.typing import NDArray

from solver.assignments import ASSIGNMENTS, Assignment, Format

Cell = tuple[int, int]
"""A (row, column) position, counted from 0."""

Mask = NDArray[np.bool_]
Codes = NDArray[np.uint8]
Indices = NDArray[np.int32]
Facing = Literal["north", "east", "south", "west"]

MAX_CELLS = 12_000_000
BAND = 200_000
"""Big texts and grids are processed this many cells at a time. One call on the whole would need
too much memory."""
_STEPS = ((-1, 0), (0, 1), (1, 0), (0, -1))
ROW_STEPS, COLUMN_STEPS = np.array(_STEPS, np.int32).T.copy()

MOST_GAPS = 2
"""The open cells that any border may have: a way in and a way out."""
_CELLS_PER_GAP = 10
"""A long border may have more gaps than that: one in every so many cells."""
_FEWEST_WALLS = 3


class MazeError(ValueError):
    """Input that cannot be used. `reason` says why, and `excerpt` shows where."""

    def __init__(
        self, reason: str, *, line: int | None = None, column: int | None = None, excerpt: str = ""
    ) -> None:
        super().__init__(f"{reason}\n{excerpt}" if excerpt else reason)
        self.reason = reason
        self.line = line
        self.column = column
        self.excerpt = excerpt


class TooManyCellsError(MazeError):
    """A maze that is over the caller's `max_cells`. `cells` is how many it has."""

    def __init__(self, rows: int, columns: int, max_cells: int) -> None:
        super().__init__(
            f"This maze is too big: {rows:,}×{columns:,} is over the limit of {max_cells:,} cells."
        )
        self.cells = rows * columns


class Direction(IntEnum):
    """A compass direction. They run clockwise, so that turning is arithmetic."""

    NORTH, EAST, SOUTH, WEST = range(4)

    def __str__(self) -> str:
        return self.word

    @property
    def word(self) -> Facing:
        return ("north", "east", "south", "west")[self]

    @property
    def arrow(self) -> str:
        return "^>v<"[self]

    def turned(self, right_turns: int) -> "Direction":
        """The direction after so many right turns; -1 is a left turn."""
        return Direction((self + right_turns) % 4)

    def of(self, cell: Cell) -> Cell:
        """The neighbour in this direction.

        >>> Direction.NORTH.of((3, 5))
        (2, 5)
        """
        down, across = _STEPS[self]
        return cell[0] + down, cell[1] + across


COMPASS: dict[str, Direction] = {
    name: direction
    for direction, on_screen in zip(Direction, ("up", "right", "down", "left"), strict=True)
    for word in (str(direction), on_screen)
    for name in (word, word[0])
}
"""Each direction by the names that people give it: `north`, `n`, `up` and `u`."""

Order = tuple[Direction, ...]
"""The directions, in the order in which a search tries them."""

HANDOUT_ORDER: Order = (Direction.NORTH, Direction.SOUTH, Direction.EAST, Direction.WEST)


def read_order(order: str | Sequence[Direction]) -> Order:
    """An order, from its initials or its words.

    >>> read_order("ESWN") == read_order("right, down, left, up")
    True
    """
    text = order if isinstance(order, str) else " ".join(map(str, order))
    names = re.findall(r"[a-z]+", text.lower())
    directions = [COMPASS.get(name) for name in (names[0] if len(names) == 1 else names)]
    if len(directions) != len(Direction) or set(directions) != set(Direction):
        raise MazeError("Give the order as the four directions, once each, such as `NSEW`.")
    return tuple(direction for direction in directions if direction is not None)


@dataclass(frozen=True)
class Style:
    """How a maze's file was written. It tells the checker what a program's output will be like."""

    format: Format | None = None
    """The assignment whose file this is, if it is either's."""
    wall: str = "#"
    floor: str = ""
    """The characters that stand for floor."""
    marks: str = "SEF"
    """The characters at the ends."""
    spaced: bool = False
    """Whether there is a space between cells."""
    line_drawn: bool = False
    reversible: bool = False
    """Whether neither the file nor an option says which end is the start."""

    @property
    def assignment(self) -> Assignment | None:
        return ASSIGNMENTS[self.format] if self.format else None

    @property
    def end_letter(self) -> str:
        """The letter that pictures and steppers put on the end."""
        return self.assignment.alphabet.end if self.assignment else "E"


@dataclass(frozen=True, eq=False)
class Maze:
    """Walls, a start and an end. `notes` are the assumptions made in reading it.

    `walls` may be any grid of truth values. The maze keeps a read-only copy.

    >>> Maze([[0, 1], [0, 0]], start=(0, 0), end=(1, 1)).is_wall((0, 1))
    True
    """

    walls: Mask
    start: Cell
    end: Cell
    notes: tuple[str, ...] = ()
    style: Style = Style()
    guesses: tuple[str, ...] = ()
    """Those of the notes that would change the answer if they were wrong."""

    def __post_init__(self) -> None:
        walls = np.asarray(self.walls, np.bool_)
        if walls.flags.writeable or not (walls.flags.owndata and walls.flags.c_contiguous):
            walls = walls.copy()
            walls.setflags(write=False)
        object.__setattr__(self, "walls", walls)
        for name, (row, column) in (("start", self.start), ("end", self.end)):
            object.__setattr__(self, name, (int(row), int(column)))
        # The compiled searches check no bounds, so a maze that would derail them cannot exist.
        if walls.ndim != 2:
            raise MazeError("The walls must be a grid of rows and columns.")
        if self.is_wall(self.start) or self.is_wall(self.end) or self.start == self.end:
            raise MazeError("The start and the end must be two different open cells.")

    def __eq__(self, other: object) -> bool:
        """Mazes are the same however they were written, so notes and style do not count."""
        return (
            isinstance(other, Maze)
            and (self.start, self.end) == (other.start, other.end)
            and np.array_equal(self.walls, other.walls)
        )

    def __hash__(self) -> int:
        return hash((self.shape, self.start, self.end))

    @property
    def shape(self) -> tuple[int, int]:
        rows, columns = self.walls.shape
        return rows, columns

    @property
    def size(self) -> int:
        """The number of cells."""
        return self.walls.size

    def is_wall(self, cell: Cell) -> bool:
        """Off the grid is wall."""
        return not inside(cell, self.walls.shape) or bool(self.walls.item(cell))


@dataclass(frozen=True, eq=False)
class Route:
    """Where to start, and the direction of each move."""

    start: Cell
    headings: Codes

    def __len__(self) -> int:
        return len(self.headings)

    @cached_property
    def cells(self) -> tuple[Indices, Indices]:
        """The rows and the columns passed through, both ends included, as a NumPy index."""
        rows, columns = (
            np.concatenate([[origin], steps[self.headings]], dtype=np.int32).cumsum(dtype=np.int32)
            for origin, steps in zip(self.start, (ROW_STEPS, COLUMN_STEPS), strict=True)
        )
        return rows, columns

    def cell(self, moves: int) -> Cell:
        """The position after so many moves."""
        rows, columns = self.cells
        return int(rows[moves]), int(columns[moves])


@dataclass(frozen=True, eq=False)
class Comparison:
    """The route expected, the cells that a program marked, and where the two part."""

    maze: Maze
    expected: Route
    marked: Mask
    place: Cell
    is_walk: bool = False
    """Whether its verdict gives positions as x and y, as the dot course does."""


def inside(cell: Cell, shape: tuple[int, ...]) -> bool:
    return 0 <= cell[0] < shape[0] and 0 <= cell[1] < shape[1]


def from_either_side(position: Cell, shape: tuple[int, ...]) -> Cell:
    """The cell at a position whose negative numbers count from the far side.

    >>> from_either_side((-1, 2), (5, 7))
    (4, 2)
    """
    row, column = (at + n if at < 0 else at for at, n in zip(position, shape, strict=True))
    return row, column


def adjacent(one: Cell, other: Cell) -> bool:
    return abs(one[0] - other[0]) + abs(one[1] - other[1]) == 1


def as_cells(pairs: NDArray[np.integer]) -> list[Cell]:
    return [(row, column) for row, column in pairs.tolist()]


def first_cell(mask: Mask) -> Cell | None:
    """The first true cell in reading order."""
    index = int(mask.argmax())
    return divmod(index, mask.shape[1]) if mask.flat[index] else None


def border_gaps(walls: Mask) -> Indices:
    """The open cells of the outermost ring, as (row, column) pairs in reading order."""
    gaps = ~walls
    gaps[1:-1, 1:-1] = False
    return np.stack(np.divmod(np.flatnonzero(gaps).astype(np.int32), walls.shape[1]), axis=1)


def is_border(walls: int, cells: int) -> bool:
    """Whether a line or ring of `cells` cells, `walls` of them wall, is solid enough for a border.

    >>> is_border(5, 7), is_border(4, 7), is_border(27, 30), is_border(2, 2)
    (True, False, True, False)
    """
    gaps = cells - walls
    return walls >= max(_FEWEST_WALLS, 2 * gaps) and gaps <= max(MOST_GAPS, cells // _CELLS_PER_GAP)


def is_enclosed(walls: Mask) -> bool:
    """Whether a grid's outermost ring is a border."""
    sides = (walls[0], walls[-1], walls[1:-1, 0], walls[1:-1, -1])
    return is_border(int(sum(map(np.count_nonzero, sides))), sum(map(len, sides)))


def is_lattice(walls: Mask) -> bool:
    """Whether it is laid out in corridors: a post at every even position, a room at every odd."""
    rows, columns = walls.shape
    return bool(rows % 2 and columns % 2 and walls[::2, ::2].all() and not walls[1::2, 1::2].any())


def bands(length: int, cells_each: int = 1) -> Iterator[slice]:
    """Slices that cut so many items, of so many cells each, into runs of about `BAND` cells."""
    stride = BAND // cells_each + 1
    return (slice(first, first + stride) for first in range(0, length, stride))


def check_size(rows: int, columns: int, max_cells: int) -> None:
    """Refuse a grid before any memory is spent on it."""
    if rows * columns > max_cells:
        raise TooManyCellsError(rows, columns, max_cells)


def check_choice(name: str, value: object, choices: object) -> None:
    """Refuse an argument that is not one of a `Literal`'s values, as a misspelt one is not."""
    if value not in get_args(choices):
        raise MazeError(f"Unknown {name} {value!r}: use one of {', '.join(get_args(choices))}.")
