"""Read a route that is listed as directions or as coordinates.

Debug text is full of both. So a list counts only if it is plainly one, or if it is a legal route.
"""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cache
from itertools import pairwise, product

import numpy as np

from solver.checking.answers.values import Moves
from solver.checking.transcript import Transcript
from solver.maze import COMPASS, Cell, Direction, Indices, Maze, Route, is_lattice

_SPARE_LINES = 500
"""A list is looked for in the last lines: one for each cell of the maze, and this many more."""
_FEWEST_ITEMS = 3
"""Fewer than this are not plainly a list: they may name only the two ends."""
_MOST_LISTS = 3
"""Only this many of the longest lists are tried for being the route."""

_DIRECTIONS = re.compile(
    r"\b((?i:north|south|east|west|up|down|left|right)|[NSEW]+|[UDLR]+|[nsew]+|[udlr]+)\b|[↑→↓←]"
)
_COORDINATES = re.compile(
    r"(?:\b(?:x|y|r|row) ?[=:]? ?)?(?<![\d.])(\d{1,7})"
    r"(?: ?, ?|\]\[| (?=\d{1,7} *$)|,? ?(?=[xyc]))"
    r"(?:(?:x|y|c|col|column) ?[=:]? ?)?(\d{1,7})\b",
    re.IGNORECASE,
)
_LABEL = re.compile(r"[A-Za-z][A-Za-z\d' ]{0,40}(?:\([^()]{0,30}\))? ?(?::| is| are| =)(?= |$)")
_LETTERS = re.compile(r"[^\W\d_]+")
_ARROWS = str.maketrans("↑→↓←", "urdl")
_HEADINGS = {direction.of((0, 0)): direction for direction in Direction}


@dataclass(frozen=True)
class _List:
    """The directions or coordinates on consecutive lines that have the same words around them."""

    items: list[re.Match[str]]
    after: int
    words: str
    """What else each line says, as `go` in `go north`."""


def read_directions(transcript: Transcript, maze: Maze) -> Moves | None:
    """Letters or words, such as `SSEE`, `south, east` or `Go down` on each line."""
    for found in _lists(transcript, _DIRECTIONS, maze):
        words = [item[0].lower().translate(_ARROWS) for item in found.items]
        names = [name for word in words for name in ([word] if word in COMPASS else word)]
        headings = np.array([COMPASS[name] for name in names], np.uint8)
        best = Moves(found.after, Route(maze.start, headings))
        doubled = Moves(found.after, Route(maze.start, headings.repeat(2)), by_corridor=True)
        if is_lattice(maze.walls) and not _arrives(best, maze) and _arrives(doubled, maze):
            best = doubled
        # Left and right alone may be turns.
        turns = {"l", "r", "left", "right"}.issuperset(names)
        if _arrives(best, maze) or not (found.words or turns or len(names) < _FEWEST_ITEMS):
            return best
    return None


def read_coordinates(transcript: Transcript, maze: Maze) -> Moves | None:
    """Pairs, read in whichever convention makes the best route of them."""
    for found in _lists(transcript, _COORDINATES, maze):
        pairs = np.array([(int(item[1]), int(item[2])) for item in found.items], np.int32)
        x_first = {"x": [True], "y": [False], "r": [False]}.get(found.items[0][0][0].lower())
        readings = [*_conventions(pairs, x_first or [False, True], found.after, maze)]
        if not readings:
            continue
        best, cells = max(readings, key=lambda reading: _route_score(reading[0], maze))
        plain = not found.words and min(len(pairs), len(best.route) + 1) >= _FEWEST_ITEMS
        if _arrives(best, maze) or (plain and not (best.jump and _is_a_search(cells, maze))):
            return best
    return None


def legal_moves(route: Route, maze: Maze) -> int:
    """How many moves a route makes before it meets a wall or leaves the grid."""
    rows, columns = route.cells
    height, width = maze.shape
    blocked = (rows < 0) | (rows >= height) | (columns < 0) | (columns >= width)
    blocked |= maze.walls[rows.clip(0, height - 1), columns.clip(0, width - 1)]
    return int(blocked.argmax()) - 1 if blocked.any() else len(route)


def _arrives(moves: Moves, maze: Maze) -> bool:
    """Whether the moves reach the end without a jump and without meeting a wall."""
    route = moves.route
    return not moves.jump and legal_moves(route, maze) == len(route) and route.cell(-1) == maze.end


def _route_score(moves: Moves, maze: Maze) -> tuple[bool, int]:
    """A sort key for the ways to read a list of coordinates. Higher is better.

    One that reaches the end wins, and of those the shortest, which had least added at its two ends.
    Otherwise the one with the most legal moves wins.
    """
    legal = legal_moves(moves.route, maze) // (2 if moves.by_corridor else 1)
    return (True, -legal) if _arrives(moves, maze) else (False, legal)


def _lists(transcript: Transcript, item: re.Pattern[str], maze: Maze) -> list[_List]:
    """The longest lists of `item` near the end of the output, longest first."""

    @cache
    def parts(line: str) -> tuple[bool, list[re.Match[str]], str]:
        label = _LABEL.match(line.strip())
        rest = line.strip()[label.end() if label else 0 :][: 30 * maze.size]
        words = " ".join(_LETTERS.findall(item.sub(" ", rest)))
        return bool(label), list(item.finditer(rest)), words

    lists: list[_List] = []
    first = max(0, len(transcript.lines) - maze.size - _SPARE_LINES)
    budget, alike = 60 * (maze.size + _SPARE_LINES), None
    for index in reversed(range(first, len(transcript.lines))):
        line = transcript.lines[index]
        if (budget := budget - len(line)) < 0:
            break
        labelled, items, words = parts(line)
        # A label begins a list, but one on a lone item, as in `Start: (1, 1)`, counts as words.
        words = _LETTERS.findall(line)[0] if labelled and len(items) == 1 else words
        if items and words == alike:
            lists[-1].items.extend(reversed(items))
        elif items:
            lists.append(_List(items[::-1], index + 1, words))
        if line.strip():
            alike = words if items and not (labelled and len(items) > 1) else None
    longest = sorted(lists, key=lambda found: -sum(len(item[0]) for item in found.items))
    return [replace(found, items=found.items[::-1]) for found in longest[:_MOST_LISTS]]


def _conventions(
    pairs: Indices, axes: list[bool], after: int, maze: Maze
) -> Iterator[tuple[Moves, Indices]]:
    """Each way to read the pairs that begins at the start or beside it, with its cells."""
    either = [False, True]
    scales = either if is_lattice(maze.walls) else [False]
    for by_corridor, backwards, from_one, x_first in product(scales, either, either, axes):
        cells = pairs[:: -1 if backwards else 1, :: -1 if x_first else 1]
        if from_one:
            cells = cells - 1
        if by_corridor:
            cells = 2 * cells + 1
        stride = 2 if by_corridor else 1
        if abs(cells[0] - maze.start).sum() > stride:
            continue
        # A list may leave out either end.
        ends = [maze.end] if abs(cells[-1] - maze.end).sum() == stride else []
        cells = np.array([maze.start, *cells.tolist(), *ends], np.int32)
        route, jump = _joined(cells, stride)
        yield Moves(after, route, jump, by_corridor, x_first, from_one, backwards), cells


def _joined(cells: Indices, stride: int) -> tuple[Route, Cell | None]:
    """The route up to the first jump between cells, and the cell jumped to, if there is one.

    >>> route, jump = _joined(np.array([(1, 1), (1, 2), (4, 4)]), stride=1)
    >>> len(route), jump
    (1, (4, 4))
    """
    path = [(row, column) for row, column in cells.tolist()]
    headings, jump = [], None
    for (row, column), there in pairwise(path):
        step = ((there[0] - row) / stride, (there[1] - column) / stride)
        if step in _HEADINGS:
            headings += [_HEADINGS[int(step[0]), int(step[1])]] * stride
        elif step != (0, 0):
            jump = there
            break
    return Route(path[0], np.array(headings, np.uint8)), jump


def _is_a_search(cells: Indices, maze: Maze) -> bool:
    """Whether each cell is beside some earlier one, as when a search logs its tries."""
    seen = {maze.start}
    for row, column in cells.tolist():
        if (row, column) not in seen and not any(
            way.of((row, column)) in seen for way in Direction
        ):
            return False
        seen.add((row, column))
    return True
