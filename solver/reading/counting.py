"""Count a text's characters: roughly from a sample, or exactly as an array."""

from collections import Counter
from collections.abc import Sequence
from functools import reduce
from typing import Any, TypeVar

import numpy as np
from numpy.typing import NDArray

from solver.maze import BAND
from solver.reading.dialects import folded

Item = TypeVar("Item")
Prefixed = TypeVar("Prefixed", str, tuple[str, ...])

GLANCE = 200
"""So many characters of a row, or lines of a text, show how it is written. The rest can be long."""
_ROUGH_ROWS, _ROUGH_WIDTH = 12, 48


def sample(items: Sequence[Item], most: int = 24) -> Sequence[Item]:
    """About `most` evenly spaced items and the last one, or all of them if there are few."""
    return items if len(items) <= most else [*items[:: len(items) // most | 1], items[-1]]


def common_prefix(items: Sequence[Prefixed]) -> Prefixed:
    """The longest beginning that some texts, or some paths as tuples, all share.

    >>> common_prefix(["  #.#", "  ###"])
    '  #'
    """
    first, last = min(items), max(items)
    pairs = enumerate(zip(first, last, strict=False))
    return first[: next((at for at, (one, other) in pairs if one != other), len(first))]


def sample_counts(rows: Sequence[str]) -> Counter[str]:
    """Roughly how often each kind of character occurs, from the beginnings of a few rows."""
    return by_kind(
        Counter("".join(row.strip()[:_ROUGH_WIDTH] for row in sample(rows, _ROUGH_ROWS)))
    )


def by_kind(counts: Counter[str]) -> Counter[str]:
    """The counts merged by kind of character, as `folded` defines it: `s` counts as `S`."""
    kinds: Counter[str] = Counter()
    for character, count in counts.items():
        kinds[folded(character)] += count
    return kinds


def as_codes(rows: list[str], width: int) -> NDArray[Any]:
    """The rows as a 2D array of character codes, padded with spaces to this width."""
    text, code = ("S", np.uint8) if all(map(str.isascii, rows)) else ("U", np.uint32)
    padded = np.fromiter((row.ljust(width) for row in rows), f"{text}{width}", len(rows))
    return padded.view(code).reshape(len(rows), width)


def exact_counts(codes: NDArray[Any]) -> Counter[str]:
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
