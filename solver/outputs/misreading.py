"""Find the maze as a program prints it after loading it wrongly, or with a wrong loop."""

from collections.abc import Iterator

import numpy as np

from solver.maze import Mask, Maze
from solver.outputs.answers import Answer, Misread
from solver.outputs.grids import find_drawings
from solver.outputs.locating import Grids, find_frames
from solver.outputs.transcript import Transcript


def read_marked_spaces(transcript: Transcript, maze: Maze) -> list[Answer]:
    """Detect frames that look right, but in which the spaces between the file's cells are cells.

    Either an `X` stands on such a space, or each has spacing of its own and the walk cannot move.
    """
    for walls, spaces in _with_spaces_as_cells(maze, 2 * maze.shape[1]):
        if grids := find_frames(transcript, walls):
            marks = grids.characters()[-1] == ord("X")
            if marks[:, spaces].any() or (grids.pitch > 1 and marks.sum() == 1):
                return [Misread("spaces-as-cells")]
    return []


def read_misread(transcript: Transcript, maze: Maze) -> list[Answer]:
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
