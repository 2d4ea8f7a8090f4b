"""The shortest path, by Hadlock's algorithm.

A route's length is the straight distance plus two for every move away from the goal, so the route
with the fewest such detours is the shortest. That is A* with two stacks in place of a heap, and it
crosses an open room without exploring it.
"""

import numpy as np

from solver.compiled import compiled
from solver.maze import Codes, Indices, Maze, Route
from solver.search.board import EXIT, OPEN, Board


def shortest(maze: Maze) -> Route | None:
    """A route that no other is shorter than."""
    board = Board(maze)
    # A stack holds at most one entry for each pair of neighbours. Unused pages cost nothing.
    now, later = np.empty((2, 2 * board.cells.size), np.int32)
    # Searching back from the end leaves each cell pointing the way to it.
    found = _spread(board.cells, board.end, board.start, board.width, now, later)
    return board.follow_exits() if found else None


@compiled
def _spread(cells: Codes, origin: int, goal: int, width: int, now: Indices, later: Indices) -> bool:
    goal_row, goal_column = divmod(goal, width)
    now[0] = origin << 2
    direct, detours = 1, 0
    while direct or detours:
        if not direct:
            now, later, direct, detours = later, now, detours, 0
        direct -= 1
        here, way_back = now[direct] >> 2, now[direct] & 3
        if cells[here] != OPEN:
            continue
        cells[here] = EXIT + way_back
        if here == goal:
            return True
        row, column = divmod(here, width)
        for there, way_back, nearer in (
            (here - width, 2, row > goal_row),
            (here + 1, 3, column < goal_column),
            (here + width, 0, row < goal_row),
            (here - 1, 1, column > goal_column),
        ):
            if cells[there] != OPEN:
                continue
            if nearer:
                now[direct] = there << 2 | way_back
                direct += 1
            else:
                later[detours] = there << 2 | way_back
                detours += 1
    return False
