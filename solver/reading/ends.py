"""Find the start and the end: from an option, a mark, a gap in the border, or the corners."""

import re
from collections import Counter
from typing import Any

from numpy.typing import NDArray

from solver.maze import Cell, Mask, MazeError, adjacent, as_cells, border_gaps, inside
from solver.reading.grid import Grid
from solver.reading.meaning import Legend
from solver.reading.symbols import CORNER_TO_CORNER, ENTERED_BY_GAP
from solver.words import listed, row_column

_POSITION = re.compile(r"\(?\s*(-?\d{1,9})\s*[, ]\s*(-?\d{1,9})\s*\)?")
_HOW = "to a character, or to `row,column` counted from 0"


class MarkCountError(MazeError):
    """Not exactly one start and one end. `sentence` is the corridor handout's, word for word."""

    def __init__(self, starts: int, ends: int, advice: str = "") -> None:
        self.sentence = (
            "Maze files must have exactly 1 start and 1 end, "
            f"but this file contains {starts} starts and {ends} ends."
        )
        super().__init__(f"{self.sentence} {advice}".strip())


def read_option(name: str, value: str | Cell | None) -> tuple[str, Cell | None]:
    """A `start` or `end` option as a character or as a position."""
    if not isinstance(value, str):
        return "", None if value is None else (int(value[0]), int(value[1]))
    value = value.strip()
    if position := _POSITION.fullmatch(value):
        return "", (int(position[1]), int(position[2]))
    if len(value) > 1:
        raise MazeError(f"Set `{name}` {_HOW}.")
    return value, None


def find_ends(
    grid: Grid,
    walls: Mask,
    cells: NDArray[Any],
    counts: Counter[str],
    legend: Legend,
    given: dict[str, Cell | None],
    *,
    chosen: bool,
) -> tuple[Cell, Cell]:
    """The start and the end. `given` has the user's positions; `chosen` is any such option."""
    found: dict[str, Cell] = {}
    number: dict[str, int] = {}
    for role, marks in (("start", legend.start), ("end", legend.end)):
        if position := given[role]:
            found[role], number[role] = _open_cell(role, position, walls), 1
            continue
        number[role] = sum(counts[mark] for mark in marks)
        if number[role] == 1:
            found[role] = next(
                (r, row.index(marks)) for r, row in enumerate(grid.rows) if marks in row
            )
    if len(found) == 2:
        return found["start"], found["end"]

    hash_and_space = legend.wall == "#" and not legend.floor.strip() and not grid.line_drawn
    marks = (legend.start + legend.end).upper()
    sized = walls.shape in grid.header_sizes()[:1]
    if hash_and_space and not chosen and set(marks) <= set("SE") and (marks or sized):
        raise MarkCountError(number["start"], number["end"])

    missing = [role for role in ("start", "end") if role not in found]
    gaps = [gap for gap in as_cells(border_gaps(walls)[:99]) if gap not in found.values()]
    # Numbers beyond a size may be positions, which courses write both as x, y and as row, column.
    implied = max(number.values()) <= 1 and len(grid.header) <= 2
    if implied and legend.wall + legend.floor in CORNER_TO_CORNER:
        corners = {"start": (0, 0), "end": (cells.shape[0] - 1, cells.shape[1] - 1)}
        found |= {role: _open_cell(role, corners[role], walls) for role in missing}
        grid.notes.append(f"Took the {listed(missing)} from the corners: top left to bottom right.")
        return found["start"], found["end"]
    entered_by_gap = legend.wall + legend.floor + "".join(set(marks)) in ENTERED_BY_GAP
    by_gap = not found or chosen or entered_by_gap
    one_wide_gap = len(gaps) == 2 and adjacent(*gaps)
    if implied and by_gap and len(gaps) == len(missing) and not one_wide_gap:
        found |= zip(missing, _entrance_first(gaps), strict=True)
        if not entered_by_gap:
            taken = (f"{row_column(found[role])} as the {role}" for role in missing)
            grid.notes.append(f"Took the border gap at {' and the one at '.join(taken)}.")
        return found["start"], found["end"]

    advice = f"Set {listed(f'`{role}`' for role in missing)} {_HOW}."
    if gaps and not number["start"]:
        places = listed((f"({row_column(gap)})" for gap in gaps), most=3)
        advice = f"The border is open at {places if len(gaps) < 99 else 'many places'}. {advice}"
        if (entered_by_gap and len(gaps) < 99) or (not marks and len(gaps) == 1):
            number["start"] = len(gaps)
    if not legend.wall:
        advice = f"I see no wall that I know: if there is one, set `wall`. {advice}"
    if len(grid.header) > 2:
        advice = f"I do not read positions from the numbers around the grid. {advice}"
    if set(number.values()) == {1}:
        raise MazeError(advice)
    raise MarkCountError(number["start"], number["end"], advice)


def _open_cell(role: str, cell: Cell, walls: Mask) -> Cell:
    if inside(cell, walls.shape) and not walls[cell]:
        return cell
    rows, columns = walls.shape
    problem = "is a wall" if inside(cell, walls.shape) else f"is outside this {rows}×{columns} grid"
    raise MazeError(f"The {role}, at {row_column(cell)}, {problem}. Set `{role}` {_HOW}.")


def _entrance_first(gaps: list[Cell]) -> list[Cell]:
    """The top comes first, then the left, then the rest in reading order."""
    return sorted(gaps, key=lambda gap: (gap[0] != 0, gap[1] != 0))
