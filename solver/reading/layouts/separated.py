"""Rows with something between or around their cells: quotes, commas, tabs or spaces.

Each function gives the rows with one character to a cell, or None if they are not in its layout.
"""

import re
from dataclasses import replace

from solver.maze import MazeError
from solver.reading.cells import Cells, NotAGridError
from solver.reading.counting import GLANCE
from solver.reading.dialects import SEPARATORS
from solver.reading.rectangle import dedented, encloses, has_visible_floor, indentation

_QUOTED_ROW = re.compile(r"""\s*+(["'])([^"']{2,}+)\1\s*+,?\s*+""")
_TOUCHING = re.compile(r"\S\S")
_FEWEST_TO_SHOW_SPACING = 14
"""This many visible characters would not all be in every other column by chance."""


def read_quoted(block: Cells) -> Cells | None:
    """An array's rows as strings, one to a line, copied without the brackets around them."""
    if not all(map(_QUOTED_ROW.fullmatch, block.some_rows)):
        return None
    rows = [quoted[2] if (quoted := _QUOTED_ROW.fullmatch(row)) else row for row in block.rows]
    return replace(block, rows=rows, layout="bracketed")


def read_separated(block: Cells) -> Cells | None:
    """Cells with a comma, a semicolon or a tab between them, as a spreadsheet saves them."""
    depth = len(indentation(block.some_rows))  # Tabs that indent every row separate nothing.
    for separator in SEPARATORS:
        if 2 * sum(separator in row[depth:] for row in block.some_rows) > len(block.some_rows):
            break
    else:
        return None
    some = [cell for row in block.some_rows for cell in _split(row[:GLANCE], separator)]
    if 2 * sum(len(cell) > 1 for cell in some) > len(some):
        raise NotAGridError
    rows = [_cells(block, number, separator) for number in range(len(block.rows))]
    cells = replace(block, rows=rows, layout="separated")
    # A separator after every cell makes an empty last column, which a header can rule out.
    trimmed = replace(cells, rows=[row.removesuffix(" ") for row in rows])
    return trimmed if trimmed.is_as_header_says else cells


def _split(row: str, separator: str) -> list[str]:
    return [cell.strip(" \t\"'") or " " for cell in row.split(separator)]


def _cells(block: Cells, number: int, separator: str) -> str:
    """Row `number` without its separators. Raise `MazeError` if a cell has several characters."""
    line = block.rows[number]
    if len(line) % 2 and line.count(separator) == len(line) // 2 == line[1::2].count(separator):
        return line[::2]  # Cells and separators alternate, as they nearly always do.
    return block.joined(number, _split(line, separator) if separator in line else [line.strip()])


def read_spaced(block: Cells) -> Cells | None:
    """Cells with a space between them. Raise `MazeError` if those spaces may be floor."""
    if not is_spaced(block.some_rows):
        return None
    if has_visible_floor([row.replace(" ", "") for row in block.some_rows]):
        return replace(block, rows=[row.replace(" ", "") for row in block.rows], layout="spaced")
    typed, depth = dedented(block.rows)
    for number, row in enumerate(typed):
        if between := row[1::2].lstrip():
            from_the_end = 2 * len(between) - 1 + len(row) % 2
            offset = len(block.lines[block.sources[number]]) - from_the_end
            raise block.error(number, offset, "this should be the space between two cells.")
    # A space may come before each cell, and not after it. Any more are a margin.
    rows = [" " * (depth // 2) + row[::2] for row in typed]
    cells = replace(block, rows=rows, layout="spaced")
    shown = sum(len(row) - row.count(" ") for row in rows)
    bordered = encloses(block.wall, [row[::2] for row in typed if row.strip()])
    if not (
        bordered or shown >= _FEWEST_TO_SHOW_SPACING or (cells.is_as_header_says and depth < 2)
    ):
        raise MazeError(
            "I can't tell which of these spaces are floor, and which only separate the cells. "
            "Write the floor as `.`, or put the numbers of rows and columns above the maze."
        )
    return cells


def is_spaced(rows: list[str]) -> bool:
    """Whether most rows, and the first and the last, have no two characters side by side.

    If the floor is visible, the first or the last may be the one row with a typo.

    >>> is_spaced(["#.# # #", ". . F #", "# # # #"]), is_spaced(["#####", "# # #", "# # #"])
    (True, False)
    """
    apart = [not _TOUCHING.search(row[:GLANCE]) for row in rows]
    if 2 * sum(apart) <= len(rows):
        return False
    if has_visible_floor([row.replace(" ", "") for row in rows]):
        edges_agree = (apart[0] and apart[-1]) or apart.count(False) == 1
        return edges_agree and any(" " in row.strip() for row in rows)
    filled = any(re.search(r"\S \S \S \S", row) for row in (rows[0], rows[-1]))
    columns = {found.start() % 2 for row in rows for found in re.finditer(r"\S", row[:GLANCE])}
    return apart[0] and apart[-1] and (filled or len(columns) == 1)
