"""From what a user sent to the files of a run, with zips opened within the memory budget."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from typing import Literal

import solver
from bot.config import MIB
from bot.errors import RefusalError
from bot.memory import Allowance, reading_weight, total_budget
from bot.request import Job
from bot.sources import Part
from bot.tasks.reading import Item

_BYTES_AN_ENTRY = 3_000
"""What a zip's entry takes in its listing, and then in the report."""
_MOST_KEPT = 24 * MIB
"""What a run's trails, testing plan and carried zip come to, at the most."""


def run_files(job: Job, outputs: Sequence[Item], mazes: Sequence[Item]) -> list[solver.RunFile]:
    """Several pasted mazes have no names to be paired by, so they are left out."""
    pasted = [item for item in mazes if item.part.source.is_typed]
    mazes = [item for item in mazes if len(pasted) == 1 or item not in pasted]
    return [
        *(file for item in outputs for file in _files(job, item.part, "output")),
        *(file for item in mazes for file in _files(job, item.part, "maze")),
    ]


def unzipped(job: Job, part: Part) -> list[solver.RunFile]:
    """The files in a zip. The job starts again if it turns out to need more memory for them."""
    archive = part.read()
    assert isinstance(archive, bytes)
    listing = _BYTES_AN_ENTRY * min(solver.count_entries(archive), solver.MAX_ENTRIES)
    job.need(Allowance(extra_bytes=listing))
    files = solver.files_in_zip(archive, int(job.config.limits.file_mib * MIB))
    sizes = [file.size for file in files] or [0]
    kept = listing + min(2 * sum(sizes), _MOST_KEPT)
    largest = min(max(sizes), int(job.config.limits.file_mib * MIB))
    # Its lines cannot be counted yet. A trace's are about 25 bytes long.
    job.need(Allowance(largest, kept + reading_weight(largest, largest // 20), sum(sizes)))
    return [replace(file, read=partial(_read_within, job, kept, file)) for file in files]


def _files(job: Job, part: Part, role: Literal["maze", "output"]) -> list[solver.RunFile]:
    source = part.source
    if source.is_zip and not part.problem:
        return unzipped(job, part)
    name = f"pasted {role}" if source.is_typed else source.name
    return [solver.RunFile(name, partial(_read, part), part.size, role)]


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
