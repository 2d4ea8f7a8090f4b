"""From what a user sent to the files of a run, with zips opened within the memory budget."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from typing import Literal

import solver
from bot.config import MIB
from bot.errors import RefusalError
from bot.memory import Allowance, largest_file_mib, reading_weight, total_budget
from bot.request import Job
from bot.sources import Part
from bot.tasks.reading import Item

_BYTES_AN_ENTRY = 3_000
"""What a zip's entry takes in its listing, and then in the report."""
_MOST_KEPT = 24 * MIB
"""What a run's trails, testing plan and carried zip come to, at the most."""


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
            found = [solver.RunFile(name, partial(_read, item.part), item.part.size, role)]
        (set_mazes if source.role == "maze" else files).extend(found)
    return files, set_mazes


def unzipped(job: Job, part: Part) -> list[solver.RunFile]:
    """The files in a zip. The job starts again if it turns out to need more memory for them."""
    archive = part.read()
    assert isinstance(archive, bytes)
    listing = _BYTES_AN_ENTRY * min(solver.count_entries(archive), solver.MAX_ENTRIES)
    job.need(Allowance(extra_bytes=listing))
    most = int(largest_file_mib(job.config.limits) * MIB)
    files = solver.files_in_zip(archive, most)
    sizes = [file.size for file in files] or [0]
    kept = listing + min(2 * sum(sizes), _MOST_KEPT)
    largest = min(max(sizes), most)
    # Its lines cannot be counted yet. A trace's are about 25 bytes long.
    job.need(Allowance(largest, kept + reading_weight(largest, largest // 20), sum(sizes)))
    return [replace(file, read=partial(_read_within, job, kept, file)) for file in files]


def _read(part: Part) -> str | bytes:
    """The run goes on past a file whose fault is a `MazeError`."""
    try:
        return part.read()
    except RefusalError as refusal:
        raise solver.MazeError(str(refusal)) from None


def _read_within(job: Job, kept: int, file: solver.RunFile) -> bytes | str:
    data = file.read()
    assert isinstance(data, bytes)
    weight = reading_weight(len(data), max(map(data.count, b"\n\r")))
    if weight > total_budget(job.config.limits):
        raise solver.MazeError(
            f"This file is too long for me to read. {solver.IF_IT_NEVER_STOPPED}"
        )
    if kept + weight > job.allowance.extra_bytes:  # Twice as much, so as not to start again often.
        job.need(Allowance(extra_bytes=kept + 2 * weight))
    return data
