"""Bytes to lines, errors that point into them, and the files that hold no maze at all."""

import re
import unicodedata
from collections.abc import Iterable

import webencodings

from solver.maze import BAND, MazeError

MAX_LINES = 500_000
"""A line costs far more to read than a cell does, so lines have a limit of their own."""

_WRONG_FILES = {
    "an image": rb"\x89PNG|\xff\xd8\xff|GIF8[79]a|RIFF....WEBP|BM....\0\0\0\0|II\*\0|MM\0\*"
    rb"|....ftyp(hei|mif|avif)|(<\?xml[^>]*>\s*)?<svg",
    "a PDF": rb"%PDF-",
    "an RTF document": rb"\{\\rtf",
    "a Word document": rb"\xd0\xcf\x11\xe0|PK\x03\x04.*(word/|opendocument\.text)",
    "a spreadsheet": rb"PK\x03\x04.*(xl/|opendocument\.spreadsheet)",
    "an archive": rb"PK\x03\x04|PK\x05\x06|\x1f\x8b|7z\xbc\xaf|Rar!|BZh\d1AY|\xfd7zXZ|.{257}ustar",
    "a compiled program": rb"\xca\xfe\xba\xbe|\x7fELF|MZ.\0",
    "a web page": rb"\s*<(?i:!doctype html|html)",
}
_CODE = re.compile(
    r"""^\s*(import\ [\w.*]+(;|$|\ as\ )|from\ [\w.]+\ import\b|package\ [\w.]+;|\#\s*include\b
            |(public|private|protected|static)\ .*[({;]|class\ \w+.*[{:]\s*$|def\ \w+\(
            |(if|for|while|elif)\b.*[(\[=<>].*[{:)]\s*$|return\b.*[;)\]]\s*$|[\[{}\]][,;)]*\s*$
            |[\w.\[\]\ ]+=\s*[\[{("'].*|[\[{"'].*[\]}"'],\s*$)
        |[a-z]\w*[.(=\ ].*[\w)\]+];\s*$|\)\s*\{\s*$|\w\.\w+\(|\bprint\w*\(""",
    re.VERBOSE,
)
_LOOKALIKES = {
    **dict.fromkeys("\u00a0\u2002\u2003\u2007\u2009\u202f\u3000", " "),
    **dict.fromkeys("\ufeff\u200b\u2060\ufe0e\ufe0f\u20e3", ""),
    **dict.fromkeys("\u0085\u2028\u2029", "\n"),
    "…": "...",
}
_FENCE = re.compile(r"^\s*(```+|~~~+)[a-z]*\s*$|```+")


def read_lines(
    data: bytes | str, wanted: str = "maze", most: int = MAX_LINES, *, refuse_nuls: bool = True
) -> list[str]:
    """The lines of a text, tidied. `wanted` is what to ask for if it is no text at all."""
    opening = data[:4096].encode("ascii", "replace") if isinstance(data, str) else data[:4096]
    for kind, signature in _WRONG_FILES.items():
        if re.match(signature, opening, re.DOTALL):
            raise wrong_file(kind, wanted)
    bands = (data[at : at + BAND] for at in range(0, len(data), BAND))
    lines, ended_in_return = [""], False
    for text in bands if isinstance(data, str) else webencodings.iter_decode(bands, "utf-8")[0]:
        assert isinstance(text, str)
        if refuse_nuls and "\0" in text:
            raise MazeError(
                f"This is not plain text that I can read. Save the {wanted} as a UTF-8 `.txt` file."
            )
        first, *rest = tidy(text.removeprefix("\n" * ended_in_return)).split("\n")
        lines[-1:] = [lines[-1] + first, *rest]
        ended_in_return = text.endswith("\r")
        check_lines(len(lines) - 1, most)
    return [_FENCE.sub("", line) if "`" in line or "~" in line else line for line in lines]


def tidy(text: str) -> str:
    """The text with one kind of line end and one kind of space."""
    if "\r" in text:
        text = text.replace("\r\n", "\n").replace("\r", "\n")
    if not text.isascii():
        for lookalike, plain in _LOOKALIKES.items():
            text = text.replace(lookalike, plain)
    return text


def check_lines(count: int, most: int = MAX_LINES) -> None:
    if count > most:
        raise MazeError(f"This is too big: the limit is {most:,} lines, however few their cells.")


def wrong_file(kind: str, wanted: str) -> MazeError:
    return MazeError(
        f"This is {kind}. Send the {wanted} as plain text: paste it, or use a `.txt` file."
    )


def refuse_code(lines: Iterable[str], wanted: str, *, enough: int) -> None:
    """Refuse a program by name. The course forbids seeing another team's, so none is quoted."""
    if sum(map(is_code, lines)) >= enough:
        raise wrong_file("source code", wanted)


def is_code(line: str) -> bool:
    return bool(_CODE.search(line[:160]))


def error_at(lines: list[str], index: int, offset: int, problem: str) -> MazeError:
    """An error about `lines[index][offset]`, placed as an editor counts: from 1."""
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
        excerpt="" if is_code(quoted) else f"{printable(quoted)}\n{caret}",
    )


def printable(text: str) -> str:
    """The same number of characters, none of which can move a terminal's cursor."""
    return "".join(c if c.isprintable() else "\ufffd" for c in text.replace("\t", " "))
