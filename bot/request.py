"""A request as a value: who asks, what they sent, and the task that makes replies of it."""

from abc import ABC, abstractmethod
from collections.abc import Hashable, Sequence
from dataclasses import dataclass, field, replace
from typing import ClassVar

import solver
from bot.access import Access, Feature
from bot.config import Config
from bot.memory import SOLVING, Allowance, Cost, OutgrownError
from bot.replies.reply import UPLOAD_LIMIT, Reply
from bot.sources import Part, Source

WITHOUT_OPTIONS = solver.Place(
    set_reading="use `/solve` and set",
    set_rules="use `/check` and set",
    add_maze="Put the maze in the same message",
)
"""How advice is worded for a post or a menu, which have no options of their own."""


class Task(ABC):
    """What is asked for, with its options. It runs on a worker thread, and does no I/O."""

    needs: ClassVar[Feature | None] = None
    """The feature that must be on for it."""

    @property
    def cost(self) -> Cost:
        return SOLVING

    @property
    def cells(self) -> int:
        """The size of its maze, if that is known with no file to read."""
        return 0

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
    reader: solver.Reader = solver.Reader(place=WITHOUT_OPTIONS)


@dataclass(frozen=True)
class Job:
    """A request whose files have been fetched, and for which memory has been set aside."""

    request: Request
    parts: Sequence[Part]
    config: Config
    allowance: Allowance
    traces: dict[Hashable, solver.Walk | solver.Recursion] = field(default_factory=dict)
    """A task puts here what later presses will need, for the cache."""

    @property
    def max_cells(self) -> int:
        return min(self.allowance.cells, self.config.limits.cells)

    @property
    def reader(self) -> solver.Reader:
        """The user's options, with the course's behind them."""
        course = self.config.course.reader
        return replace(self.request.reader, max_cells=self.max_cells, course=course)

    def need(self, allowance: Allowance) -> None:
        """Go on if this much has been set aside. If not, the job starts again once it has."""
        if (grown := self.allowance | allowance) != self.allowance:
            raise OutgrownError(grown)

    def retry_if_outgrown(self, error: Exception | None) -> None:
        """Start the job again, if this error would go away with more memory."""
        if isinstance(error, OutgrownError):
            raise error
        if isinstance(error, solver.TooManyCellsError):
            self.need(Allowance(cells=min(error.cells, self.config.limits.cells)))
