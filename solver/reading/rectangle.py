"""Make the rows of cells equally long.

The hard case is a floor of spaces, which cannot be told by sight from indentation or from trailing
spaces.
"""

import re
from collections import Counter
from collections.abc import Iterable
from dataclasses import replace
from itertools import compress

from solver.maze import MOST_GAPS, MazeError, check_size, is_border
from solver.reading.cells import DOUBLE_SPACED, Cells, Note
from solver.reading.counting import common_prefix, sample_counts
from solver.reading.dialects import END_SYMBOLS, FLOORS, SEPARATORS
from solver.reading.header import has_lost_a_column
from solver.words import counted, line_numbers

_DELIMITED = ("separated", "bracketed")
_PLAINLY_DOUBLE_SPACED = 6
"""With at least this many rows, an empty line after every row is double spacing and not floor."""
_UNEVEN_SPACING = re.compile(r"\S\S|\S  ")
_INDENTED = Note("I ignored the indentation.", is_guess=False)


def square_up(cells: Cells, max_cells: int) -> Cells:
    """Drop the margins, pad what may be padded, and refuse any other row of the wrong length."""
    if cells.is_as_header_says:
        check_size(*cells.shape, max_cells)
        return cells
    filled = [row for row in cells.rows if row.strip()]
    if not filled:
        raise MazeError("I found no maze here, because every cell is blank.")
    if has_visible_floor(filled):
        cells, width = _equally_wide(replace(cells, rows=[row.strip() for row in cells.rows]))
    elif cells.layout in _DELIMITED:
        cells, width = _equally_wide(_inside_border(cells))
    else:
        cells, width = _with_blank_floor(cells)
    check_size(len(cells.rows), width, max_cells)
    return replace(cells, rows=[row[:width].ljust(width) for row in cells.rows])


def has_visible_floor(rows: list[str]) -> bool:
    """Whether the floor is a visible character, judging by the two commonest characters."""
    counts = Counter({k: n for k, n in sample_counts(rows).items() if k not in END_SYMBOLS})
    commonest = counts.most_common(2)
    if " " not in counts and len(commonest) == 1:  # There is no wall, or no floor.
        return commonest[0][0] in FLOORS
    return len(commonest) == 2 and all(key != " " and count > 1 for key, count in commonest)


def encloses(wall: str, rows: list[str]) -> bool:
    """Whether this wall forms a border round rows of text, which may differ in length.

    Each row's right edge is its last visible character.
    """
    sides = "".join(row[:1] + row.rstrip()[-1:] for row in rows[1:-1])
    width = max(map(len, rows)) if rows else 0
    ring = "".join(row.rstrip() for row in rows[:1] + rows[1:][-1:]) + sides
    has_an_inside = min(width, len(rows)) > 2
    return has_an_inside and is_border(sum(map(ring.count, wall)), 2 * (width + len(rows)) - 4)


def indentation(rows: list[str]) -> str:
    """The leading white space that all the non-blank rows share."""
    common = common_prefix([row for row in rows if row.strip()] or [""])
    return common[: len(common) - len(common.lstrip())]


def dedented(rows: list[str]) -> tuple[list[str], int]:
    """The rows without their indentation, and how deep that is.

    Discord trims a message, which takes the indentation off its first line alone.

    >>> dedented(["#####", "  #S E#", "  #####"])
    (['#####', '#S E#', '#####'], 2)
    """
    first, depth = rows[0].rstrip(), len(indentation(rows[1:]))
    if depth and first == first.lstrip() and "  " not in first:
        others = [row[depth:] for row in rows[1:]]
        if len(first) == max(len(row.rstrip()) for row in others):
            return [rows[0], *others], depth
    depth = len(indentation(rows))
    return [row[depth:] for row in rows] if depth else rows, depth


def _equally_wide(cells: Cells) -> tuple[Cells, int]:
    """The rows that are not empty, and their width. Raise `MazeError` if one has another."""
    cells = _keep_rows(cells, cells.rows)
    width = _usual_width(cells.rows)
    if others := [number for number, row in enumerate(cells.rows) if len(row) != width]:
        raise _wrong_width(cells, others[0], width)
    return cells, width


def _inside_border(cells: Cells) -> Cells:
    """A maze with separators between its cells, without any blank cells around its border.

    Between two commas a blank cell is deliberate, so it is kept unless it is outside the border.
    """
    rows, depth = dedented(cells.rows)
    filled = [number for number, row in enumerate(rows) if row.strip()]
    inner = [rows[number].rstrip() for number in filled]
    if not (encloses(cells.wall, inner) and any(" " in row for row in inner)):
        return cells
    width = max(map(len, inner))
    spare_column = all(len(rows[number]) > width for number in filled)
    open_left = any(row[0] not in cells.wall for row in inner)
    open_right = any(row[-1] not in cells.wall or len(row) < len(inner[0]) for row in inner)
    if (depth and open_left) or (spare_column and open_right):
        raise MazeError(
            "There is an empty column beside a gap in this maze's border, and I can't tell "
            "whether it is floor. Remove it, or write the floor as `.`."
        )
    cells = replace(cells, rows=[row[:width] for row in rows] if spare_column else rows)
    return _keep_rows(cells, (filled[0] <= number <= filled[-1] for number in range(len(rows))))


def _with_blank_floor(cells: Cells) -> tuple[Cells, int]:
    """The rows to keep and their width, for a maze whose floor is spaces.

    Only a header or a border shows which spaces are outside the maze.
    """
    rows, depth = dedented(cells.rows)
    inner = [row.rstrip() for row in rows if row.strip()]
    if has_lost_a_column(cells, inner):  # `refuse_lost_row` will say which.
        cells = _keep_rows(replace(cells, rows=rows), map(str.strip, rows))
        return cells, cells.header_sizes[0][1] - 1
    bordered = encloses(cells.wall, inner)
    ends_in_walls = all(row[-1] in cells.wall for row in inner)
    visible_width = depth + max(map(len, inner))
    # A size in corridors counts the right border too, so some row must reach it.
    in_corridors = [size for size in cells.header_sizes[:1] if size[1] == visible_width]
    for height, width in in_corridors + cells.header_sizes[1:]:
        fits = width >= (max(map(len, cells.rows)) if depth else visible_width)
        border_says_more = bordered and (ends_in_walls or width == visible_width)
        if height == len(rows) and fits and not border_says_more:
            return _noting_short_rows(cells, width, "the size above the maze"), width
    if not bordered:
        return _unbordered(cells, visible_width)
    notes = (_INDENTED,) if depth and cells.layout != "spaced" else ()
    cells = replace(cells, rows=rows, notes=cells.notes + notes)
    openings = _openings_needed(cells.wall, inner)
    if openings < MOST_GAPS:
        cells = _keep_rows(cells, map(str.strip, cells.rows))
    return _padded(cells, openings, bordered=True)


def _unbordered(cells: Cells, visible_width: int) -> tuple[Cells, int]:
    """The rows to keep and their width, for a maze with a floor of spaces and no border.

    Raise `MazeError` if spaces or empty lines could be either floor or margin.
    """
    rows = cells.rows
    lengths = {len(row) for row in rows if row}
    if indentation(rows) or (len(lengths) == 1 and min(lengths) > visible_width):
        raise MazeError(
            "This maze has no border, so I can't tell whether the spaces beside it are floor. "
            "Remove them, write the floor as `.`, or put the numbers of rows and columns above it."
        )
    # An editor that strips trailing spaces leaves a row of floor empty, but it strips every row.
    if any(row.endswith(" ") for row in rows):
        cells = _keep_rows(cells, cells.rows)
    elif DOUBLE_SPACED in cells.notes and len(rows) < _PLAINLY_DOUBLE_SPACED:
        raise MazeError(
            "This maze has no border, so I can't tell whether its empty lines are floor. "
            "Remove them, or write the floor as `.`."
        )
    if len(lengths) == 1:
        return _noting_short_rows(cells, visible_width, "the longest row"), visible_width
    return _padded(cells, openings=0, bordered=False)


def _openings_needed(wall: str, rows: list[str]) -> int:
    """How many of the two ends must be gaps in the right border, where they cannot be seen.

    Those are the ends that are neither an end symbol nor a gap in the top, the bottom or the left.

    >>> _openings_needed("#", ["#####", "#S", "#####"])
    1
    """
    end_symbols = sum(len(row) - row.count(" ") - sum(map(row.count, wall)) for row in rows)
    gaps = rows[0].count(" ") + rows[-1].count(" ") + sum(row[0] == " " for row in rows[1:-1])
    return max(0, MOST_GAPS - end_symbols - gaps)


def _padded(cells: Cells, openings: int, *, bordered: bool) -> tuple[Cells, int]:
    """The cells and the width to pad them to. Raise `MazeError` if a row's length shows a typo."""
    rows = [row.rstrip() for row in cells.rows]
    usual, widest = _usual_width(rows), max(map(len, rows))
    suspects = _miscounted(cells.rows, usual, openings)
    header_agrees = bordered and any(usual in shape for shape in cells.header_sizes)
    indented = all(len(rows[number].strip()) == usual for number in suspects)
    # Spaces may have been stripped after an end symbol, but hardly just one in a bordered maze.
    lone_typo = len(suspects) == 1 and (
        rows[suspects[0]][-1] in cells.wall or (bordered and len(rows[suspects[0]]) >= usual - 1)
    )
    if lone_typo or (suspects and (header_agrees or indented)):
        raise _wrong_width(cells, suspects[0], usual)
    if bordered and suspects:  # A ragged outline, or several typos.
        cells = replace(cells, if_no_path=_wrong_width(cells, suspects[0], usual))
    return _noting_short_rows(cells, widest, "the longest row"), widest


def _noting_short_rows(cells: Cells, width: int, model: str) -> Cells:
    """The cells with a note on the rows that will be padded to this width."""
    empty = [number for number, row in enumerate(cells.rows) if not row]
    short = [number for number, row in enumerate(cells.rows) if 0 < len(row) < width]
    cells = _with_note(cells, "I read empty {} as floor.", empty)
    return _with_note(cells, f"I added floor to the end of {{}}, to match {model}.", short)


def _miscounted(rows: list[str], usual: int, openings: int) -> list[int]:
    """The indices of the rows whose length may be a typo.

    A short row may instead end in a gap in the right border, so the shortest are excused until
    there are `openings` such gaps.

    >>> [_miscounted(["#####", "# #", "#  #", "#####"], 5, openings) for openings in (0, 1)]
    [[1, 2], [2]]
    """
    lengths = [len(row.rstrip()) for row in rows]
    # Trailing spaces can be open cells, but not those that the full rows have too.
    full = min(len(row) for row, length in zip(rows, lengths, strict=True) if length == usual)
    short = [number for number, length in enumerate(lengths) if 0 < length < usual]
    stripped = sorted((n for n in short if len(rows[n]) < full), key=lengths.__getitem__)
    still_needed = max(0, openings - (len(short) - len(stripped)))
    long = [number for number, length in enumerate(lengths) if length > usual]
    return sorted(long + stripped[still_needed:])


def _usual_width(rows: list[str]) -> int:
    """The commonest length of a non-empty row, or the longest if several are as common."""
    widths = Counter(map(len, filter(None, rows)))
    return max(widths, key=lambda width: (widths[width], width))


def _keep_rows(cells: Cells, wanted: Iterable[object]) -> Cells:
    """The cells without each row for which `wanted` is false or empty, and a note about those."""
    kept = [*map(bool, wanted)]
    noted = _with_note(cells, "I ignored empty {}.", [n for n, keep in enumerate(kept) if not keep])
    rows, sources = [*compress(cells.rows, kept)], [*compress(cells.sources, kept)]
    return replace(noted, rows=rows, sources=sources)


def _with_note(cells: Cells, note: str, rows: list[int]) -> Cells:
    """The cells with a note about these rows, if there are any."""
    if not rows:
        return cells
    where = line_numbers([cells.sources[row] for row in rows])
    return replace(cells, notes=(*cells.notes, Note(note.format(where))))


def _wrong_width(cells: Cells, number: int, width: int) -> MazeError:
    """The error for row `number`, which is not `width` cells wide."""
    row, line = cells.rows[number].rstrip(), cells.lines[cells.sources[number]].rstrip()
    if len(row) > width == len(row.lstrip()):
        return cells.error(
            number, 0, "this row is indented further than the others, so line it up."
        )
    count = len(cells.rows[number] if cells.layout in _DELIMITED else row)
    model = next((n for n, other in enumerate(cells.rows) if len(other.rstrip()) == width), number)
    offset = min(len(line), len(cells.lines[cells.sources[model]].rstrip()))
    offset += len(line[offset:]) - len(line[offset:].lstrip(" " + SEPARATORS))
    if cells.layout == "spaced" and (uneven := _UNEVEN_SPACING.search(line)):
        offset = uneven.start() + 1
    problem = (
        f"this row has {counted(count, 'cell')}, but the others have {width:,}. "
        f"Look for {'an extra' if count > width else 'a missing'} character."
    )
    return cells.error(number, offset, problem)
