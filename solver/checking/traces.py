"""Judge a printed right-hand trace, by the order of its marks and by how it ends."""

import numpy as np

from solver.checking.frames import END, FLOOR, MARK, MARKS_A_FRAME, WALL, Frames
from solver.checking.mistakes import CHECK_READING, hint
from solver.checking.output import Output
from solver.checking.progress import Progress
from solver.checking.verdict import MazeNeededError, Verdict, side_by_side
from solver.drawing.frames import ALPHABET
from solver.drawing.pictures import Comparison
from solver.drawing.plain import as_text, symbols
from solver.maze import Cell, Codes, Direction, Maze, MazeError, Route, border_gaps, first_cell
from solver.search.right_hand import walk
from solver.words import counted, sentences, x_y


def judge_trace(output: Output, given: Maze | None) -> Verdict:
    frames = Frames.read(output.trace_rows, given)
    maze = given or frames.own_maze()
    if misread := _misread(frames, maze):
        return misread
    if np.count_nonzero(frames.marked[0]) > MARKS_A_FRAME:
        raise MazeError(
            "This trace begins part-way through the walk, and one frame does not show the order "
            "of the moves. Send everything that the program printed."
        )
    natural = Progress(output, frames, walk(maze))
    if natural.approval:
        return _approved(natural)
    # The handout fixes the facing only for a start in the border.
    if list(maze.start) not in border_gaps(maze.walls).tolist():
        for facing in Direction:
            if (other := Progress(output, frames, walk(maze, facing))).approval:
                return _approved(other)
    if len(frames) == 1 and given is None:
        raise MazeNeededError("This output is incomplete.")
    return _first_fault(natural)


def _misread(frames: Frames, maze: Maze) -> Verdict | None:
    """The verdict on a first frame that is not this maze, marks aside."""
    bare, first = symbols(maze, ALPHABET), frames.cells[0]
    if first.shape != maze.shape:
        difference, excerpt = f"it is {first.shape[0]}×{first.shape[1]}", ""
    elif place := first_cell((first != bare) & ~frames.marked[0]):
        kind = {WALL: "a wall", FLOOR: "open", END: "the end"}[bare[place]]
        difference, excerpt = f"{x_y(place)} should be {kind}", _excerpt(bare, first, place)
    else:
        return None
    message = f"Your first frame is not this {maze.shape[0]}×{maze.shape[1]} maze: {difference}."
    return Verdict("wrong", False, None, sentences(message, CHECK_READING), excerpt)


def _approved(progress: Progress) -> Verdict:
    fault, crash = progress.frames.fault(progress.maze), progress.output.crash
    message = sentences(progress.approval, crash and f"That is why it ends in {crash}.", fault)
    return Verdict("match", not fault, None, message)


def _first_fault(progress: Progress) -> Verdict:
    maze, frames = progress.maze, progress.frames
    step, cause = progress.parting_step(), progress.cause()
    shown, place = progress.stray or (len(frames) - 1, progress.missing or maze.end)
    expected = symbols(maze, ALPHABET)
    for cell in progress.expected[: progress.agreed + 1]:
        expected[cell] = MARK
    until = progress.walk.marked_at[progress.missing] - 1 if progress.missing else None
    moves = np.count_nonzero(progress.walk.moved[:until])
    so_far = Route(maze.start, progress.walk.trail().headings[:moves])
    return Verdict(
        route="different" if progress.gets_there() else "wrong",
        drawing_matches=not frames.fault(maze),
        cause=cause,
        message=sentences(
            f"Step {step.number}: {step}. {step.rule}.", _instead(progress), hint(cause)
        ),
        excerpt=_excerpt(expected, frames.cells[shown], place),
        comparison=Comparison(maze, so_far, frames.trail[shown], place),
        step=step.number,
        facing=progress.walk.step(1).facing,
    )


def _instead(progress: Progress) -> str:
    """What the program does in place of the step."""
    if progress.stray:
        found = f"Your next `X` is at {x_y(progress.stray[1])}"
    else:
        found = "Your output marks nothing more" if progress.missing else "Your output goes on"
    expected = f", where I expected {x_y(progress.missing)}" if progress.missing else ""
    crash = progress.output.crash and (
        f"It ends in {progress.output.crash} after {counted(len(progress.frames), 'frame')}, "
        f"with its last new mark at {x_y(progress.last_mark[1])}."
    )
    return sentences(f"{found}{expected}.", crash)


def _excerpt(expected: Codes, actual: Codes, place: Cell) -> str:
    if np.array_equal(expected, actual):
        return ""
    left, right = (as_text(grid, spaced=True).splitlines() for grid in (expected, actual))
    return side_by_side(left, right, place[0], 2 * place[1])
