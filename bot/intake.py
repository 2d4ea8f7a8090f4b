"""The one path of every request: admit, acknowledge, fetch, run, send."""

import asyncio
from collections.abc import AsyncIterator, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import asynccontextmanager, contextmanager
from dataclasses import replace

import discord

import solver
from bot import delivery
from bot.access import Access, Feature
from bot.config import MIB, Config
from bot.errors import RefusalError, TryLaterError
from bot.memory import (
    BIG,
    Allowance,
    Budget,
    Hold,
    OutgrownError,
    largest_file_mib,
    make_room_for,
    reading_weight,
)
from bot.quota import Quota
from bot.replies.reply import Reply
from bot.request import Job, Request
from bot.sources import Part, Source, download

_FILES_HELD = 2
"""One request's files may together come to this many times the limit on a file."""
_FEWEST_CELLS = 400
"""Every job has room for a maze of this size, however short its text."""
_USUAL_CELLS = 2_500


class Intake:
    def __init__(self, config: Config) -> None:
        self.config = config
        self.limits = limits = config.limits
        self.quota = Quota(limits.requests_per_minute)
        self.budget = Budget(limits)
        # Big and small jobs have workers of their own, so that big ones never take them all.
        big_workers = max(1, limits.workers // 4)
        self._big_workers = ThreadPoolExecutor(big_workers, "big")
        self._small_workers = ThreadPoolExecutor(limits.workers - big_workers, "small")
        self._in_flight = 0
        self._idle = asyncio.Event()
        self._stopping = False

    async def answer(self, interaction: discord.Interaction, request: Request) -> None:
        """Answer a command, a menu, a form or a press. A post has nothing to acknowledge."""
        with self.in_flight():
            async with delivery.reporting(interaction):
                self.admit(request.access, request.task.needs)
                await delivery.acknowledge(interaction, request.private, in_place=request.in_place)
                async with self.replies(request) as replies:
                    await delivery.answer(interaction, replies, request.private, request.in_place)

    def admit(self, access: Access, feature: Feature | None) -> None:
        """Count a request against its user's limit, or raise a `RefusalError`."""
        if self._stopping:
            raise TryLaterError("I am restarting. Please try again in a minute.")
        access.require(feature)
        self.quota.charge(access.user)

    @asynccontextmanager
    async def replies(self, request: Request) -> AsyncIterator[list[Reply]]:
        """Fetch and run. The replies count against the budget until the block has sent them."""
        with Hold() as for_job:
            with Hold() as for_files:
                replies = await self._run(request, await self._fetch(request, for_files), for_job)
            yield replies

    async def _fetch(self, request: Request, hold: Hold) -> list[Part]:
        room = int(_FILES_HELD * largest_file_mib(self.limits) * MIB)
        size = sum(source.size for source in request.sources if not self._too_big(source))
        share = self.budget.big_downloads if size >= BIG else self.budget.small_downloads
        await hold.take(share, min(size, room))
        parts = []
        for source in request.sources:
            parts.append(part := await self._fetch_one(source, room))
            room -= len(part.data)
        hold.keep(sum(len(part.data) for part in parts))
        return parts

    async def _fetch_one(self, source: Source, room: int) -> Part:
        """A file's size is checked first, as a download has no cap of its own."""
        if not isinstance(source.content, discord.Attachment):
            return Part(source, source.content, self._too_big(source))
        if refusal := self._too_big(source, room):
            return Part(source, b"", refusal)
        make_room_for(source.size)
        try:
            data = await download(source.content)
        except RefusalError as failure:
            return Part(source, b"", failure)
        if source.role == "unknown" and not source.is_zip:
            loop = asyncio.get_running_loop()
            if error := await loop.run_in_executor(self._small_workers, solver.rule_out, data):
                return Part(source, b"", error)
        return Part(source, data)

    def _too_big(self, source: Source, room: int | None = None) -> RefusalError | None:
        limit = largest_file_mib(self.limits)
        if source.role in ("own", "run"):
            return None
        if source.size > limit * MIB:
            advice = (
                "" if source.role == "maze" or source.is_zip else f" {solver.IF_IT_NEVER_STOPPED}"
            )
            return RefusalError(
                f"This file is too big: {source.size:,} bytes is over the limit of {limit:g} MiB."
                + advice
            )
        if room is not None and source.size > room:
            return RefusalError(
                f"One message's files may come to {_FILES_HELD * limit:g} MiB in all. "
                "Please send this one by itself."
            )
        return None

    async def _run(self, request: Request, parts: list[Part], hold: Hold) -> list[Reply]:
        """Run the task with enough memory for as many cells as its texts have characters.

        A job can turn out to need more: short rows may be padded to far more cells than that, and a
        zip hides its size. It says so before it spends the memory, and waits its turn again.
        """
        cells = max(_FEWEST_CELLS, request.task.cells, *map(_likely_cells, parts))
        allowance = Allowance(cells)
        while True:
            cells = min(allowance.cells, self.limits.cells)
            job = Job(request, self._readable(request, parts, cells), self.config, allowance)
            workers = await self._wait_turn(job, hold)
            try:
                replies = await asyncio.get_running_loop().run_in_executor(workers, _attempt, job)
                break
            except OutgrownError as outgrown:
                allowance = outgrown.allowance
        hold.keep(sum(len(file.data) for reply in replies for file in reply.files))
        while job.traces:
            self.budget.cache_trace(*job.traces.popitem())
        return replies

    def _readable(self, request: Request, parts: list[Part], cells: int) -> list[Part]:
        """Refuse what may be output if it has too many lines to be read within the budget."""
        padding = max(0, cells - sum(part.size for part in parts))
        room = self.budget.total - request.task.cost.bytes_per_cell * padding
        return [
            replace(part, problem=_too_long(part))
            if part.source.role in ("output", "unknown") and _weight(part) > room
            else part
            for part in parts
        ]

    async def _wait_turn(self, job: Job, hold: Hold) -> ThreadPoolExecutor:
        cost, budget = job.request.task.cost, self.budget
        readable = [part for part in job.parts if not part.problem]
        weight = (
            cost.weight(job.max_cells) + sum(map(_weight, readable)) + job.allowance.extra_bytes
        )
        size = sum(part.size for part in readable)
        effort = max(cost.effort * job.max_cells, size, job.allowance.effort)
        is_big = effort >= BIG or weight > budget.small_jobs.capacity
        await hold.take(budget.big_jobs if is_big else budget.small_jobs, weight)
        budget.shrink_cache()
        if is_big:
            make_room_for(weight)
        return self._big_workers if is_big else self._small_workers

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

    async def finish(self) -> None:
        """Refuse new requests, and wait for those in flight."""
        self._stopping = True
        if self._in_flight:
            await self._idle.wait()


def _attempt(job: Job) -> list[Reply]:
    try:
        return job.request.task.run(job)
    except solver.MazeError as error:
        job.retry_if_outgrown(error)
        raise


def _likely_cells(part: Part) -> int:
    """An output is mostly one small maze, printed many times."""
    return min(part.size, _USUAL_CELLS) if part.source.role == "output" else part.size


def _weight(part: Part) -> int:
    return reading_weight(part.size, part.lines)


def _too_long(part: Part) -> RefusalError:
    return RefusalError(
        f"This file is too long for me to read: {part.size:,} bytes in {part.lines:,} lines. "
        f"{solver.IF_IT_NEVER_STOPPED}"
    )
