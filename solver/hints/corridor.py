"""The corridor handout's program with one field changed, kept if it prints every answer."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import lru_cache, partial
from itertools import combinations, permutations
from typing import Any, NamedTuple

import numpy as np

from solver.assignments import CORRIDOR
from solver.drawing.plain import symbols
from solver.judges.drawing import drawn
from solver.judges.verdict import Hint, Verdict, likely_causes
from solver.maze import Direction, Maze, Order
from solver.search.recursive import search
from solver.search.right_hand import NO_PATH
from solver.search.solving import shortest
from solver.words import in_order, listed, sentences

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
    """A faulty program. Mistakes that have one `subject` share a sentence."""

    program: Search
    subject: str
    fault: str = ""
    cause: str = ""
    suspects: tuple[str, ...] = ()


_ARROW_SWAPS = (">^v<", "v>^<", "<>v^", "^v><", "^<v>", "^><v")
_WHOLE_MISTAKES: list[tuple[str, str, list[dict[str, Any]]]] = [
    (
        "dead-ends-walled",
        "your search turns dead ends into walls, but they should be emptied",
        [{"dead_end": "#"}],
    ),
    (
        "dead-ends-kept",
        "your search leaves arrows in dead ends, but they should be emptied",
        [{"dead_end": arrow} for arrow in "^>v<"],
    ),
    (
        "arrows-reversed",
        "your arrows point backwards",
        [{"arrows": "v<^>"}, {"arrows": "v<^>", "arrows_lag": True}],
    ),
    (
        "arrows-shifted",
        "your arrows show the way into each cell, not the way out",
        [{"arrows_lag": True}],
    ),
    (
        "arrows-swapped",
        "two directions have each other's arrows",
        [{"arrows": arrows} for arrows in _ARROW_SWAPS],
    ),
    (
        "capital-arrows",
        "your arrow for south is a capital `V`, not a small `v`",
        [{"arrows": "^>V<"}],
    ),
    (
        "start-overwritten",
        "your search starts on `S`, not on a cell next to it",
        [{"marks_start": True}],
    ),
]
"""Each mistake's name and words, with the fields that it changes in each of its forms."""


def search_hint(judged: Sequence[tuple[Maze, Verdict]], order: Order) -> Hint:
    """The hint for one program's verdicts on good mazes. The quickest to rule out come first."""
    right, failed = Search(order, order), [v.drawing for _, v in judged if not v.passed]

    def prints_them(program: Search) -> bool:
        return all(program.prints(maze) == verdict.drawing for maze, verdict in judged)

    if any(verdict.drawing is None for _, verdict in judged) or prints_them(right):
        return Hint()
    if all(verdict.drawing == NO_PATH for _, verdict in judged):  # Too many mistakes print that.
        return Hint((_NEVER_FINDS_A_PATH,) if len(failed) > 1 else ())
    found = [each for each in _whole_mistakes(right) if prints_them(each.program)]
    if all(_is_a_shortest(maze, verdict) for maze, verdict in judged):
        words = "your program looks for the shortest path, not the first"
        found.append(_Mistake(right, words, cause="shortest-path"))
    # A slip can mimic a simpler mistake on a few mazes, so those are tried only if none fits.
    for slips in (_slips(right, may_ignore=set(failed) == {NO_PATH}), _left_out_twice(right)):
        found = found or [each for each in slips if prints_them(each.program)]
    suspects = tuple(dict.fromkeys(name for each in found for name in each.suspects))
    if len(suspects) > _MOST_SUSPECTS:
        return Hint()
    causes = tuple(dict.fromkeys(each.cause for each in found if each.cause))
    return Hint(likely_causes(_in_words(found)), causes, suspects)


def _in_words(mistakes: Sequence[_Mistake]) -> Iterator[str]:
    for subject in dict.fromkeys(each.subject for each in mistakes):
        alike = [each for each in mistakes if each.subject == subject]
        faults = [*dict.fromkeys(each.fault for each in alike)]
        if alike[0].cause == "direction-order" and faults[1:]:
            faults = [f"an order such as {faults[0]}"]
        yield sentences(subject, listed(faults, "or"))


def _is_a_shortest(maze: Maze, verdict: Verdict) -> bool:
    """Every shortest route is what some breadth-first search finds, so length alone decides."""
    best = shortest(maze)
    if best is None or verdict.trail is None:
        return verdict.passed
    return verdict.drawing_matches and verdict.route != "wrong" and len(verdict.trail) < len(best)


def _whole_mistakes(right: Search) -> Iterator[_Mistake]:
    for cause, words, forms in _WHOLE_MISTAKES:
        yield from (_Mistake(replace(right, **fields), words, cause=cause) for fields in forms)
    for order, words in _other_orders(right.calls):
        yield _Mistake(Search(order, order), "your search tries", words, "direction-order")


def _other_orders(right: Order) -> Iterator[tuple[Order, str]]:
    """Each wrong order with the words for it, those most like the right one first."""

    def swaps(order: Order) -> int:
        return sum(right.index(one) > right.index(other) for one, other in combinations(order, 2))

    for order in sorted(permutations(Direction), key=swaps)[1:]:
        yield order, f"{in_order(order)}, instead of {in_order(right)}"


def _slips(right: Search, *, may_ignore: bool) -> Iterator[_Mistake]:
    """The programs that are wrong only at the start, or only in the recursion.

    Where a program misses paths and draws none wrongly, it `may_ignore` a call that it does make.
    """
    for order, words in _other_orders(right.calls):
        yield _Mistake(
            replace(right, first=order), "your first move tries", words, "direction-order"
        )
        yield _Mistake(
            replace(right, calls=order), "your recursion tries", words, "direction-order"
        )
    for way in right.calls:
        first = partial(_slip, "first", "at the start", way)
        inner = partial(_slip, "recursion", "in the recursion", way)
        without = tuple(each for each in right.calls if each != way)
        for fault in ("is left out", "has its result ignored")[: 1 + may_ignore]:
            yield first(replace(right, first=without), fault)
            yield inner(replace(right, calls=without), fault)
        for other in without:
            calls = tuple(other if each == way else each for each in right.calls)
            yield first(replace(right, first=calls), "goes another way")
            # The call keeps its own arrow. Of two that go one way, only the first can succeed.
            arrows = right.arrows.replace(other.arrow, right.calls[calls.index(other)].arrow)
            yield inner(replace(right, calls=calls, arrows=arrows), "goes another way")
            arrows = right.arrows.replace(way.arrow, other.arrow)
            yield inner(replace(right, arrows=arrows), f"marks its cell with `{other.arrow}`")


def _slip(site: str, where: str, way: Direction, program: Search, fault: str) -> _Mistake:
    return _Mistake(program, f"{where}, the call for {way}", fault, suspects=(f"{site}/{way}",))


def _left_out_twice(right: Search) -> Iterator[_Mistake]:
    for way in right.calls:
        without = tuple(each for each in right.calls if each != way)
        suspects = (f"first/{way}", f"recursion/{way}")
        yield _Mistake(
            Search(without, without), f"your search never tries {way}", suspects=suspects
        )
