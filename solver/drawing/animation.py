"""A right-hand walk as a GIF."""

from io import BytesIO

import numpy as np
from PIL import Image

from solver.drawing import sprites
from solver.drawing.canvas import Canvas, at
from solver.drawing.inks import Ink, picture
from solver.maze import Cell, Direction
from solver.search.right_hand import NEVER, Walk

MOST_FRAMES = 150
FRAME_MS, FIRST_FRAME_MS, LAST_FRAME_MS = 200, 1000, 4000


def gif(walk: Walk) -> bytes:
    """The walker, its hand and its trail. A long walk takes several steps a frame."""
    canvas = Canvas(walk.maze, size=320, largest=720)
    bare = canvas.paint()
    canvas.ends(bare)
    marked_at = np.where(
        np.isin(bare, (Ink.FLOOR, Ink.FAINT)), canvas.spread(walk.marked_at, NEVER), NEVER
    )
    trail, walker = Ink.TRAIL if canvas.room > 3 else Ink.ROUTE, sprites.walkers(canvas.room)

    def frame(number: int, cell: Cell, facing: Direction) -> Image.Image:
        pixels = bare.copy()
        np.copyto(pixels, np.uint8(trail), where=marked_at <= number)
        canvas.stamp(pixels, at(cell), walker, facing)
        return picture(pixels)

    numbers = np.linspace(1, len(walk), min(len(walk), MOST_FRAMES)).round().astype(int).tolist()
    frames = [frame(step.number, step.cell, step.facing) for step in map(walk.step, numbers)]
    if walk.reached:
        frames.append(frame(len(walk), walk.maze.end, Direction(walk.trail().headings[-1])))
    durations = [FRAME_MS] * len(frames)
    durations[0], durations[-1] = FIRST_FRAME_MS, LAST_FRAME_MS
    file = BytesIO()
    frames[0].save(
        file, "GIF", append_images=frames[1:], duration=durations, loop=0, optimize=False
    )
    return file.getvalue()
