"""Take the maze from a program's output, where no file was sent with it.

Only a maze with a border can be told from what is around it, or from one that was cut off.
"""

import re
from collections.abc import Iterator
from itertools import chain, islice

import numpy as np

from solver.assignments import DOT
from solver.drawing.pretty import ARROWS
from solver.maze import MOST_GAPS, Cell, Codes, Direction, Mask, Maze, Style, as_cells, border_gaps
from solver.output.cells import FLOOR, WALL, frames_in
from solver.output.locating import Grids, find_drawings, find_frames, likely_walls
from solver.output.printed import Printed
from solver.reading.counting import GLANCE
from solver.reading.dialects import END_PAIRS, LINES, WALL_OR_FLOOR, WALLS
from solver.reading.reader import Reader, maze_under_marks

_MOST_BOXES = 4
"""At most this many boxes are tested for being the maze. Banners and tables have borders too."""
_LINES_SEARCHED = 3000
"""The search for a top border gives up after about this many lines with walls in them."""
_WALL_TO_WALL = re.compile(rb"(?=(\x01\x00*)\x01)")


def shown_maze(printed: Printed, reader: Reader) -> Maze | None:
    """The maze that an output shows: in the course's own characters, or else inside a border."""
    return maze_under_marks(reader.page(printed.lines)) or own_maze(printed)


def own_maze(printed: Printed) -> Maze | None:
    """The first box in the output that has a start and an end, and no other way out."""
    for wall in (
        LINES,
        *(wall for wall in likely_walls(printed) if wall.upper() in WALLS + WALL_OR_FLOOR),
    ):
        for walls in islice(_boxes(printed, wall), _MOST_BOXES):
            lined = wall == LINES
            grids = find_drawings(printed, walls) if lined else find_frames(printed, walls, wall)
            if grids and (maze := _with_ends(grids, walls)):
                return maze
    return None


def _boxes(printed: Printed, wall: str) -> Iterator[Mask]:
    """The walls of each run of lines that has a border on all four sides."""
    # A line of nothing but dashes is a divider, and never a row of a drawing.
    shapes = printed.outlines(wall)
    outline = [
        shapes[each] if 1 in shapes[each] and each.strip("- ") else b"" for each in printed.lines
    ]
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
    """The walls of each row of a box whose top border is the first of these outlines.

    It yields nothing if that line is no border, and stops at the first line that does not line up.
    """
    top = next(outlines)
    border, offset = top.strip(b"\0"), top.find(1)
    span = len(border)
    pitch = 2 if lined else min(map(len, _WALL_TO_WALL.findall(border[:GLANCE])), default=1)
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
    """The rows of the first box: down to the last that could be a bottom border.

    If the rows begin to repeat, they are the frames of a trace, and only the first frame is kept.
    """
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
    """The maze with these walls, or None if the grids show only part of it or not both ends."""
    frames = frames_in(grids, walls)
    first, is_a_trace = frames[0], len(frames) > 2
    # A trace may be cut at either end. Any other rows mean that this is part of something bigger.
    left_out = grids.rows_left_out
    between = any(grids.row_starts[0].line < line < grids.after for line in left_out)
    most_left_out = 2 * len(walls) if is_a_trace else 0
    if between or len(left_out) > most_left_out:
        return None
    start, end = _ends_by_symbol(grids, first)
    if end and (frames[:, end[0], end[1]] == FLOOR).any():
        return None
    dot = end is not None and start is None
    gaps = sorted(as_cells(border_gaps(walls)), key=lambda gap: _frames_unmarked(frames, gap))
    if start is None and (is_a_trace or (end and first[end] == ord("F"))):
        marks = np.argwhere((frames != FLOOR) & (frames != WALL) & (frames != first[end or (0, 0)]))
        start = next((cell for cell in gaps + as_cells(marks[:1, 1:]) if cell != end), None)
    if end is None and is_a_trace:
        end = next((gap for gap in gaps if gap != start), None)
    if start is None or end is None or walls[start] or walls[end] or set(gaps) - {start, end}:
        return None
    return Maze(walls, start, end, style=Style(DOT.name, floor=".", marks="F") if dot else Style())


def _ends_by_symbol(grids: Grids, first: Codes) -> tuple[Cell | None, Cell | None]:
    """The start and the end as the first frame shows them. Either may be None.

    A known pair of end symbols gives both. Otherwise the end is a lone `F`, `E` or flag, and the
    start is the first arrow of the route.
    """
    characters = grids.characters()[0]
    for pair in END_PAIRS:
        start, end = (_only(characters == ord(symbol)) for symbol in pair)
        if start and end:
            return start, end
    end = _only(first == ord("F")) or _only(first == ord("E")) or _only(characters == ord("🏁"))
    has_start = re.search(r"\bS\b", grids.printed.distinct)
    return None if has_start else _first_arrow(first), end


def _only(mask: Mask) -> Cell | None:
    """The one true cell, or None if there is not exactly one."""
    cells = as_cells(np.argwhere(mask)[:2])
    return cells[0] if len(cells) == 1 else None


def _first_arrow(cells: Codes) -> Cell | None:
    """The cell of the one arrow that no other points to. It may have overwritten the start."""
    sources = np.isin(cells, ARROWS)
    for direction in Direction:
        sources &= ~np.roll(cells == ARROWS[direction], direction.of((0, 0)), axis=(0, 1))
    sources[::2], sources[:, ::2] = False, False  # It is in a corridor, never between two.
    return _only(sources)


def _frames_unmarked(frames: Codes, cell: Cell) -> int:
    """The number of frames in which this cell is still plain floor."""
    return int(np.count_nonzero(frames[:, cell[0], cell[1]] == FLOOR))
