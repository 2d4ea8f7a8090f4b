"""The two kinds of worker. No job runs in the bot's own process, where nothing could stop it.

A quick worker is always ready, and has little time and memory. What it cannot finish is run again
by the big one, which has the host's limits and may load Numba. So no one has to predict a job's
cost, and a job that never ends holds up the small ones for only a moment.
"""

import asyncio
import gc
from functools import cache

from bot.jobs.worker import Worker
from bot.reply import MIB, Reply, bytes_attached
from bot.request import Request
from solver.settings.model import Limits

QUICK_SECONDS = 2
"""Of CPU time, as `limits.job_seconds` is."""
_QUICK_MIB = 36
_HEAVIEST_QUICK_REPLIES = 2 * MIB
"""A dozen small jobs' replies can be waiting for Discord at once, but only one big job's."""


class Workers:
    """One big worker, and as many quick ones as make up `limits.workers`."""

    def __init__(self, limits: Limits) -> None:
        self._seconds = limits.job_seconds
        self._big = _big_worker(limits.job_mib, limits.needs_compiler)
        self._free = set(range(limits.workers - 1))
        """The numbers of the quick workers that have no job."""
        self._vacancy = asyncio.Semaphore(len(self._free))

    def start(self) -> None:
        """Start the first quick worker. Every other starts when it is needed."""
        _quick_worker(0).start()

    async def run_quickly(self, job: Request) -> list[Reply] | None:
        """The replies, or None if the job turns out to be big. Raise the job's refusal."""
        async with self._vacancy:
            number = min(self._free)  # The rest can then idle out.
            self._free.remove(number)
            try:
                outcome = await _quick_worker(number).run(job, min(QUICK_SECONDS, self._seconds))
            finally:
                self._free.add(number)
        if outcome.has_failed:
            return None
        replies = outcome.accept()
        return replies if bytes_attached(replies) <= _HEAVIEST_QUICK_REPLIES else None

    async def run_big(self, job: Request) -> list[Reply]:
        """The replies. Raise `RefusalError` if the job fails, or meets the cap or the deadline."""
        gc.collect()  # aiohttp leaves the last big job's replies in cycles.
        return (await self._big.run(job, self._seconds)).accept()


# A job brings its own settings with it, so all the bots in a process can share their workers.
@cache
def _quick_worker(number: int) -> Worker:
    return Worker(_QUICK_MIB, compiles=False, stays=number == 0)


@cache
def _big_worker(job_mib: int, compiles: bool) -> Worker:
    return Worker(job_mib, compiles=compiles, stays=False)
