"""Recover a maze whose newlines were turned into spaces, as web pages and option boxes do."""

import re
from collections.abc import Iterator
from math import isqrt

from solver.maze import MazeError
from solver.reading.grid import Grid, tally
from solver.reading.symbols import FLOORS, SEPARATORS

_WIDEST_BREAK = 12
"""The spaces between two rows: a line end, with any indentation and trailing spaces."""


def unflatten(lines: list[str], walls: str) -> Grid:
    """The maze on the longest line, if exactly one shape gives it a closed border."""
    index = max(range(len(lines)), key=lambda index: len(lines[index]))
    line = lines[index]
    counts = tally([line, line[len(line) // 2 :]])
    wall = max(walls, key=counts.__getitem__)
    if counts[wall] < 4:
        empty = not any(map(str.strip, lines))
        raise MazeError(
            "This is empty: there is no maze in it."
            if empty
            else "I found no maze here. A maze is two or more rows of walls, such as `#`, and "
            "floor. If yours uses another wall character, set `wall`."
        )
    wall = wall if wall in line else wall.lower()
    before, text = _without_prose(line, wall)
    for separator in SEPARATORS:
        text = text.replace(separator, "")
    rows = _equal_words(text) or _only_shape(text[text.find(wall) : text.rfind(wall) + 1], wall)
    if not rows:
        raise MazeError(
            f"Line {index + 1} looks like a maze flattened to one line, and I cannot tell where "
            "its rows end. Send it with its line breaks, in a code block or a file.",
            line=index + 1,
            column=1,
        )
    header = re.search(r"(?<!\d)(\d{1,9})\s+(\d{1,9})\s*$", before[-80:])
    sizes = [int(number) for number in header.groups()] if header else []
    note = f"Split one line into {len(rows):,} rows."
    return Grid(lines, [index] * len(rows), rows, sizes, [note])


def _without_prose(line: str, wall: str) -> tuple[str, str]:
    """What comes before the longest stretch with no words or numbers, and that stretch."""
    prose = [r"\d+"] * (not wall.isdigit()) + [r"[^\W\d_]{3,}"] * (not wall.isalpha())
    text = max(re.split("|".join(prose), line), key=len)
    if line.count(wall) - text.count(wall) > 3:  # That was no title: it was a typo in a row.
        return "", line
    return line[: line.find(text)], text


def _equal_words(text: str) -> list[str]:
    """Rows with no spaces of their own are simply the words."""
    words = text.split()
    return words if len(words) > 2 and set(map(len, words)) == {max(3, len(words[0]))} else []


def _only_shape(text: str, wall: str) -> list[str]:
    if sum(text.count(floor) for floor in FLOORS.strip() if floor != wall) > 1:
        shapes = list(_closed_shapes("".join(text.split()), wall, gap=0, pitch=1))
    else:
        shapes = [
            rows
            for gap in range(_WIDEST_BREAK + 1)
            for pitch in (1, 2)
            for rows in _closed_shapes(text, wall, gap, pitch)
        ]
    if len(shapes) > 1:  # The dot course's mazes are square.
        shapes = [rows for rows in shapes if len(rows) == len(rows[0])]
    return shapes[0] if len(shapes) == 1 else []


def _closed_shapes(text: str, wall: str, gap: int, pitch: int) -> Iterator[list[str]]:
    """Each way to cut the text into rows, `gap` spaces apart, that has walls all round."""
    total = len(text) + gap
    divisors = [number for number in range(1, isqrt(total) + 1) if total % number == 0]
    for stride in sorted({*divisors, *(total // number for number in divisors)}):
        width = stride - gap
        if width <= 2 * pitch or total < 3 * stride or (width - 1) % pitch:
            continue
        sides = [text[:width:pitch], text[-width::pitch], text[::stride], text[width - 1 :: stride]]
        gaps = sum(len(side) - side.count(wall) for side in sides)
        if gaps > 2 or any(side[0] != wall or side[-1] != wall for side in sides):
            continue
        blanks = [*range(width, stride), *(range(1, width, 2) if pitch == 2 else ())]
        if all(text[column::stride].isspace() for column in blanks):
            yield [text[at : at + width : pitch] for at in range(0, total, stride)]
