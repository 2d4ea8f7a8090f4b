"""A compact record of what one attempt showed, for comparing the attempts of a run."""

from dataclasses import dataclass, replace

import numpy as np

from solver.checking.answers.values import Drawing, MarkedGrid, Moves, Timeline, Trace, marks_in
from solver.checking.cause import Cause
from solver.checking.judgement import Judgement, Subject
from solver.checking.judging.routes import ShownRoute, shown_route
from solver.checking.mistakes import Solved
from solver.checking.rules import Problem
from solver.maze import Cell, Codes, Indices, Maze, Route
from solver.search.recursive import depth_first

BIGGEST_MAZE = 50_000
"""Outputs for a maze of more cells than this are judged, but not compared."""


@dataclass(frozen=True, eq=False)
class Trail:
    """What an attempt marked, and how it was judged."""

    problem: Problem
    passed: bool
    causes: tuple[Cause, ...]
    places: Indices | None = None
    """The marked cells, but for the two ends, as indices into the flattened maze. It is None if the
    output cannot be read as cells of this maze."""
    in_order: bool = False
    """Whether `places` are in the order that the program took them."""
    route: Route | None = None
    """The way from the start to the end, if the output shows a legal one."""
    drawn: int | None = None
    """The `fingerprint` of a search's answer. None if there is none, or the run ends badly."""
    timeline: Timeline | None = None
    """For a trace, when each mark was made."""

    @classmethod
    def of(cls, judgement: Judgement) -> "Trail | None":
        """A judged attempt's trail. None if its maze is big, or is one that must be refused."""
        problem, answer = judgement.problem, judgement.answer
        if problem is None or problem.maze.size > BIGGEST_MAZE:
            return None
        trail = cls(problem, judgement.passed, judgement.causes)
        if judgement.subject is Subject.OTHER_MAZE:
            return trail
        if isinstance(answer, Trace):
            timeline = answer.timeline
            return replace(trail, places=timeline.first_marks[1], in_order=True, timeline=timeline)
        if isinstance(answer, Drawing | MarkedGrid | Moves):
            trail = trail._with_route(answer)
        else:
            trail = replace(trail, places=np.empty(0, np.int32))
        return trail if judgement.ends_badly else replace(trail, drawn=_drawn(judgement, trail))

    def cell(self, place: int) -> Cell:
        return divmod(int(place), self.problem.maze.shape[1])

    def _with_route(self, answer: Drawing | MarkedGrid | Moves) -> "Trail":
        maze = self.problem.maze
        if not isinstance(answer, Moves) and answer.cells is None:
            return self
        shown = shown_route(answer, self.problem)
        if isinstance(shown, ShownRoute) and not shown.spare_marks:
            return replace(
                self, places=_places(shown.route, maze), in_order=True, route=shown.route
            )
        if isinstance(answer, Moves):
            return replace(self, places=_places(answer.route, maze), in_order=True)
        assert answer.cells is not None
        return replace(self, places=np.flatnonzero(marks_in(answer.cells, maze)).astype(np.int32))


def fingerprint(cells: Codes | None) -> int:
    """A hash of a drawing's cells. None stands for the statement that there is no path."""
    return hash(b"" if cells is None else cells.tobytes())


def _drawn(judgement: Judgement, trail: Trail) -> int | None:
    """The fingerprint of the answer as the handout would draw it, whatever its own layout."""
    answer, maze, order = judgement.answer, trail.problem.maze, trail.problem.order
    if judgement.subject is Subject.NO_PATH:
        return fingerprint(None)
    if isinstance(answer, Drawing) and answer.cells is not None:
        return fingerprint(answer.cells)
    route = depth_first(maze, order) if judgement.route == "match" else trail.route
    return None if route is None else fingerprint(Solved(maze, order, route).cells())


def _places(route: Route, maze: Maze) -> Indices:
    """The route's cells as indices into the flattened maze, without the start and the end."""
    rows, columns = route.cells
    places: Indices = (rows * maze.shape[1] + columns)[1:]
    return places[:-1] if route.cell(-1) == maze.end else places
