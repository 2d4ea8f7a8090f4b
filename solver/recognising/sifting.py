"""Quick tests that rule a text out, before any time or memory is spent on reading all of it."""

import re
from collections import Counter

import webencodings

from solver.maze import MazeError
from solver.reading.dialects import LINES, WALL_OR_FLOOR, WALLS, folded
from solver.reading.text import wrong_file
from solver.recognising.content import examine
from solver.recognising.evidence import FEWEST_ROWS

BEGINNING = 32_000
"""A long file is judged by this many bytes."""
_GRID_ALPHABET, _GRID_SHARE = 7, 0.9
"""In any part of a grid, the 7 commonest characters make up at least 90% of the text."""
_BORDER = re.compile(r"(\S)(?:[\s,;'\"]{0,4}\1){3}")


def could_hold_grid(text: str) -> bool:
    """Whether typed text has enough lines for a maze, or a run of characters like a border.

    >>> [could_hold_grid(text) for text in ("is it due today?", "##### #S E# #####")]
    [False, True]
    """
    return text.strip().count("\n") >= FEWEST_ROWS - 1 or bool(_BORDER.search(text))


def rule_out(data: bytes) -> MazeError | None:
    r"""The error for a long file whose beginning shows that it is neither a maze nor output.

    >>> rule_out(b"student,mark\n" + b"s0417,83.5\ns2296,71.0\n" * 9000).reason
    'This file does not begin like a maze, or like what a program made of one.'
    >>> rule_out(b"#.#..#.#\n" * 9000)
    """
    beginning = data[:BEGINNING]
    if len(data) <= BEGINNING or _is_part_of_a_grid(webencodings.decode(beginning, "utf-8")[0]):
        return None
    if examine(beginning, max_cells=BEGINNING)[0].finding != "nothing":
        return None
    reason = "This file does not begin like a maze, or like what a program made of one."
    return wrong_file(beginning, "maze") or MazeError(reason)


def _is_part_of_a_grid(text: str) -> bool:
    """Whether a text is nearly all made of a few characters, one of which is a wall.

    The top of a huge maze has no bottom border and may have no ends, so nothing else can be tested.
    """
    commonest = Counter(text).most_common(_GRID_ALPHABET)
    has_walls = any(
        folded(character) in WALLS + WALL_OR_FLOOR + LINES for character, _ in commonest
    )
    return has_walls and sum(count for _, count in commonest) >= _GRID_SHARE * len(text)
