"""What one program did on one maze. A loose file is a run of which less is known."""

import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import Literal

from solver.assignments import Format
from solver.maze import Maze, MazeError
from solver.output.crashes import STACK_TRACE_BEGINS, Crash, CrashKind, read_crash
from solver.output.printed import Printed
from solver.output.trace import Trace, read_trace
from solver.reading.text import label_of

Ending = Literal["exit", "crash", "timeout", "flood", "input"]
Arguments = tuple[int, int, int, int]
"""The dot handout's x, y, hand x and hand y."""

_A_LATER_QUESTION = re.compile(r"[:?>)]\s[\s\S]{0,2000}[:?>)]\s*$")
_QUESTIONS_WITHIN = 2_000
_RUNAWAY_CHARACTERS_A_CELL = 600
"""A walk that never stops is read only this far. That is twice the longest of the kit's walks."""


@dataclass(frozen=True)
class Call:
    """A call of a dot program's four-`int` method, and the line that makes it."""

    arguments: Arguments
    file: str
    line: int

    @property
    def place(self) -> str:
        """Such as `MazeSolver.java:63`."""
        return f"`{label_of(self.file)}:{self.line}`"


@dataclass(frozen=True)
class Try:
    """The tester called the method once, and it would have made these calls."""

    arguments: Arguments
    calls: tuple[Call, ...]
    printed: str
    crash: str | None


@dataclass(frozen=True)
class Probe:
    """One of the tester's own mazes, with a try for each step of the correct walk through it."""

    text: str
    opening: str
    tries: tuple[Try, ...]


@dataclass(frozen=True, eq=False)
class Record:
    """What the tester found out about a program as a whole. `docs/tester.md` explains each part."""

    read: Callable[[], bytes | str]
    """Gives the record's file."""
    assignment: Format
    paths: tuple[str, ...] = ()
    reads_file: bool = True
    method: str | None = None
    first_call: Call | None = None
    rows_first: bool = False
    probes: tuple[Probe, ...] = ()


@dataclass(frozen=True, eq=False)
class Run:
    """One program on one maze. Whatever is None is not known."""

    name: str = ""
    """The output file's name. The tester's runs are named as their mazes are."""
    maze: Maze | MazeError | None = None
    """The maze or, for a file that must be refused, the error from reading it."""
    maze_name: str = ""
    maze_text: str = ""
    assignment: Format | None = None
    """The handout that the test kit or the tester had this maze for."""
    console: str | None = None
    solved: str | None = None
    """The text of its `.solved` file."""
    files: Mapping[str, str] | None = None
    """Every file that it wrote, by name."""
    typed: str = ""
    ending: Ending | None = None
    seconds: int = 0
    is_cut: bool = False
    """Whether the tester kept only the beginning of what it printed."""
    then: "Run | None" = None
    """After a bad file the tester types a good maze's name. This is that maze's own run."""
    record: Record | None = None

    @property
    def printed(self) -> Printed:
        """Its `.solved` file if that has anything in it, and otherwise its console."""
        return Printed.read(((self.solved or "").strip() and self.solved) or self.console or "")

    @cached_property
    def trace(self) -> Trace | None:
        if not isinstance(self.maze, Maze):
            return None
        beginning = (self.console or "")[: _RUNAWAY_CHARACTERS_A_CELL * self.maze.size]
        return read_trace(Printed.read(beginning) if self.is_cut else self.printed, self.maze)

    @cached_property
    def crash(self) -> Crash | None:
        """The crash that ended it. The tester saw whether there was one, and puts its trace last.

        In a loose console, piped input that runs out at a later prompt is no fault of the program.
        """
        console = self.console or ""
        if self.ending:
            trace = console[max(0, console.rfind("Exception in thread")) :]
            return (read_crash(trace) or Crash(CrashKind.OTHER)) if self.ending == "crash" else None
        crash = Printed.read(console).crash
        return None if crash and self.ran_out_of_input(crash) else crash

    def ran_out_of_input(self, crash: Crash) -> bool:
        """Whether a crash comes of asking a question, other than the first, that got no answer."""
        before = STACK_TRACE_BEGINS.split(self.console or "", maxsplit=1)[0][-_QUESTIONS_WITHIN:]
        return crash.kind is CrashKind.END_OF_INPUT and bool(_A_LATER_QUESTION.search(before))
