"""Find every answer in a transcript. Each reader takes one shape, and finds none in any other."""

from collections.abc import Callable, Iterator

import numpy as np

from solver.drawing.pretty import ARROWS
from solver.maze import Codes, Mask, Maze, adjacent
from solver.outputs.answers import (
    FLOOR,
    Answer,
    Drawing,
    MarkedGrid,
    Misread,
    Statement,
    Trace,
    marks_in,
    within,
)
from solver.outputs.blocks import read_matrix, read_route_over_walls
from solver.outputs.grids import (
    find_drawings,
    misaligned_row,
    read_drawing,
    read_frames,
    read_marked_corridors,
    read_misshapen,
)
from solver.outputs.lists import read_lists
from solver.outputs.locating import Grids, find_frames
from solver.outputs.own_maze import own_maze
from solver.outputs.transcript import Transcript
from solver.reading.dialects import FLOORS, WALL_OR_FLOOR
from solver.search.board import reachable
from solver.search.solving import shortest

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


def read_statement(transcript: Transcript) -> Statement | None:
    """What the output says in place of a route: no path, a count error, a crash, or nothing.

    None if it is not empty and has none of these.
    """
    errors, said = transcript.count_errors, transcript.no_path
    if not (said or errors or transcript.crash or transcript.is_empty):
        return None
    return Statement(said, transcript.text.count(said) if said else 0, errors, transcript.crash)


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
    if mark == "X" and cells[maze.end] == ord("F"):  # The dot handout's walk can mark every cell.
        return True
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


def _read_another_maze(transcript: Transcript, maze: Maze) -> list[Answer]:
    """The drawing or the frames of a different maze, if the output shows one."""
    shown = own_maze(transcript)
    if shown is None or shown == maze:
        return []
    return (read_drawing(transcript, shown) or read_frames(transcript, shown))[:1]


def _read_marked_spaces(transcript: Transcript, maze: Maze) -> list[Answer]:
    """Detect frames that look right, but in which the spaces between the file's cells are cells.

    Either an `X` stands on such a space, or each has spacing of its own and the walk cannot move.
    """
    for walls, spaces in _with_spaces_as_cells(maze, 2 * maze.shape[1]):
        if grids := find_frames(transcript, walls):
            marks = grids.characters()[-1] == ord("X")
            if marks[:, spaces].any() or (grids.pitch > 1 and marks.sum() == 1):
                return [Misread("spaces-as-cells")]
    return []


def _read_misread(transcript: Transcript, maze: Maze) -> list[Answer]:
    """Detect output that lacks this maze, but shows what a known mistake makes of it."""
    if find_drawings(transcript, maze.walls) or (
        (own := find_frames(transcript, maze.walls)) and not own.rows_left_out
    ):
        return []
    for cause, walls in _misreadings(maze):
        # Cells of the wrong width can make a drawing seem to lack a column, but never to turn.
        drawn = find_drawings(transcript, walls) if cause == "transposed" else None
        grids = drawn or find_frames(transcript, walls)
        # Output that is only cut short has lost its last row too, but just once.
        # A walk through such a maze soon strays, so its first frame is enough to show the spaces.
        is_whole = grids and (cause == "spaces-as-cells" or not grids.rows_left_out)
        if grids and is_whole and not _may_be_cut(grids, maze):
            return [Misread(cause)]
    return []


def _misreadings(maze: Maze) -> Iterator[tuple[str, Mask]]:
    """The name of each known mistake, with the walls that a program which makes it prints."""
    for walls, _ in _with_spaces_as_cells(maze, maze.shape[1]):
        yield "spaces-as-cells", walls
    if not np.array_equal(maze.walls, maze.walls.T):
        yield "transposed", np.ascontiguousarray(maze.walls.T)
    yield "last-row-missing", maze.walls[:-1]
    yield "last-column-missing", maze.walls[:, :-1]


def _with_spaces_as_cells(maze: Maze, width: int) -> Iterator[tuple[Mask, slice]]:
    """The walls that a program gets by loading a spaced file's spaces as cells.

    Each result is `width` columns wide, and comes with the columns that are the file's spaces.
    There is one for a space after each cell, and one for a space before.
    """
    for indent in (0, 1) if maze.style.spaced else ():
        walls = np.zeros((maze.shape[0], 2 * maze.shape[1]), np.bool_)
        walls[:, indent::2] = maze.walls
        yield walls[:, :width], slice(1 - indent, None, 2)


def _may_be_cut(grids: Grids, maze: Maze) -> bool:
    """Whether the grids are one frame without its last row, which may only have been cut off."""
    return (
        grids.shape == (maze.shape[0] - 1, maze.shape[1]) and len(grids.row_starts) < maze.shape[0]
    )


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
