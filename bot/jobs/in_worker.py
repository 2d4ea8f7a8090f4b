"""The program that a worker process runs. `worker` has the bot's end of the conversation.

It reads pickled jobs from standard input, and writes an `Outcome` for each to standard output.
"""

import ctypes
import faulthandler
import gc
import logging
import os
import pickle
import signal
import sys
import threading
from contextlib import suppress
from importlib import import_module
from logging.handlers import QueueHandler
from queue import SimpleQueue

import solver
from bot.errors import RefusalError, explain
from bot.jobs.outcome import BACKSTOP, COUNTS_CPU_TIME, OUT_OF_MEMORY_STATUS, Outcome
from bot.reply import MIB, Reply, bytes_attached
from bot.request import Request
from solver.compiled import use_compiler

log = logging.getLogger(__name__)

_PYTHON_MIB, _NUMBA_MIB = 65, 40
"""What the cap allows for the program itself. NumPy reserves 32 of it, and never uses that."""
_MOST_SENT_MIB = 40
"""The most that one job's replies may carry, as the bot holds them until Discord has them."""
_SPARE_SECONDS = 3
"""How long past a job's backstop the worker waits to be killed, before it ends itself."""
_SET_SIGNAL_AT_PARENTS_DEATH = 1
_IMPORTED_AHEAD = ("bot.features.post", "solver.drawing.animation", "solver.drawing.pictures")

_records: SimpleQueue[logging.LogRecord] = SimpleQueue()


def main(job_mib: int, compiles: bool) -> None:
    """Answer jobs until the bot closes the pipe, or the memory runs out."""
    logging.getLogger().addHandler(QueueHandler(_records))
    _end_only_with_the_bot()
    # Numba imports SciPy if it can, and SciPy's OpenBLAS spins for ever when memory is refused.
    sys.modules["scipy"] = None  # type: ignore[assignment]
    if not compiles:
        use_compiler(False)
    _load_ahead()
    gc.freeze()  # The collection after each job then skips all that has been imported.
    _cap_memory(job_mib + _PYTHON_MIB + (_NUMBA_MIB if compiles else 0))
    try:
        _send([])  # This says that the worker is ready.
        while True:
            _send(_answer(*pickle.load(sys.stdin.buffer)))
            gc.collect()  # A caught error and its frames form a cycle, which holds the job's files.
    except MemoryError:  # It may have left a library half loaded, so no other job may run here.
        os._exit(OUT_OF_MEMORY_STATUS)
    except (EOFError, OSError, pickle.UnpicklingError):  # The bot has gone.
        os._exit(0)


def _load_ahead() -> None:
    """Load what jobs need, the judges included, so that no job's deadline has to pay for it."""
    for module in _IMPORTED_AHEAD:
        import_module(module)
    for name in solver.__all__:
        getattr(solver, name)


def _end_only_with_the_bot() -> None:
    """Ctrl+C reaches the whole process group, but the bot lets the job in hand finish first."""
    for number in (signal.SIGINT, signal.SIGTERM):
        signal.signal(number, signal.SIG_IGN)
    if sys.platform == "linux":
        ctypes.CDLL(None).prctl(_SET_SIGNAL_AT_PARENTS_DEATH, signal.SIGKILL)


def _cap_memory(mib: int) -> None:
    """Windows has no `resource` module, and macOS refuses so low a limit."""
    threading.stack_size(MIB)  # The cap counts the stack of faulthandler's thread.
    with suppress(ImportError, ValueError, OSError):
        import resource

        _, hard_limit = resource.getrlimit(resource.RLIMIT_DATA)
        resource.setrlimit(resource.RLIMIT_DATA, (mib * MIB, hard_limit))
        return
    log.warning("This system cannot cap a worker's memory, so only the deadline stops a big job.")


def _answer(job: Request, seconds: float) -> list[Reply] | RefusalError:
    """The job's replies, or else the words for its error."""
    _end_after_cpu(seconds)
    # The bot enforces the backstop. This is for a bot that was killed, which only Linux reports.
    faulthandler.dump_traceback_later(seconds * BACKSTOP + _SPARE_SECONDS, exit=True)
    try:
        replies = job.task.run(job)
        if bytes_attached(replies) > _MOST_SENT_MIB * MIB:
            raise RefusalError("Those answers are too big to send together, so please send fewer.")
    except MemoryError:
        raise
    except Exception as error:
        return RefusalError(explain(error).text)
    finally:
        _end_after_cpu(0)
        faulthandler.cancel_dump_traceback_later()
    return replies


def _end_after_cpu(seconds: float) -> None:
    """Have the system end this process once it has used so much more CPU time, or with 0, never.

    The signal has no handler, so it also stops a loop that never returns to Python.
    """
    if COUNTS_CPU_TIME:
        signal.setitimer(signal.ITIMER_PROF, seconds)


def _send(answer: list[Reply] | RefusalError) -> None:
    """Send the answer, with whatever has been logged since the last one."""
    records = [_records.get() for _ in range(_records.qsize())]
    has_failed = any(record.levelno >= logging.ERROR for record in records)
    pickle.dump(Outcome(answer, has_failed, records), sys.stdout.buffer, pickle.HIGHEST_PROTOCOL)
    sys.stdout.flush()


if __name__ == "__main__":
    main(job_mib=int(sys.argv[1]), compiles=sys.argv[2] == "True")
