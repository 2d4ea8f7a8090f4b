"""The mistakes of a search that finds the right route, but draws it wrongly."""

from collections.abc import Callable, Sequence
from itertools import permutations

import numpy as np

from solver.drawing.pretty import ARROWS
from solver.maze import Codes, Order, Route
from solver.mistakes.mistake import Mistake
from solver.outputs.answers import FLOOR, WALL, drawn_cells
from solver.problem import Problem
from solver.search.recursive import search

Drawer = Callable[[Problem, Route], Codes]
"""Gives the cells that a faulty program draws, when the correct route is this one."""


def _dead_ends_become(mark: Callable[[Order], int]) -> Drawer:
    """A search that leaves this mark on every dead end that it entered."""

    def draw(problem: Problem, route: Route) -> Codes:
        cells = drawn_cells(problem.maze, route)
        cells[search(problem.maze, problem.order).entered & (cells == FLOOR)] = mark(problem.order)
        return cells

    return draw


def _start_overwritten(problem: Problem, route: Route) -> Codes:
    cells = drawn_cells(problem.maze, route)
    cells[route.start] = ARROWS[route.headings[0]]
    return cells


def _arrows(drawn_as: Sequence[int], lag: int = 0) -> Drawer:
    """Direction `d` gets the arrow of `drawn_as[d]`, and each arrow is `lag` moves late."""
    table = np.array(drawn_as, np.uint8)
    return lambda problem, route: drawn_cells(
        problem.maze, route, table[np.roll(route.headings, lag)]
    )


def _capital_arrows(problem: Problem, route: Route) -> Codes:
    cells = drawn_cells(problem.maze, route)
    cells[cells == ord("v")] = ord("V")
    return cells


_UNCHANGED, _REVERSED = (0, 1, 2, 3), (2, 3, 0, 1)
_TWO_SWAPPED = [
    drawn_as
    for drawn_as in permutations(_UNCHANGED)
    if sum(way != drawn for way, drawn in enumerate(drawn_as)) == 2
]

DRAWING_MISTAKES: dict[Mistake, list[Drawer]] = {
    Mistake(
        "dead-ends-kept", "your search leaves its arrows in dead ends, which should be emptied"
    ): [_dead_ends_become(lambda order: ARROWS[order[-1]])],
    Mistake(
        "dead-ends-walled", "your search turns dead ends into walls, but they should be emptied"
    ): [_dead_ends_become(lambda order: WALL)],
    Mistake("arrows-reversed", "your arrows point backwards"): [
        _arrows(_REVERSED),
        _arrows(_REVERSED, lag=1),
    ],
    Mistake("arrows-shifted", "your arrows show the way into each cell, not the way out"): [
        _arrows(_UNCHANGED, lag=1)
    ],
    Mistake("arrows-swapped", "two directions have each other's arrows"): [
        *map(_arrows, _TWO_SWAPPED)
    ],
    Mistake("capital-arrows", "your arrow for south is a capital `V`, not a small `v`"): [
        _capital_arrows
    ],
    Mistake("start-overwritten", "your search starts on `S` itself, not on a cell next to it"): [
        _start_overwritten
    ],
}
"""Each mistake, with a simulation for each way in which programs make it."""
