"""The small shapes that are stamped onto pictures. `CLEAR` pixels show what is under."""

from functools import lru_cache

import numpy as np
from PIL import Image, ImageDraw

from solver.drawing.inks import Ink, font
from solver.maze import Codes, Direction

CLEAR = 255


def dot(radius: int) -> Codes:
    image, pen = _sheet(radius)
    pen.rounded_rectangle((0, 0, 2 * radius, 2 * radius), radius if radius > 1 else 0, Ink.WALL)
    return np.array(image)


def ring(radius: int) -> Codes:
    image, pen = _sheet(radius)
    pen.circle((radius, radius), radius, outline=Ink.ISLAND, width=max(3, radius // 5))
    return np.array(image)


@lru_cache(maxsize=64)
def badge(radius: int, letter: str, ink: Ink, rounding: int = 0) -> Codes:
    """A letter on a square, whose corners may be rounded."""
    image, pen = _sheet(radius)
    pen.rounded_rectangle((0, 0, 2 * radius, 2 * radius), rounding, ink, Ink.FLOOR)
    for shift in range(radius // 12 + 2):  # The built-in font has no bold.
        centre = (radius - radius // 24 + shift, radius)
        pen.text(centre, letter, Ink.FLOOR, font(radius * 3 // 2), "mm")
    return np.array(image)


@lru_cache(maxsize=64)
def arrows(radius: int) -> Codes:
    """An arrowhead for each direction."""
    image, pen = _sheet(radius)
    pen.polygon(_dart(radius, radius), Ink.ARROW)
    return _each_way(image)


@lru_cache(maxsize=64)
def walkers(corridor_width: int) -> Codes:
    """For each direction, an arrowhead whose right hand reaches the wall of a corridor."""
    body, arm = max(8, round(corridor_width * 0.46)), max(10, round(corridor_width * 0.6))
    palm = max(3, corridor_width // 6)
    centre = arm + palm
    image, pen = _sheet(centre)
    pen.line([(centre, centre), (centre + arm, centre)], Ink.ISLAND, 3)
    pen.circle((centre + arm, centre), palm, Ink.ISLAND, Ink.WALL)
    pen.polygon(_dart(centre, body), Ink.ARROW, Ink.FLOOR)
    return _each_way(image)


def _sheet(radius: int) -> tuple[Image.Image, ImageDraw.ImageDraw]:
    image = Image.new("L", (2 * radius + 1,) * 2, CLEAR)
    pen = ImageDraw.Draw(image)
    pen.fontmode = "1"  # The values are palette indices, which cannot be blended.
    return image, pen


def _dart(centre: int, radius: int) -> list[tuple[int, int]]:
    """The corners of an arrowhead that points north."""
    corners = [(0, -1), (0.8, 0.7), (0, 0.3), (-0.8, 0.7)]
    return [(centre + round(x * radius), centre + round(y * radius)) for x, y in corners]


def _each_way(north: Image.Image) -> Codes:
    return np.array([np.rot90(np.asarray(north), -direction) for direction in Direction])
