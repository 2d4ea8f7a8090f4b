"""Is a program's output right, and if not, where and why?

The output becomes a `Transcript`, then an `Answer`, then a `Judgement`, and last of all sentences.
"""

from collections.abc import Callable
from functools import partial

from solver.checking import wording
from solver.checking.answers import holds_answer
from solver.checking.answers.statement import read_statement
from solver.checking.findings import Fact, UnjudgedError
from solver.checking.judging.output import judge_output
from solver.checking.rules import Rules
from solver.checking.transcript import Transcript
from solver.checking.verdict import Verdict
from solver.maze import MAX_CELLS, Cell, Maze, MazeError
from solver.reading import parse
from solver.reading.ends import MarkCountError
from solver.reading.text import wrong_file


def check(
    output: bytes | str,
    maze: Maze | bytes | str | None = None,
    wall: str | None = None,
    start: str | Cell | None = None,
    end: str | Cell | None = None,
    *,
    max_cells: int = MAX_CELLS,
    rules: Rules | None = None,
) -> Verdict:
    r"""Judge what a program printed. Raise `MazeError` if the output does not show enough.

    A drawing or a trace holds its own maze, so `maze` is needed only for other output, and to catch
    a maze that was misread. The options are `parse`'s, for a `maze` given as text.

    >>> verdict = check("east, east", "#####\n#S E#\n#####")
    >>> verdict.passed, verdict.message
    (True, 'Your route takes 2 moves, and none is shorter.')
    """
    read = partial(parse, wall=wall, start=start, end=end, max_cells=max_cells)
    notes: tuple[Fact, ...] = ()
    given: Maze | MazeError | None
    if isinstance(maze, bytes | str):
        given = _attempt(read, maze)
        if _is_output(maze, given):
            other = _attempt(read, output)
            if isinstance(other, Maze | MarkCountError) and not _is_output(output, other):
                output, given, notes = maze, other, (Fact.SWAPPED_FILES,)
    else:
        given = maze
    try:
        return check_transcript(Transcript.read(output), given, rules, max_cells, notes)
    except MazeError as error:
        wrong = None if error is given else wrong_file(output, "output")
        raise wrong or error from None


def check_transcript(
    transcript: Transcript,
    given: Maze | MazeError | None = None,
    rules: Rules | None = None,
    max_cells: int = MAX_CELLS,
    notes: tuple[Fact, ...] = (),
) -> Verdict:
    """The same for output that has been read, and for whatever came of reading the maze."""
    try:
        judgement = judge_output(transcript, given, rules, max_cells).noting(*notes)
    except UnjudgedError as unjudged:
        raise MazeError(wording.sentence(unjudged.reason, None)) from None
    return wording.verdict(judgement, given.notes if isinstance(given, Maze) else ())


def _attempt(read: Callable[[bytes | str], Maze], data: bytes | str) -> Maze | MazeError:
    try:
        return read(data)
    except MazeError as error:
        return error


def _is_output(data: bytes | str, read: Maze | MazeError) -> bool:
    """Whether a text is plainly what a program printed, given what came of reading it as a maze."""
    if isinstance(read, Maze) and not read.style.line_drawn:
        return False
    transcript = Transcript.read(data)
    return holds_answer(transcript) or (
        isinstance(read, MazeError) and bool(read_statement(transcript))
    )
