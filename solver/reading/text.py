"""Decode bytes into lines, build errors that point into them, and refuse what is not text."""

import re
import unicodedata
from collections.abc import Iterable
from typing import BinaryIO, TypeVar

import webencodings

from solver.maze import MazeError
from solver.reading.code import is_code
from solver.words import IF_IT_NEVER_STOPPED

Value = TypeVar("Value")

MAX_FILE_BYTES = 64 << 20
NOT_TEXT = "not plain text, or not UTF-8"
_SIGNATURE_BYTES = 8192
"""`filetype` needs so much of a file to name it."""
_LONGEST_LABEL = 80
MAX_LINES = 500_000
"""A line costs far more to read than a cell does, so lines have a limit of their own."""

# What keyboards, phones and word processors put in place of what was typed.
_LOOKALIKES = {
    **dict.fromkeys("\u00a0\u2002\u2003\u2007\u2009\u202f\u3000", " "),
    **dict.fromkeys("\ufeff\u200b\u2060\ufe0e\ufe0f\u20e3", ""),
    **dict.fromkeys("\u0085\u2028\u2029", "\n"),
    **dict.fromkeys("\u2018\u2019\u00b4", "'"),
    **dict.fromkeys("\u201c\u201d", '"'),
    "…": "...",
    "\u2014": "--",
    "\u2013": "-",
}
_COLOUR = re.compile(r"\x1b\[[\d;]{0,40}m")
_FENCE = re.compile(r"```+|(?<!=)(?<!= )'''")
_LANGUAGE_TAG = re.compile(r"\s*```+(?!(.)\1\1)[a-z]{1,12}\s*")
# What to call a file, keyed by a word in its media type.
_KINDS_OF_FILE = {
    "image": "an image",
    "pdf": "a PDF",
    "rtf": "an RTF document",
    "word": "a Word document",
    "opendocument.text": "a Word document",
    "sheet": "a spreadsheet",
    "excel": "a spreadsheet",
    "zip": "an archive",
    "compressed": "an archive",
    "x-tar": "an archive",
    "executable": "a compiled program",
}


def read_limited(file: BinaryIO) -> bytes:
    """A file's bytes. Raise `MazeError` if there are over `MAX_FILE_BYTES`."""
    data = file.read(MAX_FILE_BYTES + 1)
    check_length(len(data), MAX_FILE_BYTES)
    return data


def check_length(size: int, most: int) -> None:
    if size > most:
        raise MazeError(
            f"This file is over the limit of {most / (1 << 20):g} MiB. {IF_IT_NEVER_STOPPED}"
        )


def read_lines(data: bytes | str, most: int = MAX_LINES) -> list[str]:
    """The lines of a text, tidied, and without any code fence that was left around it."""
    text = tidy(data if isinstance(data, str) else webencodings.decode(data, "utf-8")[0])
    check_lines(text.count("\n"), most)
    lines = interned(line[0] for line in re.finditer("(?m)^.*", text))
    return [*map(_unfenced, lines, [*lines[1:], ""])] if "`" in text or "'" in text else lines


def _unfenced(line: str, following: str) -> str:
    """The line without any code fence, or the language name after one, as in ```java.

    A word that is as long as the following line is kept, because it may be the maze's first row.
    """
    rest = _FENCE.sub("", line)
    return "" if _LANGUAGE_TAG.fullmatch(line) and len(rest) != len(following) else rest


def tidy(text: str) -> str:
    """The text with uniform line ends, no colour codes, and plain characters for lookalikes."""
    text = _COLOUR.sub("", text).replace("\r\n", "\n").replace("\r", "\n")
    if not text.isascii():
        for lookalike, plain in _LOOKALIKES.items():
            text = text.replace(lookalike, plain)
    return text


def check_lines(count: int, most: int = MAX_LINES) -> None:
    """Raise `MazeError` if a text has more than `most` lines."""
    if count > most:
        raise MazeError(f"This is too big: I can read up to {most:,} lines. {IF_IT_NEVER_STOPPED}")


class WrongFileError(MazeError):
    """Something other than the plain text that was wanted."""

    def __init__(self, kind: str, wanted: str) -> None:
        self.kind = kind
        super().__init__(
            f"This is {kind}. I need the {wanted} as plain text, such as a `.txt` file."
        )


def wrong_file(data: bytes | str, wanted: str) -> WrongFileError | None:
    """An error that names the kind of file, if the data is not plain text. Otherwise None."""
    import filetype  # A maze that can be read never needs it.

    beginning = data[:_SIGNATURE_BYTES]
    opening = beginning.encode("ascii", "replace") if isinstance(beginning, str) else beginning
    media_type = filetype.guess_mime(opening) or ""
    kind = next((kind for word, kind in _KINDS_OF_FILE.items() if word in media_type), None)
    if kind is None and "\0" in webencodings.decode(opening, "utf-8")[0]:
        kind = NOT_TEXT
    return WrongFileError(kind, wanted) if kind else None


def error_at(
    lines: list[str], index: int, offset: int, problem: str, *, quote: bool = True
) -> MazeError:
    """An error about `lines[index][offset]`. It counts lines and columns from 1, as editors do."""
    line = lines[index]
    first = max(0, offset - 30) if len(line) > 60 else 0
    lead = "…" if first else ""
    quoted = lead + line[first : first + 60] + ("…" if len(line) > first + 60 else "")
    wide = sum(unicodedata.east_asian_width(character) in "WF" for character in line[first:offset])
    caret = " " * (len(lead) + offset - first + wide) + "^"
    return MazeError(
        f"Line {index + 1}, column {offset + 1}: {problem}",
        line=index + 1,
        column=offset + 1,
        excerpt=f"{printable(quoted)}\n{caret}" if quote and not is_code(quoted) else "",
    )


def printable(text: str) -> str:
    """The text at the same length, with tabs and unprintable characters replaced."""
    return "".join(c if c.isprintable() else "\ufffd" for c in text.replace("\t", " "))


def label_of(name: str) -> str:
    """A name, cut to length, with nothing that could format a message or move a cursor."""
    return printable(shortened(name, _LONGEST_LABEL)).replace("`", "'")


def shortened(name: str, most: int) -> str:
    """A path begins with whose it is and ends with what it is, so the middle is left out."""
    return name if len(name) <= most else f"{name[: most // 2]}…{name[1 - most // 2 :]}"


def interned(items: Iterable[Value]) -> list[Value]:
    """The items as a list in which equal ones are the same object.

    A long trace is a few lines, printed many times. Python keeps much of the memory of a great many
    small objects after they are gone, so it matters that the repeats never pile up.

    >>> first, second = interned("#.# #.#".split())
    >>> first is second
    True
    """
    seen: dict[Value, Value] = {}
    return [seen.setdefault(item, item) for item in items]
