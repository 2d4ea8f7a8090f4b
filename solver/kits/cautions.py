"""What a student should know of a generated maze before testing a program on it."""

from dataclasses import replace

import numpy as np

from solver.course import Course
from solver.generating import Kind
from solver.maze import Maze, Order, read_order
from solver.output.crashes import STACK_DEPTHS, CrashKind
from solver.search.calls import estimate_calls
from solver.search.recursive import search
from solver.search.right_hand import walk

_JAVA_STACK = STACK_DEPTHS[CrashKind.STACK_OVERFLOW]
_MOST_CALLS = 30_000_000
"""A correct program needs more than a moment for this many, and the estimate may be far too low."""
_BIGGEST_ESTIMATED = 20_000
"""A maze with loops and more cells than this is always warned of."""
_KINDS: dict[Kind, str] = {
    "perfect": "It has exactly one path to the end.",
    "loops": "It has loops, so the order in which a program tries directions can matter.",
    "unsolvable": "It has no path to the end.",
    "island": "It has a path, but the end is on an island that the right-hand walk can't reach.",
    "handout": "It has exactly one path, and starts where the handout's own maze does.",
}


def described(kind: Kind, course: Course) -> str:
    """What a maze of this kind is, in one sentence."""
    if any(course.positions) and kind in ("perfect", "handout"):
        return "It has a path to the end."  # Moving an end can open a loop.
    return _KINDS[kind]


def cautions(maze: Maze, kind: Kind, course: Course = Course()) -> list[str]:
    """A sentence for each way in which a maze from `generate` may not test what it seems to.

    >>> from solver import generate
    >>> cautions(generate((100, 100), seed=1), "perfect")[0][:48]
    'A maze of this size can overflow the stack of a '
    """
    handout, order = course.handout_for(maze), read_order(course.search_order)
    said = []
    if kind == "loops":
        said.append("" if any(course.positions) else _one_route(maze))
        said.append(_too_slow(maze, order) if handout and not handout.walks else "")
    if handout or course == Course():
        depth = len(walk(maze)) if handout and handout.walks else search(maze, order).depth
        said.append(_too_deep(maze, depth))
    return [*filter(None, said)]


def _one_route(maze: Maze) -> str:
    """Both ends touch the border, so walking there and back follows its two outermost routes."""
    there, back = (walk(m).route() for m in (maze, replace(maze, start=maze.end, end=maze.start)))
    if there and back and np.array_equal(there.headings, back.headings[::-1] ^ 2):
        return (
            "This maze has only one route, as its loops are all off to the side. Try another seed."
        )
    return ""


def _too_deep(maze: Maze, depth: int) -> str:
    """It goes by size too, as a search may go down half of the open cells with the next seed."""
    open_cells = maze.size - int(np.count_nonzero(maze.walls))
    if max(depth, open_cells // 2) < _JAVA_STACK:
        return ""
    return (
        "A maze of this size can overflow the stack of a correct Java program, which is sure to "
        f"hold only about {_JAVA_STACK:,} calls. This one needs {depth:,}. "
        "For more, run `java -Xss512m`."
    )


def _too_slow(maze: Maze, order: Order) -> str:
    if maze.size <= _BIGGEST_ESTIMATED and estimate_calls(maze, _MOST_CALLS, order) < _MOST_CALLS:
        return ""
    return (
        "A correct program may never finish this maze: the handout's search un-marks dead ends, so "
        "it goes round the loops by every route. Try another seed, or a smaller size."
    )
