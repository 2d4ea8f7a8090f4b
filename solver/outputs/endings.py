"""How a run ended: in what kind of crash, and with what claim of success or failure."""

import re
from enum import Enum, auto
from typing import NamedTuple

from solver.reading.code import JAVA_FRAME
from solver.search.right_hand import NO_PATH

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
        "NoSuchElement EOFError",
    )
    NULL = (
        "a null pointer",
        "It used a variable that has no value yet, so check that you create each array first.",
        "NullPointer",
    )
    NOT_A_NUMBER = (
        "a bad number",
        "It tried to read text as a number, so check what is on that line of the file.",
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


class Claim(Enum):
    """What a program's closing message says of its run. `SILENT` means that there is none."""

    SILENT = auto()
    NEUTRAL = auto()
    SUCCESS = auto()
    FAILURE = auto()


_NO_PATH = re.compile(
    r"""\bno\ (valid\ |possible\ |such\ )?(path|solution|route|exit|way\ (out|through))
      | \b(unsolvable|unreachable|impossible|not\ solvable|unsolved)(?![?:=\ ]{1,4}(false|no))
        (?!\ maze\ ?:)
      | (n't|not|never|unable\ to|failed\ to)\ (be\ |been\ )?(solve|reach|escape|exit\b)
      | (n't|not|unable\ to|failed\ to)\ find\ (\w{1,4}\ )?(path|solution|route|exit|end|way|finish)
      | \b(path|solution|route|exit|end|finish|goal)\ (\w{2,5}\ )?not\ (be\ )?(found|exist)
      | \b(solved|solvable|found)[?:=\ ]{1,4}(false|no)\b | ^false$""",
    re.VERBOSE,
)
_GAVE_UP = re.compile(
    r"^(?!.{0,40}no longer)\D{0,40}\b(stuck|g[ai]v(e|ing) up|back at the start|fail(ed|ure))\D*$"
)
_SUCCESS = re.compile(
    r"""\b(solved|success(?!fully)|congrat|you\ (win|won|made\ it|escaped|did\ it))
      | \b(found|reached)\ (the\ |an?\ )?(exit|end|finish|goal|path|solution|way|f\b)
      | \b(exit|end|finish|goal|path|solution)\ (\w{2,3}\ )?(found|reached)""",
    re.VERBOSE,
)
_ABOUT_FILES = re.compile(r"\b(file|read|load|open|pars|sav|writ|wrote)")
_ABOUT_ONE_TRY = re.compile(
    r"""\b(north|south|east|west|left|right|down|(?<!ve\ )(?<!ng\ )up)\b
      | \b(here|this\ (way|cell)|yet|so\ far|backtrack\w{0,3}|trying|dead[ -]end|debug)\b""",
    re.VERBOSE,
)
_POSITION = re.compile(r"\d[,\]\[ ]{1,3}(?:\w{1,6} ?[=: ] ?)?\d")


def claim_of(line: str) -> Claim:
    """Whether one line claims success, failure or neither.

    >>> [claim_of(line).name for line in ("Solved!", "It can't be solved", "Solved file saved")]
    ['SUCCESS', 'FAILURE', 'NEUTRAL']
    """
    line = line.lower()
    if says_no_path(line):
        return Claim.FAILURE
    if _SUCCESS.search(line):
        return Claim.NEUTRAL if _ABOUT_FILES.search(line) else Claim.SUCCESS
    return Claim.FAILURE if _GAVE_UP.search(line) else Claim.NEUTRAL


def says_no_path(line: str) -> bool:
    return bool(_NO_PATH.search(line.lower()))


def is_in_handouts_words(line: str) -> bool:
    return line.startswith(NO_PATH.removesuffix("."))


def is_about_one_try(line: str) -> bool:
    """Whether a line admits the failure of one direction or one cell, as debug text does.

    >>> [is_about_one_try(f"No path {rest}") for rest in ("north", "at 1, 2", "from 1, 2 to 5, 5")]
    [True, True, False]
    """
    if claim_of(line) is not Claim.FAILURE or line.startswith(NO_PATH):
        return False
    return bool(_ABOUT_ONE_TRY.search(line.lower())) or len(_POSITION.findall(line)) == 1


def same_words(said: str, sentence: str) -> bool:
    """Whether a program has printed this sentence, with or without its full stop."""
    return said.removesuffix(".") == sentence.removesuffix(".")
