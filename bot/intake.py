"""The one path of every request: admit, acknowledge, wait for a turn, fetch, run, send."""

import asyncio
from collections.abc import AsyncIterator, Awaitable, Callable, Iterator
from contextlib import AsyncExitStack, asynccontextmanager, contextmanager
from dataclasses import replace

import discord

from bot import delivery
from bot.access import Access, Feature
from bot.errors import TryLaterError
from bot.jobs.fetching import Fetcher
from bot.jobs.turns import Quota, Turns
from bot.jobs.workers import Workers
from bot.reply import Reply, bytes_attached
from bot.request import Request, TaskLimits
from solver.settings.model import Config

LONGEST_WAIT = 14 * 60
"""An interaction's token lasts 15 minutes, and the refusal needs it too."""
_RESTARTING = "I am restarting. Please try again in a minute."
_WAITED_TOO_LONG = "I am too busy to answer that in time. Please try again later."
_LIGHT_REPLY = 50_000
"""Replies with more bytes than this keep their turn until they are sent, so few pile up."""

Send = Callable[[discord.Interaction, list[Reply], bool], Awaitable[None]]


class Intake:
    """Every way in hands its requests to this. It also knows which a stop must wait for."""

    def __init__(self, config: Config) -> None:
        self.config = config
        limits = config.limits
        self.task_limits = TaskLimits(*(getattr(limits, name) for name in TaskLimits._fields))
        self.quota = Quota(limits.requests_per_minute)
        self.workers = Workers(limits)
        self._turns, self._fetcher = Turns(limits), Fetcher(limits)
        self._deadlines: dict[asyncio.Timeout, bool] = {}
        """The deadline of each request that has no replies yet, and whether its turn has come."""
        self._in_flight = 0
        self._idle = asyncio.Event()
        self._stopping = False

    async def answer(
        self, interaction: discord.Interaction, request: Request, send: Send = delivery.answer
    ) -> bool:
        """Answer a command, a menu, a form or a press. Return False if the answer is an error."""
        with self.in_flight():
            async with delivery.reporting(interaction):
                self.admit(request.access, request.task.needs)
                await delivery.acknowledge(interaction, request.private, in_place=request.in_place)
                async with self.replies(request) as replies:
                    await send(interaction, replies, request.private)
                return True
        return False

    def admit(self, access: Access, feature: Feature | None) -> None:
        """Count a request against its user's limit, or raise a `RefusalError`."""
        if self._stopping:
            raise TryLaterError(_RESTARTING)
        access.require(feature)
        self.quota.charge(access.user)

    @asynccontextmanager
    async def replies(self, request: Request) -> AsyncIterator[list[Reply]]:
        """Fetch and run in the request's turn. The block sends the replies."""
        async with AsyncExitStack() as turn:
            deadline = asyncio.timeout(LONGEST_WAIT)
            try:
                async with deadline:
                    replies = await self._run(request, turn, deadline)
            except TimeoutError:
                raise TryLaterError(_RESTARTING if self._stopping else _WAITED_TOO_LONG) from None
            finally:
                self._deadlines.pop(deadline, None)
            if bytes_attached(replies) <= _LIGHT_REPLY:
                await turn.aclose()
            yield replies

    async def _run(
        self, request: Request, turn: AsyncExitStack, deadline: asyncio.Timeout
    ) -> list[Reply]:
        """Try a quick worker if there is little to download, and otherwise the big one."""
        if self._fetcher.are_small(request.sources):
            async with self._job(request, turn, deadline, is_big=False) as job:
                replies = await self.workers.run_quickly(job)
            if replies is not None:
                return replies
            await turn.aclose()  # It waits with no files, and fetches them again.
        async with self._job(request, turn, deadline, is_big=True) as job:
            return await self.workers.run_big(job)

    @asynccontextmanager
    async def _job(
        self, request: Request, turn: AsyncExitStack, deadline: asyncio.Timeout, *, is_big: bool
    ) -> AsyncIterator[Request]:
        """Wait for a turn, and fetch the files. No other job of this user's runs in the block."""
        if self._stopping:
            raise TryLaterError(_RESTARTING)
        self._deadlines[deadline] = False
        user = request.access.user
        running = await turn.enter_async_context(self._turns.turn(user, is_big=is_big))
        self._deadlines[deadline] = True
        job = replace(request, sources=await self._fetcher.fetch(request.sources))
        async with running:
            yield job

    @contextmanager
    def in_flight(self) -> Iterator[None]:
        """Mark a request, from its arrival to its reply, as one that a stop must wait for."""
        self._in_flight += 1
        self._idle.clear()
        try:
            yield
        finally:
            self._in_flight -= 1
            if not self._in_flight:
                self._idle.set()

    async def finish(self, grace_seconds: float) -> None:
        """Refuse new requests and those that are waiting, and then any that outlast the grace."""
        self._stopping, now = True, asyncio.get_running_loop().time()
        for deadline, has_begun in self._deadlines.items():
            if not deadline.expired():
                deadline.reschedule(now + grace_seconds if has_begun else now)
        if self._in_flight:
            await self._idle.wait()
