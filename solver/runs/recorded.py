"""Open the tester's records among a run's files. Each gives an output for every maze in it."""

import zlib
from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import partial

from solver.maze import MazeError
from solver.outputs.record import read_record
from solver.runs.files import RECORD_NAME, RunFile, is_record, unreadable
from solver.runs.names import base_name
from solver.words import numbered


class Recorded(RunFile):
    """What the tester recorded for one maze, as a file of its own.

    `read()` gives a record that begins with this maze. For a bad file, the good maze that was typed
    after it comes second.
    """


def with_records_opened(files: Sequence[RunFile]) -> list[RunFile]:
    """The files, with each record's runs in its place. No two records' runs share a folder.

    A bad record is one output that cannot be read or, if it is all that was sent, a `MazeError`.
    """
    opened = [file for file in files if not is_record(file.name)]
    records = [file for file in files if is_record(file.name)]
    folders = numbered(file.name.removesuffix(RECORD_NAME).rstrip("/") for file in records)
    for file, folder in zip(records, folders, strict=True):
        try:
            opened += _runs_in(file, folder)
        except MazeError as error:
            if len(files) == 1:
                raise
            opened.append(unreadable(file.name, error.reason))
    return opened


def _runs_in(file: RunFile, folder: str) -> Iterator[Recorded]:
    record = read_record(file.read())
    runs = {run.maze: run for run in record.runs}
    for run in record.runs:
        # Of the good maze that follows a bad one, only its solution is needed.
        good = [replace(runs[run.then], then=None, console="")] if run.then else []
        # A class's endless walks would not fit in memory, but their frames pack a hundredfold.
        packed = zlib.compress(replace(record, runs=(run, *good)).to_json(), 1)
        name = f"{folder}/{base_name(run.maze)}".removeprefix("/")
        yield Recorded(name, partial(zlib.decompress, packed))
