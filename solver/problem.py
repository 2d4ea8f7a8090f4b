"""What one program had to do, going by its course, its maze and the kind of answer that it gave."""

from dataclasses import dataclass
from typing import Literal

from solver.assignments import CORRIDOR, DOT, Assignment
from solver.course import Accept, Course
from solver.maze import HANDOUT_ORDER, Cell, Maze, Order, read_order
from solver.outputs.answers import Answer, Drawing, Trace
from solver.words import in_order, row_column, x_y

Goal = Accept | Literal["right-hand"]


@dataclass(frozen=True, eq=False)
class Problem:
    """What one program had to do: which route through which maze, and in whose layout."""

    maze: Maze
    goal: Goal
    handout: Assignment | None = None
    """The handout whose layout and wording apply, if either's does."""
    order: Order = HANDOUT_ORDER

    @property
    def is_loose(self) -> bool:
        """Whether more than one route can be right."""
        return self.goal in ("shortest", "any")

    @property
    def wants_a_drawing(self) -> bool:
        """Whether the answer must be a handout's drawing, or its very words, in a file."""
        return self.handout is not None and not self.handout.walks

    @property
    def rule(self) -> str:
        """The sentence that says how the correct route is chosen."""
        if self.goal == "right-hand":
            return "Your program should keep its right hand on the wall."
        return f"Your search should try {in_order(self.order)}, in that order."

    def at(self, cell: Cell) -> str:
        """A position as this problem's course writes it."""
        return x_y(cell) if self.goal == "right-hand" else f"{row_column(cell)} (from 0)"


def problem_for(maze: Maze, course: Course, answer: Answer | None = None) -> Problem:
    """The problem to judge an answer by.

    If the course names no assignment, the kind of answer shows which is meant, or else the maze.
    """
    if course.accept in ("shortest", "any"):
        return Problem(maze, course.accept)
    handout = course.handout
    if handout is None and not (course.order or course.accept):
        shown = (
            CORRIDOR if isinstance(answer, Drawing) else DOT if isinstance(answer, Trace) else None
        )
        handout = shown or maze.style.assignment
        if handout is None:
            return Problem(maze, "any")
    elif handout is None or (handout.walks and course.order):
        # The course's own rules ask for a search, which has no frames.
        is_drawn = isinstance(answer, Drawing) and answer.lined
        handout = CORRIDOR if is_drawn else maze.style.assignment
        handout = None if handout and handout.walks else handout
    goal: Goal = "right-hand" if handout and handout.walks else "exact"
    return Problem(maze, goal, handout, read_order(course.search_order))
