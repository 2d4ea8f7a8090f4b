"""Find the legal route in an answer, or the first thing that keeps it from being one."""

from dataclasses import dataclass

import numpy as np

from solver.judges.verdict import Fact, NotJudgedError, safe
from solver.maze import Cell, Mask, Maze, Route, as_cells, first_cell, inside
from solver.other_courses.grids import MarkedGrid
from solver.other_courses.lists import Moves, legal_moves, moves_to_the_end
from solver.output.cells import along_arrows, marks_in, within
from solver.search.board import reachable
from solver.search.solving import shortest
from solver.words import counted, row_column

_BROKEN = "Your path doesn't get from the start to the end."
_NEVER_FLOOR = b"*+@xX"
_KINDS_OF_MARK = 4
"""This many of the commonest marks are each tried as the route's, since dead ends may be marked
with another character."""


@dataclass(frozen=True, eq=False)
class Shown:
    """A legal route, and all of the cells that its answer marks, the two ends included."""

    route: Route
    marked: Mask
    is_ordered: bool
    """Whether the answer gives the moves in order. If it only marks cells, `route` is the shortest
    way through those."""

    @property
    def spare_marks(self) -> int:
        """The number of marked cells that are not on the route."""
        return max(0, int(np.count_nonzero(self.marked)) - len(self.route) - 1)


def route_in(answer: MarkedGrid | Moves, maze: Maze) -> Shown | Fact:
    return _listed(answer, maze) if isinstance(answer, Moves) else _marked(answer, maze)


def has_loops(shown: Shown, maze: Maze) -> bool:
    """Whether the marks join up in more ways than a route with dead ends does."""
    joined = reachable(within(shown.marked, maze))
    links = (joined[1:] & joined[:-1]).sum() + (joined[:, 1:] & joined[:, :-1]).sum()
    return bool(links >= joined.sum())


def _listed(moves: Moves, maze: Maze) -> Shown | Fact:
    """A list is taken move for move: a detour counts, and it must stop at the end."""
    route = moves.route
    legal, arrival = legal_moves(route, maze), moves_to_the_end(route, maze)
    if 0 < arrival <= legal and (arrival < len(route) or moves.jump):
        text = f"It should stop after {counted(arrival, 'move')}."
        return safe("Your path reaches the end, but doesn't stop there.", text)
    if legal < len(route):
        return _blocked(route.cell(legal + 1), maze)
    if moves.jump:
        origin = row_column(route.cell(-1)) if len(route) else "the start"
        return safe(_BROKEN, f"It jumps from {origin} to {_at(moves.jump)}.")
    if not arrival:
        return safe(_BROKEN, f"It stops at {_at(route.cell(-1))}.")
    visited = np.zeros(maze.shape, np.bool_)
    visited[route.cells] = True
    return Shown(route, visited, is_ordered=True)


def _marked(grid: MarkedGrid, maze: Maze) -> Shown | Fact:
    """The route along the arrows, or among one character's marks, or among all of them."""
    marked = marks_in(grid.cells, maze)
    if wall := first_cell(marked & maze.walls):
        return _blocked(wall, maze)
    if (arrows := along_arrows(grid.cells, maze)).cell(-1) == maze.end and len(arrows) > 1:
        return Shown(arrows, ~within(marked, maze).walls, is_ordered=True)
    counts = np.bincount(grid.cells[marked], minlength=1)
    commonest = np.argsort(-counts)[: min(_KINDS_OF_MARK, np.count_nonzero(counts))].tolist()
    for kind in (*(marked & (grid.cells == code) for code in commonest[::-1]), marked):
        if route := shortest(along_them := within(kind, maze)):
            shown = Shown(route, ~along_them.walls, is_ordered=False)
            may_be_floor = commonest[0] not in _NEVER_FLOOR and commonest[0] in grid.cells[kind]
            if shown.spare_marks and may_be_floor and not grid.has_floor:
                raise NotJudgedError(
                    "I can't tell your path from the empty cells. Print the empty cells as the "
                    "maze file has them, and check it again."
                )
            return shown
    return safe(_BROKEN, f"It stops at {_at(_farthest(within(marked, maze)))}.")


def _blocked(cell: Cell, maze: Maze) -> Fact:
    fault = "into a wall" if inside(cell, maze.shape) else "outside the maze"
    return safe(_BROKEN, f"It goes {fault} at {_at(cell)}.")


def _at(cell: Cell) -> str:
    return f"{row_column(cell)} (from 0)"


def _farthest(maze: Maze) -> Cell:
    """Where a broken route stops: the reachable dead end that is nearest to the maze's end."""
    joined = np.pad(reachable(maze), 1).view(np.uint8)
    neighbours = joined[:-2, 1:-1] + joined[2:, 1:-1] + joined[1:-1, :-2] + joined[1:-1, 2:]
    cells = np.argwhere(joined[1:-1, 1:-1])
    is_tip = (neighbours[*cells.T] <= 1) & (cells != maze.start).any(axis=1)
    nearest = np.lexsort((abs(cells - maze.end).sum(axis=1), ~is_tip))[:1]
    return as_cells(cells[nearest])[0]
