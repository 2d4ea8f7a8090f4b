"""A printed trace as frames: the maze in them, the order of their marks, and how they are drawn."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np

from solver.checking.verdict import MazeNeededError
from solver.maze import Cell, Codes, Mask, Maze, as_cells, border_gaps, first_cell
from solver.words import counted, x_y

WALL, FLOOR, MARK, END = b"#.XF"
MARKS_A_FRAME = 2
"""A program may mark both the cell that it leaves and the one that it enters."""


@dataclass(frozen=True, eq=False)
class Frames:
    """Every whole frame, indexed by frame, row and column."""

    cells: Codes

    @classmethod
    def read(cls, rows: list[str], maze: Maze | None) -> "Frames":
        height = _height(rows, maze)
        rows = rows[_lost_rows(rows, height) :]
        text = "".join(rows[: len(rows) // height * height]).encode("ascii", "replace")
        return cls(np.frombuffer(text, np.uint8).reshape(-1, height, len(rows[0])))

    def __len__(self) -> int:
        return len(self.cells)

    @cached_property
    def marked(self) -> Mask:
        """Whatever is not wall, floor or end is a mark, even in the wrong character."""
        marked: Mask = (self.cells != WALL) & (self.cells != FLOOR) & (self.cells != END)
        return marked

    @cached_property
    def trail(self) -> Mask:
        """For each frame, the cells that have been marked in it or before it."""
        return np.logical_or.accumulate(self.marked)

    def new_marks(self, end: Cell) -> list[tuple[int, Cell]]:
        """Each cell but the end that is ever marked, after the frame that first shows it."""
        ever = self.trail[-1].copy()
        ever[end] = False
        frames = self.marked.argmax(axis=0)[ever].tolist()
        return sorted(zip(frames, as_cells(np.argwhere(ever)), strict=True))

    def own_maze(self) -> Maze:
        """The first frame's maze. It starts at its one gap or, failing that, at its first mark."""
        walls, end = self.cells[0] == WALL, first_cell(self.cells[0] == END)
        marks = self.new_marks(end) if end else []
        gaps = [gap for gap in as_cells(border_gaps(walls)[:3]) if gap != end]
        start = gaps[0] if len(gaps) == 1 else marks[0][1] if marks else None
        if end is None or start is None or walls[start]:
            raise MazeNeededError("The first frame does not show a whole maze with its `F`.")
        return Maze(walls, start, end)

    def fault(self, maze: Maze) -> str:
        """The first way in which these are not the maze with a growing trail of `X`."""
        faults = {
            "a wall changes": (self.cells == WALL) != maze.walls,
            "a mark has gone, but marks stay": self.trail & ~self.marked,
            "the mark is not `X`": self.marked & (self.cells != MARK),
        }
        for problem, where in faults.items():
            if where.any():
                frame, row, column = map(int, np.unravel_index(where.argmax(), where.shape))
                return f"In frame {frame + 1}, at {x_y((row, column))}, {problem}."
        new = np.diff(self.trail.sum(axis=(1, 2)), prepend=0)
        if new.max() > MARKS_A_FRAME + 1:  # The one more is an overwritten end.
            return (
                f"Frame {new.argmax() + 1} has {counted(int(new.max()), 'new mark')}, "
                "but the maze is printed after every move."
            )
        return ""


def _lost_rows(rows: list[str], height: int) -> int:
    """What is left of a frame whose top has scrolled off the console."""
    spare = len(rows) % height
    edges = (rows[at] for at in (spare - 1, spare, -1))
    return spare if all(row.count("#") >= len(row) - 1 for row in edges) else 0


def _height(rows: list[str], maze: Maze | None) -> int:
    """The rows in a frame. Blank lines cannot be trusted to part them, but each has one `F`."""
    ends = [number for number, row in enumerate(rows) if "F" in row][:2]
    if len(ends) == 2:
        return ends[1] - ends[0]
    if maze is not None and len(rows) >= maze.shape[0]:
        return maze.shape[0]
    walls = [row.replace("X", ".").replace("F", ".") for row in rows]
    heights = (len(rows) // frames for frames in (3, 2) if len(rows) % frames == 0)
    return next((height for height in heights if walls[height:] == walls[:-height]), len(rows))
