"""Replies that wait for a channel. Discord takes only about five messages in five seconds."""

import asyncio
from collections.abc import AsyncIterator, Hashable
from contextlib import AsyncExitStack, asynccontextmanager
from weakref import WeakValueDictionary

LONGEST_WAIT = 10
"""The seconds that a reply may wait for its channel. A later one would only be in the way."""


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
                async with asyncio.timeout(LONGEST_WAIT):
                    for queue in ((channel, author), channel):
                        await held.enter_async_context(
                            self._locks.setdefault(queue, asyncio.Lock())
                        )
            except TimeoutError:
                raise BackloggedError from None
            yield
