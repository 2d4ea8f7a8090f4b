"""Decide whether a text is written in a course's own characters."""

from solver.reading.block import Page
from solver.reading.dialects import END_PAIRS, FLOORS, WALL_OR_FLOOR, WALLS, folded


def fits_the_course(page: Page) -> bool:
    """Whether a page's rows suit its options, which are a course's.

    They do not if they have only another course's marks for the ends, or another wall.

    >>> from solver.reading.cells import ParseOptions
    >>> course = ParseOptions(wall="0", start="A", end="B")
    >>> [fits_the_course(Page(text.split(), course)) for text in ("A11 10B", "S11 10E", "A.# #.B")]
    [True, False, False]
    """
    options, text = page.options, _rows(page)
    ends = (options.start, options.end)
    has_a_mark = marks_shown(page) > 0
    usual = {pair[role] for pair in END_PAIRS for role, end in enumerate(ends) if end}
    if not has_a_mark and any(text.count(mark) == 1 for mark in usual.difference(FLOORS)):
        return False
    if not options.wall:
        return has_a_mark or not options.characters
    wall, floor = page.walls, set(page.named + FLOORS + WALL_OR_FLOOR).difference(page.walls, " ")
    walls = sum(map(text.count, wall))
    other_walls = max(map(text.count, set(WALLS).difference(wall, floor)))
    shows_the_wall = walls > 1 or (has_a_mark and (walls > 0 or not other_walls))
    return shows_the_wall and walls + sum(map(text.count, floor)) > other_walls


def marks_shown(page: Page) -> int:
    """How many of the characters that are named for the two ends are in the page's rows."""
    ends, text = (page.options.start, page.options.end), _rows(page)
    return sum(folded(end) in text for end in ends if end and isinstance(end, str))


def _rows(page: Page) -> str:
    return "".join(page.lines[index] for index in page.row_lines).upper()
