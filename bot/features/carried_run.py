"""The zip that a run's summary carries, so that any verdict can be opened with nothing stored.

Old messages keep theirs for good, so a field of the index may be added but never changed.
"""

import json
from collections.abc import Iterator, Sequence
from dataclasses import asdict, dataclass, replace

import solver
from bot.errors import RefusalError
from bot.reply import ZIP_SUFFIX, File
from solver.judging.checker import course_of
from solver.runs.recorded import Recorded

_STEM, _INDEX = "checked", "index.txt"
NAME = _STEM + ZIP_SUFFIX


@dataclass(frozen=True)
class Entry:
    """One output. `output` and `maze` are members of the zip, and the names are the sender's."""

    name: str
    output: str | None = None
    maze_name: str | None = None
    maze: str | None = None
    reason: str = ""
    """Why it was not judged. It is then not kept, as it could be anything, even source code."""
    console_name: str | None = None
    console: str | None = None
    """What the program printed, if `output` is the `.solved` file of the same attempt."""
    wrote_no_file: bool = False
    is_recorded: bool = False
    """Whether `output` is a tester's record, with this run first."""


def pack(report: solver.Report, checker: solver.Checker) -> File:
    """Zip the judged outputs and their mazes, with an index that has the check's options."""
    members: dict[int, tuple[str, solver.RunFile]] = {}

    def member(file: solver.RunFile) -> str:
        """The file's name in the zip. Files with the same content share one."""
        return members.setdefault(hash(file.read()), (f"{len(members)}.txt", file))[0]

    def entry(result: solver.Result) -> Entry:
        output, maze = result.pair.output, result.pair.maze
        if result.verdict is None:
            return Entry(output.label, reason=result.reason)
        kept = Entry(output.name, member(output), wrote_no_file=result.pair.wrote_no_file)
        kept = replace(kept, is_recorded=isinstance(output, Recorded))
        if console := result.pair.console:
            kept = replace(kept, console_name=console.name, console=member(console))
        if maze is None or result.pair.uses_the_kit:  # Its name finds the kit's maze again.
            return kept
        return replace(kept, maze_name=maze.name, maze=member(maze))

    reader, rules = checker.reader, course_of(checker).rules()
    index = {
        "reading": [reader.wall, reader.start, reader.end],
        "rules": rules and [rules.order, rules.accept],
        "assignment": rules and rules.assignment,
        "outputs": [asdict(entry(result)) for result in report.results],
    }
    outputs = {file for each in report.results for file in (each.pair.output, each.pair.console)}
    printed = {file for file in outputs if not isinstance(file, Recorded)}
    contents = {name: _bytes_of(file, file in printed) for name, file in members.values()}
    return File.zipped(_STEM, {_INDEX: [json.dumps(index).encode()], **contents}, level=6)


def unpack(
    members: Sequence[solver.RunFile], wanted: int | str, checker: solver.Checker
) -> tuple[list[solver.RunFile], solver.Checker]:
    """Find an output by number or name. Return its files, and the checker that its run had."""
    files = {file.name: file for file in members}
    index = json.loads(files[_INDEX].read())
    entries = [Entry(**fields) for fields in index["outputs"]]
    entry = entries[wanted] if isinstance(wanted, int) else _named(entries, wanted)
    if entry.output is None:
        raise RefusalError(f"`{entry.name}`: {entry.reason}")
    kind = Recorded if entry.is_recorded else solver.RunFile
    pair = [kind(entry.name, files[entry.output].read, role="output")]
    if entry.console and entry.console_name:
        pair.append(replace(files[entry.console], name=entry.console_name, role="output"))
    if entry.wrote_no_file:  # An empty file is judged as a missing one is.
        pair.append(solver.RunFile.of(f"{entry.name}.solved", "", "output"))
    if entry.maze and entry.maze_name:
        pair.append(replace(files[entry.maze], name=entry.maze_name, role="maze"))
    wall, start, end = index["reading"]
    reader = replace(checker.reader, wall=wall, start=start, end=end)
    rules = index["rules"] and replace(
        solver.Rules(*index["rules"]), assignment=index.get("assignment")
    )
    return pair, replace(checker, reader=reader, rules=rules)


def _named(entries: list[Entry], typed: str) -> Entry:
    """The entry with that very name, or else the only one whose name has each word typed."""
    words = typed.casefold().split()
    exact = [entry for entry in entries if entry.name.casefold().split() == words]
    found = exact or [e for e in entries if all(word in e.name.casefold() for word in words)]
    if len(found) != 1:
        count = f"{len(found):,} outputs have" if found else "No output has"
        raise RefusalError(f"{count} a name like that. Give its folder and its file.")
    return found[0]


def _bytes_of(file: solver.RunFile, is_output: bool) -> Iterator[bytes]:
    """A file's bytes, less any source code. It is a generator so that one is read at a time."""
    data = file.read()
    text = solver.without_source(data) if is_output else data
    yield text.encode(errors="replace") if isinstance(text, str) else text
