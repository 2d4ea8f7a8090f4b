"""Quick tests of typed text, which take linear time and read no maze."""

import re

FEWEST_ROWS = 3
_BORDER = re.compile(r"(\S)(?:[\s,;'\"]{0,4}\1){3}|\+-+\+")
_MOVE = r"(?:north|south|east|west|up|down|left|right|[nsewudlr])\b|[↑→↓←]|\d+, ?\d+"
_BETWEEN_MOVES = r"""[-\s,;>()\[\]'"]*+"""
_INITIALS = r"\s*+(?-i:[NSEW]{3,}|[UDLR]{3,})"
_MOVES = re.compile(
    rf"(?:[a-z ]{{1,30}}:)?(?:(?:{_BETWEEN_MOVES}(?:{_MOVE})){{2,}}+|{_INITIALS})[\s)\]'\".!?]*+",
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
