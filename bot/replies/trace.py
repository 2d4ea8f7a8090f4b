"""The reply to a trace, and the stepper that it opens with."""

from dataclasses import replace

import solver
from bot.controls import GoToButton, StepButton
from bot.replies.reply import (
    MESSAGE_LIMIT,
    PHONE_COLUMNS,
    ZIP_SUFFIX,
    Button,
    File,
    Reply,
    code_block,
    paragraphs,
)
from bot.replies.solution import guesses_apart, headline, maze_attachment, picture, solve_button

_WORDS = 400
"""The most characters that a stepper has besides its frame and its footer."""
_WINDOW = (15, PHONE_COLUMNS // 2 - 1)
_WORTH_ZIPPING = 5
"""A trace is zipped up to this many times the upload limit. Nobody would read a longer one."""


def trace_reply(walk: solver.Walk, name: str, upload_limit: int, owner: int) -> Reply:
    """The stepper on the last step, with the animation and the full trace."""
    maze = walk.maze
    # The animation is made last, as it leaves a table on the walk that adds to any later peak.
    record, note = _full_trace(walk, name, upload_limit)
    files = [record, maze_attachment(maze, name, upload_limit)]
    if not walk.reached:
        files.insert(0, picture(walk, name))
    files.insert(0, File(f"{name}.gif", solver.gif(walk), "An animation of the right-hand walk"))
    warning, notes = ("", maze.notes) if walk.solvable else guesses_apart(maze)
    footer = paragraphs(warning, notes=filter(None, [*notes, note]))
    return replace(stepper(walk, len(walk), owner, footer), files=tuple(files))


def stepper(walk: solver.Walk, number: int, owner: int, footer: str = "") -> Reply:
    """One step of a walk. Only `owner`'s presses move the message."""
    step, shape, last = walk.step(number), walk.maze.shape, len(walk)
    whole = shape[0] * (2 * shape[1] + 1) <= MESSAGE_LIMIT - _WORDS - len(footer)
    window = solver.Window.around(step.cell, shape, shape if whole else _WINDOW)
    text = paragraphs(
        f"{headline(walk.maze, 'right-hand trace')} {walk.outcome}",
        f"**Step {number:,} of {last:,}:** {step}",
        f"{step.rule}.",
        "" if whole else f"Showing the window {window}.",
        code_block(solver.step_view(walk, number, window)),
        footer,
    )
    facing = walk.step(1).facing
    targets = {"First": 1, "Back": max(1, number - 1), "Next": min(last, number + 1), "Last": last}
    buttons = [step_button(label, to, facing, owner, to != number) for label, to in targets.items()]
    buttons.append(Button("Go to step", GoToButton(facing.word, owner)))
    if walk.solvable and not walk.reached:
        buttons.append(solve_button("shortest", "Show the path that exists"))
    return Reply(text, buttons=tuple(buttons))


def footer_of(stepper_text: str) -> str:
    """The notes under a stepper's frame, which stay as it moves."""
    return stepper_text.rpartition("```")[2].strip()


def step_button(
    label: str, number: int, facing: solver.Direction, owner: int, enabled: bool = True
) -> Button:
    return Button(label, StepButton(facing.word, owner, number, label[0]), enabled)


def _full_trace(walk: solver.Walk, name: str, upload_limit: int) -> tuple[File, str]:
    """The fullest record that will upload, and a note if that is not every frame as text."""
    if solver.trace_size(walk) <= _WORTH_ZIPPING * upload_limit:
        frames = File.of_text(f"{name}.trace", solver.trace(walk), upload_limit)
        if len(frames.data) <= upload_limit:
            zipped = frames.name.endswith(ZIP_SUFFIX)
            return frames, "The full trace is over the upload limit, so it is zipped." * zipped
    steps = File.of_text(f"{name}.steps.txt", [solver.step_list(walk)], upload_limit)
    return (
        steps,
        "The full trace is far over the upload limit, so the file lists the steps instead.",
    )
