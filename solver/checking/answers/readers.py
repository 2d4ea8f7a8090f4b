"""Find every answer in a transcript. Each reader takes one shape, and finds none in any other."""

from collections.abc import Callable

import numpy as np

from solver.checking.answers.blocks import read_matrix, read_route_over_walls
from solver.checking.answers.grids import (
    find_drawings,
    misaligned_row,
    read_drawing,
    read_frames,
    read_marked_corridors,
    read_misshapen,
)
from solver.checking.answers.lists import read_lists
from solver.checking.answers.statement import read_statement
from solver.checking.answers.values import (
    FLOOR,
    Answer,
    Drawing,
    MarkedGrid,
    Misread,
    Trace,
    marks_in,
    within,
)
from solver.checking.locating import Grids, find_frames
from solver.checking.mistakes import MISREADINGS, SPACES_AS_CELLS, TRANSPOSED, spaces_as_cells
from solver.checking.own_maze import own_maze
from solver.checking.transcript import Transcript
from solver.drawing.pretty import ARROWS
from solver.maze import Codes, Maze, adjacent
from solver.reading.dialects import FLOORS, WALL_OR_FLOOR
from solver.search.board import reachable
from solver.search.shortest import shortest

_FEWEST_MARKS = 2
"""One odd character in a maze is a typo."""


def read_answers(transcript: Transcript, maze: Maze) -> list[Answer]:
    """The answers that a program gave for this maze, the main one first.

    An unmarked grid may be only an echo of the input, so it counts only if there is nothing else.
    """
    grids = read_grids(transcript, maze)
    if grids and not is_unmarked(grids[0], maze):
        return [*grids, *read_lists(transcript, maze, beside_a_grid=True)]
    if lists := read_lists(transcript, maze, beside_a_grid=False):
        return [*lists]
    statement = read_statement(transcript)
    return [statement] if statement else grids[:1]


def read_grids(transcript: Transcript, maze: Maze) -> list[Answer]:
    """The answers of the first reader that finds marks, or else of the first to find the maze."""
    unmarked: list[Answer] = []
    for read in _GRID_READERS:
        answers = read(transcript, maze)
        if answers and not is_unmarked(answers[0], maze):
            return answers
        unmarked = unmarked or answers
    return unmarked


def holds_answer(transcript: Transcript, maze: Maze | None = None) -> bool:
    """Whether a text is plainly output: a solved drawing, a marked route, or a walk's frames.

    `maze` is what it was read as, if it could be read as a maze.
    """
    maze = maze or own_maze(transcript)
    if maze is None:
        return misaligned_row(transcript) is not None
    match read_grids(transcript, maze):
        case [Drawing(cells=np.ndarray() as cells), *_]:
            # A table can hold arrows, but only a route has them where a wall could be.
            between_corridors = marks_in(cells, maze) & np.isin(cells, ARROWS)
            between_corridors[1::2, 1::2] = False
            return bool(between_corridors.any() and cells[maze.end] == ord("E"))
        case [Trace(frames=frames) as trace] if len(frames) > 1:
            return bool(trace.marked.any())
        case [MarkedGrid(cells=cells), *_]:
            return _is_marked_route(cells, maze)
        case [Trace(frames=frames)]:
            return _is_marked_route(frames[0], maze)
    return False


def _is_marked_route(cells: Codes, maze: Maze) -> bool:
    """Whether a grid's odd characters are a route, and not typos or a course's own floor.

    They must lead away from the start. If they could be the floor, because they look like it or
    there is no other, they must be exactly one route. If both hold, they are the floor.
    """
    marks = marks_in(cells, maze) & ~maze.walls
    from_the_start = marks & reachable(within(marks, maze))
    if np.count_nonzero(from_the_start) < _FEWEST_MARKS:
        return False
    mark = chr(np.bincount(cells[from_the_start]).argmax())
    doubts = (mark.upper() in FLOORS + WALL_OR_FLOOR) + (FLOOR not in cells)
    is_one_route = len(shortest(within(marks, maze)) or ()) == np.count_nonzero(marks) + 1
    return doubts == 0 or (doubts == 1 and is_one_route)


def is_unmarked(answer: Answer, maze: Maze) -> bool:
    """Whether the answer is only this maze, printed once with no marks."""
    if isinstance(answer, Trace):
        single = len(answer.frames) == 1 and answer.timeline.start_marked_in is None
        cells = answer.frames[0] if single else None
    else:
        cells = answer.cells if isinstance(answer, Drawing | MarkedGrid) else None
    if cells is None or cells.shape != maze.shape or marks_in(cells, maze).any():
        return False
    # A route of one move has no arrows.
    return not (isinstance(answer, Drawing) and adjacent(maze.start, maze.end))


def _read_marked_spaces(transcript: Transcript, maze: Maze) -> list[Answer]:
    """Detect frames that look right, but have an `X` on a space between two of the file's cells."""
    for walls, spaces in spaces_as_cells(maze, 2 * maze.shape[1]):
        grids = find_frames(transcript, walls)
        if grids and (grids.characters()[-1][:, spaces] == ord("X")).any():
            return [Misread(SPACES_AS_CELLS)]
    return []


def _read_misread(transcript: Transcript, maze: Maze) -> list[Answer]:
    """Detect output that lacks this maze, but shows what a known loading mistake makes of it."""
    if find_drawings(transcript, maze.walls) or (
        (own := find_frames(transcript, maze.walls)) and not own.rows_left_out
    ):
        return []
    for cause, misread in MISREADINGS.items():
        for walls in misread(maze):
            # Cells of the wrong width can make a drawing seem to lack a column, but never to turn.
            drawn = find_drawings(transcript, walls) if cause is TRANSPOSED else None
            grids = drawn or find_frames(transcript, walls)
            # Output that is only cut short has lost its last row too, but just once.
            if grids and not grids.rows_left_out and not _may_be_cut(grids, maze):
                return [Misread(cause)]
    return []


def _may_be_cut(grids: Grids, maze: Maze) -> bool:
    """Whether the grids are one frame without its last row, which may only have been cut off."""
    return (
        grids.shape == (maze.shape[0] - 1, maze.shape[1]) and len(grids.row_starts) < maze.shape[0]
    )


def _read_another_maze(transcript: Transcript, maze: Maze) -> list[Answer]:
    """The drawing or the frames of a different maze, if the output shows one."""
    shown = own_maze(transcript)
    if shown is None or shown == maze:
        return []
    return (read_drawing(transcript, shown) or read_frames(transcript, shown))[:1]


_GRID_READERS: tuple[Callable[[Transcript, Maze], list[Answer]], ...] = (
    read_drawing,
    read_matrix,
    _read_marked_spaces,
    read_frames,
    read_marked_corridors,
    read_route_over_walls,
    _read_misread,
    _read_another_maze,
    read_misshapen,
)
