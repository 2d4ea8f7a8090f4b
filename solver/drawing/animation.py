"""A right-hand walk, or the recursive search, as a GIF."""

from collections.abc import Iterator

import numpy as np

from solver.drawing import sprites
from solver.drawing.canvas import Canvas
from solver.drawing.inks import Ink, as_gif
from solver.drawing.strips import ROWS_AND_COLUMNS, X_AND_Y
from solver.maze import Cell, Codes, Direction, Mask
from solver.search.calls import Found, Recursion
from solver.search.right_hand import NEVER, Rule, Walk

MOST_FRAMES = 150
"""A longer run takes several steps a frame."""
_SIZE, _LARGEST = 440, 900
_INKS = {Found.EMPTY: Ink.TRAIL, Found.DEAD_END: Ink.FAINT}


def gif(walk: Walk | Recursion) -> bytes:
    """An animation of a right-hand walk, or of the recursive search."""
    return _walk_gif(walk) if isinstance(walk, Walk) else _recursion_gif(walk)


def _walk_gif(walk: Walk) -> bytes:
    """The walker, its hand and its trail."""
    canvas = Canvas(walk.maze, _SIZE, _LARGEST, X_AND_Y)
    bare, is_floor = _backdrop(canvas)
    first_marks = canvas.spread(walk.marked_among(*canvas.cells_shown), NEVER)
    marked_at = np.where(is_floor, first_marks, NEVER)
    trail = Ink.TRAIL if canvas.corridor_width > 3 else Ink.ROUTE
    walker = sprites.walkers(canvas.corridor_width)

    def frame(number: int, cell: Cell, facing: Direction) -> Codes:
        pixels = bare.copy()
        pixels[marked_at <= number] = trail
        canvas.stamp(pixels, cell, walker[facing])
        return canvas.strips.laid_out(pixels)

    steps = [walk.step(number) for number in _steps_shown(len(walk))]
    poses = [(step.number, step.cell, step.facing) for step in steps]
    if walk.reached:
        last = walk.step(len(walk))
        poses.append((last.number, walk.maze.end, last.facing.turned(last.rule is Rule.RIGHT)))
    return as_gif((frame(*pose) for pose in poses), len(poses))


def _recursion_gif(search: Recursion) -> bytes:
    """The open calls as a trail, cells backed out of in grey, and the arrow that is being tried."""
    canvas = Canvas(search.maze, _SIZE, _LARGEST, ROWS_AND_COLUMNS)
    bare, is_floor = _backdrop(canvas)
    inks, numbers = np.zeros(search.maze.shape, np.uint8), set(_steps_shown(len(search)))
    heads = sprites.arrows(canvas.arrow_radius)

    def frames() -> Iterator[Codes]:
        for call in search:
            if call.found in _INKS:
                inks[call.cell] = _INKS[call.found]
            if call.number in numbers:
                pixels, entered = bare.copy(), canvas.spread(inks, Ink.FLOOR)
                np.copyto(pixels, entered, where=is_floor & (entered != int(Ink.FLOOR)))
                if call.found is not Found.DEAD_END:
                    canvas.stamp(pixels, call.caller, heads[call.way])
                yield canvas.strips.laid_out(pixels)

    return as_gif(frames(), len(numbers))


def _backdrop(canvas: Canvas) -> tuple[Codes, Mask]:
    """The maze with its ends, and which of its pixels a trail may cover."""
    bare = canvas.paint()
    canvas.ends(bare)
    return bare, np.isin(bare, (Ink.FLOOR, Ink.FAINT))


def _steps_shown(steps: int) -> list[int]:
    return [round(number) for number in np.linspace(1, steps, min(steps, MOST_FRAMES)).tolist()]
