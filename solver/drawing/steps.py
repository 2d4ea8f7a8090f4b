"""A right-hand walk or a recursive search as text: every step, or the maze as it stands at one."""

from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np

from solver.assignments import DOT
from solver.drawing.plain import as_text, symbols
from solver.maze import Cell
from solver.search.calls import Found, Recursion
from solver.search.right_hand import Rule, Walk

_RULE_LETTERS = bytes.maketrans(bytes(Rule), b"ERALAL")
_DEEPEST_INDENT = 40
"""Past this depth the lines stop moving right, or a long search would be mostly spaces."""


@dataclass(frozen=True)
class Window:
    """The rows and columns of a part of a grid."""

    rows: range
    columns: range

    @classmethod
    def around(cls, cell: Cell, shape: tuple[int, ...], size: tuple[int, int]) -> "Window":
        """At most `size` cells, centred on `cell` as far as the edges allow."""

        def span(centre: int, length: int, most: int) -> range:
            first = max(0, min(centre - most // 2, length - most))
            return range(first, min(length, first + most))

        return cls(*map(span, cell, shape, size))

    @property
    def slices(self) -> tuple[slice, slice]:
        return slice(self.rows.start, self.rows.stop), slice(self.columns.start, self.columns.stop)

    def within(self, cell: Cell) -> Cell:
        """A cell's position, counted from this window's corner."""
        return cell[0] - self.rows.start, cell[1] - self.columns.start

    def __contains__(self, cell: Cell) -> bool:
        return cell[0] in self.rows and cell[1] in self.columns

    def numbered(self, lines: list[str]) -> str:
        """Its lines, of a space and a character for each cell, under and beside their numbers.

        A column's number is written downwards, as two digits would not fit over one cell.

        >>> print(Window(range(9, 11), range(9, 12)).numbered([" # . #", " # . ."]), end="")
             1 1
           9 0 1
         9 # . #
        10 # . .
        """
        gutter, digits = len(str(self.rows[-1])), len(str(self.columns[-1]))
        heads = zip(*(f"{column:{digits}}" for column in self.columns), strict=True)
        top = [" " * (gutter + 1) + " ".join(head) for head in heads]
        body = [f"{row:{gutter}}{line}" for row, line in zip(self.rows, lines, strict=True)]
        return "".join(f"{line.rstrip()}\n" for line in top + body)


def trace(walk: Walk) -> Iterator[str]:
    r"""The untouched maze, a frame for every step, and the closing line.

    >>> from solver import Maze, walk
    >>> list(trace(walk(Maze([[0, 0]], start=(0, 0), end=(0, 1)), "east")))
    ['\n. F \n', '\nX F \n', 'Reached the end in 1 move.\n']
    """
    frame = bytearray(f"\n{as_text(symbols(walk.maze, DOT.alphabet), spaced=True)}", "ascii")
    yield frame.decode()
    columns = walk.maze.shape[1]
    for place in map(int, walk.places):
        frame[1 + 2 * place + place // columns] = ord("X")
        yield frame.decode()
    yield f"{walk.outcome}\n"


def trace_size(walk: Walk) -> int:
    """The length of the whole trace, without building it."""
    rows, columns = walk.maze.shape
    return (len(walk) + 1) * (rows * (2 * columns + 1) + 1) + len(walk.outcome) + 1


def step_view(walk: Walk, number: int, window: Window, *, numbered: bool = False) -> str:
    """Part of one step's frame, with the walker as an arrow. Only the window is built."""
    step = walk.step(number)
    grid = np.where(walk.maze.walls[window.slices], ord("#"), ord(".")).astype(np.uint8)
    rows, columns = (np.array(axis, np.int32) for axis in (window.rows, window.columns))
    grid[walk.marked_among(rows, columns) <= number] = ord("X")
    for cell, character in ((walk.maze.end, "F"), (step.cell, step.facing.arrow)):
        if cell in window:
            grid[window.within(cell)] = ord(character)
    text = as_text(grid, spaced=True)
    return window.numbered([f" {line}" for line in text.splitlines()]) if numbered else text


def step_list(walk: Walk, most_lines: int = 20_000) -> str:
    """Every step as a letter. A walk longer than `most_lines` gets several steps to a line."""
    return "".join(step_lines(walk, most_lines))


def step_lines(walk: Walk, most_lines: int = 20_000) -> Iterator[str]:
    """The text of `step_list` a line at a time, for a walk of millions of steps."""
    yield (
        "Each line gives a step's number, where it begins, and a letter for each step from there.\n"
        "R: turn right and move. A: move ahead. L: turn left. E: the end is ahead, so finish.\n\n"
    )
    per_line = -(-len(walk) // most_lines)
    for at in range(0, len(walk), per_line):
        letters = walk.rules[at : at + per_line].tobytes().translate(_RULE_LETTERS).decode()
        yield f"{at + 1}: {walk.step(at + 1)}: {letters}\n"
    yield f"{walk.outcome}\n"


def call_lines(search: Recursion) -> Iterator[str]:
    """A line for each call and each backing out, indented by depth, and then the outcome.

    >>> from solver import Maze, recurse
    >>> search = recurse(Maze([[0, 0, 0]], start=(0, 0), end=(0, 2)), "EWNS")
    >>> print(*call_lines(search), sep="", end="")
    solve(0, 1)  depth 1, trying > east: empty
     solve(0, 2)  depth 2, trying > east: the end
    Reached the end in 2 moves and 2 calls.
    """
    for call in search:
        indent = " " * min(call.depth - 1, _DEEPEST_INDENT)
        if call.found is Found.DEAD_END:
            yield f"{indent}back out of {call.cell}  depth {call.depth}: empty again\n"
        else:
            trying = f"trying {call.way.arrow} {call.way}"
            yield f"{indent}{call}  depth {call.depth}, {trying}: {call.found}\n"
    yield f"{search.outcome}\n"


def call_view(search: Recursion, number: int, window: Window) -> str:
    """Part of the maze at one step, with its arrows, and the call's own cell in brackets.

    >>> from solver import Maze, recurse
    >>> search = recurse(Maze([[0, 0, 0]], start=(0, 0), end=(0, 2)), "EWNS")
    >>> print(call_view(search, 2, Window(range(1), range(3))), end="")
      0 1 2
    0 S >[E]
    """
    maze, here = search.maze, search.step(number).cell
    shown = {cell: way.arrow for cell, way in search.arrows(number).items()}
    shown |= {maze.start: "S", maze.end: maze.style.end_letter}

    def character(cell: Cell) -> str:
        return shown.get(cell) or ("#" if maze.is_wall(cell) else ".")

    lines = ["".join(f" {character((row, c))}" for c in window.columns) for row in window.rows]
    if here in window:
        row, column = window.within(here)
        line = lines[row]
        lines[row] = f"{line[: 2 * column]}[{character(here)}]{line[2 * column + 3 :]}"
    return window.numbered(lines)
