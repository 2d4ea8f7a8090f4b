"""What a course has set: its assignment, or its own characters, ends, rules and mazes.

A `Course` is only data. The reader, the judges and the generator are each handed it.
"""

import re
from dataclasses import dataclass, field, replace
from typing import Literal

from solver.advice import Place
from solver.assignments import (
    ASSIGNMENTS,
    CORRIDOR,
    Algorithm,
    Alphabet,
    Assignment,
    Format,
    Traced,
)
from solver.maze import Cell, Maze, MazeError, check_choice, read_order
from solver.words import capitalised, in_order, listed, row_column, symbol

Accept = Literal["exact", "shortest", "any"]

OPPOSITES = dict(zip("01⬛⬜", "10⬜⬛", strict=True))
"""The floor that goes with a wall, where there is only one choice."""
CORNERS = {
    (0, 0): "the top left",
    (0, -1): "the top right",
    (-1, 0): "the bottom left",
    (-1, -1): "the bottom right",
}
_POSITION = re.compile(r"\(?\s*+(-?\d{1,9})(?:\s*+,|\s)\s*+(-?\d{1,9})\s*+\)?")


@dataclass(frozen=True)
class Rules:
    """Which routes pass, for a caller of `check` that has no whole `Course`.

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
        course = Course(self.assignment, self.order, self.accept)
        object.__setattr__(self, "order", course.search_order)

    @classmethod
    def from_options(cls, order: str | None, accept: Accept | None) -> "Rules | None":
        """The rules that a user's two options ask for, or None if neither was given."""
        return cls(order or cls.order, accept or cls.accept) if order or accept else None


@dataclass(frozen=True)
class Course:
    r"""What a course has set. With nothing set, both handouts are served.

    A misspelt value raises `MazeError`. `settings` builds one from `[course]`.

    >>> course = Course(wall="0", start="A", end=(0, 4), accept="shortest")
    >>> print(course.legend, course.rule, sep="\n")
    `0` is wall, `1` is floor, `A` is the start and the end is at row 0, column 4.
    Any shortest path passes.
    """

    assignment: Format | None = None
    order: str | None = None
    accept: Accept | None = None
    wall: str | None = None
    floor: str | None = None
    start: str | Cell | None = None
    end: str | Cell | None = None
    mazes: tuple[tuple[str, str], ...] = ()
    """The name and the text of each of its own maze files."""

    def __post_init__(self) -> None:
        for name, choices in (("assignment", Format), ("accept", Accept)):
            if getattr(self, name) is not None:
                check_choice(name, getattr(self, name), choices)
        if self.order is not None:
            initials = "".join(direction.name[0] for direction in read_order(self.order))
            object.__setattr__(self, "order", initials)
        if len(self.floor or "") > 1:
            raise MazeError("Set `floor` to one character.")
        for role in ("start", "end"):
            object.__setattr__(self, role, read_end(role, getattr(self, role)) or None)

    @property
    def handout(self) -> Assignment | None:
        return ASSIGNMENTS[self.assignment] if self.assignment else None

    @property
    def has_own_characters(self) -> bool:
        return any((self.wall, self.floor, self.start, self.end))

    @property
    def takes_many_routes(self) -> bool:
        """Whether any route passes, or any shortest one, in place of one particular route."""
        return self.accept in ("shortest", "any")

    @property
    def algorithm(self) -> Algorithm:
        """The algorithm that gives the answer which this course wants."""
        if self.accept == "shortest":
            return "shortest"
        is_own_search = self.order or self.accept == "any"
        return self.handout.search if self.handout and not is_own_search else "recursive"

    @property
    def traced(self) -> Traced:
        """The search that a trace follows, unless another is asked for."""
        if self.handout and not self.order:
            return self.handout.search
        return "recursive" if self.order or self.accept else "right-hand"

    @property
    def has_tester(self) -> bool:
        """Whether its kit has one. In other characters, only its rules can say what is due."""
        return bool(self.assignment or self.takes_many_routes or not self.has_own_characters)

    @property
    def format(self) -> Format:
        """The assignment whose mazes are generated, unless another is asked for."""
        return self.assignment or CORRIDOR.name

    @property
    def search_order(self) -> str:
        return self.order or Rules.order

    @property
    def rules(self) -> Rules | None:
        """Its assignment, order and accept. None if it has set none of them."""
        if self.handout and not (self.order and self.handout.walks):
            return Rules(self.search_order, self.accept or Rules.accept, self.assignment)
        return Rules.from_options(self.order, self.accept)  # An order asks for a search.

    def handout_for(self, maze: Maze) -> Assignment | None:
        """The handout whose answer is wanted for a maze: its own, or else the one of its format."""
        handout = self.handout or maze.style.assignment
        is_own_search = self.order or (self.accept and not self.handout)
        is_set_aside = self.takes_many_routes or (handout and handout.walks and is_own_search)
        return None if is_set_aside else handout

    def under(self, rules: Rules) -> "Course":
        """Its characters and mazes, with these rules in place of its own."""
        walks = rules.assignment and ASSIGNMENTS[rules.assignment].walks
        order = None if walks else rules.order
        return replace(self, assignment=rules.assignment, order=order, accept=rules.accept)

    @property
    def rule(self) -> str:
        """The sentence that says which routes pass. It is empty if a handout alone says that."""
        if not (self.order or self.accept):
            return ""
        if self.takes_many_routes:
            paths = "shortest path" if self.accept == "shortest" else "path to the end"
            return f"Any {paths} passes."
        if self.algorithm == "right-hand":
            return "Only the right-hand walk passes."
        order = in_order(read_order(self.search_order))
        return f"Only the first path found by trying {order} passes."

    @property
    def legend(self) -> str:
        """The sentence that explains its own characters. It is empty if it has none."""
        if not self.has_own_characters:
            return ""
        wall, floor, *marks = self.alphabet(ASSIGNMENTS[self.format])
        parts = [f"{symbol(wall)} is wall", f"{symbol(floor)} is floor"]
        for role, end, mark in zip(("start", "end"), (self.start, self.end), marks, strict=True):
            if isinstance(end, tuple):
                place = row_column(end) + (" (-1 is the last)" if min(end) < 0 else "")
                parts.append(f"the {role} is at {CORNERS.get(end, place)}")
            elif mark != floor:
                parts.append(f"{symbol(mark)} is the {role}")
        return capitalised(f"{listed(parts)}.")

    def alphabet(self, assignment: Assignment) -> Alphabet:
        """An assignment's characters, with its own in their place."""
        usual = assignment.alphabet
        wall = self.wall[0] if self.wall else usual.wall
        spare = " " if usual.floor in (*(self.wall or ""), self.start, self.end) else usual.floor
        floor = self.floor or OPPOSITES.get(wall) or spare

        def mark(end: str | Cell | None, otherwise: str) -> str:
            if isinstance(end, tuple):
                return floor
            return end or (floor if otherwise == usual.floor else otherwise)

        return Alphabet(wall, floor, mark(self.start, usual.start), mark(self.end, usual.end))

    @property
    def positions(self) -> tuple[Cell | None, Cell | None]:
        """Where its mazes start and end. An end that is marked by a character has no position."""
        start, end = (each if isinstance(each, tuple) else None for each in (self.start, self.end))
        return start, end


def with_rules(course: Course, order: str | None, accept: Accept | None = None) -> Course:
    """The course, with a user's own `order` and `accept` in place of its own where they are given.

    >>> with_rules(Course(accept="any"), "right, down, left, up").order
    'ESWN'
    """
    return replace(course, order=order or course.order, accept=accept or course.accept)


def read_end(role: str, value: str | Cell | None, place: Place = Place()) -> str | Cell:
    """Parse the `start` or `end` option into a position, a single character, or "" if unset.

    >>> [read_end("start", text) for text in ("(2, 0)", " A", None)]
    [(2, 0), 'A', '']
    """
    if not isinstance(value, str):
        return "" if value is None else (int(value[0]), int(value[1]))
    value = value.strip()
    if position := _POSITION.fullmatch(value):
        return int(position[1]), int(position[2])
    if len(value) > 1:
        raise MazeError(place.to_set_ends(role))
    return value
