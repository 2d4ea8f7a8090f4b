"""What judging gives: a `Judgement` made of `Fact`s, or an `UnjudgedError`."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from enum import Enum
from typing import Literal

from solver.advice import Place
from solver.maze import Comparison, Direction
from solver.mistakes.mistake import Mistake
from solver.outputs.answers import Answer, ShownRoute
from solver.problem import Problem
from solver.words import sentences

RouteVerdict = Literal["match", "different", "wrong"]


@dataclass(frozen=True)
class Fact:
    """One thing that judging has found, as the student reads it."""

    text: str
    discreet: str = ""
    """What is said in its place when solving is off. By default that is nothing, so that a new
    fact cannot give the route away."""
    advice: Callable[[Place], str] | None = None
    """A further sentence about an option, which a terminal and a chat word differently."""

    def said(self, place: Place, reveals: bool = True) -> str:
        text = self.text if reveals else self.discreet
        return sentences(text, self.advice(place) if text and self.advice else "")


def safe(text: str, advice: Callable[[Place], str] | None = None) -> Fact:
    """A fact that tells nothing of the correct route, and so is said even when solving is off."""
    return Fact(text, text, advice)


class Subject(Enum):
    """What a headline is about. Its value has the headlines for output that is wrong, that is
    wrong only in form, and that passes. A route's headline depends on the rules, so it has none."""

    DRAWING, ROUTE, WALK = "drawing", "route", "walk"
    NO_PATH = (
        "This maze does have a path.",
        "This maze has no path, but the handout says so differently.",
        "Right: this maze has no path.",
    )
    ERROR_LINE = (
        "The output does not have the right error line.",
        "The counts are right, but not the error line's words.",
        "The error line is right.",
    )
    MISSING_FILE = (
        "The output does not say that the file is missing.",
        "The program sees that the file is missing, but not in the handout's words.",
        "The error line is right.",
    )
    ENDING = (
        "The marks are right as far as they go, but the ending is wrong.",
        "The answer is right, but the output does not end as it should.",
    )
    AFTER_ERROR = ("The error line is right, but not what the program does next.",)
    NEEDLESS_ERROR = ("This maze file should not be refused.",)
    NOT_IN_FILE = ("The answer is on the console, and not in the `.solved` file.",)
    MISALIGNED = ("The drawing's rows do not line up.",)
    BEGINNING = ("Right so far, but the output stops early.",)
    CRASH = ("The program crashed.",)
    EMPTY = ("The output is empty.",)
    OTHER_MAZE = ("The output does not show this maze.",)


@dataclass(frozen=True, eq=False)
class Judgement:
    """A `Verdict` before it is put together. Fields with the same name mean the same in both."""

    subject: Subject
    route: RouteVerdict
    drawing_matches: bool
    facts: tuple[Fact, ...]
    evident: tuple[Mistake, ...] = ()
    """The mistakes that the output shows by itself."""
    excerpt: str = ""
    comparison: Comparison | None = None
    step: int | None = None
    facing: Direction | None = None
    notes: tuple[Fact, ...] = ()
    problem: Problem | None = None
    answer: Answer | None = None
    shown: ShownRoute | None = None
    """The legal route in the answer, if it has one."""
    ends_badly: bool = False
    """Whether something besides the answer is wrong, as a crash after it is."""

    @property
    def passed(self) -> bool:
        return self.route == "match" and self.drawing_matches

    def noting(self, *notes: Fact) -> "Judgement":
        """A copy with these notes put before its own."""
        return replace(self, notes=notes + self.notes)

    def spoilt_by(self, *faults: Fact, subject: Subject = Subject.ENDING) -> "Judgement":
        """A copy that fails for these faults too. If it passed, `subject` gives its headline.

        It has no evident mistakes, because no simulated mistake has such faults as well.
        """
        if not faults:
            return self
        return replace(
            self,
            subject=subject if self.passed else self.subject,
            drawing_matches=False,
            facts=self.facts + faults,
            evident=(),
            ends_badly=True,
        )


def failure(subject: Subject, *facts: Fact, evident: tuple[Mistake, ...] = ()) -> Judgement:
    """The judgement for output in which nothing is right."""
    return Judgement(subject, "wrong", False, facts, evident)


class UnjudgedError(Exception):
    """The output does not show whether the program is right. `doubts` has the reasons."""

    def __init__(self, reason: Fact) -> None:
        self.reason = reason
