"""The values that pass between the stages of reading. All of them are immutable."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from typing import Literal, NamedTuple

from solver.advice import Place
from solver.maze import MAX_CELLS, Cell, MazeError
from solver.reading.counting import sample
from solver.reading.text import error_at

LayoutName = Literal["plain", "spaced", "separated", "bracketed", "line-drawn", "flattened"]


@dataclass(frozen=True)
class ParseOptions:
    """The user's options for reading a maze. An end is a character, a position, or "" if unset."""

    wall: str = ""
    start: str | Cell = ""
    end: str | Cell = ""
    max_cells: int = MAX_CELLS
    place: Place = Place()
    floor: str = ""
    known: frozenset[str] = frozenset()
    """The options, by name, that are a course's. They need no note, and allow no other reading."""
    starts_at_a_gap: bool = False
    """Whether the course is a dot one, whose mazes have no mark for the start."""
    allows_marks: bool = False
    """Whether a character with no role is a program's mark on the floor, and so no error."""

    @property
    def characters(self) -> str:
        """The characters that are named for the floor and the ends."""
        return self.floor + "".join(end for end in (self.start, self.end) if isinstance(end, str))


class Note(NamedTuple):
    """An assumption made in reading. A guess is one that could change the answer."""

    text: str
    is_guess: bool = True


DOUBLE_SPACED = Note("I ignored the blank lines between the rows.", is_guess=False)


@dataclass(frozen=True)
class Cells:
    """A maze's rows, with the lines that they came from, so that errors can point into the file."""

    lines: list[str]
    sources: list[int]
    """The index in `lines` of each row."""
    rows: list[str]
    """The text of each row. After a layout has cut them, each character is one cell."""
    wall: str
    """The characters that look like walls so far. `roles.read_legend` makes the final choice."""
    layout: LayoutName = "plain"
    header: tuple[int, ...] = ()
    """The numbers written around the grid: its size, and sometimes more."""
    notes: tuple[Note, ...] = ()
    if_no_path: MazeError | None = None
    """The error to raise if the maze turns out to have no path, as it was then probably misread."""

    @property
    def shape(self) -> tuple[int, int]:
        return len(self.rows), len(self.rows[0])

    @cached_property
    def some_rows(self) -> list[str]:
        """A sample of the rows that are not blank, which is enough to tell their layout."""
        return [row for row in sample(self.rows) if row.strip()]

    @property
    def header_sizes(self) -> list[tuple[int, int]]:
        """The grid shapes that the header could mean: first if it counts corridors, then cells."""
        if len(self.header) < 2:
            return []
        rows, columns = self.header[:2]
        return [(2 * rows + 1, 2 * columns + 1), (rows, columns)]

    @property
    def counts_corridors(self) -> bool:
        """Whether the header is right if it counts corridors, as the corridor handout's does."""
        return self.layout != "line-drawn" and self.shape in self.header_sizes[:1]

    @property
    def is_as_header_says(self) -> bool:
        """Whether the rows are exactly the header's size, so that every space is a cell."""
        return self.shape in self.header_sizes and len(set(map(len, self.rows))) == 1

    def find_all(self, characters: str) -> Iterator[Cell]:
        """The cells that hold any of these characters, in reading order."""
        pattern = re.compile(f"[{re.escape(characters)}]")
        return ((n, at.start()) for n, row in enumerate(self.rows) for at in pattern.finditer(row))

    def find(self, characters: str) -> Cell:
        return next(self.find_all(characters))

    def joined(self, row: int, items: list[str]) -> str:
        """A row's items as cells. Raise `MazeError` at one that has several characters."""
        if wide := next((item for item in items if len(item) > 1), ""):
            offset = max(0, self.lines[self.sources[row]].find(wide))
            raise self.error(
                row, offset, "each cell must be one character, but this one is longer."
            )
        return "".join(items)

    def error(self, row: int, offset: int, problem: str) -> MazeError:
        """An error at an offset in a row's line. An array's lines are code, and are not quoted."""
        quote = self.layout != "bracketed"
        return error_at(self.lines, self.sources[row], offset, problem, quote=quote)

    def error_about(self, cell: Cell, problem: str) -> MazeError:
        """An error that points at a cell's character, wherever the layout put it on its line."""
        row, column = cell
        line, character = self.lines[self.sources[row]], self.rows[row][column]
        # A flattened maze has all its rows on one line, which may begin with a sentence.
        first = self.sources.index(self.sources[row])
        begins = max(line.find(self.rows[first]), len(line) - len(line.lstrip()))
        earlier = ("".join(self.rows[first:row]) + self.rows[row][:column]).count(character)
        after = line[begins:].split(character, earlier + 1)[-1]
        return self.error(row, max(len(line) - len(after) - 1, 0), problem)


class NotAGridError(MazeError):
    """The rows hold something other than walls and floor, such as a table of numbers."""

    def __init__(self) -> None:
        super().__init__(
            "This doesn't look like a maze that I can read. Write it as a grid with one character "
            "for each cell, such as `#` for a wall and `.` for floor."
        )
