"""Compile the loops ahead of time."""

from solver.compiled import WORTH_COMPILING, use_compiler
from solver.drawing.animation import gif
from solver.drawing.pictures import png
from solver.generating import generate
from solver.maze import MAX_CELLS
from solver.search.right_hand import walk
from solver.search.solving import ALGORITHMS, solve


def warm_up(max_cells: int = MAX_CELLS) -> None:
    """Get ready for mazes of up to this many cells, so that no later call has to wait.

    That compiles every loop. With `WORTH_COMPILING` cells or fewer it keeps Numba from ever being
    loaded instead, which saves about 150 MiB.
    """
    use_compiler(max_cells > WORTH_COMPILING)
    maze = generate(kind="island")
    for algorithm in ALGORITHMS:
        png(solve(maze, algorithm))
    gif(walk(maze))
