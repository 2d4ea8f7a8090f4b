"""What every judge says of a run that ends badly, or that shows no answer."""

from solver.judges.run import Run
from solver.judges.verdict import Fact, NotJudgedError, safe
from solver.output.crashes import STACK_DEPTHS, Crash, CrashKind
from solver.output.printed import Printed
from solver.reading.ends import NoSuchFileError
from solver.words import counted, sentences

SAVE_IT_ALL = "Save all of it to a file, as with `java Main > out.txt 2>&1`, and send that."
TOP_LOST = (
    f"The beginning of your output is missing, as a console keeps only the end. {SAVE_IT_ALL}"
)
ONLY_A_MAZE = (
    "This looks like a maze with no path marked on it. Send what your program printed or wrote "
    "when it solved the maze."
)
ANOTHER_MAZE = "Your output doesn't show this maze."
CHECK_READING = "Check how your program reads the maze, and that you sent the right file."
TRANSPOSED = "Its rows and columns are swapped, so check which index comes first."
EMPTY = safe(
    "Your output is empty.",
    tip="If your program writes to a file, it must call `close()` on its writer after it prints. "
    "If it already does, check that you sent the right file.",
    cause="empty-output",
)
REFUSES_A_GOOD_MAZE = safe(
    "Your program refuses a good maze.",
    "This file has one start and one end.",
    "Check how you count the starts and the ends.",
)
WAITS = safe(
    "Your program stops to wait for input that the tester doesn't have.",
    tip="It should ask for nothing but the maze file's name.",
)


def crashed(crash: Crash, headline: str = "Your program crashes.") -> Fact:
    """A crash, with the advice that follows from its exception."""
    return safe(headline, tip=sentences(f"It stops with {crash.words}.", crash.kind.advice))


def bad_ending(run: Run) -> Fact | None:
    """How a run crashed or had to be stopped. Waiting is no fault, as it may offer another maze."""
    if run.ending == "timeout":
        return safe(
            "Your program was still running, so the tester stopped it.",
            f"It had run for {counted(run.seconds, 'second')}.",
            "Look for a loop that never ends.",
        )
    if run.ending == "flood":
        return safe(
            "Your program never stops printing, so the tester stopped it.",
            tip="Look for a loop or a recursion that never ends.",
        )
    return crashed(run.crash) if run.crash else None


def excuse_overflow(crash: Crash | None, calls: int) -> None:
    """Raise `NotJudgedError` if a correct program, with so many calls open, could overflow too."""
    if crash and calls >= STACK_DEPTHS.get(crash.kind, calls + 1):
        raise NotJudgedError(
            f"Your stack overflows, but a correct program's could too: this maze takes it "
            f"{calls:,} calls deep. Try a smaller maze."
        )


def refuse_non_output(printed: Printed) -> None:
    """Raise `NotJudgedError` if a loose text with no answer in it is not a run's output at all."""
    if printed.is_source_code:
        raise NotJudgedError(
            "This is source code. Run it, and send what it prints or the file that it writes."
        )
    if printed.never_ran:
        raise NotJudgedError(
            'Your program never ran: Java says "Could not find or load main class". Compile it, '
            "and run it by its full name, as in `java -cp bin maze.Solver`."
        )
    if printed.begins_in_a_stack_trace:
        raise NotJudgedError(
            "This is only the end of a long stack trace, which usually means a stack overflow: a "
            f"method that never stops calling itself. I need all of the output. {SAVE_IT_ALL}"
        )
    lacks_its_file = printed.crash and printed.crash.kind is CrashKind.NO_FILE
    if lacks_its_file or printed.says(NoSuchFileError.sentence):
        raise NotJudgedError(
            "Your program couldn't find the maze file, so it never tried this maze. Put the file "
            "in the folder that your program runs in. In Eclipse that is the project's folder, "
            "not `src`."
        )
