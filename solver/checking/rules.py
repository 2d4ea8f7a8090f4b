"""What a course asks of an answer."""

from dataclasses import dataclass, field
from typing import Literal, get_args

from solver.assignments import ASSIGNMENTS, CORRIDOR, DOT, Assignment, Format
from solver.checking.answers.values import Answer, Drawing, Trace
from solver.maze import Cell, Maze, MazeError
from solver.search.recursive import HANDOUT_ORDER, Order, read_order
from solver.words import in_order, row_column, x_y

Accept = Literal["exact", "shortest", "any"]


@dataclass(frozen=True)
class Rules:
    """A course's own rules, in place of the two handouts'.

    `exact` wants the first route found by trying the directions in `order`. `shortest` and `any`
    take any such route, in any layout, and any wording for there being no path.

    >>> Rules("right, down, left, up")
    Rules(order='ESWN', accept='exact')
    """

    order: str = "NSEW"
    accept: Accept = "exact"
    assignment: Format | None = field(default=None, repr=False)
    """The handout that `exact` holds every output to. For a right-hand one, that is its walk."""

    def __post_init__(self) -> None:
        if self.accept not in get_args(Accept):
            raise MazeError("Set `accept` to exact, shortest or any.")
        initials = "".join(direction.name[0] for direction in read_order(self.order))
        object.__setattr__(self, "order", initials)

    @classmethod
    def from_options(cls, order: str | None, accept: Accept | None) -> "Rules | None":
        """The rules that a user's two options ask for, or None if neither was given."""
        return cls(order or cls.order, accept or cls.accept) if order or accept else None


@dataclass(frozen=True, eq=False)
class Problem:
    """What one program had to do: which route through which maze, and in whose layout."""

    maze: Maze
    goal: Accept | Literal["right-hand"]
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
            return "The correct walk keeps its right hand on the wall."
        return f"The correct search tries {in_order(self.order)}."

    def at(self, cell: Cell) -> str:
        """A position as this problem's course writes it."""
        return x_y(cell) if self.goal == "right-hand" else f"{row_column(cell)} (from 0)"


def problem_for(maze: Maze, rules: Rules | None, answer: Answer | None = None) -> Problem:
    """The problem to judge an answer by.

    If `rules` name no assignment, the kind of answer shows which is meant, or else the maze does.
    """
    handout = maze.style.assignment
    if rules is None:
        if isinstance(answer, Drawing | Trace):
            handout = CORRIDOR if isinstance(answer, Drawing) else DOT
        if handout is None:
            return Problem(maze, "any")
    elif rules.accept != "exact":
        return Problem(maze, rules.accept)
    elif rules.assignment:
        handout = ASSIGNMENTS[rules.assignment]
    elif isinstance(answer, Drawing) and answer.lined:
        handout = CORRIDOR
    elif handout and handout.walks:  # An order alone asks for a search, which has no frames.
        handout = None
    order = read_order(rules.order) if rules else HANDOUT_ORDER
    return Problem(maze, "right-hand" if handout and handout.walks else "exact", handout, order)
