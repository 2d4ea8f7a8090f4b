"""Judge a corridor program on a file that is missing, or has the wrong number of ends.

It must print the handout's error line, ask again, and then solve the good maze that is typed next.
"""

import re
from collections.abc import Callable
from dataclasses import replace

from solver.judges import endings
from solver.judges.corridor import MISSES_THE_FILE, NEVER_ASKS
from solver.judges.run import Run
from solver.judges.verdict import Fact, NotJudgedError, Verdict, failure, safe
from solver.output.crashes import STACK_TRACE_BEGINS, CrashKind
from solver.output.drawn import has_drawn_path
from solver.output.printed import ERROR_LINE, Printed
from solver.reading.ends import EndCountError, NoSuchFileError
from solver.search.right_hand import NO_PATH

NEVER_SOLVES = safe(
    "Your error line is correct, but your program doesn't solve the valid maze that is typed next.",
    tip="These tests will pass once it can solve a valid maze.",
)
_RIGHT = Verdict(
    "match",
    True,
    safe("Your error line is correct.", "Your program refuses this file, as it should."),
)
_SOLVES_ANYWAY = safe(
    "Your program prints the correct error line, but then solves the maze anyway.",
    tip="It should ask for another file instead.",
)
_NEVER_ASKS_AGAIN = safe(
    "Your program prints the correct error line, but doesn't ask for another file.",
    tip="It should keep asking until it gets a good maze.",
)
_CRASHES = "Your program prints the correct error line, but then it crashes."
_CLOSES_THE_KEYBOARD = (
    "It can't read a second name. Closing a `Scanner` closes `System.in` too, so make one "
    "`Scanner` for the keyboard, and leave it open."
)
_A_QUESTION = re.compile(r"[:?>](\s|$)")


def judge_bad_file(
    run: Run, due: EndCountError | NoSuchFileError, judge: Callable[[Run], Verdict]
) -> Verdict:
    """`judge` gives the verdict on a good maze."""
    reply = Printed.read(run.console or run.solved or "")
    if not reply.says(due.sentence):
        return _without_the_line(run, reply, due)
    fault = _after_the_line(run, judge) if run.ending else _after_a_loose_line(run, due.sentence)
    return _RIGHT.spoilt_by(fault) if fault else _RIGHT


def _without_the_line(run: Run, reply: Printed, due: EndCountError | NoSuchFileError) -> Verdict:
    is_missing = isinstance(due, NoSuchFileError)
    counts = ERROR_LINE.search(reply.distinct)
    if not (run.ending or is_missing or counts):
        endings.refuse_non_output(reply)
    if run.ending and not run.typed and not run.crash:
        return failure(NEVER_ASKS)
    asked_again = run.then and f"{run.then.maze_name}\n" in run.typed
    if not asked_again and (fault := endings.bad_ending(run)):
        catch_it = "Catch the `FileNotFoundException`, print `File not found.`, and ask again."
        is_uncaught = is_missing and run.crash and run.crash.kind is CrashKind.NO_FILE
        return failure(fault._replace(tip=catch_it) if is_uncaught else fault)
    if not (is_missing or counts) and reply.says(NoSuchFileError.sentence):
        return failure(MISSES_THE_FILE)
    should = f"It should print exactly this: `{due.sentence}`"
    if counts and not is_missing and counts[0] not in due.sentence:
        tip = "Check how you count them, and that you print the starts first."
        return failure(safe("Your program miscounts the starts or the ends.", should, tip))
    tip = "Copy the error line from the assignment, word for word."
    return failure(safe("Your program doesn't print the assignment's error line.", should, tip))


def _after_the_line(run: Run, judge: Callable[[Run], Verdict]) -> Fact | None:
    """What the tester saw go wrong after the right error line, if anything did."""
    if run.solved:
        return _SOLVES_ANYWAY
    if not (run.then and f"{run.then.maze_name}\n" in run.typed):
        if run.crash:
            fault = endings.crashed(run.crash, _CRASHES)
            is_closed = run.crash.kind is CrashKind.END_OF_INPUT
            return fault._replace(tip=_CLOSES_THE_KEYBOARD) if is_closed else fault
        return None if run.ending == "input" else endings.bad_ending(run) or _NEVER_ASKS_AGAIN
    name = run.then.maze_name
    afterwards = replace(
        run.then,
        console=(run.console or "").rpartition(f"{name}\n")[2],
        solved=(run.files or {}).get(f"{name}.solved"),
        ending=run.ending,
    )
    if judge(afterwards).passed:
        return None
    if judge(run.then).passed:
        return safe(
            "Your program solves a good maze by itself, but not when it is typed after a bad file.",
            tip="Reset your counts of starts and ends, and anything else, for each new file.",
        )
    # A wrong drawing fails the good maze's own test, and so is not counted again here.
    return None if afterwards.solved and not endings.bad_ending(afterwards) else NEVER_SOLVES


def _after_a_loose_line(run: Run, sentence: str) -> Fact | None:
    """What a loose console shows going wrong after the right error line. That line alone passes."""
    if run.crash:
        return endings.crashed(run.crash, _CRASHES)
    text = STACK_TRACE_BEGINS.split(run.console or run.solved or "")[0]
    before, _, after = text.partition(sentence.removesuffix("."))
    unasked = Printed.read(_A_QUESTION.split(after)[0])
    if has_drawn_path(unasked) or unasked.says(NO_PATH):
        return _SOLVES_ANYWAY
    if _A_QUESTION.search(after) or not (before.strip() or (run.console and run.solved)):
        return None
    if _A_QUESTION.search(before.rpartition("\n")[2]):  # Its input was piped, so this is all of it.
        return _NEVER_ASKS_AGAIN
    raise NotJudgedError(
        "Your error line is correct, but I can't see your program ask for another file, as it "
        "should. If it does, copy the console to its very end, and send that."
    )
