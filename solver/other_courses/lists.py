"""Read the routes that are listed as directions or as coordinates.

Debug text is full of both. So a list counts only if it is plainly one, or if it is a legal route.
"""

import re
from collections import Counter
from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from functools import cache
from itertools import compress, pairwise, product

import numpy as np

from solver.maze import (
    COMPASS,
    Cell,
    Direction,
    Indices,
    Mask,
    Maze,
    Route,
    adjacent,
    as_cells,
    is_lattice,
)
from solver.other_courses.grids import SPARE_LINES, row_in
from solver.output.printed import FILE_NAME, Printed, is_source

_LONGEST_ITEM, _LONGEST_LINE = 30, 60
"""The characters that are read of one line for each cell, and of all for each line looked at."""
_FEWEST_ITEMS = 3
"""Fewer than this are not plainly a list: they may name only the two ends."""
_MOST_LISTS = 3
"""Only this many lists of each kind are tried, those labelled as answers and the longest first."""
_OFTEN = 3
"""A label that is used this many times is on a search's progress, except for the last time."""

_IN_CORRIDORS = "in corridors"
_CONVENTIONS = ("as x, y", "counting from 1", _IN_CORRIDORS, "from the end to the start")

_ANSWER_LABEL = re.compile(r"path|route|moves|solution|steps|directions|answer", re.IGNORECASE)
DEBUG_LABEL = re.compile(
    r"visit|explor|tri(ed|es)|try|order|stack|queue|frontier|neighbo|so far|current|partial|debug"
    r"|dead|wall|option|possible|valid moves|available|backtrack",
    re.IGNORECASE,
)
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


@dataclass(frozen=True, eq=False)
class Moves:
    """A route from the start, listed as directions or as coordinates."""

    route: Route
    jump: Cell | None = None
    """The cell listed after the route's last, if that is not next to it."""
    conventions: tuple[str, ...] = ()
    """How it had to be read, if not as cells, row first, counted from 0, and from the start."""
    may_be_debug: bool = False
    """Whether it lacks a label, such as `Path:`, to show that it is meant as an answer."""

    @property
    def how_read(self) -> str:
        return f"I read your list {', '.join(self.conventions)}." if self.conventions else ""


@dataclass(frozen=True)
class _List:
    """The directions or coordinates on consecutive lines that have the same words around them."""

    items: list[re.Match[str]]
    words: str
    """What else each line says, as `go` in `go north`."""
    on_last_line: int
    """How many of the items are on its last line."""
    label: str = ""
    """What stands before the first item, as `Path:` does."""

    @property
    def is_chatter(self) -> bool:
        """Whether its words make it more likely to be debug text than an answer."""
        return bool(self.words or DEBUG_LABEL.search(self.label))

    @property
    def is_labelled_as_answer(self) -> bool:
        return bool(_ANSWER_LABEL.search(self.label)) and not self.is_chatter


def read_lists(printed: Printed, maze: Maze, typed: str, *, beside_a_grid: bool) -> list[Moves]:
    """Every listed route, those that are labelled as answers first.

    One with other words on its lines counts only if it reaches the end, and there is no surer
    answer. A file's name, such as the one that was `typed`, is never part of a list.
    """
    lines = [
        FILE_NAME.sub("", line.removesuffix(f" {typed}"))
        for line in printed.lines[-maze.size - SPARE_LINES :]
    ]
    found = [
        (listed, moves)
        for pattern, read in ((_DIRECTIONS, _as_directions), (_COORDINATES, _as_coordinates))
        for joined in _lists(lines, pattern, maze)
        for listed in _parted(joined, read, maze)
        if (moves := read(listed, maze))
    ]
    labelled = [moves for listed, moves in found if listed.is_labelled_as_answer]
    return labelled + [
        replace(moves, may_be_debug=True)
        for listed, moves in found
        if not listed.is_labelled_as_answer
        and not (listed.is_chatter and (beside_a_grid or labelled))
    ]


def _parted(listed: _List, read: Callable[[_List, Maze], Moves | None], maze: Maze) -> list[_List]:
    """A list that does not reach the end is two, if its last line alone is a route that does."""

    def arrives(each: _List) -> bool:
        return (moves := read(each, maze)) is not None and _arrives(moves, maze)

    cut = len(listed.items) - listed.on_last_line
    if cut == 0 or listed.on_last_line < _FEWEST_ITEMS or arrives(listed):
        return [listed]
    above, last = (
        _List(items, listed.words, len(items)) for items in (listed.items[:cut], listed.items[cut:])
    )
    return [last, above] if arrives(last) else [listed]


def read_walker(marks: Mask, maze: Maze) -> Moves | None:
    """The moves of a walker that leaves no trail, or None if these frames' marks are not one's."""
    counts = marks.sum(axis=(1, 2))
    if counts.max() != 1 or len(marks) < _FEWEST_ITEMS:
        return None
    cells = [maze.start]
    for marked, is_marked in zip(marks, counts.tolist(), strict=True):
        at_the_end = cells[-1] == maze.end or (cells[1:] and adjacent(cells[-1], maze.end))
        on_an_end = maze.end if at_the_end else maze.start
        cells.append(divmod(int(marked.argmax()), maze.shape[1]) if is_marked else on_an_end)
    route, jump = _joined(np.array(cells, np.int32), 1, maze)
    return None if jump else Moves(route)


def _as_directions(listed: _List, maze: Maze) -> Moves | None:
    """Letters or words, such as `SSEE`, `south, east` or `Go down` on each line."""
    words = [item[0].lower().translate(_ARROWS) for item in listed.items]
    names = [name for word in words for name in ([word] if word in COMPASS else word)]
    headings = np.array([COMPASS[name] for name in names], np.uint8)
    best = Moves(Route(maze.start, headings))
    doubled = Moves(Route(maze.start, headings.repeat(2)), conventions=(_IN_CORRIDORS,))
    if is_lattice(maze.walls) and not _arrives(best, maze) and _arrives(doubled, maze):
        best = doubled
    are_turns = {"l", "r", "left", "right"}.issuperset(names)
    is_an_order = sorted(headings.tolist()) == [*Direction]
    may_be_the_ends = len(names) < _FEWEST_ITEMS and set(words) <= {"s", "e"}
    is_plain = len(names) > 1 and not (
        listed.is_chatter or are_turns or is_an_order or may_be_the_ends
    )
    passes_the_end = not listed.is_chatter and moves_to_the_end(best.route, maze)
    return best if is_plain or passes_the_end or _arrives(best, maze) else None


def _as_coordinates(listed: _List, maze: Maze) -> Moves | None:
    """Pairs, read in whichever convention makes the best route of them."""
    pairs = np.array([(int(item[1]), int(item[2])) for item in listed.items], np.int32)
    x_first = {"x": [True], "y": [False], "r": [False]}.get(listed.items[0][0][0].lower())
    readings = [*_conventions(pairs, x_first or [False, True], maze)]
    if not readings:
        return None
    best, cells = max(readings, key=lambda reading: _route_score(reading[0], reading[1], maze))
    is_plain = not listed.is_chatter and len(set(as_cells(pairs))) >= _FEWEST_ITEMS
    is_a_log = best.jump and _is_a_search(cells, maze)
    return best if _arrives(best, maze) or (is_plain and not is_a_log) else None


def moves_to_the_end(route: Route, maze: Maze) -> int:
    """After how many moves a route first stands on the end, or 0 if it never does."""
    rows, columns = route.cells
    return int(((rows == maze.end[0]) & (columns == maze.end[1])).argmax())


def legal_moves(route: Route, maze: Maze) -> int:
    """How many moves a route makes before it meets a wall or leaves the grid."""
    blocked = _are_blocked(*route.cells, maze)
    return int(blocked.argmax()) - 1 if blocked.any() else len(route)


def _are_blocked(rows: Indices, columns: Indices, maze: Maze) -> Mask:
    height, width = maze.shape
    outside = (rows < 0) | (rows >= height) | (columns < 0) | (columns >= width)
    blocked: Mask = outside | maze.walls[rows.clip(0, height - 1), columns.clip(0, width - 1)]
    return blocked


def _arrives(moves: Moves, maze: Maze) -> bool:
    """Whether the moves reach the end without a jump and without meeting a wall."""
    route = moves.route
    return not moves.jump and legal_moves(route, maze) == len(route) and route.cell(-1) == maze.end


def _route_score(moves: Moves, cells: Indices, maze: Maze) -> tuple[int, ...]:
    """A sort key for the ways to read a list of coordinates. Higher is better.

    One that reaches the end wins, and of those the shortest, which had least added at its two ends.
    Otherwise one whose cells are all open wins, and then the one with the most legal moves.
    """
    legal = legal_moves(moves.route, maze) // (2 if _IN_CORRIDORS in moves.conventions else 1)
    if _arrives(moves, maze):
        return 2, -legal
    return not _are_blocked(cells[:, 0], cells[:, 1], maze).any(), legal


def _lists(lines: list[str], item: re.Pattern[str], maze: Maze) -> list[_List]:
    """The lists of `item` near the end of the output that are the likeliest to be answers."""
    wall = maze.style.wall[:1] or "#"

    @cache
    def parts(line: str) -> tuple[str, list[re.Match[str]], str]:
        """A line's label, its items and its other words. Rows and source code have no items."""
        row = row_in(line, maze.shape[1])
        is_in_digits = sum(map(str.isdigit, row)) >= len(row) - 2  # Its two ends may be letters.
        if len(row) > 2 and (is_in_digits or (wall in row and not wall.isdigit())):
            return "", [], ""
        if is_source(line):
            return "", [], ""
        label = _LABEL.match(line.strip())
        rest = line.strip()[label.end() if label else 0 :][: _LONGEST_ITEM * maze.size]
        items = list(item.finditer(rest))
        # A label begins a list, but one on a lone item, as in `Start: (1, 1)`, counts as words.
        if label and len(items) == 1 and not _is_run_of_letters(items[0][0]):
            return "", items, _LETTERS.findall(line)[0]
        return label[0] if label else "", items, " ".join(_LETTERS.findall(item.sub(" ", rest)))

    lists: list[_List] = []  # The output is read from its end, so these and their items are too.
    budget, alike = _LONGEST_LINE * (maze.size + SPARE_LINES), None
    for line in reversed(lines):
        if (budget := budget - len(line)) < 0:
            break
        label, items, words = parts(line)
        if items and words == alike:
            lists[-1].items.extend(reversed(items))
        elif items:
            lists.append(_List(items[::-1], words, len(items)))
        if label and (items or alike is not None):
            lists[-1] = replace(lists[-1], label=label)
        if line.strip():
            alike = words if items and not label else None
    likeliest = sorted(
        _without_progress(lists),
        key=lambda each: (not each.is_labelled_as_answer, -sum(len(i[0]) for i in each.items)),
    )
    return [replace(each, items=each.items[::-1]) for each in likeliest[:_MOST_LISTS]]


def _is_run_of_letters(item: str) -> bool:
    """Whether one item is a whole list of moves, as `SSEE` is."""
    return item.isalpha() and item.lower() not in COMPASS


def _without_progress(last_first: list[_List]) -> Iterator[_List]:
    """The lists, but only the last of those under a label that is used often."""
    uses = Counter(each.label for each in last_first)
    seen = set()
    for each in last_first:
        if not (each.label and uses[each.label] >= _OFTEN and each.label in seen):
            yield each
        seen.add(each.label)


def _conventions(pairs: Indices, axes: list[bool], maze: Maze) -> Iterator[tuple[Moves, Indices]]:
    """Each way to read the pairs that begins by the start or stops by the end, with its cells."""
    either = [False, True]
    scales = either if is_lattice(maze.walls) else [False]
    for by_corridor, backwards, from_one, x_first in product(scales, either, either, axes):
        cells = pairs[:: -1 if backwards else 1, :: -1 if x_first else 1]
        if from_one:
            cells = cells - 1
        if by_corridor:
            cells = 2 * cells + 1
        stride = 2 if by_corridor else 1
        if min(abs(cells[0] - maze.start).sum(), abs(cells[-1] - maze.end).sum()) <= stride:
            route, jump = _joined(cells, stride, maze)
            used = compress(_CONVENTIONS, (x_first, from_one, by_corridor, backwards))
            yield Moves(route, jump, tuple(used)), cells


def _joined(cells: Indices, stride: int, maze: Maze) -> tuple[Route, Cell | None]:
    """The route up to the first jump between cells, and the cell jumped to, if there is one.

    A list may leave out either end.

    >>> maze = Maze(np.zeros((5, 5)), start=(1, 1), end=(0, 0))
    >>> route, jump = _joined(np.array([(1, 2), (4, 4)]), 1, maze)
    >>> len(route), jump
    (1, (4, 4))
    """
    path = [maze.start, *as_cells(cells)]
    if maze.end not in path and abs(cells[-1] - maze.end).sum() == stride:
        path.append(maze.end)
    headings, jump = [], None
    for (row, column), there in pairwise(path):
        step = ((there[0] - row) / stride, (there[1] - column) / stride)
        if step in _HEADINGS:
            headings += [_HEADINGS[int(step[0]), int(step[1])]] * stride
        elif step != (0, 0):
            jump = there
            break
    return Route(maze.start, np.array(headings, np.uint8)), jump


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
