"""Find the start and the end.

They come from the user's options or from end symbols. One that is still missing is inferred from an
unknown character, from the corners, or from the gaps in the border.
"""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, replace
from itertools import islice

from solver.advice import Place
from solver.course import CORNERS
from solver.maze import (
    MOST_GAPS,
    Cell,
    Mask,
    MazeError,
    adjacent,
    as_cells,
    border_gaps,
    from_either_side,
    inside,
    is_enclosed,
)
from solver.reading.cells import Cells, Note, ParseOptions
from solver.reading.dialects import CORNER_TO_CORNER, WITH_GHOSTS
from solver.reading.roles import Legend
from solver.words import listed, row_column, sentences, symbol

_MANY = 99
"""At most this many border gaps, or characters with no role, are looked at."""
_ROLES = ("start", "end")


class EndCountError(MazeError):
    """Not exactly one start and one end. `sentence` is the corridor handout's, word for word."""

    def __init__(self, starts: int, ends: int, fault: MazeError | None = None) -> None:
        self.counts = (starts, ends)
        self.in_corridor_file = fault is None
        """Whether it is a corridor file, for which the handout's words are all there is to say."""
        self.sentence = (
            "Maze files must have exactly 1 start and 1 end, "
            f"but this file contains {starts} starts and {ends} ends."
        )
        said = fault or MazeError(self.sentence)
        super().__init__(said.reason, line=said.line, column=said.column, excerpt=said.excerpt)


class NoSuchFileError(MazeError):
    """What stands for the maze, when a program is tested on a file that is not there."""

    sentence = "File not found."

    def __init__(self) -> None:
        super().__init__(self.sentence)


@dataclass(frozen=True)
class Ends:
    """The ends that have been found so far, and the signs of any that is missing."""

    cells: Cells
    walls: Mask
    legend: Legend
    found: dict[str, Cell]
    """The cell of each role, "start" or "end", that an option or a unique end symbol gives."""
    counts: dict[str, int]
    """How many cells hold a start symbol, and how many an end symbol."""
    strays: dict[str, int]
    """How often each character with no role occurs."""
    options: ParseOptions
    note: Note | None = None

    @property
    def missing(self) -> list[str]:
        """The roles, of "start" and "end", that have no cell yet."""
        return [role for role in _ROLES if role not in self.found]

    @property
    def gaps(self) -> list[Cell]:
        """The open cells of the border that are not already the start or the end."""
        gaps = as_cells(border_gaps(self.walls)[:_MANY])
        return [gap for gap in gaps if gap not in self.found.values()]

    @property
    def is_a_dot_courses_own(self) -> bool:
        """Whether it is written in the characters that a dot course has set."""
        return self.options.starts_at_a_gap and bool(self.options.known)

    @property
    def is_dot(self) -> bool:
        """Whether it is a dot maze that has its end, and no mark for a start."""
        if self.is_a_dot_courses_own:
            return self.counts["end"] > 0 and not self.legend.start
        return self.legend.is_dot

    @property
    def lacks_only_its_f(self) -> bool:
        """Whether it is a dot maze, with its one gap, but has no `F`."""
        is_in_dots = self.is_a_dot_courses_own or self.legend.wall + self.legend.floor == "#."
        return is_in_dots and not any(self.counts.values()) and len(self.gaps) == 1

    def taking(self, cells: list[Cell], note: Note | None = None) -> "Ends":
        """These ends, with `cells` as the missing ones."""
        found = self.found | dict(zip(self.missing, cells, strict=True))
        return replace(self, found=found, note=note)

    def with_floor(self, characters: Iterable[str]) -> "Ends":
        legend = replace(self.legend, floor=self.legend.floor + "".join(characters))
        return replace(self, legend=legend)


def find_ends(
    cells: Cells, walls: Mask, counts: Counter[str], legend: Legend, options: ParseOptions
) -> Ends:
    """The start and the end. A character that is neither, nor wall nor floor, is an error."""
    found: dict[str, Cell] = {}
    number: dict[str, int] = {}
    for role, symbols, option in zip(
        _ROLES, (legend.start, legend.end), (options.start, options.end), strict=True
    ):
        number[role] = sum(counts[character] for character in symbols)
        if isinstance(option, tuple):
            found[role], number[role] = _open_cell(role, option, walls, options.place), 1
        elif number[role] == 1:
            found[role] = cells.find(symbols)
    strays = {
        stray: counts[stray]
        for stray in legend.others[:_MANY]
        if counts[stray] > 1 or cells.find(stray) not in found.values()
    }
    ends = Ends(cells, walls, legend, found, number, strays, options)
    is_corridor = (
        legend.is_corridor and cells.layout != "line-drawn" and not (options.start or options.end)
    )
    is_course_file = is_corridor and cells.counts_corridors
    # Numbers beyond a size may be positions, which courses write both as x, y and as row, column.
    may_infer = not is_course_file and max(number.values()) <= 1 and len(cells.header) <= 2
    if options.known.intersection(ends.missing):
        raise _stray_error(ends) if strays else _count_error(ends)
    if options.allows_marks and not ends.missing:
        return ends
    if may_infer and (inferred := _lone_character(ends) or _symbol_in_both_gaps(ends)):
        return inferred
    is_strict = not options.wall or "wall" in options.known
    if strays and is_strict and not (is_course_file and len(strays) <= len(ends.missing)):
        raise _stray_error(ends)
    if not ends.missing:
        _refuse_two_ways_in(ends)
        return ends.with_floor(strays)
    if may_infer and (inferred := _corners(ends) or _gaps(ends)):
        return inferred
    if is_course_file or (is_corridor and legend.end_symbols and not ends.gaps):
        raise EndCountError(number["start"], number["end"])
    raise _count_error(ends)


def _refuse_two_ways_in(ends: Ends) -> None:
    """Raise `MazeError` at an `S` in the border of what would be a good dot maze without it."""
    legend, start = ends.legend, ends.found["start"]
    without_it = replace(ends, legend=replace(legend, start=""))
    if ends.options.start or not without_it.is_dot or len(ends.gaps) != 1:
        return
    if start in as_cells(border_gaps(ends.walls)):
        raise ends.cells.error_about(
            start,
            f"the border has both this {symbol(legend.start)} and a gap, so I can't tell which is "
            f"the start. Change the wrong one to {symbol(legend.wall[0])}.",
        )


def _lone_character(ends: Ends) -> Ends | None:
    """Take an unknown character that occurs once as the one missing end, or return None.

    It is not taken if a border gap could be that end instead, if it is garbled, if it is a Pacman
    ghost, or if it is an `X` beside an `E`, which may mean exit and entrance.
    """
    if len(ends.missing) != 1 or [*ends.strays.values()] != [1]:
        return None
    [role], [character] = ends.missing, ends.strays
    cell = ends.cells.find(character)
    gap_could_be_it = len([gap for gap in ends.gaps if gap != cell]) == 1
    garbled = character == "\ufffd" or not character.isprintable()
    entrance_and_exit = (ends.legend.end + character).upper() == "EX"
    ghost = ends.legend.wall + (ends.legend.start or character) in WITH_GHOSTS
    if gap_could_be_it or garbled or entrance_and_exit or ghost:
        return None
    legend = replace(ends.legend, **{role: character})  # type: ignore[arg-type]
    return replace(ends.taking([cell]), legend=legend)


def _symbol_in_both_gaps(ends: Ends) -> Ends | None:
    r"""Take the two border gaps as the ends, if one unknown character is in both and nowhere else.

    >>> from solver import parse
    >>> maze = parse("#####\n>   >\n#####")
    >>> maze.start, maze.end
    ((1, 0), (1, 4))
    """
    if [*ends.strays.values()] != [MOST_GAPS]:
        return None
    is_in_both = set(ends.cells.find_all(*ends.strays)) == set(ends.gaps)
    return _gaps(ends.with_floor(ends.strays)) if is_in_both else None


def _corners(ends: Ends) -> Ends | None:
    """Take the missing ends from the top left and the bottom right, in dialects that do so."""
    if ends.is_dot or ends.legend.wall + ends.legend.floor not in CORNER_TO_CORNER:
        return None
    corners = {"start": (0, 0), "end": (-1, -1)}
    places = (f"{role} is at {CORNERS[corners[role]]}" for role in ends.missing)
    note = Note(f"I assumed that the {' and the '.join(places)}.")
    return ends.taking(
        [_open_cell(role, corners[role], ends.walls, ends.options.place) for role in ends.missing],
        note,
    )


def _gaps(ends: Ends) -> Ends | None:
    """Take the border gaps as the missing ends, if there are exactly as many gaps as are missing.

    A gap in the top row, or else in the left column, is the start.
    """
    gaps = sorted(ends.gaps, key=lambda gap: (gap[0] != 0, gap[1] != 0))
    if len(gaps) != len(ends.missing) or (len(gaps) == MOST_GAPS and adjacent(*gaps)):
        return None
    if ends.is_dot:
        return ends.taking(gaps)
    # Other courses that use digits give the start apart from the grid, or write `E` for entrance.
    if ends.missing == ["start"] and ends.legend.wall.isdigit():
        return None
    taken = (
        f"{row_column(gap)} as the {role}" for role, gap in zip(ends.missing, gaps, strict=True)
    )
    note = Note(f"I took the gap at {' and the one at '.join(taken)}.")
    return ends.taking(gaps, note)


def _open_cell(role: str, cell: Cell, walls: Mask, place: Place) -> Cell:
    """The cell at a position. Raise `MazeError` if it is a wall or outside the grid."""
    cell = from_either_side(cell, walls.shape)
    if inside(cell, walls.shape) and not walls[cell]:
        return cell
    rows, columns = walls.shape
    problem = "is a wall" if inside(cell, walls.shape) else f"is outside this {rows}×{columns} maze"
    raise MazeError(
        f"The {role} can't be at {row_column(cell)}, which {problem}. {place.to_set_ends(role)}"
    )


def _stray_error(ends: Ends) -> MazeError:
    """The error that points at the first character with no role, or at two that may be the ends."""
    if len(ends.missing) == len(_ROLES) and [*ends.strays.values()] == [1, 1]:
        one, other = sorted(ends.strays, key=ends.cells.find)
        both = f"{symbol(one)} and {symbol(other)}"
        problem = f"{both} look like the start and the end, but I can't tell which is which."
        return ends.cells.error_about(
            ends.cells.find(one), f"{problem} {ends.options.place.to_set_ends(*_ROLES)}"
        )
    legend, (row, column) = ends.legend, ends.cells.find("".join(ends.strays))
    stray = ends.cells.rows[row][column]
    if ends.lacks_only_its_f and sum(ends.strays.values()) == 1:
        problem = f"I found {symbol(stray)}, but no `F`. If this is the finish, change it to `F`."
        return ends.cells.error_about((row, column), problem)
    known = (legend.wall or "#") + (legend.floor or " ") + legend.start + legend.end
    setting = ends.options.place.to_read_with("wall", *_ROLES, conjunction="or")
    advice = (
        "" if "wall" in ends.options.known else f"If your maze uses other characters, {setting}."
    )
    advice = "Save the file as UTF-8, and try again." if stray == "\ufffd" else advice
    expected = listed(map(symbol, dict.fromkeys(known + ends.options.characters)), "or")
    problem = sentences(f"I found {symbol(stray)}, but expected {expected}.", advice)
    return ends.cells.error_about((row, column), problem)


def _count_error(ends: Ends) -> EndCountError:
    """The error for too many starts or ends, or too few, in a maze that is no corridor file."""
    cells, legend, setting = ends.cells, ends.legend, ends.options.place.to_read_with
    starts = len(ends.gaps) if ends.is_dot and "start" in ends.missing else ends.counts["start"]
    fault = None
    for role, marks in zip(_ROLES, (legend.start, legend.end), strict=True):
        if ends.counts[role] > 1 and not fault:
            advice = f"A maze can have only one {role}, so keep just one, or {setting(role)}."
            fault = _second(cells, cells.find_all(marks), symbol(marks[0]), advice)
    if not fault and starts > 1 and is_enclosed(ends.walls):
        wall = symbol(legend.wall[0])
        advice = f"Only the start can be a gap, so make the rest {wall}, or {setting('start')}."
        fault = _second(cells, ends.gaps, "gap in the border", advice)
    return EndCountError(starts, ends.counts["end"], fault or MazeError(_what_is_missing(ends)))


def _second(cells: Cells, places: Iterable[Cell], thing: str, advice: str) -> MazeError:
    """The error that points at the second of something, and says where the first is."""
    one, other = islice(places, 2)
    first = cells.error_about(one, "")
    where = f"The first is at line {first.line}, column {first.column}."
    return cells.error_about(other, f"this is a second {thing}. {where} {advice}")


def _what_is_missing(ends: Ends) -> str:
    """Say which end could not be found, and how to mark it or set it."""
    legend, options, gaps = ends.legend, ends.options, ends.gaps
    if lacking := [role for role in ends.missing if role in options.known]:
        marks = listed(f"the {role} with {symbol(getattr(options, role))}" for role in lacking)
        return f"This maze has no {listed(lacking, 'or')}. In this course, mark {marks}."
    if ends.lacks_only_its_f:
        return "This maze has no `F`, so I can't tell where it ends. Put an `F` at the finish."
    if ends.is_dot and not gaps:
        change = f"Change one {symbol(legend.wall[0])} there to {symbol(legend.floor[:1] or '.')}."
        return f"This maze has no gap in its border to start from. {change}"
    said = [f"I can't find this maze's {listed(ends.missing)}."]
    if len(ends.cells.header) > 2:
        said.append("I don't read positions from the numbers around the maze.")
    if not legend.wall:
        said.append(f"I see no walls either: if it has some, {options.place.to_read_with('wall')}.")
    if 0 < len(gaps) < _MANY:
        places = listed((f"({row_column(gap)})" for gap in gaps), most=3)
        said.append(f"Its border is open at {places}.")
    return sentences(*said, options.place.to_set_ends(*ends.missing))
