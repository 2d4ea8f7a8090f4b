"""A maze's rows, one character to a cell, still tied to the lines that they came from."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import reduce
from typing import Any, TypeVar

import numpy as np
from numpy.typing import NDArray

from solver.maze import BAND, Cell, MazeError
from solver.reading.text import error_at

Item = TypeVar("Item")


@dataclass
class Grid:
    """The reader's work in progress. Row `n` came from `lines[sources[n]]`."""

    lines: list[str]
    sources: list[int]
    rows: list[str]
    header: list[int] = field(default_factory=list)
    """The numbers written around the grid: its size, and sometimes more."""
    notes: list[str] = field(default_factory=list)
    line_drawn: bool = False
    spaced: bool = False

    def header_sizes(self) -> list[tuple[int, int]]:
        """The shapes that the header could mean: so many corridors, or so many cells."""
        if len(self.header) < 2:
            return []
        rows, columns = self.header[:2]
        return [(2 * rows + 1, 2 * columns + 1), (rows, columns)]

    def is_as_header_says(self) -> bool:
        """Whether the rows are exactly the header's size, so that every space is a cell."""
        shape = (len(self.rows), len(self.rows[0]))
        return shape in self.header_sizes() and len(set(map(len, self.rows))) == 1

    def find(self, character: str) -> Cell:
        """The first cell that holds this character."""
        row = next(number for number, cells in enumerate(self.rows) if character in cells)
        return row, self.rows[row].index(character)

    def error(self, row: int, offset: int, problem: str) -> MazeError:
        return error_at(self.lines, self.sources[row], offset, problem)

    def error_about(self, character: str, problem: str) -> MazeError:
        """An error that points at the first cell holding this character."""
        row, _ = self.find(character)
        line = self.lines[self.sources[row]]
        # A flattened maze can follow a sentence on the same line.
        begins = max(line.find(self.rows[row]), len(line) - len(line.lstrip()))
        return self.error(row, max(line.find(character, begins), 0), problem)


def sample(items: Sequence[Item], most: int = 24) -> Sequence[Item]:
    """A few items from all over, the last among them: enough to judge a layout by."""
    return items if len(items) <= most else [*items[:: len(items) // most | 1], items[-1]]


def tally(rows: Sequence[str]) -> Counter[str]:
    """Roughly how often each character occurs, in capitals."""
    return Counter("".join(row.strip()[:48] for row in sample(rows, 12)).upper())


def as_codes(rows: list[str], width: int) -> NDArray[Any]:
    """The rows, padded with spaces to this width, with a number for each character."""
    kind, codec = ("u1", "ascii") if all(map(str.isascii, rows)) else ("<u4", "utf-32-le")
    codes, height = np.empty((len(rows), width), kind), BAND // (width + 1) + 1
    for top in range(0, len(rows), height):
        band = "".join([row.ljust(width) for row in rows[top : top + height]])
        codes[top : top + height].ravel()[:] = np.frombuffer(
            band.encode(codec, "surrogatepass"), kind
        )
    return codes


def census(codes: NDArray[Any]) -> Counter[str]:
    """Exactly how often each character occurs.

    Nearly every cell is wall or floor, so those two are counted by comparison, which is many times
    faster than a histogram, and only the rest one by one.
    """
    cells = codes.ravel()
    common = Counter(cells[:: cells.size // 99 | 1].tolist()).most_common(2)
    counts: Counter[str] = Counter()
    for at in range(0, cells.size, BAND):
        band = cells[at : at + BAND]
        others = {chr(code): band != code for code, _ in common}
        for character, other in others.items():
            counts[character] += band.size - int(np.count_nonzero(other))
        rest = band[np.flatnonzero(reduce(np.logical_and, others.values()))]
        counts.update(map(chr, rest.tolist()))
    return counts
