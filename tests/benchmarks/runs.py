"""A class's kit runs: what they cost to mark, and how often a corridor program's slip is named."""

import random
import subprocess
import sys
import time
from functools import partial
from itertools import permutations, product
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

import solver
from tests.benchmarks.measuring import cpu_ms_each, table
from tests.corridor_program import slipped_programs
from tests.dot_program import BRANCHES, Program, slips_in
from tests.mazes import CORRIDOR, SOLVED
from tests.teams import corridor_run, dot_run

ORDERS = ["".join(order) for order in permutations("^v><")]
SLIPS = [(branch, slip) for branch in BRANCHES for slip in slips_in(branch)]


def a_class(runs, faulty_share):
    """60 teams. Each adds its own blank lines, so that no two teams' files are the same."""
    dice, files = random.Random(1), {}
    for number in range(60):
        team, is_faulty = f"team{number:02}/", number < 60 * faulty_share
        own = {}
        if "corridor" in runs:
            order = dice.choice(ORDERS[1:]) if is_faulty else ORDERS[0]
            own |= corridor_run(team, first=order, calls=order)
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
    """Each corridor program with one call wrong, over the whole kit."""
    programs = [*slipped_programs()]
    named = [
        (slip, solver.check_run(corridor_run(**vars(each))).suspects) for slip, each in programs
    ]
    counts = (
        len(named),
        sum(s[:1] == (slip,) for slip, s in named),
        sum(len(s) > 1 for _, s in named),
    )
    columns = ["Programs", "Named first", "With other suspects"]
    table("One wrong call in a corridor program", columns, [[*map(str, counts)]])


def scaling():
    def marking(teams=30, mazes=30, depth=4):
        """Each team hands in one output, so the files grow only as the teams do."""
        due = [solver.RunFile.of(f"m{n}.txt", CORRIDOR) for n in range(mazes)]
        files = {f"t{n}/{'d/' * depth}m{n % mazes}.solved": SOLVED for n in range(teams)}
        return partial(solver.check_run, files, due)

    def row(name, **sizes):
        small, large = cpu_ms_each(
            [marking(**{k: v // 10 for k, v in sizes.items()}), marking(**sizes)]
        )
        return name, small, large, f"{large / small:.1f}×"

    rows = [
        row("150 to 1,500 teams", teams=1500),
        row("150 to 1,500 mazes", mazes=1500),
        row("Both at once", teams=1500, mazes=1500),
        row("40 to 400 folders deep", depth=400),
    ]
    table("Ten times the class", ["From", "ms", "ms, ten times", "Growth"], rows)
