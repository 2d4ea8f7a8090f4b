"""Judge a solved drawing as the corridor handout does: every mark, and then the layout."""

from dataclasses import replace

import numpy as np

from solver.drawing.pretty import ARROWS
from solver.judging import doubts, findings
from solver.judging.excerpt import first_difference, side_by_side
from solver.judging.judgement import Judgement, RouteVerdict, Subject, UnjudgedError, failure
from solver.judging.layout import drawn_rows, judge_layout
from solver.judging.routes import chain_break, follow_arrows
from solver.maze import Codes, Comparison, Route, first_cell
from solver.mistakes.mistake import CUT_SHORT
from solver.outputs.answers import FLOOR, WALL, Drawing, ShownRoute, drawn_cells, marks_in
from solver.problem import Problem
from solver.search.recursive import depth_first
from solver.search.right_hand import NO_PATH

_ONLY_MARKS = str.maketrans("", "", "+-|# ")


def judge_drawing(drawing: Drawing, problem: Problem) -> Judgement:
    """Compare a drawing with the one that the recursive search should give."""
    route = depth_first(problem.maze, problem.order)
    if route is None:
        return failure(Subject.ROUTE, findings.MISSES_NO_PATH.then(findings.should_print(NO_PATH)))
    wanted = drawn_cells(problem.maze, route)
    if drawing.cells is None:
        judgement = _judge_misshapen(drawing, drawn_rows(wanted), problem)
    elif np.array_equal(drawing.cells, wanted):
        judgement = judge_layout(drawing, drawn_rows(wanted), problem)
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
        (drawn_rows(wanted), drawing.rows) if drawing.lined else (_plain(wanted), _plain(cells))
    )
    return Judgement(
        Subject.ROUTE,
        kind,
        drawing.rows == drawn_rows(by_the_rules),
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
        return judge_layout(drawing, expected, problem)
    line, offset = first_difference(whole, rows)
    wanted, found = (
        "".join(lines[line : line + 1])[offset : offset + 1] for lines in (whole, rows)
    )
    difference = findings.misshapen((line, offset // 2), wanted, found)
    excerpt = side_by_side(whole, rows, line, offset)
    return Judgement(Subject.OTHER_MAZE, "wrong", False, difference, (), excerpt)
