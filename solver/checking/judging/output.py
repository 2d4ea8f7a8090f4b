"""Judge a whole output, with whatever is known of its maze: a good file, a bad one, or none."""

from contextlib import suppress
from dataclasses import replace

import numpy as np

from solver.checking.answers import holds_answer, is_unmarked, read_answer
from solver.checking.answers.statement import read_statement
from solver.checking.answers.values import Answer, Drawing, Statement, Trace
from solver.checking.findings import Doubt, Fact, Judgement, Subject, UnjudgedError
from solver.checking.judging import judge
from solver.checking.judging.statements import judge_error_line
from solver.checking.own_maze import own_maze
from solver.checking.rules import Rules
from solver.checking.transcript import Transcript
from solver.maze import Maze, MazeError, check_size
from solver.reading.code import is_program
from solver.reading.ends import EndCountError
from solver.reading.text import WrongFileError

_MAY_BE_ABOUT_ANOTHER_FILE = (
    Subject.NO_PATH,
    Subject.ERROR_LINE,
    Subject.NEEDLESS_ERROR,
    Subject.CRASH,
    Subject.ENDING,
)
"""Faults that show no maze. If the program was given several files, they could be about any."""


def judge_output(
    transcript: Transcript, given: Maze | MazeError | None, rules: Rules | None, max_cells: int
) -> Judgement:
    """Judge a transcript. `given` is the maze, the error from reading its file, or None."""
    if given is None:
        judgement = _with_its_own_maze(transcript, rules, max_cells)
    elif isinstance(given, Maze):
        judgement = _with_maze(transcript, given, rules)
    else:
        judgement = _with_bad_maze(transcript, given)
    in_doubt = not judgement.passed and judgement.subject in _MAY_BE_ABOUT_ANOTHER_FILE
    if in_doubt and transcript.files_tried > 1:
        raise UnjudgedError(Doubt.SEVERAL_FILES)
    return judgement


def _with_maze(transcript: Transcript, maze: Maze, rules: Rules | None) -> Judgement:
    judgement = judge(_answer(transcript, maze), transcript, maze, rules)
    if not judgement.passed and not maze.style.marks:  # Either end could be the start.
        backwards = replace(maze, start=maze.end, end=maze.start)
        with suppress(UnjudgedError):
            other = judge(_answer(transcript, backwards), transcript, backwards, rules)
            if other.passed:
                return other.noting(Fact.ENDS_SWAPPED)
    return judgement


def _with_its_own_maze(transcript: Transcript, rules: Rules | None, max_cells: int) -> Judgement:
    """Judge output against the maze that it shows, when there is no maze file."""
    maze = own_maze(transcript)
    if maze is None:
        raise _no_answer_error(transcript, _why_maze_is_needed(transcript))
    check_size(*maze.shape, max_cells)
    answer = _answer(transcript, maze)
    if is_unmarked(answer, maze) and not isinstance(answer, Drawing):
        raise UnjudgedError(Doubt.ONLY_A_MAZE)
    judgement = judge(answer, transcript, maze, rules)
    if judgement.subject is Subject.OTHER_MAZE:  # The wrong box was taken for the maze.
        raise UnjudgedError(Doubt.MAZE_FOR_THE_REST)
    if isinstance(answer, Drawing | Trace):
        rest = Transcript(["", *transcript.lines[answer.after :]])
        other = own_maze(rest)
        if other and not np.array_equal(other.walls, maze.walls) and holds_answer(rest):
            judgement = judgement.noting(Fact.MORE_MAZES)
    return judgement.noting(Fact.OWN_MAZE)


def _with_bad_maze(transcript: Transcript, error: MazeError) -> Judgement:
    """Judge the error line for a file with the wrong number of ends. Raise any other `error`.

    The corridor handout says what a program must print for such a file, so it is a valid test.
    """
    statement = read_statement(transcript) or Statement()
    if not (
        isinstance(error, EndCountError) and (error.in_corridor_file or statement.count_errors)
    ):
        raise error
    _refuse_code(transcript)
    return judge_error_line(statement, transcript, error)


def _answer(transcript: Transcript, maze: Maze) -> Answer:
    """The output's answer. Raise if it has none, or is source code."""
    answer = read_answer(transcript, maze)
    if answer is None:
        doubt = Doubt.ONLY_THE_CONSOLE if transcript.has_prompt else Doubt.UNREADABLE
        raise _no_answer_error(transcript, doubt)
    if isinstance(answer, Statement):  # A program's own source has the words that it prints.
        _refuse_code(transcript)
    return answer


def _why_maze_is_needed(transcript: Transcript) -> Doubt:
    statement = read_statement(transcript) or Statement()
    if statement.no_path or statement.count_errors:
        return Doubt.MAZE_FOR_NO_PATH if statement.no_path else Doubt.MAZE_FOR_ERROR
    return Doubt.MAZE_FOR_CRASH if transcript.crash else Doubt.MAZE_FOR_THE_REST


def _no_answer_error(transcript: Transcript, doubt: Doubt) -> UnjudgedError:
    """The error for output with no answer: `doubt`, unless the text shows a better reason."""
    _refuse_code(transcript)
    return UnjudgedError(Doubt.TOP_LOST if transcript.begins_in_a_stack_trace else doubt)


def _refuse_code(transcript: Transcript) -> None:
    """Raise `WrongFileError` if the text is source code. A stack trace that quotes code is not."""
    quotes_code = transcript.crash or transcript.begins_in_a_stack_trace
    if not quotes_code and is_program(transcript.lines[:200]):
        raise WrongFileError("source code", "program's output")
