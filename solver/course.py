"""A course as one value: its assignment, or its own characters, ends, rules and mazes."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, replace

from solver.assignments import ASSIGNMENTS, CORRIDOR, Alphabet, Assignment, Format, Traced
from solver.checking.checker import Checker
from solver.checking.rules import Accept, Rules
from solver.drawing.plain import written_in
from solver.generating import Kind, generate
from solver.maze import MAX_CELLS, Cell, Maze, MazeError
from solver.placing import CORNERS, with_ends_at
from solver.reading.reader import Reader
from solver.search.recursive import read_order
from solver.search.solving import Algorithm
from solver.words import capitalised, in_order, listed, row_column, symbol

_OPPOSITES = dict(zip("01⬛⬜", "10⬜⬛", strict=True))
"""The floor that goes with a wall, where there is only one choice."""


@dataclass(frozen=True)
class Course:
    r"""What a course has set. With nothing set, both handouts are served.

    `settings.course_from` builds one from the `[course]` table, and checks it.

    >>> course = Course(wall="0", start="A", end=(0, 4), accept="shortest")
    >>> print(course.legend, course.rule, sep="\n")
    `0` is wall, `1` is floor, `A` is the start and the end is at row 0, column 4.
    Any shortest route passes.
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
    def reader(self) -> Reader | None:
        """The options that its mazes are read with, as a `Reader`'s `course`."""
        if not self.has_own_characters:
            return None
        floor = self.floor or _OPPOSITES.get(self.wall or "")
        return Reader(self.wall, self.start, self.end, floor=floor)

    def rules(self, order: str | None = None, accept: Accept | None = None) -> Rules | None:
        """What passes a check, with a user's two options in place of its own."""
        order, accept, handout = order or self.order, accept or self.accept, self.handout
        if handout and not (order and handout.walks):  # An order asks for a search, not a walk.
            return Rules(order or Rules.order, accept or Rules.accept, handout.name)
        return Rules.from_options(order, accept)

    def checker(
        self, reader: Reader = Reader(), order: str | None = None, accept: Accept | None = None
    ) -> Checker:
        """A checker for its mazes and its rules. A user's options come before its own."""
        return Checker(replace(reader, course=self.reader), self.rules(order, accept))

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

    @property
    def rule(self) -> str:
        """The sentence that says which routes pass. It is empty if a handout alone says that."""
        if not (self.order or self.accept):
            return ""
        if self.accept in ("shortest", "any"):
            return f"Any {'shortest' if self.accept == 'shortest' else 'legal'} route passes."
        if self.algorithm == "right-hand":
            return "Only the right-hand walk passes."
        order = in_order(read_order(self.search_order))
        return f"Only the first route found by trying {order} passes."

    @property
    def legend(self) -> str:
        """The sentence that explains its own characters. It is empty if it has none."""
        if not self.has_own_characters:
            return ""
        wall, floor, *marks = self.alphabet(ASSIGNMENTS[self.format])
        parts = [f"{symbol(wall)} is wall", f"{symbol(floor)} is floor"]
        for role, end, mark in zip(("start", "end"), (self.start, self.end), marks, strict=True):
            if isinstance(end, tuple):
                place = row_column(end) + " (-1 is the last)" * (min(end) < 0)
                parts.append(f"the {role} is at {CORNERS.get(end, place)}")
            elif mark != floor:
                parts.append(f"{symbol(mark)} is the {role}")
        return capitalised(f"{listed(parts)}.")

    def alphabet(self, assignment: Assignment) -> Alphabet:
        """An assignment's characters, with its own in their place."""
        usual = assignment.alphabet
        wall = self.wall[0] if self.wall else usual.wall
        floor = self.floor or _OPPOSITES.get(wall) or usual.floor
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

    def generate(
        self, size: Cell | None, seed: int, format: Format, kind: Kind, max_cells: int = MAX_CELLS
    ) -> Maze:
        """A seeded maze, adopted as one of its own."""
        if kind == "island" and isinstance(self.end, tuple):
            raise MazeError("This course's mazes all end in one place, so none has an island.")
        return self.adopt(generate(size, seed, format, kind, max_cells=max_cells))

    def example(self) -> str:
        """A small maze to show: the smallest of its own, or else a handout's in its characters."""
        for _, text in sorted(self.mazes, key=lambda maze: len(maze[1])):
            with suppress(MazeError):  # It may be one that must be refused.
                Reader(course=self.reader).parse(text)
                return text
        assignment = ASSIGNMENTS[self.format]
        with suppress(MazeError):  # The course's ends may lie outside it.
            return "".join(self.file_of(self.adopt(Reader().parse(assignment.example)), assignment))
        return ""

    def adopt(self, maze: Maze) -> Maze:
        """An assignment's maze as one of its own, with the ends where its mazes have them."""
        if not self.has_own_characters:
            return maze
        placed = with_ends_at(maze, *self.positions) if any(self.positions) else maze
        is_the_handouts = self.assignment == maze.style.format and placed.shape == maze.shape
        return replace(
            placed, style=maze.style if is_the_handouts else replace(maze.style, format=None)
        )

    def file_of(self, maze: Maze, assignment: Assignment) -> Iterator[str]:
        """The file of a maze that it has adopted from this assignment, a piece at a time."""
        has_header = assignment.counts_corridors and maze.style.format == assignment.name
        return written_in(self.alphabet(assignment), maze, header=has_header)
