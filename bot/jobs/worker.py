"""A process that runs jobs one at a time, under a cap on its memory and a deadline for each.

A thread could be neither capped nor stopped. `in_worker` is the program that the process runs.
The deadline is in CPU time, so that a busy host makes a job slow and does not make it fail.
"""

import asyncio
import logging
import os
import pickle
import signal
import subprocess
import sys
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress

from bot.errors import RefusalError
from bot.jobs.outcome import BACKSTOP, COUNTS_CPU_TIME, OUT_OF_MEMORY_STATUS, Outcome
from bot.request import Request

log = logging.getLogger(__name__)

IDLE_SECONDS = 20
_STARTING_SECONDS = 60
_DIED = "I couldn't finish that, perhaps for lack of memory. Please try again, or send less."
_OUT_OF_MEMORY = "That needs more memory than I may use, so please send something smaller."
_TOO_SLOW = "That takes more than my limit of {:g} seconds, so please send less."
_BROKEN_PIPE = (OSError, EOFError, pickle.UnpicklingError)
_ENVIRONMENT = {
    "OPENBLAS_NUM_THREADS": "1",  # It reserves 40 MiB a thread, and the cap counts that.
    "MALLOC_ARENA_MAX": "1",
    "MALLOC_MMAP_THRESHOLD_": "262144",  # Or one job's freed blocks would count against the next.
    "DISCORD_TOKEN": "",
    "MAZEBOT_TOKEN": "",
}

_Process = subprocess.Popen[bytes]


class Worker:
    """The process starts when a job needs it, and goes when it is idle or a job has failed in it.

    One that `stays` never idles out, and is replaced at once. All waiting is done on a thread of
    the worker's own, as asyncio's pipes would tie it to one event loop.
    """

    def __init__(self, job_mib: int, *, compiles: bool, stays: bool) -> None:
        self._arguments, self._stays = [str(job_mib), str(compiles)], stays
        self._thread = ThreadPoolExecutor(1, "worker")
        self._process: _Process | None = None
        self._alarm: threading.Timer | None = None

    def start(self) -> None:
        """Start the process in the background, ahead of the next job."""
        self._thread.submit(self._ready_process)

    async def run(self, job: Request, seconds: float) -> Outcome:
        """Run a job, and empty its list of files. The seconds do not count the process's start."""
        loop = asyncio.get_running_loop()
        try:
            outcome = await loop.run_in_executor(self._thread, self._run, job, seconds)
        except asyncio.CancelledError:
            self._kill()
            raise
        if outcome.has_failed and self._stays:
            self.start()
        return outcome

    def _run(self, job: Request, seconds: float) -> Outcome:
        process = self._ready_process()
        if process is None:
            return Outcome(RefusalError(_DIED), has_failed=True)
        assert process.stdin
        began = time.perf_counter()
        self._kill_after(seconds * BACKSTOP)
        try:
            pickle.dump((job, seconds), process.stdin, pickle.HIGHEST_PROTOCOL)
            process.stdin.flush()
            job.sources.clear()  # Its files must not be in both processes while it runs.
            outcome = _receive(process)
        except _BROKEN_PIPE:
            self._kill()
            with suppress(OSError):  # It would try once more to send what is left of the job.
                process.stdin.close()
            is_late = time.perf_counter() - began >= seconds * BACKSTOP or _ran_out_of_cpu(process)
            reason = _TOO_SLOW.format(seconds) if is_late else _cause_of_death(process)
            outcome = Outcome(RefusalError(reason), has_failed=True)
        if outcome.has_failed:  # A library that runs short of memory can raise any kind of error.
            self._kill()
        self._kill_after(None if self._stays else IDLE_SECONDS)
        return outcome

    def _ready_process(self) -> _Process | None:
        """The process, once it can take a job. None if it could not be started."""
        self._kill_after(None)
        if self._process and self._process.poll() is None:
            return self._process
        self._kill_after(_STARTING_SECONDS)
        try:
            self._process = subprocess.Popen(
                [sys.executable, "-P", "-m", "bot.jobs.in_worker", *self._arguments],
                stdin=subprocess.PIPE,
                stdout=subprocess.PIPE,
                env={**os.environ, **_ENVIRONMENT, "PYTHONPATH": os.pathsep.join(sys.path)},
            )
            _receive(self._process).accept()
        except _BROKEN_PIPE as error:
            log.warning("A worker could not start: %s.", error)
            self._kill()
            return None
        finally:
            self._kill_after(None)
        return self._process

    def _kill(self) -> None:
        if process := self._process:
            process.kill()
            process.wait()

    def _kill_after(self, seconds: float | None) -> None:
        """Set or clear the one alarm. If it is going off already, wait for that to be over."""
        if self._alarm:
            self._alarm.cancel()
            self._alarm.join()
        self._alarm = None if seconds is None else threading.Timer(seconds, self._kill)
        if self._alarm:
            self._alarm.daemon = True
            self._alarm.start()


def _receive(process: _Process) -> Outcome:
    assert process.stdout
    outcome: Outcome = pickle.load(process.stdout)
    return outcome


def _ran_out_of_cpu(process: _Process) -> bool:
    return COUNTS_CPU_TIME and process.returncode == -signal.SIGPROF


def _cause_of_death(process: _Process) -> str:
    """What to tell the user whose job a worker has ended in. The log is told if it is unknown."""
    if process.returncode == OUT_OF_MEMORY_STATUS:
        return _OUT_OF_MEMORY
    log.warning("A worker ended during a job, with status %s.", process.returncode)
    return _DIED
