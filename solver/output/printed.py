"""The lines that a program printed, and the few things that can be told from their words."""

import re
from dataclasses import dataclass, field
from functools import cached_property
from itertools import islice, pairwise

import webencodings

from solver.output.crashes import Crash, read_crash
from solver.reading.code import JAVA_FRAME, is_code, is_program
from solver.reading.text import NOT_TEXT, check_lines, interned, label_of, read_lines, wrong_file

FILE_NAME = re.compile(r"[\w-]{1,80}\.(txt|solved)\b[\w.]{0,20}")
ERROR_LINE = re.compile(
    r"Maze files must have exactly 1 start and 1 end, "
    r"but this file contains (\d{1,9}) starts and (\d{1,9}) ends"
)
"""The corridor handout's sentence for a bad maze, whatever its two counts are."""

_MOST_LINES = 1_000_000
"""The most lines of output that are read. That is more than 10 MiB of the dot course's frames."""
_LINES_READ, _LONGEST_SENTENCE = 200, 300
"""Words are read in this many of an output's first and last lines, and this far along each."""

_NOT_PLAIN = re.compile(r"[\0\ufffd]|^[{%]")
_TERMINAL_CODES = re.compile(r"\x1b(\[[0-?]{0,40}[@-~]|[c78])?|[\0\1\a\f]")
_POINTS_AT_SOURCE = re.compile(r'\.(java|c|cpp):\d{1,6}:|File ".{1,300}", line \d')
_ONLY_DATA = re.compile(
    r"(?:[\w ]{1,40}=)?(?:north|south|east|west|up|down|left|right|row|col|[nsewudlr]++\b"
    r"|[^a-z]|[a-z](?![a-z]))*+"
)
_FAILURE = re.compile(
    r"""\bno\ (valid\ |possible\ |such\ )?(path|solution|route|exit|way\ (out|through))
      | \b(unsolvable|unreachable|impossible|not\ solvable|unsolved)(?![?:=\ ]{1,4}(false|no))
        (?!\ maze\ ?:)
      | (n't|not|never|unable\ to|failed\ to)\ (be\ |been\ )?(solve|reach|escape|exit\b)
      | (n't|not|unable\ to|failed\ to)\ find\ (\w{1,4}\ )?(path|solution|route|exit|end|way|finish)
      | \b(path|solution|route|exit|end|finish|goal)\ (\w{2,5}\ )?not\ (be\ )?(found|exist)
      | \b(solved|solvable|found)[?:=\ ]{1,4}(false|no)\b | ^false$
      | (?<!longer\ )\b(stuck|g[ai]v(e|ing)\ up|back\ at\ the\ start|fail(ed|ure))\D*$""",
    re.VERBOSE,
)


def decoded(data: bytes | str) -> str:
    """An output file's text. Raise `MazeError` if it is a picture or the like, or is too long."""
    text = data if isinstance(data, str) else webencodings.decode(data, "utf-8")[0]
    wrong = wrong_file(data, "output") if _NOT_PLAIN.search(text[:_LONGEST_SENTENCE]) else None
    if wrong and wrong.kind != NOT_TEXT:  # An array that was never filled prints NULs.
        raise wrong
    check_lines(text.count("\n"), _MOST_LINES)
    return text


@dataclass(frozen=True, eq=False)
class Printed:
    """The lines that a program printed, without colour codes, screen clears or NULs."""

    lines: list[str]
    _outlines: dict[str, dict[str, bytes]] = field(default_factory=dict)

    @classmethod
    def read(cls, text: str) -> "Printed":
        if any(code in text for code in "\x1b\0\1\a\f"):
            text = _TERMINAL_CODES.sub("", text)
        return cls(read_lines(text, _MOST_LINES))

    @cached_property
    def distinct(self) -> str:
        """The text with repeated lines left out, which is far quicker to search in a long trace."""
        return "\n".join(["", *dict.fromkeys(self.lines), ""])

    @property
    def is_empty(self) -> bool:
        return self.distinct.isspace()

    def outlines(self, walls: str) -> dict[str, bytes]:
        r"""Each different line, as a byte for each character: 1 for a wall, and otherwise 0.

        >>> Printed(["#.#"]).outlines("#")["#.#"]
        b'\x01\x00\x01'
        """
        if walls not in self._outlines:
            text = self.distinct
            for wall in walls:
                text = text.replace(wall, "\1")
            table = bytes(code if code in b"\1\n" else 0 for code in range(256))
            shapes = interned(text.encode("ascii", "replace").translate(table).split(b"\n"))
            self._outlines[walls] = dict(zip(self.distinct.split("\n"), shapes, strict=True))
        return self._outlines[walls]

    @cached_property
    def crash(self) -> Crash | None:
        """Standard error can land anywhere among the frames, so the whole text is searched."""
        return read_crash(self.distinct)

    @property
    def begins_in_a_stack_trace(self) -> bool:
        """Whether a long Java stack trace has pushed all that came before it out of the console."""
        opening = [*islice(filter(str.strip, self.lines), 2)] or [""]
        return opening[0].endswith(")") and bool(JAVA_FRAME.match(opening[-1]))

    @property
    def is_source_code(self) -> bool:
        """Whether this is a program, and not its output. A stack trace that quotes code is not."""
        quotes_code = self.crash or self.begins_in_a_stack_trace
        return not quotes_code and is_program(self.lines[:_LINES_READ])

    @property
    def never_ran(self) -> bool:
        return "Error: Could not find or load main class" in self.distinct

    def says(self, sentence: str) -> bool:
        """Whether it has one of the handout's exact sentences. The full stop may be left out.

        >>> [Printed([f"Name: No path{end}"]).says("No path.") for end in (".", "", " north")]
        [True, True, False]
        """
        return bool(re.search(rf"{re.escape(sentence.removesuffix('.'))}(\.| *\n)", self.distinct))

    @property
    def words_of_failure(self) -> str:
        """The last line that sounds like failure, ready to quote, or "" if there is none.

        This is only English, so it may withhold a verdict but must never fail a program.

        >>> Printed(["Stuck in the maze!", "#S*E#", "Wrote unsolvable.txt"]).words_of_failure
        'Stuck in the maze!'
        """
        lines = [*dict.fromkeys(self.lines)]
        for line in reversed(lines[:_LINES_READ] + lines[-_LINES_READ:]):
            said = FILE_NAME.sub("", line.strip()[-_LONGEST_SENTENCE:])
            if _FAILURE.search(said.lower()) and not is_source(line):
                return label_of(said)
        return ""

    @property
    def is_statement(self) -> bool:
        """Whether it is what a program prints in place of a route: no path, an error or a crash."""
        has_error = ERROR_LINE.search(self.distinct) or self.never_ran
        return bool(self.crash or has_error or self.words_of_failure) and not self.is_source_code


def is_source(line: str) -> bool:
    """Whether it is a line of a program, and not data that one has printed.

    >>> [is_source(line) for line in ("path = [start]", "path = [(1, 1), (1, 2)]", "['#', 'S'],")]
    [True, False, False]
    """
    return is_code(line) and not _ONLY_DATA.fullmatch(line)


def without_source(output: str) -> str:
    r"""An output's text, less any source code that a compiler or a traceback has quoted in it.

    >>> without_source("A.java:3: error: expected\n  int x = y[0]\n1 error").splitlines()
    ['A.java:3: error: expected', '(source code)', '1 error']
    """
    lines = interned(re.split(r"\r\n?|\n", output))
    pointers = {line for line in set(lines) if _POINTS_AT_SOURCE.search(line[:_LONGEST_SENTENCE])}
    quoted = {below for line, below in pairwise(lines) if line in pointers and below[:1].isspace()}
    source = {line for line in set(lines) if line in quoted or is_source(line)} - pointers
    return "\n".join("(source code)" if line in source else line for line in lines)
