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
from solver.compiled import load_compiler
from solver.drawing.comparison import Comparison
from solver.drawing.frames import Window, step_list, step_view, trace, trace_size
from solver.drawing.plain import from_plain, maze_file
from solver.drawing.pretty import from_pretty, pretty, pretty_pieces
from solver.generating import DEFAULT_SIZES, Kind, generate, random_seed, read_size
from solver.kit import KitMaze, kit, kit_files
from solver.maze import MAX_CELLS, Cell, Direction, Facing, Format, Maze, MazeError, Route
from solver.reading import parse
from solver.recognising import Content, Finding, examine, recognise, split_mazes
from solver.search import ALGORITHMS, Algorithm, Solution, solve
from solver.search.right_hand import Step, Walk, walk
from solver.search.walker import Rule
from solver.words import counted

__all__ = [
    "ALGORITHMS",
    "DEFAULT_SIZES",
    "MAX_CELLS",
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
    "Verdict",
    "Walk",
    "Window",
    "check",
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


def warm_up() -> None:
    """Compile every loop now, so that no later call has to wait for that."""
    load_compiler()
    maze = generate(kind="island")
    for algorithm in ALGORITHMS:
        png(solve(maze, algorithm))
    gif(walk(maze))
