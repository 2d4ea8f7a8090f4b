"""The corridor handout's depth-first search.

The handout un-marks a dead end, which takes exponential time, and recurses once per cell. Leaving
dead ends marked and keeping the stack in an array finds the same path in linear time.
"""

from collections.abc import Sequence

import numpy as np

from solver.compiled import compiled
from solver.maze import Codes, Direction, Indices, Mask, Maze, Route
from solver.search.board import OPEN, SEEN, Board

HANDOUT_ORDER = (Direction.NORTH, Direction.SOUTH, Direction.EAST, Direction.WEST)


def depth_first(maze: Maze, order: Sequence[Direction] = HANDOUT_ORDER) -> Route | None:
    """The first route found by trying the directions in this order."""
    return _search(Board(maze), order)


def explored(maze: Maze) -> Mask:
    """The cells that the handout's search enters, dead ends included."""
    board = Board(maze)
    _search(board, HANDOUT_ORDER)
    entered: Mask = board.grid == SEEN
    return entered


def _search(board: Board, order: Sequence[Direction]) -> Route | None:
    headings = np.array(order, np.uint8)
    choices = np.empty(board.cells.size, np.uint8)
    moves = _descend(board.cells, board.start, board.end, board.offsets[headings], choices)
    return Route(board.maze.start, headings[choices[:moves]]) if moves else None


@compiled
def _descend(cells: Codes, here: int, end: int, offsets: Indices, choices: Codes) -> int:
    depth = choice = 0
    while here != end:
        cells[here] = SEEN
        while choice < len(offsets) and cells[here + offsets[choice]] != OPEN:
            choice += 1
        if choice < len(offsets):
            choices[depth] = choice
            here += offsets[choice]
            depth += 1
            choice = 0
        elif depth:
            depth -= 1
            here -= offsets[choices[depth]]
            choice = choices[depth] + 1
        else:
            break
    return depth
