r"""Read, solve, draw and check mazes. `docs/library.md` describes each name.

>>> from solver import parse, pretty, solve
>>> maze = parse("1\n2\n#####\n#S E#\n#####\n")
>>> print(pretty(solve(maze)), end="")
+---+---+
| S > E |
+---+---+
"""

from importlib import import_module
from typing import TYPE_CHECKING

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

if TYPE_CHECKING:
    from solver.advice import Place
    from solver.course import Course, Rules
    from solver.drawing.animation import gif
    from solver.drawing.pictures import png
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
    from solver.judges.run import Run
    from solver.judges.verdict import Verdict
    from solver.kits.cautions import cautions
    from solver.kits.guide import kit_files
    from solver.kits.mazes import kit
    from solver.maze import Maze, MazeError
    from solver.reading.reader import Reader, parse
    from solver.recognising.content import Content, examine, recognise, split_mazes
    from solver.reports.checking import check, check_run
    from solver.reports.files import RunFile, files_in_folder, files_in_zip
    from solver.reports.plan import testing_plan
    from solver.reports.report import Report
    from solver.reports.tables import csv_table
    from solver.search.calls import Recursion, recurse
    from solver.search.right_hand import Walk, walk
    from solver.search.solving import ALGORITHMS, Solution, solve
    from solver.warming import warm_up
else:
    _HOMES = {
        "advice": "Place",
        "course": "Course Rules",
        "drawing.animation": "gif",
        "drawing.pictures": "png",
        "drawing.plain": "from_plain maze_file maze_pieces",
        "drawing.pretty": "from_pretty pretty pretty_pieces",
        "drawing.steps": "call_lines call_view step_lines step_list step_view trace trace_size",
        "generating": "generate",
        "judges.run": "Run",
        "judges.verdict": "Verdict",
        "kits.cautions": "cautions",
        "kits.guide": "kit_files",
        "kits.mazes": "kit",
        "maze": "Maze MazeError",
        "reading.reader": "Reader parse",
        "recognising.content": "Content examine recognise split_mazes",
        "reports.checking": "check check_run",
        "reports.files": "RunFile files_in_folder files_in_zip",
        "reports.plan": "testing_plan",
        "reports.report": "Report",
        "reports.tables": "csv_table",
        "search.calls": "Recursion recurse",
        "search.right_hand": "Walk walk",
        "search.solving": "ALGORITHMS Solution solve",
        "warming": "warm_up",
    }

    def __getattr__(name: str) -> object:
        """Load a name's module when it is first used, as `maze solve` must be quick to start."""
        for module, names in _HOMES.items():
            if name in names.split():
                return globals().setdefault(name, getattr(import_module(f"solver.{module}"), name))
        raise AttributeError(f"module 'solver' has no attribute {name!r}")
