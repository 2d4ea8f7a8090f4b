r"""Read, solve, draw and check mazes.

>>> maze = parse("1\n2\n#####\n#S E#\n#####\n")
>>> print(pretty(solve(maze)), end="")
+---+---+
| S > E |
+---+---+
"""

from solver.checking import check
from solver.checking.rules import Accept, Rules
from solver.checking.verdict import Verdict
from solver.compiled import WORTH_COMPILING, use_compiler
from solver.drawing.comparison import Comparison
from solver.drawing.frames import Window, step_list, step_view, trace, trace_size
from solver.drawing.plain import from_plain, maze_file
from solver.drawing.pretty import from_pretty, pretty, pretty_pieces
from solver.generating import DEFAULT_SIZES, Kind, generate, random_seed, read_size
from solver.kit import KitMaze, kit, kit_files
from solver.maze import (
    MAX_CELLS,
    Cell,
    Direction,
    Facing,
    Format,
    Maze,
    MazeError,
    Route,
    TooManyCellsError,
)
from solver.reading import parse
from solver.recognising import Content, Finding, examine, recognise, split_mazes
from solver.recognising.sifting import could_hold_grid, rule_out
from solver.search import ALGORITHMS, Algorithm, Solution, solve
from solver.search.right_hand import Step, Walk, walk
from solver.search.walker import Rule
from solver.words import IF_IT_NEVER_STOPPED, counted

__all__ = [
    "ALGORITHMS",
    "DEFAULT_SIZES",
    "IF_IT_NEVER_STOPPED",
    "MAX_CELLS",
    "WORTH_COMPILING",
    "Accept",
    "Algorithm",
    "Cell",
    "Comparison",
    "Content",
    "Direction",
    "Facing",
    "Finding",
    "Format",
    "Kind",
    "KitMaze",
    "Maze",
    "MazeError",
    "Route",
    "Rule",
    "Rules",
    "Solution",
    "Step",
    "TooManyCellsError",
    "Verdict",
    "Walk",
    "Window",
    "check",
    "could_hold_grid",
    "counted",
    "examine",
    "from_plain",
    "from_pretty",
    "generate",
    "gif",
    "kit",
    "kit_files",
    "maze_file",
    "parse",
    "png",
    "pretty",
    "pretty_pieces",
    "random_seed",
    "read_size",
    "recognise",
    "rule_out",
    "solve",
    "split_mazes",
    "step_list",
    "step_view",
    "trace",
    "trace_size",
    "walk",
    "warm_up",
]


def png(result: Solution | Walk | Comparison) -> bytes:
    """A picture of the route, of the reason that there is none, or of the difference."""
    from solver.drawing import pictures  # Pillow is slow to load, and only pictures need it.

    return pictures.png(result)


def gif(walk: Walk) -> bytes:
    """An animation of the walker, its hand and its trail."""
    from solver.drawing import animation

    return animation.gif(walk)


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
