"""Where cells fall on a picture, and how routes and sprites are put there."""

from typing import Any

import numpy as np
from numpy.typing import ArrayLike, NDArray

from solver.compiled import compiled
from solver.drawing import sprites
from solver.drawing.inks import Ink
from solver.drawing.sprites import CLEAR
from solver.maze import Cell, Codes, Indices, Mask, Maze, Route, bands, is_lattice

Cells = tuple[ArrayLike, ...]
"""Rows and columns."""


class Canvas:
    """A layout about `size` pixels long. It grows to keep detail, but never past `largest`."""

    def __init__(self, maze: Maze, size: int = 400, largest: int = 2400) -> None:
        self.maze = maze
        pairs = max(maze.shape) / 2  # A pair of cells is one wall and one corridor.
        pitch = min(max(size // pairs, 7), 96, largest // pairs)
        self.overview = pitch < 2
        """Whether cells are smaller than pixels."""
        if self.overview:
            pitch = largest / 2 / pairs
            thin = pitch / 2
        else:
            thin = max(1, pitch // 5) if is_lattice(maze.walls) else pitch // 2
        self.room = int(pitch - thin)
        self.badge_radius = int(max(self.room * 0.46, 10, pitch * pairs / 50))
        self.margin = self.badge_radius + 4
        (self._ys, self._row_at), (self._xs, self._column_at) = (
            self._axis(length, thin, pitch) for length in maze.shape
        )

    def spread(self, values: NDArray[Any], outside: int) -> NDArray[Any]:
        """A value for each cell, as a value for each pixel."""
        edge, rows, columns = self.margin, self._row_at, self._column_at
        pixels = np.full((len(rows) + 2 * edge, len(columns) + 2 * edge), outside, values.dtype)
        pixels[edge:-edge, edge:-edge] = values.take(columns, axis=1).take(rows, axis=0)
        return pixels

    def paint(self, inks: Codes | None = None) -> Codes:
        """Pixels with each cell in its ink; by default, the bare maze."""
        if inks is None:
            inks = self.maze.walls.view(np.uint8)
            if self.overview:  # Walls finer than a pixel would only be noise over the route.
                inks = np.full_like(inks, Ink.FAINT)
        return self.spread(inks, Ink.FLOOR)

    def stamp(self, pixels: Codes, cells: Cells, sprite: Codes, poses: ArrayLike = 0) -> None:
        """Put a pose of the sprite on each of the cells."""
        ys, xs = self._centres(cells)
        _stamp(ys, xs, pixels, sprite, np.full(len(ys), poses, np.uint8))

    def dots(self, pixels: Codes, marked: Mask, ink: Ink) -> None:
        """Put a dot on each of the marked cells."""
        dot = sprites.dot((self.room + 3) // 7, ink)
        for band in bands(*marked.shape):
            rows, columns = marked[band].nonzero()
            self.stamp(pixels, (rows + band.start, columns), dot)

    def line(self, pixels: Codes, route: Route, ink: Ink, share: float) -> None:
        """The route as a line that fills this share of a corridor."""
        for band in bands(len(route)):
            cells = tuple(axis[band.start : band.stop + 1] for axis in route.cells)
            _stroke(*self._centres(cells), pixels, round(self.room * share / 2), int(ink))

    def arrows(self, pixels: Codes, route: Route, most: int = 100) -> None:
        """Arrowheads along the route, evenly spread."""
        stride = 2 * (len(route) // (2 * most) + 1)  # Even, so as to land in rooms.
        moves = slice(stride, len(route), stride)
        heads = sprites.arrows(int(max(self.room * 0.38, self.badge_radius * 0.55)))
        self.stamp(pixels, tuple(axis[moves] for axis in route.cells), heads, route.headings[moves])

    def ends(self, pixels: Codes) -> None:
        self.stamp(
            pixels, at(self.maze.start, self.maze.end), sprites.badges(self.badge_radius), [0, 1]
        )

    def _axis(self, cells: int, thin: float, pitch: float) -> tuple[Indices, Indices]:
        """The centre of each cell, and the cell under each pixel."""
        pairs, odd = np.divmod(np.arange(cells + 1), 2)
        edges = pairs * pitch + odd * thin
        centres = ((edges[:-1] + edges[1:]) / 2).astype(np.int32) + self.margin
        under = np.searchsorted(edges, np.arange(max(1, int(edges[-1]))) + 0.5) - 1
        return centres, np.minimum(under, cells - 1).astype(np.int32)

    def _centres(self, cells: Cells) -> tuple[Indices, Indices]:
        return self._ys[np.asarray(cells[0])], self._xs[np.asarray(cells[1])]


def at(*cells: Cell) -> Cells:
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
