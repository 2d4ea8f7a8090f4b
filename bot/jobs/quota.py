"""The limit on one user's requests a minute."""

import math
import time
from collections import deque

from cachetools import LRUCache, TTLCache

from bot.errors import TryLaterError

WINDOW_SECONDS = 60
_USERS_TRACKED = 10_000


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
