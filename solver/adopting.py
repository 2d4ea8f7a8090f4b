"""Turn an assignment's maze into one of a course's own: in its characters, and with its ends."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace

import numpy as np

from solver.assignments import ASSIGNMENTS, DOT, Assignment, Format
from solver.course import CORNERS, Course
from solver.drawing.plain import written_in
from solver.generating import Kind, generate
from solver.maze import MAX_CELLS, Cell, Direction, Mask, Maze, MazeError, from_either_side, inside
from solver.reading.reader import Reader, parse
from solver.search.recursive import depth_first


def format_for(kind: Kind, course: Course) -> Format:
    """The assignment to generate for, if none is named. Only a dot program has start values."""
    return DOT.name if kind == "handout" and not course.has_own_characters else course.format


def generate_for(
    course: Course,
    size: Cell | None,
    seed: int,
    format: Format,
    kind: Kind,
    max_cells: int = MAX_CELLS,
) -> Maze:
    """Generate a maze from a seed, with its ends where the course's mazes have them."""
    if kind == "island" and isinstance(course.end, tuple):
        raise MazeError(
            "This course's mazes all end in the same place, so I can't put the end on an island."
        )
    return adopt(course, generate(size, seed, format, kind, max_cells=max_cells))


def example_for(course: Course) -> str:
    """A small maze to show: the course's smallest, or else a handout's in its characters."""
    for _, text in sorted(course.mazes, key=lambda maze: len(maze[1])):
        with suppress(MazeError):  # It may be one that must be refused.
            Reader(course=course).parse(text)
            return text
    assignment = ASSIGNMENTS[course.format]
    with suppress(MazeError):  # The course's ends may lie outside it.
        return "".join(file_for(course, adopt(course, parse(assignment.example)), assignment))
    return ""


def adopt(course: Course, maze: Maze) -> Maze:
    """An assignment's maze, with its ends moved to where the course's mazes have them."""
    if not course.has_own_characters:
        return maze
    placed = _with_ends_at(maze, *course.positions) if any(course.positions) else maze
    is_the_handouts = course.assignment == maze.style.format and placed.shape == maze.shape
    return replace(
        placed, style=maze.style if is_the_handouts else replace(maze.style, format=None)
    )


def file_for(course: Course, maze: Maze, assignment: Assignment) -> Iterator[str]:
    """The file of an adopted maze in the course's characters, a piece at a time."""
    has_header = assignment.counts_corridors and maze.style.format == assignment.name
    return written_in(course.alphabet(assignment), maze, header=has_header)


def _with_ends_at(maze: Maze, start: Cell | None, end: Cell | None) -> Maze:
    """A maze with these ends, which has a path only if this one has. None leaves an end as it is.

    Mazes that run from a corner have no border, so it is taken off.

    >>> placed = _with_ends_at(generate((3, 4)), (0, 0), (-1, -1))
    >>> placed.shape, placed.start, placed.end
    ((5, 7), (0, 0), (4, 6))
    """
    margin = int(start in CORNERS or end in CORNERS)
    rows, columns = maze.shape
    walls = maze.walls[margin : rows - margin, margin : columns - margin].copy()
    first, last = (
        from_either_side(
            position or (max(0, own[0] - margin), max(0, own[1] - margin)), walls.shape
        )
        for position, own in ((start, maze.start), (end, maze.end))
    )
    fits = inside(first, walls.shape) and inside(last, walls.shape) and first != last
    if not fits or len(walls) < 2:  # One row would not be read as a maze.
        raise MazeError(
            "That size is too small for this course's start and end, so try a bigger one."
        )
    for cell in (first, last):
        _dig_in(walls, cell)
    if depth_first(maze) is None:
        while (route := depth_first(Maze(walls, first, last))) and len(route) > 1:
            walls[route.cell(len(route) // 2)] = True
    return Maze(walls, first, last)


def _dig_in(walls: Mask, cell: Cell) -> None:
    """Open a cell, and as many more toward the middle as it takes to meet a corridor."""
    standing = walls.copy()
    while True:
        walls[cell] = False
        around = [near for way in Direction if inside(near := way.of(cell), walls.shape)]
        if not all(standing[near] for near in (cell, *around)):
            return
        cell = min(around, key=lambda near: abs(2 * np.array(near) - walls.shape).sum())
