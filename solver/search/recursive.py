"""The corridor handout's depth-first search.

The handout un-marks a dead end, which takes exponential time, and recurses once per cell. Leaving
dead ends marked and keeping the stack in an array finds the same path in linear time.
"""

import re
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from solver.compiled import compiled
from solver.maze import COMPASS, Codes, Direction, Indices, Mask, Maze, MazeError, Route
from solver.search.board import OPEN, SEEN, Board
from solver.words import in_order

Order = tuple[Direction, ...]
"""The directions, in the order in which a search tries them."""

HANDOUT_ORDER: Order = (Direction.NORTH, Direction.SOUTH, Direction.EAST, Direction.WEST)


@dataclass(frozen=True, eq=False)
class Search:
    """The route found, the cells entered, dead ends included, and the most calls open at once."""

    route: Route | None
    entered: Mask
    depth: int


def read_order(order: str | Sequence[Direction]) -> Order:
    """An order, from its initials or its words.

    >>> read_order("ESWN") == read_order("right, down, left, up")
    True
    """
    names = re.findall(r"[a-z]+", (order if isinstance(order, str) else in_order(order)).lower())
    directions = [COMPASS.get(name) for name in (names[0] if len(names) == 1 else names)]
    if len(directions) != len(Direction) or set(directions) != set(Direction):
        raise MazeError("Give the order as the four directions, once each, such as `NSEW`.")
    return tuple(direction for direction in directions if direction is not None)


def depth_first(maze: Maze, order: Sequence[Direction] = HANDOUT_ORDER) -> Route | None:
    """The first route found by trying the directions in this order."""
    board = Board(maze)
    route, _ = descend(board, board.cells, order)
    return route


def search(maze: Maze, order: Sequence[Direction] = HANDOUT_ORDER) -> Search:
    """The same search, with what it did on the way."""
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
