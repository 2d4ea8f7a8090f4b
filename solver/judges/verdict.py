"""What a judge concludes, in words for a first-year student."""

from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from typing import Literal, NamedTuple

from solver.maze import Cell, Comparison, Direction, Maze, MazeError
from solver.words import sentences

RouteVerdict = Literal["match", "different", "wrong"]


class NotJudgedError(MazeError):
    """The output does not show whether the program is right. The reason says what to send."""


class Fact(NamedTuple):
    """What a judge has found, as the student reads it."""

    headline: str
    """What happened. It names no place, so that failures of one kind share it."""
    text: str = ""
    """Where it happened, and what should have."""
    discreet: str = ""
    """What is said in place of `text` when solving is off. By default that is nothing, so that a
    new fact cannot give the route away."""
    tip: str = ""
    """What to do, whatever the maze. A likely cause takes its place."""
    cause: str = ""
    """The name, for `Verdict.causes`, of a mistake that the output shows by itself."""


def safe(headline: str, text: str = "", tip: str = "", cause: str = "") -> Fact:
    """A fact that tells nothing of the correct route, and so is said even when solving is off."""
    return Fact(headline, text, text, tip, cause)


@dataclass(frozen=True)
class Hint:
    """The one explanation of all that a program did, on every maze."""

    lines: tuple[str, ...] = ()
    causes: tuple[str, ...] = ()
    """The names of the known mistakes that would print all of it."""
    suspects: tuple[str, ...] = ()
    """The calls or branches at fault, such as `first/west` or `west/left`."""


def likely_causes(mistakes: Iterable[str]) -> tuple[str, ...]:
    """A `Hint`'s lines for the first few of the mistakes that would each print the same."""
    leads = ("Likely cause", "Another possible cause", "Another possible cause")
    return tuple(f"{lead}: {words}." for lead, words in zip(leads, mistakes, strict=False))


@dataclass(frozen=True)
class Verdict:
    """The result of a check. It has `passed` if its route is a match and its drawing matches."""

    route: RouteVerdict
    drawing_matches: bool
    """Whether all that is printed, the route aside, follows the rules. That includes the ending."""
    fact: Fact
    excerpt: str = ""
    """Expected beside actual, cropped around the first difference."""
    comparison: Comparison | None = None
    step: int | None = None
    """For a trace, the step of the correct walk that was due where it goes wrong."""
    facing: Direction | None = None
    """For a trace, the way that the correct walk faces at the start."""
    notes: tuple[str, ...] = ()
    hint: Hint = field(default_factory=Hint)
    maze: Maze | None = field(default=None, repr=False)
    """The maze that it was judged on. None for a file that must be refused."""
    trail: tuple[Cell, ...] | None = field(default=None, repr=False)
    """The cells that the output goes through, in order and without the two ends."""
    drawing: str | None = field(default=None, repr=False)
    """A search's answer in the handout's layout, for the hints to compare with."""

    @property
    def passed(self) -> bool:
        return self.route == "match" and self.drawing_matches

    @property
    def summary(self) -> str:
        """A headline: what happened, in one sentence."""
        return self.fact.headline

    @property
    def message(self) -> str:
        """The first difference, and then its likely cause or what to do. It follows `summary`."""
        return sentences(self.fact.text, *self.hint.lines or [self.fact.tip])

    @property
    def causes(self) -> tuple[str, ...]:
        return self.hint.causes

    @property
    def cause(self) -> str | None:
        return next(iter(self.causes), None)

    @property
    def suspects(self) -> tuple[str, ...]:
        return self.hint.suspects

    def noting(self, *notes: str) -> "Verdict":
        return replace(self, notes=(*self.notes, *filter(None, notes)))

    def spoilt_by(self, fault: Fact) -> "Verdict":
        """A copy that keeps its route, but fails for a fault that lies outside its answer."""
        return replace(self, drawing_matches=False, fact=fault, drawing=None)

    def discreet(self) -> "Verdict":
        """A copy that speaks only of what the student's own output holds.

        Otherwise a student could learn a route by checking an unsolved maze a few times.
        """
        if self.route == "match":
            return self
        fact = self.fact._replace(text=self.fact.discreet)
        return replace(self, fact=fact, excerpt="", comparison=None, step=None)


def failure(fact: Fact) -> Verdict:
    """The verdict on output in which nothing is right."""
    return Verdict("wrong", False, fact)
