"""A request as a value: who asks, what they sent, and the task that makes replies of it."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import ClassVar

import solver
from bot.access import Access, Feature
from bot.config import Limits
from bot.parts import Part, Source
from bot.replies.reply import UPLOAD_LIMIT, Reply


class Task(ABC):
    """What is asked for, with its options. It runs in a worker, with no I/O."""

    needs: ClassVar[Feature | None] = None
    """The feature that must be on for it. Without that, its command is not even listed."""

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


@dataclass(frozen=True)
class Job:
    """A request whose files have been fetched. It holds nothing of Discord's, nor the token."""

    request: Request
    parts: list[Part]
    course: solver.Course
    limits: Limits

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
        return replace(own, max_cells=self.limits.cells, course=self.course.reader)
