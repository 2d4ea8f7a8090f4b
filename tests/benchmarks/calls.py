"""How often a dot program's faulty branches are named, for Java programs with random slips.

`PROGRAMS=10` sets how many programs are tried in each style, and `SEED` picks others.
"""

import os
import random
import re
from pathlib import Path
from tempfile import TemporaryDirectory

import solver
from tests.benchmarks.measuring import table
from tests.java_programs import compile_java, kit_tests, run_tester, the_tester
from tests.java_slips import slipped
from tests.java_styles import STYLES


def results_of(sources):
    """The `results.zip` that the kit's tester writes for a program."""
    with TemporaryDirectory() as folder:
        compile_java(Path(folder), sources | the_tester("dot", kit_tests("dot")))
        run_tester(Path(folder))
        return Path(folder, "results.zip").read_bytes()


def outcome(results, slips):
    """Whether it fails, whether just its faulty branches are named, and the lines that are."""
    report = solver.check_run(solver.files_in_zip(results))
    lines = [int(line) for line in re.findall(r"\.java:(\d+)", " ".join(report.remarks))]
    is_exact = set(report.suspects) == {f"{slip.facing}/{slip.move}" for slip in slips}
    correct = [line for line in lines if not any(line in slip.lines for slip in slips)]
    return not report.passed, is_exact, len(lines), len(correct)


def slips():
    def row(style):
        dice, count = random.Random(os.environ.get("SEED", 1)), int(os.environ.get("PROGRAMS", 60))
        programs = (slipped(style, dice, 1 + n % 3) for n in range(count))
        outcomes = [outcome(results_of(sources), made) for sources, made in programs]
        failed, exact, lines, correct = map(sum, zip(*outcomes, strict=True))
        return style, *map(str, (count, failed, exact, lines, correct))

    columns = ["Style", "Programs", "Failed", "Exactly the faulty branches", "Lines named"]
    table("One to three slips", [*columns, "Of those, correct"], map(row, STYLES))
