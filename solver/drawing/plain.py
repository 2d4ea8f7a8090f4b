"""Mazes as files: the two course formats, and a plain form that holds any maze."""

from collections.abc import Iterator

import numpy as np

from solver.assignments import ASSIGNMENTS, Alphabet, Format
from solver.maze import (
    Codes,
    Maze,
    MazeError,
    Style,
    bands,
    check_choice,
    check_size,
    first_cell,
)

_PLAIN = Alphabet(*"#.SE")


def maze_file(maze: Maze, format: Format | None = None) -> str:
    r"""A file that reads back as this maze. A course format needs a maze that fits its rules.

    >>> maze_file(Maze([[0, 1], [0, 0]], start=(0, 0), end=(1, 1)))
    'S#\n.E\n'
    """
    return "".join(maze_pieces(maze, format))


def maze_pieces(maze: Maze, format: Format | None = None) -> Iterator[str]:
    """The text of `maze_file` a piece at a time, for a maze of millions of cells."""
    if format is None:
        return written_in(_PLAIN, maze, header=False)
    check_choice("format", format, Format)
    assignment = ASSIGNMENTS[format]
    return written_in(assignment.alphabet, maze, header=assignment.counts_corridors)


def written_in(alphabet: Alphabet, maze: Maze, *, header: bool) -> Iterator[str]:
    """A maze's file in any characters, a piece at a time. A `header` counts its corridors."""
    rows, columns = maze.shape
    if header:
        yield f"{rows // 2}\n{columns // 2}\n"
    grid, characters = symbols(maze, _PLAIN), str.maketrans("".join(_PLAIN), "".join(alphabet))
    for band in bands(rows, columns):
        yield as_text(grid[band]).translate(characters)


def from_plain(text: str, *, max_cells: int | None = None, format: Format | None = None) -> Maze:
    """The exact inverse of `maze_file` with no format. Unlike `parse`, it assumes nothing.

    The text does not show which assignment's file the maze first came in, so `format` says that.
    """
    return from_rows(text.splitlines(), "#", max_cells, format)


def from_rows(rows: list[str], walls: str, max_cells: int | None, format: Format | None) -> Maze:
    """The maze in rows that this package wrote, with one character to a cell."""
    if len(set(map(len, rows))) == 1 and rows[0] and all(map(str.isascii, rows)):
        if max_cells:
            check_size(len(rows), len(rows[0]), max_cells)
        grid = np.frombuffer("".join(rows).encode(), np.uint8).reshape(len(rows), -1)
        start, end = first_cell(grid == ord("S")), first_cell(grid == ord("E"))
        if start and end:
            is_wall = np.logical_or.reduce([grid == wall for wall in walls.encode()])
            return Maze(is_wall, start, end, style=Style(format))
    raise MazeError("I can't read the maze back from this. Please send the maze again.")


def symbols(maze: Maze, alphabet: Alphabet) -> Codes:
    """A character for each cell, from an alphabet that is all ASCII."""
    wall, floor, start, end = "".join(alphabet).encode()
    grid = np.array([floor, wall], np.uint8)[maze.walls.view(np.uint8)]
    grid[maze.start], grid[maze.end] = start, end
    return grid


def as_text(grid: Codes, *, spaced: bool = False) -> str:
    """Rows of characters as lines, with a space after every cell if `spaced`."""
    pitch = 2 if spaced else 1
    text = np.full((grid.shape[0], pitch * grid.shape[1] + 1), ord(" "), np.uint8)
    text[:, :-1:pitch], text[:, -1] = grid, ord("\n")
    return text.tobytes().decode()
