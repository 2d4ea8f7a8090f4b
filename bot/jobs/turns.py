"""Whose job goes next. A user has one job running at a time, and users take turns."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from dataclasses import dataclass, field
from weakref import WeakValueDictionary

from bot.config import Limits
from bot.errors import TryLaterError

_SMALL_IN_HAND, _SMALL_IN_HAND_EACH = 12, 2
"""The small requests that may hold their files at once: in all, and of one user."""
_USERS_TO_FILL_A_LINE = 4
"""One user may have a quarter of the small requests that wait."""
_BUSY = "I am busy: too many mazes are waiting. Please try again shortly."
_BUSY_WITH_YOURS = "I am busy with your earlier requests. Please wait for their answers."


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
