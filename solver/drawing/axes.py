"""Numbers along a picture's top and left, so that a position given in words can be found on it."""

from itertools import count

import numpy as np
from PIL import Image, ImageDraw

from solver.drawing.inks import Ink, font
from solver.maze import Codes, Indices

X_AND_Y, ROWS_AND_COLUMNS = "x across, y down", "Columns across, rows down"


def number_axes(pixels: Codes, ys: Indices, xs: Indices, caption: str, size: int) -> None:
    """Write in the margins. `ys` and `xs` are the cells' centres, and `size` is the type's."""
    image = Image.new("L", pixels.shape[::-1], Ink.FLOOR)
    pen, face = ImageDraw.Draw(image), font(size)
    pen.fontmode = "1"  # The values are palette indices, which cannot be blended.
    pen.text((4, 2), caption, Ink.WALL, face)
    width = size * len(str(len(xs) - 1)) * 2 // 3
    for column in range(0, len(xs), _stride(xs, width + size // 3)):
        pen.text((int(xs[column]), 2 * size), str(column), Ink.WALL, face, "mm")
    right = 4 + size * len(str(len(ys) - 1)) * 2 // 3
    for row in range(0, len(ys), _stride(ys, size + size // 3)):
        pen.text((right, int(ys[row])), str(row), Ink.WALL, face, "rm")
    np.maximum(pixels, np.asarray(image), out=pixels)


def _stride(centres: Indices, gap: int) -> int:
    """The least round number of cells that keeps the labels so many pixels apart."""
    apart = max(1, int(centres[-1] - centres[0])) / max(1, len(centres) - 1)
    strides = (first * 10**power for power in count() for first in (1, 2, 5))
    return int(next(stride for stride in strides if stride * apart >= gap))
