"""Tell a run's mazes from its outputs, and both from whatever else came along."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Literal

from solver.maze import MazeError, TooManyCellsError
from solver.reading import Reader
from solver.reading.ends import EndCountError
from solver.recognising import examine, is_statement
from solver.runs.files import RunFile
from solver.runs.names import best_match, has_output_extension, is_named_as_output, subject_of

_Kind = Literal["maze", "output", "broken maze", "other"]


def sort_files(files: Sequence[RunFile], reader: Reader) -> tuple[list[RunFile], list[RunFile]]:
    """The mazes and the outputs. The one file that is sent as output is that, whatever it holds."""
    mazes = [file for file in files if file.role == "maze"]
    rest = [file for file in files if file.role != "maze"]
    if [file.role for file in rest] == ["output"]:
        return mazes, rest
    kinds: dict[int, _Kind] = {}  # By the hash of the contents, as every team has the kit's mazes.
    found = {file: _kind(file, reader, kinds) for file in rest if file.role or not file.is_ignored}
    mazes += [file for file, kind in found.items() if kind in ("maze", "broken maze")]
    subjects = {subject_of(maze.name) for maze in mazes}
    outputs = [
        file
        for file, kind in found.items()
        if kind == "output"
        or (kind == "other" and best_match(subject_of(file.name), subjects) is not None)
    ]
    return mazes, _named_apart(outputs)


def _kind(file: RunFile, reader: Reader, known: dict[int, _Kind]) -> _Kind:
    if has_output_extension(file.name):
        return "output"
    try:
        data = file.read()
    except MazeError:
        return "output"  # So that it gets a row, which says what is wrong with it.
    if hash(data) not in known:
        known[hash(data)] = _kind_of_text(data, reader)
    # A grid with its route marked looks like a maze with typos, unless something says otherwise.
    said_to_be_output = file.role == "output" or is_named_as_output(file.name)
    return "output" if said_to_be_output and known[hash(data)] != "maze" else known[hash(data)]


def _kind_of_text(data: bytes | str, reader: Reader) -> _Kind:
    [content] = examine(data, reader=reader)
    if content.finding == "output":
        return "output"
    if content.error is None or isinstance(content.error, TooManyCellsError):
        return "maze"
    if content.finding == "maze":
        return "maze" if isinstance(content.error, EndCountError) else "broken maze"
    return "output" if is_statement(data) else "other"


def _named_apart(files: list[RunFile]) -> list[RunFile]:
    """Two teammates' files often have one name. The second gets a number, as a download would."""
    times: dict[str, int] = {}
    named = []
    for file in files:
        number = times[file.name] = times.get(file.name, 0) + 1
        named.append(replace(file, name=f"{file.name} ({number})") if number > 1 else file)
    return named
