"""The process that runs big jobs. It starts when it is needed, and goes when it is idle."""

import asyncio
import gc
import logging
import os
import pickle
import subprocess
import sys
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress

from bot.config import Limits
from bot.errors import RefusalError
from bot.replies.reply import Reply
from bot.request import Job

log = logging.getLogger(__name__)

IDLE_SECONDS = 20
_DIED = "My worker stopped, perhaps for lack of memory, so please try again or send less."
_ENVIRONMENT = {
    "OPENBLAS_NUM_THREADS": "1",  # It reserves 40 MiB a thread, and the cap counts that.
    "MALLOC_ARENA_MAX": "1",
    "MALLOC_MMAP_THRESHOLD_": "262144",  # Or one job's freed blocks would count against the next.
    "DISCORD_TOKEN": "",
    "MAZEBOT_TOKEN": "",
}


class Worker:
    """The bot's end of the worker. `in_worker` is the other."""

    def __init__(self, limits: Limits) -> None:
        self._limits = limits
        self._thread = ThreadPoolExecutor(1, "worker")
        self._process: subprocess.Popen[bytes] | None = None
        self._alarm: threading.Timer | None = None

    async def run(self, job: Job) -> list[Reply]:
        """The job's replies. Raise `RefusalError` if it fails, or meets the cap or the deadline."""
        try:
            return await asyncio.get_running_loop().run_in_executor(self._thread, self._run, job)
        except asyncio.CancelledError:
            self.stop()
            raise

    def stop(self) -> None:
        if process := self._process:
            process.kill()
            process.wait()

    def _run(self, job: Job) -> list[Reply]:
        seconds, began = self._limits.job_seconds, time.perf_counter()
        self._stop_after(seconds)
        if self._process is None or self._process.poll() is not None:
            try:
                self._process = self._start()
            except OSError as error:
                log.warning("The worker could not start: %s.", error.strerror)
                raise RefusalError(_DIED) from None
        process = self._process
        assert process.stdin
        assert process.stdout
        try:
            pickle.dump(job, process.stdin, pickle.HIGHEST_PROTOCOL)
            process.stdin.flush()
            job.parts.clear()  # Its files must not be in both processes while it runs.
            gc.collect()  # Nor must the last job's replies, which aiohttp leaves in cycles.
            outcome: list[Reply] | RefusalError = pickle.load(process.stdout)
        except (OSError, EOFError, pickle.UnpicklingError):
            self.stop()
            with suppress(OSError):  # It would try once more to send what is left of the job.
                process.stdin.close()
            log.warning("The worker ended during a job, with status %s.", process.returncode)
            too_slow = f"That takes more than my limit of {seconds:g} seconds, so please send less."
            raise RefusalError(
                too_slow if time.perf_counter() - began >= seconds else _DIED
            ) from None
        finally:
            self._stop_after(IDLE_SECONDS)
        if isinstance(outcome, RefusalError):
            raise RefusalError(str(outcome))
        return outcome

    def _start(self) -> "subprocess.Popen[bytes]":
        return subprocess.Popen(
            [sys.executable, "-P", "-m", "bot.in_worker", self._limits.model_dump_json()],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            env={**os.environ, **_ENVIRONMENT, "PYTHONPATH": os.pathsep.join(sys.path)},
        )

    def _stop_after(self, seconds: float) -> None:
        """Set the one alarm. If it is going off already, that is over before this returns."""
        if self._alarm:
            self._alarm.cancel()
            self._alarm.join()
        self._alarm = threading.Timer(seconds, self.stop)
        self._alarm.daemon = True
        self._alarm.start()
