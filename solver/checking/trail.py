"""Where one program went, kept small, so that a run's outputs can be compared with one another."""

from dataclasses import dataclass
from itertools import permutations

import numpy as np

from solver.caching import cached_property
from solver.checking.answers.values import Drawing, MarkedGrid, Moves, Trace, marks_in
from solver.checking.findings import Judgement, Subject
from solver.checking.judging.routes import Shown, shown_route
from solver.checking.rules import Task
from solver.maze import Cell, Direction, Indices, Maze, Route
from solver.search.recursive import Order, depth_first

BIGGEST_MAZE = 50_000
"""Outputs for a maze of more cells than this are judged, but not compared."""


@dataclass(frozen=True, eq=False)
class Trail:
    """The cells that an output marks, but for the two ends, as indices into the flattened maze."""

    task: Task
    places: Indices
    in_order: bool
    """Whether `places` are in the order that the program took them."""
    route: Route | None = None
    """The way from the start to the end, if the output shows a legal one."""

    @classmethod
    def of(cls, judgement: Judgement) -> "Trail | None":
        """None if the output is not a picture of the task's maze, or that is too big."""
        task, answer = judgement.task, judgement.answer
        if task is None or task.maze.size > BIGGEST_MAZE or judgement.subject is Subject.OTHER_MAZE:
            return None
        if isinstance(answer, Trace):
            return cls(task, answer.first_marks[1], in_order=True)
        if isinstance(answer, Moves):
            shown = shown_route(answer, task.maze)
            route = shown.route if isinstance(shown, Shown) else None
            return cls(task, _places(answer.route, task.maze), True, route)
        if not isinstance(answer, Drawing | MarkedGrid):
            return cls(task, np.empty(0, np.int32), in_order=False)
        if answer.cells is None:
            return None
        shown = shown_route(answer, task.maze)
        if isinstance(shown, Shown) and not shown.spare_marks:
            return cls(task, _places(shown.route, task.maze), True, shown.route)
        marked = np.flatnonzero(marks_in(answer.cells, task.maze)).astype(np.int32)
        return cls(task, marked, in_order=False)

    def cell(self, place: int) -> Cell:
        return divmod(int(place), self.task.maze.shape[1])

    @cached_property
    def orders(self) -> tuple[frozenset[Order], frozenset[Order]]:
        """The orders that give this route: those for the first move, and those for the recursion.

        The handout sets the two apart, so a program can have either wrong.
        """
        assert self.route is not None
        maze, orders = self.task.maze, [*permutations(Direction)]
        first, *rest = map(Direction, self.route.headings.tolist())
        leads_there = {way for way in Direction if _after(maze, way, orders[0]) is not None}
        at_the_start = (o for o in orders if min(leads_there, key=o.index) == first)
        inside = (o for o in orders if _after(maze, first, o) == rest)
        return frozenset(at_the_start), frozenset(inside)


def _places(route: Route, maze: Maze) -> Indices:
    rows, columns = route.cells
    places: Indices = (rows * maze.shape[1] + columns)[1:]
    return places[:-1] if route.cell(-1) == maze.end else places


def _after(maze: Maze, first: Direction, order: Order) -> list[int] | None:
    """The moves that the recursion finds after this first one, or None if it finds no way."""
    cell = first.of(maze.start)
    if maze.is_wall(cell) or cell == maze.end:
        return [] if cell == maze.end else None
    walls = maze.walls.copy()
    walls[maze.start] = True
    route = depth_first(Maze(walls, cell, maze.end), order)
    return route.headings.tolist() if route else None
