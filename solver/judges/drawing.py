"""Compare a `.solved` file with the correct one, line for line, and word the first difference."""

import re
from dataclasses import replace

import numpy as np

from solver.drawing.pretty import ARROWS, draw, follows_handout, marks
from solver.judges import endings
from solver.judges.excerpt import first_difference, side_by_side
from solver.judges.verdict import Fact, NotJudgedError, RouteVerdict, Verdict, failure, safe
from solver.maze import HANDOUT_ORDER, Cell, Codes, Comparison, Maze, Order, Route, first_cell
from solver.output.cells import FLOOR, WALL, along_arrows, marks_in, plain_cells
from solver.output.locating import find_drawings, find_maze
from solver.output.printed import Printed
from solver.search.recursive import depth_first
from solver.search.right_hand import NO_PATH
from solver.words import counted, in_order, row_column, symbol

BIGGEST_COMPARED = 50_000
"""An output for a maze of more cells is judged, but not compared with others, nor given a hint."""
ANOTHER_PATH = "Your path reaches the end, but it isn't the one the assignment asks for."
SAYS_NO_PATH = safe("Your answer is correct.", "This maze has no path, and your program says so.")
MISSES_NO_PATH = "This maze has no path, but your program doesn't say so."

_BADLY_DRAWN = "Your path is correct, but it isn't drawn the way the assignment asks."
_ARROW_RULE = (
    "Each cell of the path should have `^`, `v`, `>` or `<`, pointing to the next. No other cell "
    "should have one, and neither should `S` or `E`."
)
_OPEN_CELL = "An open cell should be one character and then a space."
_WITHOUT_WALLS = str.maketrans("", "", "+-|# \n")


def compare_solved(solved: str, maze: Maze, order: Order, *, is_paste: bool = False) -> Verdict:
    r"""The verdict on a `.solved` file. It passes only if it is the correct one, once `tidied`.

    Any other verdict says whether the route or the drawing is at fault. If it `is_paste`, and only
    its first rows are missing, it is not judged.

    >>> from solver import parse
    >>> maze, right = parse("#####\n#S E#\n#####"), "+---+---+\n| S > E |\n+---+---+"
    >>> [compare_solved(right + end, maze, HANDOUT_ORDER).passed for end in (" \r\n\n", "\nBye")]
    [True, False]
    """
    route, theirs = depth_first(maze, order), tidied(solved)
    correct = drawn(maze, marks(maze, route)) if route else NO_PATH
    if theirs == correct:
        fact = _all_correct(route, order) if route else SAYS_NO_PATH
        verdict = Verdict("match", True, fact, trail=trail_of(route, maze))
    elif route is None:
        verdict = _no_path_missed(Printed.read(theirs))
    elif Printed.read(theirs).says(NO_PATH) and "S" not in theirs:
        verdict = replace(failure(path_exists(len(route))), trail=())
    elif is_paste and correct.endswith(theirs) and not correct.startswith(theirs):
        raise NotJudgedError(endings.TOP_LOST)
    else:
        verdict = _first_difference(theirs, correct, maze, route, order)
    return replace(verdict, drawing=theirs)


def tidied(solved: str) -> str:
    """A file's text without the only things that may differ from the correct one.

    Those are the kind of line end, trailing spaces, a byte-order mark, blank lines at the end, and
    the full stop of `No path found.`
    """
    lines = re.split(r"\r\n?|\n", solved.removeprefix("\ufeff"))
    text = "\n".join(line.rstrip(" ") for line in lines).rstrip("\n")
    return NO_PATH if text == NO_PATH.removesuffix(".") else text


def drawn(maze: Maze, cells: Codes) -> str:
    """The handout's drawing of a maze with these marks. A cell marked `#` is drawn as a wall."""
    walls = maze.walls | (cells == WALL)
    in_ascii = np.where(walls, FLOOR, np.where(cells > 127, ord("?"), cells)).astype(np.uint8)
    return tidied("".join(draw(walls, in_ascii)))


def trail_of(route: Route | None, maze: Maze) -> tuple[Cell, ...] | None:
    """The cells between a route's start and its last. It is None for a maze too big to compare."""
    if maze.size > BIGGEST_COMPARED:
        return None
    rows, columns = route.cells if route else (np.empty(0), np.empty(0))
    return tuple(zip(rows[1:-1].tolist(), columns[1:-1].tolist(), strict=True))


def path_exists(moves: int) -> Fact:
    return Fact(
        "Your program says that there is no path, but there is one.",
        f"It takes {counted(moves, 'move')}.",
        tip="Check your four recursive calls, and what you do with the result of each.",
    )


def order_rule(order: Order) -> str:
    return f"Your search should try {in_order(order)}, in that order."


def _all_correct(route: Route, order: Order) -> Fact:
    which = f"first one found by trying {in_order(order)}"
    which = "one the assignment asks for" if order == HANDOUT_ORDER else which
    return Fact(
        "Your path and your drawing are both correct.",
        f"The path is the {which}, and takes {counted(len(route), 'move')}.",
    )


def _no_path_missed(theirs: Printed) -> Verdict:
    tip = f"The file should hold exactly this, and nothing else: `{NO_PATH}`"
    if not theirs.words_of_failure:
        return failure(safe(MISSES_NO_PATH, tip=tip))
    headline = "Your program is right that there is no path, but it says so in the wrong way."
    return Verdict("match", False, safe(headline, tip=tip))


def _first_difference(theirs: str, correct: str, maze: Maze, route: Route, order: Order) -> Verdict:
    """Say what is wrong with a drawing: its marks if they are, and otherwise its layout."""
    rows, expected, printed = theirs.split("\n"), correct.split("\n"), Printed.read(theirs)
    line, offset = first_difference(expected, rows)
    wanted, found = ("".join(each[line : line + 1])[offset:][:1] for each in (expected, rows))
    excerpt = side_by_side(expected, rows, line, offset, show_spaces=" " in (wanted, found))
    cell = (line, min(offset // 2, maze.shape[1] - 1))
    difference = _difference_at(cell, wanted, found)

    if correct.startswith(theirs):
        fact = safe(
            "Your drawing is correct so far, but it stops early.",
            f"It stops in row {len(rows) - 1:,}, and should go on to row {len(expected) - 1:,}.",
            "Check that your loop prints every row, and that you `close()` your `PrintWriter`.",
            "cut-short",
        )
        return Verdict("wrong", False, fact, excerpt)
    if grids := find_maze(printed, maze.walls):
        cells = plain_cells(grids.characters()[-1], grids.wall, " " + maze.style.floor)
        if not np.array_equal(cells[~maze.walls], marks(maze, route)[~maze.walls]):
            return _wrong_marks(cells, theirs, maze, route, order)
    elif theirs.translate(_WITHOUT_WALLS) != correct.translate(_WITHOUT_WALLS):
        return Verdict("wrong", False, _other_maze(printed, maze, difference), excerpt)
    if len(rows) != len(expected):
        lengths = f"It should have {counted(len(expected), 'line')}, and yours has {len(rows):,}."
        tip = "The file should have one line for each row of the maze, and nothing else."
        fact = safe(_BADLY_DRAWN, lengths, tip, "line-breaks")
    else:
        fact = _wrong_glyph(rows, expected, maze, cell)._replace(text=difference)
    return Verdict("match", False, fact, excerpt, trail=trail_of(route, maze))


def _difference_at(cell: Cell, wanted: str, found: str) -> str:
    names = {"": "the end of the line", " ": "a space"}
    ours, theirs = (names.get(character) or symbol(character) for character in (wanted, found))
    return f"At {row_column(cell)}, the correct drawing has {ours}, and yours has {theirs}."


def _other_maze(printed: Printed, maze: Maze, difference: str) -> Fact:
    if not np.array_equal(maze.walls, maze.walls.T) and find_drawings(printed, maze.walls.T.copy()):
        return safe(endings.ANOTHER_MAZE, tip=endings.TRANSPOSED, cause="transposed")
    headline = "Your drawing doesn't line up with this maze's walls."
    return Fact(headline, difference, tip=endings.CHECK_READING)


def _wrong_marks(cells: Codes, theirs: str, maze: Maze, route: Route, order: Order) -> Verdict:
    """Judge a drawing of the right maze whose marks are not the correct route's."""
    wanted, marked, chain = marks(maze, route), marks_in(cells, maze), along_arrows(cells, maze)
    differs = (cells != wanted) & ~maze.walls
    on_route = np.flatnonzero(differs[route.cells])
    place = route.cell(int(on_route[0])) if len(on_route) else first_cell(differs) or maze.start
    text = _difference_at(
        place, chr(wanted[place]), chr(cells[place]) if cells[place] < 128 else "?"
    )
    text = text.replace("a space", "an empty cell")
    arrives, has_arrow = chain.cell(-1) == maze.end, np.isin(cells, ARROWS)
    has_its_cells = np.array_equal(marked, marks_in(wanted, maze))
    kind: RouteVerdict
    if has_its_cells and not (differs & has_arrow & marked).any():  # Only its symbols are wrong.
        kind, fact = "match", Fact(_BADLY_DRAWN, text, tip=_ARROW_RULE)
    elif arrives and np.count_nonzero(marked) == len(chain) - 1:
        leaves = f"It leaves the correct path at {row_column(place)}."
        kind, fact = "different", Fact(ANOTHER_PATH, text, leaves, order_rule(order))
    else:
        broken = "" if arrives else f"They break off at {row_column(chain.cell(-2))}."
        headline = "Your arrows don't make one path from `S` to `E`."
        kind, fact = "wrong", Fact(headline, text, broken, _ARROW_RULE)
    by_the_rules = np.where(has_arrow, cells, FLOOR).astype(np.uint8)
    by_the_rules[maze.start], by_the_rules[maze.end] = b"SE"
    correct, shown = (drawn(maze, each).split("\n") for each in (wanted, cells))
    return Verdict(
        kind,
        theirs == drawn(maze, by_the_rules),
        fact,
        side_by_side(correct, shown, place[0], 2 * place[1]),
        Comparison(maze, route, marked, place) if kind != "match" else None,
        trail=trail_of(route if has_its_cells else chain, maze),
    )


def _wrong_glyph(rows: list[str], expected: list[str], maze: Maze, cell: Cell) -> Fact:
    """The handout's rule that a drawing with the right marks and the right lines has broken."""
    row, column = cell
    if "".join("".join(rows).split()) == "".join("".join(expected).split()):
        rule = "Every cell should be two characters wide, but for a wall in the last column."
        return safe(_BADLY_DRAWN, tip=f"{rule} {_OPEN_CELL}", cause="cell-spacing")
    if not maze.is_wall(cell):
        return safe(_BADLY_DRAWN, tip=_OPEN_CELL)
    if not follows_handout(maze.walls):
        rule = "In a maze of this size, each wall should join its neighbours."
    elif column == maze.shape[1] - 1:
        rule = "In the last column, a wall should be one `+` on an even row, and one `|` on an odd."
    elif row % 2:
        rule = "A wall on an odd row should be `|` and then a space."
    elif column % 2:
        rule = "A wall on an even row and an odd column should be `--`."
    else:
        rule = (
            "A wall on an even row and column should be `+-` if there is a wall to its right, and "
            "otherwise `+` and a space."
        )
    return safe(_BADLY_DRAWN, tip=rule, cause="wall-drawing")
