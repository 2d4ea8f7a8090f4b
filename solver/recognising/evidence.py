"""The signs that a grid in a chat was meant as a maze, and not as a table, a banner or a game."""

import re

import numpy as np

from solver.maze import Maze, MazeError, is_enclosed, is_lattice
from solver.reading.block import Page
from solver.reading.cells import Cells
from solver.reading.counting import GLANCE
from solver.reading.dialects import CORNER_TO_CORNER, END_PAIRS, FLOORS, LINES, SEPARATORS, WALLS
from solver.reading.layouts.flattened import FlattenedError
from solver.reading.layouts.separated import is_spaced
from solver.reading.lines import RowProfile
from solver.recognising.chat import FEWEST_ROWS
from solver.search.board import reachable

_SMALLEST_PUZZLE = 5
"""Below this many rows or columns, a grid's shape does not show that it is a maze."""
_WALL_SHARES = (0.1, 0.75)
"""The least and the greatest share of a maze's inside that is wall."""
_MOST_TYPOS, _MOST_END_SYMBOLS = 3, 6
"""A broken maze has at most so many unknown characters, and so many end symbols."""
_SIDED_SHARE = 0.7
"""At least this share of a broken maze's rows begin and end with a wall. One gap is excused."""
_FEWEST_STRETCHES = 12
"""A flattened maze has more separate stretches of wall than this."""
_LONGEST_MESSAGE = 4000
# Digits as end symbols are weak evidence, because a matrix has them too.
_NAMED_ENDS = [set(pair) for pair in END_PAIRS if not pair.isdigit()] + [{"F"}]


def is_convincing(maze: Maze) -> bool:
    """Whether a grid that could be read was clearly meant as a maze.

    A border and known end symbols are enough. With less than that, it must also have a maze's size
    and share of walls, and either a path or a closed lattice of corridors.
    """
    style, marks = maze.style, set(maze.style.marks.upper())
    enclosed, named_ends = is_enclosed(maze.walls), marks in _NAMED_ENDS
    is_a_list = marks == {"A", "B"} and not maze.walls[1:-1, 1:-1].any()
    if enclosed and named_ends and not (style.line_drawn or is_a_list):
        return min(maze.shape) >= FEWEST_ROWS
    if not marks and np.array_equal(maze.walls, maze.walls[:, ::-1]):
        return False  # A pattern, such as a diamond of stars.
    likely = enclosed or named_ends or style.wall + style.floor in CORNER_TO_CORNER
    if not likely or min(maze.shape) < _SMALLEST_PUZZLE:
        return False
    if not _WALL_SHARES[0] <= maze.walls[1:-1, 1:-1].mean() <= _WALL_SHARES[1]:
        return False
    within_reach = reachable(maze)
    cells = np.count_nonzero(within_reach)
    solvable = within_reach[maze.end] and cells >= max(maze.shape)
    return bool(solvable or (enclosed and is_lattice(maze.walls) and cells >= _SMALLEST_PUZZLE))


def has_named_characters(page: Page) -> bool:
    """Whether a page is in a course's own wall or marks, or a user has named all of those."""
    options = page.options
    named = all(isinstance(n, str) and n for n in (options.wall, options.start, options.end))
    return "wall" in options.known or named or (bool(options.known) and page.marks_shown == 2)


def is_broken_maze(page: Page, error: MazeError) -> bool:
    """Whether a text that could not be read was plainly meant as a maze."""
    if isinstance(error, FlattenedError):
        return _is_flattened(max(page.lines, key=len)[:_LONGEST_MESSAGE])
    try:
        block = page.block
    except MazeError:
        return False
    if block and "wall" in page.options.known and _is_broken_course_maze(page, block, error):
        return True
    if block is None or block.wall == LINES or block.wall[0].upper() not in WALLS:
        return False
    rows = [row.strip()[:GLANCE] for row in block.some_rows]
    if "." in "".join(rows) and is_spaced(rows):
        rows = [row.replace(" ", "") for row in rows]
    return _has_a_mazes_parts(rows, block.wall, has_header=len(block.header) == 2)


def _is_broken_course_maze(page: Page, block: Cells, error: MazeError) -> bool:
    """Whether rows have a course's wall, few typos, and one of its marks if it has any."""
    options, text = page.options, "".join(block.some_rows).upper()
    is_marked = options.characters != options.floor
    marks = page.marks_shown
    has_a_sign = marks > 0 if is_marked else error.line is not None
    usual = {*(page.walls + options.characters).upper(), *FLOORS, *SEPARATORS}
    typos = sum(character not in usual for character in text)
    has_walls = any(wall in text for wall in page.walls)
    is_wide = min(map(len, block.some_rows), default=0) >= FEWEST_ROWS
    return has_a_sign and has_walls and is_wide and typos <= (1 if marks == 1 else _MOST_TYPOS)


def _is_flattened(line: str) -> bool:
    """Whether a line is a flattened maze: a solid run of wall, many shorter ones, and an end."""
    wall = max(WALLS, key=line.count)
    stretches = sum(line.count(wall + floor) for floor in FLOORS)
    has_border = wall * _SMALLEST_PUZZLE in line.replace(" ", "")
    return has_border and stretches > _FEWEST_STRETCHES and bool(_end_symbols_in(line))


def _has_a_mazes_parts(rows: list[str], wall: str, *, has_header: bool) -> bool:
    """Whether rows that could not be read still look like a maze.

    They need a border and few typos. They also need a header, or both end symbols, or one end
    symbol and some inner walls, or else a maze's interior.

    >>> [_has_a_mazes_parts(["#######", row, "#######"], "#", has_header=False)
    ...  for row in ("#S S E#", "#  E  #")]
    [True, False]
    """
    if len(rows) < FEWEST_ROWS:
        return False
    profile, text = RowProfile.of(rows, wall), "".join(rows).upper()
    sided = sum(row[0] in wall and row[-1] in wall for row in rows) + 1 >= _SIDED_SHARE * len(rows)
    if not (sided and (profile.is_border(rows[0]) or profile.is_border(rows[-1]))):
        return False
    ends = _end_symbols_in(text)
    typos = len(text) - sum(map(text.count, set(wall.upper() + FLOORS + SEPARATORS + ends)))
    if typos > _MOST_TYPOS or sum(map(text.count, ends)) > _MOST_END_SYMBOLS:
        return False
    inner_walls = sum(0 < profile.walls_in(row[1:-1]) < len(row) - 2 for row in rows[1:-1])
    is_a_banner = not inner_walls and re.search("[A-Z]{2}", text.replace(wall.upper(), " "))
    if has_header or (len(ends) == 2 and not is_a_banner) or (ends and inner_walls):
        return True
    return typos <= 1 and inner_walls >= FEWEST_ROWS and _has_maze_interior(rows, wall)


def _has_maze_interior(rows: list[str], wall: str) -> bool:
    """Whether the rows are a closed box with either a lattice of posts or a floor of dots."""
    closed = (rows[0] + rows[-1]).replace(wall, "") in ("", ".") and len(set(map(len, rows))) == 1
    posts = all(not row[::2].strip(wall) for row in rows[::2])
    return closed and (posts or ("." in "".join(rows) and len(rows[0]) > _SMALLEST_PUZZLE + 1))


def _end_symbols_in(text: str) -> str:
    """The end symbols in the text, from whichever dialect's pair has the most there."""
    found = ("".join(pair.intersection(text).difference(FLOORS)) for pair in _NAMED_ENDS)
    return max(found, key=len)
