"""Share the bot fairly: each user's quota, whose job goes next, and whose reply a channel gets."""

import asyncio
import math
import time
from collections import deque
from collections.abc import AsyncIterator, Hashable
from contextlib import AsyncExitStack, asynccontextmanager
from dataclasses import dataclass, field
from weakref import WeakValueDictionary

from cachetools import LRUCache, TTLCache

from bot.errors import TryLaterError
from solver.settings.model import Limits

WINDOW_SECONDS = 60
_USERS_TRACKED = 10_000
_SMALL_IN_HAND, _SMALL_IN_HAND_EACH = 12, 2
"""The small requests that may hold their files at once: in all, and of one user."""
_USERS_TO_FILL_A_LINE = 4
"""One user may have a quarter of the small requests that wait."""
_BUSY = "I am busy: too many mazes are waiting. Please try again shortly."
_BUSY_WITH_YOURS = "I am busy with your earlier requests. Please wait for their answers."
CHANNEL_WAIT = 10
"""The seconds that a reply may wait for its channel. A later one would only be in the way."""


class OverQuotaError(TryLaterError):
    def __init__(self, per_minute: int, wait: int) -> None:
        super().__init__(
            f"That is over the limit of {per_minute} requests a minute. "
            f"Please try again in {wait} seconds."
        )


class Quota:
    def __init__(self, per_minute: int) -> None:
        self._per_minute = per_minute
        self._times: LRUCache[int, deque[float]] = LRUCache(_USERS_TRACKED)

    def charge(self, user: int) -> None:
        """Count a request against the user's limit, or raise `OverQuotaError`."""
        now = time.monotonic()
        recent = self._times.setdefault(user, deque(maxlen=self._per_minute))
        wait = math.ceil(recent[0] + WINDOW_SECONDS - now) if recent else 0
        if len(recent) == self._per_minute and wait > 0:
            raise OverQuotaError(self._per_minute, wait)
        recent.append(now)


class OnceAMinute:
    """Keeps something from being repeated: it allows each id once, until a minute has passed."""

    def __init__(self) -> None:
        self._seen: TTLCache[int, None] = TTLCache(_USERS_TRACKED, WINDOW_SECONDS, time.monotonic)

    def allows(self, id: int) -> bool:
        if id in self._seen:
            return False
        self._seen[id] = None
        return True

    def forget(self, id: int) -> None:
        self._seen.pop(id, None)


class _Line:
    """A semaphore with a limit on how many may wait for it. Past that limit, it refuses."""

    def __init__(self, places: int, most_waiting: int, refusal: str) -> None:
        self._places, self._room, self._refusal = asyncio.Semaphore(places), most_waiting, refusal

    async def __aenter__(self) -> None:
        if self._places.locked() and self._room <= 0:
            raise TryLaterError(self._refusal)
        self._room -= 1
        try:
            await self._places.acquire()
        finally:
            self._room += 1

    async def __aexit__(self, *_: object) -> None:
        self._places.release()


@dataclass
class _User:
    """One user's lines, and the lock that keeps them to one running job."""

    small: _Line
    big: _Line
    running: asyncio.Lock = field(default_factory=asyncio.Lock)


class Turns:
    """A request waits in its user's own line first, so no user can fill the line for all."""

    def __init__(self, limits: Limits) -> None:
        self._limits = limits
        self._small = _Line(_SMALL_IN_HAND, limits.jobs_waiting, _BUSY)
        self._big = _Line(1, limits.jobs_waiting, _BUSY)
        self._users: WeakValueDictionary[int, _User] = WeakValueDictionary()

    @asynccontextmanager
    async def turn(self, user: int, *, is_big: bool) -> AsyncIterator[asyncio.Lock]:
        """Wait for a turn to fetch a request's files. Yield the lock to hold while its job runs."""
        limits = self._limits
        own = self._users.get(user) or _User(
            _Line(
                _SMALL_IN_HAND_EACH, limits.jobs_waiting // _USERS_TO_FILL_A_LINE, _BUSY_WITH_YOURS
            ),
            _Line(1, limits.big_jobs_waiting, _BUSY_WITH_YOURS),
        )
        self._users[user] = own
        async with own.big if is_big else own.small, self._big if is_big else self._small:
            yield own.running


class BackloggedError(Exception):
    """A reply did not get its turn in time."""


class Backlog:
    """Replies take turns here and not inside discord.py, where a stale one could not be dropped."""

    def __init__(self) -> None:
        self._locks: WeakValueDictionary[Hashable, asyncio.Lock] = WeakValueDictionary()

    @asynccontextmanager
    async def turn(self, channel: int, author: int) -> AsyncIterator[None]:
        """Wait to send in a channel. An author has one reply in its queue, so authors alternate."""
        async with AsyncExitStack() as held:
            try:
                async with asyncio.timeout(CHANNEL_WAIT):
                    for queue in ((channel, author), channel):
                        await held.enter_async_context(
                            self._locks.setdefault(queue, asyncio.Lock())
                        )
            except TimeoutError:
                raise BackloggedError from None
            yield
