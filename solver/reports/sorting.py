"""Tell the mazes that were sent from the outputs, and both from whatever else came along."""

from collections.abc import Container, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import partial

from solver.isolating import isolated
from solver.maze import MazeError
from solver.output.printed import decoded
from solver.reading.reader import Reader
from solver.recognising.content import examine
from solver.recognising.roles import Role, has_output_extension, is_named_as_output, role_of
from solver.reports.files import RunFile, is_archive, is_record
from solver.reports.mazes import stem_of


def sort_files(
    files: Sequence[RunFile], reader: Reader, known: Container[str] = ()
) -> tuple[list[RunFile], list[RunFile]]:
    """Return the mazes and the outputs among these files.

    A lone file that was sent as output is taken as output without being read. A file that looks
    like neither counts as output if it is named for one of the mazes, or for a `known` stem.
    """
    mazes = [file for file in files if file.role == "maze"]
    rest = [file for file in files if file.role != "maze"]
    if [file.role for file in rest] == ["output"]:
        return mazes, rest
    seen: dict[tuple[int, bool], Role] = {}  # Every team has the kit's mazes.
    roles = {file: _role(file, reader, seen) for file in rest if file.role or not file.is_clutter}
    mazes += [file for file, role in roles.items() if role == "maze"]
    stems = {stem_of(maze.name) for maze in mazes}

    def is_output(file: RunFile) -> bool:
        is_named_so = stem_of(file.name) in stems or stem_of(file.name) in known
        return roles[file] == "output" or (roles[file] == "other" and is_named_so)

    return mazes, [*filter(is_output, roles)]


def _role(file: RunFile, reader: Reader, seen: dict[tuple[int, bool], Role]) -> Role:
    """What a file is. One that cannot be read is output, so that it gets a row which says why."""
    if is_record(file.name) or has_output_extension(file.name) or is_archive(file.name):
        return "output"
    is_said = file.role == "output" or is_named_as_output(file.name)
    with suppress(MazeError), isolated():
        data = file.read()
        if (key := (hash(data), is_said)) not in seen:
            seen[key] = role_of(data, examine(data, reader=reader)[0], is_sent_as_output=is_said)
        return seen[key]
    return "output"


def are_swapped(output: RunFile, maze: RunFile, reader: Reader) -> bool:
    """Whether what was sent as the maze is output, and what was sent as output is a maze."""
    as_maze, as_output = replace(maze, name=""), replace(output, name="")
    with suppress(MazeError):
        maze.read()  # One that cannot be read would count as output.
        return _role(as_maze, reader, {}) == "output" and _role(as_output, reader, {}) == "maze"
    return False


def with_error_logs_joined(files: Sequence[RunFile]) -> list[RunFile]:
    """The files, with each `NAME.err` put at the end of its `NAME.out`, as a console shows them.

    A log with no such file stands alone, unless it is empty.
    """
    logs = {f.name.rpartition(".")[0]: f for f in files if f.name.endswith((".err", ".stderr"))}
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
    return "".join(decoded(file.read()) for file in files)
