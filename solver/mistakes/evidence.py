"""What an output shows, as a `Trail`, and a `Mistake` that could explain it."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from solver.maze import Cell, Codes, Indices, Maze, Route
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
from solver.words import sentences

BIGGEST_MAZE = 50_000
"""An output for a maze of more cells is not compared with others, nor with single slips."""


class Mistake(NamedTuple):
    """Something that a student may have got wrong."""

    cause: str = ""
    """Its name in `Verdict.causes`. A slip in one call or branch has `suspects` instead."""
    hint: str = ""
    """The words that follow "Likely cause:". They never give the correct route away."""
    weight: float = 1
    """How common it is, beside the other mistakes of the same assignment."""
    suspects: tuple[str, ...] = ()
    """The calls or branches at fault, such as `first/west` or `west/left`."""
    step: int | None = None
    """For a slip in a walk, the step of the correct walk at which it takes effect."""
    explains_all: bool = True
    """Whether it gives the whole output. If not, it is only a place to start looking."""


EMPTY_OUTPUT = Mistake("empty-output")
CUT_SHORT = Mistake("cut-short")
FALSE_NO_PATH = Mistake("false-no-path")
WALL_DRAWING = Mistake("wall-drawing", "a mistake in how you print walls")
CELL_SPACING = Mistake("cell-spacing", "a mistake in how you print open cells")
LINE_BREAKS = Mistake("line-breaks", "your program does not print each row as one line")

MISREADINGS = {
    cause: Mistake(cause, hint)
    for cause, hint in {
        "spaces-as-cells": "your program loads the spaces in the file, but it should skip them",
        "transposed": "your program swaps rows and columns, so check which index comes first",
        "last-row-missing": "your loop stops before the maze's last row",
        "last-column-missing": "your loop stops before the maze's last column",
    }.items()
}
"""The mistake behind each way in which `outputs.readers` can find the maze printed."""


def in_words(mistakes: Iterable[Mistake], most: int, *, with_steps: bool = False) -> str:
    """A sentence for each of the first few mistakes that have a hint.

    >>> in_words([CUT_SHORT, WALL_DRAWING], most=2)
    'Likely cause: a mistake in how you print walls.'
    """
    said: list[str] = []
    for mistake in [each for each in mistakes if each.hint][:most]:
        lead = "Likely cause" if mistake.explains_all else "Possible cause"
        step = f" (step {mistake.step:,})" if with_steps and mistake.step else ""
        said.append(f"{'Another possible cause' if said else lead}: {mistake.hint}{step}.")
    return sentences(*said)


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
