"""Cut rows into cells, one character each, whatever separates them."""

import os.path
import re
from collections import Counter

from solver.reading.grid import Grid, sample, tally
from solver.reading.line_drawn import is_line_drawn, read_line_drawn
from solver.reading.rectangle import square_up
from solver.reading.symbols import MARK_SYMBOLS, SEPARATORS

_TOUCHING = re.compile(r"\S\S")


def cut_cells(grid: Grid, max_cells: int, *, walls_given: bool) -> None:
    """Leave `grid.rows` all the same length, with nothing in them but cells."""
    some = [row for row in sample(grid.rows) if row.strip()] or [""]
    if grid.is_as_header_says() and not is_line_drawn(some):
        square_up(grid, max_cells, blank_floor=True)
        return
    separator = next(
        (mark for mark in SEPARATORS if 2 * sum(mark in row.strip() for row in some) > len(some)),
        "",
    )
    if separator:
        grid.rows = [_split(grid, number, separator) for number in range(len(grid.rows))]
    elif not walls_given and is_line_drawn(some):
        _dedent(grid)
        read_line_drawn(grid, max_cells)
        square_up(grid, max_cells, blank_floor=True)
        return
    spaced = grid.spaced = not separator and _is_spaced(some)
    blank_floor = not _has_visible_floor(grid.rows if separator else some, spaced=spaced)
    if not blank_floor:
        grid.rows = [(row.replace(" ", "") if spaced else row).strip() for row in grid.rows]
    else:
        _dedent(grid)
        if spaced:
            _unspace(grid)
    square_up(grid, max_cells, blank_floor=blank_floor)


def _split(grid: Grid, number: int, separator: str) -> str:
    line = grid.rows[number]
    row = line.lstrip(" \t" if separator != "\t" else " ")
    if row.count(separator) == len(row) // 2 and not row[1::2].strip(separator):
        return row[::2]  # Cells and separators alternate, as they nearly always do.
    cells = [cell.strip(' \t"') or " " for cell in row.split(separator)]
    if wide := next((cell for cell in cells if len(cell) > 1), ""):
        raise grid.error(number, line.find(wide), "expected one character between separators.")
    return "".join(cells)


def _is_spaced(rows: list[str]) -> bool:
    """Whether there is a space between cells. An unspaced maze's border would give it away."""
    apart = (not _TOUCHING.search(row[:200]) for row in [rows[0], rows[-1], *rows])
    if not (next(apart) and next(apart) and 2 * sum(apart) > len(rows)):
        return False
    filled = any(re.search(r"\S \S \S", row) for row in (rows[0], rows[-1]))
    return filled or _has_visible_floor(rows, spaced=True)


def _has_visible_floor(rows: list[str], *, spaced: bool = False) -> bool:
    """Whether the two commonest characters, which are the wall and the floor, both show."""
    counts = Counter({key: count for key, count in tally(rows).items() if key not in MARK_SYMBOLS})
    if spaced:
        del counts[" "]
    commonest = counts.most_common(2)
    return len(commonest) == 2 and all(key != " " and count > 1 for key, count in commonest)


def _dedent(grid: Grid) -> None:
    """Remove the indentation that all rows share."""
    filled = [row for row in grid.rows if row and not row.isspace()]
    if len(filled) < 2 or grid.is_as_header_says():
        return
    first, rest = filled[0], filled[1:]
    common = os.path.commonprefix(rest)
    indent = common[: len(common) - len(common.lstrip())]
    if not indent:
        return
    # Discord trims a message, which takes the indentation off its first line alone.
    trimmed = len(first) < len(rest[0]) and "  " not in first.strip()
    if trimmed and len(first.strip()) == max(len(row.rstrip()) for row in rest) - len(indent):
        first = grid.rows[0] = indent + first.lstrip()
    if depth := len(os.path.commonprefix([indent, first])):
        grid.rows = [row[depth:] for row in grid.rows]
        grid.notes.append("Ignored the indentation.")


def _unspace(grid: Grid) -> None:
    for number, row in enumerate(grid.rows):
        if between := row[1::2].lstrip():
            offset = 2 * (len(row) // 2 - len(between)) + 1
            indent = len(grid.lines[grid.sources[number]]) - len(row)
            raise grid.error(number, indent + offset, "expected the space between two cells.")
    grid.rows = [row[::2] for row in grid.rows]
