"""A handout's categories, each with the points that a team's runs earn in it."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from solver.words import listed, sentences


@dataclass(frozen=True)
class Category:
    """A line of a handout's grading table. The points that are not earned or undecided are lost."""

    title: str
    weight: int
    points: float = 0
    undecided: float = 0
    """The points that a person must still award."""
    why: str = ""
    """What cost it points, as the student reads it."""
    column: str = ""
    """Its heading in the sheet. It has none if no run could show it."""
    cell: str = ""

    @property
    def lost(self) -> float:
        return round(self.weight - self.points - self.undecided, 1)

    def left_to_a_person(self) -> "Category":
        return replace(self, points=0, undecided=self.weight, why="")


def points_in(categories: Sequence[Category]) -> float:
    return round(sum(category.points for category in categories), 1)


def undecided_in(categories: Sequence[Category]) -> float:
    return round(sum(category.undecided for category in categories), 1)


def in_words(categories: Sequence[Category]) -> str:
    """A team's points, and a line for each category that cost it some."""
    points, undecided = points_in(categories), undecided_in(categories)
    if undecided == (total := sum(category.weight for category in categories)):
        return "The tests can't give your program a mark, so a person will look at it."
    titles = listed((each.title.lower() for each in categories if each.undecided), most=total)
    opening = sentences(
        f"The tests give your program {points:g} of the {total} points.",
        f"A person will award up to {undecided:g} more, for {titles}." if undecided else "",
        "Your marker has the last word.",
    )
    costs = (
        f"{each.title} cost you {each.lost:g} of its {each.weight} points. {each.why}"
        for each in categories
        if each.lost
    )
    return "\n".join([opening, *costs])
