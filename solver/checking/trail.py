"""A compact record of where one program went, for comparing the outputs of a run."""

from dataclasses import dataclass
from functools import lru_cache
from itertools import permutations

import numpy as np

from solver.caching import cached_property
from solver.checking.answers.values import Drawing, MarkedGrid, Moves, Trace, marks_in
from solver.checking.findings import Judgement, Subject
from solver.checking.judging.routes import ShownRoute, shown_route
from solver.checking.rules import Task
from solver.maze import Cell, Direction, Indices, Maze, Route
from solver.search.recursive import Order, depth_first

BIGGEST_MAZE = 50_000
"""Outputs for a maze of more cells than this are judged, but not compared."""


@dataclass(frozen=True, eq=False)
class Trail:
    """The cells that an output marks, apart from the two ends."""

    task: Task
    places: Indices
    """Each marked cell as an index into the flattened maze. `cell` turns one into a position."""
    in_order: bool
    """Whether `places` are in the order that the program took them."""
    route: Route | None = None
    """The way from the start to the end, if the output shows a legal one."""

    @classmethod
    def of(cls, judgement: Judgement) -> "Trail | None":
        """A judged output's trail. None if it does not show the task's maze, or that is big."""
        task, answer = judgement.task, judgement.answer
        if task is None or task.maze.size > BIGGEST_MAZE or judgement.subject is Subject.OTHER_MAZE:
            return None
        if isinstance(answer, Trace):
            return cls(task, answer.first_marks[1], in_order=True)
        if isinstance(answer, Moves):
            shown = shown_route(answer, task.maze)
            route = shown.route if isinstance(shown, ShownRoute) else None
            return cls(task, _places(answer.route, task.maze), True, route)
        if not isinstance(answer, Drawing | MarkedGrid):
            return cls(task, np.empty(0, np.int32), in_order=False)
        if answer.cells is None:
            return None
        shown = shown_route(answer, task.maze)
        if isinstance(shown, ShownRoute) and not shown.spare_marks:
            return cls(task, _places(shown.route, task.maze), True, shown.route)
        marked = np.flatnonzero(marks_in(answer.cells, task.maze)).astype(np.int32)
        return cls(task, marked, in_order=False)

    def cell(self, place: int) -> Cell:
        return divmod(int(place), self.task.maze.shape[1])

    @cached_property
    def orders(self) -> tuple[frozenset[Order], frozenset[Order]]:
        """The orders of directions that give this route: (for the first move, for the rest).

        The handout makes the first move outside the recursion, so a program can have either wrong.
        """
        assert self.route is not None
        maze, orders = self.task.maze, [*permutations(Direction)]
        first, rest = Direction(self.route.headings[0]), self.route.headings[1:].tobytes()
        leads_there = [way for way in Direction if _routes_after(maze, way)]
        at_the_start = (order for order in orders if min(leads_there, key=order.index) == first)
        inside = (
            order for order, route in _routes_after(maze, first).items() if route == hash(rest)
        )
        return frozenset(at_the_start), frozenset(inside)


def _places(route: Route, maze: Maze) -> Indices:
    """The route's cells as indices into the flattened maze, without the start and the end."""
    rows, columns = route.cells
    places: Indices = (rows * maze.shape[1] + columns)[1:]
    return places[:-1] if route.cell(-1) == maze.end else places


@lru_cache(maxsize=64)  # Every team has the kit's mazes.
def _routes_after(maze: Maze, first: Direction) -> dict[Order, int]:
    """For each order, a hash of the moves that follow this first move on the way to the end.

    It is empty if the first move cannot lead to the end.
    """
    cell, orders = first.of(maze.start), permutations(Direction)
    if maze.is_wall(cell) or cell == maze.end:
        return dict.fromkeys(orders, hash(b"")) if cell == maze.end else {}
    walls = maze.walls.copy()
    walls[maze.start] = True
    rest = Maze(walls, cell, maze.end)
    routes = ((order, depth_first(rest, order)) for order in orders)
    return {order: hash(route.headings.tobytes()) for order, route in routes if route}
