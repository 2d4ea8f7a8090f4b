"""A request as a value: who asks, what they sent, and the task that makes replies of it."""

from abc import ABC, abstractmethod
from collections.abc import Hashable, Sequence
from dataclasses import dataclass, field, replace
from typing import ClassVar

import solver
from bot.access import Access, Feature
from bot.config import Limits
from bot.parts import Part, Source
from bot.replies.reply import UPLOAD_LIMIT, Reply


class Task(ABC):
    """What is asked for, with its options. It runs on a thread or in the worker, with no I/O."""

    needs: ClassVar[Feature | None] = None
    """The feature that must be on for it. Without that, its command is not even listed."""
    small_cells: ClassVar[int] = 12_000
    """The biggest maze that it works on in a thread. This holds 50×50 corridors."""

    @abstractmethod
    def run(self, job: "Job") -> list[Reply]: ...


@dataclass(frozen=True)
class Request:
    task: Task
    sources: Sequence[Source]
    access: Access
    """Who asks, and what they may do."""
    private: bool = False
    in_place: bool = False
    """Whether the reply replaces the message whose button was pressed."""
    upload_limit: int = UPLOAD_LIMIT
    reader: solver.Reader | None = None
    """A command's options. A post or a menu has none."""


class TooBigForAThreadError(Exception):
    """A job has met one of a thread's limits, and must go to the worker."""


@dataclass(frozen=True)
class Job:
    """A request whose files have been fetched. It holds nothing of Discord's, nor the token."""

    request: Request
    parts: list[Part]
    course: solver.Course
    limits: Limits
    on_a_thread: bool
    traces: dict[Hashable, solver.Walk | solver.Recursion] = field(default_factory=dict)
    """A task puts here what later presses will need, for the cache."""

    @property
    def max_cells(self) -> int:
        most = self.limits.cells
        return min(most, self.request.task.small_cells) if self.on_a_thread else most

    @property
    def reader(self) -> solver.Reader:
        """The user's options, with the course's behind them."""
        command = "/solve" if self.request.access.has("solve") else "/check"
        without_options = solver.Place(
            set_reading=f"use `{command}` and set",
            set_rules="use `/check` and set",
            add_maze="Put the maze in the same message",
        )
        own = self.request.reader or solver.Reader(place=without_options)
        return replace(own, max_cells=self.max_cells, course=self.course.reader)

    def need_the_worker(self) -> None:
        if self.on_a_thread:
            raise TooBigForAThreadError

    def hand_over_if_too_big(self, error: Exception | None) -> None:
        """Go to the worker, if this error comes only of a thread's limits."""
        is_over = isinstance(error, solver.TooManyCellsError) and self.max_cells < self.limits.cells
        if is_over or isinstance(error, TooBigForAThreadError):
            self.need_the_worker()
