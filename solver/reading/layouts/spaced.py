"""Cells with a space between them."""

import re
from dataclasses import replace

from solver.maze import MazeError
from solver.reading.block import Page
from solver.reading.border import encloses
from solver.reading.cells import Cells
from solver.reading.counting import GLANCE
from solver.reading.rectangle import has_visible_floor, indentation, with_first_indent

_TOUCHING = re.compile(r"\S\S")
_FEWEST_TO_SHOW_SPACING = 14
"""This many visible characters would not all be in every other column by chance."""


def detect(page: Page) -> bool:
    """Whether no two characters touch in the first row, the last row and most others."""
    rows = page.some_rows
    apart = (not _TOUCHING.search(row[:GLANCE]) for row in [rows[0], rows[-1], *rows])
    if not (next(apart) and next(apart) and 2 * sum(apart) > len(rows)):
        return False
    if has_visible_floor([row.replace(" ", "") for row in rows]):
        return any(" " in row.strip() for row in rows)
    filled = any(re.search(r"\S \S \S \S", row) for row in (rows[0], rows[-1]))
    columns = {found.start() % 2 for row in rows for found in re.finditer(r"\S", row[:GLANCE])}
    return filled or len(columns) == 1


def cut(page: Page) -> Cells:
    """The rows without the spaces between cells. Raise `MazeError` if those may be floor."""
    block = page.block
    assert block is not None
    if has_visible_floor([row.replace(" ", "") for row in page.some_rows]):
        return replace(block, rows=[row.replace(" ", "") for row in block.rows], layout="spaced")
    typed = with_first_indent(block.rows)
    depth = len(indentation(typed))
    for number, row in enumerate(typed):
        if between := row[depth + 1 :: 2].lstrip():
            offset = 2 * ((len(row) - depth) // 2 - len(between)) + 1
            moved = len(block.lines[block.sources[number]]) - len(row)
            raise block.error(
                number, moved + depth + offset, "expected the space between two cells."
            )
    # A space may come before each cell, and not after it. Any more are a margin.
    rows = [" " * (depth // 2) + row[depth::2] for row in typed]
    cells = replace(block, rows=rows, layout="spaced")
    shown = sum(len(row) - row.count(" ") for row in rows)
    bordered = encloses(block.wall, [row[depth::2] for row in typed if row.strip()])
    if not (
        bordered or shown >= _FEWEST_TO_SHOW_SPACING or (cells.is_as_header_says and depth < 2)
    ):
        raise MazeError(
            "I cannot tell which of these spaces are floor, and which only stand between cells. "
            "Write the floor as `.`, or put the numbers of rows and columns above the maze."
        )
    return cells
