"""Trace a walk or a search: the stepper, an animation, and every step in a file."""

import re
from dataclasses import dataclass, replace

import solver
from bot.controls import GoToButton, StepButton, Way
from bot.errors import RefusalError
from bot.features.items import items_in
from bot.features.solve import (
    MazeTask,
    guesses_apart,
    headline,
    maze_attachment,
    picture,
    recursion_button,
    solve_button,
)
from bot.reply import PHONE_COLUMNS, ZIP_SUFFIX, Button, File, Reply, code_block, paragraphs
from bot.request import Request, Task
from solver.assignments import Algorithm
from solver.course import Course
from solver.drawing.steps import Window
from solver.maze import Direction, Facing
from solver.search.calls import Call, Found
from solver.words import counted

_WORTH_ZIPPING = 5
"""A trace is zipped up to this many times the upload limit. Nobody would read a longer one."""
Trace = solver.Walk | solver.Recursion

_MOST_ROWS = 21
_FOUND = {
    Found.WALL: "It finds a wall, and returns false.",
    Found.OUTSIDE: "That is outside the maze, so it returns false.",
    Found.TAKEN: "That cell is already on the path, so it returns false.",
    Found.END: "It finds the end, so every call that is waiting returns true.",
    Found.EMPTY: "It finds the cell empty, and will try each direction from there.",
}


@dataclass(frozen=True)
class TraceMaze(MazeTask):
    algorithm: Algorithm | None = None
    """By default, the course's, unless there is a `facing`."""
    facing: Facing | None = None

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
        return trace_reply(trace, name, request.upload_limit, request.access.user, request.course)


def trace_reply(
    trace: Trace, name: str, upload_limit: int, owner: int, course: Course = Course()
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
    footer = paragraphs(warning, notes=filter(None, [_what_steps_are(trace), *notes, note]))
    reply = stepper(trace, len(trace) if is_walk else 1, owner, footer, course)
    return replace(reply, files=tuple(files))


def _what_steps_are(trace: Trace) -> str:
    """A note that explains why there are more steps than moves or calls."""
    if isinstance(trace, solver.Walk):
        turns = counted(len(trace) - trace.moves, "left turn")
        return f"{counted(trace.moves, 'move')} and {turns} make {len(trace):,} steps."
    backtracks = counted(len(trace) - trace.calls, "backtrack")
    return (
        f"{counted(trace.calls, 'call')}, {backtracks}. Each call is `solve(row, column)`. "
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


@dataclass(frozen=True)
class ShowStep(Task):
    """The owner's press moves the message. Anyone else's opens a stepper of their own."""

    needs = "solve"
    way: Way
    number: str
    """As it was typed."""
    footer: str

    def run(self, request: Request) -> list[Reply]:
        [item] = items_in(request)
        maze, facing = item.maze(request), Direction.__members__.get(self.way.upper())
        trace = solver.recurse(maze, self.way) if facing is None else solver.walk(maze, facing)
        digits = re.sub(r"[,\s]", "", self.number)
        if not (digits.isdecimal() and 1 <= int(digits) <= len(trace)):
            raise RefusalError(f"Give a step number from 1 to {len(trace):,}.")
        reply = stepper(trace, int(digits), request.access.user, self.footer, request.course)
        if request.in_place:
            return [reply]
        return [replace(reply, files=(maze_attachment(maze, item.name, request.upload_limit),))]


def stepper(
    trace: Trace, number: int, owner: int, footer: str = "", course: Course = Course()
) -> Reply:
    """The message that shows this step. Only `owner`'s presses will move it."""
    maze, last, way = trace.maze, len(trace), _way_of(trace)
    # Each line has a row's number, two characters for each cell, and room for a bracket.
    columns = (PHONE_COLUMNS - len(str(maze.shape[0] - 1)) - 1) // 2
    window = Window.around(trace.step(number).cell, maze.shape, (_MOST_ROWS, columns))
    is_whole = (len(window.rows), len(window.columns)) == maze.shape
    if isinstance(trace, solver.Walk):
        title, words = "right-hand trace", _walk_words(trace, number, course)
        view = solver.step_view(trace, number, window, numbered=True)
    else:
        title, words = "recursive trace", _call_words(trace.step(number))
        view = solver.call_view(trace, number, window)
    text = paragraphs(
        f"{headline(maze, title)} {trace.outcome}",
        f"**Step {number:,} of {last:,}:** {words}",
        "" if is_whole else "This is part of the maze.",
        code_block(view),
        footer,
    )
    targets = {"First": 1, "Back": max(1, number - 1), "Next": min(last, number + 1), "Last": last}
    buttons = [
        Button(label, StepButton(way, owner, to, label[0], maze.style.format), to != number)
        for label, to in targets.items()
    ]
    buttons.append(Button("Go to step", GoToButton(way, owner, maze.style.format)))
    if trace.solvable and not trace.reached:
        buttons.append(solve_button("shortest", maze, "Show the path that exists"))
        buttons += [recursion_button(maze)] if isinstance(trace, solver.Walk) else []
    return Reply(text, buttons=tuple(buttons))


def _way_of(trace: Trace) -> Way:
    if isinstance(trace, solver.Walk):
        return trace.step(1).facing.word
    return "".join(direction.name[0] for direction in trace.order)


def footer_of(stepper_text: str) -> str:
    """The notes under a stepper's frame, which stay as it moves."""
    return stepper_text.rpartition("```")[2].strip()


def _walk_words(walk: solver.Walk, number: int, course: Course) -> str:
    step = walk.step(number)
    if number < len(walk):
        return f"{step}\n{step.rule}."
    again = "where it began" if step.next_cell == walk.maze.start else "on its own trail"
    ending = "" if walk.reached else f" It is then back {again}."
    return paragraphs(f"{step}\n{step.rule}.{ending}", walk.remark_in(course))


def _call_words(call: Call) -> str:
    heading = f"`{call}`, call {call.call_number:,}, depth {call.depth:,}"
    if call.found is Found.DEAD_END:
        return (
            f"{heading}\nAll four directions failed, so it empties its cell and backs out, "
            "returning false."
        )
    row, column = call.caller
    trying = f"From row {row}, column {column}, the search tries {call.way} (`{call.way.arrow}`)."
    return f"{heading}\n{trying} {_FOUND[call.found]}"
