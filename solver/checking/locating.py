"""Find a maze in printed text by its walls.

A row is wherever some character stands in the pattern of that row's walls, at any even spacing.
Whatever is beside it on the line is chatter, and whatever is in its open cells is floor or a mark.
So row numbers, brackets, debug text and a program's choice of characters need no other rule.
"""

from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import cache
from itertools import islice
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from solver.caching import cached_property
from solver.checking.transcript import Transcript
from solver.maze import Mask
from solver.reading.counting import as_codes, sample
from solver.reading.dialects import WALLS
from solver.reading.lines import has_word

PITCHES = range(1, 7)
"""The characters from one cell to the next: 2 in `# # #`, and 5 in `['#', '#']`."""
WALLS_BESIDE = 4
"""Chatter may hold this many wall characters, as `Step #3` or a row number does."""
_LIKELY_WALLS = 4
"""The wall is among this many of the commonest characters."""
_LINES_LOOKED_AT = 1000
_NEAR_MISSES = 200
"""A layout is given up after about this many lines that look like rows but make no grid."""
_FEWEST_DISTINCTIVE_WALLS = 12
"""Fewer walls than this make a pattern that any character may happen to be in."""
_WALLS_CHANGED = 2
"""A faulty program may mark this many walls from one frame to the next."""


class Place(NamedTuple):
    """Where a row of cells begins."""

    line: int
    offset: int


@dataclass(frozen=True, eq=False)
class Grids:
    """Every printing of a maze in one layout."""

    transcript: Transcript
    wall: str
    pitch: int
    shape: tuple[int, int]
    places: list[Place]
    """Each row of each grid, in order."""
    cut_off: bool
    """Whether the text ends part-way through one more."""

    @property
    def after(self) -> int:
        """The index of the line after the last grid."""
        return self.places[-1].line + 1

    @cached_property
    def rows_left_out(self) -> list[int]:
        """The lines that are no rule or sentence and look like these rows, but are in no grid."""
        taken = {place.line for place in self.places}
        length = len(self.text_from(Place(self.places[len(self.places) // 2].line, 0)).rstrip())
        others = (
            (index, line.strip())
            for index, line in enumerate(self.transcript.lines)
            if index not in taken and abs(len(line.rstrip()) - length) <= self.pitch
        )
        return [
            index
            for index, line in islice(others, _LINES_LOOKED_AT)
            if sum(map(line.count, self.wall)) > 1 and line.strip(line[0]) and not has_word(line)
        ]

    def text_from(self, place: Place) -> str:
        lines = self.transcript.lines
        return lines[place.line][place.offset :] if 0 <= place.line < len(lines) else ""

    def characters(self) -> NDArray[Any]:
        """The code of each cell's character, by grid, row and column."""
        span = self.shape[1] * self.pitch
        rows = [self.text_from(place)[: span : self.pitch] for place in self.places]
        return as_codes(rows, self.shape[1]).reshape(-1, *self.shape)


def find_frames(transcript: Transcript, walls: Mask, usual: str = "#") -> Grids | None:
    """The maze in any wall character. Of two layouts, the earlier is an echo of the input."""
    distinctive = np.count_nonzero(walls) >= _FEWEST_DISTINCTIVE_WALLS
    slack, latest = _WALLS_CHANGED if distinctive else 0, None
    for wall in likely_walls(transcript):
        if distinctive or wall in usual or (wall in WALLS and not wall.isalnum()):
            latest = _last_printed([latest, find_grids(transcript, walls, wall, PITCHES, slack)])
        if latest and sum(map(bool, transcript.lines[latest.after :])) < walls.any(axis=1).sum():
            break  # There is no room for another grid after these.
    return latest


def likely_walls(transcript: Transcript) -> list[str]:
    """The commonest characters of the lines that are not mostly words."""
    lines = [line[:200] for line in sample(transcript.distinct.split("\n"), 200)]
    rows = [line for line in lines if 2 * sum(map(str.islower, line)) < len(line)]
    counts = Counter("".join(rows))
    # The courses' wall is tried however much debug text there is.
    counts["#"] = len(transcript.distinct) * ("#" in transcript.distinct)
    shown = (symbol for symbol, count in counts.most_common() if count and symbol not in " \t,'[]")
    return [*shown][:_LIKELY_WALLS]


def find_grids(
    transcript: Transcript, walls: Mask, wall: str, pitches: Iterable[int], slack: int = 0
) -> Grids | None:
    """The maze in these wall characters, allowing `slack` changed walls a grid."""
    outline = transcript.outline(wall)
    rows = {number: row.tobytes() for number, row in enumerate(walls) if row.any()}
    shapes = [line for line in dict.fromkeys(outline) if 1 in line]
    if not rows or not shapes:
        return None
    lines = [index for index, line in enumerate(outline) if 1 in line]
    outlines = [outline[index] for index in lines]
    fewest = next(iter(rows.values())).count(1) - slack
    tops = [top for top in range(len(lines) - len(rows) + 1) if outlines[top].count(1) >= fewest]

    def in_pitch(pitch: int) -> Grids | None:
        found = list(_match(outlines, tops, [*rows.values()], pitch, slack))
        if not found:
            return None
        places = [
            Place(lines[first + row], offset)
            for first, offsets in found
            for row, offset in enumerate(offsets)
        ]
        if len(rows) < len(walls):
            places = _with_open_rows(places, [*rows], len(walls))
        last = found[-1][0]
        ends_there = not "".join(transcript.lines[lines[-1] + 1 :]).strip()
        cut_off = ends_there and _begins_again(outlines[last:], len(rows))
        return Grids(transcript, wall, pitch, (len(walls), walls.shape[1]), places, cut_off)

    return _last_printed(
        map(in_pitch, _pitches_worth_trying(pitches, b"\0".join(shapes), [*rows.values()]))
    )


def _last_printed(found: Iterable[Grids | None]) -> Grids | None:
    return max(filter(None, found), key=lambda grids: grids.after, default=None)


def _pitches_worth_trying(pitches: Iterable[int], text: bytes, rows: list[bytes]) -> Iterator[int]:
    """The pitches at which one of the maze's two most distinctive rows is somewhere in the text."""
    keys = sorted((row.strip(b"\0")[:100] for row in sample(rows)), key=_distinctiveness)[-2:]
    for pitch in pitches:
        if any(key in text[phase::pitch] for phase in range(pitch) for key in keys):
            yield pitch


def _distinctiveness(row: bytes) -> int:
    return row.count(1) + row.count(b"\1\0")


def _match(
    outlines: list[bytes], tops: list[int], rows: list[bytes], pitch: int, slack: int
) -> Iterator[tuple[int, list[int]]]:
    """Each run of lines that are the rows: the index of its first line, and each row's offset."""
    fit, height = cache(_fit), len(rows)
    last: list[bytes] = []
    offsets: list[int] = []
    free, misses_left = 0, _NEAR_MISSES + 2 * height
    for top in tops:
        if top < free:
            continue
        if not last or outlines[top] != last[0] or outlines[top : top + height] != last:
            fits, changed, offset = [], 0, 0
            for number, row in enumerate(rows):
                misfits, offset, shown = fit(outlines[top + number], row, pitch, offset)
                if (changed := changed + misfits) > slack:
                    break
                fits.append((offset, shown))
            if len(fits) < height:
                if (misses_left := misses_left - len(fits) - 1) < 0:
                    return
                continue
            offsets, rows = [offset for offset, _ in fits], [shown for _, shown in fits]
            last = outlines[top : top + height]
        yield top, offsets
        free, misses_left = top + height, misses_left + height


def _fit(outline: bytes, row: bytes, pitch: int, usual: int) -> tuple[int, int, bytes]:
    """The best place for a row on a line: the cells that differ, the offset, and what is there."""
    span, wanted = pitch * len(row), int.from_bytes(row)
    best = (len(row) + _WALLS_CHANGED + 1, 0, b"")
    by_first_wall = outline.find(1) - pitch * row.find(1)
    by_last_wall = outline.rfind(1) - pitch * row.rfind(1)
    for offset in dict.fromkeys((usual, by_first_wall, by_last_wall)):
        beside = outline.count(1, 0, offset) + outline.count(1, offset + span)
        if offset >= 0 and beside <= WALLS_BESIDE:
            shown = outline[offset : offset + span : pitch].ljust(len(row), b"\0")
            if (misfits := (int.from_bytes(shown) ^ wanted).bit_count()) < best[0]:
                best = (misfits, offset, shown)
    return best


def _with_open_rows(places: list[Place], walled: list[int], height: int) -> list[Place]:
    """A row with no walls is placed by the last row above it that has some, or the first."""
    apart = (places[1].line - places[0].line) // (walled[1] - walled[0]) if walled[1:] else 1
    nearest = np.maximum(np.searchsorted(walled, np.arange(height), "right") - 1, 0).tolist()
    return [
        Place(places[top + at].line + apart * (row - walled[at]), places[top + at].offset)
        for top in range(0, len(places), len(walled))
        for row, at in enumerate(nearest)
    ]


def _begins_again(outlines: list[bytes], height: int) -> bool:
    """Whether the lines after this grid are the first of another. One whole line may be a rule."""
    grid, rest = outlines[:height], outlines[height:]
    return bool(rest) and rest != grid[:1] and b"\n".join(grid).startswith(b"\n".join(rest))
