"""Decide which characters are wall and floor. The same one means opposite things in two courses."""

from collections import Counter
from dataclasses import dataclass
from functools import reduce
from typing import Any

import numpy as np
from numpy.typing import NDArray

from solver.maze import Mask, MazeError, border_gaps, border_share
from solver.reading.grid import Grid
from solver.reading.symbols import EITHER, FLOORS, MARKS, WALLS
from solver.words import listed, symbol


@dataclass(frozen=True)
class Legend:
    """The characters in each role, as they are written in this maze. A role may be empty."""

    wall: str
    floor: str
    start: str
    end: str

    @property
    def doubtful(self) -> bool:
        """Whether another course would read the wall and the floor the other way round."""
        return bool(self.wall and self.floor) and self.floor[0].upper() in EITHER

    @property
    def marks(self) -> set[str]:
        return set((self.start + self.end).upper())

    def note(self) -> str:
        """The roles that are not as the two course formats have them."""
        usual = {"wall": ["#"], "floor": [" ", "."], "start": ["S"], "end": ["E", "F"]}
        unusual = [
            f"{listed(map(symbol, characters))} as {role}"
            for role, characters in vars(self).items()
            if characters and characters not in usual[role]
        ]
        return f"Read {', '.join(unusual)}." if unusual else ""


def read_legend(
    grid: Grid, cells: NDArray[Any], counts: Counter[str], wall: str, start: str, end: str
) -> Legend:
    """Give every character a role. `wall`, `start` and `end` are the user's choices, or empty."""
    free = Counter(dict(counts.most_common()))

    def take(wanted: str, option: str = "") -> str:
        """Claim these characters, in either case."""
        exact = option in ("start", "end") and wanted in free
        found = [
            key for key in free if key == wanted or (not exact and key.upper() in wanted.upper())
        ]
        if option and wanted and not found:
            named = listed(map(symbol, wanted), "or")
            raise MazeError(f"`{option}` is set to {named}, but no cell of this maze has that.")
        for key in found:
            del free[key]
        return "".join(found)

    start, end, given_wall = take(start, "start"), take(end, "end"), take(wall, "wall")
    likely_wall, likely_floor = _terrain(free, cells)
    walls = given_wall or take(likely_wall)
    floors = take(likely_floor)
    present = {key.upper() for key in free}
    pair = max(MARKS, key=lambda pair: _pair_score(pair, present))
    starts, ends = (take(mark) if _pair_score(pair, present) else "" for mark in pair)
    # A mark that an option overrules is only floor, as is everything once the wall is known.
    spare = (starts if start else "") + (ends if end else "") + ("".join(free) if wall else "")
    legend = Legend(walls, floors + spare, start or starts, end or ends)
    if free and not wall:
        raise _stray(grid, legend, "".join(free))
    if legend.doubtful and not wall and not _encloses(mask_of(cells, walls), counts, legend):
        raise unsure_of_wall(legend)
    return legend


def mask_of(cells: NDArray[Any], characters: str) -> Mask:
    masks = [cells == ord(character) for character in characters]
    return reduce(np.logical_or, masks) if masks else np.zeros(cells.shape, np.bool_)


def unsure_of_wall(legend: Legend) -> MazeError:
    return MazeError(
        f"I cannot tell whether {symbol(legend.wall[0])} or {symbol(legend.floor[0])} is the wall, "
        "as neither clearly encloses this maze. Set `wall` to the one that is."
    )


def _terrain(counts: Counter[str], cells: NDArray[Any]) -> tuple[str, str]:
    """The wall and the floor that account for most cells. The border breaks a tie."""
    folded: Counter[str] = Counter()
    for key, count in counts.items():
        folded[key.upper()] += count
    walls = [wall for wall in WALLS if folded[wall]] + [""]
    floors = [floor for floor in FLOORS if folded[floor]] + [""]
    pairs = [(wall, floor) for wall in walls for floor in floors if wall != floor or not wall]
    wall, floor = max(pairs, key=lambda pair: folded[pair[0]] + folded[pair[1]])
    if wall and floor and (floor, wall) in pairs:
        wall, floor = sorted((wall, floor), key=lambda key: -border_share(cells == ord(key)))
    return wall, floor


def _pair_score(pair: str, present: set[str]) -> int:
    """How many of its marks are there. Pacman's dot is a mark only beside its `P`."""
    start, end = pair[0], pair[1]
    return (start in present) + (end in present and (start in present or end not in FLOORS))


def _encloses(walls: Mask, counts: Counter[str], legend: Legend) -> bool:
    marks = sum(counts[mark] for mark in legend.start + legend.end)
    return len(border_gaps(walls)) <= max(2, marks) or border_share(walls) >= 0.9


def _stray(grid: Grid, legend: Legend, strays: str) -> MazeError:
    row = next(row for row in grid.rows if any(stray in row for stray in strays[:50]))
    stray = next(character for character in row if character in strays)
    known = (legend.wall or "#") + (legend.floor or " ") + legend.start + legend.end
    garbled = stray == "\ufffd"
    advice = "Save it as UTF-8." if garbled else "If it is no typo, set `wall`, `start` or `end`."
    expected = listed(map(symbol, known), "or")
    return grid.error_about(stray, f"found {symbol(stray)}, but expected {expected}. {advice}")
