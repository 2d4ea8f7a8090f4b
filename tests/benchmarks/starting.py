"""What a new process costs: the `maze` command on a small maze, and a loop that starts cold."""

import os
import random
import statistics
import subprocess
import sys
import time
from pathlib import Path
from tempfile import TemporaryDirectory

from tests.benchmarks.calls import results_of
from tests.benchmarks.measuring import corridor_file, table
from tests.dot_program import OVERFLOW, Program
from tests.java_slips import FILE, slipped
from tests.mazes import ROOT, SOLVED
from tests.teams import dot_record, results_zip

MAZE = [sys.executable, "-m", "solver"]


def starts():
    """Wall time from start to exit, with bytecode cached as an installed package has it."""

    def once(command):
        began = time.perf_counter()
        done = subprocess.run(command, input=SOLVED.encode(), capture_output=True, **where)
        assert done.returncode in (0, 1), done.stderr
        return 1000 * (time.perf_counter() - began)

    with TemporaryDirectory() as folder:
        now, old = Path(folder, "now.zip"), Path(folder, "old.zip")
        now.write_bytes(results_of(runaway_program()))
        old.write_bytes(results_zip(runaway_of_version_1()))
        commands = {
            "Import NumPy": [sys.executable, "-c", "import numpy"],
            "`maze solve`": [*MAZE, "solve", "examples/corridor.txt"],
            "`maze check`, one drawing": [*MAZE, "check", "-", "--maze", "examples/corridor.txt"],
            "`maze check`, a runaway dot program's record": [*MAZE, "check", now],
            "The same in version 1, with 250 kB a maze": [*MAZE, "check", old],
        }
        variables = {**os.environ, "PYTHONPYCACHEPREFIX": folder, "PYTHONDONTWRITEBYTECODE": ""}
        where = {"cwd": ROOT, "env": variables}
        rounds = [[*map(once, commands.values())] for _ in range(12)]
    medians = [statistics.median(times) for times in zip(*rounds[1:], strict=True)]
    rows = [
        (name, ms, f"{ms / medians[0]:.1f}×") for name, ms in zip(commands, medians, strict=True)
    ]
    table("Start to exit", ["Command", "ms", "Against NumPy"], rows)


def runaway_program():
    """A Java program that never turns left while facing east, and so overflows its stack."""
    sources, _ = slipped("ladder", random.Random(0), 0)
    turns, stays = "makeMove(x, y, x + 1, y);", "makeMove(x, y, x, y + 1);"
    assert turns in sources[FILE]
    return sources | {FILE: sources[FILE].replace(turns, stays)}


def runaway_of_version_1():
    """The first tester kept 250 kB of each such walk, and then 1,024 lines of its stack trace."""
    record = dot_record(Program("east/left", (2, -1), stack=60))
    for run in record["runs"]:
        frames = run["console"].partition("Exception")[0].split("\n\n")
        console = "\n\n".join([*frames[:-1], *[frames[-1].rstrip("\n")] * 800])[:250_000]
        trace = OVERFLOW + OVERFLOW.splitlines(keepends=True)[-1] * 1021
        run |= {"console": f"{console}\n{trace}", "cut": True, "ending": "crash"}
    return record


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
