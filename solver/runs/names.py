"""What a file's name says: whether it is an output, and which maze it is for."""

import re
from collections.abc import Container
from functools import lru_cache
from pathlib import PurePosixPath

_SAYS_OUTPUT = {"solved", "solution", "trace", "out", "output", "result", "console", "log", "error"}
_MAZE_EXTENSIONS = {"txt", "text", "maze", "in", "dat", "lay", "map", "csv"}
_OTHER_ARCHIVES = {"rar", "7z", "tar", "gz", "tgz"}
_COPY = re.compile(r" ?\(\d+\)| - copy")
_WORD = re.compile(r"\d+|[^\W\d_]+")
_TOO_VAGUE = {"maze", ""}
"""A maze by one of these names serves only an output of that very name."""


@lru_cache(maxsize=4096)
def subject_of(name: str) -> str:
    """The maze that a file is named for: its name, less folders, extensions and words for output.

    >>> {subject_of(name) for name in ("a/Maze_1.txt", "maze1.txt.solved", "out_maze_1 (2).txt")}
    {'maze 1'}
    """
    stem, *extensions = _COPY.sub("", PurePosixPath(name).name.casefold()).split(".")
    kept = [stem, *(extension for extension in extensions if extension not in _MAZE_EXTENSIONS)]
    return " ".join(word for word in _WORD.findall(" ".join(kept)) if word not in _SAYS_OUTPUT)


def best_match(subject: str, subjects: Container[str]) -> str | None:
    """The subject itself or, as people put their own names first, its longest known ending.

    >>> best_match("alice maze 1", {"maze 1", "maze 2"})
    'maze 1'
    """
    words = subject.split()
    endings = (" ".join(words[first:]) for first in range(1, len(words)))
    candidates = [subject, *(ending for ending in endings if ending not in _TOO_VAGUE)]
    return next((candidate for candidate in candidates if candidate in subjects), None)


def has_output_extension(name: str) -> bool:
    """An archive that is not a zip counts too, so that it gets a row saying why it is unread."""
    extensions = PurePosixPath(name.casefold()).name.split(".")[1:]
    return not (_SAYS_OUTPUT | _OTHER_ARCHIVES).isdisjoint(extensions)


def is_named_as_output(name: str) -> bool:
    """Whether any word of the name says so, as in `maze1-output.txt`."""
    return not _SAYS_OUTPUT.isdisjoint(_WORD.findall(PurePosixPath(name).name.casefold()))


def is_solved_file(name: str) -> bool:
    return ".solved" in PurePosixPath(name).name.casefold()
