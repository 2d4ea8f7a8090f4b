"""What one line looks like: a row, a header, a border, or text."""

import re
from dataclasses import dataclass
from statistics import median_low

from solver.reading.grid import sample, tally
from solver.reading.symbols import ARROWS, FLOORS, LINES, MARK_SYMBOLS, SEPARATORS, WALLS

GLANCE = 80
"""A sentence shows itself within this many characters, so no more of a line is looked at."""

_HEADER = re.compile(r"\s*(?!00)(\d{1,9})(?:[\s,;x×]{1,9}(\d{1,9}))?[\s,;]*")
_LETTERS = re.compile(r"[^\W\d_]{3,}")
_KNOWN = frozenset(WALLS + FLOORS + MARK_SYMBOLS + SEPARATORS + LINES + ARROWS.upper())


@dataclass(frozen=True)
class Look:
    """What a maze's rows look like, for judging the lines around them."""

    walls: str
    width: int
    most_walls: int

    @classmethod
    def of(cls, rows: list[str], candidates: str) -> "Look":
        counts, edges = tally(rows), tally([rows[0], rows[-1]])
        wall = max(candidates, key=lambda wall: counts[wall] + 4 * edges[wall])
        walls = LINES if counts["|"] and counts["+"] else wall + wall.lower() * wall.isalpha()
        some = sample(rows)
        width = median_low([len(row.strip()) for row in some if row.strip()] or [0])
        return cls(walls, width, max(sum(map(row.count, walls)) for row in some))

    def walls_in(self, line: str) -> int:
        return sum(map(line.count, self.walls))

    def fits(self, line: str) -> bool:
        return len(line.strip()) == self.width > 0

    def is_border(self, line: str, gaps: int = 2) -> bool:
        """Whether it is as full of wall as any row, and has no more than so many gaps."""
        gaps *= 4 if self.walls == LINES else 1
        walls, row = self.walls_in(line), line.strip()
        spaced = not any(wall * 2 in row for wall in self.walls)
        others = len(row) - walls - sum(map(row.count, SEPARATORS + " " * spaced))
        return others <= gaps and walls >= max(self.most_walls - gaps, 0.7 * self.most_walls, 3)


def row_lines(lines: list[str], walls: str) -> list[int]:
    """The indices of the lines that look like rows."""
    last = next((line.strip() for line in reversed(lines) if _is_row(line, walls)), "")
    digits_wide = len(last) if sum(map(last[:GLANCE].count, "01")) >= 2 else 0
    rows: list[int] = []
    above = ""
    for index, line in enumerate(lines):
        # A line shaped like the row above is one, typos and all. This is also the quick way.
        if (above and len(line) == len(above) and line[0] == above[0] != " ") or (
            _is_row(line, walls) and not _is_header(line, digits_wide)
        ):
            rows.append(index)
            above = line
        else:
            above = ""
    # Nobody types a line of spaces exactly as long as the rows, except as a row of open floor.
    widths = {len(lines[index]) for index in sample(rows)}
    blank = " " * max(widths) if len(widths) == 1 else None
    if blank in lines:
        rows = sorted({*rows, *(index for index, line in enumerate(lines) if line == blank)})
    return rows


def text_lines(lines: list[str], first: int, stop: int) -> list[int]:
    """The indices of the lines in this range that are not blank."""
    return [index for index in range(first, stop) if lines[index].strip(SEPARATORS + " \x0c\x1a")]


def header_numbers(line: str) -> list[int]:
    """The one or two numbers that are all that a header's line holds."""
    header = _HEADER.fullmatch(line) if len(line) <= 100 * GLANCE else None
    return [int(number) for number in header.groups() if number] if header else []


def has_word(line: str, walls: str = "") -> bool:
    """Words have three different letters in a row; rows like `XOAX` and `#SE#` do not."""
    runs = _LETTERS.findall(line[:GLANCE].upper())
    return any(len(set(run).difference(walls, "XO")) >= 3 for run in runs)


def is_foreign(text: str) -> bool:
    """Whether it shows something, but nothing that any dialect uses."""
    return bool(text.strip()) and _KNOWN.isdisjoint(text.upper().replace(" ", ""))


def _is_row(line: str, walls: str) -> bool:
    seen = set(line.lstrip()[:GLANCE].upper())
    if not seen.difference(" ", SEPARATORS) or has_word(line, walls):
        return False
    return not seen.isdisjoint(walls) or seen <= _KNOWN


def _is_header(line: str, digits_wide: int) -> bool:
    """One or two numbers, unless the maze is itself made of digits and this could be a row."""
    numbers = line.strip()
    like_a_row = re.fullmatch(r"[0-3]{3,}", numbers) and 2 * len(numbers) > digits_wide > 2
    return bool(header_numbers(line)) and not like_a_row
