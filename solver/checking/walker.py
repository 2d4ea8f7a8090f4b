"""A wall follower with adjustable habits, for simulating students' programs."""

from dataclasses import dataclass

from solver.maze import Cell, Direction, Maze

AHEAD, RIGHT, LEFT = 0, 1, -1


@dataclass(frozen=True)
class Habit:
    """How a program chooses its next step. Turns are counted in right angles, clockwise."""

    tries: tuple[int, ...]
    when_blocked: int
    crosses_trail: bool = True
    notices_end: bool = True


@dataclass(frozen=True)
class Run:
    """The cells that a program marks, in order and without the end, and whether it stops."""

    marks: list[Cell]
    finishes: bool


def runs(maze: Maze, facing: Direction, habit: Habit, most_marks: int) -> list[Run]:
    """The run under each reading of the handout: the end counts as an open cell, or it does not."""
    return [_run(maze, facing, habit, most_marks, end_is_open) for end_is_open in (True, False)]


def _run(maze: Maze, facing: Direction, habit: Habit, most_marks: int, end_is_open: bool) -> Run:
    marked: dict[Cell, None] = {}
    states: set[tuple[Cell, Direction]] = set()

    def is_open(cell: Cell) -> bool:
        if cell == maze.end:
            return end_is_open
        return not maze.is_wall(cell) and (habit.crosses_trail or cell not in marked)

    here = maze.start
    while (here, facing) not in states and len(marked) <= most_marks:
        states.add((here, facing))
        if here != maze.end:
            marked[here] = None
        if habit.notices_end and maze.end in (here, facing.of(here)):
            return Run(list(marked), finishes=True)
        ways = (facing.turned(turn) for turn in habit.tries)
        way = next((way for way in ways if is_open(way.of(here))), None)
        if way is None:
            facing = facing.turned(habit.when_blocked)
        else:
            here, facing = way.of(here), way
    return Run(list(marked), finishes=False)
