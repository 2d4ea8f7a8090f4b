"""Take the maze from a program's output, where no file was sent with it.

Only a maze with a border can be told from what is around it, or from one that was cut off.
"""

import re
from collections.abc import Iterator
from itertools import chain, islice

import numpy as np

from solver.checking.answers.grids import find_drawings, frames_in
from solver.checking.answers.values import FLOOR, WALL
from solver.checking.locating import Grids, find_frames, likely_walls
from solver.checking.transcript import Transcript
from solver.drawing.pretty import ARROWS
from solver.maze import Cell, Codes, Direction, Mask, Maze, Style, as_cells, border_gaps
from solver.reading.border import MOST_GAPS
from solver.reading.dialects import END_PAIRS, LINES, WALL_OR_FLOOR, WALLS

_MOST_BOXES = 4
"""Banners and tables come in boxes too. This many are tried for being the maze."""
_LINES_SEARCHED = 3000
"""The search for a top border gives up after about this many lines with walls in them."""
_WALL_TO_WALL = re.compile(rb"(?=(\x01\x00*)\x01)")


def own_maze(transcript: Transcript) -> Maze | None:
    """The first box in the output that has a start and an end, and no other way out."""
    for wall in (
        LINES,
        *(wall for wall in likely_walls(transcript) if wall.upper() in WALLS + WALL_OR_FLOOR),
    ):
        for walls in islice(_boxes(transcript, wall), _MOST_BOXES):
            lined = wall == LINES
            grids = (
                find_drawings(transcript, walls) if lined else find_frames(transcript, walls, wall)
            )
            if grids and (maze := _with_ends(grids, walls)):
                return maze
    return None


def _boxes(transcript: Transcript, wall: str) -> Iterator[Mask]:
    """The walls of each run of lines that has a border on all four sides."""
    # People print rules of dashes between things, and no drawing's row is one.
    pairs = zip(transcript.outline(wall), transcript.lines, strict=True)
    outline = [walls if 1 in walls and line.strip("- ") else b"" for walls, line in pairs]
    lines = [number for number, walls in enumerate(outline) if walls]
    budget = _LINES_SEARCHED
    for top in range(len(lines) - 2):
        apart = lines[top + 1] - lines[top]
        below = (outline[line] for line in range(lines[top], len(outline), apart))
        rows = _one_box(_rows(below, lined=wall == LINES)) if apart <= 2 else []
        if len(rows) > 2:
            walls = np.frombuffer(b"".join(rows), np.bool_).reshape(len(rows), -1)
            if len(border_gaps(walls)) <= MOST_GAPS and not walls.all():
                yield walls
        if (budget := budget - 1 - len(rows)) < 0:
            return


def _rows(outlines: Iterator[bytes], *, lined: bool) -> Iterator[bytes]:
    """A top border's cells, and those of each line after it that has a wall under either end."""
    top = next(outlines)
    border, offset = top.strip(b"\0"), top.find(1)
    span = len(border)
    pitch = 2 if lined else min(map(len, _WALL_TO_WALL.findall(border[:200])), default=1)
    width = len(border[::pitch])
    if width < 3 or border[::pitch].count(0) > MOST_GAPS:
        return
    for line in chain([top], outlines):
        fits = [
            (line[at : at + span : pitch].ljust(width, b"\0"), at)
            for at in (offset, line.rfind(1) + 1 - span, line.find(1))
            if at >= 0 and 1 not in line[max(0, at - 1) : at] + line[at + span : at + span + 1]
        ]
        row, offset = max(fits, key=lambda fit: fit[0][0] + fit[0][-1], default=(b"", 0))
        between_cells = line.count(1, offset, offset + span) - row.count(1)
        if 1 not in row or (between_cells and not lined):
            return
        yield row


def _one_box(rows: Iterator[bytes]) -> list[bytes]:
    """The rows down to the last that could be a border, or those of the first of a series."""
    seen: list[bytes] = []
    for row in rows:
        seen.append(row)
        height, odd = divmod(len(seen), 2)
        if not odd and height > 2 and seen[height] == seen[0] and seen[:height] == seen[height:]:
            del seen[height:]
            break
        if len(seen) > MOST_GAPS and not any(row[0] and row[-1] for row in seen[-MOST_GAPS - 1 :]):
            break
    while seen and (seen[-1].count(0) > MOST_GAPS or not seen[-1][0] & seen[-1][-1]):
        seen.pop()
    return seen


def _with_ends(grids: Grids, walls: Mask) -> Maze | None:
    """The maze, if the grids are all that there is of it and show where it starts and ends."""
    frames = frames_in(grids, walls)
    first, is_a_series = frames[0], len(frames) > 2
    # A series may be cut at either end. Any other rows mean that this is part of something bigger.
    left_out = grids.rows_left_out
    between = any(grids.places[0].line < line < grids.after for line in left_out)
    if between or len(left_out) > 2 * len(walls) * is_a_series:
        return None
    start, end = _ends_by_symbol(grids, first)
    if end and (frames[:, end[0], end[1]] == FLOOR).any():
        return None
    dot = end is not None and start is None
    gaps = sorted(as_cells(border_gaps(walls)), key=lambda gap: _frames_unmarked(frames, gap))
    if start is None and (is_a_series or (end and first[end] == ord("F"))):
        marks = np.argwhere((frames != FLOOR) & (frames != WALL) & (frames != first[end or (0, 0)]))
        start = next((cell for cell in gaps + as_cells(marks[:1, 1:]) if cell != end), None)
    if end is None and is_a_series:
        end = next((gap for gap in gaps if gap != start), None)
    if start is None or end is None or walls[start] or walls[end] or set(gaps) - {start, end}:
        return None
    return Maze(walls, start, end, style=Style("dot", floor=".", marks="F") if dot else Style())


def _ends_by_symbol(grids: Grids, first: Codes) -> tuple[Cell | None, Cell | None]:
    """The cells that hold one dialect's start and end, or else the courses' end."""
    characters = grids.characters()[0]
    for pair in END_PAIRS:
        start, end = (_only(characters == ord(mark)) for mark in pair)
        if start and end:
            return start, end
    end = _only(first == ord("F")) or _only(first == ord("E")) or _only(characters == ord("🏁"))
    has_start = re.search(r"\bS\b", grids.transcript.distinct)
    return None if has_start else _first_arrow(first), end


def _only(mask: Mask) -> Cell | None:
    cells = as_cells(np.argwhere(mask)[:2])
    return cells[0] if len(cells) == 1 else None


def _first_arrow(cells: Codes) -> Cell | None:
    """An arrow may have replaced the start: the one that no other points to."""
    sources = np.isin(cells, ARROWS)
    for direction in Direction:
        sources &= ~np.roll(cells == ARROWS[direction], direction.of((0, 0)), axis=(0, 1))
    sources[::2], sources[:, ::2] = False, False  # It is in a corridor, never between two.
    return _only(sources)


def _frames_unmarked(frames: Codes, cell: Cell) -> int:
    """The number of frames in which this cell is still bare."""
    return int(np.count_nonzero(frames[:, cell[0], cell[1]] == FLOOR))
