"""Judge an attempt whole: the part of the console that is about this maze, and the `.solved` file.

A file may be left from an earlier run, so the console says whether the file counts.
"""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from functools import partial

from solver.course import Course
from solver.judging import doubts, findings
from solver.judging.judgement import Judgement, Subject, UnjudgedError, failure
from solver.judging.output import contradiction, judge_alone, judge_output, refuse_source_code
from solver.judging.recorded import judge_record
from solver.judging.statements import judge_refusal
from solver.maze import Maze, MazeError
from solver.outputs.answers import Drawing
from solver.outputs.attempt import Attempt, NoSuchFileError, Turn, turns_in
from solver.outputs.transcript import Transcript
from solver.problem import problem_for
from solver.reading.ends import EndCountError
from solver.reading.reader import Reader


def judge_attempt(
    attempt: Attempt, given: Maze | MazeError | None, course: Course, reader: Reader
) -> Judgement:
    """`given` is the maze, the error from reading its file, or None if there is no maze file."""
    console, file = attempt.console, attempt.file
    if attempt.record and given is not None:
        return judge_record(attempt.record, given, course)
    if console and console.never_ran:
        raise UnjudgedError(doubts.NEVER_RAN)
    if isinstance(given, MazeError):
        return _with_bad_maze(attempt, given)
    judge: Callable[[Transcript], Judgement] = partial(judge_alone, course=course, reader=reader)
    if given is not None:
        judge = partial(judge_output, maze=given, course=course)
    if console is None:
        assert file is not None
        return judge(file)
    turns = turns_about(attempt, is_good=True)
    if given is None and len(turns) != 1:
        turns = [Turn(console)]

    def judge_turn(turn: Turn) -> Judgement:
        if turn.refuses_maze and given is not None:
            refuse_source_code(turn.printed)
            refusal = failure(Subject.OTHER, findings.REFUSES_A_GOOD_MAZE)
            refusal = replace(refusal, problem=problem_for(given, course))
            return refusal.noting(findings.OLD_FILE) if file and turn.asks_again else refusal
        return _with_good_maze(turn, attempt, judge)

    return _agreed(turns, judge_turn)


def turns_about(attempt: Attempt, *, is_good: bool) -> list[Turn]:
    """The parts of the console that may be about this maze, which `is_good` or must be refused.

    A name decides, where the console shows those that were typed. Otherwise the order may: a
    program asks again until it gets a good file.
    """
    assert attempt.console is not None
    turns = turns_in(attempt.console)
    if named := [turn for turn in turns if turn.is_about(attempt.maze_name)]:
        return named[-1:]
    if attempt.maze_came_first and not any(turn.file_name for turn in turns):
        return turns[:1]
    tried = [turn for turn in turns if not turn.finds_no_file] or turns[-1:]
    return [turn for turn in tried if len(tried) == 1 or turn.refuses_maze != is_good]


def _agreed(turns: list[Turn], judge: Callable[[Turn], Judgement]) -> Judgement:
    """The judgement of the one turn, or one that all of those which could be meant agree on."""
    if len(turns) == 1:
        return judge(turns[0])
    judged = []
    for turn in turns:
        with suppress(UnjudgedError):
            judged.append(judge(turn))
    shows_the_maze = [each for each in judged if each.subject is Subject.ROUTE]
    meant = shows_the_maze or (judged if len(judged) == len(turns) else [])
    if len({judgement.passed for judgement in meant}) != 1:
        raise UnjudgedError(doubts.SEVERAL_FILES)
    return meant[0]


def _with_bad_maze(attempt: Attempt, error: MazeError) -> Judgement:
    """Judge the refusal of a file that is missing, or has the wrong number of ends.

    The corridor handout says what a program must print for those, so they are valid tests. Any
    other `error` is raised.
    """
    printed = attempt.console or attempt.file
    assert printed is not None
    if not isinstance(error, EndCountError | NoSuchFileError):
        raise error
    if isinstance(error, EndCountError) and not (error.in_corridor_file or printed.count_errors):
        raise error
    refuse_source_code(printed)
    if attempt.console is None:
        return judge_refusal(Turn(printed), None, error)
    turns = turns_about(attempt, is_good=False)
    return _agreed(turns, partial(judge_refusal, file=attempt.file, due=error))


def _with_good_maze(
    turn: Turn, attempt: Attempt, judge: Callable[[Transcript], Judgement]
) -> Judgement:
    """Judge the file, or else the console. A console that goes against the file fails it."""
    console, file = turn.printed, attempt.file
    if turn.finds_no_file:
        refuse_source_code(console)
        raise UnjudgedError(doubts.MAZE_NOT_FOUND)
    if file is None or console.crash:
        judgement = judge(console)
        return _not_in_file(judgement) if attempt.wrote_no_file else judgement
    on_console = None
    with suppress(MazeError):
        on_console = None if console.is_empty else judge(console)
    says_no_path = on_console is not None and on_console.subject is Subject.NO_PATH
    if on_console and file.is_empty and (says_no_path or on_console.route != "wrong"):
        return _not_in_file(on_console)
    in_file = judge(file)
    if on_console and on_console.passed and says_no_path and in_file.route == "wrong":
        return _not_in_file(on_console)
    if not in_file.passed:
        return in_file
    if on_console and on_console.route == "different" and isinstance(on_console.answer, Drawing):
        raise UnjudgedError(doubts.CONSOLE_DISAGREES)
    return in_file.spoilt_by(contradiction(in_file, console, after=len(console.lines)))


def _not_in_file(on_console: Judgement) -> Judgement:
    """A right answer on the console fails, if the handout wants it in a file that lacks it."""
    problem = on_console.problem
    if not (on_console.passed and problem and problem.wants_a_drawing):
        return on_console
    return on_console.spoilt_by(findings.ONLY_ON_THE_CONSOLE)
