"""Move a maze's ends to the positions that a course has set for all of its mazes."""

import numpy as np

from solver.maze import Cell, Direction, Mask, Maze, MazeError, from_either_side, inside
from solver.search.recursive import depth_first

CORNERS = {
    (0, 0): "the top left",
    (0, -1): "the top right",
    (-1, 0): "the bottom left",
    (-1, -1): "the bottom right",
}


def with_ends_at(maze: Maze, start: Cell | None, end: Cell | None) -> Maze:
    """A maze with these ends, which has a path only if this one has. None leaves an end as it is.

    Mazes that run from a corner have no border, so it is taken off.

    >>> from solver import generate
    >>> placed = with_ends_at(generate((3, 4)), (0, 0), (-1, -1))
    >>> placed.shape, placed.start, placed.end
    ((5, 7), (0, 0), (4, 6))
    """
    margin = int(start in CORNERS or end in CORNERS)
    rows, columns = maze.shape
    walls = maze.walls[margin : rows - margin, margin : columns - margin].copy()
    first, last = (
        from_either_side(
            position or (max(0, own[0] - margin), max(0, own[1] - margin)), walls.shape
        )
        for position, own in ((start, maze.start), (end, maze.end))
    )
    fits = inside(first, walls.shape) and inside(last, walls.shape) and first != last
    if not fits or len(walls) < 2:  # One row would not be read as a maze.
        raise MazeError("That is too small for this course's start and end.")
    for cell in (first, last):
        _dig_in(walls, cell)
    if depth_first(maze) is None:
        while (route := depth_first(Maze(walls, first, last))) and len(route) > 1:
            walls[route.cell(len(route) // 2)] = True
    return Maze(walls, first, last)


def _dig_in(walls: Mask, cell: Cell) -> None:
    """Open a cell, and as many more toward the middle as it takes to meet a corridor."""
    standing = walls.copy()
    while True:
        walls[cell] = False
        around = [near for way in Direction if inside(near := way.of(cell), walls.shape)]
        if not all(standing[near] for near in (cell, *around)):
            return
        cell = min(around, key=lambda near: abs(2 * np.array(near) - walls.shape).sum())
