"""Work off the event loop, and the limits on how much of it there may be."""

import asyncio
import math
import time
from collections import deque
from collections.abc import Awaitable, Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from typing import TypeVar

from cachetools import LRUCache

from bot.config import Limits
from bot.errors import RefusalError

Result = TypeVar("Result")

BIG = 250_000
"""The weight, in bytes or cells, from which a job takes long enough to hold others up."""
_USERS_TRACKED = 10_000


class _Lane:
    """Workers, and a bounded number of places in the queue for them."""

    def __init__(self, workers: int, waiting: int, downloads: int) -> None:
        self.pool = ThreadPoolExecutor(workers, "maze")
        self.free_places = workers + waiting
        self.downloads = asyncio.Semaphore(downloads)


class Jobs:
    """Big and small jobs have workers of their own, so that big ones never take them all."""

    def __init__(self, limits: Limits) -> None:
        big_workers = max(1, limits.workers // 4)
        # The event loop itself does a download's copying, so big ones take turns.
        self._big = _Lane(big_workers, limits.big_jobs_waiting, downloads=big_workers)
        self._small = _Lane(limits.workers - big_workers, limits.jobs_waiting, downloads=100)
        self._per_minute = limits.requests_per_minute
        self._requests: LRUCache[int, deque[float]] = LRUCache(_USERS_TRACKED)
        self._in_hand = 0
        self._idle = asyncio.Event()
        self._stopping = False

    def admit(self, user_id: int) -> None:
        """Count a request against its user's limit, or refuse it."""
        if self._stopping:
            raise RefusalError("I am restarting. Please try again in a minute.")
        now = time.monotonic()
        recent = self._requests.setdefault(user_id, deque(maxlen=self._per_minute))
        if len(recent) == self._per_minute and (wait := math.ceil(recent[0] + 60 - now)) > 0:
            raise RefusalError(
                f"That is over the limit of {self._per_minute} requests a minute. "
                f"Please try again in {wait} s."
            )
        recent.append(now)

    @contextmanager
    def _place(self, weight: int) -> Iterator[_Lane]:
        """Hold a place in the queue, or refuse if there is none."""
        lane = self._big if weight >= BIG else self._small
        if not lane.free_places:
            raise RefusalError("I am busy: too many mazes are waiting. Please try again shortly.")
        lane.free_places -= 1
        try:
            yield lane
        finally:
            lane.free_places += 1

    async def run(self, job: Callable[[], Result], weight: int = 0) -> Result:
        with self._place(weight) as lane:
            return await asyncio.get_running_loop().run_in_executor(lane.pool, job)

    async def download(self, fetch: Callable[[], Awaitable[Result]], size: int) -> Result:
        """A download holds a place in the queue too, which bounds the bytes in memory."""
        with self._place(size) as lane:
            async with lane.downloads:
                data = await fetch()
                if size >= BIG:  # Let other events in between that copy and the worker's first.
                    await asyncio.sleep(0.01)
                return data

    async def glance(self, job: Callable[[], Result]) -> Result:
        """Run a look at a message's text. It needs no place, as chat must never be refused."""
        return await asyncio.get_running_loop().run_in_executor(self._small.pool, job)

    @contextmanager
    def in_hand(self) -> Iterator[None]:
        """Mark a request, from its arrival to its reply, as one that a stop must wait for."""
        self._in_hand += 1
        self._idle.clear()
        try:
            yield
        finally:
            self._in_hand -= 1
            if not self._in_hand:
                self._idle.set()

    async def finish(self) -> None:
        """Refuse new requests, and wait for those in hand."""
        self._stopping = True
        if self._in_hand:
            await self._idle.wait()
