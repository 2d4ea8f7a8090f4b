"""The few mazes that these tests give the tester, and what they ask of a student's project."""

import solver
from tests.java_programs import kit_tests

GOOD, BAD, MISSING = "corridor-wide.txt", "corridor-two-starts.txt", "corridor-missing.txt"
TESTS = {
    "corridor": [test for test in kit_tests("corridor") if test[0] in (GOOD, BAD, MISSING)],
    "dot": kit_tests("dot")[:2],
}
STRICT = ("-Xlint:all", "-Werror", "-encoding", "ascii")


def passes(project):
    """Whether the checker passes every run."""
    return solver.check_run(solver.files_in_zip((project / "results.zip").read_bytes())).passed


def line_of(code, project):
    lines = (project / "src/MazeSolver.java").read_text().splitlines()
    [number] = [number for number, line in enumerate(lines, 1) if code in line]
    return number
