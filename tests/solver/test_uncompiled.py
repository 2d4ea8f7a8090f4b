"""The loops give the same results compiled, as plain Python, and when Numba or its cache fails.

The tests' own process never loads Numba, so each of these starts another.
"""

import hashlib
import os
import subprocess
import sys
from importlib.metadata import distributions
from itertools import product

import pytest

import solver
from tests.dot_program import Program, start_values
from tests.mazes import DOT, ROOT

needs_numba = pytest.mark.skipif(not [*distributions(name="numba")], reason="Numba is absent.")

SOLVE_BIG = "print(solver.solve(solver.generate((120, 120), 1), 'shortest').moves)"
SOLVE_COMPILED = """
import numba
maze = solver.parse("#####\\n#S E#\\n#####")
print(solver.solve(maze, "shortest").moves, solver.solve(maze, "shortest").moves)
"""
NO_BORDER = ["S.#\n#..\n#.E", "S.#\n.##\n#.E", "#S#\n#.#\n#E#", "...#.\n.S.#E\n...#."]


def python(program, **environment):
    """What a program prints, and what it logs."""
    run = subprocess.run(
        [sys.executable, "-c", f"import sys, solver\n{program}"],
        env=os.environ | {name: str(value) for name, value in environment.items()},
        capture_output=True,
        text=True,
        cwd=ROOT,
    )
    assert run.returncode == 0, run.stderr
    return run.stdout, run.stderr


def results():
    """A digest of each thing that any of the loops makes."""
    rows = DOT.split()
    slip = Program("west/right", (2, -1)).run(rows, *start_values(rows))[0]
    made = [solver.check(slip).message]
    sizes, formats = [(9, 12), (7, 7), (21, 8)], ["corridor", "dot"]
    plans = product(sizes, [5], formats, ["perfect", "loops", "unsolvable", "island"])
    for maze in [*(solver.generate(*plan) for plan in plans), *map(solver.parse, NO_BORDER)]:
        solutions = [solver.solve(maze, algorithm) for algorithm in solver.ALGORITHMS]
        made += [
            solver.maze_file(maze),
            *map(solver.pretty, solutions),
            *map(solver.png, solutions),
        ]
        made += [*solver.trace(solver.walk(maze))]
    made.append(solver.gif(solver.walk(solver.parse(DOT))))
    return [hashlib.sha256(repr(thing).encode()).hexdigest() for thing in made]


@needs_numba
def test_both_modes_agree():
    program = f"import {__name__} as t; solver.warm_up(); print(*t.results()); sys.modules['numba']"
    # Numba's cache does not record this setting, so checked loops need a cache of their own.
    printed, _ = python(program, NUMBA_BOUNDSCHECK=1, NUMBA_CACHE_DIR=ROOT / ".numba_cache")
    assert printed.split() == results()
    assert sys.modules["numba"] is None


def test_warming_up_for_small_mazes_keeps_numba_out():
    printed, log = python(f"solver.warm_up(1); {SOLVE_BIG}; print('numba' in sys.modules)")
    assert (printed.split()[1], log) == ("False", "")


@needs_numba
def test_a_plain_loop_of_small_mazes_comes_to_compile_by_itself():
    program = """
maze, solves = solver.generate((50, 50), 1), 0
while "numba" not in sys.modules and solves < 20_000:
    solves += bool(solver.solve(maze, "shortest"))
print(solves)
"""
    assert 1 < int(python(program)[0]) < 20_000


@needs_numba
def test_a_damaged_cache_fails_no_job(tmp_path):
    assert python(SOLVE_COMPILED, NUMBA_CACHE_DIR=tmp_path) == ("2 2\n", "")
    for files, damage in [("*.nbc", b"not a pickle"), ("*.nbi", b"")]:
        assert [path.write_bytes(damage) for path in tmp_path.rglob(files)]
        assert python(SOLVE_COMPILED, NUMBA_CACHE_DIR=tmp_path) == ("2 2\n", "")


@needs_numba
def test_a_cache_on_a_full_disk_fails_no_job(tmp_path):
    pytest.importorskip("resource")
    no_room = "import resource; resource.setrlimit(resource.RLIMIT_FSIZE, (100, 100))"
    environment = {"NUMBA_CACHE_DIR": tmp_path, "PYTHONDONTWRITEBYTECODE": 1}
    assert python(no_room + SOLVE_COMPILED, **environment) == ("2 2\n", "")
    assert not [*tmp_path.rglob("*.nbc")]


@needs_numba
def test_having_nowhere_to_keep_a_cache_fails_no_job(tmp_path):
    (tmp_path / "file").touch()
    nowhere = {
        "NUMBA_CACHE_DIR": tmp_path / "file/cache",
        "NUMBA_CACHE_LOCATOR_CLASSES": "UserProvidedCacheLocator",
    }
    assert python(SOLVE_COMPILED, **nowhere) == ("2 2\n", "")


def test_without_numba_a_big_job_says_so_once_and_a_small_one_never(tmp_path):
    (tmp_path / "numba.py").write_text("raise ImportError")
    moves = solver.solve(solver.generate((120, 120), 1), "shortest").moves
    assert python(f"{SOLVE_BIG}; {SOLVE_BIG}", PYTHONPATH=tmp_path) == (
        f"{moves}\n{moves}\n",
        "Numba is not available, so big mazes will take longer.\n",
    )
    assert python("solver.warm_up()", PYTHONPATH=tmp_path) == ("", "")
    assert python(f"sys.modules['numba'] = None; {SOLVE_BIG}") == (f"{moves}\n", "")
