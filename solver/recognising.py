"""Tell a maze from the rest of a class's chat, for a bot that must not speak out of turn."""

import re
from typing import Literal

import numpy as np

from solver.checking import holds_answer
from solver.checking.transcript import Transcript
from solver.maze import MAX_CELLS, Maze, MazeError, border_share, is_lattice
from solver.reading import parse
from solver.reading.grid import sample
from solver.reading.lines import has_word
from solver.reading.text import read_lines, refuse_code
from solver.search.board import reachable

Finding = Literal["maze", "output", "perhaps", "nothing"]

_WALL_LINE = re.compile(r"(?:#[ ,;\t]?){4}|###$")
_PACMAN = str.maketrans("%P", "#S")
_COURSE_SYMBOLS = "# .SEFsef,;\t"


def recognise(data: bytes | str, *, max_cells: int = MAX_CELLS) -> Finding:
    """What a text plainly is: a maze, even a broken one, or a program's output.

    "perhaps" is for what can be read as a maze but could as well be a table or a game board.
    """
    try:
        lines = read_lines(data)
        refuse_code(filter(has_word, lines[:200]), "maze", enough=2)
    except MazeError:
        return "nothing"
    try:
        maze = parse(data, max_cells=max_cells)
    except MazeError:
        maze = None
    if (maze is None or maze.style.line_drawn) and holds_answer(Transcript(lines)):
        return "output"
    if maze is None:
        pacman = [line.translate(_PACMAN) for line in lines if "%" in line]
        return "maze" if _is_broken_maze(lines) or _is_broken_maze(pacman) else "nothing"
    return "maze" if _is_convincing(maze, lines) else "perhaps"


def _is_convincing(maze: Maze, lines: list[str]) -> bool:
    """The less that its characters say "maze", the more its shape has to."""
    if min(maze.shape) < 3:
        return False
    text = "".join(line for line in lines if not has_word(line)).upper()
    enclosed = border_share(maze.walls) >= 0.75
    named_ends = "F" in text or ("S" in text and any(end in text for end in "EGT"))
    if enclosed and named_ends and "#" in text:
        return True
    inner = maze.walls[1:-1, 1:-1]
    walled = min(maze.shape) >= 5 and 0.1 <= inner.mean() <= 0.75
    if not walled or not (enclosed or named_ends or "A" in text or {"@", "-"} <= set(text)):
        return False
    within_reach = reachable(maze)
    solvable = within_reach[maze.end] and np.count_nonzero(within_reach) >= max(maze.shape)
    return bool(solvable or (enclosed and is_lattice(maze.walls) and within_reach.sum() > 4))


def _is_broken_maze(lines: list[str]) -> bool:
    """Rows in the courses' characters, a few typos aside, with a border and something inside it."""
    rows = [line.strip() for line in lines if "#" in line and not has_word(line)]
    if len(rows) == 1:  # A flattened maze.
        walls = re.findall("#+", rows[0][:4000])
        return len(walls) > 12 and "#####" in rows[0].replace(" ", "") and _is_marked(rows)
    if len(rows) < 3 or not (_WALL_LINE.match(rows[0]) or _WALL_LINE.match(rows[-1])):
        return False
    some = [row[:200] for row in sample(rows)]
    text = "".join(some)
    typos = len(text) - sum(map(text.count, _COURSE_SYMBOLS))
    bordered = sum(row[0] == row[-1] == "#" for row in some) >= 0.7 * len(some)
    if typos > 3 or not bordered:
        return False
    sized = bool(re.match(r"\s*\d+\s+\d+\s*#", "\n".join(lines[:6])[:100]))
    inner_walls = sum("#" in row[1:-1] and bool(row.strip("#")) for row in some[1:-1])
    if sized or _is_marked(rows):
        return sized or inner_walls > 0
    # With no marks at all, it takes a closed box that is full of corridors.
    closed = (rows[0] + rows[-1]).replace("#", "") in ("", ".") and not typos
    posts = all(set(row[::2]) == {"#"} for row in rows[::2])
    dotted = "." in text and len(rows[0]) > 6 and inner_walls > len(some) / 2
    return closed and inner_walls > 2 and (posts or dotted)


def _is_marked(rows: list[str]) -> bool:
    text = "".join(rows).upper()
    return 0 < sum(map(text.count, "SEF")) <= 6
