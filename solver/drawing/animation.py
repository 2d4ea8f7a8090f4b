"""A right-hand walk as a GIF."""

from io import BytesIO

import numpy as np
from PIL import Image, ImageDraw

from solver.drawing.canvas import Canvas, Ink, arrowheads, picture
from solver.maze import Cell, Direction
from solver.search.right_hand import NEVER, Walk

MOST_FRAMES = 150
FRAME_MS, FIRST_FRAME_MS, LAST_FRAME_MS = 200, 1000, 4000


def gif(walk: Walk) -> bytes:
    """The walker, its hand and its trail. A long walk takes several steps a frame."""
    canvas = Canvas(walk.maze, size=320, largest=720)
    bare = canvas.paint()
    canvas.ends(bare)
    pixels = np.array(bare)
    marked_at = np.where(pixels == Ink.FLOOR, canvas.spread(walk.marked_at, NEVER), NEVER)
    if walk.maze.size > pixels.size:  # Walls finer than a pixel are noise that hides the trail.
        pixels[pixels == Ink.WALL] = Ink.FAINT
    trail = np.uint8(Ink.TRAIL if canvas.detailed else Ink.ROUTE)

    def frame(number: int, cell: Cell, facing: Direction) -> Image.Image:
        image = picture(pixels + (marked_at <= number) * trail)
        _draw_walker(image, canvas, cell, facing)
        return image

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


def _draw_walker(image: Image.Image, canvas: Canvas, cell: Cell, facing: Direction) -> None:
    x, y = canvas.centre(cell)
    reach = max(6, canvas.room * 0.34)
    down, across = facing.turned(1).of((0, 0))
    arm = max(9, canvas.room * 0.58)
    hand = (x + across * arm, y + down * arm)
    pen = ImageDraw.Draw(image)
    pen.line([(x, y), hand], Ink.ISLAND, 3)
    pen.circle(hand, reach * 0.55, Ink.ISLAND, Ink.WALL)
    [body] = arrowheads(np.array([[x, y]]), np.array([facing], np.uint8), reach)
    pen.polygon(body, Ink.ARROW, Ink.FLOOR)
