"""The shapes that a program's answer can take."""

from dataclasses import dataclass

import numpy as np

from solver.caching import cached_property
from solver.maze import Cell, Codes, Indices, Mask, Maze, Route

WALL, FLOOR = b"# "
"""An answer's cells use these two, whatever was printed. Any other character is a mark."""


@dataclass(frozen=True, eq=False)
class Drawing:
    """A maze with a route of arrows, or drawn in lines, as the corridor handout asks."""

    after: int
    """The index of the transcript's first line after the answer."""
    rows: list[str]
    cells: Codes | None
    """None if the rows do not line up as cells."""
    lined: bool = True
    """Whether its walls are lines, and not the characters of a maze file."""
    drawn_again: bool = False
    """Whether another solved drawing follows it."""


@dataclass(frozen=True, eq=False)
class MarkedGrid:
    """The maze, with the cells of a route marked in any way."""

    after: int
    cells: Codes


@dataclass(frozen=True, eq=False)
class Trace:
    """The maze printed again and again as a walk goes on. Each printing is a frame."""

    after: int
    maze: Maze
    frames: Codes
    """Indexed by frame, row and column."""
    cut_off: bool
    """Whether the output ends part-way through another frame."""

    @cached_property
    def marked(self) -> Mask:
        """Which cells are marked in each frame. The two ends are left out, as programs differ."""
        marked: Mask = self.frames != np.where(self.maze.walls, WALL, FLOOR).astype(np.uint8)
        for row, column in (self.maze.start, self.maze.end):
            marked[:, row, column] = False
        return marked

    @cached_property
    def first_marks(self) -> tuple[Indices, Indices]:
        """Two arrays with an item for each marked cell, in the order that they were first marked.

        The first has the frame of that mark, and the second the cell's index in the flattened maze.
        """
        marked = self.marked.reshape(len(self.frames), -1)
        places = np.flatnonzero(marked.any(axis=0))
        frames = marked.argmax(axis=0)[places]
        order = np.argsort(frames, kind="stable")
        return frames[order].astype(np.int32), places[order].astype(np.int32)

    @cached_property
    def start_marked_in(self) -> int | None:
        """The first frame with a mark on the start."""
        shown = self.frames[:, self.maze.start[0], self.maze.start[1]]
        unmarked = [FLOOR, *map(ord, self.maze.style.marks)]
        return next(iter(np.flatnonzero(~np.isin(shown, unmarked)).tolist()), None)


@dataclass(frozen=True, eq=False)
class Moves:
    """A route from the start, listed as directions or as coordinates.

    The four flags say how the list had to be read: counting corridors and not cells, as (x, y),
    counting from 1, and from the end to the start.
    """

    after: int
    route: Route
    jump: Cell | None = None
    """The cell listed after the route's last, if that is not next to it."""
    by_corridor: bool = False
    x_first: bool = False
    from_one: bool = False
    backwards: bool = False


@dataclass(frozen=True)
class Misread:
    """Output that shows the maze as a known loading mistake would leave it. `cause` names which."""

    cause: str


@dataclass(frozen=True)
class Statement:
    """Words in place of a route. With none, the output is empty or is only a crash."""

    no_path: str = ""
    """The line that says that there is no path, if there is one."""
    times: int = 0
    """How often it says that."""
    count_errors: tuple[str, ...] = ()
    """What it says about the numbers of starts and ends."""


Answer = Drawing | MarkedGrid | Trace | Moves | Misread | Statement


def marks_in(cells: Codes, maze: Maze) -> Mask:
    """The marked cells of one grid, other than the two ends."""
    marked: Mask = (cells != WALL) & (cells != FLOOR)
    marked[maze.start] = marked[maze.end] = False
    return marked
