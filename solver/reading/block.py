"""Find the maze's lines among whatever else is in the text: titles, blank lines, other mazes."""

from dataclasses import dataclass
from functools import cached_property
from itertools import islice, pairwise

from solver.maze import MazeError
from solver.reading.cells import DOUBLE_SPACED, Cells, ParseOptions
from solver.reading.code import is_program
from solver.reading.counting import lower_median, sample, sample_counts
from solver.reading.dialects import CORNER_TO_CORNER, END_SYMBOLS, folded
from solver.reading.edges import trim, with_surroundings, without_text_beside
from solver.reading.lines import RowProfile, possible_walls, row_lines, text_lines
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
        super().__init__(f"There are several mazes here, at {lines}. I read one at a time.")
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
        sources = trim(lines, _join(lines, pieces, main, profile), profile, self.named)
        if not double_spaced:
            sources = list(range(sources[0], sources[-1] + 1))
        found = [lines[index] for index in sources]
        notes = (DOUBLE_SPACED,) if double_spaced else ()
        cells = Cells(lines, sources, found, profile.walls, notes=notes)
        return with_surroundings(without_text_beside(cells, profile))

    @cached_property
    def some_rows(self) -> list[str]:
        """A sample of the block's non-blank rows, which is enough to detect its layout."""
        return [row for row in sample(self.block.rows) if row.strip()] if self.block else []


def _pieces(lines: list[str], rows: list[int]) -> tuple[list[Piece], bool]:
    """Group the row lines into pieces, and say whether the maze is double-spaced.

    A new piece begins after any text, and after more blank lines than usually separate two rows.
    """
    spacing = lower_median([below - above for above, below in pairwise(rows)], otherwise=1)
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
    boxed = main in mazes and all(profile.is_border(lines[main[at]]) for at in (0, -1))

    def belongs(piece: Piece) -> bool:
        edge = lines[main[0] if piece[0] < main[0] else main[-1]]
        open_row = any(set(lines[at].rstrip()) == {profile.walls[0], " "} for at in piece)
        if (
            len(piece) < _FEWEST_MAZE_ROWS
            and boxed
            and not open_row
            and profile.walls_in(edge) >= profile.most_walls - 1
        ):
            return False  # The maze is already closed on that side.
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
                    f"Line {text[0] + 1} is text in the middle of the maze. Remove it.",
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
