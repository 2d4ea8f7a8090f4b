"""Judge output that has no route in it: `No path found.`, an error line, a crash, or nothing."""

import re

from solver.assignments import Assignment
from solver.checking import doubts, findings
from solver.checking.answers.values import Statement
from solver.checking.claims import same_words
from solver.checking.crashes import STACK_DEPTHS, Crash, CrashKind
from solver.checking.judgement import Fact, Judgement, Subject, UnjudgedError, failure
from solver.checking.mistakes import EMPTY_OUTPUT, FALSE_NO_PATH
from solver.checking.rules import Problem
from solver.search.recursive import search
from solver.search.right_hand import NO_PATH, walk
from solver.search.shortest import shortest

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
        return failure(Subject.EMPTY, *hint, causes=(EMPTY_OUTPUT,))
    if crash.kind in STACK_DEPTHS and problem.goal != "right-hand":
        refuse_if_too_deep(crash, search(problem.maze, problem.order).depth)
    return failure(Subject.CRASH, findings.crashed(crash), *early_slips(crash, problem.handout))


def early_slips(crash: Crash, handout: Assignment | None) -> list[Fact]:
    """Advice on a crash that comes before any answer, unless the stack trace rules it out."""
    if handout is None or crash.kind in STACK_DEPTHS or crash.kind is CrashKind.INTERRUPT:
        return []
    if handout.walks:
        return [] if _PRINTS.search(crash.method) else [findings.START_SLIPS]
    return [findings.LOADING_SLIPS] if _MAY_LOAD.search(crash.method) else []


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
        return failure(Subject.NO_PATH, findings.path_exists(len(route)), causes=(FALSE_NO_PATH,))
    fault = None
    if problem.wants_a_drawing and not same_words(statement.no_path, NO_PATH):
        fault = findings.wrong_words(NO_PATH)
    elif problem.wants_a_drawing and statement.times > 1:
        fault = findings.repeats(statement.times)
    facts = (findings.NO_PATH_EXISTS, fault or findings.SAYS_SO)
    return Judgement(Subject.NO_PATH, "match", fault is None, facts)
