"""Read the answers that show the maze: a grid with its route marked, or a matrix of 0s and 1s."""

import re
from dataclasses import dataclass
from itertools import groupby, islice

import numpy as np

from solver.maze import Codes, Maze
from solver.output.cells import FLOOR, WALL, frames_in, marks_in, plain_cells
from solver.output.locating import find_drawings, find_frames, find_grids
from solver.output.own_maze import own_maze
from solver.output.printed import Printed
from solver.reading.counting import as_codes
from solver.reading.dialects import LINES
from solver.reading.lines import has_word
from solver.search.solving import shortest

SPARE_LINES = 500
"""An answer is looked for in the lines that it needs at the output's end, and this many more."""
_BETWEEN_CELLS = re.compile(r"[\s,']")


@dataclass(frozen=True, eq=False)
class MarkedGrid:
    """The maze, with the cells of a route marked in any way."""

    cells: Codes
    has_floor: bool
    """Whether the program's floor is known, so that it cannot be taken for marks."""
    may_be_debug: bool = False


def read_frames(printed: Printed, maze: Maze) -> Codes | None:
    """The cells of each printing of the maze, by the first reader that finds marks in them."""
    unmarked = None
    for read in (_drawings, _matrix, _frames, _wide_corridors, _route_over_walls, _with_more_walls):
        frames = read(printed, maze)
        if frames is not None and marks_in(frames, maze).any():
            return frames
        unmarked = frames if unmarked is None else unmarked
    return unmarked


def marked_grids(frames: Codes, maze: Maze) -> list[MarkedGrid]:
    """The last frame with marks, and any one other that goes elsewhere.

    More than two are a search under way. One that has all of the other's marks shows the cells
    that were explored.
    """
    marks = marks_in(frames, maze)
    *earlier, last = np.flatnonzero(marks.any(axis=(1, 2)))
    grids = [MarkedGrid(frames[last], FLOOR in frames)]
    if len(earlier) == 1 and (marks[last] & ~marks[earlier]).any():
        goes_elsewhere = (marks[earlier] & ~marks[last]).any()
        grids += [MarkedGrid(frames[earlier[0]], FLOOR in frames, True)] * bool(goes_elsewhere)
    return grids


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


def _drawings(printed: Printed, maze: Maze) -> Codes | None:
    has_lines = "|" in printed.distinct or "+-" in printed.distinct  # A `+` alone may be a mark.
    grids = find_drawings(printed, maze.walls) if has_lines else None
    frames = plain_cells(grids.characters(), LINES, " ") if grids else None
    return _with_passages_marked(frames) if frames is not None and maze.style.line_drawn else frames


def _frames(printed: Printed, maze: Maze) -> Codes | None:
    grids = find_frames(printed, maze.walls, maze.style.wall)
    return frames_in(grids, maze.walls, maze.style.floor) if grids else None


def _with_more_walls(printed: Printed, maze: Maze) -> Codes | None:
    """The frames of a search that walls off its dead ends."""
    shown = own_maze(printed)
    if shown is None or shown.shape != maze.shape or (maze.walls & ~shown.walls).any():
        return None
    drawings = _drawings(printed, shown)
    return _frames(printed, shown) if drawings is None else drawings


def _wide_corridors(printed: Printed, maze: Maze) -> Codes | None:
    """A line-drawn maze printed as in its file, with corridors up to three characters wide."""
    for width in (3, 2) if maze.style.line_drawn else ():
        widths = np.resize([1, width], maze.shape[1])
        if grids := find_grids(printed, maze.walls.repeat(widths, axis=1), LINES, (1,)):
            wide = plain_cells(grids.characters(), LINES, " ")
            return _with_passages_marked(np.maximum.reduceat(wide, widths.cumsum() - widths, 2))
    return None


def _with_passages_marked(frames: Codes) -> Codes:
    """A line drawing has no place for a mark between two corridors, so it is put there now."""
    for grid in (frames[-1], frames[-1].T):
        before, passages, beyond = grid[1::2, 1:-2:2], grid[1::2, 2:-1:2], grid[1::2, 3::2]
        joined = (passages == FLOOR) & (before != FLOOR) & (beyond != FLOOR)
        passages[joined] = np.minimum(before, beyond)[joined]
    return frames


def _matrix(printed: Printed, maze: Maze) -> Codes | None:
    """A matrix with one digit on the route, and the other on all else, walls included.

    If the maze is in 0s and 1s too, an echo of it looks like a matrix that marks all of its floor.
    That is an answer only where the floor is exactly one route.
    """
    rows = _last_block(printed, maze)
    if set("".join(rows)) != {"0", "1"}:
        return None
    ones = as_codes(rows, maze.shape[1]) == ord("1")
    marked = ~ones if 2 * np.count_nonzero(ones & maze.walls) > maze.walls.sum() else ones
    if np.array_equal(marked, ~maze.walls) and marked.sum() != len(shortest(maze) or ()) + 1:
        return None
    return np.where([marked], ord("*"), np.where(maze.walls, WALL, FLOOR)).astype(np.uint8)


def _route_over_walls(printed: Printed, maze: Maze) -> Codes | None:
    """The maze with marks on so many of its walls that their pattern is lost."""
    if not (rows := _last_block(printed, maze)):
        return None
    cells = plain_cells(as_codes(rows, maze.shape[1]), maze.style.wall, " " + maze.style.floor)
    kept, covered = cells == WALL, maze.walls & (cells != WALL)
    is_this_maze = not ((kept & ~maze.walls).any() or (cells[covered] == FLOOR).any())
    return cells[None] if is_this_maze and kept.any() and covered.any() else None


def _last_block(printed: Printed, maze: Maze) -> list[str]:
    """The rows of the output's last grid of the maze's size."""
    height, width = maze.shape
    lines = filter(str.strip, reversed(printed.lines[-height - SPARE_LINES :]))
    for is_a_row, rows in groupby((row_in(line, width) for line in lines), key=bool):
        if is_a_row and len(block := [*islice(rows, height)]) == height:
            return block[::-1]
    return []
