"""The mistakes of the corridor handout's recursive search, in its route or in its drawing."""

from collections.abc import Callable, Iterator, Sequence
from functools import lru_cache
from itertools import combinations, permutations, product
from typing import NamedTuple

import numpy as np

from solver.drawing.pretty import ARROWS
from solver.maze import Codes, Direction, Maze, Order, Route
from solver.mistakes.evidence import BIGGEST_MAZE, Mistake, Trail, fingerprint
from solver.outputs.answers import FLOOR, WALL, drawn_cells
from solver.problem import Problem
from solver.search.recursive import depth_first, search
from solver.search.solving import shortest
from solver.words import in_order, listed

_ORDERS: list[Order] = [*permutations(Direction)]
_SHORTEST_PATH = Mistake("shortest-path", "your program looks for the shortest path, not the first")
_NEVER_FINDS_A_PATH = [
    Mistake(hint="your first call to `solve` is on `S` itself, so it stops at once"),
    Mistake(hint="your program ignores what a recursive call returns"),
]
_SITES = {
    ("first",): "at the start",
    ("recursion",): "in the recursion",
    ("first", "recursion"): "both at the start and in the recursion",
}
Drawer = Callable[[Problem, Route], Codes]
"""Gives the cells that a faulty program draws, when the correct route is this one."""


def mistakes_in(trails: Sequence[Trail]) -> list[Mistake]:
    """Every mistake that draws all of these trails, the commonest first. Failures come first.

    A slip in one call can mimic a simpler mistake on a few mazes, so slips are tried last.
    """
    order = trails[0].problem.order
    routes = [depth_first(trail.problem.maze, order) for trail in trails]

    def draws_them(draw: Drawer) -> bool:
        pairs = zip(trails, routes, strict=True)
        return all(t.drawn == fingerprint(draw(t.problem, r) if r else None) for t, r in pairs)

    if draws_them(lambda problem, route: drawn_cells(problem.maze, route)):
        return []
    found = [each for each, drawers in DRAWING_MISTAKES.items() if any(map(draws_them, drawers))]
    found += _other_searches(trails, order)
    if all(trail.drawn == fingerprint(None) for trail in trails):
        found += _NEVER_FINDS_A_PATH
    if found or any(trail.problem.maze.size > BIGGEST_MAZE for trail in trails):
        return found
    return [*_two_orders(trails, order), *_slips(trails, order)]


def _other_searches(trails: Sequence[Trail], right: Order) -> Iterator[Mistake]:
    """Another order of directions, or a search for a shortest path, if either finds the routes."""
    if all(_is_found_by(right, trail) for trail in trails):
        return
    if orders := [each for each in _ORDERS if all(_is_found_by(each, trail) for trail in trails)]:
        yield Mistake("direction-order", _tries(_one_of(orders, right), right))
    if all(map(_is_a_shortest, trails)):
        yield _SHORTEST_PATH


def _is_found_by(order: Order, trail: Trail) -> bool:
    if trail.shown:
        return trail.shown.could_be(search(trail.problem.maze, order))
    return trail.drawn == fingerprint(None) and not depth_first(trail.problem.maze, order)


def _is_a_shortest(trail: Trail) -> bool:
    """Every shortest route is what some breadth-first search finds, so length alone decides."""
    best, shown = shortest(trail.problem.maze), trail.shown
    if best is None:
        return trail.drawn == fingerprint(None)
    return shown is not None and not shown.spare_marks and len(shown.route) == len(best)


def _one_of(orders: Sequence[Order], right: Order) -> str:
    """An order in words. Of several that would give the output, it is the most like the right."""

    def swaps(order: Order) -> int:
        return sum(right.index(one) > right.index(other) for one, other in combinations(order, 2))

    nearest = in_order(min(orders, key=swaps))
    return f"an order such as {nearest}" if orders[1:] else nearest


def _tries(directions: str, right: Order) -> str:
    return f"your search tries {directions}, instead of {in_order(right)}"


class _Program(NamedTuple):
    """The way that each call goes, from the start and in the recursion, and the recursion's arrows.

    The handout makes its first move outside the recursion, and puts no arrow on the start.
    """

    first: Order
    recursion: Order
    arrows: Order

    def draws(self, trails: Sequence[Trail]) -> bool:
        return all(self._drawing_of(trail.problem.maze) == trail.drawn for trail in trails)

    def _drawing_of(self, maze: Maze) -> int:
        tries = (_drawing_after(maze, way, self.recursion, self.arrows) for way in self.first)
        return next(filter(None, tries), fingerprint(None))


def _two_orders(trails: Sequence[Trail], right: Order) -> Iterator[Mistake]:
    """One order for the first move and another in the recursion, if any two draw the trails."""
    pairs = [pair for pair in product(_ORDERS, _ORDERS) if _Program(*pair, pair[1]).draws(trails)]
    if pairs:
        first, inside = (sorted(set(each)) for each in zip(*pairs, strict=True))
        sites = {"for the first move": first, "in the recursion": inside}
        tries = (f"{_one_of(each, right)} {at}" for at, each in sites.items() if right not in each)
        yield Mistake(hint=_tries(", and ".join(tries), right))


def _slips(trails: Sequence[Trail], order: Order) -> Iterator[Mistake]:
    """Each call whose being wrong, at the start, in the recursion or in both, draws the trails."""
    says_no_path = all(trail.passed or trail.drawn == fingerprint(None) for trail in trails)
    for (sites, where), way in product(_SITES.items(), order):
        faults = [words for words, edit in _edits(order, way, sites) if edit.draws(trails)]
        if says_no_path and "is left out" in faults:  # A success that is ignored is one missed.
            faults.append("has its result ignored")
        if faults:
            hint = f"{where}, the call for {way} {listed(dict.fromkeys(faults), 'or')}"
            yield Mistake(hint=hint, suspects=tuple(f"{site}/{way}" for site in sites))


def _edits(order: Order, way: Direction, sites: Sequence[str]) -> Iterator[tuple[str, _Program]]:
    """The programs that have the call for one direction wrong at these sites, each in words."""

    def replaced(*instead: Direction) -> Order:
        at = order.index(way)
        return (*order[:at], *instead, *order[at + 1 :])

    def edited(calls: Order, arrows: Order) -> _Program:
        first = calls if "first" in sites else order
        return (
            _Program(first, calls, arrows)
            if "recursion" in sites
            else _Program(first, order, order)
        )

    yield "is left out", edited(replaced(), replaced())
    for other in (each for each in order if each != way):
        yield "goes another way", edited(replaced(other), order)
        if "first" not in sites:
            yield f"marks its cell with `{other.arrow}`", edited(order, replaced(other))


@lru_cache(maxsize=8192)  # Every team has the same mazes, and most edits share most of their calls.
def _drawing_after(maze: Maze, first: Direction, ways: Order, arrows: Order) -> int | None:
    """The fingerprint of what the recursion draws after this first move, or None if it fails."""
    cell, headings = first.of(maze.start), np.array([first], np.uint8)
    if maze.is_wall(cell):
        return None
    if cell != maze.end:
        walls = maze.walls.copy()
        walls[maze.start] = True
        rest = depth_first(Maze(walls, cell, maze.end), ways)
        if rest is None:
            return None
        headings = np.append(headings, rest.headings)
    # Of two calls that go the same way, only the earlier can succeed.
    arrow_for = np.array([arrows[ways.index(way)] if way in ways else way for way in Direction])
    return fingerprint(drawn_cells(maze, Route(maze.start, headings), arrow_for[headings]))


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
