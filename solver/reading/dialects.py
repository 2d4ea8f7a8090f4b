"""What characters usually mean in maze files. A dialect is one course's choice of characters.

These tables are a fallback: how a maze itself uses a character comes first. Letters count in either
case.
"""

WALLS = "#%*X+@█▓■┼🧱🟫🟥🟦🌲🌳"
FLOORS = " .-_O"
WALL_OR_FLOOR = "10⬛⬜"
"""Wall in some courses and floor in others, so the border has to settle it."""

END_PAIRS = ("SE", "SF", "SG", "ST", "AB", "PG", "23", "P.", "🚩🏁")
"""The pairs of end symbols that are used together, each with the start first."""

CORNER_TO_CORNER = ("@-",)
"""Pairs of a wall and a floor whose mazes, if they have no end symbols, run from the top left to
the bottom right."""

WITH_GHOSTS = ("%P",)
"""Pairs of a wall and a start that mean a Pacman maze, where a lone letter is a ghost and not the
end."""

SEPARATORS = ",;\t"
LINES = "+-|"
POINTERS = "^v<>"

END_SYMBOLS = "".join(symbol for symbol in "".join(END_PAIRS) if symbol not in FLOORS)
BOX_DRAWING = "".join(map(chr, range(0x2500, 0x2580)))


def folded(character: str) -> str:
    """A character's kind: the capital of an ASCII letter, `┼` for any box drawing, or else itself.

    >>> folded("s"), folded("┌"), folded("ß")
    ('S', '┼', 'ß')
    """
    if character in BOX_DRAWING:
        return "┼"
    return character.upper() if character.isascii() else character
