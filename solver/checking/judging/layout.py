"""Judge how a drawing is set out, apart from the route that it shows."""

import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from itertools import product

import numpy as np

from solver.checking.answers.values import FLOOR, WALL, Drawing
from solver.checking.excerpt import first_difference, side_by_side
from solver.checking.findings import Cause, Finding, GlyphRule, WrongCharacter, WrongLineCount
from solver.drawing.pretty import draw, follows_handout
from solver.maze import Cell, Codes, Maze

_TWO_CHARACTERS = re.compile("..?")
_PREVIEW_SIZE = 200
"""A spacing is first tried on this many rows and columns, which rules most of them out cheaply."""


@dataclass(frozen=True)
class LayoutFault:
    """What is wrong with a drawing's layout, as the parts of a `Judgement`."""

    findings: tuple[Finding, ...]
    causes: tuple[Cause, ...]
    excerpt: str = ""


def drawn_rows(cells: Codes) -> list[str]:
    """The handout's drawing of these cells, without trailing spaces."""
    walls = cells == WALL
    marks = np.where(walls, FLOOR, cells & 127).astype(np.uint8)
    return [row.rstrip() for band in draw(walls, marks) for row in band.split("\n")[:-1]]


def layout_fault(drawing: Drawing, expected: list[str], maze: Maze) -> LayoutFault | None:
    """How a drawing differs from the rows expected, given that it has the same marks."""
    rows = drawing.rows
    if drawing.cells is None:  # Its blank rows could not be placed.
        expected = [*filter(None, expected)]
    if rows == expected:
        return None
    if len(rows) != len(expected):
        return LayoutFault((WrongLineCount(len(expected), len(rows)),), (Cause("line-breaks"),))
    line, offset = first_difference(expected, rows)
    cell = (line, min(offset // 2, maze.shape[1] - 1))
    wanted, found = (text[line][offset : offset + 1] for text in (expected, rows))
    excerpt = side_by_side(expected, rows, line, offset, show_spaces=" " in (wanted, found))
    difference = WrongCharacter(cell, wanted, found)
    # With a cell of the wrong width, the first wrong character can be some way after that cell.
    spacing = _spacing_of(rows, expected) if drawing.lined else None
    if spacing is not None:
        return LayoutFault((difference, spacing.rule), (Cause(spacing.cause),), excerpt)
    rule = _glyph_rule(maze, cell)
    in_a_wall = not drawing.lined or (drawing.cells is not None and rule is not GlyphRule.OPEN)
    causes = (Cause("wall-drawing"),) if in_a_wall else ()
    return LayoutFault((difference, rule), causes, excerpt)


@dataclass(frozen=True)
class _Spacing:
    """A way to print cells at the wrong width. `printed` maps a cell's right text to its wrong."""

    cause: str
    rule: GlyphRule
    printed: dict[str, str]

    def of(self, row: str) -> str:
        """A correct row as this mistake would print it.

        >>> _Spacing("wall-drawing", GlyphRule.BAR, {"| ": "|"}).of("| S > E |")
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
        yield _Spacing("cell-spacing", GlyphRule.OPEN, printed)
    walls = {
        GlyphRule.BAR: ("| ", ("|", " |", " | ")),
        GlyphRule.POST: ("+ ", ("+",)),
        GlyphRule.POST_AND_DASH: ("+-", ("+",)),
        GlyphRule.DASHES: ("--", ("-", "---")),
    }
    for rule, (right, wrong) in walls.items():
        yield from (_Spacing("wall-drawing", rule, {right: printed}) for printed in wrong)


def _spacing_of(rows: list[str], expected: list[str]) -> _Spacing | None:
    """The spacing that turns the expected rows into these, if one does."""

    def gives(spacing: _Spacing, same: Callable[[str, str], bool], stop: int | None) -> bool:
        pairs = zip(rows[:stop], expected, strict=False)
        return all(same(row, spacing.of(right[:stop])) for row, right in pairs)

    likely = (spacing for spacing in _spacings() if gives(spacing, str.startswith, _PREVIEW_SIZE))
    return next((spacing for spacing in likely if gives(spacing, str.__eq__, None)), None)


def _glyph_rule(maze: Maze, cell: Cell) -> GlyphRule:
    """The handout's rule that applies to drawing this cell."""
    row, column = cell
    if not maze.is_wall(cell):
        return GlyphRule.OPEN
    if not follows_handout(maze.walls):
        return GlyphRule.JOINED
    if column == maze.shape[1] - 1:
        return GlyphRule.LAST_BAR if row % 2 else GlyphRule.LAST_POST
    if row % 2:
        return GlyphRule.BAR
    if column % 2:
        return GlyphRule.DASHES
    return GlyphRule.POST_AND_DASH if maze.is_wall((row, column + 1)) else GlyphRule.POST
