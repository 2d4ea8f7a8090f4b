"""How long the `maze` command takes on a small maze, from start to exit."""

import os
import statistics
import subprocess
import sys
import time
from tempfile import TemporaryDirectory

from tests.benchmarks.measuring import table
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
