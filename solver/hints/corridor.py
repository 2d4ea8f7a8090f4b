"""The corridor handout's program with one field changed, kept if it prints every answer."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import lru_cache
from itertools import combinations, permutations
from typing import NamedTuple

import numpy as np

from solver.assignments import CORRIDOR
from solver.drawing.plain import symbols
from solver.judges.drawing import drawn
from solver.judges.verdict import Hint, Verdict
from solver.maze import Direction, Maze, Order
from solver.search.recursive import search
from solver.search.right_hand import NO_PATH
from solver.search.solving import shortest
from solver.words import in_order, listed

_MOST_SUSPECTS = 3
"""If more calls than this could each be the wrong one, naming them is no help."""
_NEVER_FINDS_A_PATH = (
    "Your search finds no path in any maze. Check that its first call is on a cell next to `S`, "
    "and that it returns `true` as soon as a recursive call does."
)


@dataclass(frozen=True)
class Search:
    """The handout's program. It makes its first move outside the recursion."""

    first: Order
    calls: Order
    arrows: str = "^>v<"
    """The arrow that it draws for north, east, south and west."""
    arrows_lag: bool = False
    dead_end: str = " "
    marks_start: bool = False

    @lru_cache(maxsize=4096)  # noqa: B019  A class has the same mazes, and `Search` is a value.
    def prints(self, maze: Maze) -> str:
        cells, walls = symbols(maze, CORRIDOR.alphabet), maze.walls.copy()
        walls[maze.start] = True
        arrows = np.frombuffer(self.arrows.encode(), np.uint8)
        for way in self.first:
            cell = way.of(maze.start)
            if self.marks_start:
                cells[maze.start] = arrows[way]
            if cell == maze.end:
                return drawn(maze, cells)
            if not maze.is_wall(cell):
                found = search(Maze(walls, cell, maze.end), self.calls)
                cells[found.entered] = ord(self.dead_end)
                if route := found.route:
                    headings = [way, *route.headings[:-1]] if self.arrows_lag else route.headings
                    cells[route.cells[0][:-1], route.cells[1][:-1]] = arrows[headings]
                    return drawn(maze, cells)
        return NO_PATH


class _Mistake(NamedTuple):
    program: Search
    words: str
    cause: str = ""
    suspects: tuple[str, ...] = ()


def search_hint(judged: Sequence[tuple[Maze, Verdict]], order: Order) -> Hint:
    """The hint for one program's verdicts on good mazes. The quickest to rule out come first."""
    right = Search(order, order)

    def prints_them(program: Search) -> bool:
        return all(program.prints(maze) == verdict.drawing for maze, verdict in judged)

    if any(verdict.drawing is None for _, verdict in judged) or prints_them(right):
        return Hint()
    if all(verdict.drawing == NO_PATH for _, verdict in judged):  # Too many mistakes print that.
        return Hint((_NEVER_FINDS_A_PATH,) if sum(not v.passed for _, v in judged) > 1 else ())
    found = [each for each in _whole_mistakes(right) if prints_them(each.program)]
    if all(_is_a_shortest(maze, verdict) for maze, verdict in judged):
        words = "your program looks for the shortest path, not the first"
        found.append(_Mistake(right, words, "shortest-path"))
    # A slip in one call can mimic a simpler mistake on a few mazes, so slips are tried last.
    found = found or [each for each in _slips(right) if prints_them(each.program)]
    suspects = tuple(dict.fromkeys(name for each in found for name in each.suspects))
    if not found or len(suspects) > _MOST_SUSPECTS:
        return Hint()
    alike: dict[object, list[str]] = {}
    for each in found:
        alike.setdefault(each.cause or each.suspects, []).append(each.words)
    first, *others = (_one_of(words) for words in alike.values())
    lines = [f"Likely cause: {first}.", *(f"Another possible cause: {each}." for each in others)]
    causes = tuple(dict.fromkeys(each.cause for each in found if each.cause))
    return Hint(tuple(lines[:_MOST_SUSPECTS]), causes, suspects)


def _one_of(words: list[str]) -> str:
    """The words for several forms of one mistake, all of which would print the same.

    >>> _one_of(["the call for west is left out", "the call for west goes another way"])
    'the call for west is left out or goes another way'
    """
    first, *others = dict.fromkeys(words)
    if others and " tries " in first:
        return first.replace(" tries ", " tries an order such as ")
    return listed([first, *(each.partition(" for ")[2].partition(" ")[2] for each in others)], "or")


def _is_a_shortest(maze: Maze, verdict: Verdict) -> bool:
    """Every shortest route is what some breadth-first search finds, so length alone decides."""
    best = shortest(maze)
    if best is None or verdict.trail is None:
        return verdict.passed
    return verdict.drawing_matches and verdict.route != "wrong" and len(verdict.trail) < len(best)


def _whole_mistakes(right: Search) -> Iterator[_Mistake]:
    def changed(cause: str, words: str, **field: object) -> _Mistake:
        return _Mistake(replace(right, **field), words, cause)  # type: ignore[arg-type]

    emptied = "but they should be emptied"
    last_arrow = right.calls[-1].arrow
    yield changed(
        "dead-ends-kept", f"your search leaves arrows in dead ends, {emptied}", dead_end=last_arrow
    )
    yield changed(
        "dead-ends-walled", f"your search turns dead ends into walls, {emptied}", dead_end="#"
    )
    for lag in (False, True):
        yield changed(
            "arrows-reversed", "your arrows point backwards", arrows="v<^>", arrows_lag=lag
        )
    yield changed(
        "arrows-shifted",
        "your arrows show the way into each cell, not the way out",
        arrows_lag=True,
    )
    for one, other in combinations(right.arrows, 2):
        swapped = right.arrows.translate(str.maketrans(one + other, other + one))
        yield changed("arrows-swapped", "two directions have each other's arrows", arrows=swapped)
    yield changed(
        "capital-arrows", "your arrow for south is a capital `V`, not a small `v`", arrows="^>V<"
    )
    yield changed(
        "start-overwritten", "your search starts on `S`, not on a cell next to it", marks_start=True
    )
    for order, tries in _other_orders(right.calls):
        yield changed("direction-order", f"your search {tries}", first=order, calls=order)


def _other_orders(right: Order) -> Iterator[tuple[Order, str]]:
    """Each wrong order with the words for it, those most like the right one first."""

    def swaps(order: Order) -> int:
        return sum(right.index(one) > right.index(other) for one, other in combinations(order, 2))

    for order in sorted(permutations(Direction), key=swaps)[1:]:
        yield order, f"tries {in_order(order)}, instead of {in_order(right)}"


def _slips(right: Search) -> Iterator[_Mistake]:
    """The programs that are wrong only at the start, only in the recursion, or in one direction."""
    for order, tries in _other_orders(right.calls):
        yield _Mistake(replace(right, first=order), f"your first move {tries}", "direction-order")
        yield _Mistake(replace(right, calls=order), f"your recursion {tries}", "direction-order")
    for way in right.calls:
        first, inner, call = f"first/{way}", f"recursion/{way}", f"the call for {way}"
        others = [each for each in Direction if each != way]
        without = tuple(each for each in right.calls if each != way)
        edits = [(without, "is left out"), (without, "has its result ignored")]
        edits += [
            (tuple(other if each == way else each for each in right.calls), "goes another way")
            for other in others
        ]
        for calls, fault in edits:
            yield _Mistake(
                replace(right, first=calls), f"at the start, {call} {fault}", "", (first,)
            )
            yield _Mistake(
                replace(right, calls=calls, arrows=_arrows_for(calls, right.calls)),
                f"in the recursion, {call} {fault}",
                "",
                (inner,),
            )
        both = replace(right, first=without, calls=without)
        yield _Mistake(both, f"everywhere, {call} is left out", "", (first, inner))
        for other in others:
            program = replace(right, arrows=right.arrows.replace(way.arrow, other.arrow))
            words = f"in the recursion, {call} marks its cell with `{other.arrow}`"
            yield _Mistake(program, words, "", (inner,))


def _arrows_for(calls: Order, right: Order) -> str:
    """A call that goes the wrong way keeps its arrow. Of two that go one way, the first wins."""
    meant = right if len(calls) == len(right) else calls
    return "".join((meant[calls.index(way)] if way in calls else way).arrow for way in Direction)
