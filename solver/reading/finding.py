"""Find the maze among whatever else is in the text: titles, headers, blank lines, other mazes."""

from itertools import islice, pairwise
from statistics import median_low

from solver.maze import MazeError
from solver.reading.edges import cut_off_text, read_surroundings, trim
from solver.reading.flattened import unflatten
from solver.reading.grid import Grid, tally
from solver.reading.lines import Look, row_lines, text_lines
from solver.reading.symbols import CORNER_TO_CORNER, MARK_SYMBOLS, WALLS
from solver.reading.text import refuse_code
from solver.words import line_numbers

Piece = list[int]
"""The indices of a run of lines that look like rows."""


class SeveralMazesError(MazeError):
    """A text with more than one maze. `ends` has the index of the line after each."""

    def __init__(self, mazes: list[Piece]) -> None:
        lines = line_numbers([maze[0] for maze in mazes])
        super().__init__(f"There are several mazes here, at {lines}. Send one at a time.")
        self.ends = [maze[-1] + 1 for maze in mazes]


def find_grid(lines: list[str], walls: str | None = None) -> Grid:
    """The lines that are the maze. `walls` are the user's wall characters, if any were given."""
    walls = (walls or WALLS).upper()
    rows = row_lines(lines, walls)
    taken = set(rows)
    prose = (line for index, line in enumerate(lines) if index not in taken and line)
    refuse_code(islice(prose, 200), "maze", enough=2 if len(rows) > 1 else 1)
    pieces, double_spaced = _pieces(lines, rows)
    main = max(
        pieces, key=lambda piece: len(piece) * len(lines[piece[len(piece) // 2]]), default=[]
    )
    if len(main) < 2 or all(lines[index].isspace() for index in main):
        grid = unflatten(lines, walls)
    else:
        look = Look.of([lines[index] for index in main], walls)
        sources = trim(lines, _join(lines, pieces, main, look), look)
        if double_spaced:
            notes = ["Ignored the blank lines between the rows."]
        else:
            notes, sources = [], list(range(sources[0], sources[-1] + 1))
        grid = Grid(lines, sources, [lines[index] for index in sources], notes=notes)
        cut_off_text(grid, look)
    read_surroundings(grid)
    return grid


def _pieces(lines: list[str], rows: list[int]) -> tuple[list[Piece], bool]:
    """Split the rows wherever text, or an unusual number of blank lines, comes between them."""
    spacing = median_low([below - above for above, below in pairwise(rows)] or [1])
    pieces = [rows[:1]] if rows else []
    for above, below in pairwise(rows):
        if below > above + 1 and (below > above + spacing or text_lines(lines, above + 1, below)):
            pieces.append([])
        pieces[-1].append(below)
    return pieces, spacing > 1


def _join(lines: list[str], pieces: list[Piece], main: Piece, look: Look) -> Piece:
    """The pieces that belong with the main one, unless they are mazes in their own right."""
    if len(pieces) == 1:
        return main
    tall = (piece for piece in pieces if len(piece) > 2)
    mazes = list(islice((piece for piece in tall if _stands_alone(lines, piece)), 100))
    if len(mazes) > 1:
        raise SeveralMazesError(mazes)

    def belongs(piece: Piece) -> bool:
        edge = lines[main[0] if piece[0] < main[0] else main[-1]]
        if len(piece) < 3 and main in mazes and look.is_border(edge, gaps=1):
            return False  # The maze is already closed on that side.
        return any(look.walls_in(lines[index]) or look.fits(lines[index]) for index in piece)

    kept = [piece for piece in pieces if piece is main or belongs(piece)]
    for above, below in pairwise(kept):
        if text := text_lines(lines, above[-1] + 1, below[0]):
            line = lines[text[0]]
            if len(above) > 2 and len(below) > 2 and not look.walls_in(line[:1]):
                raise SeveralMazesError([above, below])
            if not look.walls_in(line) and not look.fits(line):
                raise MazeError(
                    f"Line {text[0] + 1} is text in the middle of the maze. Remove it.",
                    line=text[0] + 1,
                    column=1,
                )
    return [index for piece in kept for index in piece]


def _stands_alone(lines: list[str], piece: Piece) -> bool:
    """Whether a piece has its own two marks, its own border, or a dialect that needs neither."""
    rows = [lines[index] for index in piece]
    text, look = "".join(rows).upper(), Look.of(rows, WALLS)
    if sum(mark in text for mark in set(MARK_SYMBOLS)) >= 2:
        return True
    if any(set(tally(rows)) == set(dialect) for dialect in CORNER_TO_CORNER):
        return True
    hollow = any(look.walls_in(row) < look.most_walls for row in rows[1:-1])
    return hollow and look.is_border(rows[0]) and look.is_border(rows[-1])
