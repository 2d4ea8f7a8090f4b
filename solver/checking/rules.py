"""What a course asks of an answer."""

from dataclasses import dataclass
from typing import Literal, get_args

from solver.checking.answers.values import Answer, Drawing, Trace
from solver.maze import Format, Maze, MazeError
from solver.search.recursive import HANDOUT_ORDER, Order, read_order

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
class Task:
    """What one program had to do."""

    maze: Maze
    goal: Accept | Literal["right-hand"]
    handout: Format | None = None
    """The handout whose layout and wording apply, if either's does."""
    order: Order = HANDOUT_ORDER


def task_for(answer: Answer, maze: Maze, rules: Rules | None) -> Task:
    """The task to judge an answer by.

    Without `rules`, the kind of answer shows which handout is meant, or else the maze's format
    does.
    """
    if rules is not None:
        pretty = (isinstance(answer, Drawing) and answer.lined) or maze.style.format == "corridor"
        strict = pretty and rules.accept == "exact"
        return Task(maze, rules.accept, "corridor" if strict else None, read_order(rules.order))
    handout = maze.style.format
    if isinstance(answer, Drawing | Trace):
        handout = "corridor" if isinstance(answer, Drawing) else "dot"
    if handout is None:
        return Task(maze, "any")
    return Task(maze, "exact" if handout == "corridor" else "right-hand", handout)
