"""What a course asks of an answer."""

from dataclasses import dataclass
from typing import Literal, get_args

from solver.checking.answers.values import Answer, Drawing, Trace
from solver.maze import Cell, Format, Maze, MazeError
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
    handout: Format | None = None
    """The handout whose layout and wording apply, if either's does."""
    order: Order = HANDOUT_ORDER

    @property
    def is_loose(self) -> bool:
        """Whether more than one route can be right."""
        return self.goal in ("shortest", "any")

    @property
    def rule(self) -> str:
        """The sentence that says how the correct route is chosen."""
        if self.goal == "right-hand":
            return "The correct walk keeps its right hand on the wall."
        return f"The correct search tries {in_order(self.order)}."

    def at(self, cell: Cell) -> str:
        """A position as this problem's course writes it."""
        return x_y(cell) if self.goal == "right-hand" else f"{row_column(cell)} (from 0)"


def problem_for(answer: Answer, maze: Maze, rules: Rules | None) -> Problem:
    """The problem to judge an answer by.

    Without `rules`, the kind of answer shows which handout is meant, or else the maze's format
    does.
    """
    if rules is not None:
        pretty = (isinstance(answer, Drawing) and answer.lined) or maze.style.format == "corridor"
        strict = pretty and rules.accept == "exact"
        return Problem(maze, rules.accept, "corridor" if strict else None, read_order(rules.order))
    handout = maze.style.format
    if isinstance(answer, Drawing | Trace):
        handout = "corridor" if isinstance(answer, Drawing) else "dot"
    if handout is None:
        return Problem(maze, "any")
    return Problem(maze, "exact" if handout == "corridor" else "right-hand", handout)
