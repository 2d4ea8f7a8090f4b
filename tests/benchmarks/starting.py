"""What a new process costs: the `maze` command on a small maze, and a loop that starts cold."""

import os
import statistics
import subprocess
import sys
import time
from tempfile import TemporaryDirectory

from tests.benchmarks.measuring import corridor_file, table
from tests.mazes import ROOT, SOLVED

COMMANDS = {
    "Import NumPy": ["-c", "import numpy"],
    "`maze solve`": ["-m", "solver", "solve", "examples/corridor.txt"],
    "`maze check`": ["-m", "solver", "check", "-", "--maze", "examples/corridor.txt"],
}


def starts():
    def once(arguments):
        began = time.perf_counter()
        command = [sys.executable, *arguments]
        subprocess.run(command, input=SOLVED.encode(), capture_output=True, check=True, **where)
        return 1000 * (time.perf_counter() - began)

    with TemporaryDirectory() as cache:  # An installed package has its bytecode.
        variables = {**os.environ, "PYTHONPYCACHEPREFIX": cache, "PYTHONDONTWRITEBYTECODE": ""}
        where = {"cwd": ROOT, "env": variables}
        rounds = [[once(arguments) for arguments in COMMANDS.values()] for _ in range(12)]
    medians = [statistics.median(times) for times in zip(*rounds[1:], strict=True)]
    rows = [
        (name, ms, f"{ms / medians[0]:.1f}×") for name, ms in zip(COMMANDS, medians, strict=True)
    ]
    table("Start to exit", ["Command", "ms", "Against NumPy"], rows)


_PLAIN_LOOP = """
import statistics, sys, time
import solver
data, times = sys.stdin.buffer.read(), []
def once():
    began = time.process_time()
    solver.solve(solver.parse(data), "shortest")
    times.append(1000 * (time.process_time() - began))
while "numba" not in sys.modules:
    once()
first, plain, calls, spent = times[0], statistics.median(times), len(times), sum(times)
for _ in range(1000):
    once()
steady = statistics.median(times[-900:])
from tests.benchmarks.measuring import cpu_ms
from tests.benchmarks.peers import with_pyastar2d
print(first, plain, calls, spent, steady, cpu_ms(lambda: with_pyastar2d(data)) / steady)
"""


def plain_loops():
    """A new process that parses and solves one 50×50 maze again and again, with no `warm_up`."""
    command, data = [sys.executable, "-c", _PLAIN_LOOP], corridor_file(50)
    runs = [subprocess.check_output(command, input=data, cwd=ROOT).split() for _ in range(5)]
    medians = (statistics.median(map(float, each)) for each in zip(*runs, strict=True))
    measures = [
        *("The first call, ms", "Until it compiles, ms a call", "Calls until it compiles"),
        *("Those calls and loading Numba, ms", "Afterwards, ms a call", "Then against pyastar2d"),
    ]
    table("With no warm-up", ["Measure", "Figure"], zip(measures, medians, strict=True))
