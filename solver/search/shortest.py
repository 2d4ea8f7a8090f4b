"""The shortest path."""

import numpy as np

from solver.compiled import compiled
from solver.maze import Codes, Direction, Indices, Maze, Route
from solver.search.board import EXIT, OPEN, Board
from solver.search.recursive import depth_first


def shortest(maze: Maze) -> Route | None:
    """A route that no other is shorter than."""
    return _direct(maze) or _breadth_first(maze)


def _direct(maze: Maze) -> Route | None:
    """A route that never moves away from the end. It crosses open ground without exploring it."""
    (top, bottom), (left, right) = map(sorted, zip(maze.start, maze.end, strict=True))
    start, end = ((row - top, column - left) for row, column in (maze.start, maze.end))
    between = Maze(maze.walls[top : bottom + 1, left : right + 1], start, end)
    toward = [
        Direction.SOUTH if end[0] else Direction.NORTH,
        Direction.EAST if end[1] else Direction.WEST,
    ]
    route = depth_first(between, toward)
    return route and Route(maze.start, route.headings)


def _breadth_first(maze: Maze) -> Route | None:
    board = Board(maze)
    # Searching back from the end leaves each cell pointing the way to it.
    queue = np.empty(board.cells.size, np.int32)
    found = _spread(board.cells, board.end, board.start, board.width, queue)
    return board.follow_exits() if found else None


@compiled
def _spread(cells: Codes, origin: int, goal: int, width: int, queue: Indices) -> bool:
    cells[origin], queue[0] = EXIT, origin
    head, tail = 0, 1
    while head < tail and queue[head] != goal:
        here = queue[head]
        head += 1
        for offset, way_back in ((-width, 2), (1, 3), (width, 0), (-1, 1)):
            # No branch on what the neighbour is: in a maze, that cannot be predicted.
            there = np.uint64(here + offset)
            is_open = cells[there] == OPEN
            cells[there] = EXIT + way_back if is_open else cells[there]
            queue[np.uint64(tail)] = there
            tail += is_open
    return head < tail
