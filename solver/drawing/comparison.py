"""Two routes to be drawn on one maze. It is apart from the drawing so that it needs no Pillow."""

from dataclasses import dataclass

from solver.maze import Cell, Mask, Maze, Route


@dataclass(frozen=True, eq=False)
class Comparison:
    """The route expected, the cells that a program marked, and where the two part."""

    maze: Maze
    expected: Route
    marked: Mask
    place: Cell
    is_walk: bool = False
    """Whether its verdict gives positions as x and y, as the dot course does."""
