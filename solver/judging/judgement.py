"""What judging gives: a `Judgement` with the `Fact` that it found, or an `UnjudgedError`."""

from dataclasses import dataclass, replace
from enum import Enum
from typing import Literal, NamedTuple

from solver.maze import Comparison, Direction, MazeError
from solver.mistakes.evidence import Mistake
from solver.outputs.answers import Answer, ShownRoute
from solver.problem import Problem
from solver.words import sentences

RouteVerdict = Literal["match", "different", "wrong"]


class Fact(NamedTuple):
    """What judging has found, as the student reads it."""

    headline: str
    """What happened, in one sentence. It tells nothing of the correct route."""
    text: str = ""
    """Where it happened, and what should have."""
    discreet: str = ""
    """What is said in place of `text` when solving is off. By default that is nothing, so that a
    new fact cannot give the route away."""
    tip: str = ""
    """What to do next. It is said only if no likely cause is found."""

    def then(self, more: str) -> "Fact":
        """This fact and a further sentence, which must tell nothing of the correct route."""
        return self._replace(
            text=sentences(self.text, more), discreet=sentences(self.discreet, more)
        )


def safe(headline: str, text: str = "", tip: str = "") -> Fact:
    """A fact that tells nothing of the correct route, and so is said even when solving is off."""
    return Fact(headline, text, text, tip)


class Subject(Enum):
    """What a judgement is about, where that matters to how the rest of the output is judged."""

    ROUTE, NO_PATH, BEGINNING, CRASH, OTHER_MAZE, OTHER = range(6)


@dataclass(frozen=True, eq=False)
class Judgement:
    """A `Verdict` before it is put together. Fields with the same name mean the same in both."""

    subject: Subject
    route: RouteVerdict
    drawing_matches: bool
    fact: Fact
    evident: tuple[Mistake, ...] = ()
    """The mistakes that the output shows by itself."""
    excerpt: str = ""
    comparison: Comparison | None = None
    step: int | None = None
    facing: Direction | None = None
    notes: tuple[str, ...] = ()
    problem: Problem | None = None
    answer: Answer | None = None
    shown: ShownRoute | None = None
    """The legal route in the answer, if it has one."""
    ends_badly: bool = False
    """Whether something besides the answer is wrong, as a crash after it is."""

    @property
    def passed(self) -> bool:
        return self.route == "match" and self.drawing_matches

    def noting(self, *notes: str) -> "Judgement":
        """A copy with these notes put before its own."""
        return replace(self, notes=notes + self.notes)

    def spoilt_by(self, fault: Fact | None) -> "Judgement":
        """A copy that fails for this fault too. One that had already failed keeps its own words."""
        if fault is None:
            return self
        subject, fact = (Subject.OTHER, fault) if self.passed else (self.subject, self.fact)
        return replace(self, subject=subject, drawing_matches=False, fact=fact, ends_badly=True)


def failure(subject: Subject, fact: Fact, *evident: Mistake) -> Judgement:
    """The judgement for output in which nothing is right."""
    return Judgement(subject, "wrong", False, fact, evident)


class UnjudgedError(MazeError):
    """The output does not show whether the program is right. `doubts` has the reasons."""
