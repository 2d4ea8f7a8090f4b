"""What a line of a program's output claims about its run: success, failure, or neither."""

import re
from enum import Enum, auto

from solver.search.right_hand import NO_PATH


class Claim(Enum):
    """What a program's closing message says of its run. `SILENT` means that there is none."""

    SILENT = auto()
    NEUTRAL = auto()
    SUCCESS = auto()
    FAILURE = auto()


_NO_PATH = re.compile(
    r"""\bno\ (valid\ |possible\ |such\ )?(path|solution|route|exit|way\ (out|through))
      | \b(unsolvable|unreachable|impossible|not\ solvable|unsolved)(?![?:=\ ]{1,4}(false|no))
        (?!\ maze\ ?:)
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
    r"""\b(solved|success(?!fully)|congrat|you\ (win|won|made\ it|escaped|did\ it))
      | \b(found|reached)\ (the\ |an?\ )?(exit|end|finish|goal|path|solution|way|f\b)
      | \b(exit|end|finish|goal|path|solution)\ (\w{2,3}\ )?(found|reached)""",
    re.VERBOSE,
)
_ABOUT_FILES = re.compile(r"\b(file|read|load|open|pars|sav|writ|wrote)")
_ABOUT_ONE_TRY = re.compile(
    r"""\b(north|south|east|west|left|right|down|(?<!ve\ )(?<!ng\ )up)\b
      | \b(here|this\ (way|cell)|yet|so\ far|backtrack\w{0,3}|trying|dead[ -]end|debug)\b""",
    re.VERBOSE,
)
_POSITION = re.compile(r"\d[,\]\[ ]{1,3}(?:\w{1,6} ?[=: ] ?)?\d")


def claim_of(line: str) -> Claim:
    """Whether one line claims success, failure or neither.

    >>> [claim_of(line).name for line in ("Solved!", "It can't be solved", "Solved file saved")]
    ['SUCCESS', 'FAILURE', 'NEUTRAL']
    """
    line = line.lower()
    if says_no_path(line):
        return Claim.FAILURE
    if _SUCCESS.search(line):
        return Claim.NEUTRAL if _ABOUT_FILES.search(line) else Claim.SUCCESS
    return Claim.FAILURE if _GAVE_UP.search(line) else Claim.NEUTRAL


def says_no_path(line: str) -> bool:
    return bool(_NO_PATH.search(line.lower()))


def is_in_handouts_words(line: str) -> bool:
    return line.startswith(NO_PATH.removesuffix("."))


def is_about_one_try(line: str) -> bool:
    """Whether a line admits the failure of one direction or one cell, as debug text does.

    >>> [is_about_one_try(f"No path {rest}") for rest in ("north", "at 1, 2", "from 1, 2 to 5, 5")]
    [True, True, False]
    """
    if claim_of(line) is not Claim.FAILURE or line.startswith(NO_PATH):
        return False
    return bool(_ABOUT_ONE_TRY.search(line.lower())) or len(_POSITION.findall(line)) == 1


def same_words(said: str, sentence: str) -> bool:
    """Whether a program has printed this sentence, with or without its full stop."""
    return said.removesuffix(".") == sentence.removesuffix(".")
