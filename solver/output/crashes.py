"""Read a crash: what kind it is, in which of the student's methods, and what it usually means."""

import re
from enum import Enum
from typing import NamedTuple

from solver.reading.code import JAVA_FRAME

_LONGEST_NAME, _LONGEST_MESSAGE, _LONGEST_STACK_TRACE = 60, 300, 5_000

# Every repeat in these patterns has a bound, so that no text takes more than linear time.
_REPORT = re.compile(
    r"""Exception\ in\ thread\ " | \bjava\.\w{2,4}\.\w{1,60}(Error|Exception)  # Java
      | \n([A-Z][A-Za-z]{2,30}Error|KeyboardInterrupt)(:|\n)                   # Python
      | Segmentation\ fault | segmentation\ fault | core\ dumped | Bus\ error  # C and C++
      | stack\ smashing | AddressSanitizer | terminate\ called | Abort\ trap
      | exit\ code\ (134|139|-10737\d{5})""",
    re.VERBOSE,
)
_PYTHON_TRACEBACK = "Traceback (most recent call last)"
STACK_TRACE_BEGINS = re.compile(rf'Exception in thread "|{re.escape(_PYTHON_TRACEBACK)}')
_PYTHON_FRAME = re.compile(r'File "(?!.{0,300}[/\\][Ll]ib[/\\]).{1,300}", line \d{1,6}, in (\S+)')
_JAVA_LIBRARY = ("java.", "javax.", "jdk.", "sun.")
_MESSAGE = re.compile(r"(?:Error|Exception|what\(\)): +(.{1,300})$", re.MULTILINE)
_NEVER_STOPS = (
    "A method never stops calling itself, so check the case that should end the recursion."
)


class CrashKind(Enum):
    """What stopped a program: its name, what it usually means, and the signs of it in a report."""

    STACK_OVERFLOW = "a stack overflow", _NEVER_STOPS, "StackOverflow stack-overflow -1073741571"
    RECURSION_LIMIT = "a stack overflow", _NEVER_STOPS, "RecursionError"
    EMPTY_LINE = (
        "an index out of bounds",
        "It read an empty line. `nextInt()` leaves the end of its line unread, so call "
        "`nextLine()` once after the last `nextInt()`.",
        r"StringIndex.{0,60}(range:.0|length.0)\b input.string:.\"\"",
    )
    OUT_OF_BOUNDS = (
        "an index out of bounds",
        "It used a position outside an array or a string, so check your loops and your indexes.",
        "OutOfBounds IndexError out_of_range buffer-overflow",
    )
    SEGMENTATION_FAULT = (
        "a segmentation fault",
        "That usually means an index outside an array, or a recursion that never stops.",
        "egmentation SEGV code.139 -1073741819",
    )
    END_OF_INPUT = (
        "no more input to read",
        "It tried to read more than there is, so check how many lines it reads.",
        "NoSuchElement EOFError Scanner.closed Stream.closed",
    )
    NULL = (
        "a null pointer",
        "It used a variable that is still `null`. Create each array with `new` before you use it, "
        "and don't declare it a second time.",
        "NullPointer",
    )
    NOT_A_NUMBER = (
        "text that isn't a number",
        "Check which lines of the file it reads as numbers.",
        "InputMismatch NumberFormat",
    )
    NO_FILE = (
        "a file that it can't find",
        "Check the file's name, and that it is in the folder that your program runs in.",
        "FileNotFound NoSuchFile",
    )
    NOT_COMPILED = (
        "a compile error",
        "Fix the errors that your editor marks in red, and run it again.",
        "Unresolved.compilation",
    )
    INTERRUPT = (
        "an interrupt",
        "It was stopped by hand, perhaps in an endless loop.",
        "KeyboardInterrupt",
    )
    OTHER = "an error", "", "^"

    def __init__(self, words: str, advice: str, signs: str) -> None:
        self.words, self.advice, self.signs = words, advice, re.compile("|".join(signs.split()))


STACK_DEPTHS = {CrashKind.RECURSION_LIMIT: 990, CrashKind.STACK_OVERFLOW: 8000}
"""The calls that Python's and Java's default stacks are sure to hold."""


class Crash(NamedTuple):
    """A crash. The student's method and the exception's message are empty if it gives none."""

    kind: CrashKind
    method: str = ""
    message: str = ""

    @property
    def words(self) -> str:
        """Such as: a stack overflow in `solve`."""
        return f"{self.kind.words} in `{self.method}`" if self.method else self.kind.words


def read_crash(text: str) -> Crash | None:
    r"""The first crash that a text reports, or None.

    >>> read_crash(
    ...     'Exception in thread "main" java.lang.StringIndexOutOfBoundsException: 7\n'
    ...     "\tat java.base/java.lang.String.charAt(String.java:1517)\n"
    ...     "\tat maze.Solver.load(Solver.java:14)\n"
    ... )[1:]
    ('load', '7')
    """
    traceback, found = text.find(_PYTHON_TRACEBACK), _REPORT.search(text)
    if not found and traceback < 0:
        return None
    report = text[found.start() : found.end() + _LONGEST_MESSAGE] if found else ""
    kind = next(kind for kind in CrashKind if kind.signs.search(report))
    first = found.start() if found and traceback < 0 else traceback
    stack_trace = text[first : first + _LONGEST_STACK_TRACE]
    message = _MESSAGE.search(stack_trace)
    return Crash(kind, _method(stack_trace), message[1] if message else "")


def _method(stack_trace: str) -> str:
    """The innermost of the student's own methods. Java lists that first, and Python last."""
    in_java = JAVA_FRAME.findall(stack_trace)
    own = [name.rpartition(".")[2] for name in in_java if not name.startswith(_JAVA_LIBRARY)]
    innermost = "".join(own[:1] or _PYTHON_FRAME.findall(stack_trace)[-1:])
    return innermost[:_LONGEST_NAME] if innermost.isidentifier() else ""
