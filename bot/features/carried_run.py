"""The zip that a run's summary carries, so that any verdict can be opened with nothing stored.

Old messages keep theirs for good, so a field of the index may be added but never changed.
"""

import json
from collections.abc import Sequence
from dataclasses import asdict, dataclass, replace

import solver
from bot.errors import RefusalError
from bot.reply import ZIP_SUFFIX, File
from solver.output.printed import without_source
from solver.reports.checking import judged
from solver.reports.files import RECORD_NAME
from solver.reports.gathering import gather
from solver.reports.result import Result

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
    """What the program printed, if `output` is the `.solved` file of the same run."""
    wrote_no_file: bool = False
    is_recorded: bool = False
    """Whether `output` is a tester's record, whose run for `maze_name` or first run is meant."""
    team: str | None = None
    """A team's outputs are judged together, so that each is given the cause of them all."""


def pack(report: solver.Report, reader: solver.Reader) -> File:
    """Zip the judged outputs and their mazes, with an index that has the check's options."""
    members: dict[bytes | str, str] = {}
    records = {each.run.record for each in report.results if each.verdict}
    stored = {record: record.read for record in records if record}

    def member(content: bytes | str) -> str:
        """A file's name in the zip. Files with the same content share one."""
        return members.setdefault(content, f"{len(members)}.txt")

    def entry(result: Result) -> Entry:
        run = result.run
        if result.verdict is None:
            return Entry(result.label, reason=result.reason)
        kept = Entry(run.name, team=result.team)
        if run.record:
            output = f"record-{[*stored].index(run.record)}.txt"
            return replace(kept, output=output, maze_name=run.maze_name, is_recorded=True)
        output, *console = (
            member(without_source(text)) for text in (run.solved, run.console) if text is not None
        )
        kept = replace(kept, output=output, wrote_no_file=run.files is not None)
        if console:
            kept = replace(
                kept, console_name=run.name.replace(".solved", ".out"), console=console[0]
            )
        if run.maze is None or result.purpose:  # Its name finds the kit's maze again.
            return kept
        return replace(kept, maze_name=run.maze_name, maze=member(run.maze_text))

    rules = reader.course.rules
    index = {
        "reading": [reader.wall, reader.start, reader.end],
        "rules": rules and [rules.order, rules.accept],
        "assignment": rules and rules.assignment,
        "outputs": [asdict(entry(result)) for result in report.results],
    }
    contents = {name: [_as_bytes(content)] for content, name in members.items()}
    # Each record is read only as it is zipped, as a class's would not all fit in memory.
    lazily = {
        f"record-{n}.txt": (_as_bytes(each()) for each in [read])
        for n, read in enumerate(stored.values())
    }
    return File.zipped(_STEM, {_INDEX: [json.dumps(index).encode()], **contents, **lazily}, level=6)


def reopen(
    members: Sequence[solver.RunFile], wanted: int | str, reader: solver.Reader, *, reveals: bool
) -> Result:
    """Find an output by number or name, and judge it again with the options that its check had."""
    files = {file.name: file for file in members}
    index = json.loads(files[_INDEX].read())
    entries = [Entry(**fields) for fields in index["outputs"]]
    entry = entries[wanted] if isinstance(wanted, int) else _named(entries, wanted)
    if entry.output is None:
        raise RefusalError(f"`{entry.name}`: {entry.reason}")
    wall, start, end = index["reading"]
    course = reader.course
    if index["rules"]:
        order, accept = index["rules"]
        course = course.under(solver.Rules(order, accept, index.get("assignment")))
    reader = replace(reader, wall=wall, start=start, end=end, course=course)

    if entry.is_recorded:
        record = replace(files[entry.output], name=RECORD_NAME)
        results = [*gather([record], (), reader).results]
        names = [each.run.maze_name for each in results]
        at = names.index(entry.maze_name) if entry.maze_name in names else 0
    else:
        team = [
            each
            for each in entries
            if each.output and not each.is_recorded and each.team == entry.team
        ]
        team = [entry] if entry.team is None else team
        results = [gather(_files_of(each, files), (), reader).results[0] for each in team]
        at = team.index(entry)
    result = judged(results, reader, reveals=reveals)[at]
    return replace(result, run=replace(result.run, name=entry.name))


def _files_of(entry: Entry, files: dict[str, solver.RunFile]) -> list[solver.RunFile]:
    own = [replace(files[entry.output or ""], name=entry.name, role="output")]
    if entry.console and entry.console_name:
        own.append(replace(files[entry.console], name=entry.console_name, role="output"))
    if entry.wrote_no_file:  # An empty file is judged as a missing one is.
        own.append(solver.RunFile.of(f"{entry.name}.solved", "", "output"))
    if entry.maze and entry.maze_name:
        own.append(replace(files[entry.maze], name=entry.maze_name, role="maze"))
    return own


def _named(entries: list[Entry], typed: str) -> Entry:
    """The entry with that very name, or else the only one whose name has each word typed."""
    words = typed.casefold().split()
    exact = [entry for entry in entries if entry.name.casefold().split() == words]
    found = exact or [e for e in entries if all(word in e.name.casefold() for word in words)]
    if len(found) != 1:
        count = f"{len(found):,} outputs have" if found else "No output has"
        raise RefusalError(f"{count} a name like that. Give its folder and its file.")
    return found[0]


def _as_bytes(content: bytes | str) -> bytes:
    return content.encode(errors="replace") if isinstance(content, str) else content
