"""Find the start and the end: from an option, a mark, a gap in the border, or the corners."""

import re
from collections import Counter

from solver.maze import Cell, Mask, MazeError, adjacent, as_cells, border_gaps, inside
from solver.reading.grid import Grid
from solver.reading.meaning import Legend
from solver.reading.symbols import CORNER_TO_CORNER, ENTERED_BY_GAP
from solver.words import listed, row_column, sentences

_POSITION = re.compile(r"\(?\s*(-?\d{1,9})\s*[, ]\s*(-?\d{1,9})\s*\)?")
_MANY = 99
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
        number[role] = sum(counts[mark] for mark in marks)
        if position := given[role]:
            found[role], number[role] = _open_cell(role, position, walls), 1
        elif number[role] == 1:
            found[role] = grid.find(marks)
    if len(found) < 2:
        if not chosen and _is_corridor(grid, walls, legend):
            raise MarkCountError(number["start"], number["end"])
        found |= _unmarked_ends(grid, walls, legend, found, number, chosen=chosen)
    return found["start"], found["end"]


def _is_corridor(grid: Grid, walls: Mask, legend: Legend) -> bool:
    """The corridor format implies nothing: it has its two marks, or it has the handout's error."""
    hash_and_space = legend.wall == "#" and not legend.floor.strip() and not grid.line_drawn
    sized = walls.shape in grid.header_sizes()[:1]
    return hash_and_space and (legend.marks <= {"S", "E"} if legend.marks else sized)


def _unmarked_ends(
    grid: Grid,
    walls: Mask,
    legend: Legend,
    found: dict[str, Cell],
    number: dict[str, int],
    *,
    chosen: bool,
) -> dict[str, Cell]:
    """The ends that were not found, from the corners or from gaps in the border."""
    missing = [role for role in ("start", "end") if role not in found]
    gaps = [gap for gap in as_cells(border_gaps(walls)[:_MANY]) if gap not in found.values()]
    entered_by_gap = legend.wall + legend.floor + "".join(legend.marks) in ENTERED_BY_GAP
    # Numbers beyond a size may be positions, which courses write both as x, y and as row, column.
    if max(number.values()) <= 1 and len(grid.header) <= 2:
        if legend.wall + legend.floor in CORNER_TO_CORNER:
            corners = {"start": (0, 0), "end": (walls.shape[0] - 1, walls.shape[1] - 1)}
            grid.notes.append(
                f"Took the {listed(missing)} from the corners: top left to bottom right."
            )
            return {role: _open_cell(role, corners[role], walls) for role in missing}
        one_wide_gap = len(gaps) == 2 and adjacent(*gaps)
        if (
            len(gaps) == len(missing)
            and not one_wide_gap
            and (entered_by_gap or chosen or not found)
        ):
            ends = dict(zip(missing, _entrance_first(gaps), strict=True))
            taken = (f"{row_column(cell)} as the {role}" for role, cell in ends.items())
            if not entered_by_gap:
                grid.notes.append(f"Took the border gap at {' and the one at '.join(taken)}.")
            return ends

    gaps = [] if number["start"] else gaps
    places = listed((f"({row_column(gap)})" for gap in gaps), most=3)
    advice = sentences(
        "I do not read positions from the numbers around the grid." * (len(grid.header) > 2),
        "I see no wall that I know: if there is one, set `wall`." * (not legend.wall),
        places and f"The border is open at {places if len(gaps) < _MANY else 'many places'}.",
        f"Set {listed(f'`{role}`' for role in missing)} {_HOW}.",
    )
    gaps_are_starts = len(gaps) < _MANY if entered_by_gap else not found and len(gaps) == 1
    starts = number["start"] or len(gaps) * gaps_are_starts
    if starts == number["end"] == 1:
        raise MazeError(advice)
    raise MarkCountError(starts, number["end"], advice)


def _open_cell(role: str, cell: Cell, walls: Mask) -> Cell:
    if inside(cell, walls.shape) and not walls[cell]:
        return cell
    rows, columns = walls.shape
    problem = "is a wall" if inside(cell, walls.shape) else f"is outside this {rows}×{columns} grid"
    raise MazeError(f"The {role}, at {row_column(cell)}, {problem}. Set `{role}` {_HOW}.")


def _entrance_first(gaps: list[Cell]) -> list[Cell]:
    """The top comes first, then the left, then the rest in reading order."""
    return sorted(gaps, key=lambda gap: (gap[0] != 0, gap[1] != 0))
