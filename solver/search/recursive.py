"""The corridor handout's depth-first search.

The handout un-marks a dead end, which takes exponential time, and recurses once per cell. Leaving
dead ends marked and keeping the stack in an array finds the same path in linear time.
"""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from solver.compiled import compiled
from solver.maze import HANDOUT_ORDER, Codes, Direction, Indices, Mask, Maze, Route
from solver.search.board import OPEN, SEEN, Board


@dataclass(frozen=True, eq=False)
class Search:
    """The route found, the cells entered, dead ends included, and the most calls open at once."""

    route: Route | None
    entered: Mask
    depth: int


def depth_first(maze: Maze, order: Sequence[Direction] = HANDOUT_ORDER) -> Route | None:
    """The first route found by trying the directions in this order."""
    return search(maze, order).route


def search(maze: Maze, order: Sequence[Direction] = HANDOUT_ORDER) -> Search:
    """Search as `depth_first` does, and also record the cells entered and the depth reached."""
    board = Board(maze)
    route, depth = descend(board, board.cells, order)
    return Search(route, board.grid == SEEN, depth)


def descend(board: Board, cells: Codes, order: Sequence[Direction]) -> tuple[Route | None, int]:
    """The route and the greatest depth. The search marks `cells`: the board's, or a copy."""
    headings, choices = np.frombuffer(bytes(order), np.uint8), np.empty(cells.size, np.uint8)
    moves, depth = _descend(cells, board.start, board.end, board.offsets.take(headings), choices)
    return Route(board.maze.start, headings.take(choices[:moves])) if moves else None, depth


@compiled
def _descend(
    cells: Codes, here: int, end: int, offsets: Indices, choices: Codes
) -> tuple[int, int]:
    depth = deepest = choice = 0
    while here != end:
        cells[here] = SEEN
        while choice < len(offsets) and cells[here + offsets[choice]] != OPEN:
            choice += 1
        if choice < len(offsets):
            choices[depth] = choice
            here += offsets[choice]
            depth += 1
            deepest = max(deepest, depth)
            choice = 0
        elif depth:
            depth -= 1
            here -= offsets[choices[depth]]
            choice = choices[depth] + 1
        else:
            break
    return depth, deepest
