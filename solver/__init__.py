r"""Read, solve, draw and check mazes. `docs/library.md` describes each name.

>>> maze = parse("1\n2\n#####\n#S E#\n#####\n")
>>> print(pretty(solve(maze)), end="")
+---+---+
| S > E |
+---+---+
"""

from importlib import import_module
from typing import TYPE_CHECKING

from solver.advice import Place
from solver.compiled import WORTH_COMPILING, use_compiler
from solver.course import Course, Rules
from solver.drawing.plain import from_plain, maze_file, maze_pieces
from solver.drawing.pretty import from_pretty, pretty, pretty_pieces
from solver.drawing.steps import (
    call_lines,
    call_view,
    step_lines,
    step_list,
    step_view,
    trace,
    trace_size,
)
from solver.generating import generate
from solver.maze import MAX_CELLS, Comparison, Maze, MazeError
from solver.reading.reader import Reader, parse
from solver.search.calls import Recursion, recurse
from solver.search.right_hand import Walk, walk
from solver.search.solving import ALGORITHMS, Solution, solve

if TYPE_CHECKING:
    from solver.judges.run import Run
    from solver.judges.verdict import Verdict
    from solver.kits.cautions import cautions
    from solver.kits.guide import kit_files
    from solver.kits.mazes import kit
    from solver.recognising.content import Content, examine, recognise, split_mazes
    from solver.reports.checking import check, check_run
    from solver.reports.files import RunFile, files_in_folder, files_in_zip
    from solver.reports.plan import testing_plan
    from solver.reports.report import Report
    from solver.reports.tables import csv_table

_LOADED_WHEN_USED = {
    "judges.run": "Run",
    "judges.verdict": "Verdict",
    "kits.cautions": "cautions",
    "kits.guide": "kit_files",
    "kits.mazes": "kit",
    "recognising.content": "Content examine recognise split_mazes",
    "reports.checking": "check check_run",
    "reports.files": "RunFile files_in_folder files_in_zip",
    "reports.plan": "testing_plan",
    "reports.report": "Report",
    "reports.tables": "csv_table",
}
"""Solving a maze needs none of these modules, and `maze solve` must be quick to start."""

__all__ = [
    "ALGORITHMS",
    "Content",
    "Course",
    "Maze",
    "MazeError",
    "Place",
    "Reader",
    "Recursion",
    "Report",
    "Rules",
    "Run",
    "RunFile",
    "Solution",
    "Verdict",
    "Walk",
    "call_lines",
    "call_view",
    "cautions",
    "check",
    "check_run",
    "csv_table",
    "examine",
    "files_in_folder",
    "files_in_zip",
    "from_plain",
    "from_pretty",
    "generate",
    "gif",
    "kit",
    "kit_files",
    "maze_file",
    "maze_pieces",
    "parse",
    "png",
    "pretty",
    "pretty_pieces",
    "recognise",
    "recurse",
    "solve",
    "split_mazes",
    "step_lines",
    "step_list",
    "step_view",
    "testing_plan",
    "trace",
    "trace_size",
    "walk",
    "warm_up",
]

if not TYPE_CHECKING:  # A type checker would take any misspelt name for one of these.

    def __getattr__(name: str) -> object:
        for module, names in _LOADED_WHEN_USED.items():
            if name in names.split():
                return getattr(import_module(f"solver.{module}"), name)
        raise AttributeError(f"module 'solver' has no attribute {name!r}")


def png(result: Solution | Walk | Comparison) -> bytes:
    """A picture of the route, of the reason that there is none, or of the difference."""
    from solver.drawing import pictures  # Pillow is slow to load, and only pictures need it.

    return pictures.png(result)


def gif(walk: Walk | Recursion) -> bytes:
    """An animation of a right-hand walk, or of the recursive search."""
    from solver.drawing import animation

    return animation.walk_gif(walk) if isinstance(walk, Walk) else animation.recursion_gif(walk)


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
