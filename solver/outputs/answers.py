"""The shapes that a program's answer can take."""

from dataclasses import dataclass
from functools import cached_property
from typing import Any

import numpy as np
from numpy.typing import NDArray

from solver.drawing.pretty import marks
from solver.maze import Cell, Codes, Indices, Mask, Maze, Route
from solver.outputs.endings import Crash
from solver.outputs.transcript import Ending
from solver.search.recursive import Search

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
    floor_is_known: bool = False
    """Whether an earlier frame shows the program's floor, which these marks may all cover."""
    may_be_debug: bool = False
    """Whether it could be a search under way, and not an answer."""


@dataclass(frozen=True, eq=False)
class Timeline:
    """What a `Trace` shows of its walk. Unlike the frames, it is small enough to keep."""

    maze: Maze
    first_marks: tuple[Indices, Indices]
    """Two arrays with an item for each marked cell, in the order that they were first marked. The
    first has the frame of that mark, and the second the cell's index in the flattened maze."""
    start_marked_in: int | None
    """The first frame with a mark on the start."""
    frame_count: int
    cut_off: bool
    ending: Ending


@dataclass(frozen=True, eq=False)
class Trace:
    """The maze printed again and again as a walk goes on. Each printing is a frame."""

    after: int
    maze: Maze
    frames: Codes
    """Indexed by frame, row and column."""
    cut_off: bool
    """Whether the output ends part-way through another frame."""
    ending: Ending

    @cached_property
    def marked(self) -> Mask:
        """Which cells are marked in each frame. The two ends are left out, as programs differ."""
        marked: Mask = self.frames != np.where(self.maze.walls, WALL, FLOOR).astype(np.uint8)
        for row, column in (self.maze.start, self.maze.end):
            marked[:, row, column] = False
        return marked

    @cached_property
    def timeline(self) -> Timeline:
        marked = self.marked.reshape(len(self.frames), -1)
        places = np.flatnonzero(marked.any(axis=0))
        frames = marked.argmax(axis=0)[places]
        order = np.argsort(frames, kind="stable")
        first_marks = frames[order].astype(np.int32), places[order].astype(np.int32)
        at_the_start = self.frames[:, self.maze.start[0], self.maze.start[1]]
        unmarked = [FLOOR, *map(ord, self.maze.style.marks)]
        began = next(iter(np.flatnonzero(~np.isin(at_the_start, unmarked)).tolist()), None)
        return Timeline(self.maze, first_marks, began, len(self.frames), self.cut_off, self.ending)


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
    may_be_debug: bool = False
    """Whether it lacks a label, such as `Path:`, to show that it is meant as an answer."""


@dataclass(frozen=True)
class Misread:
    """Output that shows the maze as a known loading mistake would leave it."""

    cause: str
    """The name of that mistake."""


@dataclass(frozen=True)
class Statement:
    """Words in place of a route. With none, the output is empty or is only a crash."""

    no_path: str = ""
    """The line that says that there is no path, if there is one."""
    times: int = 0
    """How often it says that."""
    count_errors: tuple[str, ...] = ()
    """What it says about the numbers of starts and ends."""
    crash: Crash | None = None


Answer = Drawing | MarkedGrid | Trace | Moves | Misread | Statement


@dataclass(frozen=True, eq=False)
class ShownRoute:
    """A legal route that an answer shows, and all of the cells that the answer marks with it."""

    route: Route
    marked: Mask
    ordered: bool
    """Whether the answer gives the moves in order. If it only marks cells, `route` is the shortest
    way through those."""

    @classmethod
    def along(cls, route: Route, maze: Maze) -> "ShownRoute":
        """A route that is shown move for move, with nothing else marked."""
        visited = np.zeros(maze.shape, np.bool_)
        visited[route.cells] = True
        return cls(route, visited, ordered=True)

    @property
    def spare_marks(self) -> int:
        """The number of marked cells that are not on the route."""
        return max(0, int(np.count_nonzero(self.marked)) - len(self.route) - 1)

    def could_be(self, found: Search) -> bool:
        """Whether this is what the search finds. Its dead ends may have stayed marked."""
        if found.route is None:
            return False
        if self.ordered:
            return np.array_equal(self.route.headings, found.route.headings)
        spare = self.marked & ~found.entered
        spare[found.route.cell(-1)] = False
        return bool(self.marked[found.route.cells].all() and not spare.any())


def marks_in(cells: Codes, maze: Maze) -> Mask:
    """The marked cells of one grid, other than the two ends."""
    marked: Mask = (cells != WALL) & (cells != FLOOR)
    marked[maze.start] = marked[maze.end] = False
    return marked


def drawn_cells(maze: Maze, route: Route, headings: Codes | None = None) -> Codes:
    """The cells of the handout's drawing of a route. `headings` replace the arrows' directions."""
    cells = marks(maze, route, headings)
    cells[maze.walls] = WALL
    return cells


def plain_cells(characters: NDArray[Any], walls: str, floors: str) -> Codes:
    """Printed characters as `WALL`, `FLOOR` and marks, a byte each."""
    cells = characters.astype(np.uint8)
    cells[characters > 127] |= 128
    cells[cells == WALL], cells[cells == FLOOR] = b"*_"
    for symbols, plain in ((floors, FLOOR), (walls, WALL)):
        for symbol in symbols:
            cells[characters == ord(symbol)] = plain
    return cells


def within(marked: Mask, maze: Maze) -> Maze:
    """The maze with a wall wherever there is no mark, so that a search keeps to the marks."""
    return Maze(~with_ends(marked, maze), maze.start, maze.end)


def with_ends(marked: Mask, maze: Maze) -> Mask:
    marked = marked.copy()
    marked[maze.start] = marked[maze.end] = True
    return marked
