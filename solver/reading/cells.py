"""Cut rows into cells, one character each, and make them a rectangle."""

import os.path
import re
from collections import Counter

from solver.maze import check_size, is_lattice
from solver.reading.grid import Grid, as_codes, sample, tally
from solver.reading.line_drawn import is_line_drawn, read_line_drawn
from solver.reading.symbols import MARK_SYMBOLS, SEPARATORS
from solver.words import counted, listed

_TOUCHING = re.compile(r"\S\S")


def cut_cells(grid: Grid, max_cells: int, *, walls_given: bool) -> None:
    """Leave `grid.rows` all the same length, with nothing in them but cells."""
    some = [row for row in sample(grid.rows) if row.strip()]
    separator = next(
        (mark for mark in SEPARATORS if 2 * sum(mark in row.strip() for row in some) > len(some)),
        "",
    )
    if separator:
        grid.rows = [_split(grid, number, separator) for number in range(len(grid.rows))]
    elif not walls_given and is_line_drawn(some):
        _dedent(grid)
        read_line_drawn(grid, max_cells)
        _square_up(grid, max_cells, blank_floor=True)
        return
    spaced = not separator and _is_spaced(some)
    blank_floor = not _has_visible_floor(grid.rows if separator else some, spaced=spaced)
    if not blank_floor:
        grid.rows = [(row.replace(" ", "") if spaced else row).strip() for row in grid.rows]
    else:
        _dedent(grid)
        if spaced:
            _unspace(grid)
    _square_up(grid, max_cells, blank_floor=blank_floor)


def header_sizes(grid: Grid) -> list[tuple[int, int]]:
    """The shapes that the header could mean: so many corridors, or so many cells."""
    if len(grid.header) < 2:
        return []
    rows, columns = grid.header[:2]
    return [(2 * rows + 1, 2 * columns + 1), (rows, columns)]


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
    return filled or (len({len(row[:200].split()) for row in rows}) == 1 and len(tally(rows)) > 3)


def _has_visible_floor(rows: list[str], *, spaced: bool = False) -> bool:
    """Whether the two commonest characters, which are the wall and the floor, both show."""
    counts = Counter({key: count for key, count in tally(rows).items() if key not in MARK_SYMBOLS})
    if spaced:
        del counts[" "]
        regular = len({len(row.split()) for row in rows}) == 1
        return regular or sum(count > 1 for count in counts.values()) > 1
    return len(counts) > 1 and " " not in dict(counts.most_common(2))


def _dedent(grid: Grid) -> None:
    """Remove the indentation that all rows share."""
    filled = [row for row in grid.rows if row and not row.isspace()]
    if len(filled) < 2:
        return
    first, rest = filled[0], filled[1:]
    common = os.path.commonprefix(rest)
    indent = common[: len(common) - len(common.lstrip())]
    if not indent:
        return
    # Discord trims a message, which takes the indentation off its first line alone.
    if len(first.strip()) == max(len(row.rstrip()) for row in rest) - len(indent):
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


def _square_up(grid: Grid, max_cells: int, *, blank_floor: bool) -> None:
    typed_widths = list(map(len, grid.rows))
    grid.rows = list(map(str.rstrip, grid.rows))
    widths = Counter(map(len, grid.rows))
    empty = widths.pop(0, 0)
    widest = max(widths, default=0)
    check_size(len(grid.rows) - empty, widest, max_cells)
    if len(widths) == 1 and not empty:
        return
    usual = max(widths, key=lambda width: (widths[width], width), default=0)
    sized = any(usual in shape for shape in header_sizes(grid))
    paddable = blank_floor and not sized
    width = widest if paddable else usual
    # Trailing spaces can be an open last cell, but not if the full rows have them too.
    typed = min(n for n, row in zip(typed_widths, grid.rows, strict=True) if len(row) == width)
    short = []
    for number, row in enumerate(grid.rows):
        if not row or len(row) == width:
            continue
        if len(row) > width or not blank_floor or typed_widths[number] < typed:
            if not paddable:
                raise _wrong_width(grid, number, width)
            short.append(number)
    if short:
        grid.notes.append(f"Padded {_name_lines(grid, short)} with floor, to the widest row.")
    if empty:
        _settle_empty_rows(grid, width, may_be_floor=paddable, typed_widths=typed_widths)
    check_size(len(grid.rows), width, max_cells)
    grid.rows = [row.ljust(width) for row in grid.rows]


def _wrong_width(grid: Grid, number: int, width: int) -> Exception:
    cells, line = len(grid.rows[number]), grid.lines[grid.sources[number]].rstrip()
    model = next(at for at, row in enumerate(grid.rows) if len(row) == width)
    offset = min(len(line), len(grid.lines[grid.sources[model]].rstrip()))
    offset += len(line[offset:]) - len(line[offset:].lstrip(" " + SEPARATORS))
    problem = f"this row has {counted(cells, 'cell')}, but I expected {width:,} like the others."
    return grid.error(number, offset, problem)


def _settle_empty_rows(
    grid: Grid, width: int, *, may_be_floor: bool, typed_widths: list[int]
) -> None:
    """An empty line is a corridor only if the maze is not whole without it."""
    empty = [number for number, row in enumerate(grid.rows) if not row]
    kept = [number for number, row in enumerate(grid.rows) if row]
    where = _name_lines(grid, empty)
    counted_in = (len(grid.rows), width) in header_sizes(grid)
    if counted_in and all(typed_widths[number] >= width for number in empty):
        return
    if may_be_floor:
        cells = as_codes("".join(grid.rows[number].ljust(width) for number in kept))
        if not is_lattice(cells.reshape(-1, width) == cells[0]):
            grid.notes.append(f"Read empty {where} as open floor.")
            return
    grid.notes.append(f"Ignored empty {where}.")
    grid.rows = [grid.rows[number] for number in kept]
    grid.sources = [grid.sources[number] for number in kept]


def _name_lines(grid: Grid, rows: list[int]) -> str:
    numbers = listed((str(grid.sources[row] + 1) for row in rows), most=4)
    return f"line{'s' * (len(rows) > 1)} {numbers}"
