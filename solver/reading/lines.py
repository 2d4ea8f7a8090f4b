"""Classify a single line of text as a row, a header, a border, or prose."""

import math
import re
from dataclasses import dataclass
from statistics import median_low

from solver.maze import is_border
from solver.reading.counting import sample, sample_counts
from solver.reading.dialects import (
    BOX_DRAWING,
    END_SYMBOLS,
    FLOORS,
    LINES,
    POINTERS,
    SEPARATORS,
    WALL_OR_FLOOR,
    WALLS,
    folded,
)

PREFIX_LENGTH = 80
"""Only this many characters of a line are examined, which is enough to recognise a sentence."""
_TERRAIN_SHARE = 0.15
"""An unknown character may be wall or floor if it is at least this share of the text. No letter is
so common in prose."""
_FEWEST_TERRAIN = 4
"""It must also occur at least this many times."""
_MOST_ROW_CHARACTERS = 6
"""A row has at most this many different characters, and a sentence usually more."""
_FEWEST_WORD_LETTERS = 3
"""A word has at least this many different letters."""
_EDGE_WEIGHT = 4
"""In choosing the wall, a character in the first or last row counts this many times extra."""
_WIDEST_DRAWN_GAP = 3
"""One gap in a line-drawn border is up to this many characters wide."""

_HEADER = re.compile(r"\s*(?!00)(\d{1,9})(?:[\s,;x×]{1,9}(\d{1,9}))?[\s,;]*")
_LETTERS = re.compile(r"[^\W\d_]{3,}")
_KNOWN = frozenset(
    WALLS + FLOORS + WALL_OR_FLOOR + END_SYMBOLS + SEPARATORS + LINES + POINTERS.upper()
)


@dataclass(frozen=True)
class RowProfile:
    """What a maze's rows look like, for judging the lines around them."""

    walls: str
    width: int
    """The usual length of a row, in characters."""
    most_walls: int
    """The most wall characters in any sampled row, which is usually a border."""

    @classmethod
    def of(cls, rows: list[str], candidates: str) -> "RowProfile":
        """The profile of these rows. The wall is the commonest of `candidates`."""
        counts, edges = sample_counts(rows), sample_counts([rows[0], rows[-1]])
        wall = max(candidates, key=lambda wall: counts[wall] + _EDGE_WEIGHT * edges[wall])
        either_case = wall + wall.lower() if wall.isalpha() else wall
        kind = BOX_DRAWING if wall == "┼" else either_case
        walls = LINES if counts["|"] and counts["+"] else kind
        some = sample(rows)
        width = median_low([len(row.strip()) for row in some if row.strip()] or [0])
        return cls(walls, width, max(sum(map(row.count, walls)) for row in some))

    def walls_in(self, line: str) -> int:
        return sum(map(line.count, self.walls))

    def fits(self, line: str) -> bool:
        """Whether a line is exactly as wide as the usual row."""
        return len(line.strip()) == self.width > 0

    def is_border(self, line: str) -> bool:
        """Whether a line is a border as long as the rows, not counting separators between cells."""
        walls, row = self.walls_in(line), line.strip()
        spaced = not any(wall * 2 in row for wall in self.walls)
        separators = SEPARATORS + " " if spaced else SEPARATORS
        cells = len(row) - sum(map(row.count, separators))
        gaps = max(cells, self.most_walls) - walls
        if self.walls == LINES:
            gaps = math.ceil(gaps / _WIDEST_DRAWN_GAP)
        return is_border(walls, walls + gaps)


def possible_walls(lines: list[str]) -> str:
    """The usual wall characters, and any other that is common enough here to be wall or floor.

    >>> possible_walls(["WWWWW", "WSPFW", "WWWWW"]).removeprefix(WALLS + WALL_OR_FLOOR)
    'W'
    """
    counts = sample_counts([line for line in sample(lines, 48) if _is_repetitive(line)])
    for blank in FLOORS + SEPARATORS:
        del counts[blank]
    least = max(_FEWEST_TERRAIN, _TERRAIN_SHARE * counts.total())
    common = (symbol for symbol, count in counts.most_common(2) if count >= least)
    return (
        WALLS + WALL_OR_FLOOR + "".join(symbol for symbol in common if symbol not in _KNOWN - {"P"})
    )


def _is_repetitive(line: str) -> bool:
    """Whether a line repeats a few characters, as a row does and a sentence does not."""
    return 0 < len(set(line[:PREFIX_LENGTH])) <= min(_MOST_ROW_CHARACTERS, len(line) - 1)


def row_lines(lines: list[str], walls: str) -> list[int]:
    """The indices of the lines that look like rows."""
    digits = "01" + "".join(filter(str.isdigit, walls))
    likely = [line for line in sample(lines) if is_row(line, walls)]
    # The upper half is left out, as a size above the maze would be compared with itself.
    lower_half = likely[len(likely) // 2 :]
    in_digits = (row for row in lower_half if sum(map(row[:PREFIX_LENGTH].count, set(digits))) > 1)
    width = max((len(row.strip()) for row in in_digits), default=0)
    rows: list[int] = []
    above = ""
    for index, line in enumerate(lines):
        if _continues(above, line) or (is_row(line, walls) and not _is_header(line, digits, width)):
            rows.append(index)
            above = line
        else:
            above = ""
    blanks = _blank_rows(lines, [lines[index] for index in sample(rows)])
    return sorted({*rows, *blanks}) if blanks else rows


def _continues(row: str, line: str) -> bool:
    """Whether a line is shaped like the row above it, and so is one too, typos and all."""
    if not len(line) == len(row) > 0:
        return False
    return line[0] == row[0] != " " or not (
        has_word(line) or header_numbers(line) or line.isspace()
    )


def _blank_rows(lines: list[str], rows: list[str]) -> list[int]:
    """The indices of the blank lines that are really rows of floor.

    Such a line has exactly as many separators as every row has, or as many spaces as every row is
    wide. Nobody types that by accident.

    >>> _blank_rows(["#,S,#", ",,", "", "#,E,#"], ["#,S,#", "#,E,#"])
    [1]
    """
    for separator in SEPARATORS:
        counts = {row.count(separator) for row in rows}
        if len(counts) == 1 and (count := counts.pop()):
            blank = (n for n, line in enumerate(lines) if not line.strip(separator + " "))
            return [index for index in blank if lines[index].count(separator) == count]
    widths = set(map(len, rows))
    spaces = " " * max(widths) if len(widths) == 1 else None
    return [index for index, line in enumerate(lines) if line == spaces] if spaces in lines else []


def text_lines(lines: list[str], first: int, stop: int) -> list[int]:
    """The indices of the lines in this range that are not blank."""
    return [index for index in range(first, stop) if lines[index].strip(SEPARATORS + " \x0c\x1a")]


def header_numbers(line: str) -> list[int]:
    """The numbers on a line that holds one or two numbers and nothing else. Otherwise empty."""
    header = _HEADER.fullmatch(line) if len(line) <= 100 * PREFIX_LENGTH else None
    return [int(number) for number in header.groups() if number] if header else []


def has_word(line: str, walls: str = "") -> bool:
    """Whether a line has a word: a run of three different letters besides `X`, `O` and the walls.

    >>> [has_word(line) for line in ("# Maze 1", "XOAX", "#SE#")]
    [True, False, False]
    """
    runs = _LETTERS.findall(line[:PREFIX_LENGTH].upper())
    return any(len(set(run).difference(walls, "XO")) >= _FEWEST_WORD_LETTERS for run in runs)


def is_all_unknown(text: str) -> bool:
    """Whether a text has visible characters, and no dialect uses any of them."""
    return bool(text.strip()) and _KNOWN.isdisjoint(map(folded, text.replace(" ", "")))


def is_row(line: str, walls: str) -> bool:
    """Whether a line has no word, and has either a wall or only characters that mazes use."""
    seen = set(map(folded, set(line.lstrip()[:PREFIX_LENGTH])))
    if not seen.difference(" ", SEPARATORS) or has_word(line, walls):
        return False
    return not seen.isdisjoint(walls) or seen <= _KNOWN


def _is_header(line: str, digits: str, width: int) -> bool:
    """Whether a line is one or two numbers, and not a row of a maze that is made of `digits`.

    `width` is that of such a maze's rows, or 0 for any other maze.

    >>> [_is_header(line, "01", 5) for line in ("1021", "11 11", "10 10", "12")]
    [False, False, True, True]
    """
    numbers = line.strip()
    is_long = len(numbers) > 2 and 2 * len(numbers) > width > 2
    alphabets = (digits + END_SYMBOLS, *(f"{wall} " for wall in digits))
    is_a_row = is_long and any(set(numbers) <= set(alphabet) for alphabet in alphabets)
    return bool(header_numbers(line)) and not is_a_row
