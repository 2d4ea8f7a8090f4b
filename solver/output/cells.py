"""The cells of a printed grid, a byte each: wall, floor, or the character of a mark."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from solver.drawing.pretty import ARROWS
from solver.maze import Codes, Direction, Mask, Maze, Route
from solver.output.locating import Grids
from solver.search.board import EXIT, Board

WALL, FLOOR = b"# "
"""Cells use these two, whatever was printed. Any other character is a mark."""
_USUAL_FLOORS = ".-0"


def plain_cells(characters: NDArray[Any], walls: str, floors: str) -> Codes:
    """Printed characters as `WALL`, `FLOOR` and marks."""
    cells = characters.astype(np.uint8)
    cells[characters > 127] |= 128
    cells[cells == WALL], cells[cells == FLOOR] = b"*_"
    for symbols, plain in ((floors, FLOOR), (walls, WALL)):
        for symbol in symbols:
            cells[characters == ord(symbol)] = plain
    return cells


def frames_in(grids: Grids, walls: Mask, floor: str = "") -> Codes:
    """The cells of every frame, indexed by frame, row and column.

    Floor is a space or the maze file's `floor`. If the first frame has neither, it is one of the
    usual floors, or else the character that the marks replace.
    """
    characters = grids.characters()
    first, last = characters[0][~walls], characters[-1][~walls]
    counts = np.bincount(first, minlength=128)
    floors = [" " + floor, *_USUAL_FLOORS]
    if np.count_nonzero(last == counts.argmax()) < counts.max():
        floors.append(chr(counts.argmax()))
    used = next((some for some in floors if any(ord(each) in first for each in some)), "")
    # A walk over a visible floor may leave blanks for its trail.
    blank_is_a_mark = len(characters) > 2 and not counts[ord(" ")]
    return plain_cells(characters, grids.wall, used.strip() + ("" if blank_is_a_mark else " "))


def marks_in(cells: Codes, maze: Maze) -> Mask:
    """The marked cells of a grid, or of each frame. The ends are left out, as programs differ."""
    marked: Mask = (cells != WALL) & (cells != FLOOR)
    marked[..., *maze.start] = marked[..., *maze.end] = False
    return marked


def within(marked: Mask, maze: Maze) -> Maze:
    """The maze with a wall wherever there is no mark, so that a search keeps to the marks."""
    walls = ~marked
    walls[maze.start] = walls[maze.end] = False
    return Maze(walls, maze.start, maze.end)


def along_arrows(cells: Codes, maze: Maze) -> Route:
    """Where the arrows lead from the start: to the end if they can, or else as far as they go.

    The start has no arrow, so each way out of it is tried.
    """
    board, chains = Board(maze), []
    for direction in Direction:
        board.grid[(cells == ARROWS[direction]) & ~maze.walls] = EXIT + direction
    exits = board.cells.copy()
    for first in Direction:
        board.cells[:] = exits  # Following the exits uses them up.
        board.grid[maze.start] = EXIT + first
        chains.append(board.follow_exits())
    return max(chains, key=lambda chain: (chain.cell(-1) == maze.end, len(chain)))
