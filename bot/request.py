"""A request as a value: who asks, what they sent, and the task that makes replies of it."""

from abc import ABC, abstractmethod
from dataclasses import dataclass, replace
from typing import TYPE_CHECKING, ClassVar, Literal, NamedTuple

import solver
from bot.access import Access, Feature
from bot.reply import UPLOAD_LIMIT, Reply
from solver.assignments import Format
from solver.reports.files import is_zip

if TYPE_CHECKING:
    import discord

Purpose = Literal["maze", "output", "unknown", "own", "run"]
"""What a source was sent as. An option or a form says "maze" or "output", and a message does not
say. "own" is a file from one of the bot's replies, and "run" is the zip on a run's summary."""
_ASK_THE_STAFF = "ask its staff to set"


@dataclass(frozen=True, eq=False)
class Source:
    """One thing that a user sent: typed text, or a file."""

    name: str
    content: "str | bytes | discord.Attachment"
    """An attachment becomes its bytes when it is fetched."""
    sent_as: Purpose
    quoted: bool = False
    """Whether it is from the message that a post replies to."""
    is_chat: bool = False
    """Whether it is a message's own words, outside any code block."""
    format: Format | None = None
    """For a maze that the bot wrote, the assignment whose file it first came in."""
    problem: Exception | None = None
    """Why it cannot be read, such as being too big to download."""

    @property
    def size(self) -> int:
        content = self.content
        return len(content) if isinstance(content, str | bytes) else content.size

    @property
    def is_typed(self) -> bool:
        return isinstance(self.content, str)

    @property
    def is_named_as_maze(self) -> bool:
        """If a file cannot be read, only its name can tell whether it was meant for the bot."""
        return not self.is_typed and "maze" in self.name.lower()

    @property
    def is_zip(self) -> bool:
        return is_zip(self.name)

    def read(self) -> str | bytes:
        """The fetched content, or raise its problem."""
        if self.problem:
            raise self.problem
        assert isinstance(self.content, str | bytes)
        return self.content

    def read_bytes(self) -> bytes:
        content = self.read()
        return content.encode() if isinstance(content, str) else content


class Task(ABC):
    """What is asked for, with its options. It is run in a worker."""

    needs: ClassVar[Feature | None] = None
    """The feature that must be on for it. Without that, its command is not even listed."""

    @abstractmethod
    def run(self, request: "Request") -> list[Reply]: ...


class TaskLimits(NamedTuple):
    """Those of the host's limits that a task applies or mentions."""

    cells: int
    largest_file_mib: float
    mazes_per_message: int
    requests_per_minute: int


@dataclass(frozen=True)
class Request:
    """All that a task needs.

    Once its files are fetched it holds only plain values, so that a worker can read it without
    loading discord.py or the settings' models.
    """

    task: Task
    sources: list[Source]
    access: Access
    """Who asks, and what they may do."""
    course: solver.Course
    limits: TaskLimits
    private: bool = False
    in_place: bool = False
    """Whether the reply replaces the message whose button was pressed."""
    upload_limit: int = UPLOAD_LIMIT
    options: solver.Reader | None = None
    """A command's `wall`, `start` and `end`. A post or a menu has no such options."""

    @property
    def may_set_rules(self) -> bool:
        """Whether the user may say which paths pass. Only staff may overrule a course."""
        return self.access.is_staff or not self.course.rules

    @property
    def may_check_in_other_characters(self) -> bool:
        """Whether `/check` takes `wall`, `start` and `end`. An assignment has settled those."""
        return self.access.is_staff or not self.course.assignment

    @property
    def reader(self) -> solver.Reader:
        """The reader for this request's mazes: the user's options overrule the course's."""
        command = "/solve" if self.access.has("solve") else "/check"
        advice_without_options = solver.Place(
            set_reading=f"use `{command}` and set",
            set_rules="use `/check` and set",
            add_maze="Put the maze in the same message",
        )
        own = self.options or solver.Reader(place=advice_without_options)
        place = own.place if self.may_set_rules else replace(own.place, set_rules=_ASK_THE_STAFF)
        is_a_check = self.task.needs == "check" or command == "/check"
        if is_a_check and not self.may_check_in_other_characters:
            place = replace(place, set_reading="ask your course's staff to set")
        return replace(own, max_cells=self.limits.cells, place=place, course=self.course)
