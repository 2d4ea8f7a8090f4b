"""Is a program's output right, and if not, where and why?

The output becomes a `Transcript`, then an `Answer`, then a `Judgement`, and last of all sentences.
"""

from contextlib import suppress
from dataclasses import replace
from functools import partial

import numpy as np

from solver.checking import wording
from solver.checking.answers import is_bare, read_answer
from solver.checking.answers.statement import read_statement
from solver.checking.answers.values import Drawing, Statement, Trace, marks_in
from solver.checking.findings import Doubt, Fact, Judgement, Subject, UnjudgedError
from solver.checking.judging import judge
from solver.checking.judging.statements import judge_error_line
from solver.checking.own_maze import own_maze
from solver.checking.rules import Rules
from solver.checking.transcript import Transcript
from solver.checking.verdict import Verdict
from solver.drawing.pretty import ARROWS
from solver.maze import MAX_CELLS, Cell, Maze, MazeError, check_size
from solver.reading import parse
from solver.reading.code import is_program
from solver.reading.ends import MarkCountError
from solver.reading.text import WrongFileError, wrong_file

_WORDS_ALONE = (
    Subject.NO_PATH,
    Subject.ERROR_LINE,
    Subject.NEEDLESS_ERROR,
    Subject.CRASH,
    Subject.ENDING,
)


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
        raise (error is not given and wrong_file(output, "output")) or error from None


def check_transcript(
    transcript: Transcript,
    given: Maze | MazeError | None = None,
    rules: Rules | None = None,
    max_cells: int = MAX_CELLS,
    notes: tuple[Fact, ...] = (),
) -> Verdict:
    """The same for output that has been read, and for whatever came of reading the maze."""
    try:
        judgement = _judge(transcript, given, rules, max_cells)
        if (
            not judgement.passed
            and judgement.subject in _WORDS_ALONE
            and transcript.files_tried > 1
        ):
            raise UnjudgedError(Doubt.SEVERAL_FILES)
    except UnjudgedError as unjudged:
        raise MazeError(wording.sentence(unjudged.reason, None)) from None
    judgement = replace(judgement, notes=notes + judgement.notes)
    return wording.verdict(judgement, given.notes if isinstance(given, Maze) else ())


def holds_answer(transcript: Transcript) -> bool:
    """Whether a text is plainly output: a maze with a route of arrows on it, or a walk's frames."""
    maze = own_maze(transcript)
    answer = read_answer(transcript, maze) if maze else None
    if maze and isinstance(answer, Drawing) and answer.cells is not None:
        # A table can hold arrows, but only a route has them where a wall could be.
        between_rooms = marks_in(answer.cells, maze) & np.isin(answer.cells, ARROWS)
        between_rooms[1::2, 1::2] = False
        return bool(between_rooms.any())
    return isinstance(answer, Trace) and len(answer.frames) > 1 and bool(answer.marked.any())


def _attempt(read: "partial[Maze]", data: bytes | str) -> Maze | MazeError:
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


def _judge(
    transcript: Transcript, given: Maze | MazeError | None, rules: Rules | None, max_cells: int
) -> Judgement:
    if isinstance(given, MazeError):
        return _judge_refusal(transcript, given)
    maze = given or own_maze(transcript)
    if maze is None:
        raise _unread(transcript, _why_maze_is_needed(transcript))
    check_size(*maze.shape, max_cells)
    answer = read_answer(transcript, maze)
    if answer is None:
        raise _unread(transcript, Doubt.UNREADABLE)
    if isinstance(answer, Statement):
        _refuse_code(transcript)
    if given is None and is_bare(answer, maze) and not (isinstance(answer, Drawing)):
        raise UnjudgedError(Doubt.ONLY_A_MAZE)
    judgement = judge(answer, transcript, maze, rules)
    if given is None and judgement.subject is Subject.OTHER_MAZE:
        raise UnjudgedError(Doubt.MAZE_FOR_THE_REST)
    if given is None:
        return replace(judgement, notes=(Fact.OWN_MAZE, *judgement.notes))
    if not judgement.passed and not maze.style.marks:
        backwards = replace(maze, start=maze.end, end=maze.start)
        with suppress(UnjudgedError):
            other = judge(
                read_answer(transcript, backwards) or answer, transcript, backwards, rules
            )
            if other.passed:
                return replace(other, notes=(Fact.ENDS_SWAPPED, *other.notes))
    return judgement


def _judge_refusal(transcript: Transcript, error: MazeError) -> Judgement:
    """A corridor file with the wrong number of ends is a test too. Any other bad maze is not."""
    statement = read_statement(transcript)
    is_test = isinstance(error, MarkCountError) and (
        error.reason == error.sentence or bool(statement and statement.count_errors)
    )
    if not (is_test and isinstance(error, MarkCountError)):
        raise error
    _refuse_code(transcript)
    return judge_error_line(statement, transcript, error.sentence)


def _why_maze_is_needed(transcript: Transcript) -> Doubt:
    statement = read_statement(transcript) or Statement()
    if statement.no_path or statement.count_errors:
        return Doubt.MAZE_FOR_NO_PATH if statement.no_path else Doubt.MAZE_FOR_ERROR
    return Doubt.MAZE_FOR_CRASH if transcript.crash else Doubt.MAZE_FOR_THE_REST


def _unread(transcript: Transcript, doubt: Doubt) -> UnjudgedError:
    """Why no answer was found, if the text shows a better reason than this one."""
    _refuse_code(transcript)
    if transcript.begins_in_a_stack_trace:
        return UnjudgedError(Doubt.TOP_LOST)
    from_console = doubt is Doubt.UNREADABLE and transcript.has_prompt
    return UnjudgedError(Doubt.ONLY_THE_CONSOLE if from_console else doubt)


def _refuse_code(transcript: Transcript) -> None:
    """A stack trace quotes a program's lines, but is output."""
    quotes_code = transcript.crash or transcript.begins_in_a_stack_trace
    if not quotes_code and is_program(transcript.lines[:200]):
        raise WrongFileError("source code", "program's output")
