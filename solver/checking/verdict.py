"""What a check concludes."""

from dataclasses import dataclass
from typing import Literal

from solver.drawing.frames import Window
from solver.drawing.pictures import Comparison
from solver.maze import Direction, MazeError
from solver.reading.text import printable

RouteVerdict = Literal["match", "different", "wrong"]

_ROUTE_WORDS = {
    "match": "matches the handout's",
    "different": "reaches the end, but is not the handout's",
    "wrong": "is wrong",
}


@dataclass(frozen=True)
class Verdict:
    """The route and the drawing are judged apart, as the course grades them."""

    route: RouteVerdict
    drawing_matches: bool
    cause: str | None
    """The name of a known mistake, only if simulating it reproduces the output."""
    message: str
    """The first difference: where, what was expected, what was found, and the rule."""
    excerpt: str = ""
    """Expected beside actual, cropped around the first difference."""
    comparison: Comparison | None = None
    step: int | None = None
    """For a trace, the step of the right-hand walk at which it goes wrong."""
    facing: Direction | None = None
    """For a trace, the way that the walk faces at the start."""
    notes: tuple[str, ...] = ()

    @property
    def passed(self) -> bool:
        return self.route == "match" and self.drawing_matches

    @property
    def summary(self) -> str:
        drawing = "follows" if self.drawing_matches else "does not follow"
        return f"The route {_ROUTE_WORDS[self.route]}. The drawing {drawing} the rules."


class MazeNeededError(MazeError):
    """Output that cannot be judged without the maze that the program was given."""

    def __init__(self, because: str) -> None:
        super().__init__(f"{because} Give the maze file as `maze` too, and I can judge it.")


def side_by_side(
    expected: list[str], actual: list[str], line: int, offset: int, *, show_spaces: bool = False
) -> str:
    """Both texts around one character, with a caret under it, narrow enough for a phone."""
    width = 17
    shape = (max(len(expected), len(actual)), max(map(len, expected + actual)) + 1)
    window = Window.around((line, offset), shape, (7, width))

    def crop(lines: list[str], number: int) -> str:
        text = printable(lines[number][window.slices[1]]) if number < len(lines) else ""
        return text.replace(" ", "·") if show_spaces and number == line else text

    pairs = [("Expected", "Yours")]
    for number in window.rows:
        pairs.append((crop(expected, number), crop(actual, number)))
        if number == line:
            caret = " " * (offset - window.columns.start) + "▲"
            pairs.append((caret, caret))
    return "\n".join(f"{left:{width}}   {right}".rstrip() for left, right in pairs)
