"""Seeded mazes. A seed gives the same maze in every release, so nothing here may change its draws.

The random numbers come from SHAKE-128, which a standard fixes, and not from a library's generator.
"""

import hashlib
import re
import secrets
from dataclasses import replace
from typing import Literal

import numpy as np
from numpy.typing import NDArray

from solver.assignments import ASSIGNMENTS, Assignment, Format
from solver.compiled import compiled
from solver.maze import (
    MAX_CELLS,
    Cell,
    Codes,
    Direction,
    Indices,
    Mask,
    Maze,
    MazeError,
    Style,
    check_choice,
    check_size,
)
from solver.reading.text import MAX_LINES
from solver.search.board import OPEN, SEEN, WALL
from solver.search.recursive import depth_first

Kind = Literal["perfect", "loops", "unsolvable", "island", "handout"]
"""A `handout` maze is a perfect one that starts where its handout's own maze does."""
HANDOUT_START = (2, 0)
"""Where the dot handout's own maze begins, which programs hard-code."""


def generate(
    size: tuple[int, int] | None = None,
    seed: int = 0,
    format: Format = "corridor",
    kind: Kind = "perfect",
    *,
    max_cells: int = MAX_CELLS,
) -> Maze:
    """A maze of this kind. As in the courses, `size` counts corridors, or cells for a dot maze.

    >>> maze = generate((2, 3), seed=7)
    >>> maze.shape, maze == generate((2, 3), seed=7)
    ((5, 7), True)
    """
    check_choice("format", format, Format)
    check_choice("kind", kind, Kind)
    assignment = ASSIGNMENTS[format]
    rows, columns = size or assignment.default_size
    shape = (2 * rows + 1, 2 * columns + 1) if assignment.counts_corridors else (rows, columns)
    check_size(*shape, max_cells)
    if shape[0] + 2 > MAX_LINES:  # A header takes two more.
        raise MazeError(f"That is too tall: a maze file's limit is {MAX_LINES:,} lines.")
    _check_least_size(shape, assignment, kind)
    wall, floor, *ends = assignment.alphabet
    dice, style = _Dice(seed), Style(format, wall, floor, "".join(ends).replace(floor, ""))
    if not assignment.starts_at_a_gap:
        walls, end = _labyrinth(shape, (1, 1), kind, dice)
        return Maze(walls, (1, 1), end, style=style)
    if kind == "handout":
        return replace(_from_the_handouts_start(shape, dice), style=style)
    # Build it with the entrance on the left, then turn it to put that on any side.
    turns = dice.roll(4)
    rows, columns = shape[:: -1 if turns % 2 else 1]
    odd_shape = (rows - 1 + rows % 2, columns - 1 + columns % 2)
    first = (2 * dice.roll(odd_shape[0] // 2) + 1, 1)
    walls, end = _labyrinth(odd_shape, first, kind, dice)
    entrance = (first[0], 0)
    walls[entrance] = False
    maze = _rotated(_stretched(Maze(walls, entrance, end), (rows, columns), dice), turns)
    return replace(maze, style=style)


def random_seed() -> int:
    """A seed that is short enough to read out."""
    return secrets.randbelow(1_000_000)


def read_size(text: str) -> tuple[int, int]:
    """Rows and columns, from `10x15`, or from `10` for a square."""
    if size := re.fullmatch(
        r"(\d{1,9})(?:(?:\s*+(?:[x×*,]|by)|\s)\s*+(\d{1,9}))?", text.lower().strip()
    ):
        return int(size[1]), int(size[2] or size[1])
    raise MazeError("Give the size as rows and columns, such as `10x15`, or as one number.")


def _rotated(maze: Maze, turns: int) -> Maze:
    """The maze after so many quarter turns anticlockwise."""
    for _ in range(turns):
        start, end = ((maze.shape[1] - 1 - column, row) for row, column in (maze.start, maze.end))
        maze = Maze(np.rot90(maze.walls), start, end)
    return maze


class _Dice:
    """A repeatable series of random draws."""

    def __init__(self, seed: int) -> None:
        self._seed, self._draws = seed, 0

    def rolls(self, count: int) -> NDArray[np.uint32]:
        self._draws += 1
        stream = hashlib.shake_128(f"{self._seed}/{self._draws}".encode())
        return np.frombuffer(stream.digest(4 * count), "<u4").astype(np.uint32)

    def roll(self, sides: int) -> int:
        return int(self.rolls(1)[0]) % sides


def _from_the_handouts_start(shape: tuple[int, int], dice: _Dice) -> Maze:
    """That entrance is in a row of walls, so mazes are drawn until one has a passage beside it."""
    rows, columns = (length - 1 + length % 2 for length in shape)
    inside = Direction.EAST.of(HANDOUT_START)
    while True:
        walls, end = _labyrinth((rows, columns), (1, 1), "perfect", dice)
        if not walls[inside]:
            maze = _stretched(Maze(walls, inside, end), shape, dice)
            walls = maze.walls.copy()
            walls[HANDOUT_START] = False
            return Maze(walls, HANDOUT_START, maze.end)


def _check_least_size(shape: tuple[int, int], assignment: Assignment, kind: Kind) -> None:
    corridors = sorted((length - 1) // 2 for length in shape)
    least = (2, 2) if assignment.starts_at_a_gap else (1, 2)
    least = (3, 3) if kind in ("loops", "island") else least
    if corridors[0] < least[0] or corridors[1] < least[1]:
        size = "x".join(str(n if assignment.counts_corridors else 2 * n + 1) for n in least)
        raise MazeError(f"That is too small: a maze of this kind needs at least {size}.")


def _labyrinth(shape: tuple[int, int], start: Cell, kind: Kind, dice: _Dice) -> tuple[Mask, Cell]:
    """Corridors in an odd-sized grid, and their end.

    The end is always a dead end of its own. It is thus only ever met head on, where both readings
    of the right-hand rule agree.
    """
    corner = (shape[0] - 2, shape[1] - 2)
    walls = _carve(shape, start, corner if kind != "island" else None, dice)
    if kind == "island":
        row, column = (2 * dice.roll(length // 2 - 2) + 3 for length in shape)
        walls[row - 2 : row + 3, column - 2 : column + 3] = False
        walls[row - 1 : row + 2, column - 1 : column + 2] = True
        end, door = (row, column), Direction(dice.roll(4))
    else:
        end, door = corner, Direction.WEST if shape[1] > 3 else Direction.NORTH
        if kind == "loops":
            _open_loops(walls, dice)
    walls[end] = walls[door.of(end)] = False
    if kind == "unsolvable" and (route := depth_first(Maze(walls, start, end))):
        walls[route.cell((len(route) - 1) // 2 | 1)] = True
    return walls, end


def _carve(shape: tuple[int, int], start: Cell, spared: Cell | None, dice: _Dice) -> Mask:
    """A perfect maze through every corridor but the spared one, by a random depth-first search."""
    cells = np.full((shape[0] + 2, shape[1] + 2), WALL, np.uint8)
    grid, width = cells[1:-1, 1:-1], shape[1] + 2
    grid[1::2, 1::2] = OPEN
    if spared:
        grid[spared] = WALL
    corridors = grid[1::2, 1::2].size
    offsets = np.array([-width, 1, width, -1], np.int32)
    first = (start[0] + 1) * width + start[1] + 1
    _tunnel(cells.ravel(), first, offsets, dice.rolls(corridors), np.empty(corridors, np.int32))
    walls: Mask = grid == WALL
    return walls


def _open_loops(walls: Mask, dice: _Dice) -> None:
    """Knock out about one inner wall in eight, but none of the two around the end."""
    inner = np.zeros_like(walls)
    inner[1:-1:2, 2:-1:2] = inner[2:-1:2, 1:-1:2] = True
    inner[-3:, -3:] = False
    standing = np.flatnonzero(walls & inner)
    walls.flat[standing[dice.rolls(len(standing) // 8 + 1) % len(standing)]] = False


def _stretched(maze: Maze, shape: tuple[int, int], dice: _Dice) -> Maze:
    """Reach an even size by doubling an inner line of walls, and the ways through it."""
    rows, columns = (
        np.sort(np.append(np.arange(have), [2 * dice.roll(have // 2 - 1) + 2] * (want - have)))
        for have, want in zip(maze.shape, shape, strict=True)
    )
    start, end = (
        (int(np.searchsorted(rows, row)), int(np.searchsorted(columns, column)))
        for row, column in (maze.start, maze.end)
    )
    return Maze(maze.walls[rows.astype(int)][:, columns.astype(int)], start, end)


@compiled
def _tunnel(
    cells: Codes, here: int, offsets: Indices, rolls: NDArray[np.uint32], stack: Indices
) -> None:
    cells[here] = SEEN
    depth = dug = 0
    while True:
        choices = 0
        for offset in offsets:
            choices += cells[here + 2 * offset] == OPEN
        if choices:
            choice = rolls[dug] % choices
            for offset in offsets:
                if cells[here + 2 * offset] == OPEN:
                    if choice == 0:
                        stack[depth] = here
                        cells[here + offset] = cells[here + 2 * offset] = SEEN
                        here += 2 * offset
                        break
                    choice -= 1
            depth += 1
            dug += 1
        elif depth:
            depth -= 1
            here = stack[depth]
        else:
            return
