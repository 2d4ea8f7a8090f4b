"""What a program printed, and how its run ended."""

import re
from dataclasses import dataclass, field
from enum import Enum, auto
from itertools import islice, pairwise

from solver.caching import cached_property, interned
from solver.reading.code import is_code
from solver.reading.text import read_lines
from solver.search.right_hand import NO_PATH

MAX_LINES = 1_000_000
"""The most lines of output that are read. That is more than 10 MiB of the dot course's frames."""
_CLOSING_LINES = 30
"""A program's last words are looked for in this many lines."""
_LONGEST_SENTENCE = 300


class Crash(Enum):
    """What stopped a program, as its runtime reports it."""

    STACK_OVERFLOW = auto()
    RECURSION_LIMIT = auto()
    OUT_OF_BOUNDS = auto()
    SEGMENTATION_FAULT = auto()
    END_OF_INPUT = auto()
    INTERRUPT = auto()
    OTHER = auto()


class Claim(Enum):
    """What a program's closing message says of its run. `SILENT` means that there is none."""

    SILENT = auto()
    NEUTRAL = auto()
    SUCCESS = auto()
    FAILURE = auto()


# The first of these that is in a crash's report says which kind it is.
_CRASHES = {
    "StackOverflow": Crash.STACK_OVERFLOW,
    "stack-overflow": Crash.STACK_OVERFLOW,
    "-1073741571": Crash.STACK_OVERFLOW,
    "RecursionError": Crash.RECURSION_LIMIT,
    "OutOfBounds": Crash.OUT_OF_BOUNDS,
    "IndexError": Crash.OUT_OF_BOUNDS,
    "out_of_range": Crash.OUT_OF_BOUNDS,
    "buffer-overflow": Crash.OUT_OF_BOUNDS,
    "egmentation fault": Crash.SEGMENTATION_FAULT,
    "SEGV": Crash.SEGMENTATION_FAULT,
    "code 139": Crash.SEGMENTATION_FAULT,
    "-1073741819": Crash.SEGMENTATION_FAULT,
    "NoSuchElement": Crash.END_OF_INPUT,
    "EOFError": Crash.END_OF_INPUT,
    "KeyboardInterrupt": Crash.INTERRUPT,
}
# Every repeat in these patterns has a bound, so that no text takes more than linear time.
_CRASH_REPORT = re.compile(
    r"""Exception\ in\ thread\ " | \njava\.lang\.\w{1,60}(Error|Exception)     # Java
      | \n([A-Z][A-Za-z]{2,30}Error|KeyboardInterrupt)(:|\n)                   # Python
      | Segmentation\ fault | segmentation\ fault | core\ dumped | Bus\ error  # C and C++
      | stack\ smashing | AddressSanitizer | terminate\ called | Abort\ trap
      | exit\ code\ (134|139|-10737\d{5})""",
    re.VERBOSE,
)
_PYTHON_TRACEBACK = "Traceback (most recent call last)"
_STACK_LINE = re.compile(r"\s{0,12}at [\w.$/<>]{1,200}\(")
_TERMINAL_CODES = re.compile(r"\x1b(\[[0-?]{0,40}[@-~]|[c78])?|[\0\1\a\f]")
_EDITORS_WORDS = re.compile(
    r"(process|program) (finished|exited|returned|terminated)|build (success|stopped)|total time"
    r"|press (any key|enter)|jgrasp|exited with code|execution time|finished at|\^c"
)
_PROMPT = re.compile(r"enter [a-z ]{0,30}(?:file|maze)[a-z ]{0,30}[:?]")
_NO_PATH = re.compile(
    r"""\bno\ (valid\ |possible\ |such\ )?(path|solution|route|exit|way\ (out|through))
      | \b(unsolvable|unreachable|impossible|not\ solvable|unsolved)(?![?:=\ ]{1,4}(false|no))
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
    r"""\b(solved|success|congrat|you\ (win|won|made\ it|escaped|did\ it))
      | \b(found|reached)\ (the\ |an?\ )?(exit|end|finish|goal|path|solution|way|f\b)
      | \b(exit|end|finish|goal|path|solution)\ (\w{2,3}\ )?(found|reached)""",
    re.VERBOSE,
)
_FILE_NAME = re.compile(r"[\w-]{1,80}\.(txt|solved)\b[\w.]{0,20}")
_POINTS_AT_SOURCE = re.compile(r'\.(java|c|cpp):\d{1,6}:|File ".{1,300}", line \d')
_WORD = re.compile(r"[^\W\d_]{2,20}")


@dataclass(frozen=True, eq=False)
class Transcript:
    """The lines that a program printed, without colour codes, screen clears or NULs."""

    lines: list[str]
    _outlines: dict[str, list[bytes]] = field(default_factory=dict)

    @classmethod
    def read(cls, data: bytes | str) -> "Transcript":
        return cls.of(read_lines(data, MAX_LINES))

    @classmethod
    def of(cls, lines: list[str]) -> "Transcript":
        text = "\n".join(lines)
        if any(code in text for code in "\x1b\0\1\a\f"):
            lines = interned(_TERMINAL_CODES.sub("", text).split("\n"))
        return cls(lines)

    @cached_property
    def text(self) -> str:
        return "\n".join(self.lines)

    @cached_property
    def distinct(self) -> str:
        """The text with repeated lines left out, which is far quicker to search in a long trace."""
        return "\n".join(["", *dict.fromkeys(self.lines), ""])

    @property
    def is_empty(self) -> bool:
        return self.distinct.isspace()

    def outline(self, walls: str) -> list[bytes]:
        r"""Each line with a byte for each character: 1 for one of the walls, and otherwise 0.

        >>> Transcript(["#.#", "é#"]).outline("#")
        [b'\x01\x00\x01', b'\x00\x01']
        """
        if walls not in self._outlines:
            text = self.text
            for wall in walls:
                text = text.replace(wall, "\1")
            table = bytes(code if code in b"\1\n" else 0 for code in range(256))
            outlines = text.encode("ascii", "replace").translate(table)
            self._outlines[walls] = interned(outlines.split(b"\n"))
        return self._outlines[walls]

    @cached_property
    def crash(self) -> Crash | None:
        """The kind of crash that the output reports, or None.

        Standard error can land anywhere among the frames, so the whole text is searched.
        """
        if found := _CRASH_REPORT.search(self.distinct):
            report = self.distinct[found.start() : found.end() + _LONGEST_SENTENCE]
            return next((crash for word, crash in _CRASHES.items() if word in report), Crash.OTHER)
        return Crash.OTHER if _PYTHON_TRACEBACK in self.distinct else None

    @property
    def begins_in_a_stack_trace(self) -> bool:
        """Whether the text starts part-way through a Java stack trace.

        A long stack trace pushes everything before it out of an editor's console.
        """
        opening = [*islice(filter(str.strip, self.lines), 2)] or [""]
        return opening[0].endswith(")") and bool(_STACK_LINE.match(opening[-1]))

    @property
    def has_prompt(self) -> bool:
        """Whether the program asks for a file's name."""
        return bool(_PROMPT.search(self.distinct.lower()))

    @cached_property
    def files_tried(self) -> int:
        """The number of prompts for a file's name, not counting a last one that got no reply."""
        _, *replies = _PROMPT.split(self.text.lower())
        waiting = replies and not replies[-1].partition("\n")[0].strip()
        return len(replies) - 1 if waiting else len(replies)

    @cached_property
    def no_path(self) -> str:
        """The closing line that says that there is no path, or "" if there is none.

        A line in the handout's words is preferred. Any other counts only if no later line claims a
        different outcome.
        """
        said = [_after_prompt(line) for line in self._last_lines(0)]
        in_handouts_words = [line for line in said if line.startswith(NO_PATH[:-1])]
        last = next((line for line in said if _claim(line) is not Claim.NEUTRAL), "")
        return (
            in_handouts_words[0]
            if in_handouts_words
            else last
            if _NO_PATH.search(last.lower())
            else ""
        )

    def claim(self, after: int) -> Claim:
        """What the lines from index `after` on say about how the run ended.

        A line whose words were also printed earlier is debug text, and is ignored.

        >>> Transcript(["at 1", "#X#", "at 2"]).claim(after=2).name
        'SILENT'
        >>> Transcript(["at 1", "#X#", "Solved!"]).claim(after=2).name
        'SUCCESS'
        """
        before = _lines_with_words(self.lines[max(0, after - 10 * _CLOSING_LINES) : after])
        repeated = {tuple(_WORD.findall(line)) for line in before}
        closing = [
            line for line in self._last_lines(after) if tuple(_WORD.findall(line)) not in repeated
        ]
        # Words with no newline before them are on the answer's last line.
        claims = map(_claim, closing + _lines_with_words(self.lines[after - 1 : after]))
        openers = {words[0] for words in repeated}
        has_message = any(_WORD.findall(line)[0] not in openers for line in closing)
        otherwise = Claim.NEUTRAL if has_message else Claim.SILENT
        return next((claim for claim in claims if claim is not Claim.NEUTRAL), otherwise)

    def _last_lines(self, first: int) -> list[str]:
        """The program's own last lines with words in them, the very last first."""
        lines = dict.fromkeys(reversed(self.lines[first:]))
        return _lines_with_words(list(islice(lines, 10 * _CLOSING_LINES)))[:_CLOSING_LINES]


def without_source(output: bytes | str) -> str:
    r"""An output's text, less any source code that a compiler or a traceback has quoted in it.

    >>> without_source("A.java:3: error: expected\n  int x = y[0]\n1 error").splitlines()
    ['A.java:3: error: expected', '(source code)', '1 error']
    """
    lines = Transcript.read(output).lines
    pointers = {line for line in set(lines) if _POINTS_AT_SOURCE.search(line[:400])}
    quoted = {below for line, below in pairwise(lines) if line in pointers and below[:1].isspace()}
    source = {line for line in set(lines) if line in quoted or _is_source(line)} - pointers
    return "\n".join("(source code)" if line in source else line for line in lines)


def _lines_with_words(lines: list[str]) -> list[str]:
    """The distinct lines that have words, apart from those an editor adds when a program ends.

    Source code and the names of files say nothing of the run, whatever words are in them.

    >>> _lines_with_words(["Wrote unsolvable.txt.solved", 'print("No path found.")'])
    ['Wrote']
    """
    ends = (line.strip()[-_LONGEST_SENTENCE:] for line in dict.fromkeys(lines))
    said = (_FILE_NAME.sub("", line).strip() for line in ends if not _is_source(line))
    return [
        line
        for line in said
        if line.strip("#.XF ") and _WORD.search(line) and not _EDITORS_WORDS.search(line.lower())
    ]


def _is_source(line: str) -> bool:
    """Whether it is a line of a program, and not of a stack trace or of an array of cells."""
    return is_code(line) and bool(re.search("[a-z]{2}", line)) and not _STACK_LINE.match(line)


def _claim(line: str) -> Claim:
    """Whether one line claims success, failure or neither.

    >>> [_claim(line).name for line in ("Maze solved!", "It can't be solved", "12 moves")]
    ['SUCCESS', 'FAILURE', 'NEUTRAL']
    """
    line = line.lower()
    meanings = {_NO_PATH: Claim.FAILURE, _SUCCESS: Claim.SUCCESS, _GAVE_UP: Claim.FAILURE}
    return next((claim for words, claim in meanings.items() if words.search(line)), Claim.NEUTRAL)


def _after_prompt(line: str) -> str:
    """The part of a line after its last prompt.

    A prompt has no newline, so with piped input the program's next words land on the same line.
    """
    prompts = list(_PROMPT.finditer(line.lower()))
    return line[prompts[-1].end() if prompts else 0 :].strip()
