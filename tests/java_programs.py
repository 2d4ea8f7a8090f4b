"""Students' Java programs, made by editing those in `tests/java`, and the tester that runs them."""

import atexit
import json
import subprocess
import zipfile
from contextlib import ExitStack
from functools import cache
from pathlib import Path
from subprocess import PIPE, Popen
from tempfile import TemporaryDirectory

import solver
from solver.kits import tester

JAVA = Path(__file__).with_name("java")
FILES = {"corridor": ["Solver.java"], "dot": ["Program5Demo.java", "MazeSolver.java"]}
QUICK_START = ["-XX:TieredStopAtLevel=1", "-XX:+UseSerialGC"]
MISSING = ("corridor-missing.txt", None, True)


def kit_tests(assignment):
    """What the tester is given for a whole kit."""
    mazes = [maze for maze in solver.kit(assignment) if not maze.is_extra]
    tests = [(maze.name, maze.text, maze.expected_name.endswith(".error")) for maze in mazes]
    return [*tests, MISSING] if assignment == "corridor" else tests


def program(assignment, *edits):
    """Source files by name. An edit replaces text, in names too, or adds a `.java` file."""
    files = {name: (JAVA / name).read_text("utf-8") for name in FILES[assignment]}
    for old, new in (edit for each in edits for edit in each.items()):
        if old.endswith(".java"):
            files[old] = new
        else:
            assert any(old in text for text in files.values()), old
            files = {name.replace(old, new): text.replace(old, new) for name, text in files.items()}
    return files


def compile_java(project, files, *options):
    """Put the files in the project's `src`, and their classes in its `bin`, as Eclipse does."""
    for name, text in files.items():
        (project / "src" / name).parent.mkdir(parents=True, exist_ok=True)
        (project / "src" / name).write_text(text, "utf-8")
    (project / "bin").mkdir(exist_ok=True)
    sources = (project / "src" / name for name in files)
    print(*options, "-d", project / "bin", *sources, sep="\t", file=_javac().stdin, flush=True)
    assert _javac().stdout.readline() == "0\n"


@cache
def _javac():
    """One compiler for all of the tests."""
    with ExitStack() as stack:
        folder = stack.enter_context(TemporaryDirectory())
        subprocess.run(["javac", "-d", folder, JAVA / "Javac.java"], check=True)
        command = ["java", *QUICK_START, "-cp", folder, "Javac"]
        javac = stack.enter_context(Popen(command, stdin=PIPE, stdout=PIPE, encoding="utf-8"))
        atexit.register(stack.pop_all().close)
    return javac


def the_tester(assignment, tests):
    return {"maze/MazeTester.java": tester.tester_source(assignment, tests)}


def run_tester(project, *options, launch=(*QUICK_START, "-cp", "bin", "maze.MazeTester")):
    command = ["java", *options, *launch]
    return subprocess.run(command, cwd=project, capture_output=True, encoding="utf-8", timeout=300)


def record_in(project):
    with zipfile.ZipFile(project / "results.zip") as results:
        return json.loads(results.read("maze-tester.json"))
