"""Where cells fall on a picture, and how routes and sprites are put there."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from solver.compiled import compiled
from solver.drawing import sprites
from solver.drawing.inks import Ink
from solver.drawing.sprites import CLEAR
from solver.drawing.strips import Axis, Strips, strips_for
from solver.maze import Cell, Codes, Indices, Mask, Maze, Route, bands, is_lattice

_LEAST_PITCH = {True: 16, False: 24}
"""The pixels that a wall and a corridor need for arrowheads to fit, by whether walls are thin."""
_LEGIBLE = 9
"""In a corridor of fewer pixels than this, badges and arrowheads must cover walls to be seen."""
_MOST_ARROWS = 100


class Canvas:
    """Where each cell falls on a picture.

    A picture is about `size` pixels long. It grows to keep its detail, but never past `largest`.
    Everything is drawn on the maze in one piece, and `strips` then lays that out.
    """

    def __init__(self, maze: Maze, size: int = 600, largest: int = 2400, axes: str = "") -> None:
        self.maze = maze
        pairs = max(maze.shape) / 2 / strips_for(maze.shape)  # A pair is a wall and a corridor.
        thin_walls = is_lattice(maze.walls)
        pitch = min(max(size // pairs, _LEAST_PITCH[thin_walls]), 96, largest // pairs)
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
        self._rows, self._columns = (Axis(cells, thin, pitch, self.margin) for cells in maze.shape)
        self.strips = Strips(self._rows, self._columns, axes, int(max(16, pitch * pairs / 36)))

    @property
    def cells_shown(self) -> tuple[Indices, Indices]:
        """The rows and the columns that get any pixels. In an overview, most do not."""
        return np.unique(self._rows.cell_at), np.unique(self._columns.cell_at)

    def spread(self, values: NDArray[Any], outside: int) -> NDArray[Any]:
        """A value for each cell, or for each of `cells_shown`, as a value for each pixel."""
        rows, columns = self._rows.cell_at, self._columns.cell_at
        if values.shape != self.maze.shape:
            pairs = zip(self.cells_shown, (rows, columns), strict=True)
            rows, columns = (shown.searchsorted(axis).astype(np.int32) for shown, axis in pairs)
        pixels = values.take(columns, axis=1).take(rows, axis=0)
        return np.pad(pixels, self.margin, constant_values=outside)

    def paint(self, inks: Codes | None = None) -> Codes:
        """Pixels with each cell in its ink; by default, the bare maze."""
        if inks is None:
            inks = self.maze.walls.view(np.uint8)
            if self.overview:  # Walls finer than a pixel would only be noise over the route.
                inks = np.full_like(inks, Ink.FAINT)
        return self.spread(inks, Ink.FLOOR)

    def stamp(self, pixels: Codes, cell: Cell, sprite: Codes) -> None:
        """Put a sprite on a cell. Any part that would be off the picture is left out."""
        top = int(self._rows.centres[cell[0]]) - len(sprite) // 2
        left = int(self._columns.centres[cell[1]]) - len(sprite) // 2
        under = pixels[max(0, top) : top + len(sprite), max(0, left) : left + len(sprite)]
        shown = sprite[max(0, -top) :, max(0, -left) :][: under.shape[0], : under.shape[1]]
        np.copyto(under, shown, where=shown != CLEAR)

    def dots(self, pixels: Codes, marked: Mask, ink: Ink) -> None:
        """Put a dot on each marked cell. There may be millions, so all are drawn together."""
        radius = (self.corridor_width + 3) // 7
        offsets = np.argwhere(sprites.dot(radius) != CLEAR) - radius
        for band in bands(*marked.shape):
            rows, columns = marked[band].nonzero()
            ys, xs = self._rows.centres[band][rows], self._columns.centres[columns]
            for down, across in offsets:
                pixels[ys + down, xs + across] = ink

    def line(self, pixels: Codes, route: Route, ink: Ink, share: float) -> None:
        """The route as a line that fills this share of a corridor."""
        reach = round(self.corridor_width * share / 2)
        for band in bands(len(route)):
            rows, columns = (axis[band.start : band.stop + 1] for axis in route.cells)
            ys, xs = self._rows.centres[rows], self._columns.centres[columns]
            _stroke(ys, xs, pixels, reach, int(ink))

    def arrows(self, pixels: Codes, route: Route) -> None:
        """Arrowheads along the route, evenly spread."""
        stride = 2 * (len(route) // (2 * _MOST_ARROWS) + 1)  # Even, so as to land in corridors.
        heads = sprites.arrows(self.arrow_radius)
        for move in range(stride, len(route), stride):
            self.stamp(pixels, route.cell(move), heads[route.headings[move]])

    @property
    def arrow_radius(self) -> int:
        """An arrowhead stays inside its corridor, unless it would then be too small to see."""
        return int(self.corridor_width * 0.45 if self._is_legible else self.badge_radius * 0.55)

    def ends(self, pixels: Codes) -> None:
        maze, radius = self.maze, self.badge_radius
        self.stamp(pixels, maze.start, sprites.badge(radius, "S", Ink.START, rounding=radius))
        self.stamp(pixels, maze.end, sprites.badge(radius, maze.style.end_letter, Ink.ACCENT))


@compiled
def _stroke(ys: Indices, xs: Indices, pixels: Codes, reach: int, ink: int) -> None:
    """Join the points. The margin is wider than any line, so this stays on the picture."""
    for point in range(1, len(ys)):
        y, x, last_y, last_x = ys[point], xs[point], ys[point - 1], xs[point - 1]
        rows = slice(min(y, last_y) - reach, max(y, last_y) + reach + 1)
        pixels[rows, min(x, last_x) - reach : max(x, last_x) + reach + 1] = ink
