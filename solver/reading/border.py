"""The one definition of a border, for a side of a maze or for all four."""

import numpy as np

from solver.maze import Mask

MOST_GAPS = 2
"""The open cells that any border may have: a way in and a way out."""
_CELLS_PER_GAP = 10
"""A long border may have more gaps than that: one in every so many cells."""

_FEWEST_WALLS = 3


def is_border(walls: int, cells: int) -> bool:
    """Whether a line or ring of `cells` cells, `walls` of them wall, is solid enough for a border.

    >>> is_border(5, 7), is_border(4, 7), is_border(27, 30), is_border(2, 2)
    (True, False, True, False)
    """
    gaps = cells - walls
    return walls >= max(_FEWEST_WALLS, 2 * gaps) and gaps <= max(MOST_GAPS, cells // _CELLS_PER_GAP)


def is_enclosed(walls: Mask) -> bool:
    """Whether a grid's outermost ring is a border."""
    sides = (walls[0], walls[-1], walls[1:-1, 0], walls[1:-1, -1])
    return is_border(int(sum(map(np.count_nonzero, sides))), sum(map(len, sides)))


def encloses(wall: str, rows: list[str]) -> bool:
    """Whether this wall forms a border round rows of text, which may differ in length.

    Each row's right edge is its last visible character.
    """
    sides = "".join(row[:1] + row.rstrip()[-1:] for row in rows[1:-1])
    width = max(map(len, rows)) if rows else 0
    ring = "".join(row.rstrip() for row in rows[:1] + rows[1:][-1:]) + sides
    has_an_inside = min(width, len(rows)) > 2
    return has_an_inside and is_border(sum(map(ring.count, wall)), 2 * (width + len(rows)) - 4)
