"""Quick tests of typed text, which take linear time and read no maze."""

import re

from solver.other_courses.lists import DEBUG_LABEL

FEWEST_ROWS = 3
_BORDER = re.compile(r"(\S)(?:[\s,;'\"]{0,4}\1){3}|\+-+\+")
_MOVE = r"(?:north|south|east|west|up|down|left|right|[nsewudlr])\b|[↑→↓←]|\d+, ?\d+"
_BETWEEN_MOVES = r"""[-\s,;>()\[\]'"]*+"""
_INITIALS = r"\s*+(?-i:[NSEW]{3,}|[UDLR]{3,})"
_LABEL = r"[a-z ]{1,30}:"
_BEFORE_A_LIST = re.compile(rf"\n *\n|\n(?={_LABEL})", re.IGNORECASE)
_MOVES = re.compile(
    rf"(?:{_LABEL})?(?:(?:{_BETWEEN_MOVES}(?:{_MOVE})){{2,}}+|{_INITIALS})[\s)\]'\".!?]*+",
    re.IGNORECASE,
)


def could_hold_grid(text: str) -> bool:
    """Whether typed text has enough lines for a maze, or a run of characters like a border.

    >>> [could_hold_grid(text) for text in ("is it due today?", "##### #S E# #####")]
    [False, True]
    """
    return text.strip().count("\n") >= FEWEST_ROWS - 1 or bool(_BORDER.search(text))


def is_list_of_moves(text: str) -> bool:
    """Whether typed text is a list of directions or of coordinates, with at most a label.

    >>> [*map(is_list_of_moves, ["south, east", "Path: (1, 1) (1, 2)", "SSEE", "right, go left"])]
    [True, True, True, False]
    >>> is_list_of_moves("S.#..E")
    False
    """
    return bool(_MOVES.fullmatch(text.strip()))


def several_lists(text: str) -> list[str]:
    r"""Each list, if typed text is two or more lists of moves and nothing else. Otherwise empty.

    A list begins at its label, or after an empty line.

    >>> several_lists("mine: east, east\nyours: down, up")
    ['mine: east, east', 'yours: down, up']
    >>> several_lists("Tried: north, south\nPath: east, east")
    []
    """
    parts = [*filter(str.strip, _BEFORE_A_LIST.split(text))]
    are_lists = len(parts) > 1 and all(map(is_list_of_moves, parts))
    return parts if are_lists and not DEBUG_LABEL.search(text) else []
