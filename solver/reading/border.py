"""The one definition of a border, for a side of a maze or for all four."""

import numpy as np

from solver.maze import Mask

MOST_GAPS = 2
"""A way in and a way out. A long border may have one cell in `_CELLS_PER_GAP` open."""
_CELLS_PER_GAP = 10


def is_border(walls: int, cells: int) -> bool:
    """Whether so many cells, of which so many are wall, close a maze off.

    >>> is_border(5, 7), is_border(4, 7), is_border(27, 30), is_border(2, 2)
    (True, False, True, False)
    """
    gaps = cells - walls
    return walls >= max(3, 2 * gaps) and gaps <= max(MOST_GAPS, cells // _CELLS_PER_GAP)


def is_enclosed(walls: Mask) -> bool:
    """Whether a grid's outermost ring is a border."""
    sides = (walls[0], walls[-1], walls[1:-1, 0], walls[1:-1, -1])
    return is_border(int(sum(map(np.count_nonzero, sides))), sum(map(len, sides)))


def encloses(wall: str, rows: list[str]) -> bool:
    """The same for rows that may be uneven. Each ends at its last character that shows."""
    sides = "".join(row[:1] + row.rstrip()[-1:] for row in rows[1:-1])
    width = max(map(len, rows)) if rows else 0
    ring = "".join(row.rstrip() for row in rows[:1] + rows[1:][-1:]) + sides
    has_an_inside = min(width, len(rows)) > 2
    return has_an_inside and is_border(sum(map(ring.count, wall)), 2 * (width + len(rows)) - 4)
