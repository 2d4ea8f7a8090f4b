"""Read a walk's frames: which cells they mark, in what order, and what is said at their end."""

import re
from dataclasses import dataclass

import numpy as np

from solver.maze import Cell, Codes, Maze, as_cells
from solver.output.cells import FLOOR, WALL, frames_in, marks_in
from solver.output.locating import Grids, find_frames
from solver.output.printed import Printed

MARKS_A_FRAME = 2
"""The most new marks in one frame: a program may mark the cell it leaves and the one it enters."""
_NUMBER = re.compile(r"\d+")
_EDITORS_WORDS = re.compile(
    r"(process|program) (finished|exited|returned|terminated) with|build (success|stopped)"
    r"|total time|press any key|jgrasp|exited with code|execution time|finished at",
    re.IGNORECASE,
)


@dataclass(frozen=True, eq=False)
class Trace:
    """What the frames of a walk show. The start and the end are never among its marks."""

    marks: list[Cell]
    """The marked cells, in the order that they were first marked."""
    marked_in: list[int]
    """For each of those, the frame in which that happened."""
    frames: int
    first_frame: int | None
    """The first frame that has a mark, be it only on the start."""
    marks_start: bool
    """Whether that frame has a mark on the start."""
    marks_end: bool
    symbols: str
    """The characters that it marks with."""
    vanished: Cell | None
    """The first mark that is taken away again while the walk is still under way."""
    other_cell: Cell | None
    """A cell at which the first frame is not this maze: a wall or the end is lost or has moved."""
    closing: Printed
    """The lines outside the frames, from the last mark on, that earlier steps did not print."""
    is_cut: bool
    """Whether the text stops part-way through a frame."""

    @property
    def has_its_beginning(self) -> bool:
        """Whether it has marks, and the first frame with any does not have a trail already."""
        return (
            self.first_frame is not None and self.marked_in.count(self.first_frame) <= MARKS_A_FRAME
        )

    @property
    def is_a_growing_trail(self) -> bool:
        """Whether it looks like the dot handout's walk, and not like a maze and then a result."""
        is_long = "X" in self.symbols and len(set(self.marked_in)) > 2
        is_short = self.marks_start and self.has_its_beginning and self.symbols in ("", "X")
        return (is_long or is_short) and self.frames > 1 and not self.vanished

    @property
    def most_new_marks(self) -> int:
        """The most cells that are first marked in any one frame."""
        return int(np.bincount(self.marked_in, minlength=1).max()) if self.marks else 0

    @property
    def frames_at_the_end(self) -> int:
        """The number of frames that follow the one with its last new mark."""
        return self.frames - 1 - (self.marked_in[-1] if self.marks else self.first_frame or 0)


def read_trace(printed: Printed, maze: Maze) -> Trace | None:
    r"""The trace of a walk through this maze, or None if the output has no frames of it.

    >>> from solver import parse
    >>> frame = "#####\n{}.F#\n#####\n"
    >>> text = "".join(map(frame.format, ["X.", "XX"])) + "Done"
    >>> trace = read_trace(Printed.read(text), parse(frame.format("..")))
    >>> trace.marks, trace.closing.lines
    ([(1, 1)], ['Done'])
    """
    grids = find_frames(printed, maze.walls, maze.style.wall)
    # Where every frame lacks its last row, the next one's top border can stand in for it. Every
    # second frame is then left out, and the output is not this maze.
    if grids is None or len(grids.rows_left_out) > 3 * maze.shape[0]:
        return None
    frames = frames_in(grids, maze.walls, maze.style.floor)
    marked = marks_in(frames, maze)
    cells = np.argwhere(marked.any(axis=0))
    marked_in = marked.argmax(axis=0)[*cells.T]
    order, last = np.argsort(marked_in, kind="stable"), int(marked_in.max(initial=0))
    unmarked = (FLOOR, *map(ord, maze.style.marks))
    on_start = [n for n, code in enumerate(frames[:, *maze.start].tolist()) if code not in unmarked]
    vanished = np.argwhere(marked[:last] & ~marked[1 : last + 1])[:1, 1:]
    first_frame = min([*on_start[:1], *marked_in.tolist()], default=None)
    return Trace(
        marks=as_cells(cells[order]),
        marked_in=marked_in[order].tolist(),
        frames=len(frames),
        first_frame=first_frame,
        marks_start=on_start[:1] == [first_frame],
        marks_end=frames[-1][maze.end] != frames[0][maze.end],
        symbols="".join(map(chr, np.flatnonzero(np.bincount(frames[marked])))),
        vanished=next(iter(as_cells(vanished)), None),
        other_cell=_other_cell(frames[0], maze),
        closing=_closing_lines(grids, last),
        is_cut=grids.cut_off,
    )


def _other_cell(cells: Codes, maze: Maze) -> Cell | None:
    differs = np.where(maze.walls, cells == FLOOR, cells == WALL)
    differs[maze.end] |= cells[maze.end] != ord("F") and ord("F") in cells
    return next(iter(as_cells(np.argwhere(differs)[:1])), None)


def _closing_lines(grids: Grids, last: int) -> Printed:
    """The new lines outside the frames, from the step of frame `last` on."""
    lines, (height, width) = [*grids.printed.lines], grids.shape
    length = grids.pitch * (width - 1) + 1
    # Words with no line break before them stand beside a row.
    for line, offset in grids.row_starts:
        if line < len(lines):
            lines[line] = lines[line][offset + length :]
    since = grids.row_starts[last * height - 1].line + 1 if last else grids.row_starts[0].line
    # A part of a frame is no message.
    return Printed(
        [line for line in new_lines(lines[since:], lines[:since]) if line.strip("#.XF ")]
    )


def new_lines(later: list[str], earlier: list[str]) -> list[str]:
    """The program's own lines that are not like any earlier one, whatever their numbers are.

    >>> new_lines(["Step 10", "", "Solved!"], ["Step 9"])
    ['Solved!']
    """
    known = {_NUMBER.sub("0", line.strip()) for line in {"", *earlier}}
    lines = dict.fromkeys(map(str.strip, later))
    return [
        line
        for line in lines
        if not (_NUMBER.sub("0", line) in known or _EDITORS_WORDS.search(line))
    ]
