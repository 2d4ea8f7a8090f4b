"""Make rows of cells a rectangle. The hard part is that a floor of spaces cannot be seen."""

from collections import Counter

from solver.maze import MazeError, check_size, is_lattice
from solver.reading.grid import Grid, as_codes
from solver.reading.symbols import SEPARATORS
from solver.words import counted, line_numbers


def square_up(grid: Grid, max_cells: int, *, blank_floor: bool) -> None:
    """Pad what may be padded, and refuse any other row of the wrong length."""
    if grid.is_as_header_says():
        check_size(len(grid.rows), len(grid.rows[0]), max_cells)
        return
    _drop_shut_out_rows(grid)
    typed = list(map(len, grid.rows))
    grid.rows = list(map(str.rstrip, grid.rows))
    widths = Counter(map(len, grid.rows))
    empty = widths.pop(0, 0)
    width = max(widths, default=0)
    check_size(len(grid.rows) - empty, width, max_cells)
    if len(widths) > 1 or empty:
        usual = max(widths, key=lambda width: (widths[width], width), default=0)
        sizes = [length for shape in grid.header_sizes() for length in shape]
        paddable = blank_floor and usual not in sizes
        if not paddable or _only_indented(grid.rows, usual):
            full = min(n for n, row in zip(typed, grid.rows, strict=True) if len(row) == usual)
            width = usual
            # Trailing spaces can be an open last cell, but not if the full rows have them too.
            _refuse_uneven(grid, width, [blank_floor and length >= full for length in typed])
        elif short := [n for n, row in enumerate(grid.rows) if row and typed[n] < width]:
            grid.notes.append(f"Padded {_name_lines(grid, short)} with floor, to the widest row.")
        if empty:
            _settle_empty_rows(grid, width, may_be_floor=paddable)
        check_size(len(grid.rows), width, max_cells)
        grid.rows = [row.ljust(width) for row in grid.rows]


def _drop_shut_out_rows(grid: Grid) -> None:
    """Lines of spaces above or below are rows only if no border shuts them out."""
    filled = [number for number, row in enumerate(grid.rows) if row and not row.isspace()] or [0]

    def is_border(number: int) -> bool:
        row = grid.rows[number]
        return row == row.strip() and row.count(row[:1]) >= max(3, len(row) - 2)

    top, bottom = filled[0], filled[-1]
    kept = slice(top if is_border(top) else 0, bottom + 1 if is_border(bottom) else None)
    grid.rows, grid.sources = grid.rows[kept], grid.sources[kept]


def _only_indented(rows: list[str], usual: int) -> bool:
    """Whether the rows are even but for a stray space in front of some."""
    uneven = [row for row in rows if row and len(row) != usual]
    return bool(uneven) and all(len(row.lstrip()) == usual for row in uneven)


def _refuse_uneven(grid: Grid, width: int, ends_open: list[bool]) -> None:
    for number, row in enumerate(grid.rows):
        if len(row) > width or (row and len(row) < width and not ends_open[number]):
            raise _wrong_width(grid, number, width)


def _wrong_width(grid: Grid, number: int, width: int) -> MazeError:
    row, line = grid.rows[number], grid.lines[grid.sources[number]].rstrip()
    if len(row.lstrip()) == width:
        return grid.error(number, 0, "this row is indented further than the others.")
    model = next(at for at, other in enumerate(grid.rows) if len(other) == width)
    offset = min(len(line), len(grid.lines[grid.sources[model]].rstrip()))
    offset += len(line[offset:]) - len(line[offset:].lstrip(" " + SEPARATORS))
    problem = f"this row has {counted(len(row), 'cell')}, but I expected {width:,} like the others."
    return grid.error(number, offset, problem)


def _settle_empty_rows(grid: Grid, width: int, *, may_be_floor: bool) -> None:
    """An empty line is a corridor only if the maze is not whole without it."""
    kept = [number for number, row in enumerate(grid.rows) if row]
    where = _name_lines(grid, [number for number, row in enumerate(grid.rows) if not row])
    if may_be_floor:
        cells = as_codes([grid.rows[number] for number in kept], width)
        if not is_lattice(cells == cells[0, 0]):
            grid.notes.append(f"Read empty {where} as open floor.")
            return
    grid.notes.append(f"Ignored empty {where}.")
    grid.rows = [grid.rows[number] for number in kept]
    grid.sources = [grid.sources[number] for number in kept]


def _name_lines(grid: Grid, rows: list[int]) -> str:
    return line_numbers([grid.sources[row] for row in rows])
