"""Read a grid that has the maze's size but not its walls, so that `locating` cannot find it."""

import re
from itertools import groupby, islice

import numpy as np

from solver.maze import Maze
from solver.outputs.answers import FLOOR, WALL, Answer, MarkedGrid, plain_cells
from solver.outputs.transcript import Transcript
from solver.reading.counting import as_codes
from solver.reading.lines import has_word
from solver.search.solving import shortest

_SPARE_LINES = 500
"""A grid is looked for in the last lines: one for each of its rows, and this many more."""
_BETWEEN_CELLS = re.compile(r"[\s,']")


def read_matrix(transcript: Transcript, maze: Maze) -> list[Answer]:
    """A matrix with one digit on the route, and the other on all else, walls included.

    If the maze is in 0s and 1s too, an echo of it looks like a matrix that marks all of its floor.
    That is an answer only where the floor is exactly one route.
    """
    rows, after = _last_block(transcript, maze)
    if set("".join(rows)) != {"0", "1"}:
        return []
    ones = as_codes(rows, maze.shape[1]) == ord("1")
    marked = ~ones if 2 * np.count_nonzero(ones & maze.walls) > maze.walls.sum() else ones
    if np.array_equal(marked, ~maze.walls) and marked.sum() != len(shortest(maze) or ()) + 1:
        return []
    cells = np.where(marked, ord("*"), np.where(maze.walls, WALL, FLOOR)).astype(np.uint8)
    return [MarkedGrid(after, cells)]


def read_route_over_walls(transcript: Transcript, maze: Maze) -> list[Answer]:
    """The maze with marks on so many of its walls that their pattern is lost."""
    rows, after = _last_block(transcript, maze)
    if not rows:
        return []
    cells = plain_cells(as_codes(rows, maze.shape[1]), maze.style.wall, " " + maze.style.floor)
    kept, covered = cells == WALL, maze.walls & (cells != WALL)
    is_this_maze = not ((kept & ~maze.walls).any() or (cells[covered] == FLOOR).any())
    if not (is_this_maze and kept.any() and covered.any()):
        return []
    return [MarkedGrid(after, cells)]


def row_in(line: str, columns: int) -> str:
    """The line as so many cells of one character, or "" if it is not that.

    >>> [row_in(line, 3) for line in ("[1, 0, 1]", "# #", "#   #", "1 0", "Yes")]
    ['101', '# #', '# #', '1 0', '']
    """
    line = line.strip()
    if not columns <= len(line) <= 6 * columns or has_word(line):
        return ""
    packed = _BETWEEN_CELLS.sub("", line.strip("[]{},"))
    spaced = "" if line[1::2].strip() else line[::2]
    return next((row for row in (packed, line, spaced) if len(row) == columns), "")


def _last_block(transcript: Transcript, maze: Maze) -> tuple[list[str], int]:
    """The rows of the output's last grid of the maze's size, and the index of the line after it."""
    (height, width), lines = maze.shape, transcript.lines
    near_the_end = range(len(lines))[-height - _SPARE_LINES :]
    found = ((row_in(lines[at], width), at) for at in reversed(near_the_end) if lines[at].strip())
    for is_a_row, run in groupby(found, key=lambda each: bool(each[0])):
        if is_a_row and len(block := [*islice(run, height)]) == height:
            return [row for row, _ in reversed(block)], block[0][1] + 1
    return [], 0
