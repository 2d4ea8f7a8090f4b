"""Judge one text: every answer in it, and what it claims of its run. All of them must be right."""

from contextlib import suppress
from dataclasses import replace

import numpy as np

from solver.course import Course
from solver.judging import doubts, findings
from solver.judging.drawings import judge_drawing
from solver.judging.judgement import Fact, Judgement, Subject, UnjudgedError, failure
from solver.judging.routes import judge_route
from solver.judging.statements import judge_statement
from solver.judging.walks import judge_walk
from solver.maze import Maze, MazeError, check_size, first_cell
from solver.mistakes.evidence import MISREADINGS
from solver.outputs.answers import (
    FLOOR,
    WALL,
    Answer,
    Drawing,
    MarkedGrid,
    Misread,
    Moves,
    Statement,
    Trace,
)
from solver.outputs.endings import Claim, claim_of, says_no_path
from solver.outputs.grids import misaligned_row
from solver.outputs.lists import read_walker
from solver.outputs.own_maze import own_maze
from solver.outputs.readers import holds_answer, is_unmarked, read_answers, read_statement
from solver.outputs.transcript import Transcript
from solver.problem import Problem, problem_for
from solver.reading.reader import Reader, maze_under_marks
from solver.search.solving import shortest


def judge_output(transcript: Transcript, maze: Maze, course: Course) -> Judgement:
    """Judge the output for a maze. If nothing says which end is the start, either may be."""
    judgement = _judge_from_the_start(transcript, maze, course)
    if not judgement.passed and maze.style.reversible:
        backwards = replace(maze, start=maze.end, end=maze.start)
        with suppress(UnjudgedError):
            other = _judge_from_the_start(transcript, backwards, course)
            if other.passed:
                return other.noting(findings.ENDS_SWAPPED)
    return judgement


def judge_alone(transcript: Transcript, course: Course, reader: Reader) -> Judgement:
    """Judge output against the maze that it shows, when there is no maze file."""
    in_courses_characters = maze_under_marks(reader.page(transcript.lines))
    maze = in_courses_characters or own_maze(transcript)
    if maze is None:
        row = misaligned_row(transcript)
        if row is not None and course.accept in (None, "exact"):
            return failure(Subject.OTHER, findings.misaligned(row))
        raise _no_answer_error(transcript, _why_maze_is_needed(transcript))
    check_size(*maze.shape, reader.max_cells)
    answer, *_ = answers = _answers(transcript, maze, course)
    if is_unmarked(answer, maze) and not isinstance(answer, Drawing):
        raise UnjudgedError(doubts.ONLY_A_MAZE)
    judgement = _judge_whole(answers, transcript, problem_for(maze, course, answer))
    if judgement.subject is Subject.OTHER_MAZE:  # The wrong box was taken for the maze.
        raise UnjudgedError(doubts.MAZE_FOR_THE_REST)
    if isinstance(answer, Drawing | Trace):
        rest = Transcript(["", *transcript.lines[answer.after :]])
        other = own_maze(rest)
        if other and not np.array_equal(other.walls, maze.walls) and holds_answer(rest):
            judgement = judgement.noting(findings.MORE_MAZES)
    return judgement.noting(findings.OWN_MAZE) if judgement.passed else judgement


def refuse_source_code(transcript: Transcript) -> None:
    if transcript.is_source_code:
        raise MazeError(doubts.SOURCE_CODE)


def _judge_from_the_start(transcript: Transcript, maze: Maze, course: Course) -> Judgement:
    answers = _answers(transcript, maze, course)
    return _judge_whole(answers, transcript, problem_for(maze, course, answers[0]))


def _judge_whole(answers: list[Answer], transcript: Transcript, problem: Problem) -> Judgement:
    """Judge the answers, and then what the program says of its run, and any crash."""
    main = answers[0]
    if isinstance(main, Trace) and problem.goal == "right-hand":
        return _judge_answer(main, problem)  # How a walk ends is a part of it.
    judgement = _judge_each(answers, problem)
    is_drawn = isinstance(main, Drawing) and problem.wants_a_drawing
    if judgement.subject is Subject.ROUTE and judgement.route == "wrong" and not is_drawn:
        # Marks that lead nowhere are what a search leaves behind when it fails or crashes.
        if statement := read_statement(transcript) or _admission(main, transcript):
            judgement = _judge_answer(statement, problem)
        elif is_unmarked(main, problem.maze):
            raise UnjudgedError(doubts.ONLY_A_MAZE)
        elif _may_be_cells_tried(main, transcript, problem):
            raise UnjudgedError(doubts.MAY_BE_CELLS_TRIED)
    judgement = judgement.spoilt_by(contradiction(judgement, transcript))
    crash = transcript.crash
    if crash is None or judgement.subject is Subject.CRASH:
        return judgement
    if judgement.subject is Subject.NO_PATH and problem.is_loose and says_no_path(crash.message):
        return judgement  # Some courses' starter code reports that with an exception.
    if judgement.subject is Subject.BEGINNING:
        return replace(judgement, subject=Subject.CRASH, fact=findings.crashed(crash), evident=())
    if not judgement.passed:
        also = f"Your program also crashes with {crash.words}."
        judgement = replace(judgement, fact=judgement.fact.then(also))
    fault = findings.crashed(crash, "Your answer is correct, but then your program crashes.")
    return judgement.spoilt_by(fault)


def _may_be_cells_tried(answer: Answer, transcript: Transcript, problem: Problem) -> bool:
    """Whether marks that lead nowhere may be a correct search of a maze that has no path."""
    has_marks = isinstance(answer, MarkedGrid | Trace)
    is_silent = claim_of(transcript.last_claim) is not Claim.SUCCESS
    return has_marks and is_silent and problem.is_loose and shortest(problem.maze) is None


def _judge_each(answers: list[Answer], problem: Problem) -> Judgement:
    """The first failure among the answers, or else the first pass.

    A handout's layout is asked only of the main answer. Beside that, a list with no label is
    debug text.
    """
    main, *others = answers
    if problem.handout:
        others = [answer for answer in others if not _may_be_debug(answer)]
    any_layout = replace(problem, handout=None)
    judged, unjudged = [], []
    for answer in (main, *others):
        try:
            judged.append(_judge_answer(answer, problem if answer is main else any_layout))
        except UnjudgedError as doubt:
            unjudged.append(doubt)
    passes = [judgement for judgement in judged if judgement.passed]
    failures = [judgement for judgement in judged if not judgement.passed]
    for sure in (each for each in failures if not _may_be_debug(each.answer)):
        return (
            replace(sure, fact=sure.fact._replace(headline=findings.TWO_ANSWERS))
            if passes
            else sure
        )
    if passes and failures:
        raise UnjudgedError(doubts.ANSWERS_DISAGREE)
    if unjudged and (problem.handout or not passes):
        raise unjudged[0]
    return judged[0]


def contradiction(
    judgement: Judgement, printed: Transcript, after: int | None = None
) -> Fact | None:
    """What a program has printed that goes against its answer, if anything.

    Its closing words begin at line `after`. By default that is the line after the answer.
    """
    answer, claim = judgement.answer, printed.last_claim
    if judgement.subject is Subject.NO_PATH and judgement.route == "match":
        return findings.ALSO_CLAIMS_SUCCESS if claim_of(claim) is Claim.SUCCESS else None
    if not isinstance(answer, Drawing | MarkedGrid | Moves | Trace):
        return None
    if isinstance(answer, Drawing) and printed.has_handouts_no_path:
        return findings.ADMITS_FAILURE
    if not printed.admits_failure(after := after or answer.after):
        return None
    # A word such as `stuck` above the answer may be about one dead end.
    if judgement.passed and not (says_no_path(claim) or printed.claim(after) is Claim.FAILURE):
        raise UnjudgedError(doubts.MAY_HAVE_GIVEN_UP)
    return findings.ADMITS_FAILURE


def _admission(answer: Answer, transcript: Transcript) -> Statement | None:
    """A closing word such as `FAILED`, as the statement that there is no path."""
    if not isinstance(answer, Misread | Statement) and transcript.admits_failure(answer.after):
        return Statement(no_path="".join(transcript.last_words[:1]), times=1)
    return None


def _may_be_debug(answer: Answer | None) -> bool:
    return isinstance(answer, MarkedGrid | Moves) and answer.may_be_debug


def _answers(transcript: Transcript, maze: Maze, course: Course) -> list[Answer]:
    """The output's answers. Raise if it has none, or is source code."""
    answers = read_answers(transcript, maze)
    if not answers:
        writes_a_file = transcript.has_prompt and problem_for(maze, course).wants_a_drawing
        doubt = doubts.ONLY_THE_CONSOLE if writes_a_file else doubts.UNREADABLE
        raise _no_answer_error(transcript, doubt)
    if isinstance(answers[0], Statement):  # A program's own source has the words that it prints.
        refuse_source_code(transcript)
    return answers


def _why_maze_is_needed(transcript: Transcript) -> str:
    statement = read_statement(transcript) or Statement()
    if statement.no_path or statement.count_errors:
        return doubts.MAZE_FOR_NO_PATH if statement.no_path else doubts.MAZE_FOR_ERROR
    return doubts.only_a_crash(transcript.crash) if transcript.crash else doubts.MAZE_FOR_THE_REST


def _no_answer_error(transcript: Transcript, doubt: str) -> UnjudgedError:
    """The error for output with no answer: `doubt`, unless the text shows a better reason."""
    refuse_source_code(transcript)
    return UnjudgedError(doubts.ONLY_A_STACK_TRACE if transcript.begins_in_a_stack_trace else doubt)


def _judge_answer(answer: Answer, problem: Problem) -> Judgement:
    """Judge one answer by itself. Raise `UnjudgedError` if it does not show enough."""
    match answer:
        case Misread(cause):
            judgement = failure(Subject.OTHER_MAZE, findings.MISREAD, MISREADINGS[cause])
        case Statement():
            judgement = judge_statement(answer, problem)
        case Moves():
            judgement = judge_route(answer, problem)
        case _:
            judgement = _judge_grid(answer, problem)
    return replace(judgement, problem=problem, answer=answer)


def _judge_grid(answer: Drawing | MarkedGrid | Trace, problem: Problem) -> Judgement:
    difference = _other_maze(answer, problem)
    if difference and not _only_adds_walls(answer, problem):
        return failure(Subject.OTHER_MAZE, difference)
    if isinstance(answer, Trace) and problem.goal == "right-hand":
        return judge_walk(answer)
    if isinstance(answer, Drawing) and problem.wants_a_drawing:
        judgement = judge_drawing(answer, problem)
    else:
        route = _route_in_frames(answer, problem) if isinstance(answer, Trace) else answer
        judgement = judge_route(route, problem)
    if difference and judgement.route == "wrong":
        return failure(Subject.OTHER_MAZE, difference)
    return judgement


def _route_in_frames(trace: Trace, problem: Problem) -> MarkedGrid | Moves:
    """The last frame or, for a walker that leaves no trail, its moves.

    The first route found is compared with all that the walker visits, as it tries dead ends too.
    """
    moves = read_walker(trace)
    if moves and problem.is_loose:
        return moves
    cells = trace.frames[-1].copy()
    if moves:
        cells[trace.marked.any(axis=0)] = ord("*")
    return MarkedGrid(trace.after, cells, floor_is_known=FLOOR in trace.frames[0])


def _other_maze(answer: Drawing | MarkedGrid | Trace, problem: Problem) -> Fact | None:
    """How the maze in an answer differs from the file's. A mark on a wall is no such difference."""
    cells, maze = answer.frames[0] if isinstance(answer, Trace) else answer.cells, problem.maze
    if cells is None:
        return None
    if cells.shape != maze.shape:
        return findings.other_size(cells.shape, problem)
    if cell := first_cell(maze.walls & (cells == FLOOR)):
        return findings.other_cell(cell, "a wall", problem)
    if cell := first_cell(~maze.walls & (cells == WALL)):
        return findings.other_cell(cell, "open", problem)
    elsewhere = isinstance(answer, Trace) and cells[maze.end] != ord("F") and ord("F") in cells
    return findings.other_cell(maze.end, "the end", problem) if elsewhere else None


def _only_adds_walls(answer: Drawing | MarkedGrid | Trace, problem: Problem) -> bool:
    """Whether the answer has all of the maze's walls, so that any difference is an added wall.

    Some searches wall off their dead ends, and their route should still be judged.
    """
    maze = problem.maze
    if isinstance(answer, Trace) or answer.cells is None or answer.cells.shape != maze.shape:
        return False
    return not np.any(maze.walls & (answer.cells == FLOOR))
