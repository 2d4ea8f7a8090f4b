"""The corridor handout's program as a table of calls, and its mistakes as edits of that table."""

from collections.abc import Iterator, Sequence
from functools import lru_cache, partial
from itertools import permutations, product
from typing import NamedTuple

import numpy as np

from solver.checking.mistakes import DRAWING_MISTAKES, SHORTEST_PATH, Simulation, Solved
from solver.hints.explanation import Explanation
from solver.hints.trail import Trail, fingerprint
from solver.maze import Direction, Maze, Route
from solver.search.recursive import Order, depth_first
from solver.search.shortest import shortest
from solver.words import capitalised, in_order, listed, one_of

# The commonest mistake has the greatest weight.
_DRAWING, _ORDER, _SLIP, _BREADTH_FIRST = 4, 3, 2, 1
_SITES = {
    ("first",): "at the start",
    ("recursion",): "in the recursion",
    ("first", "recursion"): "both at the start and in the recursion",
}


class Program(NamedTuple):
    """The way that each call goes, from the start and in the recursion, and the recursion's arrows.

    The handout makes its first move outside the recursion, and puts no arrow on the start.
    """

    first: Order
    recursion: Order
    arrows: Order

    def reproduces(self, trails: Sequence[Trail]) -> bool:
        return all(self._draws(trail.problem.maze) == trail.drawn for trail in trails)

    def _draws(self, maze: Maze) -> int:
        tries = (_drawing_after(maze, way, self.recursion, self.arrows) for way in self.first)
        return next(filter(None, tries), fingerprint(None))


def explanations(trails: Sequence[Trail]) -> Iterator[Explanation]:
    """Every mistake that draws all of these trails, unless the correct program does."""
    order = trails[0].problem.order
    if Program(order, order, order).reproduces(trails):
        return
    for cause, simulations in DRAWING_MISTAKES.items():
        if any(all(map(partial(_is_drawn_by, each), trails)) for each in simulations):
            yield Explanation(cause.hint, _DRAWING)
    yield from _wrong_orders(trails, order)
    for (sites, where), way in product(_SITES.items(), order):
        fitting = (words for words, edit in _slips(order, way, sites) if edit.reproduces(trails))
        if faults := listed(dict.fromkeys(fitting), "or"):
            text = f"{capitalised(where)}, the call for {way} {faults}."
            yield Explanation(text, _SLIP, tuple(f"{site}/{way}" for site in sites))
    if all(map(_is_a_shortest, trails)):
        yield Explanation(SHORTEST_PATH.hint, _BREADTH_FIRST)


def _slips(order: Order, way: Direction, sites: Sequence[str]) -> Iterator[tuple[str, Program]]:
    """The programs that have the call for one direction wrong at these sites, each in words."""

    def replaced(*instead: Direction) -> Order:
        at = order.index(way)
        return (*order[:at], *instead, *order[at + 1 :])

    def edited(calls: Order, arrows: Order) -> Program:
        first = calls if "first" in sites else order
        return (
            Program(first, calls, arrows) if "recursion" in sites else Program(first, order, order)
        )

    yield "is left out", edited(replaced(), replaced())
    for other in (each for each in order if each != way):
        yield "goes another way", edited(replaced(other), order)
        if "first" not in sites:
            yield f"marks its cell with `{other.arrow}`", edited(order, replaced(other))


def _wrong_orders(trails: Sequence[Trail], right: Order) -> Iterator[Explanation]:
    """The explanation, if there is one, by other orders at the start and in the recursion."""
    orders = [*permutations(Direction)]
    pairs = [pair for pair in product(orders, orders) if Program(*pair, pair[1]).reproduces(trails)]
    if not pairs:
        return
    first, inside = (sorted(set(each)) for each in zip(*pairs, strict=True))
    if both := [one for one, other in pairs if one == other]:
        tries = one_of(both)
    elif right in first:
        tries = f"{one_of(inside)} inside the recursion"
    elif right in inside:
        tries = f"{one_of(first)} for the first move"
    else:
        tries = f"{one_of(first)} for the first move, and {one_of(inside)} inside the recursion"
    yield Explanation(f"It tries {tries}. It should be {in_order(right)}.", _ORDER)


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
    return fingerprint(Solved(maze, ways, Route(maze.start, headings)).cells(arrow_for[headings]))


def _is_drawn_by(simulate: Simulation, trail: Trail) -> bool:
    maze, order = trail.problem.maze, trail.problem.order
    route = depth_first(maze, order)
    return trail.drawn == fingerprint(simulate(Solved(maze, order, route)) if route else None)


def _is_a_shortest(trail: Trail) -> bool:
    best = shortest(trail.problem.maze)
    if best is None:
        return trail.drawn == fingerprint(None)
    return trail.drawn is not None and len(trail.route or ()) == len(best)
