"""Judge a corridor program on a good maze. Its answer is its `.solved` file."""

import re
from dataclasses import replace

from solver.judges import endings
from solver.judges.drawing import compare_solved
from solver.judges.run import Run
from solver.judges.verdict import Fact, NotJudgedError, Verdict, failure, safe
from solver.maze import Maze, Order, adjacent
from solver.output.cells import along_arrows, marks_in, plain_cells
from solver.output.crashes import STACK_TRACE_BEGINS
from solver.output.drawn import drawn_rows, has_drawn_path
from solver.output.locating import find_maze
from solver.output.printed import ERROR_LINE, Printed
from solver.reading.dialects import LINES
from solver.reading.ends import NoSuchFileError
from solver.reading.text import label_of
from solver.search.recursive import search
from solver.search.right_hand import NO_PATH

NEVER_ASKS = safe(
    "Your program never reads the maze file's name.",
    tip="It should ask for the name, and then open the file that is typed.",
)
MISSES_THE_FILE = safe(
    "Your program says that it can't find a file that is there.",
    tip="Open the name just as it is typed, and print that line only for a "
    "`FileNotFoundException`.",
)
_ON_THE_CONSOLE = safe(
    "Your answer is on the console, but not in the `.solved` file.",
    tip="Print it with your `PrintWriter`, and not with `System.out`.",
)
_NO_PATH = re.compile(r"No path found\.? *\n")
_NO_DRAWING = (
    "I can't find a drawing with arrows in this output, so send your `.solved` file. If your "
    "course asks for another kind of answer, {to_accept}."
)


def judge_search(run: Run, maze: Maze, order: Order) -> Verdict:
    """The file must be right, and the run must not crash. Its console counts for nothing else."""
    if fault := endings.bad_ending(run):
        return _ended_badly(run, maze, order, fault)
    if run.solved and run.solved.strip():
        # With piped input a name leaves no sign, but running out of input shows that none came.
        if not run.ending and _is_refused_last(run) and Printed.read(run.console or "").crash:
            return failure(endings.REFUSES_A_GOOD_MAZE)  # So the file is from an earlier run.
        return compare_solved(run.solved, maze, order)
    console = Printed.read(run.console or "")
    answer = _answer_on(console, maze, order)
    if answer and answer.passed and (run.solved is not None or run.files is not None):
        return answer.spoilt_by(_ON_THE_CONSOLE)
    if answer and not run.ending:
        return answer
    return failure(_why_no_answer(run, console))


def _ended_badly(run: Run, maze: Maze, order: Order, fault: Fact) -> Verdict:
    """A run that crashed or was stopped fails, but keeps the credit for a route that it wrote."""
    console = Printed.read(run.console or "")
    if not run.ending:
        endings.refuse_non_output(console)
    endings.excuse_overflow(run.crash, search(maze, order).depth)
    # A loose file may be left from an earlier run, so it earns nothing beside a crash.
    answer = compare_solved(run.solved, maze, order) if run.solved and run.ending else None
    answer = answer or (None if run.ending else _answer_on(console, maze, order))
    if answer and answer.passed:
        headline = "Your answer is correct, but then your program crashes."
        return answer.spoilt_by(fault._replace(headline=headline) if run.crash else fault)
    return failure(fault)


def _is_refused_last(run: Run) -> bool:
    """Whether a loose console has the error line, and shows no other file's name after it."""
    *earlier, rest = ERROR_LINE.split(STACK_TRACE_BEGINS.split(run.console or "")[0])
    return bool(earlier) and rest.rstrip(". \r\n")[-1:] in ":?>"


def _answer_on(console: Printed, maze: Maze, order: Order) -> Verdict | None:
    """The verdict on a paste or a console, which may have other text around its answers.

    Each answer in it must be right.
    """
    answers = _drawings_on(console, maze) + [NO_PATH] * bool(_NO_PATH.search(console.distinct))
    if not answers:
        return None
    verdicts = [compare_solved(each, maze, order, is_paste=True) for each in answers]
    wrong = next((each for each in verdicts if not each.passed), None)
    if wrong and any(each.passed for each in verdicts):
        headline = "Your output has more than one answer, and one of them is wrong."
        tip = "It should stop at the first path that it finds, and print only that."
        return replace(wrong, fact=wrong.fact._replace(headline=headline, tip=tip), drawing=None)
    return wrong or verdicts[0]


def _drawings_on(console: Printed, maze: Maze) -> list[str]:
    """Each different drawing whose arrows reach the end or, failing that, the last with any marks.

    The others are an echo of the maze, or a search that is still under way.
    """
    solved, marked, height = [], [], maze.shape[0]
    if grids := find_maze(console, maze.walls):
        for n, cells in enumerate(
            plain_cells(grids.characters(), grids.wall, " " + maze.style.floor)
        ):
            first, last = grids.row_starts[n * height], grids.row_starts[(n + 1) * height - 1]
            # A prompt with no line break after it stands in front of the first row.
            rows = [grids.text_from(first), *console.lines[first.line + 1 : last.line + 1]]
            if marks_in(cells, maze).any() or (
                adjacent(maze.start, maze.end) and grids.wall == LINES
            ):
                marked.append("\n".join(rows))
                solved += marked[-1:] * (along_arrows(cells, maze).cell(-1) == maze.end)
    if marked:
        return [*dict.fromkeys(solved)] or marked[-1:]
    # With no wall to show where a row is, a blank line may be one.
    misshapen = "\n".join(drawn_rows(console) if maze.walls.any() else console.lines)
    is_an_echo = console.says(NO_PATH) and not has_drawn_path(console)
    return [misshapen] if re.search("[SE^v<>]", misshapen) and not is_an_echo else []


def _why_no_answer(run: Run, console: Printed) -> Fact:
    """The best reason for a missing answer. Raise `NotJudgedError` if it may only not be here."""
    if not run.ending:
        endings.refuse_non_output(console)
    if run.ending and console.crash:  # It caught the exception, and printed it.
        return endings.crashed(console.crash)
    if run.solved is not None or (console.is_empty and not run.ending):
        return endings.EMPTY
    if ERROR_LINE.search(console.distinct) if run.ending else _is_refused_last(run):
        return endings.REFUSES_A_GOOD_MAZE
    if not run.ending:
        shows_the_maze = isinstance(run.maze, Maze) and find_maze(console, run.maze.walls)
        raise NotJudgedError(endings.ONLY_A_MAZE if shows_the_maze else _NO_DRAWING)
    due = f"`{label_of(run.maze_name)}.solved`"
    if run.files:
        return safe(
            "Your program writes its answer to a file with the wrong name.",
            f"It writes `{label_of(next(iter(run.files)))}`, and should write {due}.",
            "Add `.solved` to the whole name that was typed.",
        )
    if not run.typed:
        return NEVER_ASKS
    if console.says(NoSuchFileError.sentence):
        return MISSES_THE_FILE
    if run.ending == "input":
        return endings.WAITS
    return safe(
        "Your program doesn't write a `.solved` file.",
        f"It should write {due}.",
        "Write your answer to that file, even if there is no path.",
    )
