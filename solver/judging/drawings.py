"""Judge a solved drawing as the corridor handout does: every mark, and then the layout."""

import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from functools import partial
from itertools import product

import numpy as np

from solver.drawing.pretty import ARROWS, draw, follows_handout
from solver.judging import doubts, findings
from solver.judging.excerpt import first_difference, side_by_side
from solver.judging.judgement import Judgement, RouteVerdict, Subject, UnjudgedError, failure
from solver.judging.routes import chain_break, follow_arrows
from solver.maze import Cell, Codes, Comparison, Maze, Route, first_cell
from solver.mistakes.evidence import CELL_SPACING, CUT_SHORT, LINE_BREAKS, WALL_DRAWING, Mistake
from solver.outputs.answers import FLOOR, WALL, Drawing, ShownRoute, drawn_cells, marks_in
from solver.problem import Problem
from solver.search.recursive import depth_first
from solver.search.right_hand import NO_PATH

_ONLY_MARKS = str.maketrans("", "", "+-|# ")
_TWO_CHARACTERS = re.compile("..?")
_PREVIEW_SIZE = 200
"""A spacing is first tried on this many rows and columns, which rules most of them out cheaply."""

# The handout's rules for drawing a cell.
_OPEN = "An open cell should be one character and then a space."
_JOINED = "In a maze of this size, each wall should join its neighbours."
_LAST_POST = "In the last column, a wall on an even row should be a single `+`."
_LAST_BAR = "In the last column, a wall on an odd row should be a single `|`."
_BAR = "A wall on an odd row should be `|` and then a space."
_DASHES = "A wall on an even row and an odd column should be `--`."
_POST_AND_DASH = "A wall on an even row and column, with a wall to its right, should be `+-`."
_POST = "A wall on an even row and column, with no wall to its right, should be `+ `."


def judge_drawing(drawing: Drawing, problem: Problem) -> Judgement:
    """Compare a drawing with the one that the recursive search should give."""
    route = depth_first(problem.maze, problem.order)
    if route is None:
        return failure(Subject.ROUTE, findings.MISSES_NO_PATH.then(findings.should_print(NO_PATH)))
    wanted = drawn_cells(problem.maze, route)
    if drawing.cells is None:
        judgement = _judge_misshapen(drawing, _drawn_rows(wanted), problem)
    elif np.array_equal(drawing.cells, wanted):
        judgement = _judge_layout(drawing, _drawn_rows(wanted), problem)
    else:
        judgement = _judge_marks(drawing, drawing.cells, route, problem)
    if judgement is None:
        right = findings.right_route(len(route), problem, findings.ALL_CORRECT)
        judgement = Judgement(Subject.ROUTE, "match", True, right)
    if judgement.route == "match":
        judgement = replace(judgement, shown=ShownRoute.along(route, problem.maze))
    return judgement.spoilt_by(findings.DRAWN_AGAIN) if drawing.drawn_again else judgement


def _judge_marks(drawing: Drawing, cells: Codes, route: Route, problem: Problem) -> Judgement:
    """Judge a drawing whose `cells` differ from those of the correct `route`."""
    maze, wanted = problem.maze, drawn_cells(problem.maze, route)
    different = cells != wanted
    on_route = np.flatnonzero(different[route.cells])
    place = route.cell(int(on_route[0])) if len(on_route) else first_cell(different) or maze.start
    marked = marks_in(cells, maze)
    has_arrow = marked & np.isin(cells, ARROWS)
    shown = follow_arrows(cells, maze)
    kind: RouteVerdict = "different" if shown and not shown.spare_marks else "wrong"
    # A mark that is no arrow is a fault of the drawing. It still shows that the route goes there.
    if np.array_equal(marked, marks_in(wanted, maze)) and not (has_arrow & different).any():
        kind = "match"
    marks = int(wanted[place]), int(cells[place])

    by_the_rules = np.where(has_arrow, cells, np.where(maze.walls, WALL, FLOOR)).astype(np.uint8)
    for end in (maze.start, maze.end):
        by_the_rules[end] = wanted[end]
    pitch = 2 if drawing.lined else 1
    left, right = (
        (_drawn_rows(wanted), drawing.rows) if drawing.lined else (_plain(wanted), _plain(cells))
    )
    return Judgement(
        Subject.ROUTE,
        kind,
        drawing.rows == _drawn_rows(by_the_rules),
        findings.wrong_mark(kind, place, marks, chain_break(cells, maze), problem),
        excerpt=side_by_side(left, right, place[0], pitch * place[1]),
        comparison=Comparison(maze, route, marked, place) if kind != "match" else None,
        shown=shown if kind == "different" else None,
    )


def _plain(cells: Codes) -> list[str]:
    return [row.tobytes().decode("ascii", "replace") for row in cells]


def _judge_misshapen(drawing: Drawing, expected: list[str], problem: Problem) -> Judgement | None:
    """Judge a drawing whose rows do not line up as cells.

    It may be cut off at either end, or have the right marks in a wrong layout, or be another maze.
    """
    rows, whole = drawing.rows, [*filter(None, expected)]
    text, right = "\n".join(rows), "\n".join(whole)
    if right != text and right.endswith(text) and not right.startswith(text):
        raise UnjudgedError(doubts.TOP_LOST)
    if right != text and right.startswith(text):
        excerpt = side_by_side(whole, rows, *first_difference(whole, rows))
        fact = findings.stops_in_row(len(rows) - 1, len(whole) - 1)
        return Judgement(Subject.BEGINNING, "wrong", False, fact, (CUT_SHORT,), excerpt)
    same_rows = text.translate(_ONLY_MARKS) == right.translate(_ONLY_MARKS)
    if same_rows or "".join(text.split()) == "".join(right.split()):
        return _judge_layout(drawing, expected, problem)
    line, offset = first_difference(whole, rows)
    wanted, found = (
        "".join(lines[line : line + 1])[offset : offset + 1] for lines in (whole, rows)
    )
    difference = findings.misshapen((line, offset // 2), wanted, found)
    excerpt = side_by_side(whole, rows, line, offset)
    return Judgement(Subject.OTHER_MAZE, "wrong", False, difference, (), excerpt)


def _drawn_rows(cells: Codes) -> list[str]:
    """The handout's drawing of these cells, without trailing spaces."""
    walls = cells == WALL
    marks = np.where(walls, FLOOR, cells & 127).astype(np.uint8)
    return [row.rstrip() for band in draw(walls, marks) for row in band.split("\n")[:-1]]


def _judge_layout(drawing: Drawing, expected: list[str], problem: Problem) -> Judgement | None:
    """How a drawing with the right marks differs from the rows expected. None if it does not."""
    rows, maze = drawing.rows, problem.maze
    wrong_layout = partial(Judgement, Subject.ROUTE, "match", False)
    if drawing.cells is None:  # Its blank rows could not be placed.
        expected = [*filter(None, expected)]
    if rows == expected:
        return None
    if len(rows) != len(expected):
        return wrong_layout(findings.wrong_line_count(len(expected), len(rows)), (LINE_BREAKS,))
    line, offset = first_difference(expected, rows)
    cell = (line, min(offset // 2, maze.shape[1] - 1))
    wanted, found = (text[line][offset : offset + 1] for text in (expected, rows))
    excerpt = side_by_side(expected, rows, line, offset, show_spaces=" " in (wanted, found))
    difference = findings.wrong_character(cell, wanted, found)
    # With a cell of the wrong width, the first wrong character can be some way after that cell.
    spacing = _spacing_of(rows, expected) if drawing.lined else None
    if spacing is not None:
        return wrong_layout(difference.then(spacing.rule), (spacing.mistake,), excerpt)
    rule = _glyph_rule(maze, cell)
    in_a_wall = not drawing.lined or (drawing.cells is not None and rule is not _OPEN)
    evident = (WALL_DRAWING,) if in_a_wall else ()
    return wrong_layout(difference.then(rule), evident, excerpt)


@dataclass(frozen=True)
class _Spacing:
    """A way to print cells at the wrong width. `printed` maps a cell's right text to its wrong."""

    mistake: Mistake
    rule: str
    printed: dict[str, str]

    def of(self, row: str) -> str:
        """A correct row as this mistake would print it.

        >>> _Spacing(WALL_DRAWING, _BAR, {"| ": "|"}).of("| S > E |")
        '|S > E |'
        """
        pairs = _TWO_CHARACTERS.findall(row)
        return "".join(map(self.printed.get, pairs, pairs)).rstrip()


def _spacings() -> Iterator[_Spacing]:
    """Every spacing mistake that is tried: those in open cells, and then those in walls."""

    def marks(form: str, characters: str) -> dict[str, str]:
        return {f"{mark} ": form.format(mark) for mark in characters}

    forms = ("{} ", "{}", "{}  ", " {}", " {} ")
    for empty, arrows, ends in product(("  ", " ", "", "   "), forms, forms):
        printed = {"  ": empty} | marks(arrows, "^>v<") | marks(ends, "SE")
        yield _Spacing(CELL_SPACING, _OPEN, printed)
    walls = {
        _BAR: ("| ", ("|", " |", " | ")),
        _POST: ("+ ", ("+",)),
        _POST_AND_DASH: ("+-", ("+",)),
        _DASHES: ("--", ("-", "---")),
    }
    for rule, (right, wrong) in walls.items():
        yield from (_Spacing(WALL_DRAWING, rule, {right: printed}) for printed in wrong)


def _spacing_of(rows: list[str], expected: list[str]) -> _Spacing | None:
    """The spacing that turns the expected rows into these, if one does."""

    def gives(spacing: _Spacing, same: Callable[[str, str], bool], stop: int | None) -> bool:
        pairs = zip(rows[:stop], expected, strict=False)
        return all(same(row, spacing.of(right[:stop])) for row, right in pairs)

    likely = (spacing for spacing in _spacings() if gives(spacing, str.startswith, _PREVIEW_SIZE))
    return next((spacing for spacing in likely if gives(spacing, str.__eq__, None)), None)


def _glyph_rule(maze: Maze, cell: Cell) -> str:
    """The handout's rule that applies to drawing this cell."""
    row, column = cell
    if not maze.is_wall(cell):
        return _OPEN
    if not follows_handout(maze.walls):
        return _JOINED
    if column == maze.shape[1] - 1:
        return _LAST_BAR if row % 2 else _LAST_POST
    if row % 2:
        return _BAR
    if column % 2:
        return _DASHES
    return _POST_AND_DASH if maze.is_wall((row, column + 1)) else _POST
