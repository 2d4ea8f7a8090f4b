"""The worker's own loop: jobs come on standard input, and replies go to standard output."""

import ctypes
import gc
import os
import pickle
import signal
import sys
import threading
from queue import SimpleQueue

from bot.config import MIB, Limits
from bot.errors import RefusalError, explain
from bot.replies.reply import Reply
from bot.request import Job
from solver.compiled import use_compiler

_PYTHON_MIB, _NUMBA_MIB = 65, 40
"""What the cap allows for the program itself. NumPy reserves 32 of it, and never uses that."""
_MOST_SENT_MIB = 40
"""The bot holds a job's files until Discord has them."""
_SET_SIGNAL_AT_PARENTS_DEATH = 1


def main(limits: Limits) -> None:
    # A signal to the whole group is for the bot, which lets the job in hand finish.
    for number in (signal.SIGINT, signal.SIGTERM):
        signal.signal(number, signal.SIG_IGN)
    jobs: SimpleQueue[Job] = SimpleQueue()
    threading.stack_size(MIB)
    threading.Thread(target=_read_jobs, args=[jobs], daemon=True).start()
    # Numba imports SciPy if it can, and SciPy's OpenBLAS spins for ever when memory is refused.
    sys.modules["scipy"] = None  # type: ignore[assignment]
    if not limits.needs_compiler:
        use_compiler(False)
    if sys.platform == "linux":  # The thread above cannot run while a job holds on to the GIL.
        ctypes.CDLL(None).prctl(_SET_SIGNAL_AT_PARENTS_DEATH, signal.SIGKILL)
    if sys.platform != "win32":  # Windows has no such limit, so there the deadline alone applies.
        import resource

        cap = (limits.job_mib + _PYTHON_MIB + _NUMBA_MIB * limits.needs_compiler) * MIB
        resource.setrlimit(resource.RLIMIT_DATA, (cap, resource.getrlimit(resource.RLIMIT_DATA)[1]))
    while True:
        pickle.dump(_outcome(jobs.get()), sys.stdout.buffer, pickle.HIGHEST_PROTOCOL)
        sys.stdout.flush()
        gc.collect()  # A caught error and its frames refer to each other, and hold the job's files.


def _read_jobs(jobs: SimpleQueue[Job]) -> None:
    """However the bot ends, its pipe closes, and that ends this process even in mid-job."""
    try:
        while True:
            jobs.put(pickle.load(sys.stdin.buffer))
    finally:
        os._exit(0)


def _outcome(job: Job) -> list[Reply] | RefusalError:
    try:
        replies = job.request.task.run(job)
        size = sum(len(file.data) for reply in replies for file in reply.files)
        if size > _MOST_SENT_MIB * MIB:
            raise RefusalError("Those answers are too big to send together, so please send fewer.")
    except Exception as error:
        return RefusalError(explain(error).text)
    return replies


if __name__ == "__main__":
    main(Limits.model_validate_json(sys.argv[1]))
