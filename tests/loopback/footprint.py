"""The memory of a process and its children, from Linux's `/proc`."""

import re
import threading
from contextlib import suppress
from pathlib import Path

SAMPLE_SECONDS = 0.01


def children_of(pid):
    """The ids of the child processes that have started a program of their own.

    A child that has only been forked is left out, as it still shows its parent's memory and
    libraries, and would pass for a worker in mid-job.
    """
    found = []
    for listing in Path(f"/proc/{pid}/task").glob("*/children"):
        with suppress(OSError):  # A thread or a child can end between the looks.
            children = map(int, listing.read_text().split())
            found += [child for child in children if _command(child) != _command(pid)]
    return found


def big_worker_of(pid):
    """A list of the big worker's id, or an empty one. Only its command asks for the compiler."""
    with suppress(OSError):
        return [child for child in children_of(pid) if b"True" in _command(child)]
    return []


def _command(pid):
    return Path(f"/proc/{pid}/cmdline").read_bytes()


def is_running(pid):
    """A process that has ended is listed until its parent collects it, but holds no memory."""
    return _mib(pid, "status", "VmRSS") > 0


def has_loaded(pid, library):
    return library in Path(f"/proc/{pid}/maps").read_text()


def summed_pss(pid):
    return sum(_mib(each, "smaps_rollup", "Pss") for each in (pid, *children_of(pid)))


def summed_rss(pid):
    """It counts shared libraries twice, so it is never less than the true total."""
    return sum(_mib(each, "status", "VmRSS") for each in (pid, *children_of(pid)))


def _mib(pid, file, field):
    try:
        found = re.search(rf"{field}:\s*(\d+)", Path(f"/proc/{pid}/{file}").read_text())
    except OSError:
        return 0
    return int(found[1]) / 1024 if found else 0


class Footprint:
    """Samples both sums on a thread while its block runs, and keeps the first and the greatest."""

    def __init__(self, pid):
        self._pid, self._is_over = pid, threading.Event()
        self._thread = threading.Thread(target=self._sample)
        self.idle = self.peak = summed_pss(pid)
        self.idle_rss = self.peak_rss = summed_rss(pid)
        self.most_workers = 0

    def __enter__(self):
        self._thread.start()
        return self

    def __exit__(self, *_):
        self._is_over.set()
        self._thread.join()

    def _sample(self):
        while not self._is_over.wait(SAMPLE_SECONDS):
            self.peak = max(self.peak, summed_pss(self._pid))
            self.peak_rss = max(self.peak_rss, summed_rss(self._pid))
            self.most_workers = max(self.most_workers, len(children_of(self._pid)))
