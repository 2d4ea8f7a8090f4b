"""The loops give the same results as plain Python as they do compiled."""

import hashlib
import subprocess
import sys
from itertools import product

import solver
from tests.dot_program import Program, start_values
from tests.mazes import DOT, ROOT


def results():
    """A digest of each thing that any of the loops makes."""
    rows = DOT.split()
    slip = Program("west/right", (2, -1)).run(rows, *start_values(rows))[0]
    made = [solver.check(slip).message]
    for format, kind in product(["corridor", "dot"], ["perfect", "loops", "unsolvable", "island"]):
        maze = solver.generate((9, 12), 5, format, kind)
        solutions = [solver.solve(maze, algorithm) for algorithm in solver.ALGORITHMS]
        made += [
            solver.maze_file(maze),
            *map(solver.pretty, solutions),
            *map(solver.png, solutions),
        ]
        made += [*solver.trace(solver.walk(maze))]
    made.append(solver.gif(solver.walk(solver.parse(DOT))))
    return [hashlib.sha256(repr(thing).encode()).hexdigest() for thing in made]


def test_both_modes_agree():
    program = f"import sys, {__name__} as t; t.solver.warm_up(1); print(*t.results()); "
    program += "assert 'numba' not in sys.modules"
    run = subprocess.run(
        [sys.executable, "-c", program], capture_output=True, text=True, check=True, cwd=ROOT
    )
    solver.warm_up()
    assert run.stdout.split() == results()


def test_a_plain_loop_of_small_mazes_comes_to_compile_by_itself():
    program = """if True:
        import sys, solver
        maze, solves = solver.generate((50, 50), 1), 0
        while "numba" not in sys.modules and solves < 20_000:
            solves += bool(solver.solve(maze, "shortest"))
        print(solves)
    """
    run = subprocess.run([sys.executable, "-c", program], capture_output=True, check=True, cwd=ROOT)
    assert 1 < int(run.stdout) < 20_000
