"""Trace a walk or a search: the stepper, an animation, and every step in a file."""

from dataclasses import dataclass, replace

import solver
from bot.errors import RefusalError
from bot.features.solve import MazeTask, guesses_apart, maze_attachment, picture
from bot.features.stepper import Trace, stepper
from bot.reply import ZIP_SUFFIX, File, Reply, paragraphs
from bot.request import Request

_WORTH_ZIPPING = 5
"""A trace is zipped up to this many times the upload limit. Nobody would read a longer one."""


@dataclass(frozen=True)
class TraceMaze(MazeTask):
    algorithm: solver.Algorithm | None = None
    """By default, the course's, unless there is a `facing`."""
    facing: solver.Facing | None = None

    def reply(self, maze: solver.Maze, name: str, request: Request) -> Reply:
        algorithm = self.algorithm or ("right-hand" if self.facing else request.course.traced)
        trace: Trace
        if algorithm != "recursive":
            trace = solver.walk(maze, self.facing)
        elif self.facing:
            raise RefusalError(
                "`facing` is only for the right-hand walk. Leave it out to trace the recursion."
            )
        else:
            trace = solver.recurse(maze, request.course.search_order)
        return trace_reply(trace, name, request.upload_limit, request.access.user)


def trace_reply(trace: Trace, name: str, upload_limit: int, owner: int) -> Reply:
    """A walk opens on its last step, which shows its whole trail. A search opens on its first."""
    maze, is_walk = trace.maze, isinstance(trace, solver.Walk)
    warning, notes = ("", maze.notes) if trace.solvable else guesses_apart(maze)
    subject = "the right-hand walk" if is_walk else "the recursive search"
    files = [File(f"{name}.gif", solver.gif(trace), f"An animation of {subject}")]
    if isinstance(trace, solver.Walk) and not trace.reached:
        files.append(picture(trace, name))
    # These can be 10 MiB each, so they are not made until the drawing has given its memory back.
    record, note = _record(trace, name, upload_limit)
    files += [record, maze_attachment(maze, name, upload_limit)]
    footer = paragraphs(warning, notes=filter(None, [_what_steps_are(trace), *notes, note]))
    return replace(stepper(trace, len(trace) if is_walk else 1, owner, footer), files=tuple(files))


def _what_steps_are(trace: Trace) -> str:
    """A note that explains why there are more steps than moves or calls."""
    if isinstance(trace, solver.Walk):
        turns = solver.counted(len(trace) - trace.moves, "left turn")
        return f"{solver.counted(trace.moves, 'move')}, {turns}."
    backtracks = solver.counted(len(trace) - trace.calls, "backtrack")
    return (
        f"{solver.counted(trace.calls, 'call')}, {backtracks}. Each call is `solve(row, column)`. "
        "In the animation, the path is blue and dead ends are grey."
    )


def _record(trace: Trace, name: str, upload_limit: int) -> tuple[File, str]:
    """The trace as the fullest file that will upload, and a note if it is zipped or shortened."""
    if isinstance(trace, solver.Recursion):
        return File.of_text(f"{name}.calls.txt", solver.call_lines(trace), upload_limit), ""
    if solver.trace_size(trace) <= _WORTH_ZIPPING * upload_limit:
        frames = File.of_text(f"{name}.trace.txt", solver.trace(trace), upload_limit)
        if not frames.name.endswith(ZIP_SUFFIX):
            return frames, ""
        if len(frames.data) <= upload_limit:
            return frames, "The trace is too big to upload as it is, so I zipped it."
    steps = File.of_text(f"{name}.steps.txt", solver.step_lines(trace), upload_limit)
    note = "The trace is too big to upload, so the file lists its steps instead."
    return steps, note
