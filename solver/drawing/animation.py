"""A right-hand walk, or the recursive search, as a GIF."""

from collections.abc import Iterator

import numpy as np

from solver.drawing import sprites
from solver.drawing.axes import ROWS_AND_COLUMNS, X_AND_Y
from solver.drawing.canvas import Canvas, at
from solver.drawing.inks import Ink, as_gif
from solver.maze import Cell, Codes, Direction
from solver.search.calls import Found, Recursion
from solver.search.right_hand import NEVER, Walk
from solver.search.walker import Rule

MOST_FRAMES = 150
"""A longer run takes several steps a frame."""
_SIZE, _LARGEST = 440, 900
_INKS = {Found.EMPTY: Ink.TRAIL, Found.DEAD_END: Ink.FAINT}


def walk_gif(walk: Walk) -> bytes:
    """The walker, its hand and its trail."""
    canvas = Canvas(walk.maze, _SIZE, _LARGEST, X_AND_Y)
    bare = canvas.paint()
    canvas.ends(bare)
    first_marks = canvas.spread(walk.marked_among(*canvas.cells_shown), NEVER)
    marked_at = np.where(np.isin(bare, (Ink.FLOOR, Ink.FAINT)), first_marks, NEVER)
    trail = Ink.TRAIL if canvas.corridor_width > 3 else Ink.ROUTE
    walker = sprites.walkers(canvas.corridor_width)

    def frame(number: int, cell: Cell, facing: Direction) -> Codes:
        pixels = bare.copy()
        np.copyto(pixels, np.uint8(trail), where=marked_at <= number)
        canvas.stamp(pixels, at(cell), walker, facing)
        return pixels

    steps = [walk.step(number) for number in _steps_shown(len(walk))]
    poses = [(step.number, step.cell, step.facing) for step in steps]
    if walk.reached:
        last = walk.step(len(walk))
        poses.append((last.number, walk.maze.end, last.facing.turned(last.rule is Rule.RIGHT)))
    return as_gif((frame(*pose) for pose in poses), len(poses))


def recursion_gif(search: Recursion) -> bytes:
    """The open calls as a trail, cells backed out of in grey, and the arrow that is being tried."""
    canvas = Canvas(search.maze, _SIZE, _LARGEST, ROWS_AND_COLUMNS)
    bare = canvas.paint()
    canvas.ends(bare)
    # Only the cells that are entered ever change, so each gets an entry in a short table of inks.
    entered = dict.fromkeys(call.cell for call in search if call.found is Found.EMPTY)
    entries = {cell: entry for entry, cell in enumerate(entered, 1)}
    table = np.zeros(search.maze.shape, np.int32)
    for cell, entry in entries.items():
        table[cell] = entry
    entry_at = np.where(np.isin(bare, (Ink.FLOOR, Ink.FAINT)), canvas.spread(table, 0), 0)
    changing, numbers = np.flatnonzero(entry_at), set(_steps_shown(len(search)))
    inks, heads = np.zeros(len(entries) + 1, np.uint8), sprites.arrows(canvas.arrow_radius)

    def frames() -> Iterator[Codes]:
        for call in search:
            if call.found in _INKS:
                inks[entries[call.cell]] = _INKS[call.found]
            if call.number in numbers:
                pixels = bare.copy()
                pixels.flat[changing] = inks[entry_at.flat[changing]]
                if call.found is not Found.DEAD_END:
                    canvas.stamp(pixels, at(call.caller), heads, call.way)
                yield pixels

    return as_gif(frames(), len(numbers))


def _steps_shown(steps: int) -> list[int]:
    return [round(number) for number in np.linspace(1, steps, min(steps, MOST_FRAMES)).tolist()]
