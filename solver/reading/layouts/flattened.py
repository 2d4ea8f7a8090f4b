"""Recover a maze whose newlines were turned into spaces, as web pages and option boxes do."""

import re
from itertools import chain, product
from math import isqrt

from solver.maze import MOST_GAPS, MazeError
from solver.reading.block import Page, with_surroundings
from solver.reading.cells import Cells, Note
from solver.reading.counting import GLANCE, sample_counts
from solver.reading.dialects import FLOORS, SEPARATORS
from solver.reading.text import MAX_LINES, check_lines

_FEWEST_WALLS = 6
"""A line with fewer wall characters than this is not taken for a maze."""
_MOST_WALLS_IN_PROSE = 3
"""A title or a sentence beside the maze may have this many wall characters."""
_WIDEST_BREAK = 12
"""The most spaces between two rows: a line end, with any indentation and trailing spaces."""


class FlattenedError(MazeError):
    """One line of walls, in which no shape can be found."""

    def __init__(self, index: int) -> None:
        super().__init__(
            f"Line {index + 1} looks like a maze that has lost its line breaks, and I can't tell "
            "where its rows end. Send it as a file, or in a code block.",
            line=index + 1,
            column=1,
        )


def read_flattened(page: Page) -> Cells:
    """The maze on the longest line, if exactly one shape gives it a closed border."""
    lines, walls = page.lines, page.walls
    index = max(range(len(lines)), key=lambda index: len(lines[index]))
    line = lines[index]
    counts = sample_counts([line, line[len(line) // 2 :]])
    wall = max(walls, key=counts.__getitem__)
    if line.upper().count(wall) < _FEWEST_WALLS:
        empty = not any(map(str.strip, lines))
        raise MazeError(
            "This is empty: there is no maze in it."
            if empty
            else "I found no maze here. Write it as a grid of two or more rows, with a character "
            "such as `#` for each wall."
        )
    wall = wall if wall in line else wall.lower()
    before, text = _without_prose(line, wall)
    for separator in SEPARATORS:
        # Two separators in a row have an empty cell between them.
        text = re.sub(f"{separator}(?={separator})", " ", text).replace(separator, "")
    rows = _equal_words(text) or _only_shape(text[text.find(wall) : text.rfind(wall) + 1], wall)
    if not rows:
        raise FlattenedError(index)
    header = re.search(r"(?<!\d)(\d{1,9})\s+(\d{1,9})\s*$", before[-GLANCE:])
    sizes = tuple(map(int, header.groups())) if header else ()
    notes = (Note(f"The maze was all on one line, so I split it into {len(rows):,} rows."),)
    return with_surroundings(
        Cells(lines, [index] * len(rows), rows, wall, "flattened", sizes, notes)
    )


def _without_prose(line: str, wall: str) -> tuple[str, str]:
    """The text before the maze, and the maze: the longest stretch with no words or numbers."""
    numbers = [] if wall.isdigit() else [r"\d+"]
    words = [] if wall.isalpha() else [r"[^\W\d_]{3,}"]
    text = max(re.split("|".join(numbers + words), line), key=len)
    if line.count(wall) - text.count(wall) > _MOST_WALLS_IN_PROSE:
        return "", line  # What looked like prose is a typo in a row.
    return line[: line.find(text)], text


def _equal_words(text: str) -> list[str]:
    """The text's words as rows, if there are three or more of one length. Otherwise empty."""
    words = text.split(maxsplit=MAX_LINES)
    return words if len(words) > 2 and set(map(len, words)) == {max(3, len(words[0]))} else []


def _only_shape(text: str, wall: str) -> list[str]:
    """The rows, if exactly one way of cutting the text gives a closed border. Otherwise empty.

    A way of cutting is a row's `width`, the `gap` between two rows, and the `pitch` of the cells.

    >>> _only_shape("##### #S E# #####", "#")
    ['#####', '#S E#', '#####']
    """
    gaps, pitches = range(1, _WIDEST_BREAK + 1), [1, 2]
    if sum(text.count(floor) for floor in FLOORS.strip() if floor != wall) > 1:
        text, gaps, pitches = text.replace(" ", ""), range(1), [1]
    cuts = [
        (range(0, len(text), stride), range(0, stride - gap, pitch))
        for gap, pitch in product(gaps, pitches)
        for stride in _divisors(len(text) + gap)
        if _closes(text, wall, stride - gap, gap, pitch)
    ]
    if len(cuts) > 1:  # The dot course's mazes are square.
        cuts = [(rows, cells) for rows, cells in cuts if len(rows) == len(cells)]
    if len(cuts) != 1:
        return []
    [(rows, cells)] = cuts
    check_lines(len(rows))
    return [text[at : at + cells.stop : cells.step] for at in rows]


def _divisors(total: int) -> set[int]:
    small = [number for number in range(1, isqrt(total) + 1) if total % number == 0]
    return {*small, *(total // number for number in small)}


def _closes(text: str, wall: str, width: int, gap: int, pitch: int) -> bool:
    """Whether this cut has walls all round, but for two gaps, and only spaces between cells."""
    stride = width + gap
    if width <= 2 * pitch or len(text) <= 2 * stride or (width - 1) % pitch:
        return False
    if gap and text[width] != " ":
        return False
    sides = [text[:width:pitch], text[-width::pitch], text[::stride], text[width - 1 :: stride]]
    walls, cells = sum(side.count(wall) for side in sides), sum(map(len, sides))
    if cells - walls > MOST_GAPS or any(side[0] != wall or side[-1] != wall for side in sides):
        return False
    blanks = chain(range(width, stride), range(1, width, 2) if pitch == 2 else ())
    return all(text[column::stride].isspace() for column in blanks)
