"""All that is kept of a team once it has been marked."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from solver.marking.points import Category, points_in, undecided_in
from solver.reading.text import printable
from solver.reports.tables import Row


class Failure(NamedTuple):
    """What went wrong in one maze. It has the judge's excerpt, or else the ends of both outputs."""

    maze: str
    headline: str
    message: str
    excerpt: str
    expected: str
    actual: str


@dataclass(frozen=True)
class Marked:
    name: str
    id: str
    outcomes: Mapping[str, str]
    """What it made of each maze that is due."""
    look: str
    """Why a person must award all of its points, if one must."""
    categories: Sequence[Category]
    hints: Sequence[str]
    note: str
    doubts: str
    """The part of the note that says how its methods differ from the handout's."""
    faults: Sequence[str]
    """What is wrong with it, in words that any team with the same fault has too."""
    failures: Sequence[Failure]
    messages: str
    """The compiler's."""
    sources: Mapping[str, str]
    faulty_lines: Sequence[tuple[str, int]]
    """Each has its file's own name, with no folder."""
    feedback: str = ""

    @property
    def points(self) -> float:
        return points_in(self.categories)

    @property
    def undecided(self) -> float:
        return undecided_in(self.categories)

    @property
    def passes(self) -> int:
        return [*self.outcomes.values()].count("pass")

    @property
    def passed(self) -> bool:
        return self.passes == len(self.outcomes)

    @property
    def summary(self) -> str:
        score = f"{self.passes:,} of {len(self.outcomes):,} pass, {self.points:g} points"
        score += f", {self.undecided:g} undecided" if self.undecided else ""
        return printable(f"{self.name}: {f'no points yet. {self.look}' if self.look else score}")

    @property
    def row(self) -> Row:
        return [
            *[("team", self.name), ("id", self.id)],
            *[("passed", self.passes), ("due", len(self.outcomes)), ("look", self.look)],
            ("points", "" if self.look else f"{self.points:g}"),
            ("undecided", f"{self.undecided:g}"),
            *((each.column, each.cell) for each in self.categories if each.column),
            *self.outcomes.items(),
            *[("hint", " ".join(self.hints)), ("note", self.note)],
        ]
