"""Hold the size that is written above a maze against the maze itself."""

import numpy as np

from solver.maze import Mask, MazeError
from solver.reading.cells import Cells, Note


def size_note(cells: Cells, is_corridor: bool) -> Note | None:
    """If the size is wrong, a note that says what to write instead."""
    sizes, (rows, columns) = cells.header_sizes, cells.shape
    counts_corridors = is_corridor and rows % 2 and columns % 2
    if not sizes or cells.shape in (sizes[:1] if counts_corridors else sizes):
        return None
    right = (rows // 2, columns // 2) if counts_corridors else cells.shape
    change = f"Change them to {right[0]} and {right[1]}"
    if cells.shape in sizes:
        text = f"count cells, but the assignment's count corridors. {change}, or a correct program"
        return Note(f"The numbers above the maze {text} will crash.", is_guess=False)
    fault = "are the wrong way round" if cells.header[1::-1] == right else "don't match its size"
    return Note(f"The numbers above the maze {fault}, so I ignored them. {change}.", is_guess=False)


def has_lost_a_column(cells: Cells, rows: list[str]) -> bool:
    """Whether a corridor file has its top wall, but no row inside it is as long as the size says.

    `rows` have no spaces at their ends, so without a right wall they are of many lengths.
    """
    if not cells.header_sizes:
        return False
    height, width = cells.header_sizes[0]
    is_short = [len(row) < width for row in rows]
    has_its_top = len(rows[0]) >= width - 1 and not rows[0].strip("#")
    return len(rows) == height and has_its_top and all(is_short[1:-1]) and sum(is_short) > 1


def refuse_lost_row(cells: Cells, walls: Mask) -> None:
    """Raise `MazeError` if a corridor file has a row or a column too few, or one too many.

    No other numbers could be right for it, as a corridor maze has an odd number of each.
    """
    if not cells.header_sizes:
        return
    extra_rows, extra_columns = np.subtract(cells.shape, cells.header_sizes[0]).tolist()
    if abs(extra_rows) + abs(extra_columns) != 1:
        return
    axis, thing = (0, "row") if extra_rows else (1, "column")
    fault = f"an extra {thing}" if extra_rows + extra_columns > 0 else f"a missing {thing}"
    slip = _first_out_of_step(walls.T if axis else walls)
    line = None
    if slip is not None and not axis:
        line = cells.sources[slip] + 1
        fault += f" near line {line}"
    elif slip == cells.shape[1] - 1 and extra_columns < 0:
        fault = "a missing wall down its right side"
    elif slip is not None:
        fault += f" near column {slip + 1}"
    raise MazeError(
        f"This maze has {cells.shape[axis]:,} {thing}s, but the {cells.header[axis]} above it "
        f"means that it should have {cells.header_sizes[0][axis]:,}. Look for {fault}.",
        line=line,
    )


def _first_out_of_step(walls: Mask) -> int | None:
    """The row at which rows of posts and rows of rooms stop taking turns, if that happens once.

    >>> posts, rooms = [1, 1, 1, 1, 1], [1, 0, 0, 0, 1]
    >>> _first_out_of_step(np.array([posts, rooms, rooms, posts], bool))
    2
    """
    has_posts, has_rooms = walls[:, ::2].all(axis=1), ~walls[:, 1::2].any(axis=1)
    is_even = np.arange(len(walls)) % 2 == 0
    in_step = np.where(is_even, has_posts, has_rooms)
    if in_step.all():
        return len(walls) - 1
    slip = int(in_step.argmin())
    return slip if np.where(is_even, has_rooms, has_posts)[slip:].all() else None
