"""Tell a maze from the rest of a class's chat, for a bot that must not speak out of turn."""

from dataclasses import dataclass, field, replace
from itertools import pairwise
from typing import Literal

import numpy as np

from solver.checking import check_transcript, holds_answer
from solver.checking.transcript import Transcript
from solver.checking.verdict import Verdict
from solver.maze import MAX_CELLS, Maze, MazeError, is_lattice
from solver.reading import Parsed, read_page
from solver.reading.block import Page, SeveralMazesError
from solver.reading.border import is_enclosed
from solver.reading.cells import Cells, ParseOptions
from solver.reading.clean import read_clean
from solver.reading.code import is_declaration, is_program
from solver.reading.counting import sample, sample_counts
from solver.reading.dialects import CORNER_TO_CORNER, FLOORS, LINES, MARKS, SEPARATORS, WALLS
from solver.reading.layouts.flattened import FlattenedError
from solver.reading.lines import RowProfile
from solver.reading.text import read_lines, wrong_file
from solver.search.board import reachable

Finding = Literal["maze", "output", "perhaps", "nothing"]

_MOST_TYPOS = 3
_MOST_MARKS = 6
_FEWEST_ROWS = 3
_SMALLEST_PUZZLE = 5
"""Below this many rows or columns, a grid's shape does not show that it is a maze."""
_WALL_SHARES = (0.1, 0.75)
"""How much of a maze's inside is wall, at the least and at the most."""


@dataclass(frozen=True, eq=False)
class Content:
    """What a text plainly is, with what was read in finding that out.

    A broken maze is a "maze" too. "perhaps" could as well be a table or a game board.
    """

    finding: Finding
    text: str = ""
    """Its own part of the text, if it is one of several."""
    _read: Maze | MazeError = field(kw_only=True, repr=False)
    _printed: Transcript | None = field(default=None, kw_only=True, repr=False)

    def maze(self) -> Maze:
        """What `parse` would give, or raise."""
        if isinstance(self._read, MazeError):
            raise self._read
        return self._read

    def verdict(self, *, max_cells: int = MAX_CELLS) -> Verdict:
        """What `check` would say of output, with no maze given."""
        if self._printed is None:
            raise MazeError("This is not plainly a program's output.")
        return check_transcript(self._printed, max_cells=max_cells)


def examine(data: bytes | str, *, split: bool = False, max_cells: int = MAX_CELLS) -> list[Content]:
    r"""Read a text once. With `split`, each of several mazes is a content of its own.

    >>> [content] = examine("#####\n#S E#\n#####")
    >>> content.finding, content.maze().end
    ('maze', (1, 3))
    """
    if maze := read_clean(data, max_cells):
        return [Content("maze", _read=maze)]
    try:
        page = Page(read_lines(data), ParseOptions(max_cells=max_cells))
    except MazeError as error:
        return [Content("nothing", _read=error)]
    whole = _examine(page)
    if whole.finding == "nothing" and (wrong := wrong_file(data, "maze")):
        return [Content("nothing", _read=wrong)]
    if not isinstance(whole._read, SeveralMazesError) or is_program(page.prose):
        return [whole]
    cuts = pairwise([0, *whole._read.ends[:-1], len(page.lines)])
    pages = (Page(page.lines[first:stop], page.options) for first, stop in cuts)
    parts = [replace(_examine(part), text="\n".join(part.lines)) for part in pages]
    findings = {part.finding for part in parts}
    # The frames of a trace look like several mazes, and none of them alone like output.
    if whole.finding == "output" and not (split and "output" in findings):
        return [whole]
    return parts if split else [replace(whole, finding="maze" if "maze" in findings else "nothing")]


def recognise(data: bytes | str, *, max_cells: int = MAX_CELLS) -> Finding:
    """What a text plainly is: a maze, even a broken one, or a program's output."""
    return examine(data, max_cells=max_cells)[0].finding


def split_mazes(text: str) -> list[str]:
    """The text, cut after each maze in it. With one maze or none, it comes back whole."""
    return [part.text or text for part in examine(text, split=True)]


def _examine(page: Page) -> Content:
    result: Maze | MazeError
    try:
        parsed = read_page(page)
    except MazeError as error:
        result, finding = error, _broken(page, error)
    else:
        result, finding = parsed.maze, "maze" if _is_convincing(parsed) else "perhaps"
    if len(page.row_lines) >= _FEWEST_ROWS and (
        isinstance(result, MazeError) or result.style.line_drawn
    ):
        printed = Transcript.of(page.lines)
        if (printed.crash or not _is_code(page)) and holds_answer(printed):
            return Content("output", _read=result, _printed=printed)
    if _is_code(page):
        finding = "perhaps" if isinstance(result, Maze) else "nothing"
    return Content(finding, _read=result)


def _is_code(page: Page) -> bool:
    return is_program(page.prose) or any(map(is_declaration, page.prose))


def _is_convincing(parsed: Parsed) -> bool:
    """The less that its characters say "maze", the more its shape has to."""
    maze, legend = parsed.maze, parsed.legend
    if min(maze.shape) < _FEWEST_ROWS:
        return False
    enclosed = is_enclosed(maze.walls)
    named_ends = "F" in legend.marks or any(legend.marks == set(pair) for pair in MARKS)
    named_ends = named_ends and not "".join(legend.marks).isdigit()
    if enclosed and named_ends and not maze.style.line_drawn:
        return True
    if min(maze.shape) < _SMALLEST_PUZZLE:
        return False
    walled = _WALL_SHARES[0] <= maze.walls[1:-1, 1:-1].mean() <= _WALL_SHARES[1]
    if not walled or not (enclosed or named_ends or legend.wall + legend.floor in CORNER_TO_CORNER):
        return False
    within_reach = reachable(maze)
    cells = np.count_nonzero(within_reach)
    solvable = within_reach[maze.end] and cells >= max(maze.shape)
    return bool(solvable or (enclosed and is_lattice(maze.walls) and cells >= _SMALLEST_PUZZLE))


def _broken(page: Page, error: MazeError) -> Finding:
    """Whether what could not be read was plainly meant as a maze."""
    if isinstance(error, FlattenedError):
        line = page.lines[(error.line or 1) - 1][:4000]
        counts = sample_counts([line[at : at + 48] for at in range(0, len(line), 48)][:12])
        wall = max(WALLS, key=counts.__getitem__)
        meant = (
            wall * 5 in line.replace(" ", "")
            and line.count(wall + " ") + line.count(wall + ".") > 12
        )
        return "maze" if meant and _marks_in(line.upper().replace("SE", "")) else "nothing"
    try:
        block = page.block
    except MazeError:
        return "nothing"
    return "maze" if block and _is_meant_as_a_maze(block) else "nothing"


def _is_meant_as_a_maze(block: Cells) -> bool:
    """Rows with a border and few typos, and with a header, marks or corridors inside."""
    rows = [row.strip()[:200] for row in sample(block.rows) if row.strip()]
    wall = block.wall
    if len(rows) < _FEWEST_ROWS or wall[0].upper() not in WALLS or wall == LINES:
        return False
    profile = RowProfile.of(rows, wall)
    edged = profile.is_border(rows[0]) or profile.is_border(rows[-1])
    sided = sum(row[0] in wall and row[-1] in wall for row in rows) >= 0.7 * len(rows) - 1
    text = "".join(rows).upper()
    marks = _marks_in(text)
    known = set(wall.upper() + FLOORS + SEPARATORS + marks)
    typos = len(text) - sum(map(text.count, known))
    if not (edged and sided) or typos > _MOST_TYPOS or sum(map(text.count, marks)) > _MOST_MARKS:
        return False
    inner_walls = sum(0 < profile.walls_in(row[1:-1]) < len(row) - 2 for row in rows[1:-1])
    if len(block.header) == 2 or len(marks) == 2 or (marks and inner_walls):
        return True
    # With no marks at all, it takes a closed box that is full of corridors.
    posts = all(not row[::2].strip(wall) for row in rows[::2])
    dotted = "." in text and len(rows[0]) > _SMALLEST_PUZZLE + 1 and 2 * inner_walls > len(rows)
    closed = (rows[0] + rows[-1]).replace(wall, "") in ("", ".") and len(set(map(len, rows))) == 1
    return closed and not typos and inner_walls > 2 and (posts or dotted)


def _marks_in(text: str) -> str:
    """Those of one dialect's two marks that are in the text."""
    pairs = (pair.strip(FLOORS) for pair in MARKS if not pair.isdigit())
    return max(("".join(mark for mark in pair if mark in text) for pair in pairs), key=len)
