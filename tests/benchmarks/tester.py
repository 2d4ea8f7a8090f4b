"""What the kit's tester costs: a correct program against bare start-ups, and an endless loop."""

import statistics
import subprocess
import time
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

from tests.benchmarks.measuring import table
from tests.java_programs import compile_java, kit_tests, program, record_in, run_tester, the_tester

BARE = {"Bare.java": "class Bare { public static void main(String[] args) {} }"}
MAIN = "public static void main(String[] args) throws Exception {"
ENDLESS = {MAIN: MAIN + "while (args != null) {}"}
MOST_START_UPS = 4
"""What a whole kit may cost, probes and all, in bare start-ups of `java` for each maze due."""

AS_A_STUDENT = ("-cp", "bin", "maze.MazeTester")


def seconds(job):
    began = time.perf_counter()
    job()
    return time.perf_counter() - began


@contextmanager
def project_of(assignment, edits):
    """A compiled project, and the number of its mazes."""
    tests = kit_tests(assignment)
    with TemporaryDirectory() as folder:
        files = program(assignment, edits | BARE) | the_tester(assignment, tests)
        compile_java(Path(folder), files)
        yield Path(folder), len(tests)


def whole_kit(assignment):
    with project_of(assignment, {}) as (project, mazes):

        def bare():
            for _ in range(mazes):
                subprocess.run(["java", "-cp", "bin", "Bare"], cwd=project, check=True)

        rounds = [
            (seconds(lambda: run_tester(project, launch=AS_A_STUDENT)), seconds(bare))
            for _ in range(7)
        ]
        record = record_in(project)
    assert [run["ending"] for run in record["runs"]] == ["exit"] * mazes
    probes = sum(bool(probe["tries"]) for probe in record["probes"])
    medians = (statistics.median(times) for times in zip(*rounds, strict=True))
    ratio = statistics.median(ours / theirs for ours, theirs in rounds)
    return assignment, str(mazes), str(probes), *medians, f"{ratio:.1f}×", f"{MOST_START_UPS}×"


def endless_loop(assignment):
    with project_of(assignment, ENDLESS) as (project, mazes):
        took = seconds(lambda: run_tester(project, launch=AS_A_STUDENT))
        assert [run["ending"] for run in record_in(project)["runs"]] == ["timeout"] * mazes
    return assignment, str(mazes), took


def tester():
    kits = ("corridor", "dot")
    columns = ["Kit", "Mazes", "Probes", "Tester, s", "A bare `java` a maze, s", "Ratio", "Allowed"]
    table("The tester, on a correct program", columns, map(whole_kit, kits))
    table("The tester, on a silent endless loop", ["Kit", "Mazes", "s"], map(endless_loop, kits))
