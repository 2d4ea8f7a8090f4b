"""Read the answers that show the maze: a drawing, a grid with a marked route, and a trace."""

import re
from itertools import islice

import numpy as np

from solver.drawing.pretty import ARROWS
from solver.maze import Codes, Direction, Mask, Maze, adjacent, inside
from solver.outputs.answers import (
    FLOOR,
    Answer,
    Drawing,
    MarkedGrid,
    Trace,
    marks_in,
    plain_cells,
    within,
)
from solver.outputs.locating import Grids, RowStart, find_frames, find_grids
from solver.outputs.transcript import Ending, Transcript
from solver.reading.dialects import LINES
from solver.search.board import Board

MARKS_PER_FRAME = 2
"""The most new marks in one frame: a program may mark the cell it leaves and the one it enters."""
_ANY_ARROW = np.frombuffer(b"^>v<V", np.uint8)
_USUAL_FLOORS = ".-0"
_STUCK_ON = re.compile(r"[-+|]*")
_LINED = re.compile(r"\||[-+]-|-\+")
_MISSHAPEN_ROW = re.compile(r"[-SE^v<>V* ]*+[+|][-+|SE^v<>V* ]*+$| *+[SE^v<>][SE^v<> ]*+$")


def find_drawings(transcript: Transcript, walls: Mask) -> Grids | None:
    """The frames of the maze in which the walls are drawn with `+`, `-` and `|`, or None."""
    found = (find_grids(transcript, walls, LINES, [pitch]) for pitch in (2, 1, 3))
    return next(filter(None, found), None)


def read_drawing(transcript: Transcript, maze: Maze) -> list[Answer]:
    """The first drawing whose arrows reach the end, or else the last, and any answer before it."""
    grids = find_drawings(transcript, maze.walls)
    if grids is None:
        return []
    frames, height = plain_cells(grids.characters(), LINES, " "), maze.shape[0]
    solved = np.flatnonzero(_point_at_end(frames, maze))
    number = int(solved[0]) if len(solved) else len(frames) - 1
    starts = grids.row_starts[number * height : (number + 1) * height]
    rows = [_row_at(grids, start) for start in starts]
    # Without arrows, lines are the handout's drawing only if the maze's own file has none.
    lined = any(map(_LINED.search, rows)) or adjacent(maze.start, maze.end)
    if not ((lined and not maze.style.line_drawn) or _has_arrows(frames[number], maze)):
        return []
    # A search that draws every call draws its last one, and then the same again as its result.
    again = len(solved) > 1 and (number < 2 or bool((frames[solved] != frames[number]).any()))
    drawing = Drawing(starts[-1].line + 1, rows, frames[number], drawn_again=again)
    return [drawing, *_other_answer(frames, number, maze, drawing.after)]


def read_frames(transcript: Transcript, maze: Maze) -> list[Answer]:
    """The answers in frames that use one character for the walls.

    They are a `Trace` if the marks build up, a `Drawing` if they are arrows, and else a
    `MarkedGrid`. A dot maze's frames without arrows are always a `Trace`.
    """
    grids = find_frames(transcript, maze.walls, maze.style.wall)
    # Where every frame lacks its last row, the next one's top border can stand in for it. Every
    # second frame is then left out, and the output is not this maze.
    if grids is None or len(grids.rows_left_out) > 3 * maze.shape[0]:
        return []
    frames, after = frames_in(grids, maze.walls, maze.style.floor), grids.after
    if len(frames) > 1 and _is_printed_clean_again(frames, maze):
        frames = frames[:-1]
        after = grids.row_starts[-maze.shape[0] - 1].line + 1
    trace = Trace(
        after, maze, frames, grids.cut_off, Ending(transcript.crash, transcript.claim(after))
    )
    if _shows_progress(trace):
        return [trace]
    last: Answer = MarkedGrid(after, frames[-1], floor_is_known=FLOOR in frames)
    if _has_arrows(frames[-1], maze):
        starts = grids.row_starts[: len(frames) * maze.shape[0]][-maze.shape[0] :]
        last = Drawing(after, [_row_at(grids, start) for start in starts], frames[-1], lined=False)
    elif maze.style.assignment and maze.style.assignment.walks:
        return [trace]
    return [last, *_other_answer(frames, len(frames) - 1, maze, after)]


def read_marked_corridors(transcript: Transcript, maze: Maze) -> list[Answer]:
    """A line-drawn maze printed as in its file, with corridors up to three characters wide."""
    for width in (3, 2, 1) if maze.style.line_drawn else ():
        widths = np.resize([1, width], maze.shape[1])
        if grids := find_grids(transcript, maze.walls.repeat(widths, axis=1), LINES, (1,)):
            wide = plain_cells(grids.characters()[-1], LINES, " ")
            cells = np.maximum.reduceat(wide, widths.cumsum() - widths, axis=1)
            return [MarkedGrid(grids.after, _mark_passages(cells))]
    return []


def read_misshapen(transcript: Transcript, maze: Maze) -> list[Answer]:
    """A drawing made of the lines that look like one, when they do not match this maze's walls."""
    drawn = any(mark in transcript.distinct for mark in "+|E")
    if not drawn or find_drawings(transcript, maze.walls):
        return []
    numbers = _drawn_lines(transcript)
    rows = [transcript.lines[index].rstrip() for index in numbers]
    text = "".join(rows)
    if not (_LINED.search(text) or ("S" in text and "E" in text and not maze.walls.any())):
        return []
    # A drawing with a line break after every cell has lines of nothing but dashes.
    lines = transcript.lines[numbers[0] : numbers[-1] + 1]
    rows = [line.rstrip() for line in lines if _MISSHAPEN_ROW.match(line) or line.strip() == "--"]
    return [Drawing(numbers[-1] + 1, rows, None)]


def frames_in(grids: Grids, walls: Mask, floor: str = "") -> Codes:
    """The cells of each frame as `WALL`, `FLOOR` and marks, indexed by frame, row and column.

    Floor is a space or the maze file's `floor`. If the first frame has neither, it is one of the
    usual floors, or else the character that the marks replace.
    """
    characters = grids.characters()
    first, last = characters[0][~walls], characters[-1][~walls]
    floors = [" " + floor, *_USUAL_FLOORS]
    codes, counts = np.unique(first, return_counts=True)
    if len(codes) and np.count_nonzero(last == codes[counts.argmax()]) < counts.max():
        floors.append(chr(codes[counts.argmax()]))
    used = (some for some in floors if np.isin([*map(ord, some)], codes).any())
    # A walk over a visible floor may leave blanks for its trail.
    blank_is_a_mark = len(characters) > 2 and ord(" ") not in codes
    return plain_cells(
        characters, grids.wall, next(used, "").strip() + ("" if blank_is_a_mark else " ")
    )


def _is_printed_clean_again(frames: Codes, maze: Maze) -> bool:
    """Whether the last frame is only the maze once more, after frames that have marks."""
    is_clean = np.array_equal(frames[-1], frames[0]) or not marks_in(frames[-1], maze).any()
    has_more_marks = np.count_nonzero(frames[-2] == FLOOR) < np.count_nonzero(frames[-1] == FLOOR)
    return bool(is_clean and has_more_marks)


def _other_answer(frames: Codes, answer: int, maze: Maze, after: int) -> list[Answer]:
    """The other marked frame, if there is just one besides frame number `answer`.

    More than that are a search under way. One that has all of the answer's marks shows the cells
    that were explored. One whose marks are a beginning of a route may be debug text.
    """
    others = (cells for number, cells in enumerate(frames) if number != answer)
    marked = [*islice((cells for cells in others if marks_in(cells, maze).any()), 2)]
    if len(marked) != 1:
        return []
    marks = marks_in(marked[0], maze)
    if not (marks_in(frames[answer], maze) & ~marks).any():
        return []
    joined = Board(within(marks & ~maze.walls, maze)).flood([maze.start])
    is_a_beginning = not (joined[maze.end] or (marks & ~joined).any())
    return [MarkedGrid(after, marked[0], FLOOR in frames, may_be_debug=is_a_beginning)]


def _shows_progress(trace: Trace) -> bool:
    """Whether the frames show a walk as it goes, and not only the maze and then a result."""
    frames, _ = trace.timeline.first_marks
    stages = np.unique(frames)
    begins_small = int(np.count_nonzero(frames == frames[:1])) <= MARKS_PER_FRAME
    goes_on = len(stages) > 1 or trace.timeline.start_marked_in is not None or len(trace.frames) > 2
    return len(stages) > 2 or (begins_small and goes_on and len(trace.frames) > 1)


def _has_arrows(cells: Codes, maze: Maze) -> bool:
    """Whether there are marks, and all of them are arrows."""
    marks = cells[marks_in(cells, maze)]
    return bool(len(marks) and np.isin(marks, _ANY_ARROW).all())


def _point_at_end(frames: Codes, maze: Maze) -> Mask:
    """For each drawing, whether an arrow beside the end points at it."""
    pointing = np.zeros(len(frames), np.bool_)
    for direction in Direction:
        row, column = beside = direction.turned(2).of(maze.end)
        if inside(beside, maze.shape):
            pointing |= frames[:, row, column] == ARROWS[direction]
    return pointing


def _row_at(grids: Grids, start: RowStart) -> str:
    """A row's text without what is printed beside it. A `+`, `-` or `|` that touches it is kept."""
    text, length = grids.text_from(start), grids.pitch * (grids.shape[1] - 1) + 1
    stuck_on = _STUCK_ON.match(text, length)
    return text[: stuck_on.end() if stuck_on else length].rstrip()


def _mark_passages(cells: Codes) -> Codes:
    """Mark the open cell between each two marked corridors, and return the cells.

    A line drawing has no place to print a mark there, so the route would otherwise have holes.
    """
    for grid in (cells, cells.T):
        before, passages, beyond = grid[1::2, 1:-2:2], grid[1::2, 2:-1:2], grid[1::2, 3::2]
        joined = (passages == FLOOR) & (before != FLOOR) & (beyond != FLOOR)
        passages[joined] = np.minimum(before, beyond)[joined]
    return cells


def misaligned_row(transcript: Transcript) -> int | None:
    r"""The first row of a whole solved drawing that cannot be right, whatever its maze is.

    Each cell is two characters, and only the first can be a post, a bar or a mark.

    >>> misaligned_row(Transcript.read("+---+---+\n| S >E |\n+---+---+"))
    1
    """
    numbers = _drawn_lines(transcript) if "+-" in transcript.distinct else []
    rows = [transcript.lines[index].strip() for index in numbers]
    text = "".join(rows)
    is_whole = len(rows) > 2 and not (rows[0] + rows[-1]).strip("+-")
    if not (is_whole and text.count("S") == text.count("E") == 1 and set(text) & set("^>v<")):
        return None
    return next((number for number, row in enumerate(rows) if row[1::2].strip("- ")), None)


def _drawn_lines(transcript: Transcript) -> list[int]:
    """The indices of the lines that are made only of a drawing's characters."""
    is_row = {line: bool(_MISSHAPEN_ROW.match(line)) for line in dict.fromkeys(transcript.lines)}
    return [index for index, line in enumerate(transcript.lines) if is_row[line]]
