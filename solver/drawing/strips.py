"""Lay a maze's pixels out to be looked at: numbered along its sides, and cut up if it is long."""

from itertools import count, product
from math import ceil, isqrt

import numpy as np
from PIL import Image, ImageDraw

from solver.drawing.inks import Ink, font
from solver.maze import Cell, Codes, Indices

X_AND_Y, ROWS_AND_COLUMNS = "x across, y down", "Columns across, rows down"

_CELLS_ACROSS_A_PHONE = 45
"""A long, thin maze with more cells than this along it is cut into strips."""
_MOST_STRIPS = 12
_CELLS_BETWEEN_STRIPS = 4
"""About how much room the margins and the numbers of one strip take."""


class Axis:
    """The rows or the columns of a picture, as pixels. Cells are `thin` and thick by turns."""

    def __init__(self, cells: int, thin: float, pitch: float, margin: int) -> None:
        pairs, odd = np.divmod(np.arange(cells + 1), 2)
        edges = pairs * pitch + odd * thin
        under = np.searchsorted(edges, np.arange(max(1, int(edges[-1]))) + 0.5) - 1
        self.cells, self._pitch, self._margin = cells, pitch, margin
        self.centres: Indices = ((edges[:-1] + edges[1:]) / 2).astype(np.int32) + margin
        self.cell_at: Indices = np.minimum(under, cells - 1).astype(np.int32)
        """The cell under each pixel, not counting the margins."""

    def cut(self, strips: int) -> list[slice]:
        """The pixels of each strip, with its margins. Both sides of a cut show the wall there."""
        length = 2 * max(1, ceil((self.cells - 1) / 2 / strips))
        firsts = range(0, max(1, self.cells - 1), length)
        spans = (self.cell_at.searchsorted([at, at + length + 1]).tolist() for at in firsts)
        return [slice(first, stop + 2 * self._margin) for first, stop in spans]

    def numbers(self, strip: slice, gap: int) -> dict[int, str]:
        """Round cell numbers at least `gap` pixels apart, by their distance along the strip."""
        strides = (first * 10**power for power in count() for first in (1, 2, 5))
        stride = next(stride for stride in strides if stride * self._pitch / 2 >= gap)
        along = {int(self.centres[n]) - strip.start: str(n) for n in range(0, self.cells, stride)}
        last = strip.stop - strip.start - self._margin
        return {at: number for at, number in along.items() if self._margin <= at <= last}


class Strips:
    """Where the parts of a maze go on the finished picture. Most mazes are just one strip.

    With `axes`, a caption, the rows and the columns are numbered. `size` is that of the type.
    """

    def __init__(self, rows: Axis, columns: Axis, axes: str, size: int) -> None:
        is_wide, strips = columns.cells >= rows.cells, strips_for((rows.cells, columns.cells))
        parts = [
            *product(rows.cut(1 if is_wide else strips), columns.cut(strips if is_wide else 1))
        ]
        cut = f"Cut into {len(parts)} parts. Read from the {'top' if is_wide else 'left'}."
        captions = [*filter(None, [cut if len(parts) > 1 else "", axes])]
        line, gap = 4 * size // 3, size // 2 if captions else 0
        texts = [((4, 2 + n * line), caption, "la") for n, caption in enumerate(captions)]
        above, beside = (size, 4 + _width_of(str(rows.cells), size)) if axes else (0, 0)
        top, left = len(captions) * line + above, beside
        height, width = 0, max((_width_of(caption, size) for caption in captions), default=0)
        self._places = []
        for down, across in parts:
            bottom, right = top + down.stop - down.start, left + across.stop - across.start
            self._places.append(((down, across), np.s_[top:bottom, left:right]))
            if axes:
                xs = columns.numbers(across, _width_of(str(columns.cells), size) + gap)
                texts += [((left + x, top - 2), number, "ms") for x, number in xs.items()]
                ys = rows.numbers(down, line)
                texts += [((left - 2, top + y), number, "rm") for y, number in ys.items()]
            height, width = max(height, bottom + gap), max(width, right + gap)
            top, left = (bottom + gap + above, left) if is_wide else (top, right + gap + beside)
        image = Image.new("L", (width, height), Ink.FLOOR)
        pen = ImageDraw.Draw(image)
        pen.fontmode = "1"  # The values are palette indices, which cannot be blended.
        for place, text, anchor in texts:
            pen.text(place, text, Ink.WALL, font(size), anchor)
        self._blank: Codes = np.asarray(image)

    def laid_out(self, pixels: Codes) -> Codes:
        """The finished picture, from the pixels of the maze in one piece."""
        finished = self._blank.copy()
        for source, target in self._places:
            finished[target] = pixels[source]
        return finished


def strips_for(shape: Cell) -> int:
    """How many strips to cut a maze into, so that a long, thin one makes a squarer picture.

    >>> strips_for((7, 121)), strips_for((121, 7)), strips_for((7, 41)), strips_for((61, 121))
    (3, 3, 1, 1)
    """
    short, long = sorted(shape)
    squarest = isqrt(long // (short + _CELLS_BETWEEN_STRIPS))
    return max(1, min(squarest, ceil(long / _CELLS_ACROSS_A_PHONE), _MOST_STRIPS))


def _width_of(text: str, size: int) -> int:
    return len(text) * size * 3 // 5
