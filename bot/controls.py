"""Buttons and forms as typed values. All of one's state is in its id, so it outlives a restart.

An id is the action and then each field, joined by colons. Old messages keep their ids for good, so
a field may be added at the end, with a default, but never changed or removed.
"""

from dataclasses import astuple, dataclass
from typing import ClassVar, Literal

from solver.assignments import Algorithm, Format, Traced
from solver.course import Accept
from solver.generating import Kind
from solver.maze import Facing

LONGEST_ID = 100
NOBODY = 0
"""A stepper's owner when every press should open a private one."""

Way = str
"""Which trace a stepper is in: the walk with a facing, as `east`, or the search in an order."""


@dataclass(frozen=True)
class Control:
    action: ClassVar[str]

    @property
    def id(self) -> str:
        """The `custom_id` that Discord hands back when the control is used.

        >>> StepButton("east", 5, 12, "N").id
        'step:east:5:12:N'
        """
        texts = ("" if value is None else str(value) for value in astuple(self))
        escaped = (text.replace("%", "%25").replace(":", "%3A") for text in texts)
        return ":".join([self.action, *escaped]).rstrip(":")


@dataclass(frozen=True)
class SolveButton(Control):
    """Solve the message's maze by this algorithm."""

    action = "solve"
    algorithm: Algorithm
    format: Format | None = None
    """The assignment whose file the maze came in, which a drawing of it does not show."""


@dataclass(frozen=True)
class TraceButton(Control):
    """Trace the message's maze."""

    action = "trace"
    algorithm: Traced = "right-hand"
    format: Format | None = None


@dataclass(frozen=True)
class StepButton(Control):
    """Show a step of a trace. Only `owner`'s presses move the message."""

    action = "step"
    way: Way
    owner: int
    number: int
    initial: str = ""
    """Its label's first letter, as two buttons can lead to one step but must differ in id."""
    format: Format | None = None


@dataclass(frozen=True)
class GoToButton(Control):
    """Ask for a step's number. The form that it opens has the same id."""

    action = "goto"
    way: Way
    owner: int
    format: Format | None = None


@dataclass(frozen=True)
class VerdictMenu(Control):
    """Open one of the verdicts of the message's run. The option chosen is its number."""

    action = "verdict"


@dataclass(frozen=True)
class FindButton(Control):
    """Ask which of a long run's verdicts to open. The form that it opens has the same id."""

    action = "find"


@dataclass(frozen=True)
class AnswerButton(Control):
    """Answer a post, to whoever presses."""

    action = "answer"
    post: int


@dataclass(frozen=True)
class ShareButton(Control):
    """Post a private verdict in the channel."""

    action = "share"


@dataclass(frozen=True)
class Recipe(Control):
    """All that it takes to generate the same maze again. As a button, it solves that maze."""

    action = "generated"
    format: Format
    kind: Kind
    rows: int
    columns: int
    seed: int
    in_own_characters: bool | None = None
    """Whether it was made in a course's own characters, which may have moved its ends."""


@dataclass(frozen=True)
class Command(Control):
    """A command that reads files, with its options. If it is given no file, it becomes a form."""

    action = "form"
    name: Literal["solve", "trace", "check"]
    private: bool | None = None
    wall: str | None = None
    start: str | None = None
    end: str | None = None
    algorithm: Algorithm | None = None
    facing: Facing | None = None
    order: str | None = None
    accept: Accept | None = None
    maze_file: int | None = None
    """The id of a maze that was attached to `/check` with no output."""
