"""A compact record of what one output showed, to compare with simulations and other outputs."""

from dataclasses import dataclass

import numpy as np

from solver.maze import Cell, Codes, Indices, Maze, Route
from solver.mistakes.mistake import Mistake
from solver.outputs.answers import (
    Answer,
    Drawing,
    MarkedGrid,
    Moves,
    ShownRoute,
    Timeline,
    Trace,
    marks_in,
)
from solver.problem import Problem

BIGGEST_MAZE = 50_000
"""An output for a maze of more cells is not compared with others, nor with single slips."""


@dataclass(frozen=True, eq=False)
class Trail:
    """What an output marked, and how it was judged."""

    problem: Problem
    passed: bool
    evident: tuple[Mistake, ...]
    """The mistakes that judging saw in it, such as walls that are drawn wrongly."""
    places: Indices | None = None
    """The marked cells, but for the two ends, as indices into the flattened maze. It is None if the
    output cannot be read as cells of this maze."""
    in_order: bool = False
    """Whether `places` are in the order that the program took them."""
    shown: ShownRoute | None = None
    """The way from the start to the end, if a search shows a legal one and ends well."""
    drawn: int | None = None
    """The `fingerprint` of a search's answer, if it has one and ends well."""
    timeline: Timeline | None = None
    """For a trace, when each mark was made."""

    def cell(self, place: int) -> Cell:
        return divmod(int(place), self.problem.maze.shape[1])


def fingerprint(cells: Codes | None) -> int:
    """A hash of a drawing's cells. None stands for the statement that there is no path."""
    return hash(b"" if cells is None else cells.tobytes())


def places_in(
    answer: Answer | None, shown: ShownRoute | None, maze: Maze
) -> tuple[Indices | None, bool]:
    """A `Trail`'s `places` and `in_order`, for an answer and the legal route that it shows."""
    match answer:
        case Trace():
            return answer.timeline.first_marks[1], True
        case _ if shown and not shown.spare_marks:
            return _places_along(shown.route, maze), True
        case Moves(route=route):
            return _places_along(route, maze), True
        case Drawing(cells=None):
            return None, False
        case Drawing(cells=np.ndarray() as cells) | MarkedGrid(cells=cells):
            return np.flatnonzero(marks_in(cells, maze)).astype(np.int32), False
    return np.empty(0, np.int32), False


def _places_along(route: Route, maze: Maze) -> Indices:
    rows, columns = route.cells
    places: Indices = (rows * maze.shape[1] + columns)[1:]
    return places[:-1] if route.cell(-1) == maze.end else places
