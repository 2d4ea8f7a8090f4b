"""A request as a value: who asks, what they sent, and the task that makes replies of it."""

from abc import ABC, abstractmethod
from collections.abc import Hashable, Sequence
from dataclasses import dataclass, field
from typing import ClassVar

import solver
from bot.access import Access, Feature
from bot.config import Limits
from bot.memory import SOLVING, Cost
from bot.replies.reply import UPLOAD_LIMIT, Reply
from bot.sources import Part, Source


@dataclass(frozen=True)
class ParseOptions:
    """The user's say in how a maze is read."""

    wall: str | None = None
    start: str | None = None
    end: str | None = None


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
    parsing: ParseOptions = field(default_factory=ParseOptions)


@dataclass(frozen=True)
class Job:
    """A request whose files have been fetched, and for which memory has been set aside."""

    request: Request
    parts: Sequence[Part]
    limits: Limits
    max_cells: int
    """The biggest maze that this memory is enough for."""
    walks: dict[Hashable, solver.Walk] = field(default_factory=dict)
    """A task puts here what later presses will need, for the cache."""

    def is_outgrown_by(self, error: Exception) -> bool:
        """Whether the error would go away if the job were run again with more memory."""
        return isinstance(error, solver.TooManyCellsError) and self.max_cells < self.limits.cells
