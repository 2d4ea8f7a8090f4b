"""Three ways through a maze, behind one function."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import get_args

import numpy as np

from solver.assignments import Algorithm
from solver.compiled import compiled
from solver.maze import Cell, Codes, Direction, Indices, Maze, Route, check_choice, read_order
from solver.search.board import EXIT, OPEN, Board
from solver.search.recursive import depth_first, descend
from solver.search.right_hand import Walk, walk

ALGORITHMS: tuple[Algorithm, ...] = get_args(Algorithm)
_WORTH_A_DIRECT_TRY = 20_000
"""In a smaller maze, exploring every cell takes little longer than setting up a second search."""


@dataclass(frozen=True, eq=False)
class Solution:
    """What an algorithm made of a maze. `route` is None if it did not reach the end."""

    maze: Maze
    algorithm: Algorithm
    route: Route | None
    walk: Walk | None = None

    @property
    def moves(self) -> int | None:
        """The moves made, the step onto the end included. A walk counts its dead ends too."""
        if self.route is None:
            return None
        return len(self.route) if self.walk is None else self.walk.moves

    @property
    def solvable(self) -> bool:
        """Whether any path exists. A right-hand walk can miss one."""
        return self.route is not None if self.walk is None else self.walk.solvable

    @property
    def path(self) -> list[Cell]:
        """The cells of the route, from the start to the end."""
        if self.route is None:
            return []
        rows, columns = self.route.cells
        return list(zip(rows.tolist(), columns.tolist(), strict=True))


def solve(
    maze: Maze, algorithm: Algorithm = "recursive", order: str | Sequence[Direction] = "NSEW"
) -> Solution:
    """Find a way from the start to the end. The recursive search tries directions in `order`.

    >>> maze = Maze([[0, 0], [0, 0]], start=(0, 0), end=(0, 1))
    >>> solve(maze).path, solve(maze, "shortest").path
    ([(0, 0), (1, 0), (1, 1), (0, 1)], [(0, 0), (0, 1)])
    """
    check_choice("algorithm", algorithm, Algorithm)
    if algorithm == "recursive":
        return Solution(maze, algorithm, depth_first(maze, read_order(order)))
    if algorithm == "shortest":
        return Solution(maze, algorithm, shortest(maze))
    steps = walk(maze)
    return Solution(maze, algorithm, steps.route(), steps)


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
