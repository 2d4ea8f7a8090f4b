"""Run the stages of reading on a text, with the user's options or a course's."""

from dataclasses import dataclass, replace

from solver.advice import Place
from solver.assignments import ASSIGNMENTS, CORRIDOR, DOT
from solver.course import OPPOSITES, Course, read_end
from solver.maze import MAX_CELLS, Cell, Maze, MazeError, Style, check_size, is_lattice
from solver.reading.block import Page
from solver.reading.cells import Cells, ParseOptions
from solver.reading.clean import read_clean
from solver.reading.code import is_source_file
from solver.reading.counting import as_codes, exact_counts
from solver.reading.ends import Ends, find_ends
from solver.reading.header import refuse_lost_row, size_note
from solver.reading.layouts.bracketed import read_array
from solver.reading.layouts.flattened import read_flattened
from solver.reading.layouts.line_drawn import read_line_drawn
from solver.reading.layouts.separated import read_quoted, read_separated, read_spaced
from solver.reading.rectangle import square_up
from solver.reading.roles import mask_of, read_legend, unsure_of_wall
from solver.reading.text import WrongFileError, read_lines, tidy, wrong_file
from solver.search.recursive import depth_first
from solver.words import symbol

_WIDEST_CELL = 5
"""The most characters that a cell is taken to need, with its separator and blank lines."""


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
    course: Course = Course()
    """Its characters and ends are used on any maze that is in those characters."""

    def parse(self, data: bytes | str) -> Maze:
        """Read a maze, or raise `MazeError`."""
        if maze := self.clean_maze(data):
            return maze
        try:
            page = self.page(read_lines(data))
            maze = read_page(page)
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
        floor = self.course.floor or OPPOSITES.get(self.course.wall or "", "")
        own, course = self._options(self), self._options(self.course, floor)
        known = {
            name: value
            for name in ("wall", "floor", "start", "end")
            if (value := getattr(course, name)) and not getattr(own, name)
        }
        if known and Page(lines, course).fits_its_options():
            own = replace(own, **known, known=frozenset(known))
        at_a_gap = ASSIGNMENTS[self.course.format].starts_at_a_gap and not own.start
        return Page(lines, replace(own, starts_at_a_gap=at_a_gap))

    def _options(self, chosen: "Course | Reader", floor: str = "") -> ParseOptions:
        """The characters and ends that a user or a course has chosen, tidied for the stages."""
        return ParseOptions(
            tidy(chosen.wall or "").strip(),
            read_end("start", chosen.start, self.place),
            read_end("end", chosen.end, self.place),
            self.max_cells,
            self.place,
            tidy(floor),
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
    ((3, 5), (1, 1), (1, 3), ('I read `%` as wall, `P` as start, `.` as end.',))
    """
    return Reader(wall, start, end, max_cells).parse(data)


def read_page(page: Page) -> Maze:
    """Run every stage of reading on a page. Raise `MazeError` if it holds no readable maze."""
    try:
        return _run_stages(page)
    except MazeError:
        # A program's arrays and comments can pass for broken mazes.
        if is_source_file(page.prose):
            raise WrongFileError("source code", "maze") from None
        raise


def _run_stages(page: Page) -> Maze:
    lines, options = page.lines, page.options
    # One long line above many short ones is a small file, but would be padded to a huge grid.
    rows, columns = len(lines) - lines.count(""), max(map(len, lines))
    if rows * columns > _WIDEST_CELL * options.max_cells:
        check_size(rows, columns, options.max_cells)
    cells = square_up(_cut_into_cells(page), options.max_cells)
    codes = as_codes(cells.rows, cells.shape[1])
    counts = exact_counts(codes)
    legend = read_legend(codes, counts, options, counts_corridors=cells.counts_corridors)
    walls = mask_of(codes, legend.wall)
    if legend.is_corridor:
        refuse_lost_row(cells, walls)
    maze = _as_maze(find_ends(cells, walls, counts, legend, options))
    is_doubtful = legend.doubtful and not (maze.style.marks and is_lattice(maze.walls))
    if (cells.if_no_path or is_doubtful) and depth_first(maze) is None:
        if cells.if_no_path:
            raise cells.if_no_path
        swapped = mask_of(codes, legend.floor)
        swapped[maze.start] = swapped[maze.end] = False
        if maze.style.reversible or depth_first(Maze(swapped, maze.start, maze.end)):
            because = f"If it is {symbol(legend.wall[0])}, there is no path."
            raise unsure_of_wall(legend.wall, legend.floor, options.place, because)
    return maze


def maze_under_marks(page: Page) -> Maze | None:
    """The maze of a grid that is in a course's characters, whatever a program has marked on it."""
    try:
        marked = Page(page.lines, replace(page.options, allows_marks=True))
        return read_page(marked) if "wall" in page.options.known else None
    except MazeError:
        return None


def _cut_into_cells(page: Page) -> Cells:
    """The rows with one character for each cell, by the first layout that they are in."""
    if array := read_array(page):
        return array
    if (block := page.block) is None:
        return read_flattened(page)
    if drawn := read_line_drawn(block, page.options):
        return drawn
    if block.is_as_header_says:
        return block
    return read_quoted(block) or read_separated(block) or read_spaced(block) or block


def _as_maze(ends: Ends) -> Maze:
    """The maze, with its notes and a record of how its file was written."""
    cells, legend, options = ends.cells, ends.legend, ends.options
    is_corridor = legend.is_corridor and legend.end_symbols == {"S", "E"}
    has_its_header = is_corridor and cells.counts_corridors
    style = Style(
        CORRIDOR.name if has_its_header else DOT.name if legend.is_dot else None,
        legend.wall,
        legend.floor,
        marks=legend.start + legend.end,
        spaced=cells.layout == "spaced",
        line_drawn=cells.layout == "line-drawn",
        reversible=not (legend.end_symbols or options.start or options.end),
    )
    notes = (*cells.notes, legend.note(options.known), size_note(cells, is_corridor), ends.note)
    texts = tuple(note.text for note in notes if note)
    guesses = tuple(note.text for note in notes if note and note.is_guess)
    return Maze(ends.walls, ends.found["start"], ends.found["end"], texts, style, guesses)
