"""The palette, and pixels as image files.

Pictures are opaque, so they look the same in dark and light themes. Whatever differs in colour also
differs in lightness or shape, so nothing depends on colour vision.
"""

from collections.abc import Iterable, Mapping
from enum import IntEnum
from functools import lru_cache
from io import BytesIO

import numpy as np
from PIL import GifImagePlugin, Image, ImageDraw, ImageFont

from solver.maze import Codes, Mask


class Ink(IntEnum):
    """A palette index. Floor and wall are 0 and 1, so that a maze's walls are already a picture."""

    FLOOR, WALL, FAINT, TRAIL, ROUTE, ARROW, START, ACCENT, ISLAND = range(9)


_PALETTE = bytes.fromhex("ffffff 23262d c9ccd2 b5dcfa 3d9be9 0a3880 00694e b83a00 ffab1f")
# With 16 colours or fewer, Pillow packs two pixels to a byte, which takes longer than it saves.
_PALETTE = _PALETTE.ljust(3 * 17, b"\0")
_LEGEND_LINE, _LEGEND_WIDTH = 34, 380
_FRAME_MS, _FIRST_FRAME_MS, _LAST_FRAME_MS = 200, 1000, 4000


def picture(pixels: Codes) -> Image.Image:
    image = Image.fromarray(pixels)
    image.putpalette(_PALETTE)
    return image


def as_png(pixels: Codes, legend: Mapping[Ink, str] | None = None) -> bytes:
    file = BytesIO()
    image = _with_legend(picture(pixels), legend) if legend else picture(pixels)
    image.save(file, "PNG", compress_level=2)
    return file.getvalue()


def as_gif(frames: Iterable[Codes], count: int) -> bytes:
    """An animation of `count` frames, which lingers on the first and on the last.

    Pillow's `save` holds every frame until the end, so here each is encoded as it comes.
    """
    pieces: list[bytes] = []
    shown = None
    for number, pixels in enumerate(frames):
        if shown is None:
            pieces += GifImagePlugin.getheader(picture(pixels), info={"loop": 0})[0]
        changed = np.ones_like(pixels, np.bool_) if shown is None else pixels != shown
        rows, columns = _rows_with(changed), _rows_with(changed.T)
        milliseconds = {0: _FIRST_FRAME_MS, count - 1: _LAST_FRAME_MS}.get(number, _FRAME_MS)
        patch, corner = picture(pixels[rows, columns]), (columns.start, rows.start)
        encoded = GifImagePlugin.getdata(patch, corner, duration=milliseconds)
        pieces += encoded
        encoded.clear()  # The list belongs to a class, which lasts until a garbage collection.
        shown = pixels
    return b"".join([*pieces, b";"])


def _rows_with(changed: Mask) -> slice:
    """From the first row with a change to the last. With none, one row: a frame cannot be empty."""
    where = np.flatnonzero(changed.any(axis=1)).tolist() or [0]
    return slice(where[0], where[-1] + 1)


@lru_cache(maxsize=64)
def font(size: int) -> ImageFont.FreeTypeFont | ImageFont.ImageFont:
    return ImageFont.load_default(size)


def _with_legend(image: Image.Image, legend: Mapping[Ink, str]) -> Image.Image:
    """The picture with a line underneath for each ink. The lines keep pace with its size."""
    scale = max(1, image.width // 500)
    line, width = _LEGEND_LINE * scale, max(image.width, _LEGEND_WIDTH)
    page = picture(np.zeros((image.height + line * len(legend) + line // 4, width), np.uint8))
    page.paste(image, ((width - image.width) // 2, 0))
    pen = ImageDraw.Draw(page)
    for number, (ink, meaning) in enumerate(legend.items()):
        top, side = image.height + number * line, line * 3 // 4
        pen.rectangle((side, top, 2 * side, top + side), ink, Ink.WALL)
        pen.text((2.5 * side, top + side / 2), meaning, Ink.WALL, font(22 * scale), "lm")
    return page
