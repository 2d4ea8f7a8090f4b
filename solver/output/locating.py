"""Find a known maze in printed text, by the pattern of its walls.

A line holds a row if some character appears in the pattern of that row's walls, evenly spaced.
Anything beside the row is ignored, and anything in its open cells is floor or a mark. So row
numbers, brackets, debug text and a program's choice of characters need no rules of their own.

The search works on outlines: lines with a byte 1 for each wall character and 0 for any other, as
`Printed.outlines` makes them.
"""

from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import cache, cached_property
from itertools import islice
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from solver.maze import Mask
from solver.output.printed import Printed
from solver.reading.counting import GLANCE, as_codes, sample
from solver.reading.dialects import LINES, WALLS
from solver.reading.lines import has_word

PITCHES = range(1, 7)
"""A pitch is the number of characters from one cell to the next: 2 in `# # #`, and 5 in `['#',
'#']`."""
WALLS_BESIDE = 4
"""The text beside a row may hold this many wall characters, as `Step #3` or a row number does."""
_LIKELY_WALLS = 4
"""The wall is among this many of the commonest characters."""
_LINES_LOOKED_AT = 1000
_NEAR_MISSES = 200
"""A layout is given up after about this many lines that look like rows but make no grid."""
_FEWEST_DISTINCTIVE_WALLS = 12
"""With fewer walls than this, any character could be in the maze's pattern by chance."""
_WALLS_CHANGED = 2
"""A faulty program may mark this many walls from one frame to the next."""


class RowStart(NamedTuple):
    """Where a row of cells begins in the output."""

    line: int
    offset: int


@dataclass(frozen=True, eq=False)
class Grids:
    """Where all the frames of a maze are in an output, for one wall character and one pitch."""

    printed: Printed
    wall: str
    pitch: int
    shape: tuple[int, int]
    row_starts: list[RowStart]
    """Where each row of each frame begins, in order."""
    cut_off: bool
    """Whether the text ends part-way through another frame."""

    @property
    def after(self) -> int:
        """The index of the line after the last grid."""
        return self.row_starts[-1].line + 1

    @cached_property
    def rows_left_out(self) -> list[int]:
        """The indices of the lines that look like these rows, but are in none of the frames.

        Sentences and dividers such as `#######` do not count.
        """
        taken = {start.line for start in self.row_starts}
        length = len(
            self.text_from(RowStart(self.row_starts[len(self.row_starts) // 2].line, 0)).rstrip()
        )
        others = (
            (index, line.strip())
            for index, line in enumerate(self.printed.lines)
            if index not in taken and abs(len(line.rstrip()) - length) <= self.pitch
        )
        return [
            index
            for index, line in islice(others, _LINES_LOOKED_AT)
            if sum(map(line.count, self.wall)) > 1 and line.strip(line[0]) and not has_word(line)
        ]

    def text_from(self, start: RowStart) -> str:
        """The rest of the line from this point, or "" if there is no such line."""
        lines = self.printed.lines
        return lines[start.line][start.offset :] if 0 <= start.line < len(lines) else ""

    def characters(self) -> NDArray[Any]:
        """The code of each cell's character, by grid, row and column."""
        lines, span = [*self.printed.lines, ""], self.shape[1] * self.pitch
        seen: dict[tuple[str, int], int] = {}  # A long trace has only a few different rows.
        numbers = [
            seen.setdefault((lines[line if 0 <= line < len(lines) else -1], offset), len(seen))
            for line, offset in self.row_starts
        ]
        rows = [text[offset : offset + span : self.pitch] for text, offset in seen]
        return as_codes(rows, self.shape[1])[numbers].reshape(-1, *self.shape)


def find_frames(printed: Printed, walls: Mask, usual: str = "#") -> Grids | None:
    """The frames of a maze, whatever character its walls are printed in, or None.

    If it is printed in two ways, the later is returned, since the earlier is an echo of the input.
    """
    distinctive = np.count_nonzero(walls) >= _FEWEST_DISTINCTIVE_WALLS
    allowed_changes, latest = _WALLS_CHANGED if distinctive else 0, None
    for wall in sorted(likely_walls(printed), key=lambda wall: wall not in usual):
        if distinctive or wall in usual or (wall in WALLS and not wall.isalnum()):
            found = find_grids(printed, walls, wall, PITCHES, allowed_changes)
            # A route's marks can be in the pattern of a few walls, but only on the same lines.
            if found and (latest is None or found.row_starts[-len(walls)].line >= latest.after):
                latest = found
        if latest and sum(map(bool, printed.lines[latest.after :])) < walls.any(axis=1).sum():
            break  # Too few lines are left to hold another frame.
    return latest


def find_drawings(printed: Printed, walls: Mask) -> Grids | None:
    """The frames of a maze whose walls are drawn with `+`, `-` and `|`, or None."""
    return next(filter(None, (find_grids(printed, walls, LINES, [n]) for n in (2, 1, 3))), None)


def find_maze(printed: Printed, walls: Mask) -> Grids | None:
    """The frames of a maze whose walls are drawn in lines, or else in any one character."""
    return find_drawings(printed, walls) or find_frames(printed, walls)


def likely_walls(printed: Printed) -> list[str]:
    """The commonest characters of the lines that are not mostly words."""
    lines = [line[:GLANCE] for line in sample(printed.distinct.split("\n"), GLANCE)]
    rows = [line for line in lines if 2 * sum(map(str.islower, line)) < len(line)]
    counts = Counter("".join(rows))
    # The courses' wall is tried however much debug text there is.
    counts["#"] = len(printed.distinct) if "#" in printed.distinct else 0
    symbols = (
        symbol for symbol, count in counts.most_common() if count and symbol not in " \t,'[]"
    )
    return [*symbols][:_LIKELY_WALLS]


def find_grids(
    printed: Printed, walls: Mask, wall: str, pitches: Iterable[int], allowed_changes: int = 0
) -> Grids | None:
    """The frames of a maze whose walls are printed as the characters in `wall`, or None.

    Each frame may differ from the one before in `allowed_changes` walls.
    """
    rows = {number: row.tobytes() for number, row in enumerate(walls) if row.any()}
    shapes = b"\0".join(line for line in printed.outlines(wall).values() if 1 in line)
    pitches = [*_pitches_worth_trying(pitches, shapes, [*rows.values()])] if rows else []
    if not pitches:
        return None
    outline = [*map(printed.outlines(wall).__getitem__, printed.lines)]
    lines = [index for index, line in enumerate(outline) if 1 in line]
    outlines = [outline[index] for index in lines]
    fewest = next(iter(rows.values())).count(1) - allowed_changes
    tops = [top for top in range(len(lines) - len(rows) + 1) if outlines[top].count(1) >= fewest]

    def in_pitch(pitch: int) -> Grids | None:
        found = list(_matching_runs(outlines, tops, [*rows.values()], pitch, allowed_changes))
        if not found:
            return None
        row_starts = [
            RowStart(lines[first + row], offset)
            for first, offsets in found
            for row, offset in enumerate(offsets)
        ]
        if len(rows) < len(walls):
            row_starts = _with_open_rows(row_starts, [*rows], len(walls))
        last = found[-1][0]
        ends_there = not "".join(printed.lines[lines[-1] + 1 :]).strip()
        cut_off = ends_there and _begins_again(outlines[last:], len(rows))
        return Grids(printed, wall, pitch, (len(walls), walls.shape[1]), row_starts, cut_off)

    return max(filter(None, map(in_pitch, pitches)), key=lambda grids: grids.after, default=None)


def _pitches_worth_trying(pitches: Iterable[int], text: bytes, rows: list[bytes]) -> Iterator[int]:
    """The pitches at which one of the maze's two most distinctive rows is somewhere in the text."""
    keys = sorted((row.strip(b"\0")[:GLANCE] for row in sample(rows)), key=_distinctiveness)[-2:]
    for pitch in pitches:
        if any(key in text[phase::pitch] for phase in range(pitch) for key in keys):
            yield pitch


def _distinctiveness(row: bytes) -> int:
    """A score for how unlikely a row is to match by chance: its walls, plus its runs of wall."""
    return row.count(1) + row.count(b"\1\0")


def _matching_runs(
    outlines: list[bytes], tops: list[int], rows: list[bytes], pitch: int, allowed_changes: int
) -> Iterator[tuple[int, list[int]]]:
    """Each run of lines that matches the rows: the index of its first line, and each row's offset.

    `tops` are the lines at which a frame could begin.
    """
    fit, height = cache(_best_fit), len(rows)
    last: list[bytes] = []
    offsets: list[int] = []
    next_free, misses_left = 0, _NEAR_MISSES + 2 * height
    for top in tops:
        if top < next_free:
            continue
        if not last or outlines[top] != last[0] or outlines[top : top + height] != last:
            fits, changed, offset = [], 0, 0
            for number, row in enumerate(rows):
                mismatches, offset, printed = fit(outlines[top + number], row, pitch, offset)
                if (changed := changed + mismatches) > allowed_changes:
                    break
                fits.append((offset, printed))
            if len(fits) < height:
                if (misses_left := misses_left - len(fits) - 1) < 0:
                    return
                continue
            offsets, rows = [offset for offset, _ in fits], [printed for _, printed in fits]
            last = outlines[top : top + height]
        yield top, offsets
        next_free, misses_left = top + height, misses_left + height


def _best_fit(outline: bytes, row: bytes, pitch: int, usual: int) -> tuple[int, int, bytes]:
    r"""Where a row best fits on a line: (cells that differ, offset, the cells printed there).

    `usual` is the offset to try first. Here the row `#.#` is found after two other characters:

    >>> _best_fit(bytes([0, 0, 1, 0, 1]), bytes([1, 0, 1]), pitch=1, usual=0)
    (0, 2, b'\x01\x00\x01')
    """
    span, wanted = pitch * len(row), int.from_bytes(row)
    best = (len(row) + _WALLS_CHANGED + 1, 0, b"")
    by_first_wall = outline.find(1) - pitch * row.find(1)
    by_last_wall = outline.rfind(1) - pitch * row.rfind(1)
    for offset in dict.fromkeys((usual, by_first_wall, by_last_wall)):
        beside = outline.count(1, 0, offset) + outline.count(1, offset + span)
        if offset >= 0 and beside <= WALLS_BESIDE:
            printed = outline[offset : offset + span : pitch].ljust(len(row), b"\0")
            if (mismatches := (int.from_bytes(printed) ^ wanted).bit_count()) < best[0]:
                best = (mismatches, offset, printed)
    return best


def _with_open_rows(row_starts: list[RowStart], walled: list[int], height: int) -> list[RowStart]:
    """The row starts, with those added for rows that have no wall and so could not be matched.

    Each is counted from the nearest row above it that has a wall, or else from the first such row.
    """
    apart = (
        (row_starts[1].line - row_starts[0].line) // (walled[1] - walled[0]) if walled[1:] else 1
    )
    nearest = np.maximum(np.searchsorted(walled, np.arange(height), "right") - 1, 0).tolist()
    return [
        RowStart(
            row_starts[top + at].line + apart * (row - walled[at]), row_starts[top + at].offset
        )
        for top in range(0, len(row_starts), len(walled))
        for row, at in enumerate(nearest)
    ]


def _begins_again(outlines: list[bytes], height: int) -> bool:
    """Whether the lines after this frame are the beginning of another.

    A copy of the top border alone does not count, as it may be a divider.
    """
    grid, rest = outlines[:height], outlines[height:]
    return bool(rest) and rest != grid[:1] and b"\n".join(grid).startswith(b"\n".join(rest))
