"""Read a runtime's report of a crash: what kind it was, and in which of the student's methods."""

import re
from enum import Enum
from typing import NamedTuple

_LONGEST_NAME, _LONGEST_MESSAGE, _LONGEST_STACK_TRACE = 60, 300, 5_000

# Every repeat in these patterns has a bound, so that no text takes more than linear time.
_REPORT = re.compile(
    r"""Exception\ in\ thread\ " | \njava\.lang\.\w{1,60}(Error|Exception)     # Java
      | \n([A-Z][A-Za-z]{2,30}Error|KeyboardInterrupt)(:|\n)                   # Python
      | Segmentation\ fault | segmentation\ fault | core\ dumped | Bus\ error  # C and C++
      | stack\ smashing | AddressSanitizer | terminate\ called | Abort\ trap
      | exit\ code\ (134|139|-10737\d{5})""",
    re.VERBOSE,
)
_PYTHON_TRACEBACK = "Traceback (most recent call last)"
STACK_TRACE_BEGINS = re.compile(rf'Exception in thread "|{re.escape(_PYTHON_TRACEBACK)}')
JAVA_FRAME = re.compile(r"\s{0,12}at ([\w.$/<>]{1,200})\(")
_PYTHON_FRAME = re.compile(r'File "(?!.{0,300}[/\\][Ll]ib[/\\]).{1,300}", line \d{1,6}, in (\S+)')
_JAVA_LIBRARY = ("java.", "javax.", "jdk.", "sun.")
_MESSAGE = re.compile(r"(?:Error|Exception|what\(\)): +(.{1,300})$", re.MULTILINE)


class CrashKind(Enum):
    """What stopped a program. Each is its description, and then the signs of it in a report."""

    STACK_OVERFLOW = "a stack overflow", "StackOverflow", "stack-overflow", "-1073741571"
    RECURSION_LIMIT = "a stack overflow", "RecursionError"
    OUT_OF_BOUNDS = (
        "an index out of bounds",
        *("OutOfBounds", "IndexError", "out_of_range", "buffer-overflow"),
    )
    SEGMENTATION_FAULT = (
        "a segmentation fault",
        *("egmentation fault", "SEGV", "code 139", "-1073741819"),
    )
    END_OF_INPUT = "an attempt to read past the end of its input", "NoSuchElement", "EOFError"
    INTERRUPT = "an interrupt", "KeyboardInterrupt"
    OTHER = "a crash", ""

    def __init__(self, words: str, *signs: str) -> None:
        self.words, self.signs = words, signs


STACK_DEPTHS = {CrashKind.RECURSION_LIMIT: 990, CrashKind.STACK_OVERFLOW: 8000}
"""The calls that Python's and Java's default stacks are sure to hold."""


class Crash(NamedTuple):
    """A crash. The student's method and the exception's message are empty if it gives none."""

    kind: CrashKind
    method: str = ""
    message: str = ""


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
    kind = next(kind for kind in CrashKind if any(sign in report for sign in kind.signs))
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
