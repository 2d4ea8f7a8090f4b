"""What a course has set: its assignment, or its own characters, ends, rules and mazes.

A `Course` is only data. The reader, the checker and the generator are each handed it.
"""

from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from typing import TYPE_CHECKING, Literal, get_args

from solver.assignments import (
    ASSIGNMENTS,
    CORRIDOR,
    Algorithm,
    Alphabet,
    Assignment,
    Format,
    Traced,
)
from solver.maze import MAX_CELLS, Cell, Maze, MazeError, read_order
from solver.words import capitalised, in_order, listed, row_column, symbol

if TYPE_CHECKING:
    from solver import Checker, Kind, Reader

Accept = Literal["exact", "shortest", "any"]

OPPOSITES = dict(zip("01⬛⬜", "10⬜⬛", strict=True))
"""The floor that goes with a wall, where there is only one choice."""
CORNERS = {
    (0, 0): "the top left",
    (0, -1): "the top right",
    (-1, 0): "the bottom left",
    (-1, -1): "the bottom right",
}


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
        if self.accept not in get_args(Accept):
            raise MazeError("Set `accept` to exact, shortest or any.")
        initials = "".join(direction.name[0] for direction in read_order(self.order))
        object.__setattr__(self, "order", initials)

    @classmethod
    def from_options(cls, order: str | None, accept: Accept | None) -> "Rules | None":
        """The rules that a user's two options ask for, or None if neither was given."""
        return cls(order or cls.order, accept or cls.accept) if order or accept else None


@dataclass(frozen=True)
class Course:
    r"""What a course has set. With nothing set, both handouts are served.

    `settings.course_from` builds one from the `[course]` table, and checks it.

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

    @property
    def handout(self) -> Assignment | None:
        return ASSIGNMENTS[self.assignment] if self.assignment else None

    @property
    def has_own_characters(self) -> bool:
        return any((self.wall, self.floor, self.start, self.end))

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
        return self.handout.search if self.handout else "right-hand"

    @property
    def format(self) -> Format:
        """The assignment whose mazes are generated, unless another is asked for."""
        return self.assignment or CORRIDOR.name

    @property
    def search_order(self) -> str:
        return self.order or Rules.order

    def rules(self, order: str | None = None, accept: Accept | None = None) -> Rules | None:
        """What passes a check, with a user's two options in place of its own."""
        order, accept, handout = order or self.order, accept or self.accept, self.handout
        if handout and not (order and handout.walks):  # An order asks for a search, not a walk.
            return Rules(order or Rules.order, accept or Rules.accept, handout.name)
        return Rules.from_options(order, accept)

    @property
    def rule(self) -> str:
        """The sentence that says which routes pass. It is empty if a handout alone says that."""
        if not (self.order or self.accept):
            return ""
        if self.accept in ("shortest", "any"):
            return (
                f"Any {'shortest path' if self.accept == 'shortest' else 'path to the end'} passes."
            )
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
        floor = self.floor or OPPOSITES.get(wall) or usual.floor
        if floor in (wall, self.start, self.end):
            floor = " "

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

    # The rest are shortcuts for other programs. Each imports late, as its module imports this one.

    @property
    def reader(self) -> "Reader | None":
        """Its own characters and ends as a `Reader`, or None if it has none."""
        from solver import Reader

        floor = self.floor or OPPOSITES.get(self.wall or "")
        reader = Reader(self.wall, self.start, self.end, floor=floor)
        return reader if self.has_own_characters else None

    def checker(
        self, reader: "Reader | None" = None, order: str | None = None, accept: Accept | None = None
    ) -> "Checker":
        """A checker for its mazes and its rules. A user's options come before its own."""
        from solver import Checker, Reader

        return Checker(replace(reader or Reader(), course=self.reader), self.rules(order, accept))

    def generate(
        self, size: Cell | None, seed: int, format: Format, kind: "Kind", max_cells: int = MAX_CELLS
    ) -> Maze:
        from solver import adopting

        return adopting.generate_for(self, size, seed, format, kind, max_cells)

    def example(self) -> str:
        from solver import adopting

        return adopting.example_for(self)

    def adopt(self, maze: Maze) -> Maze:
        from solver import adopting

        return adopting.adopt(self, maze)

    def file_of(self, maze: Maze, assignment: Assignment) -> Iterator[str]:
        from solver import adopting

        return adopting.file_for(self, maze, assignment)


def with_rules(course: Course, order: str | None, accept: Accept | None = None) -> Course:
    """The course, with a user's own `order` and `accept` in place of its own where they are given.

    >>> with_rules(Course(accept="any"), "right, down, left, up").order
    'ESWN'
    """
    order = Rules(order).order if order else course.order
    return replace(course, order=order, accept=accept or course.accept)
