"""Sort what a program printed into the part that counts and the chatter around it."""

import re
from collections import Counter
from dataclasses import dataclass
from functools import cached_property
from statistics import mode
from typing import Literal

from solver.reading.lines import has_word
from solver.reading.text import read_lines

Kind = Literal["drawing", "trace", "no path", "count error", "maze", "nothing"]

MAX_LINES = 1_000_000
"""More than 10 MiB of the dot course's frames."""

_PROMPT = re.compile(r"[A-Za-z][^#+|]{0,300}[:?]\s*(?=[#+][-+#.XSEF\s]{2,}$)")
_DRAWN = re.compile(r"[-+|#SE^v<> ]+")
_ARROW = re.compile(r"[\^v<>]")
_TRACED = "#.XxF"
_NO_PATH = re.compile(r"\bno (path|solution)\b.{0,20}$", re.IGNORECASE)
_COUNT_ERROR = re.compile(r"(Maze files must.*|\d+ starts? and \d+ ends?.*)", re.IGNORECASE)
_CRASH = re.compile(r'(?:Exception in thread "[^"]{0,40}" |^(?=java\.lang\.))[\w.]*?(\w+)(?::|$)')
_CRASHES = {"StackOverflow": "a stack overflow", "IndexOutOfBounds": "an index out of bounds"}


@dataclass(frozen=True)
class Output:
    """The lines that a program printed, less blank ones, trailing spaces and prompts."""

    lines: list[str]

    @classmethod
    def read(cls, data: bytes | str) -> "Output":
        lines = filter(None, map(str.rstrip, read_lines(data, "output", MAX_LINES)))
        # A prompt has no newline, so with piped input the first row lands on the prompt's line.
        return cls([line[p.end() :] if (p := _PROMPT.match(line)) else line for line in lines])

    @cached_property
    def kind(self) -> Kind:
        if any("X" in row.upper() for row in self.trace_rows):
            return "trace"
        lined = bool(self.drawing_rows) and "#" not in self.drawing_rows[0]
        if lined or self.has_arrows:
            return "drawing"
        if self.no_path:
            return "no path"
        if self.count_error:
            return "count error"
        if sum("F" in row for row in self.trace_rows) > 1:
            return "trace"
        return "maze" if self.drawing_rows or self.trace_rows else "nothing"

    @cached_property
    def has_arrows(self) -> bool:
        return any(_ARROW.search(row) for row in self.drawing_rows)

    @cached_property
    def count_error(self) -> str:
        """What the program said about the numbers of starts and ends, if anything."""
        return self._sentence(_COUNT_ERROR)

    @cached_property
    def no_path(self) -> str:
        """What the program said about there being no path, if anything."""
        return self._sentence(_NO_PATH)

    def _sentence(self, pattern: re.Pattern[str]) -> str:
        matches = (
            pattern.search(line[:400]) for line in reversed(self.lines) if line[0] not in "#+|"
        )
        return next((match[0] for match in matches if match), "")

    @cached_property
    def crash(self) -> str:
        """What a Java stack trace reports, in words; empty if there is none."""
        for line in self.lines:
            if ("Error" in line or "Exception" in line) and (match := _CRASH.search(line[-400:])):
                return next(
                    (words for key, words in _CRASHES.items() if key in match[1]), "an exception"
                )
        return ""

    @property
    def ran_away(self) -> bool:
        """Whether it crashed as a walk does that recurses for ever, or steps off the grid."""
        return self.crash in _CRASHES.values()

    @cached_property
    def drawing_rows(self) -> list[str]:
        """The rows of the solved drawing. Line-drawn rows win over an echo of the maze file."""
        drawn = [line for line in self.lines if _is_drawn(line)]
        lined = [line for line in drawn if "#" not in line]
        if any("|" in line for line in lined) or not any("#" in line for line in drawn):
            drawn = lined
        # Rules of dashes are what people print between things, so they do not place the drawing.
        anchors = [
            (at, len(line))
            for at, line in enumerate(drawn)
            if any(wall in line for wall in "+|#") and (line.strip(" +") or len(drawn) == 1)
        ]
        if not anchors:
            return []
        width = mode(length for _, length in anchors)
        full = [at for at, length in anchors if width <= 2 * length <= 4 * width]
        rows = [line for line in drawn[full[0] : full[-1] + 1] if _is_more_than_a_rule(line, width)]
        cut_off = drawn[full[-1] + 1 : full[-1] + 2]
        if cut_off and cut_off[0][0] in "+|" and cut_off[0] is self.lines[-1]:
            rows += cut_off
        copies = sum("S" in row for row in rows)
        if copies > 1 and len(rows) % copies == 0 and sum("E" in row for row in rows) == copies:
            rows = rows[-len(rows) // copies :]
        indent = min(len(row) - len(row.lstrip()) for row in rows) if rows else 0
        return [row[indent:] for row in rows]

    @cached_property
    def trace_rows(self) -> list[str]:
        """The rows of every frame, one character to a cell."""
        cells = map(self._trace_cells.get, self.lines)
        return [row for row in cells if row]

    @property
    def speaks_last(self) -> bool:
        """Whether a message follows the last frame, as it does when a program ends by itself."""
        return self.lines[-1] not in self._trace_cells and has_word(self.lines[-1])

    @cached_property
    def _trace_cells(self) -> dict[str, str]:
        """The cells of each distinct line that is a frame's row. Frames repeat most rows."""
        counts = Counter(self.lines)
        cells = {line: line.replace(" ", "").replace("\t", "") for line in counts}
        shapes: Counter[tuple[int, int]] = Counter()
        for line, row in cells.items():
            if len(row) > 1 and not row.strip(_TRACED):
                # Only frames mix symbols; a rule of `#` between them must not outvote them.
                weight = counts[line] if row.strip(row[0]) else 0
                shapes[len(row), len(line.strip())] += weight
        if not shapes or not max(shapes.values()):
            return {}
        [(shape, _)] = shapes.most_common(1)
        return {
            line: row
            for line, row in cells.items()
            if (len(row), len(line.strip())) == shape
            and len(row) - sum(map(row.count, _TRACED)) <= (len(row) > 4 and "#" in row)
        }


def _is_drawn(line: str) -> bool:
    """A row of a drawing, even one with the wrong characters in it."""
    if _DRAWN.fullmatch(line):
        return any(wall in line for wall in "+-|#")
    walled = line[0] in "+|" and line[-1] in "+|"
    return walled and not has_word(line) and not re.search(r"[\d=:,]", line)


def _is_more_than_a_rule(line: str, width: int) -> bool:
    return "|" in line or 2 * len(line) > width
