"""The mistakes of a searching program, each with its hint and a simulation for any maze.

A mistake is named only when its simulation reproduces the output. `MISREADINGS` gives the walls of
a wrongly loaded maze, and `DRAWING_MISTAKES` the cells of a wrong drawing.
"""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import permutations

import numpy as np

from solver.checking.answers.values import FLOOR, WALL
from solver.checking.cause import Cause
from solver.drawing.pretty import ARROWS, marks
from solver.maze import Codes, Mask, Maze, Route
from solver.search.recursive import Order, search
from solver.words import one_of

EMPTY_OUTPUT, CUT_SHORT = Cause("empty-output"), Cause("cut-short")
FALSE_NO_PATH = Cause(
    "false-no-path", "A search gives up only when all four directions have failed everywhere."
)
SHORTEST_PATH = Cause(
    "shortest-path",
    "A breadth-first search can give your route, as none is shorter. "
    "The first route found is wanted, however long.",
)
WALL_DRAWING = Cause("wall-drawing", "The route is right; only the walls are drawn differently.")
CELL_SPACING = Cause(
    "cell-spacing", "Your open cells are spaced differently, which shifts the rest of the row."
)
LINE_BREAKS = Cause("line-breaks", "The characters are right. Each row of the maze is one line.")
SPACES_AS_CELLS = Cause(
    "spaces-as-cells",
    "This file has a space between cells, and your program has loaded those spaces as cells.",
)
TRANSPOSED = Cause(
    "transposed", "Your maze has the file's rows for its columns. Check which index comes first."
)


def direction_order(orders: Sequence[Order]) -> Cause:
    return Cause("direction-order", f"Trying {one_of(orders)} gives exactly your route.")


def spaces_as_cells(maze: Maze, width: int) -> Iterator[tuple[Mask, slice]]:
    """The walls that a program gets by loading a spaced file's spaces as cells.

    Each result is `width` columns wide, and comes with the columns that are the file's spaces.
    There is one for a space after each cell, and one for a space before.
    """
    for indent in (0, 1) if maze.style.spaced else ():
        walls = np.zeros((maze.shape[0], 2 * maze.shape[1]), np.bool_)
        walls[:, indent::2] = maze.walls
        yield walls[:, :width], slice(1 - indent, None, 2)


def _transposed(maze: Maze) -> Iterator[Mask]:
    if not np.array_equal(maze.walls, maze.walls.T):
        yield np.ascontiguousarray(maze.walls.T)


def _printed_without(line: str) -> Cause:
    hint = f"The maze is printed without its last {line}. Check the loop's bound."
    return Cause(f"last-{line}-missing", hint)


MISREADINGS: dict[Cause, Callable[[Maze], Iterable[Mask]]] = {
    SPACES_AS_CELLS: lambda maze: (walls for walls, _ in spaces_as_cells(maze, maze.shape[1])),
    TRANSPOSED: _transposed,
    _printed_without("row"): lambda maze: [maze.walls[:-1]],
    _printed_without("column"): lambda maze: [maze.walls[:, :-1]],
}
FORM_MISTAKES = (*MISREADINGS, WALL_DRAWING, CELL_SPACING, LINE_BREAKS)
"""The mistakes in loading or printing a maze, which have nothing to do with the search."""


@dataclass(frozen=True, eq=False)
class Solved:
    """A maze, an order of directions, and the route that a correct search finds."""

    maze: Maze
    order: Order
    route: Route

    def cells(self, headings: Codes | None = None) -> Codes:
        """The cells of its drawing. `headings` replace the ways that the arrows point."""
        cells = marks(self.maze, self.route, headings)
        cells[self.maze.walls] = WALL
        return cells


Simulation = Callable[[Solved], Codes]


def _dead_ends_become(mark: Callable[[Order], int]) -> Simulation:
    """A search that leaves this mark on every dead end that it entered."""

    def simulate(solved: Solved) -> Codes:
        cells = solved.cells()
        cells[search(solved.maze, solved.order).entered & (cells == FLOOR)] = mark(solved.order)
        return cells

    return simulate


def _start_overwritten(solved: Solved) -> Codes:
    cells = solved.cells()
    cells[solved.maze.start] = ARROWS[solved.route.headings[0]]
    return cells


def _arrows(drawn_as: Sequence[int], lag: int = 0) -> Simulation:
    """Direction `d` gets the arrow of `drawn_as[d]`, and each arrow is `lag` moves late."""
    return lambda solved: solved.cells(np.array(drawn_as)[np.roll(solved.route.headings, lag)])


def _capital_arrows(solved: Solved) -> Codes:
    cells = solved.cells()
    cells[cells == ord("v")] = ord("V")
    return cells


_UNCHANGED, _REVERSED = (0, 1, 2, 3), (2, 3, 0, 1)
_TWO_SWAPPED = [
    drawn_as
    for drawn_as in permutations(_UNCHANGED)
    if sum(way != drawn for way, drawn in enumerate(drawn_as)) == 2
]
_RESET = "A cell that led nowhere goes back to empty."

DRAWING_MISTAKES: dict[Cause, list[Simulation]] = {
    Cause("dead-ends-kept", f"Dead ends still have arrows. {_RESET}"): [
        _dead_ends_become(lambda order: ARROWS[order[-1]])
    ],
    Cause("dead-ends-walled", f"Dead ends have become walls. {_RESET}"): [
        _dead_ends_become(lambda order: WALL)
    ],
    Cause("arrows-reversed", "Your arrows point backwards."): [
        _arrows(_REVERSED),
        _arrows(_REVERSED, lag=1),
    ],
    Cause("arrows-shifted", "Your arrows show how each cell was entered, not how it is left."): [
        _arrows(_UNCHANGED, lag=1)
    ],
    Cause("arrows-swapped", "Two directions have each other's arrows."): [
        *map(_arrows, _TWO_SWAPPED)
    ],
    Cause("capital-arrows", "The arrow for south is a small `v`."): [_capital_arrows],
    Cause(
        "start-overwritten", "The start has an arrow. It stays `S`: the search begins next to it."
    ): [_start_overwritten],
}
"""Each mistake's simulations: one for each way in which programs make it."""
