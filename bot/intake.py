"""The one path of every request: admit, acknowledge, wait for a turn, fetch, run, send."""

import asyncio
from collections.abc import AsyncIterator, Awaitable, Callable, Hashable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import AsyncExitStack, asynccontextmanager, contextmanager, suppress
from dataclasses import replace

import discord
from cachetools import LRUCache

import solver
from bot import delivery
from bot.access import Access, Feature
from bot.config import MIB, Config
from bot.errors import TryLaterError
from bot.fetching import bytes_to_fetch, fetch
from bot.quota import Quota
from bot.replies.reply import Reply
from bot.request import Job, Request, TooBigForAThreadError
from bot.small_jobs import MOST_DOWNLOADED, are_small
from bot.turns import Turns
from bot.worker import Worker

LONGEST_WAIT = 14 * 60
"""An interaction's token lasts 15 minutes, and the refusal needs it too."""
_RESTARTING = "I am restarting. Please try again in a minute."
_WAITED_TOO_LONG = "I am too busy to answer that in time. Please try again later."
_LIGHT_REPLY = 50_000
"""Replies with more bytes of files than this keep their turn until they have been sent."""
_MOST_CACHED_MIB = 4

Send = Callable[[discord.Interaction, list[Reply], bool], Awaitable[None]]


class Intake:
    def __init__(self, config: Config) -> None:
        self.config = config
        self.limits = limits = config.limits
        self.quota = Quota(limits.requests_per_minute)
        self.worker = Worker(limits)
        self.traces: LRUCache[Hashable, solver.Walk | solver.Recursion] = LRUCache(
            min(limits.cache_mib, _MOST_CACHED_MIB) * MIB, _bytes_of
        )
        """The small traces behind recent presses."""
        self._turns = Turns(limits)
        self._threads = ThreadPoolExecutor(limits.workers - 1, "small")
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
            if sum(len(file.data) for reply in replies for file in reply.files) <= _LIGHT_REPLY:
                await turn.aclose()
            yield replies

    async def _run(
        self, request: Request, turn: AsyncExitStack, deadline: asyncio.Timeout
    ) -> list[Reply]:
        """Run on a thread if the job is small, and else in the worker."""

        async def run_in_turn(is_big: bool) -> list[Reply]:
            if self._stopping:
                raise TryLaterError(_RESTARTING)
            self._deadlines[deadline] = False
            running = await turn.enter_async_context(
                self._turns.turn(request.access.user, is_big=is_big)
            )
            self._deadlines[deadline] = True
            parts, course = await fetch(request.sources, self.limits), self.config.course.value
            job = Job(replace(request, sources=()), parts, course, self.limits, on_a_thread=True)
            async with running:
                if not is_big:
                    return await self._on_a_thread(job)
                if any(part.problem for part in parts):  # The big file may have been ruled out.
                    with suppress(TooBigForAThreadError):
                        return await self._on_a_thread(job)
                return await self.worker.run(replace(job, on_a_thread=False))

        if bytes_to_fetch(request.sources, self.limits) <= MOST_DOWNLOADED:
            with suppress(TooBigForAThreadError):
                return await run_in_turn(is_big=False)
            await turn.aclose()  # It waits with no files, and fetches them again.
        return await run_in_turn(is_big=True)

    async def _on_a_thread(self, job: Job) -> list[Reply]:
        replies = await asyncio.get_running_loop().run_in_executor(
            self._threads, _run_if_small, job
        )
        self.traces.update(job.traces)
        return replies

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
                deadline.reschedule(now + grace_seconds * has_begun)
        if self._in_flight:
            await self._idle.wait()


def _run_if_small(job: Job) -> list[Reply]:
    if not are_small(job.parts):
        job.need_the_worker()
    try:
        return job.request.task.run(job)
    except solver.MazeError as error:
        job.hand_over_if_too_big(error)
        raise


def _bytes_of(trace: solver.Walk | solver.Recursion) -> int:
    a_step = 6 if isinstance(trace, solver.Walk) else 32
    return 2000 + 5 * trace.maze.size + a_step * len(trace)
