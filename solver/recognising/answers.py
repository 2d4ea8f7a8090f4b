"""The signs that a grid is a program's answer, and not a maze to be solved."""

import numpy as np

from solver.maze import Codes, Maze
from solver.other_courses.grids import read_frames
from solver.other_courses.lists import read_lists
from solver.output.cells import FLOOR, marks_in, within
from solver.output.drawn import has_drawn_path
from solver.output.own_maze import own_maze
from solver.output.printed import Printed
from solver.reading.dialects import FLOORS, WALL_OR_FLOOR
from solver.search.board import reachable
from solver.search.solving import shortest

_FEWEST_MARKS = 2
"""One odd character in a maze is a typo."""


def holds_answer(printed: Printed, maze: Maze | None = None) -> bool:
    """Whether a text is plainly output: a solved drawing, a marked route, or a walk's frames.

    `maze` is what it was read as, if it could be read as a maze.
    """
    if has_drawn_path(printed):
        return True
    maze = maze or own_maze(printed)
    if maze is None or (frames := read_frames(printed, maze)) is None:
        return False
    marked = np.flatnonzero(marks_in(frames, maze).any(axis=(1, 2)))
    return len(marked) > 1 or any(_is_marked_route(frames[each], maze) for each in marked)


def lists_a_path(text: str, maze: Maze) -> bool:
    """Whether some line of a text lists a path in this maze, as directions or as coordinates."""
    return bool(read_lists(Printed.read(text), maze, "", beside_a_grid=False))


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
