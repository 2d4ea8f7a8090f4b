"""Where cells fall on a picture, and how routes and sprites are put there."""

from itertools import count
from typing import Any

import numpy as np
from numpy.typing import ArrayLike, NDArray
from PIL import Image, ImageDraw

from solver.compiled import compiled
from solver.drawing import sprites
from solver.drawing.inks import Ink, font
from solver.drawing.sprites import CLEAR
from solver.maze import Cell, Codes, Indices, Mask, Maze, Route, bands, is_lattice

Positions = tuple[ArrayLike, ...]
"""Rows and columns."""

X_AND_Y, ROWS_AND_COLUMNS = "x across, y down", "Columns across, rows down"


_LEAST_PITCH = {True: 16, False: 24}
"""The pixels that a wall and a corridor need for arrowheads to fit, by whether walls are thin."""
_LEGIBLE = 9
"""In a corridor of fewer pixels than this, badges and arrowheads must cover walls to be seen."""
_LEAST_SIDE = 130
"""A long, thin maze grows until its short side has this many pixels."""


class Canvas:
    """Where each cell falls on a picture.

    A picture is about `size` pixels long. It grows to keep its detail, but never past `largest`.
    With `axes`, a caption, the rows and the columns are numbered.
    """

    def __init__(self, maze: Maze, size: int = 600, largest: int = 2400, axes: str = "") -> None:
        self.maze, self._axes = maze, axes
        pairs = max(maze.shape) / 2  # A pair of cells is one wall and one corridor.
        thin_walls = is_lattice(maze.walls)
        wanted = max(size // pairs, _LEAST_PITCH[thin_walls], 2 * _LEAST_SIDE // min(maze.shape))
        pitch = min(wanted, 96, largest // pairs)
        self.overview = pitch < 2
        """Whether cells are smaller than pixels."""
        if self.overview:
            pitch = largest / 2 / pairs
            thin = pitch / 2
        else:
            thin = max(1, (pitch + 2) // 5) if thin_walls else pitch // 2
        self.corridor_width = int(pitch - thin)
        """The width of a corridor, in pixels."""
        self._is_legible = self.corridor_width >= _LEGIBLE
        least = 10 if self._is_legible else max(10, pitch * pairs / 80)
        self.badge_radius = int(max(self.corridor_width * 0.46, least))
        self.margin = self.badge_radius + 4
        self._type_size = int(max(16, pitch * pairs / 45))
        digits = len(str(maze.shape[0] - 1))
        gutters = (5 * self._type_size // 2, self._type_size * digits * 2 // 3) if axes else (0, 0)
        self._top, self._left = (self.margin + gutter for gutter in gutters)
        self._ys, self._row_at = _axis(maze.shape[0], thin, pitch, self._top)
        self._xs, self._column_at = _axis(maze.shape[1], thin, pitch, self._left)

    @property
    def cells_shown(self) -> tuple[Indices, Indices]:
        """The rows and the columns that get any pixels. In an overview, most do not."""
        return np.unique(self._row_at), np.unique(self._column_at)

    def spread(self, values: NDArray[Any], outside: int) -> NDArray[Any]:
        """A value for each cell, or for each of `cells_shown`, as a value for each pixel."""
        top, left, rows, columns = self._top, self._left, self._row_at, self._column_at
        if values.shape != self.maze.shape:
            pairs = zip(self.cells_shown, (rows, columns), strict=True)
            rows, columns = (shown.searchsorted(axis).astype(np.int32) for shown, axis in pairs)
        shape = (top + len(rows) + self.margin, left + len(columns) + self.margin)
        pixels = np.full(shape, outside, values.dtype)
        inner = pixels[top : -self.margin, left : -self.margin]
        inner[:] = values.take(columns, axis=1).take(rows, axis=0)
        return pixels

    def paint(self, inks: Codes | None = None) -> Codes:
        """Pixels with each cell in its ink; by default, the bare maze."""
        if inks is None:
            inks = self.maze.walls.view(np.uint8)
            if self.overview:  # Walls finer than a pixel would only be noise over the route.
                inks = np.full_like(inks, Ink.FAINT)
        pixels = self.spread(inks, Ink.FLOOR)
        if self._axes:
            self._number_axes(pixels)
        return pixels

    def stamp(self, pixels: Codes, cells: Positions, sprite: Codes, poses: ArrayLike = 0) -> None:
        """Put a pose of the sprite on each of the cells."""
        ys, xs = self._centres(cells)
        _stamp(ys, xs, pixels, sprite, np.full(len(ys), poses, np.uint8))

    def dots(self, pixels: Codes, marked: Mask, ink: Ink) -> None:
        """Put a dot on each of the marked cells."""
        dot = sprites.dot((self.corridor_width + 3) // 7, ink)
        for band in bands(*marked.shape):
            rows, columns = marked[band].nonzero()
            self.stamp(pixels, (rows + band.start, columns), dot)

    def line(self, pixels: Codes, route: Route, ink: Ink, share: float) -> None:
        """The route as a line that fills this share of a corridor."""
        for band in bands(len(route)):
            cells = tuple(axis[band.start : band.stop + 1] for axis in route.cells)
            _stroke(*self._centres(cells), pixels, round(self.corridor_width * share / 2), int(ink))

    def arrows(self, pixels: Codes, route: Route, most: int = 100) -> None:
        """Arrowheads along the route, evenly spread."""
        stride = 2 * (len(route) // (2 * most) + 1)  # Even, so as to land in corridors.
        moves = slice(stride, len(route), stride)
        heads = sprites.arrows(self.arrow_radius)
        self.stamp(pixels, tuple(axis[moves] for axis in route.cells), heads, route.headings[moves])

    @property
    def arrow_radius(self) -> int:
        """An arrowhead stays inside its corridor, unless it would then be too small to see."""
        return int(self.corridor_width * 0.45 if self._is_legible else self.badge_radius * 0.55)

    def ends(self, pixels: Codes) -> None:
        badges = sprites.badges(self.badge_radius, "S" + self.maze.style.end_letter)
        self.stamp(pixels, at(self.maze.start, self.maze.end), badges, [0, 1])

    def _number_axes(self, pixels: Codes) -> None:
        """Write numbers in the margins, so that a position given in words can be found."""
        ys, xs, size = self._ys, self._xs, self._type_size
        image = Image.new("L", pixels.shape[::-1], Ink.FLOOR)
        pen, face = ImageDraw.Draw(image), font(size)
        pen.fontmode = "1"  # The values are palette indices, which cannot be blended.
        pen.text((4, 2), self._axes, Ink.WALL, face)
        width = size * len(str(len(xs) - 1)) * 2 // 3
        for column in range(0, len(xs), _stride(xs, width + size // 3)):
            pen.text((int(xs[column]), 2 * size), str(column), Ink.WALL, face, "mm")
        right = 4 + size * len(str(len(ys) - 1)) * 2 // 3
        for row in range(0, len(ys), _stride(ys, size + size // 3)):
            pen.text((right, int(ys[row])), str(row), Ink.WALL, face, "rm")
        np.maximum(pixels, np.asarray(image), out=pixels)

    def _centres(self, cells: Positions) -> tuple[Indices, Indices]:
        return self._ys[np.asarray(cells[0])], self._xs[np.asarray(cells[1])]


def _axis(cells: int, thin: float, pitch: float, inset: int) -> tuple[Indices, Indices]:
    """Along one side of the picture: the centre of each cell, and the cell under each pixel."""
    pairs, odd = np.divmod(np.arange(cells + 1), 2)
    edges = pairs * pitch + odd * thin
    centres = ((edges[:-1] + edges[1:]) / 2).astype(np.int32) + inset
    under = np.searchsorted(edges, np.arange(max(1, int(edges[-1]))) + 0.5) - 1
    return centres, np.minimum(under, cells - 1).astype(np.int32)


def _stride(centres: Indices, gap: int) -> int:
    """The least round number of cells that keeps the labels so many pixels apart."""
    apart = max(1, int(centres[-1] - centres[0])) / max(1, len(centres) - 1)
    strides = (first * 10**power for power in count() for first in (1, 2, 5))
    return int(next(stride for stride in strides if stride * apart >= gap))


def at(*cells: Cell) -> Positions:
    return tuple(zip(*cells, strict=True))


@compiled
def _stroke(ys: Indices, xs: Indices, pixels: Codes, reach: int, ink: int) -> None:
    """Join the points. The margin is wider than any line, so this stays on the picture."""
    for point in range(1, len(ys)):
        y, x, last_y, last_x = ys[point], xs[point], ys[point - 1], xs[point - 1]
        rows = slice(min(y, last_y) - reach, max(y, last_y) + reach + 1)
        pixels[rows, min(x, last_x) - reach : max(x, last_x) + reach + 1] = ink


@compiled
def _stamp(ys: Indices, xs: Indices, pixels: Codes, sprite: Codes, poses: Codes) -> None:
    side = sprite.shape[1]
    for point in range(len(ys)):
        top, left = ys[point] - side // 2, xs[point] - side // 2
        for row in range(max(0, -top), min(side, pixels.shape[0] - top)):
            for column in range(max(0, -left), min(side, pixels.shape[1] - left)):
                ink = sprite[poses[point], row, column]
                if ink != CLEAR:
                    pixels[top + row, left + column] = ink
