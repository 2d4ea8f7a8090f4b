"""Cells with a comma, a semicolon or a tab between them, as a spreadsheet saves them."""

from dataclasses import replace

from solver.reading.block import Page
from solver.reading.cells import Cells, NotAGridError
from solver.reading.counting import GLANCE
from solver.reading.dialects import SEPARATORS
from solver.reading.rectangle import indentation


def detect(page: Page) -> bool:
    return bool(_separator(page))


def cut(page: Page) -> Cells:
    block, separator = page.block, _separator(page)
    assert block is not None
    some = [cell for row in page.some_rows for cell in _split(row[:GLANCE], separator)]
    if 2 * sum(len(cell) > 1 for cell in some) > len(some):
        raise NotAGridError
    rows = [_cells(block, number, separator) for number in range(len(block.rows))]
    if separator == "\t" and all(row[:1] == " " and row[1:2] in block.wall for row in rows):
        rows = [row[1:] for row in rows]  # Before a wall on every row, a tab is indentation.
    cells = replace(block, rows=rows, layout="separated")
    # A separator after every cell makes an empty last column, which a header can rule out.
    trimmed = replace(cells, rows=[row.removesuffix(" ") for row in rows])
    return trimmed if trimmed.is_as_header_says else cells


def _separator(page: Page) -> str:
    """The separator that most rows have, or "". Tabs that indent every row do not count."""

    depth = len(indentation(page.some_rows))

    def rows_with(separator: str) -> int:
        return sum(separator in row[depth:] for row in page.some_rows)

    return next(
        (separator for separator in SEPARATORS if 2 * rows_with(separator) > len(page.some_rows)),
        "",
    )


def _split(row: str, separator: str) -> list[str]:
    return [cell.strip(" \t\"'") or " " for cell in row.split(separator)]


def _cells(block: Cells, number: int, separator: str) -> str:
    """Row `number` without its separators. Raise `MazeError` if a cell has several characters."""
    line = block.rows[number]
    if len(line) % 2 and line.count(separator) == len(line) // 2 == line[1::2].count(separator):
        return line[::2]  # Cells and separators alternate, as they nearly always do.
    cells = _split(line, separator) if separator in line else [line.strip()]
    if wide := next((cell for cell in cells if len(cell) > 1), ""):
        raise block.error(number, line.find(wide), "expected one character between separators.")
    return "".join(cells)
