"""Is a program's output right, and if not, where and why?"""

from dataclasses import replace

from solver.checking.drawings import expected_rows, judge_drawing, matched
from solver.checking.mistakes import hint
from solver.checking.output import Output
from solver.checking.traces import judge_trace
from solver.checking.verdict import MazeNeededError, Verdict
from solver.maze import MAX_CELLS, Cell, Maze, MazeError
from solver.reading import parse
from solver.reading.ends import MarkCountError
from solver.reading.text import refuse_code
from solver.search.recursive import depth_first
from solver.search.right_hand import NO_PATH
from solver.words import counted, sentences

_SWAPPED = "The two files were the other way round, so I swapped them."
_WHY_MAZE_IS_NEEDED = {
    "no path": "Only the maze can show whether there is really no path.",
    "count error": "Only the maze can show whether this error is the right one.",
    "maze": "This looks like a maze, not like what a program made of one. Send the output.",
    "nothing": "I found no drawing and no trace in this output.",
}


def check(
    output: bytes | str,
    maze: Maze | bytes | str | None = None,
    wall: str | None = None,
    start: str | Cell | None = None,
    end: str | Cell | None = None,
    *,
    max_cells: int = MAX_CELLS,
) -> Verdict:
    """Judge a `.solved` drawing or a printed trace. Raise `MazeError` if it cannot be judged.

    The output holds its own maze, so `maze` is needed only when it has no drawing or is incomplete.
    The options are `parse`'s, for a `maze` given as text.
    """
    printed = Output.read(output)
    notes: tuple[str, ...] = ()
    if (
        isinstance(maze, bytes | str)
        and _is_maze_file(printed, max_cells)
        and not _is_maze_file(other := Output.read(maze), max_cells)
    ):
        printed, maze, notes = other, output, (_SWAPPED,)
    if printed.kind in ("nothing", "maze", "no path", "count error") and not printed.crash:
        refuse_code(printed.lines[:200], "program's output", enough=2)
    if isinstance(maze, bytes | str):
        try:
            maze = parse(maze, wall, start, end, max_cells=max_cells)
        except MarkCountError as error:
            if error.reason != error.sentence and not printed.count_error:
                raise
            return replace(_judge_refusal(printed, error.sentence), notes=notes)
    notes += maze.notes if maze else ()
    verdict = _judge(printed, maze, max_cells)
    if verdict.passed and printed.kind == "drawing" and printed.lines[-1] == NO_PATH:
        verdict = Verdict(
            "match", False, None, f"The drawing is right, but `{NO_PATH}` follows it."
        )
    return replace(verdict, notes=notes)


def _is_maze_file(printed: Output, max_cells: int) -> bool:
    """Whether it has a grid but no route on it. Output can be empty; a maze cannot."""
    if printed.kind in ("trace", "no path", "count error") or printed.has_arrows:
        return False
    try:
        parse("\n".join(printed.lines), max_cells=max_cells)
    except MazeError as error:
        return isinstance(error, MarkCountError) or printed.kind == "maze"
    return True


def _judge(printed: Output, maze: Maze | None, max_cells: int) -> Verdict:
    if printed.kind == "trace" or (printed.kind == "maze" and printed.trace_rows and maze):
        return judge_trace(printed, maze)
    route = depth_first(maze) if maze else None
    # However odd the maze, output that holds the right drawing whole is right.
    if maze and route and _holds(printed.lines, expected_rows(maze, route)):
        return matched(route)
    if printed.kind == "drawing":
        return _with_crash(judge_drawing(printed.drawing_rows, maze, max_cells), printed)
    if maze is None:
        crash = printed.crash and f"The program ended in {printed.crash}. "
        raise MazeNeededError(crash + _WHY_MAZE_IS_NEEDED[printed.kind])
    if printed.kind == "no path" and route is None:
        return _judge_wording(printed.no_path, NO_PATH, "This maze has no path.")
    wanted = f"a route of {counted(len(route), 'move')}" if route else f"`{NO_PATH}`"
    return _judge_absence(printed, wanted)


def _holds(lines: list[str], rows: list[str]) -> bool:
    return "\n".join(["", *filter(None, rows), ""]) in "\n".join(["", *lines, ""])


def _judge_refusal(printed: Output, sentence: str) -> Verdict:
    """The maze has the wrong number of starts or ends, so the program should have said so."""
    if printed.count_error:
        return _judge_wording(printed.count_error, sentence, "This maze must be refused.")
    return _judge_absence(printed, f"the error `{sentence}`")


def _judge_wording(said: str, sentence: str, fact: str) -> Verdict:
    if said.removesuffix(".") == sentence.removesuffix("."):
        return Verdict("match", True, None, f"{fact} Your program says so, in the handout's words.")
    same_counts = [c for c in said if c.isdigit()][-2:] == [c for c in sentence if c.isdigit()][-2:]
    message = f"{fact} I expected these exact words: `{sentence}`"
    return Verdict("match" if same_counts else "wrong", False, None, message)


def _judge_absence(printed: Output, wanted: str) -> Verdict:
    """The output is of another kind altogether than the one wanted."""
    found, cause = {
        "no path": (f"`{NO_PATH}`", "false-no-path" if wanted.startswith("a route") else None),
        "count error": ("an error about its starts and ends", None),
        "nothing": ("no drawing, trace or error line", None if printed.crash else "empty-output"),
        "maze": ("the maze, with no route on it", None),
    }.get(printed.kind, ("a solution", None))
    message = sentences(f"I expected {wanted}, but found {found}.", hint(cause))
    return _with_crash(Verdict("wrong", False, cause, message), printed)


def _with_crash(verdict: Verdict, printed: Output) -> Verdict:
    if not printed.crash or verdict.passed:
        return verdict
    return replace(verdict, message=f"{verdict.message} The program ended in {printed.crash}.")
