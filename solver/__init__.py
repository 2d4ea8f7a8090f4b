r"""Read, solve, draw and check mazes.

>>> maze = parse("1\n2\n#####\n#S E#\n#####\n")
>>> print(pretty(solve(maze)), end="")
+---+---+
| S > E |
+---+---+
"""

from solver.advice import Place
from solver.assignments import Algorithm, Format
from solver.compiled import WORTH_COMPILING, use_compiler
from solver.course import Accept, Course, Rules
from solver.drawing.plain import from_plain, maze_file, maze_pieces
from solver.drawing.pretty import from_pretty, has_broken_lines, pretty, pretty_pieces
from solver.drawing.steps import (
    Window,
    call_lines,
    call_view,
    step_lines,
    step_list,
    step_view,
    trace,
    trace_size,
)
from solver.generating import DEFAULT_SIZES, Kind, generate, random_seed, read_size
from solver.judging.checker import Checker, check
from solver.judging.verdict import Verdict
from solver.kits.cautions import cautions
from solver.kits.guide import kit_files
from solver.kits.mazes import KitMaze, kit
from solver.maze import (
    MAX_CELLS,
    Cell,
    Comparison,
    Direction,
    Facing,
    Maze,
    MazeError,
    Route,
    TooManyCellsError,
)
from solver.outputs.transcript import without_source
from solver.reading.reader import Reader, parse
from solver.recognising.content import (
    Content,
    Finding,
    could_hold_grid,
    examine,
    is_statement,
    recognise,
    rule_out,
    split_mazes,
)
from solver.recognising.roles import is_named_as_output
from solver.runs.building import check_run
from solver.runs.files import (
    MAX_ENTRIES,
    RunFile,
    count_entries,
    files_in_folder,
    files_in_zip,
    is_zip,
)
from solver.runs.plan import testing_plan
from solver.runs.report import Report
from solver.runs.results import Result
from solver.runs.tables import csv_table
from solver.search.calls import MAX_CALLS, Call, Found, Recursion, recurse
from solver.search.right_hand import Step, Walk, walk
from solver.search.solving import ALGORITHMS, Solution, solve
from solver.search.walker import Rule
from solver.words import IF_IT_NEVER_STOPPED, counted, listed, size_of

__all__ = [
    "ALGORITHMS",
    "DEFAULT_SIZES",
    "IF_IT_NEVER_STOPPED",
    "MAX_CALLS",
    "MAX_CELLS",
    "MAX_ENTRIES",
    "WORTH_COMPILING",
    "Accept",
    "Algorithm",
    "Call",
    "Cell",
    "Checker",
    "Comparison",
    "Content",
    "Course",
    "Direction",
    "Facing",
    "Finding",
    "Format",
    "Found",
    "Kind",
    "KitMaze",
    "Maze",
    "MazeError",
    "Place",
    "Reader",
    "Recursion",
    "Report",
    "Result",
    "Route",
    "Rule",
    "Rules",
    "RunFile",
    "Solution",
    "Step",
    "TooManyCellsError",
    "Verdict",
    "Walk",
    "Window",
    "call_lines",
    "call_view",
    "cautions",
    "check",
    "check_run",
    "could_hold_grid",
    "count_entries",
    "counted",
    "csv_table",
    "examine",
    "files_in_folder",
    "files_in_zip",
    "from_plain",
    "from_pretty",
    "generate",
    "gif",
    "has_broken_lines",
    "is_named_as_output",
    "is_statement",
    "is_zip",
    "kit",
    "kit_files",
    "listed",
    "maze_file",
    "maze_pieces",
    "parse",
    "png",
    "pretty",
    "pretty_pieces",
    "random_seed",
    "read_size",
    "recognise",
    "recurse",
    "rule_out",
    "size_of",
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
    "without_source",
]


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
