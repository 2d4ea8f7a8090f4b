"""Judge output that has no route in it: `No path found.`, an error line, a crash, or nothing."""

import re

from solver.assignments import Assignment
from solver.judging import doubts, findings
from solver.judging.judgement import Fact, Judgement, Subject, UnjudgedError, failure, safe
from solver.mistakes.evidence import EMPTY_OUTPUT, FALSE_NO_PATH
from solver.outputs.answers import Statement
from solver.outputs.attempt import NoSuchFileError, Turn
from solver.outputs.endings import STACK_DEPTHS, Crash, CrashKind, same_words
from solver.outputs.transcript import Transcript
from solver.problem import Problem
from solver.reading.ends import EndCountError
from solver.search.recursive import search
from solver.search.right_hand import NO_PATH, walk
from solver.search.solving import shortest

_COUNTS = re.compile(r"(\d+) starts? and (\d+) ends?")
_FROM_BAD_LOADING = (
    CrashKind.OUT_OF_BOUNDS,
    CrashKind.SEGMENTATION_FAULT,
    CrashKind.END_OF_INPUT,
    CrashKind.OTHER,
)
_OTHER_WORDS = "Your program refuses this file, but its error line has the wrong words."
_MAY_LOAD = re.compile(r"^$|^main$|load|read|pars", re.IGNORECASE)
_PRINTS = re.compile(r"print|draw|show|display|write|string", re.IGNORECASE)


def judge_statement(statement: Statement, problem: Problem) -> Judgement:
    """Judge output with no route for a valid maze, where only a true "no path" can be right."""
    crash = statement.crash
    if statement.no_path:
        return _judge_no_path(statement, problem)
    if statement.count_errors:
        return failure(Subject.OTHER, findings.REFUSES_A_GOOD_MAZE)
    if crash is None:
        return failure(Subject.OTHER, findings.empty(problem), EMPTY_OUTPUT)
    if crash.kind in STACK_DEPTHS and problem.goal != "right-hand":
        refuse_if_too_deep(crash, search(problem.maze, problem.order).depth)
    return failure(Subject.CRASH, early_crash(crash, problem.handout))


def early_crash(crash: Crash, handout: Assignment | None) -> Fact:
    """A crash before any answer, with the assignment's usual reasons if they could apply."""
    if handout is None or crash.kind not in _FROM_BAD_LOADING:
        return findings.crashed(crash)
    # A walk's own recursion crashes on wrong start values. A search's has no such cause.
    applies = not _PRINTS.search(crash.method) if handout.walks else _MAY_LOAD.search(crash.method)
    return findings.crashed(crash, tip=handout.early_crash_advice if applies else "")


def refuse_if_too_deep(crash: Crash | None, calls: int) -> None:
    """Raise `UnjudgedError` if the crash is an overflow that a correct program would have too."""
    if crash and crash.kind in STACK_DEPTHS and calls >= STACK_DEPTHS[crash.kind]:
        raise UnjudgedError(doubts.too_deep(calls))


def _judge_no_path(statement: Statement, problem: Problem) -> Judgement:
    maze = problem.maze
    route = search(maze, problem.order).route if problem.goal == "exact" else shortest(maze)
    if route is not None:
        if problem.goal == "right-hand" and not walk(maze).reached:
            raise UnjudgedError(doubts.NO_FRAMES)
        return failure(Subject.NO_PATH, findings.path_exists(len(route)), FALSE_NO_PATH)
    is_exact = same_words(statement.no_path, NO_PATH)
    if problem.wants_a_drawing and not (is_exact and statement.times < 2):
        fault = findings.other_words_for_no_path(statement.times if is_exact else 1)
        return Judgement(Subject.NO_PATH, "match", False, fault)
    return Judgement(Subject.NO_PATH, "match", True, findings.SAYS_NO_PATH)


def judge_refusal(
    turn: Turn, file: Transcript | None, due: EndCountError | NoSuchFileError
) -> Judgement:
    """It must print the sentence that is `due`, solve nothing, and ask for another file."""
    printed, crash = turn.printed, turn.printed.crash
    if isinstance(due, NoSuchFileError):
        said, has_the_gist = printed.last_words, turn.finds_no_file
        headline = (
            _OTHER_WORDS if has_the_gist else "Your program doesn't say that the file is missing."
        )
    elif turn.finds_no_file:
        raise UnjudgedError(doubts.MAZE_NOT_FOUND)
    else:
        said = [*printed.count_errors]
        counts = [tuple(map(int, pair)) for line in said for pair in _COUNTS.findall(line)[-1:]]
        has_the_gist = due.counts in counts
        headline = (
            _OTHER_WORDS if turn.refuses_maze else "Your program should have refused this maze."
        )
        headline = (
            "Your program miscounts the starts or the ends."
            if counts and not has_the_gist
            else headline
        )
    own_prompt = turn.own_prompt
    if crash or not any(
        same_words(line.removeprefix(own_prompt).strip(), due.sentence) for line in said
    ):
        fault = findings.crashed(crash)._replace(tip="") if crash else safe(headline)
        fault = fault.then(findings.should_print(due.sentence))
        return Judgement(Subject.OTHER, "match" if has_the_gist else "wrong", False, fault)
    if after := _fault_after_error(turn, file, due.sentence):
        return Judgement(Subject.OTHER, "match", False, after)
    fact = findings.REFUSES_RIGHTLY.then(findings.PROMPT_DIFFERS if own_prompt else "")
    right = Judgement(Subject.OTHER, "match", True, fact)
    return right.noting(findings.OLD_FILE) if file else right


def _fault_after_error(turn: Turn, file: Transcript | None, sentence: str) -> Fact | None:
    """What is wrong with what follows the right error line. That line alone passes."""
    printed, wrote = turn.printed, file is not None and not file.is_empty
    if "+-" in printed.text.partition(sentence[:-1])[2] or printed.no_path:
        return findings.SOLVES_ANYWAY
    if turn.asks_again:
        return None
    if not printed.has_prompt and wrote:
        raise UnjudgedError(doubts.FILE_OF_UNKNOWN_AGE)
    if not printed.has_prompt:
        return None
    if turn.file_name and not (wrote or printed.shows_the_exit):
        raise UnjudgedError(doubts.MAY_BE_COPIED_SHORT)
    return findings.NEVER_ASKS_AGAIN.then(findings.WROTE_A_FILE if wrote else "")
