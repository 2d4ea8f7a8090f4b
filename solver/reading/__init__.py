"""Bytes to a `Maze`: decode, find the rows, cut them into cells, and decide what each means."""

from itertools import pairwise

from solver.maze import MAX_CELLS, Cell, Direction, Format, Maze, MazeError, Style, check_size
from solver.reading.cells import cut_cells
from solver.reading.ends import find_ends, read_option
from solver.reading.finding import SeveralMazesError, find_grid
from solver.reading.grid import Grid, as_codes, census
from solver.reading.meaning import Legend, mask_of, read_legend, unsure_of_wall
from solver.reading.symbols import ENTERED_BY_GAP
from solver.reading.text import read_lines, tidy

_WIDEST_CELL = 4
"""The most characters that a cell is taken to need, with its separator and blank lines."""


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
    wall = tidy(wall).strip() if wall else ""
    start_mark, start_cell = read_option("start", start)
    end_mark, end_cell = read_option("end", end)

    lines = read_lines(data)
    _refuse_sprawl(lines, max_cells)
    grid = find_grid(lines, wall)
    cut_cells(grid, max_cells, walls_given=bool(wall))
    cells = as_codes(grid.rows, len(grid.rows[0]))
    counts = census(cells)
    legend = read_legend(grid, cells, counts, wall, start_mark, end_mark)
    walls = mask_of(cells, legend.wall)
    grid.notes += filter(None, [legend.note(), _header_note(grid, walls.shape)])
    given = {"start": start_cell, "end": end_cell}
    ends = find_ends(grid, walls, counts, legend, given, chosen=bool(start or end))
    maze = Maze(walls, *ends, tuple(grid.notes), _style(grid, legend, walls.shape))
    if legend.doubtful and not wall and any(_walled_in(maze, cell) for cell in ends):
        raise unsure_of_wall(legend)
    return maze


def split_mazes(text: str) -> list[str]:
    """The text, cut after each maze in it. With one maze or none, it comes back whole."""
    try:
        lines = read_lines(text)
        find_grid(lines)
    except SeveralMazesError as several:
        cuts = [0, *several.ends[:-1], len(lines)]
        return ["\n".join(lines[first:stop]) for first, stop in pairwise(cuts)]
    except MazeError:
        pass
    return [text]


def _style(grid: Grid, legend: Legend, shape: tuple[int, ...]) -> Style:
    format: Format | None = None
    if legend.wall == "#" and shape in grid.header_sizes()[:1] and legend.marks == {"S", "E"}:
        format = "corridor"
    elif legend.wall + legend.floor + "".join(legend.marks) in ENTERED_BY_GAP:
        format = "dot"
    return Style(format, legend.floor, legend.start + legend.end, grid.spaced, grid.line_drawn)


def _refuse_sprawl(lines: list[str], max_cells: int) -> None:
    """One long line above many short ones is refused before any of them is looked at."""
    rows, columns = len(lines) - lines.count(""), max(map(len, lines))
    if rows * columns > _WIDEST_CELL * max_cells:
        check_size(rows, columns, max_cells)


def _header_note(grid: Grid, shape: tuple[int, ...]) -> str:
    sizes = grid.header_sizes()
    if not sizes or shape in sizes:
        return ""
    if shape[::-1] in sizes:
        return "The header has its rows and columns swapped; went by the grid."
    said = "×".join(map(str, grid.header[:2]))
    return f"The header says {said}, but the grid is {shape[0]}×{shape[1]} cells; went by the grid."


def _walled_in(maze: Maze, cell: Cell) -> bool:
    """A mark with no way out suggests that the wall and the floor were read backwards."""
    return all(maze.is_wall(direction.of(cell)) for direction in Direction)
