"""Where cells fall on a picture, and the few things that are drawn on one.

Pictures are opaque, so they look the same in dark and light themes. Whatever differs in colour also
differs in lightness or shape, so nothing depends on colour vision.
"""

from collections.abc import Mapping
from enum import IntEnum
from functools import lru_cache
from io import BytesIO
from typing import Any

import numpy as np
from numpy.typing import NDArray
from PIL import Image, ImageDraw, ImageFont

from solver.maze import COLUMN_STEPS, ROW_STEPS, Cell, Codes, Indices, Maze, Route, is_lattice


class Ink(IntEnum):
    FLOOR, WALL, FAINT, TRAIL, ROUTE, ARROW, START, ACCENT, ISLAND = range(9)


_PALETTE = bytes.fromhex("ffffff 23262d c9ccd2 b5dcfa 3d9be9 0a3880 00694e b83a00 ffab1f")
_STEPS = np.stack([COLUMN_STEPS, ROW_STEPS], axis=1)
_LEGEND_LINE, _LEGEND_WIDTH = 34, 380


class Canvas:
    """A layout about `size` pixels long. It grows to keep detail, but never past `largest`."""

    def __init__(self, maze: Maze, size: int = 600, largest: int = 3500) -> None:
        self.maze = maze
        pairs = max(maze.shape) / 2  # A pair of cells is one wall and one corridor.
        pitch = min(max(size // pairs, 6), 96, largest // pairs) if largest >= 2 * pairs else 0
        if pitch:
            thin = max(1, pitch // 5) if is_lattice(maze.walls) else pitch // 2
            widths = (thin, pitch - thin)
        else:
            widths = (largest / pairs / 2,) * 2
        self.room = int(widths[1])
        self.detailed = self.room >= 4
        self.badge_radius = int(max(self.room * 0.46, 10, (pitch * pairs or largest) / 60))
        self.margin = self.badge_radius + 4
        (self._ys, self._row_at), (self._xs, self._column_at) = (
            self._axis(length, widths) for length in maze.shape
        )

    def _axis(self, cells: int, widths: tuple[float, float]) -> tuple[Indices, Indices]:
        """The centre of each cell, and the cell under each pixel."""
        edges = np.zeros(cells + 1)
        edges[1::2], edges[2::2] = widths
        np.cumsum(edges, out=edges)
        centres = ((edges[:-1] + edges[1:]) / 2).astype(np.int32) + self.margin
        under = np.searchsorted(edges, np.arange(max(1, int(edges[-1]))) + 0.5) - 1
        return centres, np.minimum(under, cells - 1).astype(np.int32)

    def spread(self, values: NDArray[Any], outside: int) -> NDArray[Any]:
        """A value for each cell, as a value for each pixel."""
        pixels = values.take(self._column_at, axis=1).take(self._row_at, axis=0)
        return np.pad(pixels, self.margin, constant_values=outside)

    def paint(self, inks: Codes | None = None) -> Image.Image:
        """A picture with each cell in its ink; by default, the bare maze."""
        return picture(self.spread(self.maze.walls.view(np.uint8) if inks is None else inks, 0))

    def centre(self, cell: Cell) -> tuple[int, int]:
        return int(self._xs[cell[1]]), int(self._ys[cell[0]])

    def dots(self, image: Image.Image, cells: tuple[NDArray[Any], ...], ink: Ink) -> None:
        """A dot in each of the cells."""
        xs, ys = self._xs[cells[1]], self._ys[cells[0]]
        reach = self.room // 7 + 1 if self.detailed else 0
        covered = np.zeros(image.size[::-1], np.bool_)
        for down in range(-reach, reach + 1):
            for across in range(-reach, reach + 1):
                covered[ys + down, xs + across] = True
        image.paste(ink, mask=Image.fromarray(covered))

    def line(self, image: Image.Image, route: Route, ink: Ink, share: float) -> None:
        """The route as a line that fills this share of a corridor."""
        if not self.detailed or not len(route):
            self.dots(image, route.cells, ink)
            return
        reach = int(self.room * share / 2)
        turns = np.append(np.flatnonzero(np.diff(route.headings)) + 1, len(route))
        corners = self._points(route, turns)
        # Overshooting each corner squares it off.
        past = corners + _STEPS[route.headings[turns - 1]] * reach
        points = [*self.centre(route.start), *np.hstack([past, corners]).ravel().tolist()]
        ImageDraw.Draw(image).line(points, ink, 2 * reach + 1)

    def arrows(self, image: Image.Image, route: Route, most: int = 100) -> None:
        """Arrowheads along the route, evenly spread."""
        stride = 2 * (len(route) // (2 * most) + 1)  # Even, so as to land in rooms.
        moves = np.arange(stride, len(route), stride)
        reach = max(4, self.room * 0.27, self.badge_radius * 0.45)
        heads = arrowheads(self._points(route, moves), route.headings[moves], reach)
        pen = ImageDraw.Draw(image)
        for head in heads:
            pen.polygon(head, Ink.ARROW)

    def ends(self, image: Image.Image) -> None:
        """A round `S` and a square `E`."""
        for cell, letter in ((self.maze.start, "S"), (self.maze.end, "E")):
            badge, outline = _badge(letter, self.badge_radius)
            x, y = self.centre(cell)
            image.paste(badge, (x - self.badge_radius, y - self.badge_radius), outline)

    def _points(self, route: Route, moves: NDArray[Any]) -> Indices:
        rows, columns = route.cells
        return np.stack([self._xs[columns[moves]], self._ys[rows[moves]]], axis=1)


def arrowheads(centres: Indices, headings: Codes, reach: float) -> list[list[int]]:
    """The corners of a dart at each centre, pointing along its heading."""
    ahead, right = (_STEPS[(headings + turn) % 4] * reach for turn in (0, 1))
    base = centres - 0.8 * ahead
    corners = np.rint([centres + 1.3 * ahead, base + right, centres - 0.3 * ahead, base - right])
    darts: list[list[int]] = np.hstack(tuple(corners)).astype(int).tolist()
    return darts


def picture(pixels: Codes) -> Image.Image:
    image = Image.fromarray(pixels)
    image.putpalette(_PALETTE)
    return image


def with_legend(image: Image.Image, legend: Mapping[Ink, str]) -> Image.Image:
    """The picture with a line underneath for each ink. The lines keep pace with its size."""
    scale = max(1, image.width // 600)
    line, width = _LEGEND_LINE * scale, max(image.width, _LEGEND_WIDTH)
    page = picture(np.zeros((image.height + line * len(legend) + line // 4, width), np.uint8))
    page.paste(image, ((width - image.width) // 2, 0))
    pen = ImageDraw.Draw(page)
    for number, (ink, meaning) in enumerate(legend.items()):
        top, side = image.height + number * line, line * 3 // 4
        pen.rectangle((side, top, 2 * side, top + side), ink, Ink.WALL)
        pen.text((2.5 * side, top + side / 2), meaning, Ink.WALL, _font(22 * scale), "lm")
    return page


def as_png(image: Image.Image) -> bytes:
    file = BytesIO()
    image.save(file, "PNG", compress_level=1)
    return file.getvalue()


@lru_cache(maxsize=64)
def _badge(letter: str, radius: int) -> tuple[Image.Image, Image.Image]:
    side = 2 * radius
    badge, outline = picture(np.zeros((side + 1,) * 2, np.uint8)), Image.new("1", (side + 1,) * 2)
    ink, rounding = (Ink.START, radius) if letter == "S" else (Ink.ACCENT, 0)
    ImageDraw.Draw(outline).rounded_rectangle((0, 0, side, side), rounding, 1)
    pen = ImageDraw.Draw(badge)
    pen.rounded_rectangle((1, 1, side - 1, side - 1), rounding, ink)
    for shift in range(radius // 12 + 2):  # The built-in font has no bold.
        centre = (radius - radius // 24 + shift, radius)
        pen.text(centre, letter, Ink.FLOOR, _font(radius * 3 // 2), "mm")
    return badge, outline


@lru_cache(maxsize=64)
def _font(size: int) -> ImageFont.FreeTypeFont | ImageFont.ImageFont:
    return ImageFont.load_default(size)
