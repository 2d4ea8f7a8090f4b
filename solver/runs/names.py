"""What a file's name says: whether it is an output, and which maze it is for."""

import re
from collections.abc import Container
from functools import lru_cache
from pathlib import PurePosixPath

from solver.recognising.roles import MAZE_EXTENSIONS, OUTPUT_WORDS, WORD

_OTHER_ARCHIVES = {"rar", "7z", "tar", "gz", "tgz"}
_COPY = re.compile(r" ?\(\d+\)| - copy")
_TOO_VAGUE = {"maze", ""}
"""A maze by one of these names serves only an output of that very name."""


@lru_cache(maxsize=4096)
def subject_of(name: str) -> str:
    """The maze that a file is named for: its name, less folders, extensions and words for output.

    >>> {subject_of(name) for name in ("a/Maze_1.txt", "maze1.txt.solved", "out_maze_1 (2).txt")}
    {'maze 1'}
    """
    stem, *extensions = _COPY.sub("", PurePosixPath(name).name.casefold()).split(".")
    kept = [stem, *(extension for extension in extensions if extension not in MAZE_EXTENSIONS)]
    return " ".join(word for word in WORD.findall(" ".join(kept)) if word not in OUTPUT_WORDS)


def best_match(subject: str, subjects: Container[str]) -> str | None:
    """The subject itself or, as people put their own names first, its longest known ending.

    >>> best_match("alice maze 1", {"maze 1", "maze 2"})
    'maze 1'
    """
    words = subject.split()
    endings = (" ".join(words[first:]) for first in range(1, len(words)))
    candidates = [subject, *(ending for ending in endings if ending not in _TOO_VAGUE)]
    return next((candidate for candidate in candidates if candidate in subjects), None)


def is_other_archive(name: str) -> bool:
    return not _OTHER_ARCHIVES.isdisjoint(PurePosixPath(name.casefold()).name.split(".")[1:])


def is_solved_file(name: str) -> bool:
    return ".solved" in PurePosixPath(name).name.casefold()
