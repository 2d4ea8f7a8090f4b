"""Turn a transcript into an answer. Each reader takes one shape, and gives None for any other."""

from collections.abc import Callable

import numpy as np

from solver.checking.answers.grids import (
    find_drawings,
    read_drawing,
    read_frames,
    read_marked_corridors,
    read_misshapen,
)
from solver.checking.answers.lists import read_coordinates, read_directions
from solver.checking.answers.statement import read_statement
from solver.checking.answers.values import (
    Answer,
    Drawing,
    MarkedGrid,
    Misread,
    Trace,
    marks_in,
)
from solver.checking.locating import Grids, find_frames
from solver.checking.mistakes import MISREADINGS, spaces_as_cells
from solver.checking.own_maze import own_maze
from solver.checking.transcript import Transcript
from solver.drawing.pretty import ARROWS
from solver.maze import Maze, adjacent


def read_answer(transcript: Transcript, maze: Maze) -> Answer | None:
    """The answer that a program gave for this maze, or None if there is none that can be read.

    An unmarked grid may be only an echo of the input, so any other answer is preferred to it.
    """
    unmarked = None
    for read in _READERS:
        answer = read(transcript, maze)
        if answer is not None and not is_unmarked(answer, maze):
            return answer
        unmarked = unmarked or answer
    return read_statement(transcript) or unmarked


def holds_answer(transcript: Transcript) -> bool:
    """Whether a text is plainly output: a maze with a route of arrows on it, or a walk's frames."""
    maze = own_maze(transcript)
    answer = read_answer(transcript, maze) if maze else None
    if maze and isinstance(answer, Drawing) and answer.cells is not None:
        # A table can hold arrows, but only a route has them where a wall could be.
        between_corridors = marks_in(answer.cells, maze) & np.isin(answer.cells, ARROWS)
        between_corridors[1::2, 1::2] = False
        return bool(between_corridors.any() and answer.cells[maze.end] == ord("E"))
    return isinstance(answer, Trace) and len(answer.frames) > 1 and bool(answer.marked.any())


def is_unmarked(answer: Answer, maze: Maze) -> bool:
    """Whether the answer is only this maze, printed once with no marks."""
    if isinstance(answer, Trace):
        single = len(answer.frames) == 1 and answer.start_marked_in is None
        cells = answer.frames[0] if single else None
    else:
        cells = answer.cells if isinstance(answer, Drawing | MarkedGrid) else None
    if cells is None or cells.shape != maze.shape or marks_in(cells, maze).any():
        return False
    # A route of one move has no arrows.
    return not (isinstance(answer, Drawing) and adjacent(maze.start, maze.end))


def _read_marked_spaces(transcript: Transcript, maze: Maze) -> Misread | None:
    """Detect frames that look right, but have an `X` on a space between two of the file's cells."""
    for walls, spaces in spaces_as_cells(maze, 2 * maze.shape[1]):
        grids = find_frames(transcript, walls)
        if grids and (grids.characters()[-1][:, spaces] == ord("X")).any():
            return Misread("spaces-as-cells")
    return None


def _read_misread(transcript: Transcript, maze: Maze) -> Misread | None:
    """Detect output that lacks this maze, but shows what a known loading mistake makes of it."""
    if find_drawings(transcript, maze.walls) or (
        (own := find_frames(transcript, maze.walls)) and not own.rows_left_out
    ):
        return None
    for cause, misread in MISREADINGS.items():
        for walls in misread(maze):
            # Cells of the wrong width can make a drawing seem to lack a column, but never to turn.
            drawn = find_drawings(transcript, walls) if cause == "transposed" else None
            grids = drawn or find_frames(transcript, walls)
            # Output that is only cut short has lost its last row too, but just once.
            if grids and not grids.rows_left_out and not _may_be_cut(grids, maze):
                return Misread(cause)
    return None


def _may_be_cut(grids: Grids, maze: Maze) -> bool:
    """Whether the grids are one frame without its last row, which may only have been cut off."""
    return (
        grids.shape == (maze.shape[0] - 1, maze.shape[1]) and len(grids.row_starts) < maze.shape[0]
    )


def _read_another_maze(transcript: Transcript, maze: Maze) -> Answer | None:
    """The drawing or the frames of a different maze, if the output shows one."""
    shown = own_maze(transcript)
    if shown is None or shown == maze:
        return None
    return read_drawing(transcript, shown) or read_frames(transcript, shown)


_READERS: tuple[Callable[[Transcript, Maze], Answer | None], ...] = (
    read_drawing,
    _read_marked_spaces,
    read_frames,
    read_marked_corridors,
    _read_misread,
    _read_another_maze,
    read_misshapen,
    read_directions,
    read_coordinates,
)
