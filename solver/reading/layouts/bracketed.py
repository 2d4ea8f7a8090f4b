"""The rows of a Java or Python array, as typed or as printed, with any declaration around them."""

import re
from bisect import bisect
from dataclasses import replace
from itertools import accumulate

from solver.maze import MazeError
from solver.reading.block import Page, SeveralMazesError
from solver.reading.cells import Cells, NotAGridError, Note
from solver.reading.counting import GLANCE, sample
from solver.reading.lines import RowProfile, header_numbers
from solver.reading.text import error_at

_INNERMOST = re.compile(r"(?:\[[^\[\]\n]\]){2,}+|[\[{]([^\[\]{}]*+)[\]}]")
_BETWEEN_ROWS = re.compile(r"[\s,;]*+")
# A `#` is a comment only at the start of a line or after a whole item. Elsewhere it is a wall.
_STRING_OR_COMMENT = re.compile(
    r"""("[^"\n]*+"|'[^'\n]*+')|//.*|/\*[^*]*+\*/|(?:^|(?<=[\]}"'],))[ \t]*+\#.*""", re.MULTILINE
)
_REPEATED = re.compile(r"""(?:(["'])[^"'\n]\1|\])[ ]?\*[ ]?\w|\.repeat\(""")
_STRING = re.compile(r"""(["'])([^"'\n]{2,}+)\1""")
_QUOTED = re.compile(r"""(["'])(.)\1""")
_MOST_TEXT = 250_000
"""The longest text that is read as an array. That is slow, and nobody types a bigger one."""
_FEWEST_CELLS = 9
"""A smaller array is more likely a pair of positions, or a table of directions."""

Row = tuple[int, list[str]]
"""Where a row begins, and its items."""


def read_array(page: Page) -> Cells | None:
    """An array's items as cells. None if there is no array, or there is a maze outside it."""
    lines = page.lines
    # A text too big to be an array is refused as one only if its body has brackets, not its title.
    too_big = sum(map(len, lines)) + len(lines) - 1 > _MOST_TEXT
    examined = [lines[(len(lines) - 1) // 2]] if too_big else [*lines[:GLANCE], *sample(lines)]
    if not (any("[" in line or "{" in line for line in examined) and (arrays := _arrays(page))):
        return None
    first, last = arrays[0][0][0], arrays[-1][-1][0]
    outside = (lines[index] for index in page.row_lines if not first <= index <= last)
    has_a_maze_outside = sum(not set(line).intersection("[]{}") for line in outside) >= 2
    return None if has_a_maze_outside else _only_grid(page, arrays)


def _only_grid(page: Page, arrays: list[list[Row]]) -> Cells:
    """The array's items as cells. Raise `MazeError` unless exactly one array is a grid."""
    array, *others = [*filter(_is_a_grid, arrays)] or [[]]
    _refuse_expressions(page.lines, array or arrays[0])
    if not array:
        raise NotAGridError
    if others:
        raise SeveralMazesError([[index for index, _ in rows] for rows in (array, *others)])
    sources = [index for index, _ in array]
    cells = Cells(page.lines, sources, [], "", "bracketed")
    rows = [cells.joined(number, items) for number, (_, items) in enumerate(array)]
    wall = RowProfile.of(rows, page.walls).walls
    header = tuple(number for line in page.lines[: sources[0]] for number in header_numbers(line))
    note = Note(f"I read the array on lines {sources[0] + 1} to {sources[-1] + 1}.", is_guess=False)
    return replace(cells, rows=rows, wall=wall, header=header, notes=(note,))


def _arrays(page: Page) -> list[list[Row]]:
    """The arrays on the page. Each is a run of rows with only commas and comments between them."""
    text = "\n".join(page.lines)
    if len(text) > _MOST_TEXT:
        raise MazeError(f"This array is too big: I can read up to {_MOST_TEXT:,} characters.")
    text = _STRING_OR_COMMENT.sub(lambda found: found[1] or " " * len(found[0]), text)
    line_starts = [*accumulate(len(line) + 1 for line in page.lines)]
    arrays: list[list[Row]] = []
    end = None
    for group in _INNERMOST.finditer(text):
        rows = [(bisect(line_starts, at), items) for at, items in _rows_in(group)]
        if end and _BETWEEN_ROWS.fullmatch(text, end, group.start()):
            arrays[-1] += rows
        else:
            arrays.append(rows)
        end = group.end() if rows else None
    return [rows for rows in arrays if len(rows) > 1 and _size(rows) >= _FEWEST_CELLS]


def _refuse_expressions(lines: list[str], array: list[Row]) -> None:
    """Refuse a row such as `"#" * 5` in or next to the array, which would otherwise be skipped."""
    (first, _), (last, _) = array[0], array[-1]
    for index in range(max(0, first - 1), min(len(lines), last + 2)):
        if repeated := _REPEATED.search(lines[index]):
            problem = "I don't run code, so write this row out cell by cell."
            raise error_at(lines, index, repeated.start(), problem, quote=False)


def _is_a_grid(rows: list[Row]) -> bool:
    """Whether most items are one character. In a table of `true` and `false`, they are not."""
    return 2 * sum(len(item) > 1 for _, items in rows for item in items) <= _size(rows)


def _size(rows: list[Row]) -> int:
    return sum(len(items) for _, items in rows)


def _rows_in(group: re.Match[str]) -> list[Row]:
    """The rows in one pair of brackets: one for each string, or else one made of single items.

    >>> [_rows_in(_INNERMOST.match(text))[0][1] for text in ("{'#', ' ',}", "[#,  ]", "[#][ ]")]
    [['#', ' '], ['#', ' '], ['#', ' ']]
    """
    inside = group[1]
    if inside is None:
        return [(group.start(), [*group[0][1::3]])]
    items = inside.split(",") if "," in inside else _QUOTED.sub(r" \2 ", inside).split()
    if items and items[-1] in ("", " "):  # A comma after the last item.
        items.pop()
    singles = [quoted[2] if (quoted := _QUOTED.fullmatch(item.strip())) else item for item in items]
    cells = [item.strip() or " " for item in singles]
    strings = [(group.start(1) + found.start(), [*found[2]]) for found in _STRING.finditer(inside)]
    if strings and 2 * sum(len(cell) > 1 for cell in cells) >= len(cells):
        return strings
    return [(group.start(), cells)] if len(cells) > 1 else []
