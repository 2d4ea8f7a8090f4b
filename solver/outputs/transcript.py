"""What a program printed, and how its run ended."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from functools import cached_property
from itertools import islice, pairwise
from typing import NamedTuple

from solver.outputs.endings import (
    Claim,
    Crash,
    claim_of,
    is_about_one_try,
    is_in_handouts_words,
    read_crash,
    same_words,
    says_no_path,
)
from solver.reading.code import JAVA_FRAME, is_code, is_program
from solver.reading.text import interned, read_lines, refuse_archive
from solver.search.right_hand import NO_PATH

_MOST_LINES = 1_000_000
"""The most lines of output that are read. That is more than 10 MiB of the dot course's frames."""
_CLOSING_LINES, _LINES_SEARCHED = 30, 5_000
"""A program's last words are so many lines with words, found among so many different lines."""
_OPENING_LINES = 200
"""Source code shows itself within this many lines."""
_LONGEST_SENTENCE, _MOST_ERRORS = 300, 50

PROMPT = re.compile(r"enter [a-z ]{0,30}(?:file|maze)[a-z ]{0,30}[:?]", re.IGNORECASE)
_TERMINAL_CODES = re.compile(r"\x1b(\[[0-?]{0,40}[@-~]|[c78])?|[\0\1\a\f]")
_EDITORS_WORDS = re.compile(
    r"(process|program) (finished|exited|returned|terminated)|build (success|stopped)|total time"
    r"|press (any key|enter)|jgrasp|exited with code|execution time|finished at|\^c"
)
_FILE_NAME = re.compile(r"[\w-]{1,80}\.(txt|solved)\b[\w.]{0,20}")
_POINTS_AT_SOURCE = re.compile(r'\.(java|c|cpp):\d{1,6}:|File ".{1,300}", line \d')
_COUNT_ERROR = re.compile(r"[Mm]aze files? must[^\n]{0,120}|\b\d{1,9} starts? and \d[^\n]{0,40}")
_ONLY_DATA = re.compile(
    r"(?:[\w ]{1,40}=)?(?:north|south|east|west|up|down|left|right|row|col|[nsewudlr]++\b"
    r"|[^a-z]|[a-z](?![a-z]))*+"
)
_WORD = re.compile(r"[^\W\d_]{2,20}")


class Ending(NamedTuple):
    """How a run ended: in what crash, if any, and with what claim after its answer."""

    crash: Crash | None
    claim: Claim


@dataclass(frozen=True, eq=False)
class Transcript:
    """The lines that a program printed, without colour codes, screen clears or NULs."""

    lines: list[str]
    _outlines: dict[str, list[bytes]] = field(default_factory=dict)

    @classmethod
    def read(cls, data: bytes | str) -> "Transcript":
        refuse_archive(data, "output")
        return cls.of(read_lines(data, _MOST_LINES))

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
        """Standard error can land anywhere among the frames, so the whole text is searched."""
        return read_crash(self.distinct)

    @property
    def begins_in_a_stack_trace(self) -> bool:
        """Whether the text starts part-way through a Java stack trace.

        A long stack trace pushes everything before it out of an editor's console.
        """
        opening = [*islice(filter(str.strip, self.lines), 2)] or [""]
        return opening[0].endswith(")") and bool(JAVA_FRAME.match(opening[-1]))

    @property
    def is_source_code(self) -> bool:
        """Whether this is a program, and not its output. A stack trace that quotes code is not."""
        quotes_code = self.crash or self.begins_in_a_stack_trace
        return not quotes_code and is_program(self.lines[:_OPENING_LINES])

    @property
    def never_ran(self) -> bool:
        return "Error: Could not find or load main class" in self.distinct

    @property
    def shows_the_exit(self) -> bool:
        """Whether an editor has added its line about the program's end."""
        return bool(_EDITORS_WORDS.search("\n".join(self.lines[-_CLOSING_LINES:]).lower()))

    @cached_property
    def has_prompt(self) -> bool:
        """Whether the program asks for a file's name."""
        return bool(PROMPT.search(self.distinct))

    @property
    def is_only_a_prompt(self) -> bool:
        """Whether nothing follows the prompt but what an editor adds when a program ends."""
        rest = (PROMPT.split(line)[-1].strip().lower() for line in self.lines)
        return all(_EDITORS_WORDS.search(line) for line in rest if line)

    @cached_property
    def last_words(self) -> list[str]:
        """The program's own last lines with words in them, the very last first."""
        return [PROMPT.split(line)[-1].strip() for line in _last_words(self.lines)]

    @cached_property
    def no_path(self) -> str:
        """The closing line that says that there is no path, or "" if there is none.

        A line in the handout's words is preferred. Any other counts only if no later line claims a
        different outcome.
        """
        claims = (line for line in self.last_words if claim_of(line) is not Claim.NEUTRAL)
        said = [*filter(is_in_handouts_words, self.last_words), next(claims, "")][0]
        return said if says_no_path(said) else ""

    @cached_property
    def count_errors(self) -> tuple[str, ...]:
        """The last lines that complain of the numbers of starts and ends in a maze file."""
        errors = _COUNT_ERROR.findall(self.distinct) if "start" in self.distinct else []
        return tuple(error.strip() for error in errors[-_MOST_ERRORS:])

    @cached_property
    def last_claim(self) -> str:
        """The last line that claims success or failure, wherever it stands, or "" if none does.

        A line that is about one try, or that is printed more than once, is debug text.

        >>> Transcript(["No path exists.", "#S*E#", "No path north"]).last_claim
        'No path exists.'
        """
        claims = (line for line in self.last_words if claim_of(line) is not Claim.NEUTRAL)
        meant = (line for line in claims if not is_about_one_try(line))
        return next((line for line in meant if self.text.count(line) < 2), "")

    @property
    def has_handouts_no_path(self) -> bool:
        """Whether it has the handout's very words, which count however often they are printed."""
        return any(same_words(line, NO_PATH) for line in self.last_words)

    def admits_failure(self, after: int) -> bool:
        """Whether the last claim is of failure, be it below line `after` or above."""
        below = self.claim(after)
        return Claim.FAILURE in (below, claim_of(self.last_claim)) and below is not Claim.SUCCESS

    def claim(self, after: int) -> Claim:
        """What the lines from index `after` on say about how the run ended.

        A line whose words were also printed earlier is debug text, and is ignored.

        >>> Transcript(["at 1", "#X#", "at 2"]).claim(after=2).name
        'SILENT'
        >>> Transcript(["at 1", "#X#", "Solved!"]).claim(after=2).name
        'SUCCESS'
        """
        before = _with_words(self.lines[max(0, after - 10 * _CLOSING_LINES) : after])
        repeated = {tuple(_WORD.findall(line)) for line in before}
        closing = [
            line
            for line in _last_words(self.lines[after:])
            if tuple(_WORD.findall(line)) not in repeated and not is_about_one_try(line)
        ]
        # Words with no newline before them are on the answer's last line.
        claims = map(claim_of, [*closing, *_with_words(self.lines[after - 1 : after])])
        openers = {words[0] for words in repeated}
        has_message = any(_WORD.findall(line)[0] not in openers for line in closing)
        otherwise = Claim.NEUTRAL if has_message else Claim.SILENT
        return next((claim for claim in claims if claim is not Claim.NEUTRAL), otherwise)


def without_source(output: bytes | str) -> str:
    r"""An output's text, less any source code that a compiler or a traceback has quoted in it.

    >>> without_source("A.java:3: error: expected\n  int x = y[0]\n1 error").splitlines()
    ['A.java:3: error: expected', '(source code)', '1 error']
    """
    lines = Transcript.read(output).lines
    pointers = {line for line in set(lines) if _POINTS_AT_SOURCE.search(line[:_LONGEST_SENTENCE])}
    quoted = {below for line, below in pairwise(lines) if line in pointers and below[:1].isspace()}
    source = {line for line in set(lines) if line in quoted or is_source(line)} - pointers
    return "\n".join("(source code)" if line in source else line for line in lines)


def _last_words(lines: list[str]) -> list[str]:
    distinct = islice(dict.fromkeys(reversed(lines)), _LINES_SEARCHED)
    return [*islice(_with_words(distinct), _CLOSING_LINES)]


def _with_words(lines: Iterable[str]) -> Iterator[str]:
    """The distinct lines that have words, apart from those an editor adds when a program ends.

    Source code and the names of files say nothing of the run, whatever words are in them. Nor does
    a row of marks.

    >>> [*_with_words(["Wrote unsolvable.txt.solved", 'print("No path found.")', "#XXF#"])]
    ['Wrote']
    """
    for line in (line.strip()[-_LONGEST_SENTENCE:] for line in dict.fromkeys(lines)):
        if _WORD.search(line) and line.strip("#.XFSEox* ") and not is_source(line):
            said = _FILE_NAME.sub("", line).strip()
            if _WORD.search(said) and not _EDITORS_WORDS.search(said.lower()):
                yield said


def is_source(line: str) -> bool:
    """Whether it is a line of a program, and not data that one has printed.

    >>> [is_source(line) for line in ("path = [start]", "path = [(1, 1), (1, 2)]", "['#', 'S'],")]
    [True, False, False]
    """
    return is_code(line) and not _ONLY_DATA.fullmatch(line)
