"""The shortest path."""

import numpy as np

from solver.compiled import compiled
from solver.maze import Codes, Direction, Indices, Maze, Route
from solver.search.board import EXIT, OPEN, Board
from solver.search.recursive import descend

_WORTH_A_DIRECT_TRY = 20_000
"""In a smaller maze, exploring every cell takes little longer than setting up a second search."""


def shortest(maze: Maze) -> Route | None:
    """A route that no other is shorter than."""
    board = Board(maze)
    direct = _direct(board) if maze.size >= _WORTH_A_DIRECT_TRY else None
    return direct or _breadth_first(board)


def _direct(board: Board) -> Route | None:
    """A route that never moves away from the end. It crosses open ground without exploring it."""
    (row, column), (end_row, end_column) = board.maze.start, board.maze.end
    toward = (
        Direction.SOUTH if end_row > row else Direction.NORTH,
        Direction.EAST if end_column > column else Direction.WEST,
    )
    route, _ = descend(board, board.cells.copy(), toward)
    return route


def _breadth_first(board: Board) -> Route | None:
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
