"""From what a user sent to the files of a run."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from typing import Literal

import solver
from bot.config import MIB
from bot.errors import RefusalError
from bot.parts import Part
from bot.request import Job
from bot.tasks.reading import Item


def run_files(
    job: Job, outputs: Sequence[Item], mazes: Sequence[Item]
) -> tuple[list[solver.RunFile], list[solver.RunFile]]:
    """The run's files, and the mazes that were set for all of them through the `maze` option."""
    pasted_mazes, pasted_outputs = (
        [item for item in items if item.part.source.is_typed] for items in (mazes, outputs)
    )
    names = dict.fromkeys(pasted_outputs, "pasted output") | dict.fromkeys(
        pasted_mazes, "pasted maze"
    )
    # Pastes have no names to be paired by, so several go by their order or not at all.
    if len(pasted_mazes) == len(pasted_outputs) > 1:
        for number, (maze, output) in enumerate(zip(pasted_mazes, pasted_outputs, strict=True), 1):
            names |= {maze: f"pasted maze {number}", output: f"pasted maze {number} output"}
    elif len(pasted_mazes) > 1:
        mazes = [item for item in mazes if item not in pasted_mazes]

    files: list[solver.RunFile] = []
    set_mazes: list[solver.RunFile] = []
    for item in (*outputs, *mazes):
        source, is_output = item.part.source, item in outputs
        name = names.get(item, source.name)
        if source.is_zip and not item.part.problem:
            # Each of several zips is a team's folder.
            folder = f"{name}/" if is_output and len(outputs) > 1 else ""
            found = [replace(each, name=folder + each.name) for each in unzipped(job, item.part)]
        else:
            role: Literal["maze", "output"] = "output" if is_output else "maze"
            found = [solver.RunFile(name, partial(_read, item.part), len(item.part.data), role)]
        (set_mazes if source.role == "maze" else files).extend(found)
    return files, set_mazes


def unzipped(job: Job, part: Part) -> list[solver.RunFile]:
    archive = part.read()
    assert isinstance(archive, bytes)
    return solver.files_in_zip(archive, int(job.limits.largest_file_mib * MIB))


def _read(part: Part) -> str | bytes:
    """The run goes on past a file whose fault is a `MazeError`."""
    try:
        return part.read()
    except RefusalError as refusal:
        raise solver.MazeError(str(refusal)) from None
