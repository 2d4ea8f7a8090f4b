"""A class's kit runs: what they cost to mark, and how often their one fault is named."""

import random
import subprocess
import sys
import time
from itertools import permutations, product
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

import solver
from tests.benchmarks.measuring import table
from tests.dot_program import BRANCHES, Program, slips_in
from tests.mazes import SOLVED
from tests.teams import corridor_run, dot_run

ORDERS = ["".join(order) for order in permutations("^v><")]
SLIPS = [(branch, slip) for branch in BRANCHES for slip in slips_in(branch)]
WORDS = {
    "finish": "finishing",
    "right": "turning right",
    "ahead": "moving ahead",
    "left": "turning left",
}


def a_class(runs, faulty_share):
    """60 teams. Each adds its own blank lines, so that no two teams' files are the same."""
    dice, files = random.Random(1), {}
    for number in range(60):
        team, is_faulty = f"team{number:02}/", number < 60 * faulty_share
        own = {}
        if "corridor" in runs:
            own |= corridor_run(team, order=dice.choice(ORDERS[1:]) if is_faulty else ORDERS[0])
        if "dot" in runs:
            own |= dot_run(team, Program(*dice.choice(SLIPS)) if is_faulty else None)
        files |= {name: text + "\n" * number for name, text in own.items()}
    return files


def seconds(*arguments):
    began = time.perf_counter()
    result = subprocess.run(
        [sys.executable, "-m", "solver", "check", *arguments], capture_output=True
    )
    assert result.returncode in (0, 1), result.stderr
    return time.perf_counter() - began


def classes():
    def row(runs, share):
        with TemporaryDirectory() as folder:
            files = {"one.solved": SOLVED} | {
                f"class/{n}": t for n, t in a_class(runs, share).items()
            }
            for name, text in files.items():
                Path(folder, name).parent.mkdir(parents=True, exist_ok=True)
                Path(folder, name).write_text(text)
            times = [
                [seconds(f"{folder}/{name}") for name in ("one.solved", "class")] for _ in range(3)
            ]
        one, whole = map(median, zip(*times, strict=True))
        return runs, f"{share:.0%}", f"{len(files) - 1:,}", whole, f"{whole / one:.1f}×"

    rows = (row(*each) for each in product(["corridor", "dot", "corridor and dot"], [0, 0.5]))
    table(
        "Marking 60 teams", ["Kit", "Faulty teams", "Files", "s", "Against one small check"], rows
    )


def narrowing():
    dice, failed, first, alone = random.Random(1), 0, 0, 0
    for branch, slip in SLIPS * 2:
        style = [dice.random() < 0.5 for _ in range(3)]
        report = solver.check_run(dot_run(program=Program(branch, slip, *style)))
        failures = [result.verdict for result in report.results if not result.passed]
        if failures:
            facing, way = branch.split("/")
            said = "".join(report.remarks) or failures[0].message
            is_first = any(
                f"{lead} {WORDS[way]} while facing {facing}" in said
                for lead in ("branch:", "Look at")
            )
            failed, first = failed + 1, first + is_first
            alone += is_first and "could also be" not in said
    columns = ["Programs", "Failed the kit", "Branch named first", "Named alone"]
    row = (str(2 * len(SLIPS)), str(failed), f"{first / failed:.0%}", f"{alone / failed:.0%}")
    table("Single slips, over the kit", columns, [row])
