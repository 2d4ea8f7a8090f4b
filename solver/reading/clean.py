"""The fast path for a corridor file that is written exactly as the handout has it."""

import re

import numpy as np

from solver.assignments import CORRIDOR
from solver.maze import Maze, Style
from solver.reading.text import MAX_LINES

_HEADER = re.compile(rb"([1-9]\d{0,6})(\r?\n)([1-9]\d{0,6})\2")
_STYLE = Style(CORRIDOR.name, "#", " ", "SE")


def read_clean(data: bytes | str, max_cells: int) -> Maze | None:
    """The maze, or None if the file needs any repair or has any fault."""
    if isinstance(data, str):
        data = data.encode() if data.isascii() else b""
    header = _HEADER.match(data)
    if header is None:
        return None
    rows, columns, line_end = 2 * int(header[1]) + 1, 2 * int(header[3]) + 1, header[2]
    first, stride = header.end(), columns + len(line_end)
    ends_in_newline = len(data) - first == rows * stride
    if not (ends_in_newline or len(data) - first == rows * stride - len(line_end)):
        return None
    start, end = data.find(b"S"), data.find(b"E")
    if min(start, end) < 0 or rows * columns > max_cells or rows + 2 > MAX_LINES:
        return None
    line_ends = rows if ends_in_newline else rows - 1
    for offset, character in enumerate(line_end):
        if data[first + columns + offset :: stride].count(character) != line_ends:
            return None
    # Comparing the whole file at once is several times faster than comparing it row by row.
    text = np.frombuffer(data, np.uint8)
    hashes = text == ord("#")
    if np.count_nonzero(hashes) + np.count_nonzero(text == ord(" ")) != rows * columns - 2:
        return None
    walls = np.ndarray((rows, columns), np.bool_, hashes, first, (stride, 1)).copy()
    walls.setflags(write=False)  # Or the maze would copy them again.
    return Maze(walls, divmod(start - first, stride), divmod(end - first, stride), (), _STYLE)
