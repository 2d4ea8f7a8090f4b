"""Judge a solved drawing as the corridor handout does: every mark, and then the layout."""

import numpy as np

from solver.checking.answers.values import FLOOR, WALL, Drawing, marks_in
from solver.checking.excerpt import first_difference, side_by_side
from solver.checking.findings import (
    Cause,
    Doubt,
    Fact,
    Judgement,
    RightRoute,
    RouteVerdict,
    StopsInRow,
    Subject,
    UnjudgedError,
    WrongCharacter,
    WrongMark,
    WrongWords,
)
from solver.checking.judging.layout import drawn_rows, layout_fault
from solver.checking.judging.routes import follow_arrows, search_mistakes
from solver.checking.mistakes import DRAWING_MISTAKES, Solved
from solver.checking.rules import Task
from solver.drawing.comparison import Comparison
from solver.drawing.pretty import ARROWS
from solver.maze import Codes, first_cell
from solver.search.recursive import depth_first
from solver.search.right_hand import NO_PATH

_ONLY_MARKS = str.maketrans("", "", "+-|# ")


def judge_drawing(drawing: Drawing, task: Task) -> Judgement:
    """Compare a drawing with the one that the recursive search should give."""
    route = depth_first(task.maze, task.order)
    if route is None:
        return Judgement(Subject.ROUTE, "wrong", False, (Fact.NO_PATH_EXISTS, WrongWords(NO_PATH)))
    solved = Solved(task.maze, task.order, route)
    wanted = solved.cells()
    if drawing.cells is None:
        return _judge_misshapen(drawing, drawn_rows(wanted), solved)
    if np.array_equal(drawing.cells, wanted):
        return _judge_layout(drawing, drawn_rows(wanted), solved)
    return _judge_marks(drawing, drawing.cells, wanted, solved)


def _judge_layout(drawing: Drawing, expected: list[str], solved: Solved) -> Judgement:
    """Judge a drawing whose marks are right, so that only its layout can be wrong."""
    fault = layout_fault(drawing, expected, solved.maze)
    if fault is None:
        return Judgement(Subject.DRAWING, "match", True, (RightRoute(len(solved.route)),))
    return Judgement(Subject.DRAWING, "match", False, fault.findings, fault.causes, fault.excerpt)


def _judge_marks(drawing: Drawing, cells: Codes, wanted: Codes, solved: Solved) -> Judgement:
    """Judge a drawing whose `cells` differ from those `wanted`, and look for a known mistake."""
    maze, route, different = solved.maze, solved.route, cells != wanted
    on_route = np.flatnonzero(different[route.cells])
    place = route.cell(int(on_route[0])) if len(on_route) else first_cell(different) or maze.start
    marked = marks_in(cells, maze)
    has_arrow = marked & np.isin(cells, ARROWS)
    kind: RouteVerdict = "wrong"
    # A mark that is no arrow is a fault of the drawing. It still shows that the route goes there.
    if np.array_equal(marked, marks_in(wanted, maze)) and not (has_arrow & different).any():
        kind = "match"
    elif (shown := follow_arrows(cells, maze)) and not shown.spare_marks:
        kind, causes = "different", search_mistakes(shown, maze)
    if kind != "different":
        causes = tuple(
            Cause(name)
            for name, simulate in DRAWING_MISTAKES.items()
            if any(np.array_equal(cells, simulated) for simulated in simulate(solved))
        )

    by_the_rules = np.where(has_arrow, cells, np.where(maze.walls, WALL, FLOOR)).astype(np.uint8)
    for end in (maze.start, maze.end):
        by_the_rules[end] = wanted[end]
    pitch = 2 if drawing.lined else 1
    left, right = (
        (drawn_rows(wanted), drawing.rows) if drawing.lined else (_plain(wanted), _plain(cells))
    )
    return Judgement(
        Subject.DRAWING,
        kind,
        drawing.rows == drawn_rows(by_the_rules),
        (WrongMark(place, int(wanted[place]), int(cells[place])),),
        causes,
        side_by_side(left, right, place[0], pitch * place[1]),
        Comparison(maze, route, marked, place) if kind != "match" else None,
    )


def _plain(cells: Codes) -> list[str]:
    return [row.tobytes().decode("ascii", "replace") for row in cells]


def _judge_misshapen(drawing: Drawing, expected: list[str], solved: Solved) -> Judgement:
    """Judge a drawing whose rows do not line up as cells.

    It may be cut off at either end, or have the right marks in a wrong layout, or be another maze.
    """
    rows, whole = drawing.rows, [*filter(None, expected)]
    text, right = "\n".join(rows), "\n".join(whole)
    if right != text and right.endswith(text) and not right.startswith(text):
        raise UnjudgedError(Doubt.TOP_LOST)
    if right != text and right.startswith(text):
        excerpt = side_by_side(whole, rows, *first_difference(whole, rows))
        findings = (StopsInRow(len(rows) - 1, len(whole) - 1), Fact.UNCLOSED_WRITER)
        return Judgement(
            Subject.BEGINNING, "wrong", False, findings, (Cause("cut-short"),), excerpt
        )
    same_rows = text.translate(_ONLY_MARKS) == right.translate(_ONLY_MARKS)
    if same_rows or "".join(text.split()) == "".join(right.split()):
        return _judge_layout(drawing, expected, solved)
    line, offset = first_difference(whole, rows)
    wanted, found = (
        "".join(lines[line : line + 1])[offset : offset + 1] for lines in (whole, rows)
    )
    difference = WrongCharacter((line, offset // 2), wanted, found)
    excerpt = side_by_side(whole, rows, line, offset)
    return Judgement(Subject.OTHER_MAZE, "wrong", False, (Fact.MISSHAPEN, difference), (), excerpt)
