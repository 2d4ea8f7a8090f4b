"""A right-hand walk as text, in the dot course's layout. Frames are built on demand."""

from collections.abc import Iterator

import numpy as np

from solver.assignments import DOT
from solver.drawing.plain import as_text, symbols
from solver.drawing.window import Window
from solver.search.right_hand import Walk
from solver.search.walker import Rule

_RULE_LETTERS = bytes.maketrans(bytes(Rule), b"ERALAL")


def trace(walk: Walk) -> Iterator[str]:
    r"""The untouched maze, a frame for every step, and the closing line.

    >>> from solver import Maze, walk
    >>> list(trace(walk(Maze([[0, 0]], start=(0, 0), end=(0, 1)), "east")))
    ['\n. F \n', '\nX F \n', 'Reached the end in 1 move.\n']
    """
    frame = bytearray(f"\n{as_text(symbols(walk.maze, DOT.alphabet), spaced=True)}", "ascii")
    yield frame.decode()
    columns = walk.maze.shape[1]
    for place in map(int, walk.places):
        frame[1 + 2 * place + place // columns] = ord("X")
        yield frame.decode()
    yield f"{walk.outcome}\n"


def trace_size(walk: Walk) -> int:
    """The length of the whole trace, without building it."""
    rows, columns = walk.maze.shape
    return (len(walk) + 1) * (rows * (2 * columns + 1) + 1) + len(walk.outcome) + 1


def step_view(walk: Walk, number: int, window: Window, *, numbered: bool = False) -> str:
    """Part of one step's frame, with the walker as an arrow. Only the window is built."""
    step = walk.step(number)
    grid = np.where(walk.maze.walls[window.slices], ord("#"), ord(".")).astype(np.uint8)
    rows, columns = (np.array(axis, np.int32) for axis in (window.rows, window.columns))
    grid[walk.marked_among(rows, columns) <= number] = ord("X")
    for cell, character in ((walk.maze.end, "F"), (step.cell, step.facing.arrow)):
        if cell in window:
            grid[window.within(cell)] = ord(character)
    text = as_text(grid, spaced=True)
    return window.numbered([f" {line}" for line in text.splitlines()]) if numbered else text


def step_list(walk: Walk, most_lines: int = 20_000) -> str:
    """Every step as a letter. A walk longer than `most_lines` gets several steps to a line."""
    return "".join(step_lines(walk, most_lines))


def step_lines(walk: Walk, most_lines: int = 20_000) -> Iterator[str]:
    """The text of `step_list` a line at a time, for a walk of millions of steps."""
    yield (
        "Each line gives a step's number, where it begins, and a letter for each step from there.\n"
        "R: turn right and move. A: move ahead. L: turn left. E: the end is ahead, so finish.\n\n"
    )
    per_line = -(-len(walk) // most_lines)
    for at in range(0, len(walk), per_line):
        letters = walk.rules[at : at + per_line].tobytes().translate(_RULE_LETTERS).decode()
        yield f"{at + 1}: {walk.step(at + 1)}: {letters}\n"
    yield f"{walk.outcome}\n"
