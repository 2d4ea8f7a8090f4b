"""What a file's name says: what kind of file it is, and which maze it is for."""

import re
from collections.abc import Container
from functools import lru_cache

from solver.recognising.roles import MAZE_EXTENSIONS, OUTPUT_WORDS, WORD
from solver.runs.senders import site_prefix

_ARCHIVES = {"zip", "rar", "7z", "tar", "gz", "tgz", "bz2", "xz"}
_AFTER_THE_MAZE = re.compile(
    rf"\.({'|'.join(MAZE_EXTENSIONS)})(?![^\W_]).*|\.solved.*", re.IGNORECASE
)
_MOST_WORDS = 16
"""A maze's name is looked for in this many of a name's last words."""
_TOO_VAGUE = {"maze", ""}
"""A maze by one of these names serves only an output of that very name."""


def base_name(name: str) -> str:
    """A name without its folders."""
    return name.rpartition("/")[2]


@lru_cache(maxsize=4096)
def subject_of(name: str) -> str:
    """The maze that a file is named for: its name, less folders, extensions and words for output.

    >>> {subject_of(name) for name in ("a/Maze_1.txt", "maze1.txt-1.solved", "out_maze_1.txt")}
    {'maze 1'}
    """
    return " ".join(word[0].casefold() for word in _words(name))


def named_for(name: str) -> str:
    """A file's subject or, if its own name has none, its folder's.

    >>> named_for("ada/maze1/output.txt")
    'maze 1'
    """
    return subject_of(name) or subject_of(name.rpartition("/")[0])


def name_in_front(name: str, subject: str) -> str:
    """What stands before the name of a maze in the name of its output.

    >>> name_in_front("Team_07-maze1.solved", "maze 1")
    'Team_07'
    """
    before = _words(name)[: -len(subject.split()) or None]
    return before[-1].string[: before[-1].end()] if before else ""


def _words(name: str) -> list[re.Match[str]]:
    prefix = site_prefix(base_name(name))
    stem = _AFTER_THE_MAZE.sub("", base_name(name)[prefix.end() if prefix else 0 :])
    words = [word for word in WORD.finditer(stem) if word[0].casefold() not in OUTPUT_WORDS]
    return words[-_MOST_WORDS:]


def best_match(subject: str, subjects: Container[str]) -> str | None:
    """The subject itself or, as people put their own names first, its longest known ending.

    >>> best_match("team 7 maze 1", {"maze 1", "maze 2"})
    'maze 1'
    """
    words = subject.split()
    endings = (" ".join(words[first:]) for first in range(1, len(words)))
    candidates = [subject, *(ending for ending in endings if ending not in _TOO_VAGUE)]
    return next((candidate for candidate in candidates if candidate in subjects), None)


def beginnings(subject: str) -> list[str]:
    """What a subject may have been before a download or a copy added to it, the longest first.

    >>> beginnings("maze 2 copy 1")
    ['maze 2 copy', 'maze 2']
    """
    words = subject.split()
    shorter = (" ".join(words[:stop]) for stop in range(len(words) - 1, 0, -1))
    return [each for each in shorter if each not in _TOO_VAGUE]


def is_archive(name: str) -> bool:
    return base_name(name).casefold().rpartition(".")[2] in _ARCHIVES and "." in base_name(name)


def is_solved_file(name: str) -> bool:
    return ".solved" in base_name(name).casefold()
