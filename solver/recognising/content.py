"""Tell mazes and program output from ordinary chat, so that the bot replies only to those."""

from collections import Counter
from dataclasses import dataclass, field, replace
from itertools import pairwise
from typing import Literal

import webencodings

from solver.judges.run import Run
from solver.judges.verdict import Verdict
from solver.judging import verdict_on
from solver.maze import MAX_CELLS, Maze, MazeError
from solver.output.printed import Printed, decoded
from solver.reading.block import Page, SeveralMazesError
from solver.reading.code import is_declaration, is_program
from solver.reading.dialects import FLOORS, LINES, WALL_OR_FLOOR, WALLS, folded
from solver.reading.reader import Reader, maze_under_marks, read_page
from solver.reading.text import read_lines, wrong_file
from solver.recognising.answers import holds_answer
from solver.recognising.evidence import has_named_characters, is_broken_maze, is_convincing

Finding = Literal["maze", "output", "perhaps", "nothing"]

BEGINNING = 32_000
"""A long file is judged by this many bytes."""
_GRID_ALPHABET, _GRID_SHARE = 7, 0.9
"""In any part of a grid, the 7 commonest characters make up at least 90% of the text."""


@dataclass(frozen=True, eq=False)
class Content:
    """What a text was recognised as, with the maze or the error that came of reading it.

    `finding` is "maze" for a maze, even a broken one, and "output" for what a program printed. It
    is "perhaps" for a readable grid that could as well be a table or a game board, and else
    "nothing".
    """

    finding: Finding
    text: str = ""
    """This content's part of the text, if the text was split. Otherwise empty."""
    _read: Maze | MazeError = field(kw_only=True, repr=False)
    _printed: Printed | None = field(default=None, kw_only=True, repr=False)

    @property
    def error(self) -> MazeError | None:
        """Why it cannot be read as a maze, if it cannot."""
        return self._read if isinstance(self._read, MazeError) else None

    def maze(self) -> Maze:
        """The maze that `parse` would return. Raise the `MazeError` that it would raise."""
        if isinstance(self._read, MazeError):
            raise self._read
        return self._read

    def verdict(self, *, max_cells: int = MAX_CELLS) -> Verdict:
        """The verdict that `check` would give with no maze. Raise `MazeError` if not output."""
        if self._printed is None:
            raise MazeError("This doesn't look like a program's output.")
        return verdict_on(Run(console="\n".join(self._printed.lines)), Reader(max_cells=max_cells))


def examine(
    data: bytes | str,
    *,
    split: bool = False,
    max_cells: int = MAX_CELLS,
    reader: Reader | None = None,
) -> list[Content]:
    r"""Recognise and read a text in one pass.

    The list has one item, unless `split` is set and the text holds several mazes. If a `reader` is
    given, its own `max_cells` applies.

    >>> [content] = examine("#####\n#S E#\n#####")
    >>> content.finding, content.maze().end
    ('maze', (1, 3))
    """
    reader = reader or Reader(max_cells=max_cells)
    if maze := reader.clean_maze(data):
        return [Content("maze", _read=maze)]
    try:
        page = reader.page(read_lines(data))
    except MazeError as error:
        return [Content("nothing", _read=error)]
    whole = _examine(page)
    if whole.finding == "nothing" and (wrong := wrong_file(data, "maze")):
        return [Content("nothing", _read=wrong)]
    if not isinstance(whole._read, SeveralMazesError) or is_program(page.prose):
        return [whole]
    cuts = pairwise([0, *whole._read.ends[:-1], len(page.lines)])
    pages = (reader.page(page.lines[first:stop]) for first, stop in cuts)
    parts = [replace(_examine(part), text="\n".join(part.lines)) for part in pages]
    findings = {part.finding for part in parts}
    # The frames of a trace look like several mazes. Only drawings are each an output of their own.
    has_a_drawing = any(part.finding == "output" and "+-" in part.text for part in parts)
    if whole.finding == "output" and not (split and has_a_drawing):
        return [whole]
    return parts if split else [replace(whole, finding="maze" if "maze" in findings else "nothing")]


def recognise(data: bytes | str, *, max_cells: int = MAX_CELLS) -> Finding:
    """Whether a text is a maze, even a broken one, or a program's output. See `Content`."""
    return examine(data, max_cells=max_cells)[0].finding


def split_mazes(text: str) -> list[str]:
    """The text, cut after each maze in it. With one maze or none, it comes back whole."""
    return [part.text or text for part in examine(text, split=True)]


def is_statement(data: bytes | str) -> bool:
    """Whether a text is what a program prints in place of a route: no path, an error, or a crash.

    People say the same in chat, so treat it as output only if there is a maze for it to be about.

    >>> is_statement("No path found."), is_statement("Meet at six.")
    (True, False)
    """
    try:
        return Printed.read(decoded(data)).is_statement
    except MazeError:
        return False


def _examine(page: Page) -> Content:
    """Recognise one page as a whole, without splitting it into several mazes."""
    is_code = is_program(page.prose) or any(map(is_declaration, page.prose))
    read: Maze | MazeError
    finding: Finding
    try:
        read = read_page(page)
    except MazeError as error:
        read, finding = error, "maze" if not is_code and is_broken_maze(page, error) else "nothing"
    else:
        convincing = is_convincing(read) or has_named_characters(page)
        finding = "maze" if convincing and not is_code else "perhaps"
    # A solved drawing can be read as a maze too, and so can a grid whose marks pass for floor.
    has_odd_floor = isinstance(read, Maze) and read.style.floor not in ("", *FLOORS, *WALL_OR_FLOOR)
    may_be_output = isinstance(read, MazeError) or read.style.line_drawn or has_odd_floor
    if may_be_output and (len(page.row_lines) > 1 or page.options.known):
        printed = Printed.read("\n".join(page.lines))
        if (printed.crash or not is_code) and holds_answer(printed, maze_under_marks(page)):
            return Content("output", _read=read, _printed=printed)
    return Content(finding, _read=read)


def rule_out(data: bytes) -> MazeError | None:
    r"""The error for a long file whose beginning shows that it is neither a maze nor output.

    >>> rule_out(b"student,mark\n" + b"s0417,83.5\ns2296,71.0\n" * 9000).reason
    "This file does not begin like a maze, or like a maze program's output."
    >>> rule_out(b"#.#..#.#\n" * 9000)
    """
    beginning = data[:BEGINNING]
    if len(data) <= BEGINNING or _is_part_of_a_grid(webencodings.decode(beginning, "utf-8")[0]):
        return None
    if examine(beginning, max_cells=BEGINNING)[0].finding != "nothing":
        return None
    reason = "This file does not begin like a maze, or like a maze program's output."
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
