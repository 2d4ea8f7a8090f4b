"""Judge how a drawing is set out, apart from the route that it shows."""

import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import partial
from itertools import product

import numpy as np

from solver.drawing.pretty import draw, follows_handout
from solver.judging import findings
from solver.judging.excerpt import first_difference, side_by_side
from solver.judging.judgement import Judgement, Subject
from solver.maze import Cell, Codes, Maze
from solver.mistakes.mistake import CELL_SPACING, LINE_BREAKS, WALL_DRAWING, Mistake
from solver.outputs.answers import FLOOR, WALL, Drawing
from solver.problem import Problem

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


def drawn_rows(cells: Codes) -> list[str]:
    """The handout's drawing of these cells, without trailing spaces."""
    walls = cells == WALL
    marks = np.where(walls, FLOOR, cells & 127).astype(np.uint8)
    return [row.rstrip() for band in draw(walls, marks) for row in band.split("\n")[:-1]]


def judge_layout(drawing: Drawing, expected: list[str], problem: Problem) -> Judgement | None:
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
