"""What characters usually mean. How a maze uses them comes first. Letters count in either case."""

WALLS = "#%*X+@█▓■┼🧱🟫🟥🟦🌲🌳"
FLOORS = " .-_O"
WALL_OR_FLOOR = "10⬛⬜"
"""Wall in some courses and floor in others, so the border has to settle it."""

END_PAIRS = ("SE", "SF", "SG", "ST", "AB", "PG", "23", "P.", "🚩🏁")
"""A start and an end that go together."""

CORNER_TO_CORNER = ("@-",)
"""A wall and a floor whose mazes, if unmarked, run from the top left to the bottom right."""

WITH_GHOSTS = ("%P",)
"""A wall and a start whose mazes, being Pacman's, have other letters that are not ends."""

SEPARATORS = ",;\t"
LINES = "+-|"
ARROWS = "^v<>"

END_SYMBOLS = "".join(mark for mark in "".join(END_PAIRS) if mark not in FLOORS)
BOX_DRAWING = "".join(map(chr, range(0x2500, 0x2580)))


def folded(character: str) -> str:
    """The character that stands for all of its kind: a capital, or one box-drawing line for all.

    >>> folded("s"), folded("┌"), folded("ß")
    ('S', '┼', 'ß')
    """
    if character in BOX_DRAWING:
        return "┼"
    return character.upper() if character.isascii() else character
