"""Mazes that many tests use, and strategies that make more."""

from pathlib import Path

import numpy as np
from hypothesis import strategies as st

import solver

ROOT = Path(__file__).parent.parent
CORRIDOR = (ROOT / "examples/corridor.txt").read_text()
DOT = (ROOT / "examples/dot.txt").read_text()
SOLVED = """\
+---+---+---+---+---+
| S                 |
+ v +---+---+---+   +
| v | > > > > v |   |
+ v + ^ +---+ v +   +
| v | ^ | E | v |   |
+ v + ^ + ^ + v +   +
| > > ^   ^ < <     |
+---+---+---+---+---+
"""
SEALED = "1\n3\n#######\n#S  #E#\n#######\n"
TWO_STARTS = CORRIDOR.replace("#S  ", "#S S")
COUNT_ERROR = (
    "Maze files must have exactly 1 start and 1 end, but this file contains 2 starts and 1 ends."
)
STACK_OVERFLOW = (
    'Exception in thread "main" java.lang.StackOverflowError\n'
    + "\tat MazeSolver.makeMove(MazeSolver.java:88)\n" * 5
)

seeds = st.integers(0, 10**6)
kinds = st.sampled_from(["perfect", "loops", "unsolvable", "island"])


def corridor_file(size, seed=0, kind="perfect"):
    return solver.maze_file(solver.generate(size, seed, kind=kind), "corridor")


def corridor_mazes(largest=6, kinds=kinds):
    sizes = st.tuples(st.integers(3, largest), st.integers(3, largest))
    return st.builds(solver.generate, sizes, seeds, st.just("corridor"), kinds)


def dot_mazes(kinds=kinds):
    sizes = st.tuples(st.integers(7, 14), st.integers(7, 14))
    return st.builds(solver.generate, sizes, seeds, st.just("dot"), kinds)


@st.composite
def any_mazes(draw, sides=st.integers(2, 9), bordered=False):  # noqa: B008
    """Walls scattered anywhere, with the start and the end anywhere else."""
    random = np.random.default_rng(draw(seeds))
    walls = random.random((draw(sides), draw(sides))) < draw(st.sampled_from([0.15, 0.3, 0.45]))
    start, end = (divmod(int(at), walls.shape[1]) for at in random.choice(walls.size, 2, False))
    walls[start] = walls[end] = False
    if bordered:
        start, end = ((row + 1, column + 1) for row, column in (start, end))
        walls = np.pad(walls, 1, constant_values=True)
    return solver.Maze(walls, start, end)
