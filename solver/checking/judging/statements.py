"""Judge output that has no route in it: `No path found.`, an error line, a crash, or nothing."""

import re

from solver.checking.answers.values import Statement
from solver.checking.findings import (
    Cause,
    Doubt,
    Fact,
    Finding,
    Judgement,
    PathExists,
    Repeats,
    Subject,
    TooDeep,
    UnjudgedError,
    WrongWords,
)
from solver.checking.rules import Task
from solver.checking.transcript import Crash, Transcript
from solver.reading.ends import EndCountError
from solver.search.recursive import search
from solver.search.right_hand import NO_PATH, walk
from solver.search.shortest import shortest

STACK_DEPTHS = {Crash.RECURSION_LIMIT: 990, Crash.STACK_OVERFLOW: 8000}
"""The calls that Python's and Java's default stacks are sure to hold."""

_COUNTS = re.compile(r"(\d+) starts? and (\d+) ends?")


def judge_statement(statement: Statement, crash: Crash | None, task: Task) -> Judgement:
    """Judge output with no route for a valid maze, where only a true "no path" can be right."""
    if statement.no_path:
        return _judge_no_path(statement, task)
    if statement.count_errors:
        return Judgement(Subject.NEEDLESS_ERROR, "wrong", False, (Fact.MAZE_IS_GOOD,))
    if crash is None:
        hint = (Fact.UNCLOSED_WRITER,) if task.handout == "corridor" else ()
        return Judgement(Subject.EMPTY, "wrong", False, hint, (Cause("empty-output"),))
    if crash in STACK_DEPTHS and task.handout != "dot":
        refuse_if_too_deep(crash, search(task.maze, task.order).depth)
    hints: dict[str | None, Fact] = {"corridor": Fact.LOADING_SLIPS, "dot": Fact.START_SLIPS}
    loading = crash not in STACK_DEPTHS and crash is not Crash.INTERRUPT and task.handout in hints
    findings = (crash, hints[task.handout]) if loading else (crash,)
    return Judgement(Subject.CRASH, "wrong", False, findings)


def refuse_if_too_deep(crash: Crash | None, calls: int) -> None:
    """Raise `UnjudgedError` if the crash is an overflow that a correct program would have too."""
    if crash in STACK_DEPTHS and calls >= STACK_DEPTHS[crash]:
        raise UnjudgedError(TooDeep(calls))


def judge_error_line(statement: Statement, transcript: Transcript, due: EndCountError) -> Judgement:
    """Judge output for a maze with the wrong number of starts or ends. `due` is the right error."""
    errors = statement.count_errors
    # After the error a program asks again, and piped input has no more to give it.
    crash = None if transcript.crash is Crash.END_OF_INPUT else transcript.crash
    if any(_same_words(error, due.sentence) for error in errors) and not crash:
        solves = "+-" in transcript.distinct or transcript.no_path
        if solves and transcript.files_tried < 2:
            return Judgement(Subject.ENDING, "match", False, (Fact.MAZE_IS_BAD, Fact.SOLVES_ANYWAY))
        return Judgement(Subject.ERROR_LINE, "match", True, (Fact.MAZE_IS_BAD, Fact.SAYS_SO))
    said = [tuple(map(int, counts)) for error in errors for counts in _COUNTS.findall(error)[-1:]]
    findings = (Fact.MAZE_IS_BAD, WrongWords(due.sentence), *filter(None, [crash]))
    subject = Subject.CRASH if crash else Subject.ERROR_LINE
    return Judgement(subject, "match" if due.counts in said else "wrong", False, findings)


def _judge_no_path(statement: Statement, task: Task) -> Judgement:
    maze = task.maze
    route = search(maze, task.order).route if task.goal == "exact" else shortest(maze)
    if route is not None:
        if task.goal == "right-hand" and not walk(maze).reached:
            raise UnjudgedError(Doubt.NO_FRAMES)
        causes = (Cause("false-no-path"),)
        return Judgement(Subject.NO_PATH, "wrong", False, (PathExists(len(route)),), causes)
    fault: Finding | None = None
    if task.handout == "corridor" and not _same_words(statement.no_path, NO_PATH):
        fault = WrongWords(NO_PATH)
    elif task.handout == "corridor" and statement.times > 1:
        fault = Repeats(statement.times)
    findings = (Fact.NO_PATH_EXISTS, fault or Fact.SAYS_SO)
    return Judgement(Subject.NO_PATH, "match", fault is None, findings)


def _same_words(said: str, sentence: str) -> bool:
    return said.removesuffix(".") == sentence.removesuffix(".")
