"""Tell a run's mazes from its outputs, and both from whatever else came along."""

import re
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from functools import partial

from solver.maze import MazeError
from solver.outputs.transcript import Transcript
from solver.reading.reader import Reader
from solver.recognising.content import examine
from solver.recognising.roles import Role, has_output_extension, is_named_as_output, role_of
from solver.runs.files import RunFile
from solver.runs.isolating import isolated
from solver.runs.names import best_match, is_archive, subject_of
from solver.runs.recorded import Recorded

_ERROR_LOG = re.compile(r"\.(std)?err$")


def sort_files(
    files: Sequence[RunFile], reader: Reader, known_mazes: Sequence[RunFile] = ()
) -> tuple[list[RunFile], list[RunFile]]:
    """Return the mazes and the outputs among these files.

    A lone file that was sent as output is taken as output without being read. A file that looks
    like neither counts as output if it is named for one of the mazes, or of `known_mazes`.
    """
    mazes = [file for file in files if file.role == "maze"]
    rest = [file for file in files if file.role != "maze"]
    if [file.role for file in rest] == ["output"]:
        return mazes, rest
    known: dict[tuple[int, bool], Role] = {}  # Every team has the kit's mazes.
    found = {file: _role(file, reader, known) for file in rest if file.role or not file.is_ignored}
    mazes += [file for file, kind in found.items() if kind == "maze"]
    subjects = {subject_of(maze.name) for maze in (*mazes, *known_mazes)}
    outputs = [
        file
        for file, kind in found.items()
        if kind == "output"
        or (kind == "other" and best_match(subject_of(file.name), subjects) is not None)
    ]
    return mazes, outputs


def _role(file: RunFile, reader: Reader, known: dict[tuple[int, bool], Role]) -> Role:
    """What a file is. One that cannot be read is output, so that it gets a row which says why."""
    if isinstance(file, Recorded) or has_output_extension(file.name) or is_archive(file.name):
        return "output"
    is_said = file.role == "output" or is_named_as_output(file.name)
    with suppress(MazeError), isolated():
        data = file.read()
        if (key := (hash(data), is_said)) not in known:
            known[key] = role_of(data, examine(data, reader=reader)[0], is_sent_as_output=is_said)
        return known[key]
    return "output"


def with_error_logs_joined(files: Sequence[RunFile]) -> list[RunFile]:
    """The files, with each `NAME.err` put at the end of its `NAME.out`, as a console shows them.

    A log with no such file stands alone, unless it is empty.
    """
    logs = {f.name[: found.start()]: f for f in files if (found := _ERROR_LOG.search(f.name))}
    consoles = {f: logs.get(f.name.removesuffix(".out")) for f in files if f.name.endswith(".out")}
    used = {log for log in logs.values() if not log.size} | {*consoles.values()}
    return [
        replace(file, read=partial(_one_after_the_other, file, log))
        if (log := consoles.get(file))
        else file
        for file in files
        if file not in used
    ]


def _one_after_the_other(*files: RunFile) -> str:
    return "".join(Transcript.read(file.read()).text for file in files)
