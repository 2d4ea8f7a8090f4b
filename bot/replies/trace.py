"""The reply to a trace: the stepper, an animation, and the whole record as a file."""

from dataclasses import replace

import solver
from bot.replies.reply import ZIP_SUFFIX, File, Reply, paragraphs
from bot.replies.solution import MAZE_FILE_NOTE, guesses_apart, maze_attachment, picture
from bot.replies.stepper import stepper

_WORTH_ZIPPING = 5
"""A trace is zipped up to this many times the upload limit. Nobody would read a longer one."""


def trace_reply(
    trace: solver.Walk | solver.Recursion, name: str, upload_limit: int, owner: int
) -> Reply:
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
    footer = paragraphs(warning, notes=filter(None, [_units(trace), *notes, note, MAZE_FILE_NOTE]))
    return replace(stepper(trace, len(trace) if is_walk else 1, owner, footer), files=tuple(files))


def _units(trace: solver.Walk | solver.Recursion) -> str:
    """Why there are more steps than moves."""
    if isinstance(trace, solver.Walk):
        parts = solver.counted(trace.moves, "move"), _times(len(trace) - trace.moves, "left turn")
        key = "x is across and y is down."
    else:
        returns = _times(len(trace) - trace.calls, "cell")
        parts = solver.counted(trace.calls, "call"), returns and f"backing out of {returns}"
        key = (
            "A call is `solve(row, column)`. In the animation, blue cells are open calls, and grey "
            "ones were backed out of."
        )
    return f"The steps are {solver.listed(filter(None, parts))}. {key}"


def _times(number: int, noun: str) -> str:
    return solver.counted(number, noun) if number else ""


def _record(
    trace: solver.Walk | solver.Recursion, name: str, upload_limit: int
) -> tuple[File, str]:
    """The fullest record that will upload, and a note if that is not all of it as plain text."""
    if isinstance(trace, solver.Recursion):
        return File.of_text(f"{name}.calls.txt", solver.call_lines(trace), upload_limit), ""
    if solver.trace_size(trace) <= _WORTH_ZIPPING * upload_limit:
        frames = File.of_text(f"{name}.trace.txt", solver.trace(trace), upload_limit)
        if not frames.name.endswith(ZIP_SUFFIX):
            return frames, ""
        if len(frames.data) <= upload_limit:
            return frames, "The full trace is over the upload limit, so it is zipped."
    steps = File.of_text(f"{name}.steps.txt", solver.step_lines(trace), upload_limit)
    note = "The full trace is far over the upload limit, so the file lists the steps instead."
    return steps, note
