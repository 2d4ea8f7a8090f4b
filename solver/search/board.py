"""The scratch grid that the compiled loops work on."""

import numpy as np

from solver.compiled import compiled
from solver.maze import Cell, Codes, Indices, Mask, Maze, Route

OPEN, WALL, SEEN = 0, 1, 2
"""What a cell of the board holds."""
EXIT = 4
"""`EXIT + direction` marks a cell that is left in that direction."""


class Board:
    """A maze as one flat array inside a ring of wall, so that no loop needs a bounds check."""

    def __init__(self, maze: Maze) -> None:
        rows, columns = maze.shape
        self.maze = maze
        self.width = columns + 2
        ringed = np.full((rows + 2, self.width), WALL, np.uint8)
        self.cells: Codes = ringed.ravel()
        self.grid: Codes = ringed[1:-1, 1:-1]
        self.grid[:] = maze.walls.view(np.uint8)
        self.start = self.index(maze.start)
        self.end = self.index(maze.end)
        self.offsets: Indices = np.array([-self.width, 1, self.width, -1], np.int32)
        """How far apart neighbours are in the flat array, by direction."""

    def index(self, cell: Cell) -> int:
        return (cell[0] + 1) * self.width + cell[1] + 1

    def follow_exits(self) -> Route:
        """Go from the start by each cell's exit, until the end or a cell with none."""
        headings = np.empty(self.cells.size, np.uint8)
        moves = _follow(self.cells, self.start, self.end, self.offsets, headings)
        return Route(self.maze.start, headings[:moves].copy())

    def flood(self, seeds: list[Cell], *, through_walls: bool = False) -> Mask:
        """The open cells, or else the walls, that are connected to the seeds. Marks them `SEEN`.

        Walls join at corners too, as no walker fits between.
        """
        offsets = self.offsets
        if through_walls:
            offsets = np.concatenate([offsets, offsets + np.roll(offsets, 1)])
        for seed in seeds:
            _flood(self.cells, self.index(seed), WALL if through_walls else OPEN, offsets)
        joined: Mask = self.grid == SEEN
        return joined


def reachable(maze: Maze) -> Mask:
    """The cells that can be reached from the start."""
    return Board(maze).flood([maze.start])


@compiled
def _follow(cells: Codes, here: int, end: int, offsets: Indices, headings: Codes) -> int:
    moves = 0
    while here != end and cells[here] >= EXIT:
        heading = cells[here] - EXIT
        cells[here] = SEEN  # Exits that go in a circle must not be followed for ever.
        headings[moves] = heading
        moves += 1
        here += offsets[heading]
    return moves


@compiled
def _flood(cells: Codes, seed: int, kind: int, offsets: Indices) -> None:
    """Go depth-first. A cell holds the way that it was entered, so there is no stack to reserve."""
    if cells[seed] != kind:
        return
    here, cells[seed] = seed, EXIT
    while cells[seed] != SEEN:
        for way in range(len(offsets)):
            there = here + offsets[way]
            # A flood through walls gets into the ring itself.
            if 0 <= there < len(cells) and cells[there] == kind:
                here, cells[there] = there, EXIT + way
                break
        else:
            came_by, cells[here] = cells[here] - EXIT, SEEN
            here -= offsets[came_by]
