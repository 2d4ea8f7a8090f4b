"""One budget in bytes for downloads, jobs and the cache, and what a job weighs against it.

The budget is split, so that big requests never use up what small ones need, and so that requests
which hold their downloads can always get on to their jobs. The weights are upper bounds on what the
memory benchmark measures.
"""

import asyncio
import ctypes
import gc
import platform
from collections.abc import Hashable
from contextlib import suppress
from dataclasses import astuple, dataclass

from cachetools import LRUCache

import solver
from bot.config import MIB, Limits
from bot.errors import TryLaterError

BIG = 250_000
"""The size, in bytes or cells, from which a job takes long enough to hold others up."""
_COMPILED_BUDGET, _UNCOMPILED_BUDGET = 200 * MIB, 36 * MIB
_BUDGET_IN_FILES = 20
_PER_BYTE, _PER_LINE = 12, 450
_PICTURE_PER_CELL, _BIGGEST_PICTURE = 300, 14 * MIB
_BIGGEST_TRACE = 20 * MIB
_WORTH_COLLECTING = 4 * MIB
_GLIBC = ctypes.CDLL(None) if platform.libc_ver()[0] == "glibc" else None
_M_MMAP_THRESHOLD = -3


@dataclass(frozen=True)
class Cost:
    """What one kind of work takes for each cell of its maze."""

    bytes_per_cell: int
    effort: int = 1
    """Its time, as a multiple of a solution's."""
    prints_frames: bool = False

    def weight(self, cells: int) -> int:
        picture = min(_PICTURE_PER_CELL * cells, _BIGGEST_PICTURE)
        frames = min(4 * cells**2, _BIGGEST_TRACE) if self.prints_frames else 0
        return MIB + self.bytes_per_cell * cells + picture + frames


SOLVING, CHECKING, WALKING = Cost(9), Cost(13), Cost(18)
TRACING = Cost(20, effort=40, prints_frames=True)


@dataclass(frozen=True)
class Allowance:
    """What is set aside for one job, besides the memory for reading what it was sent."""

    cells: int = 0
    """The biggest maze that it may build."""
    extra_bytes: int = 0
    effort: int = 0
    """Its work beyond that maze's, as the size of a file that would take as long."""

    def __or__(self, other: "Allowance") -> "Allowance":
        """Enough for both."""
        return Allowance(*map(max, astuple(self), astuple(other)))


class OutgrownError(Exception):
    """A job has found that it needs more than was set aside for it."""

    def __init__(self, allowance: Allowance) -> None:
        self.allowance = allowance


def reading_weight(size: int, lines: int) -> int:
    """The most memory that it takes to read a text of so many bytes and lines."""
    return _PER_BYTE * size + _PER_LINE * lines


class Share:
    """A part of the budget, which requests take from in the order that they came."""

    def __init__(self, capacity: int, most_waiting: int) -> None:
        self.capacity = self.free = capacity
        self._places = most_waiting
        self._turn = asyncio.Lock()
        self._freed = asyncio.Event()

    async def take(self, wanted: int) -> int:
        """Wait for so many bytes, or for all if there are not that many. Return what was taken."""
        wanted = min(wanted, self.capacity)
        if not self._places:
            raise TryLaterError("I am busy: too many mazes are waiting. Please try again shortly.")
        self._places -= 1
        try:
            async with self._turn:
                while self.free < wanted:
                    self._freed.clear()
                    await self._freed.wait()
                self.free -= wanted
        finally:
            self._places += 1
        return wanted

    def give_back(self, taken: int) -> None:
        self.free += taken
        self._freed.set()


def total_budget(limits: Limits) -> int:
    if limits.memory_mib:
        return limits.memory_mib * MIB
    if limits.cells <= solver.WORTH_COMPILING:
        return _UNCOMPILED_BUDGET
    return max(_COMPILED_BUDGET, int(_BUDGET_IN_FILES * limits.file_mib * MIB))


def largest_file_mib(limits: Limits) -> float:
    """`file_mib`, or less if the budget could not hold the reading of such a file."""
    return min(limits.file_mib, total_budget(limits) // _PER_BYTE // MIB)


class Budget:
    """The shares, and the cache, which has whatever part of the big jobs' share is free."""

    def __init__(self, limits: Limits) -> None:
        self.total = total_budget(limits)
        percent = self.total // 100
        self.small_downloads = Share(4 * percent, limits.jobs_waiting)
        self.big_downloads = Share(8 * percent, limits.big_jobs_waiting)
        self.small_jobs = Share(13 * percent, limits.jobs_waiting)
        self.big_jobs = Share(75 * percent, limits.big_jobs_waiting)
        self._traces: LRUCache[Hashable, solver.Walk | solver.Recursion] = LRUCache(
            limits.cache_mib * MIB, _held_by
        )

    def cached_trace(self, key: Hashable) -> solver.Walk | solver.Recursion | None:
        return self._traces.get(key)

    def cache_trace(self, key: Hashable, trace: solver.Walk | solver.Recursion) -> None:
        with suppress(ValueError):  # It is bigger than the whole cache.
            self._traces[key] = trace
        self.shrink_cache()

    def shrink_cache(self) -> None:
        while self._traces.currsize > self.big_jobs.free:
            self._traces.popitem()


class Hold:
    """The bytes that a request has taken from a share. They go back when its `with` ends."""

    def __init__(self) -> None:
        self._share: Share | None = None
        self._taken = 0

    async def take(self, share: Share, wanted: int) -> None:
        self.keep(0)
        self._share, self._taken = share, await share.take(wanted)

    def keep(self, needed: int) -> None:
        """Give back all but so many bytes."""
        if self._share and needed < self._taken:
            self._share.give_back(self._taken - needed)
            self._taken = needed

    def __enter__(self) -> "Hold":
        return self

    def __exit__(self, *_: object) -> None:
        self.keep(0)


def _held_by(trace: solver.Walk | solver.Recursion) -> int:
    a_step = 6 if isinstance(trace, solver.Walk) else 32
    return 2000 + 5 * trace.maze.size + a_step * len(trace)


def make_room_for(size: int) -> None:
    """Collect garbage, and give what is free back to the system, before taking a lot of memory.

    A caught error refers to its frames and they to it, so the files that those frames held stay
    until a collection. Python counts objects, not bytes, in deciding when to run one.
    """
    if size >= _WORTH_COLLECTING:
        gc.collect()
        return_freed_memory()


def return_freed_memory() -> None:
    """Make the C library give the memory that is free now back to the system."""
    if _GLIBC:
        _GLIBC.malloc_trim(0)


def keep_no_big_blocks() -> None:
    """From now on, make the C library give each big block back to the system when it is freed.

    By default glibc keeps blocks of up to 32 MiB for each thread, which no budget could allow for.
    """
    if _GLIBC:
        _GLIBC.mallopt(_M_MMAP_THRESHOLD, MIB)
