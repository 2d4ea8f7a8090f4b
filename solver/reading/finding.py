"""Find the maze among whatever else is in the text: titles, headers, blank lines, other mazes."""

import re
from dataclasses import dataclass
from itertools import islice, pairwise
from statistics import median_low

from solver.maze import MazeError
from solver.reading.flattened import unflatten
from solver.reading.grid import Grid, sample, tally
from solver.reading.symbols import (
    ARROWS,
    CORNER_TO_CORNER,
    FLOORS,
    LINES,
    MARK_SYMBOLS,
    SEPARATORS,
    WALLS,
)
from solver.reading.text import refuse_code
from solver.words import listed

_HEADER = re.compile(r"\s*(?!00)(\d{1,9})(?:[\s,;x×]{1,9}(\d{1,9}))?[\s,;]*")
_LETTERS = re.compile(r"[^\W\d_]{3,}")
_KNOWN = frozenset(WALLS + FLOORS + MARK_SYMBOLS + SEPARATORS + LINES + ARROWS.upper())
_GLANCE = 80
"""A sentence shows itself within this many characters, so no more of a line is looked at."""

Piece = list[int]
"""The indices of a run of lines that look like rows."""


class SeveralMazesError(MazeError):
    """A text with more than one maze. `ends` has the index of the line after each."""

    def __init__(self, mazes: list[Piece]) -> None:
        lines = listed(str(maze[0] + 1) for maze in mazes)
        super().__init__(f"There are several mazes here, at lines {lines}. Send one at a time.")
        self.ends = [maze[-1] + 1 for maze in mazes]


@dataclass(frozen=True)
class _Look:
    """What the rows of the main piece look like, for judging the lines around it."""

    walls: str
    width: int
    border_walls: int

    @classmethod
    def of(cls, rows: list[str], walls: str) -> "_Look":
        counts, edges = tally(rows), tally([rows[0], rows[-1]])
        wall = max(walls, key=lambda wall: counts[wall] + 4 * edges[wall])
        walls = LINES if counts["|"] and counts["+"] else wall + wall.lower() * wall.isalpha()
        some = sample(rows)
        width = median_low(len(row.strip()) for row in some)
        return cls(walls, width, max(sum(map(row.count, walls)) for row in some))

    def walls_in(self, line: str) -> int:
        return sum(map(line.count, self.walls))

    def is_border(self, line: str) -> bool:
        gap = 4 if self.walls == LINES else 1
        return self.walls_in(line) >= max(self.border_walls - 2 * gap, 0.7 * self.border_walls, 3)

    def fits(self, line: str) -> bool:
        return len(line.strip()) == self.width


def find_grid(lines: list[str], walls: str | None = None) -> Grid:
    """The lines that are the maze. `walls` are the user's wall characters, if any were given."""
    walls = (walls or WALLS).upper()
    rows = _row_lines(lines, walls)
    taken = set(rows)
    prose = (line for index, line in enumerate(lines) if index not in taken and line)
    refuse_code(islice(prose, 200), "maze", enough=2 if len(rows) > 1 else 1)
    pieces, double_spaced = _pieces(lines, rows)
    main = max(
        pieces, key=lambda piece: len(piece) * len(lines[piece[len(piece) // 2]]), default=[]
    )
    if len(main) < 2:
        grid = unflatten(lines, walls)
    else:
        look = _Look.of([lines[index] for index in main], walls)
        sources = _trim(lines, _join(lines, pieces, main, look), look)
        if double_spaced:
            notes = ["Ignored the blank lines between the rows."]
        else:
            notes, sources = [], list(range(sources[0], sources[-1] + 1))
        grid = Grid(lines, sources, [lines[index] for index in sources], notes=notes)
        _cut_off_text(grid, look)
    _read_surroundings(grid)
    return grid


def has_word(line: str, walls: str = "") -> bool:
    """Words have three different letters in a row; rows like `XOAX` and `#SE#` do not."""
    runs = _LETTERS.findall(line[:_GLANCE].upper())
    return any(len(set(run).difference(walls, "XO")) >= 3 for run in runs)


def _row_lines(lines: list[str], walls: str) -> list[int]:
    """The indices of the lines that look like rows."""
    last = next((line.strip() for line in reversed(lines) if _is_row(line, walls)), "")
    digits_wide = len(last) if sum(map(last[:_GLANCE].count, "01")) >= 2 else 0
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
    return rows


def _is_row(line: str, walls: str) -> bool:
    seen = set(line.lstrip()[:_GLANCE].upper())
    if not seen.difference(" ", SEPARATORS) or has_word(line, walls):
        return False
    return not seen.isdisjoint(walls) or seen <= _KNOWN


def _is_header(line: str, digits_wide: int) -> bool:
    """One or two numbers, unless the maze is itself made of digits and this could be a row."""
    if len(line) > _GLANCE or not _HEADER.fullmatch(line):
        return False
    numbers = line.strip()
    like_a_row = re.fullmatch(r"[0-3]{3,}", numbers) and 2 * len(numbers) > digits_wide
    return not (digits_wide > 2 and like_a_row)


def _pieces(lines: list[str], rows: list[int]) -> tuple[list[Piece], bool]:
    """Split the rows wherever text, or an unusual number of blank lines, comes between them."""
    spacing = median_low([below - above for above, below in pairwise(rows)] or [1])
    pieces = [rows[:1]] if rows else []
    for above, below in pairwise(rows):
        if below > above + 1 and (below > above + spacing or _text_in(lines, above + 1, below)):
            pieces.append([])
        pieces[-1].append(below)
    return pieces, spacing > 1


def _text_in(lines: list[str], first: int, stop: int) -> list[int]:
    return [index for index in range(first, stop) if lines[index].strip(SEPARATORS + " \x0c\x1a")]


def _join(lines: list[str], pieces: list[Piece], main: Piece, look: _Look) -> Piece:
    """The pieces that belong with the main one, unless they are mazes in their own right."""
    if len(pieces) == 1:
        return main
    tall = (piece for piece in pieces if len(piece) > 2)
    mazes = list(islice((piece for piece in tall if _stands_alone(lines, piece)), 100))
    if len(mazes) > 1:
        raise SeveralMazesError(mazes)

    def belongs(piece: Piece) -> bool:
        first = lines[piece[0]]
        if len(piece) > 2:
            return any(look.walls_in(lines[index]) or look.fits(lines[index]) for index in piece)
        fits, walled = look.fits(first), look.walls_in(first) > 1
        return (fits and walled) if main in mazes else (fits or walled)

    kept = [piece for piece in pieces if piece is main or belongs(piece)]
    for above, below in pairwise(kept):
        if text := _text_in(lines, above[-1] + 1, below[0]):
            line = lines[text[0]]
            if len(above) > 2 and len(below) > 2 and not look.walls_in(line[:1]):
                raise SeveralMazesError([above, below])
            if not look.walls_in(line) and not look.fits(line):
                raise MazeError(
                    f"Line {text[0] + 1} is text in the middle of the maze. Remove it.",
                    line=text[0] + 1,
                    column=1,
                )
    return [index for piece in kept for index in piece]


def _stands_alone(lines: list[str], piece: Piece) -> bool:
    """Whether a piece has its own two marks, its own border, or a dialect that needs neither."""
    rows = [lines[index] for index in piece]
    text, look = "".join(rows).upper(), _Look.of(rows, WALLS)
    if sum(mark in text for mark in set(MARK_SYMBOLS)) >= 2:
        return True
    if any(set(tally(rows)) == set(dialect) for dialect in CORNER_TO_CORNER):
        return True
    hollow = any(look.walls_in(row) < look.border_walls for row in rows[1:-1])
    return hollow and look.is_border(rows[0]) and look.is_border(rows[-1])


def _trim(lines: list[str], rows: Piece, look: _Look) -> Piece:
    """Settle the top and bottom: drop an underline, and keep a border that has text run into it."""

    def is_decoration(line: str, neighbour: str) -> bool:
        if look.walls_in(line):
            return False
        used = tally([lines[index] for index in sample(rows) if look.walls_in(lines[index])])
        floors = " ." if look.fits(line) else " "  # An open row can be the only one with floor.
        foreign = set(line[:_GLANCE].upper()).difference(used, floors, MARK_SYMBOLS)
        return bool(foreign) and (look.is_border(neighbour) or not look.fits(line))

    def is_lost_row(line: str, neighbour: str) -> bool:
        like_a_row = look.fits(line) or look.walls_in(line) >= max(3, look.border_walls / 2)
        return like_a_row and not look.is_border(neighbour) and not _HEADER.fullmatch(line)

    first, last = 0, len(rows) - 1
    while last - first > 1 and is_decoration(lines[rows[first]], lines[rows[first + 1]]):
        first += 1
    while last - first > 1 and is_decoration(lines[rows[last]], lines[rows[last - 1]]):
        last -= 1
    top, bottom = rows[first], rows[last]
    above = [top - 1] if top and is_lost_row(lines[top - 1], lines[top]) else []
    lost_below = bottom + 1 < len(lines) and is_lost_row(lines[bottom + 1], lines[bottom])
    return above + rows[first : last + 1] + ([bottom + 1] if lost_below else [])


def _cut_off_text(grid: Grid, look: _Look) -> None:
    """A sentence can share a line with the top or the bottom border."""
    for at in (0, -1):
        line = grid.rows[at].rstrip()
        indent = len(line) - len(line.lstrip())
        row = line[: indent + look.width] if at else line[-look.width :]
        if has_word(line, look.walls) and not has_word(row, look.walls) and look.is_border(row):
            grid.rows[at] = row
            grid.notes.append(f"Ignored the text beside the maze on line {grid.sources[at] + 1}.")


def _read_surroundings(grid: Grid) -> None:
    """Take the numbers from above and below the grid, and note the text that is passed over."""
    lines, numbers, ignored = grid.lines, [], []
    for index in _text_in(lines, 0, grid.sources[0]) + _text_in(
        lines, grid.sources[-1] + 1, len(lines)
    ):
        if header := _HEADER.fullmatch(lines[index][:_GLANCE]):
            numbers += [int(number) for number in header.groups() if number]
        else:
            ignored.append(str(index + 1))
    grid.header[:0] = numbers
    if ignored:
        where = f"line{'s' * (len(ignored) > 1)} {listed(ignored, most=4)}"
        grid.notes.insert(0, f"Ignored the text on {where}.")
