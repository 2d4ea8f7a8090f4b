"""Judge output that has no route in it: `No path found.`, an error line, a crash, or nothing."""

import re

from solver.assignments import Assignment
from solver.judging import doubts, findings
from solver.judging.judgement import Fact, Judgement, Subject, UnjudgedError, failure, safe
from solver.mistakes.mistake import EMPTY_OUTPUT, FALSE_NO_PATH
from solver.outputs.answers import Statement
from solver.outputs.attempt import NoSuchFileError, Turn
from solver.outputs.claims import same_words
from solver.outputs.crashes import STACK_DEPTHS, Crash, CrashKind
from solver.outputs.transcript import Transcript
from solver.problem import Problem
from solver.reading.ends import EndCountError
from solver.search.recursive import search
from solver.search.right_hand import NO_PATH, walk
from solver.search.solving import shortest

_COUNTS = re.compile(r"(\d+) starts? and (\d+) ends?")
_MAY_LOAD = re.compile(r"^$|^main$|load|read|pars", re.IGNORECASE)
_PRINTS = re.compile(r"print|draw|show|display|write|string", re.IGNORECASE)


def judge_statement(statement: Statement, problem: Problem) -> Judgement:
    """Judge output with no route for a valid maze, where only a true "no path" can be right."""
    crash = statement.crash
    if statement.no_path:
        return _judge_no_path(statement, problem)
    if statement.count_errors:
        return failure(Subject.NEEDLESS_ERROR, findings.MAZE_IS_GOOD)
    if crash is None:
        hint = [findings.UNCLOSED_WRITER] if problem.wants_a_drawing else []
        return failure(Subject.EMPTY, *hint, evident=(EMPTY_OUTPUT,))
    if crash.kind in STACK_DEPTHS and problem.goal != "right-hand":
        refuse_if_too_deep(crash, search(problem.maze, problem.order).depth)
    return failure(Subject.CRASH, findings.crashed(crash), *early_slips(crash, problem.handout))


def early_slips(crash: Crash, handout: Assignment | None) -> list[Fact]:
    """Advice on a crash that comes before any answer, unless the stack trace rules it out."""
    if handout is None or crash.kind in STACK_DEPTHS or crash.kind is CrashKind.INTERRUPT:
        return []
    # A walk's own recursion crashes on wrong start values. A search's has no such cause.
    applies = not _PRINTS.search(crash.method) if handout.walks else _MAY_LOAD.search(crash.method)
    return [safe(handout.early_crash_advice)] if applies else []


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
        return failure(Subject.NO_PATH, findings.path_exists(len(route)), evident=(FALSE_NO_PATH,))
    fault = None
    if problem.wants_a_drawing and not same_words(statement.no_path, NO_PATH):
        fault = findings.wrong_words(NO_PATH)
    elif problem.wants_a_drawing and statement.times > 1:
        fault = findings.repeats(statement.times)
    facts = (findings.NO_PATH_EXISTS, fault or findings.SAYS_SO)
    return Judgement(Subject.NO_PATH, "match", fault is None, facts)


def judge_refusal(
    turn: Turn, file: Transcript | None, due: EndCountError | NoSuchFileError
) -> Judgement:
    """It must print the sentence that is `due`, solve nothing, and ask for another file."""
    printed, crash = turn.printed, turn.printed.crash
    subject = Subject.MISSING_FILE if isinstance(due, NoSuchFileError) else Subject.ERROR_LINE
    if isinstance(due, NoSuchFileError):
        why, said, has_the_gist = findings.FILE_IS_MISSING, printed.last_words, turn.finds_no_file
    elif turn.finds_no_file:
        raise UnjudgedError(doubts.MAZE_NOT_FOUND)
    else:
        why, said = findings.MAZE_IS_BAD, [*printed.count_errors]
        counts = [tuple(map(int, pair)) for line in said for pair in _COUNTS.findall(line)[-1:]]
        has_the_gist = due.counts in counts
    if crash or not any(same_words(line, due.sentence) for line in said):
        facts = [why, findings.wrong_words(due.sentence), crash and findings.crashed(crash)]
        subject = Subject.CRASH if crash else subject
        return Judgement(
            subject, "match" if has_the_gist else "wrong", False, (*filter(None, facts),)
        )
    if faults := _faults_after_error(turn, file, due.sentence):
        return Judgement(Subject.AFTER_ERROR, "match", False, (why, *faults))
    right = Judgement(subject, "match", True, (why, findings.SAYS_SO))
    return right.noting(findings.OLD_FILE) if file else right


def _faults_after_error(turn: Turn, file: Transcript | None, sentence: str) -> list[Fact]:
    """What is wrong with what follows the right error line. That line alone passes."""
    printed, wrote = turn.printed, file is not None and not file.is_empty
    if "+-" in printed.text.partition(sentence[:-1])[2] or printed.no_path:
        return [findings.SOLVES_ANYWAY]
    if turn.asks_again:
        return []
    if not printed.has_prompt and wrote:
        raise UnjudgedError(doubts.FILE_OF_UNKNOWN_AGE)
    if not printed.has_prompt:
        return []
    if turn.file_name and not (wrote or printed.shows_the_exit):
        raise UnjudgedError(doubts.MAY_BE_COPIED_SHORT)
    return [findings.NEVER_ASKS_AGAIN, *([findings.WROTE_A_FILE] if wrote else [])]
