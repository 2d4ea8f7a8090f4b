"""Whether a file is a maze or a program's output, by what it holds and what it is called."""

import re
from pathlib import PurePosixPath
from typing import Literal

from solver.maze import TooManyCellsError
from solver.reading.ends import EndCountError
from solver.recognising.content import Content, is_statement

Role = Literal["maze", "output", "other"]

MAZE_EXTENSIONS = {"txt", "text", "maze", "in", "dat", "lay", "map", "csv", "tsv"}
OUTPUT_WORDS = {"solved", "solution", "trace", "out", "output", "result", "console", "log", "error"}
"""Each says that a file is output. As an extension it settles that, and elsewhere it is a sign."""
WORD = re.compile(r"\d+|[^\W\d_]+")


def role_of(
    data: bytes | str, content: Content, name: str = "", *, is_sent_as_output: bool = False
) -> Role:
    r"""What a text is. `content` is what `examine` made of it.

    >>> from solver import examine
    >>> texts = ["#####\n#S E#\n#####", "######\n#S**E#\n# ## #\n######", "No path found.", "Hi"]
    >>> [role_of(text, *examine(text)) for text in texts]
    ['maze', 'output', 'output', 'other']
    """
    if has_output_extension(name) or content.finding == "output":
        return "output"
    is_a_test = content.finding == "maze" and isinstance(content.error, EndCountError)
    if content.error is None or is_a_test or isinstance(content.error, TooManyCellsError):
        return "maze"
    if is_sent_as_output or is_named_as_output(name):
        return "output"
    if content.finding == "maze":
        return "maze"
    return "output" if is_statement(data) else "other"


def has_output_extension(name: str) -> bool:
    return not OUTPUT_WORDS.isdisjoint(PurePosixPath(name.casefold()).name.split(".")[1:])


def is_named_as_output(name: str) -> bool:
    """Whether any word of the name says so, as in `maze1-output.txt`."""
    return not OUTPUT_WORDS.isdisjoint(WORD.findall(PurePosixPath(name).name.casefold()))


def is_named_as_text(name: str) -> bool:
    """Whether a maze or an output could have this name's last extension, or its lack of one."""
    return PurePosixPath(name.casefold()).suffix[1:] in {"", *MAZE_EXTENSIONS, *OUTPUT_WORDS}
