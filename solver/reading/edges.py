"""Decide which lines are a maze's first and last rows, and read what is written around it."""

from dataclasses import replace

from solver.reading.cells import Cells, Note
from solver.reading.counting import GLANCE, sample, sample_counts
from solver.reading.dialects import END_PAIRS, END_SYMBOLS, SEPARATORS, folded
from solver.reading.lines import (
    PREFIX_LENGTH,
    RowProfile,
    has_word,
    header_numbers,
    is_all_unknown,
    text_lines,
)
from solver.words import line_numbers


def trim(lines: list[str], rows: list[int], profile: RowProfile, named: str) -> list[int]:
    """The row indices, corrected at the top and the bottom.

    A heading or an underline is dropped. An edge row that a typo made look like text is added.
    """
    first, last = 0, len(rows) - 1
    while last - first > 1 and _is_decoration(lines, rows, first, first + 1, profile, named):
        first += 1
    while last - first > 1 and _is_decoration(lines, rows, last, last - 1, profile, named):
        last -= 1
    top, bottom = rows[first], rows[last]
    above = [top - 1] if _is_mistyped_row(lines, top - 1, top, profile) else []
    below = [bottom + 1] if _is_mistyped_row(lines, bottom + 1, bottom, profile) else []
    return above + rows[first : last + 1] + below


def _is_decoration(
    lines: list[str], rows: list[int], at: int, inward: int, profile: RowProfile, named: str
) -> bool:
    """Whether the line at one edge of the rows is something like `# Title` or `=====`.

    `at` is its position in `rows`, and `inward` is that of its neighbour towards the maze's centre.
    """
    line, neighbour = lines[rows[at]], lines[rows[inward]]
    symbols = set(map(folded, line[:PREFIX_LENGTH])).difference(
        profile.walls.upper(), " ", SEPARATORS
    )
    if not symbols:
        return False
    is_text, closed = has_word(line, profile.walls), profile.is_border(neighbour)
    ends = symbols.intersection(END_SYMBOLS + named)
    if (
        ends
        and not is_text
        and (len(line) == len(neighbour) or _completes_end_pair(ends, lines, rows))
    ):
        return False
    mostly_open = not profile.fits(line) and 2 * profile.walls_in(line) < profile.most_walls
    if closed and (mostly_open or is_text):
        return True
    if profile.walls_in(line):
        return False
    used = sample_counts([lines[index] for index in sample(rows) if profile.walls_in(lines[index])])
    floor = "." if profile.fits(line) else ""  # An open row can be the only one with floor.
    unknown = symbols.difference(used, floor, ends)
    return bool(unknown) and (closed or not profile.fits(line))


def _completes_end_pair(ends: set[str], lines: list[str], rows: list[int]) -> bool:
    """Whether one of these end symbols is in a pair whose two symbols each occur exactly once."""
    text = "".join(lines[index] for index in rows).upper()
    pairs = (pair for pair in END_PAIRS if ends.intersection(pair))
    return any(all(text.count(symbol) == 1 for symbol in pair) for pair in pairs)


def _is_mistyped_row(lines: list[str], index: int, neighbour: int, profile: RowProfile) -> bool:
    """Whether a line that was taken for text is really the maze's top or bottom row.

    It must be shaped like a row, and the row next to it must not already be a border.
    """
    line = lines[index] if 0 <= index < len(lines) else ""
    like_a_row = profile.fits(line) or profile.walls_in(line) >= max(3, profile.most_walls / 2)
    return like_a_row and not header_numbers(line) and not profile.is_border(lines[neighbour])


def without_text_beside(cells: Cells, profile: RowProfile) -> Cells:
    """The rows without any sentence, emoji or header beside the top or the bottom border."""
    rows, notes = cells.rows.copy(), []
    for at in (0, -1):
        line = rows[at].rstrip()
        indent = len(line) - len(line.lstrip())
        cut = indent + profile.width if at else max(0, len(line) - profile.width)
        row, beside = (line[:cut], line[cut:]) if at else (line[cut:], line[:cut])
        header = not at and not profile.walls.isdigit() and len(header_numbers(beside)) == 2
        emoji = " " in beside and is_all_unknown(beside)
        if (header or emoji or has_word(beside)) and profile.is_border(row):
            rows[at] = row
            number = cells.sources[at] + 1
            notes.append(Note(f"Ignored the text beside the maze on line {number}."))
    return replace(cells, rows=rows, notes=(*cells.notes, *notes))


def with_surroundings(cells: Cells) -> Cells:
    """The cells with the numbers around the grid as their header, and a note on any other text."""
    lines, top, bottom = cells.lines, cells.sources[0], cells.sources[-1]
    around = text_lines(lines, 0, top) + text_lines(lines, bottom + 1, len(lines))
    numbers = {index: header_numbers(lines[index]) for index in around}
    header = (*(number for line in numbers.values() for number in line), *cells.header)
    ignored = [index for index in around if not numbers[index]]
    # A line with no words in it might have been meant as a row.
    wordless = not all(has_word(lines[index]) for index in ignored[:GLANCE])
    notes = [Note(f"Ignored the text on {line_numbers(ignored)}.", wordless)] if ignored else []
    return replace(cells, header=header, notes=(*notes, *cells.notes))
