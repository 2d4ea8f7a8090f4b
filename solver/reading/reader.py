"""Run the stages of reading on a text, with the user's options or a course's."""

from dataclasses import dataclass, replace

from solver.advice import Place
from solver.assignments import CORRIDOR, DOT
from solver.course import OPPOSITES, Course
from solver.maze import MAX_CELLS, Cell, Maze, MazeError, Style, check_size, is_lattice
from solver.reading.block import Page
from solver.reading.cells import Cells, Note, ParseOptions, read_end
from solver.reading.clean import read_clean
from solver.reading.counting import as_codes, exact_counts
from solver.reading.ends import find_ends, is_dot_maze
from solver.reading.fitting import fits_the_course
from solver.reading.layouts.table import cut_cells
from solver.reading.rectangle import square_up
from solver.reading.roles import Legend, mask_of, read_legend, unsure_of_wall
from solver.reading.text import read_lines, tidy, wrong_file
from solver.search.recursive import depth_first

_WIDEST_CELL = 5
"""The most characters that a cell is taken to need, with its separator and blank lines."""


@dataclass(frozen=True)
class Parsed:
    """A maze, with the legend that says which role each of its characters was given."""

    maze: Maze
    legend: Legend


@dataclass(frozen=True)
class Reader:
    r"""`parse` with its options set once, for reading many mazes in the same way.

    >>> reader = Reader(course=Course(wall="0"))
    >>> [reader.parse(text).walls.sum().item() for text in ("S10\n01E", "S..\n.#E")]
    [2, 1]
    """

    wall: str | None = None
    start: str | Cell | None = None
    end: str | Cell | None = None
    max_cells: int = MAX_CELLS
    place: Place = Place()
    course: "Course | Reader | None" = None
    """A course, or only its options. They are used on any maze that is in its characters."""
    floor: str | None = None
    """A course's floor, so that it is not taken for a program's marks, nor those for it."""

    def parse(self, data: bytes | str) -> Maze:
        """Read a maze, or raise `MazeError`."""
        if maze := self.clean_maze(data):
            return maze
        try:
            page = self.page(read_lines(data))
            maze = read_page(page).maze
        except MazeError as error:
            raise wrong_file(data, "maze") or error from None
        # Text that is passed over may be the wrapping of a document or an archive.
        wrapped = "\\" in page.lines[0] or "\0" in page.lines[0]
        if wrapped and (wrong := wrong_file(data, "maze")):
            raise wrong
        return maze

    def clean_maze(self, data: bytes | str) -> Maze | None:
        """The maze by the fast path. None if an option is set, or it is no clean corridor file."""
        return None if self.wall or self.start or self.end else read_clean(data, self.max_cells)

    def page(self, lines: list[str]) -> Page:
        """A `Page` of these lines, with our own options and, if they fit it, the course's."""
        own, course = self._options(self), self._options(self.course or Reader())
        known = {
            name: value
            for name in ("wall", "floor", "start", "end")
            if (value := getattr(course, name)) and not getattr(own, name)
        }
        if known and fits_the_course(Page(lines, course)):
            return Page(lines, replace(own, **known, known=frozenset(known)))
        return Page(lines, own)

    def fitted_to(self, lines: list[str]) -> "Reader":
        """This reader if the lines are in its characters, or else one with no options."""
        return self if fits_the_course(Page(lines, self._options(self))) else Reader()

    def _options(self, chosen: "Course | Reader") -> ParseOptions:
        """The characters and ends that a user or a course has chosen, tidied for the stages."""
        usual_floor = OPPOSITES.get(chosen.wall or "", "") if isinstance(chosen, Course) else ""
        return ParseOptions(
            tidy(chosen.wall or "").strip(),
            read_end("start", chosen.start, self.place),
            read_end("end", chosen.end, self.place),
            self.max_cells,
            self.place,
            tidy(chosen.floor or usual_floor),
        )


def parse(
    data: bytes | str,
    wall: str | None = None,
    start: str | Cell | None = None,
    end: str | Cell | None = None,
    *,
    max_cells: int = MAX_CELLS,
) -> Maze:
    r"""Read a maze, or raise `MazeError`. The options settle what the text leaves open.

    >>> maze = parse("%%%%%\n%P .%\n%%%%%")
    >>> maze.shape, maze.start, maze.end, maze.notes
    ((3, 5), (1, 1), (1, 3), ('Read `%` as wall, `P` as start, `.` as end.',))
    """
    return Reader(wall, start, end, max_cells).parse(data)


def read_page(page: Page) -> Parsed:
    """Run every stage of reading on a page. Raise `MazeError` if it holds no readable maze."""
    options = page.options
    _refuse_huge_rectangle(page.lines, options.max_cells)
    cells = square_up(cut_cells(page), options.max_cells)
    codes = as_codes(cells.rows, len(cells.rows[0]))
    counts = exact_counts(codes)
    legend = read_legend(codes, counts, options)
    walls = mask_of(codes, legend.wall)
    ends = find_ends(cells, walls, counts, legend, options)
    legend, style = ends.legend, _style(cells, ends.legend, options)
    notes = (*cells.notes, legend.note(options.known), _header_note(cells, legend), ends.note)
    texts = tuple(note.text for note in notes if note)
    guesses = tuple(note.text for note in notes if note and note.is_guess)
    maze = Maze(walls, ends.start, ends.end, texts, style, guesses)
    doubt = cells.if_no_path
    if legend.doubtful and not (legend.end_symbols and is_lattice(walls)):
        because = "the first leaves no path"
        doubt = doubt or unsure_of_wall(legend.wall, legend.floor, because, options.place)
    if doubt and depth_first(maze) is None:
        raise doubt
    return Parsed(maze, legend)


def maze_under_marks(page: Page) -> Maze | None:
    """The maze of a grid that is in a course's characters, whatever a program has marked on it."""
    try:
        marked = Page(page.lines, replace(page.options, allows_marks=True))
        return read_page(marked).maze if "wall" in page.options.known else None
    except MazeError:
        return None


def _refuse_huge_rectangle(lines: list[str], max_cells: int) -> None:
    """Refuse a text that would be far over the cell limit if padded to its longest line.

    One long line above many short ones is a small file but a huge grid, so this check comes first.
    """
    rows, columns = len(lines) - lines.count(""), max(map(len, lines))
    if rows * columns > _WIDEST_CELL * max_cells:
        check_size(rows, columns, max_cells)


def _style(cells: Cells, legend: Legend, options: ParseOptions) -> Style:
    """How the file was written: its course format, if any, its characters and its layout."""
    format = DOT.name if is_dot_maze(legend) else None
    if _has_corridor_characters(legend) and _shape(cells) in cells.header_sizes[:1]:
        format = CORRIDOR.name
    return Style(
        format,
        legend.wall,
        legend.floor,
        marks=legend.start + legend.end,
        spaced=cells.layout == "spaced",
        line_drawn=cells.layout == "line-drawn",
        reversible=not (legend.end_symbols or options.start or options.end),
    )


def _has_corridor_characters(legend: Legend) -> bool:
    return legend.wall == "#" and not legend.floor.strip() and legend.end_symbols == {"S", "E"}


def _shape(cells: Cells) -> tuple[int, int]:
    return len(cells.rows), len(cells.rows[0])


def _header_note(cells: Cells, legend: Legend) -> Note | None:
    """A note for the user if the header disagrees with the grid's size, or else None."""
    sizes, (rows, columns) = cells.header_sizes, _shape(cells)
    if (
        (rows, columns) in sizes[1:]
        and rows % 2
        and columns % 2
        and _has_corridor_characters(legend)
    ):
        text = (
            "The header counts cells, but the corridor handout's counts corridors. "
            f"A correct program would crash on it: write {rows // 2} and {columns // 2}."
        )
    elif not sizes or (rows, columns) in sizes:
        return None
    elif (columns, rows) in sizes:
        text = "The header has its rows and columns swapped; went by the grid."
    else:
        said = "×".join(map(str, cells.header[:2]))
        text = f"The header says {said}, but the grid is {rows}×{columns} cells; went by the grid."
    return Note(text, is_guess=False)
