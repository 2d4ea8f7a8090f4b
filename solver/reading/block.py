"""Find the maze's lines among whatever else is in the text: titles, blank lines, other mazes."""

from dataclasses import dataclass, replace
from functools import cached_property
from itertools import islice, pairwise
from statistics import median_low

from solver.maze import MazeError
from solver.reading.cells import DOUBLE_SPACED, Cells, Note, ParseOptions
from solver.reading.code import is_program
from solver.reading.counting import GLANCE, sample, sample_counts
from solver.reading.dialects import (
    CORNER_TO_CORNER,
    END_PAIRS,
    END_SYMBOLS,
    FLOORS,
    SEPARATORS,
    WALL_OR_FLOOR,
    WALLS,
    folded,
)
from solver.reading.lines import (
    PREFIX_LENGTH,
    RowProfile,
    has_word,
    header_numbers,
    is_all_unknown,
    possible_walls,
    row_lines,
    text_lines,
)
from solver.reading.text import WrongFileError
from solver.words import line_numbers

Piece = list[int]
"""The indices of consecutive lines that look like rows. A maze is one piece, or several joined."""

_MOST_MAZES = 100
"""At most this many pieces are tested for being separate mazes."""

_FEWEST_MAZE_ROWS = 3
"""A piece with fewer rows than this is never taken for a maze of its own."""
_MOST_PROSE_LINES = 200


class SeveralMazesError(MazeError):
    """A text with more than one maze. `ends` has the index of the line after each."""

    def __init__(self, mazes: list[Piece]) -> None:
        lines = line_numbers([maze[0] for maze in mazes])
        super().__init__(
            f"There are several mazes here, starting at {lines}. Give me one at a time."
        )
        self.ends = [maze[-1] + 1 for maze in mazes]


@dataclass(frozen=True)
class Page:
    """A text's lines, and where a maze is among them. Each part is worked out once, when needed."""

    lines: list[str]
    options: ParseOptions

    @cached_property
    def walls(self) -> str:
        """The characters that could be the maze's wall: the user's choice, or the likely ones."""
        return "".join(map(folded, self.options.wall)) or possible_walls(self.lines)

    @cached_property
    def row_lines(self) -> list[int]:
        """The indices of the lines that look like rows of a maze."""
        return row_lines(self.lines, self.walls + self.named)

    @property
    def named(self) -> str:
        """The characters named besides the wall. They help to recognise a row with no wall."""
        return "".join(map(folded, self.options.characters))

    @cached_property
    def prose(self) -> list[str]:
        """The first `_MOST_PROSE_LINES` lines that are neither empty nor rows."""
        taken = set(self.row_lines)
        others = (line for index, line in enumerate(self.lines) if index not in taken and line)
        return [*islice(others, _MOST_PROSE_LINES)]

    @cached_property
    def block(self) -> Cells | None:
        """The maze's lines, not yet cut into cells. None if no two lines together are rows."""
        lines, rows = self.lines, self.row_lines
        if is_program(self.prose, enough=2 if len(rows) > 1 else 1):
            raise WrongFileError("source code", "maze")
        pieces, double_spaced = _pieces(lines, rows)
        main = max(pieces, key=lambda run: len(run) * len(lines[run[len(run) // 2]]), default=[])
        if len(main) < 2 or not any(text_lines(lines, index, index + 1) for index in main):
            return None
        profile = RowProfile.of([lines[index] for index in main], self.walls)
        sources = _trim(lines, _join(lines, pieces, main, profile), profile, self.named)
        if not double_spaced:
            sources = list(range(sources[0], sources[-1] + 1))
        found = [lines[index] for index in sources]
        notes = (DOUBLE_SPACED,) if double_spaced else ()
        cells = Cells(lines, sources, found, profile.walls, notes=notes)
        return with_surroundings(_without_text_beside(cells, profile))

    @cached_property
    def _row_text(self) -> str:
        return "".join(self.lines[index] for index in self.row_lines).upper()

    @property
    def marks_shown(self) -> int:
        """How many of the characters that the options give for the two ends are in the rows."""
        ends = (self.options.start, self.options.end)
        return sum(folded(end) in self._row_text for end in ends if end and isinstance(end, str))

    def fits_its_options(self) -> bool:
        """False if the rows have some other wall than the options give, or only other end marks.

        >>> course = ParseOptions(wall="0", start="A", end="B")
        >>> [Page(t.split(), course).fits_its_options() for t in ("A11 10B", "S11 10E", "A.# #.B")]
        [True, False, False]
        """
        options, text, has_a_mark = self.options, self._row_text, self.marks_shown > 0
        ends = (options.start, options.end)
        usual = {pair[role] for pair in END_PAIRS for role, end in enumerate(ends) if end}
        if not has_a_mark and any(text.count(mark) == 1 for mark in usual.difference(FLOORS)):
            return False
        if not options.wall:
            return has_a_mark or not options.characters
        floor = set(self.named + FLOORS + WALL_OR_FLOOR).difference(self.walls, " ")
        walls = sum(map(text.count, self.walls))
        other_walls = max(map(text.count, set(WALLS).difference(self.walls, floor)))
        shows_the_wall = walls > 1 or (has_a_mark and (walls > 0 or not other_walls))
        return shows_the_wall and walls + sum(map(text.count, floor)) > other_walls


def _pieces(lines: list[str], rows: list[int]) -> tuple[list[Piece], bool]:
    """Group the row lines into pieces, and say whether the maze is double-spaced.

    A new piece begins after any text, and after more blank lines than usually separate two rows.
    """
    spacing = median_low([below - above for above, below in pairwise(rows)] or [1])
    pieces = [rows[:1]] if rows else []
    for above, below in pairwise(rows):
        if below > above + 1 and (below > above + spacing or text_lines(lines, above + 1, below)):
            pieces.append([])
        pieces[-1].append(below)
    return pieces, spacing > 1


def _join(lines: list[str], pieces: list[Piece], main: Piece, profile: RowProfile) -> Piece:
    """The lines of the main piece and of every other piece that is part of the same maze.

    Raise `MazeError` if the pieces are several mazes, or if text interrupts the maze.
    """
    if len(pieces) == 1:
        return main
    tall = islice((piece for piece in pieces if len(piece) >= _FEWEST_MAZE_ROWS), _MOST_MAZES)
    mazes = [piece for piece in tall if _is_whole_maze(lines, piece, profile)]
    if len(mazes) > 1:
        raise SeveralMazesError(mazes)
    is_boxed = main in mazes and all(profile.is_border(lines[main[at]]) for at in (0, -1))

    def belongs(piece: Piece) -> bool:
        """A lone line outside a border is a rule or a heading, unless it has floor in it."""
        line, edge = lines[piece[0]], lines[main[0] if piece[0] < main[0] else main[-1]]
        is_closed = is_boxed and profile.walls_in(edge) >= profile.most_walls - 1
        has_floor = set(line.rstrip()) in ({profile.walls[0], floor} for floor in FLOORS)
        if is_closed and len(piece) == 1 and not has_floor:
            return False
        return any(_could_be_a_row(lines[index], profile) for index in piece)

    kept = [piece for piece in pieces if piece is main or belongs(piece)]
    for above, below in pairwise(kept):
        if text := text_lines(lines, above[-1] + 1, below[0]):
            line = lines[text[0]]
            both_tall = min(len(above), len(below)) >= _FEWEST_MAZE_ROWS
            if both_tall and not profile.walls_in(line[:1]):
                raise SeveralMazesError([above, below])
            if not _could_be_a_row(line, profile):
                raise MazeError(
                    f"Line {text[0] + 1} is text in the middle of the maze, so remove it.",
                    line=text[0] + 1,
                    column=1,
                )
    return [index for piece in kept for index in piece]


def _could_be_a_row(line: str, profile: RowProfile) -> bool:
    """Whether a line has a wall in it, is as wide as the rows, or holds only end symbols."""
    only_ends = not line.upper().strip(END_SYMBOLS + " ") and not line.strip().isdigit()
    return bool(profile.walls_in(line)) or profile.fits(line) or only_ends


def _is_whole_maze(lines: list[str], piece: Piece, usual: RowProfile) -> bool:
    """Whether a piece is a maze by itself, and not a part of one.

    It is if it has two end symbols, or its own top and bottom border, or is in a dialect that needs
    neither.
    """
    rows = [lines[index] for index in piece]
    text, profile = "".join(rows).upper(), RowProfile.of(rows, usual.walls + possible_walls(rows))
    if sum(symbol in text for symbol in set(END_SYMBOLS)) >= 2:
        return True
    if any(set(sample_counts(rows)) == set(dialect) for dialect in CORNER_TO_CORNER):
        return True
    hollow = any(profile.walls_in(row) < profile.most_walls for row in rows[1:-1])
    return hollow and profile.is_border(rows[0]) and profile.is_border(rows[-1])


def _trim(lines: list[str], rows: list[int], profile: RowProfile, named: str) -> list[int]:
    """The row indices, corrected at the top and the bottom.

    A heading or an underline is dropped. An edge row that was taken for text is added.
    """
    first, last = 0, len(rows) - 1
    while last - first > 1 and _is_decoration(lines, rows, first, first + 1, profile, named):
        first += 1
    while last - first > 1 and _is_decoration(lines, rows, last, last - 1, profile, named):
        last -= 1
    top, bottom = rows[first], rows[last]
    above = [top - 1] if _is_edge_row(lines, top - 1, top, profile) else []
    below = [bottom + 1] if _is_edge_row(lines, bottom + 1, bottom, profile) else []
    return above + rows[first : last + 1] + below


def _is_decoration(
    lines: list[str], rows: list[int], at: int, inward: int, profile: RowProfile, named: str
) -> bool:
    """Whether the line at one edge of the rows is something like `# Title` or `=====`.

    `at` is its position in `rows`, and `inward` is that of its neighbour towards the maze's centre.
    """
    line, neighbour = lines[rows[at]], lines[rows[inward]]
    symbols = set(map(folded, line[:PREFIX_LENGTH])).difference(
        profile.walls.upper(), " ", SEPARATORS
    )
    if not symbols:
        return False
    is_text, closed = has_word(line, profile.walls), profile.is_border(neighbour)
    ends = symbols.intersection(END_SYMBOLS + named)
    is_level = len(line) == len(neighbour)
    if ends and not is_text and (is_level or _completes_end_pair(ends, lines, rows)):
        return False
    mostly_open = not profile.fits(line) and 2 * profile.walls_in(line) < profile.most_walls
    if closed and (mostly_open or is_text):
        return True
    if profile.walls_in(line):
        return False
    used = sample_counts([lines[index] for index in sample(rows) if profile.walls_in(lines[index])])
    floor = "." if profile.fits(line) else ""  # An open row can be the only one with floor.
    unknown = symbols.difference(used, floor, ends)
    return bool(unknown) and (closed or not profile.fits(line))


def _completes_end_pair(ends: set[str], lines: list[str], rows: list[int]) -> bool:
    """Whether one of these end symbols is in a pair whose two symbols each occur exactly once."""
    text = "".join(lines[index] for index in rows).upper()
    pairs = (pair for pair in END_PAIRS if ends.intersection(pair))
    return any(all(text.count(symbol) == 1 for symbol in pair) for pair in pairs)


def _is_edge_row(lines: list[str], index: int, neighbour: int, profile: RowProfile) -> bool:
    """Whether a line that was taken for text is really the maze's top or bottom row.

    It may be a border with text beside it, or a row with a typo, unless the maze is closed there.
    """
    line = lines[index] if 0 <= index < len(lines) else ""
    if border := _border_beside_text(line, profile, is_top=index < neighbour):
        return profile.walls_in(lines[neighbour]) < profile.walls_in(border)
    like_a_row = profile.fits(line) or profile.walls_in(line) >= max(3, profile.most_walls / 2)
    return like_a_row and not header_numbers(line) and not profile.is_border(lines[neighbour])


def _border_beside_text(line: str, profile: RowProfile, *, is_top: bool) -> str:
    """The top border after a sentence, an emoji or a size, or the bottom one before it. Or ""."""
    line = line.rstrip()
    if is_top:
        beside, row = line[: -profile.width], line[-profile.width :]
    else:
        cut = len(line) - len(line.lstrip()) + profile.width
        row, beside = line[:cut], line[cut:]
    is_size = not profile.walls.isdigit() and len(header_numbers(beside)) == 2
    is_emoji = " " in beside and is_all_unknown(beside)
    return row if (is_size or is_emoji or has_word(beside)) and profile.is_border(row) else ""


def _without_text_beside(cells: Cells, profile: RowProfile) -> Cells:
    """The rows without any text beside the top or the bottom border."""
    for at in (0, -1):
        if border := _border_beside_text(cells.rows[at], profile, is_top=at == 0):
            rows = cells.rows.copy()
            rows[at] = border
            note = Note(f"I ignored the text beside the maze on line {cells.sources[at] + 1}.")
            cells = replace(cells, rows=rows, notes=(*cells.notes, note))
    return cells


def with_surroundings(cells: Cells) -> Cells:
    """The cells with the numbers around the grid as their header, and a note on any other text."""
    lines, top, bottom = cells.lines, cells.sources[0], cells.sources[-1]
    around = text_lines(lines, 0, top) + text_lines(lines, bottom + 1, len(lines))
    numbers = {index: header_numbers(lines[index]) for index in around}
    header = (*(number for line in numbers.values() for number in line), *cells.header)
    ignored = [index for index in around if not numbers[index]]
    # A line with no words in it might have been meant as a row.
    wordless = not all(has_word(lines[index]) for index in ignored[:GLANCE])
    notes = [Note(f"I ignored the text on {line_numbers(ignored)}.", wordless)] if ignored else []
    return replace(cells, header=header, notes=(*notes, *cells.notes))
