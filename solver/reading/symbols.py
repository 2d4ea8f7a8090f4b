"""What characters mean. A new dialect is a new entry here. Letters count in either case."""

WALLS = "#%*X+@█▓■🧱🟫🟥🟦🌲🌳⬛⬜10"
FLOORS = " .-O⬛⬜10"

EITHER = "O⬛⬜10"
"""Wall in some courses and floor in others, so the border has to settle it."""

MARKS = ("SE", "SF", "SG", "ST", "AB", "PG", "23", "P.", "🚩🏁")
"""A start and an end that go together."""

ENTERED_BY_GAP = ("#.F",)
"""A wall, a floor and an end that need no start mark: the start is the one gap in the border."""

CORNER_TO_CORNER = ("@-",)
"""A wall and a floor whose mazes, if unmarked, run from the top left to the bottom right."""

SEPARATORS = ",;\t"
LINES = "+-|"
ARROWS = "^v<>"

MARK_SYMBOLS = "".join(mark for mark in "".join(MARKS) if mark not in FLOORS)
