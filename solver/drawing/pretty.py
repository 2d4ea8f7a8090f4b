"""The corridor handout's drawing: two characters to a cell, with walls drawn as lines."""

from collections.abc import Callable, Iterator

import numpy as np

from solver.assignments import Format
from solver.drawing.plain import from_rows
from solver.maze import BAND, Codes, Direction, Mask, Maze, Route
from solver.search.right_hand import NO_PATH, OFF_THE_WALL
from solver.search.solving import Solution

SPACE, POST, DASH, BAR, START, END = np.frombuffer(b" +-|SE", np.uint8)
ARROWS: Codes = np.array([ord(direction.arrow) for direction in Direction], np.uint8)
_Choice = Callable[[Mask, Mask], tuple[Codes, Mask]]
"""Gives each wall's glyph, and whether a dash follows it."""


def pretty(solution: Solution) -> str:
    r"""The text of the `.solved` file.

    >>> from solver import parse, solve
    >>> pretty(solve(parse("#####\n#S E#\n#####"))).splitlines()
    ['+---+---+', '| S > E |', '+---+---+']
    """
    return "".join(pretty_pieces(solution))


def pretty_pieces(solution: Solution) -> Iterator[str]:
    """The same text, a few hundred kilobytes at a time. A small maze's is all one piece."""
    if solution.route is None:
        yield f"{OFF_THE_WALL if solution.solvable else NO_PATH}\n"
    else:
        yield from draw(solution.maze.walls, marks(solution.maze, solution.route))


def marks(maze: Maze, route: Route) -> Codes:
    """A character for each cell: `S`, `E`, a space, or the arrow for the route's heading there."""
    grid = np.full(maze.shape, SPACE)
    rows, columns = route.cells
    grid[rows[:-1], columns[:-1]] = ARROWS[route.headings]
    grid[maze.start], grid[maze.end] = START, END
    return grid


def draw(walls: Mask, marks: Codes) -> Iterator[str]:
    """Walls and marks as text, a band of rows at a time."""
    choose = _by_position if follows_handout(walls) else _by_neighbours
    height = 2 * (BAND // walls.shape[1] // 2 + 1)
    for top in range(0, len(walls), height):
        # Two more rows on each side give every wall its neighbours, and keep odd rows odd.
        above = min(top, 2)
        rows = slice(top - above, top + height + 2)
        text = _characters(walls[rows], marks[rows], choose)[above : above + height]
        yield text.tobytes().replace(b"\0", b"").decode()


def _characters(walls: Mask, marks: Codes, choose: _Choice) -> Codes:
    rows, columns = walls.shape
    joined_east = np.zeros_like(walls)
    joined_east[:, :-1] = walls[:, :-1] & walls[:, 1:]
    glyphs, dashed = choose(walls, joined_east)
    text = np.empty((rows, 2 * columns + 1), np.uint8)
    text[:, :-1:2] = _where(walls, glyphs, marks)
    text[:, 1::2] = _where(dashed, DASH, SPACE)
    text[:, -1] = ord("\n")
    text[walls[:, -1], -2] = 0  # A wall in the last column is one character wide.
    return text


def follows_handout(walls: Mask) -> bool:
    """The handout's glyphs go by odd and even position, which suits only odd sizes."""
    return all(length % 2 for length in walls.shape)


def has_broken_lines(maze: Maze) -> bool:
    """Whether the handout's glyphs apply, but some wall is not a line from one post to the next."""
    walls, posts = maze.walls, maze.walls[::2, ::2]
    return follows_handout(walls) and bool(
        walls[1::2, 1::2].any()
        or (walls[::2, 1::2] & ~(posts[:, :-1] & posts[:, 1:])).any()
        or (walls[1::2, ::2] & ~(posts[:-1] & posts[1:])).any()
    )


def from_pretty(
    drawing: str, *, max_cells: int | None = None, format: Format | None = None
) -> Maze:
    """The maze under an untouched drawing: the exact inverse of `pretty`, for any maze."""
    return from_rows([line[::2] for line in drawing.splitlines()], "+-|", max_cells, format)


def _by_position(walls: Mask, joined_east: Mask) -> tuple[Codes, Mask]:
    glyphs = np.full(walls.shape, BAR)
    glyphs[::2, ::2], glyphs[::2, 1::2] = POST, DASH
    dashed = np.zeros_like(walls)
    dashed[::2, ::2], dashed[::2, 1::2] = joined_east[::2, ::2], walls[::2, 1::2]
    return glyphs, dashed


def _by_neighbours(walls: Mask, joined_east: Mask) -> tuple[Codes, Mask]:
    around = np.pad(walls, 1)
    across = around[1:-1, :-2] | around[1:-1, 2:]
    upright = around[:-2, 1:-1] | around[2:, 1:-1]
    return _where(across == upright, POST, _where(across, DASH, BAR)), joined_east


def _where(mask: Mask, chosen: Codes | np.uint8, otherwise: Codes | np.uint8) -> Codes:
    """`np.where` without its branch, which a maze's walls mispredict half the time."""
    codes: Codes = otherwise ^ (chosen ^ otherwise) * mask.view(np.uint8)
    return codes
