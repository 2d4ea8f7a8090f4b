"""A right-hand walk as a GIF."""

import numpy as np

from solver.drawing import sprites
from solver.drawing.canvas import Canvas, at
from solver.drawing.inks import Ink, as_gif
from solver.maze import Cell, Codes, Direction
from solver.search.right_hand import NEVER, Walk
from solver.search.walker import Rule

MOST_FRAMES = 150


def gif(walk: Walk) -> bytes:
    """The walker, its hand and its trail. A long walk takes several steps a frame."""
    canvas = Canvas(walk.maze, size=320, largest=720)
    bare = canvas.paint()
    canvas.ends(bare)
    marked_at = np.where(
        np.isin(bare, (Ink.FLOOR, Ink.FAINT)), canvas.spread(walk.marked_at, NEVER), NEVER
    )
    trail, walker = Ink.TRAIL if canvas.room > 3 else Ink.ROUTE, sprites.walkers(canvas.room)

    def frame(number: int, cell: Cell, facing: Direction) -> Codes:
        pixels = bare.copy()
        np.copyto(pixels, np.uint8(trail), where=marked_at <= number)
        canvas.stamp(pixels, at(cell), walker, facing)
        return pixels

    numbers = np.linspace(1, len(walk), min(len(walk), MOST_FRAMES)).round().astype(int).tolist()
    steps = [walk.step(number) for number in numbers]
    poses = [(step.number, step.cell, step.facing) for step in steps]
    if walk.reached:
        last = walk.step(len(walk))
        poses.append((last.number, walk.maze.end, last.facing.turned(last.rule is Rule.RIGHT)))
    return as_gif((frame(*pose) for pose in poses), len(poses))
