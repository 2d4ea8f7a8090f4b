"""The expected text beside a program's, around their first difference."""

from itertools import zip_longest

from solver.drawing.steps import Window
from solver.reading.counting import common_prefix
from solver.reading.text import printable

_LINES, _COLUMNS = 7, 17
"""The size of each excerpt. Two of them side by side fit on a phone's screen."""


def first_difference(expected: list[str], actual: list[str]) -> tuple[int, int]:
    """The line and the offset of the first character at which two different texts differ."""
    pairs = enumerate(zip_longest(expected, actual))
    line, (ours, theirs) = next((line, pair) for line, pair in pairs if pair[0] != pair[1])
    return line, len(common_prefix([ours or "", theirs or ""]))


def side_by_side(
    expected: list[str], actual: list[str], line: int, offset: int, *, show_spaces: bool = False
) -> str:
    """Both texts around one character, with a caret under it and a number beside each row."""
    shape = (max(len(expected), len(actual)), max(map(len, expected + actual)) + 1)
    window = Window.around((line, offset), shape, (_LINES, _COLUMNS))

    def crop(lines: list[str], number: int) -> str:
        text = printable(lines[number][window.slices[1]]) if number < len(lines) else ""
        return text.replace(" ", "·") if show_spaces and number == line else text

    rows = [("", "Expected", "Yours")]
    for number in window.rows:
        rows.append((str(number), crop(expected, number), crop(actual, number)))
        if number == line:
            caret = " " * (offset - window.columns.start) + "▲"
            rows.append(("", caret, caret))
    if show_spaces:
        rows.append(("", "(· is a space)", ""))
    gutter = len(str(window.rows[-1]))
    return "\n".join(
        f"{number:>{gutter}} {left:{_COLUMNS}}  {right}".rstrip() for number, left, right in rows
    )
