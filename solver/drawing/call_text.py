"""The recursive search as text: a line for each step, and the maze as it stands at one step."""

from collections.abc import Iterator

from solver.drawing.window import Window
from solver.maze import Cell
from solver.search.calls import Found, Recursion

_DEEPEST_INDENT = 40
"""Past this depth the lines stop moving right, or a long search would be mostly spaces."""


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
