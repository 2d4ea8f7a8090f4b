"""Judge a solved drawing."""

import os.path
from dataclasses import replace
from itertools import zip_longest

import numpy as np

from solver.checking.mistakes import CHECK_READING, DRAWING_MISTAKES, SEARCH_RULE, Attempt, hint
from solver.checking.verdict import MazeNeededError, RouteVerdict, Verdict, side_by_side
from solver.drawing.pictures import Comparison
from solver.drawing.pretty import ARROWS, END, SPACE, START, draw, follows_handout, marks
from solver.maze import (
    Cell,
    Codes,
    Direction,
    Mask,
    Maze,
    Route,
    as_cells,
    border_gaps,
    check_size,
    first_cell,
)
from solver.search.board import EXIT, Board
from solver.search.recursive import depth_first
from solver.search.right_hand import NO_PATH
from solver.words import counted, row_column, symbol

_WALL_GLYPHS = np.frombuffer(b"+-|#", np.uint8)
_WITHOUT_WALLS = str.maketrans("", "", "+-|# ")


def judge_drawing(rows: list[str], maze: Maze | None, max_cells: int) -> Verdict:
    """Compare the rows with the handout's drawing of the maze; without one, of their own maze."""
    check_size(len(rows), max(map(len, rows)) // 2, max_cells)
    glyphs = _glyphs(rows, maze)
    if maze is not None:
        return _judge(rows, glyphs, maze)
    if glyphs is not None and (own := _own_maze(glyphs)):
        verdict = _judge(rows, glyphs, own)
        top, bottom = (np.count_nonzero(glyphs[edge] == SPACE) for edge in (0, -1))
        # An open bottom may be the maze's, or the place where the output was cut off.
        closed = not bottom and len(border_gaps(own.walls)) <= 2 < min(own.shape)
        if closed or (verdict.passed and (top or not bottom)):
            return verdict
    raise MazeNeededError("This drawing is incomplete, or I cannot tell its maze from it.")


def expected_rows(maze: Maze, route: Route) -> list[str]:
    return _rows(maze.walls, marks(maze, route))


def matched(route: Route) -> Verdict:
    message = f"This is the handout's solution, in {counted(len(route), 'move')}."
    return Verdict("match", True, None, message)


def _judge(rows: list[str], glyphs: Codes | None, maze: Maze) -> Verdict:
    route = depth_first(maze)
    if route is None:
        message = f"This maze has no path, so I expected `{NO_PATH}`, but found a drawing."
        return Verdict("wrong", False, None, message)
    expected = expected_rows(maze, route)
    if rows == expected:
        return matched(route)
    if "\n".join(expected).startswith("\n".join(rows)):
        message = f"The output stops in row {len(rows) - 1}; the last row is {len(expected) - 1}."
        excerpt = side_by_side(expected, rows, *_first_difference(expected, rows))
        return Verdict("wrong", False, "cut-short", f"{message} {hint('cut-short')}", excerpt)
    if glyphs is None:
        return _judge_misshapen(rows, expected, maze)

    walls = np.isin(glyphs, _WALL_GLYPHS)
    found = np.where(walls, SPACE, glyphs)
    tidy = np.where(np.isin(found, ARROWS), found, SPACE)
    tidy[maze.start], tidy[maze.end] = START, END
    redrawn = _rows(maze.walls, tidy)
    verdict = _judge_route(maze, route, found, tidy)
    if place := first_cell(walls != maze.walls):
        kind = "a wall" if maze.walls[place] else "open"
        message = (
            f"Your drawing shows another maze: in the file, {row_column(place)} is {kind}. "
            f"{CHECK_READING}"
        )
        excerpt = side_by_side(redrawn, rows, place[0], 2 * place[1])
        return Verdict(verdict.route, False, None, message, excerpt)
    if verdict.comparison is not None:
        row, column = verdict.comparison.place
        excerpt = side_by_side(expected, rows, row, 2 * column)
        return replace(verdict, drawing_matches=rows == redrawn, excerpt=excerpt)
    return _wall_drawing(rows, expected, maze)


def _judge_route(maze: Maze, route: Route, found: Codes, tidy: Codes) -> Verdict:
    """The verdict on the marks alone. It has a comparison unless they are exactly right."""
    wanted = marks(maze, route)
    different = found != wanted
    if not different.any():
        return matched(route)
    drawn = _drawn_route(maze, tidy)
    attempt = Attempt(maze, route, drawn)
    reproductions = (
        (cause, detail)
        for cause, simulate in DRAWING_MISTAKES.items()
        for simulated, detail in simulate(attempt)
        if np.array_equal(simulated, found)
    )
    cause, detail = next(reproductions, (None, ""))
    kind: RouteVerdict = "wrong" if drawn is None else "different"
    if np.array_equal(tidy, wanted):
        kind = "match"
    on_route = np.flatnonzero(different[route.cells])
    place = route.cell(int(on_route[0])) if len(on_route) else first_cell(different) or maze.start
    message = (
        f"At {row_column(place)} (from 0) I expected {_name(wanted[place])}, "
        f"but found {_name(found[place])}. {SEARCH_RULE} {hint(cause, detail)}"
    )
    comparison = Comparison(maze, route, tidy != SPACE, place)
    return Verdict(kind, True, cause, message.strip(), comparison=comparison)


def _drawn_route(maze: Maze, tidy: Codes) -> Route | None:
    """The route that the arrows make, if they lead from the start to the end with none to spare."""
    arrows = np.count_nonzero(tidy != SPACE) - 2
    board = Board(maze)
    for direction in Direction:
        board.grid[(tidy == ARROWS[direction]) & ~maze.walls] = EXIT + direction
    exits = board.cells.copy()
    for first in Direction:
        board.cells[:] = exits  # Following the exits uses them up.
        board.grid[maze.start] = EXIT + first
        route = board.follow_exits()
        if len(route) == arrows + 1 and route.cell(-1) == maze.end:
            return route
    return None


def _judge_misshapen(rows: list[str], expected: list[str], maze: Maze) -> Verdict:
    """Rows that do not line up as cells can still show the right marks in the right order."""
    actual_marks, expected_marks = (
        [row.translate(_WITHOUT_WALLS) for row in text] for text in (rows, expected)
    )
    if actual_marks == expected_marks:
        return _wall_drawing(rows, expected, maze)
    line, offset = _first_difference(expected, rows)
    message = (
        f"Your drawing does not fit this maze of {maze.shape[0]} rows and {maze.shape[1]} columns: "
        f"it first differs at {row_column((line, offset // 2))} (from 0). "
        f"{CHECK_READING}"
    )
    return Verdict("wrong", False, None, message, side_by_side(expected, rows, line, offset))


def _wall_drawing(rows: list[str], expected: list[str], maze: Maze) -> Verdict:
    line, offset = _first_difference(expected, rows)
    cell = (line, min(offset // 2, maze.shape[1] - 1))
    wanted, found = (
        text[line][offset : offset + 1].encode("ascii", "replace").decode()
        for text in (expected, rows)
    )
    message = (
        f"At {row_column(cell)} (from 0) I expected {_character(wanted)}, but found "
        f"{_character(found)}. {_glyph_rule(maze, cell)} {hint('wall-drawing')}"
    )
    excerpt = side_by_side(expected, rows, line, offset, show_spaces=" " in (wanted, found))
    return Verdict("match", False, "wall-drawing", message, excerpt)


def _glyph_rule(maze: Maze, cell: Cell) -> str:
    row, column = cell
    parity = "an odd" if row % 2 else "an even"
    joined = maze.is_wall((row, column + 1))
    rules = [
        (not maze.is_wall(cell), "A cell that is not a wall is one character and a space."),
        (not follows_handout(maze.walls), "In an even-sized maze, walls join their neighbours."),
        (
            column == maze.shape[1] - 1,
            f"In the last column, a wall on {parity} row is a single `{'+|'[row % 2]}`.",
        ),
        (row % 2, "A wall on an odd row is `|` and a space."),
        (column % 2, "A wall on an even row and an odd column is `--`."),
        (joined, "A wall on an even row and column, with a wall to its right, is `+-`."),
        (True, "A wall on an even row and column, with no wall to its right, is `+` and a space."),
    ]
    return next(rule for applies, rule in rules if applies)


def _glyphs(rows: list[str], maze: Maze | None) -> Codes | None:
    """Each cell's first character, if the rows line up at two characters a cell, or at one."""
    for pitch in (2, 1):
        lengths = [-(-len(row) // pitch) for row in rows]
        width = max(lengths)
        if maze is not None and (len(rows), width) != maze.shape:
            continue
        misaligned = any(row[1::2].strip("-+|# ") for row in rows)
        if misaligned if pitch == 2 else (maze is None and "---" in rows[0]):
            continue
        # Only a row that is open on the right may be short: its trailing spaces are gone.
        short = [number for number, length in enumerate(lengths) if length < width]
        if len(short) <= 2 if maze is None else not maze.walls[short, -1].any():
            text = "".join(row[::pitch].ljust(width) for row in rows).encode("ascii", "replace")
            return np.frombuffer(text, np.uint8).reshape(len(rows), width)
    return None


def _own_maze(glyphs: Codes) -> Maze | None:
    starts, ends = np.argwhere(glyphs == START), np.argwhere(glyphs == END)
    if not len(starts):  # An arrow may have replaced it: the one that no other points to.
        sources = np.isin(glyphs, ARROWS)
        for direction in Direction:
            pointing = glyphs == ARROWS[direction]
            sources &= ~np.roll(pointing, direction.of((0, 0)), axis=(0, 1))
        starts = np.argwhere(sources)
    if len(starts) != 1 or len(ends) != 1:
        return None
    return Maze(np.isin(glyphs, _WALL_GLYPHS), as_cells(starts)[0], as_cells(ends)[0])


def _rows(walls: Mask, grid: Codes) -> list[str]:
    return [row.rstrip() for band in draw(walls, grid) for row in band.splitlines()]


def _first_difference(expected: list[str], actual: list[str]) -> tuple[int, int]:
    pairs = enumerate(zip_longest(expected, actual, fillvalue=""))
    line, pair = next((line, pair) for line, pair in pairs if pair[0] != pair[1])
    return line, len(os.path.commonprefix(pair))


def _name(glyph: np.uint8) -> str:
    return "an empty cell" if glyph == SPACE else symbol(chr(glyph))


def _character(character: str) -> str:
    return {"": "the end of the line", " ": "a space"}.get(character) or symbol(character)
