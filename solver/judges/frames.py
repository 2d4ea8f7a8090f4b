"""Say why a dot program's output has no walk to follow: it lacks the maze, marks, or a start."""

from collections.abc import Iterator

import numpy as np

from solver.judges import endings
from solver.judges.run import Run
from solver.judges.verdict import Fact, NotJudgedError, safe
from solver.judges.walker import starts_in_the_border
from solver.maze import Direction, Mask, Maze, inside
from solver.output.locating import find_frames
from solver.output.own_maze import own_maze
from solver.output.printed import Printed
from solver.output.trace import Trace
from solver.search.right_hand import walk
from solver.words import x_y

_EVERY_MOVE = (
    "It should put an `X` on each cell that it visits, and print the maze after every move."
)
_MISREADINGS = {
    "spaces-as-cells": "It loads the spaces in the file as cells, but it should skip them.",
    "transposed": endings.TRANSPOSED,
    "last-row-missing": "It lacks the maze's last row, so check where your loops stop.",
    "last-column-missing": "It lacks the maze's last column, so check where your loops stop.",
}


def why_no_walk(run: Run, maze: Maze) -> Fact:
    """Raise `NotJudgedError` if a loose output may only have lost a part."""
    trace, printed = run.trace, run.printed
    if trace and trace.other_cell:
        text = f"It differs from the file at {x_y(trace.other_cell)}."
        return safe(endings.ANOTHER_MAZE, text, endings.CHECK_READING)
    if trace is None and not run.ending:
        endings.refuse_non_output(printed)
    if trace is None and (cause := _misreading(printed, maze)):
        return _misread(cause)
    if trace is None and own_maze(printed) not in (None, maze):
        return safe(endings.ANOTHER_MAZE, tip=endings.CHECK_READING)
    has_marks = trace and trace.marks
    if (fault := endings.bad_ending(run)) and (not has_marks or walk(maze).reached):
        endings.excuse_overflow(run.crash, len(walk(maze)) if has_marks else 0)
        return fault
    if run.ending and printed.crash:  # It caught the exception, and printed it.
        return endings.crashed(printed.crash)
    if run.ending == "input":
        return endings.WAITS
    if trace and not has_marks and (run.ending or trace.frames > 1):
        return safe("Your program prints the maze, but it never marks a cell.", tip=_EVERY_MOVE)
    if run.ending:
        return safe("Your program doesn't print the maze after every move.", tip=_EVERY_MOVE)
    if printed.is_empty:
        return endings.EMPTY
    if trace and not has_marks:
        raise NotJudgedError(endings.ONLY_A_MAZE)
    if trace and trace.frames - (trace.first_frame or 0) > 2:
        raise NotJudgedError(endings.TOP_LOST)
    raise NotJudgedError(
        "I can't see the order of your moves. Send everything that your program printed, with the "
        "maze after every move. If your course asks only for the final path, {to_accept} to `any`."
    )


def wrong_start_values(run: Run, maze: Maze) -> Fact | None:
    """The tester gives a program this maze's start values, unless its own fit no entrance."""
    call = run.record and run.record.first_call
    if not (call and starts_in_the_border(maze)):
        return None
    a, b, hand_a, hand_b = call.arguments
    for cell, hand in (((b, a), (hand_b, hand_a)), ((a, b), (hand_a, hand_b))):
        for inward in Direction:
            is_on_that_side = not inside(inward.turned(2).of(cell), maze.shape)
            if is_on_that_side and inward.turned(1).of(cell) == hand:
                return None
    return safe(
        "Your start values aren't those of any entrance.",
        tip=f"{call.place} starts the walk with {', '.join(map(str, call.arguments))}. The first "
        "two should be the x and y of a gap in the border, and the other two those of the wall at "
        "your right hand there.",
        cause="start-values",
    )


def excuse_old_start(run: Run, trace: Trace, maze: Maze) -> None:
    """Raise `NotJudgedError` if the tester moved the start, but the program marked its old one."""
    if not (run.record and (call := run.record.first_call)) or wrong_start_values(run, maze):
        return
    a, b, *_ = call.arguments
    old = (a, b) if run.record.rows_first else (b, a)
    if old in trace.marks and trace.marked_in[trace.marks.index(old)] == trace.first_frame:
        raise NotJudgedError(
            f"I can't check this walk, because your program marks {x_y(old)} before it starts, "
            f"and this maze starts at {x_y(maze.start)}. Mark the start inside your recursive "
            "method, and run the tester again."
        )


def walks_on_spaces(run: Run, maze: Maze) -> Fact | None:
    """Frames can look right although the spaces between a file's cells were loaded as cells.

    Then an `X` stands on such a space, or each has spacing of its own and the walk cannot move.
    """
    for walls, spaces in _with_spaces_as_cells(maze):
        if grids := find_frames(run.printed, walls):
            marks = grids.characters()[-1] == ord("X")
            if marks[:, spaces].any() or (grids.pitch > 1 and marks.sum() == 1):
                return _misread("spaces-as-cells")
    return None


def _misread(cause: str) -> Fact:
    return safe(endings.ANOTHER_MAZE, tip=_MISREADINGS[cause], cause=cause)


def _with_spaces_as_cells(maze: Maze) -> Iterator[tuple[Mask, slice]]:
    """A spaced file's walls with a space after each cell or before it, and the spaces' columns."""
    for indent in (0, 1) if maze.style.spaced else ():
        walls = np.zeros((maze.shape[0], 2 * maze.shape[1]), np.bool_)
        walls[:, indent::2] = maze.walls
        yield walls, slice(1 - indent, None, 2)


def _misreading(printed: Printed, maze: Maze) -> str:
    """The name of the known mistake in loading a maze that would print these frames, or ""."""
    for cause, walls in _misread_walls(maze):
        grids = find_frames(printed, walls)
        # A walk through the spaces soon strays, so its first frame is enough to show them.
        is_whole = grids and (cause == "spaces-as-cells" or not grids.rows_left_out)
        # One frame without its last row may only have been cut off.
        if grids and is_whole and len(grids.row_starts) != maze.shape[0] - 1:
            return cause
    return ""


def _misread_walls(maze: Maze) -> Iterator[tuple[str, Mask]]:
    for walls, _ in _with_spaces_as_cells(maze):
        yield "spaces-as-cells", walls[:, : maze.shape[1]]
    yield "transposed", maze.walls.T.copy()
    yield "last-row-missing", maze.walls[:-1]
    yield "last-column-missing", maze.walls[:, :-1]
