"""The mistakes that students make, each with a simulation. A new one is a new entry in a table.

A mistake is named only when its simulation reproduces the output. Hints speak of the rule and never
of code: the code is the student's to write.
"""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, replace
from itertools import permutations

import numpy as np

from solver.checking.walker import AHEAD, LEFT, RIGHT, Habit
from solver.drawing.pretty import ARROWS, SPACE, marks
from solver.maze import Codes, Direction, Maze, Route
from solver.search.recursive import depth_first, search
from solver.search.shortest import shortest


@dataclass(frozen=True, eq=False)
class Attempt:
    """A maze, the handout's route through it, and the legal route that the program drew, if any."""

    maze: Maze
    expected: Route
    drawn: Route | None


Simulation = Iterable[tuple[Codes, str]]
"""Each set of marks that a mistake could produce, with a detail for the hint."""


def _other_orders(attempt: Attempt) -> Iterator[tuple[Codes, str]]:
    for order in permutations(Direction) if attempt.drawn else ():
        if route := depth_first(attempt.maze, order):
            yield marks(attempt.maze, route), ", ".join(map(str, order))


def _any_shortest(attempt: Attempt) -> Iterator[tuple[Codes, str]]:
    # Every shortest route is what some breadth-first search finds, so length alone decides.
    if attempt.drawn and len(attempt.drawn) == len(shortest(attempt.maze) or ()):
        yield marks(attempt.maze, attempt.drawn), ""


def _dead_ends_kept(attempt: Attempt) -> Iterator[tuple[Codes, str]]:
    grid = marks(attempt.maze, attempt.expected)
    grid[search(attempt.maze).entered & (grid == SPACE)] = ARROWS[
        Direction.WEST
    ]  # The last one tried.
    yield grid, ""


def _start_overwritten(attempt: Attempt) -> Iterator[tuple[Codes, str]]:
    grid = marks(attempt.maze, attempt.expected)
    grid[attempt.maze.start] = ARROWS[attempt.expected.headings[0]]
    yield grid, ""


def _arrows(*variants: tuple[int, int]) -> Callable[[Attempt], Simulation]:
    """Arrows that lag so many moves behind the route, turned by so many right angles."""

    def simulate(attempt: Attempt) -> Iterator[tuple[Codes, str]]:
        for lag, turns in variants:
            headings = (np.roll(attempt.expected.headings, lag) + turns) % 4
            yield marks(attempt.maze, attempt.expected, headings), ""

    return simulate


DRAWING_MISTAKES: dict[str, Callable[[Attempt], Simulation]] = {
    "direction-order": _other_orders,
    "shortest-path": _any_shortest,
    "dead-ends-kept": _dead_ends_kept,
    "arrows-reversed": _arrows((0, 2), (1, 2)),
    "arrows-shifted": _arrows((1, 0)),
    "start-overwritten": _start_overwritten,
}

RIGHT_HAND = Habit(tries=(RIGHT, AHEAD), when_blocked=LEFT)

WALKING_MISTAKES: dict[str, Habit] = {
    "left-hand": Habit(tries=(LEFT, AHEAD), when_blocked=RIGHT),
    "forward-first": replace(RIGHT_HAND, tries=(AHEAD, RIGHT)),
    "trail-as-wall": replace(RIGHT_HAND, crosses_trail=False),
    "missed-end": replace(RIGHT_HAND, notices_end=False),
}

HINTS = {
    "direction-order": "Trying {} gives exactly your route.",
    "shortest-path": "Yours is a shortest route, as a breadth-first search finds. "
    "The handout wants the first route found, however long.",
    "dead-ends-kept": "Dead ends still have arrows. A cell that led nowhere goes back to empty.",
    "arrows-reversed": "Your arrows point backwards. Each points to the next cell of the route.",
    "arrows-shifted": "Your arrows show how each cell was entered, not how it is left.",
    "start-overwritten": "The start has an arrow. It stays `S`: the search begins next to it.",
    "false-no-path": "A search gives up only when all four directions have failed everywhere.",
    "wall-drawing": "The route is right; only the walls are drawn differently.",
    "empty-output": "That is often a writer that was never closed.",
    "cut-short": "All that is there is right: it stops early, or a writer was never closed.",
    "left-hand": "Your walk is exactly the one that keeps its left hand on the wall.",
    "forward-first": "Your walk tries ahead before the right. An opening on the right comes first.",
    "trail-as-wall": "Your walk treats `X` as a wall, so it cannot back out of a dead end.",
    "missed-end": "Your walk goes on past `F`. Every step first looks for the end straight ahead.",
}

SEARCH_RULE = "The search tries north, south, east, west, and each arrow points to the next cell."
CHECK_READING = "Check how the maze is read, and that this is the right file."


def hint(cause: str | None, detail: str = "") -> str:
    return HINTS[cause].format(detail) if cause else ""
