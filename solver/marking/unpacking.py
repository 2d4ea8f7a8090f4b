"""Open a team's zips as streams, so that a video in one costs no memory and spoils nothing."""

from collections.abc import Iterable, Iterator
from contextlib import suppress
from functools import partial

from solver.marking.sources import is_java
from solver.maze import MazeError
from solver.reports.files import (
    DEEPEST_ZIP,
    ZIP_ERRORS,
    RunFile,
    before_hidden,
    count_entries,
    entries_of_zip,
    is_zip,
    without_full_folders,
)

MAX_ZIP_BYTES, MAX_LISTED = 2 << 30, 500_000
"""The limits for one zip. They are far above any workspace, and only bound the time and memory."""


def visible(entries: Iterable[RunFile]) -> list[RunFile]:
    """The entries that are not hidden, in order. A folder with nothing else in it is kept."""
    return without_full_folders(
        each if (shown := before_hidden(each.name)) == each.name else RunFile.of(shown, b"")
        for each in entries
    )


def is_jar(file: RunFile) -> bool:
    return file.name.lower().endswith(".jar")


def unpacked(files: Iterable[RunFile]) -> Iterator[RunFile]:
    """A team's files, with those in its zips. A jar beside other Java is a build or a library."""
    has_java, jars = False, []
    for file in _unzipped(files, DEEPEST_ZIP):
        has_java |= is_java(file)
        jars += [file] * is_jar(file)
        yield file
    for jar in () if has_java else jars:
        yield from _unzipped(opened(jar), 0)


def _unzipped(files: Iterable[RunFile], depth: int) -> Iterator[RunFile]:
    """They stay in each zip's own order, as a stream is slow to go back."""
    for file in files:
        if before_hidden(file.name) == file.name:
            yield from _unzipped(opened(file), depth - 1) if depth and is_zip(file.name) else [file]


def opened(archive: RunFile) -> list[RunFile]:
    """The entries of a zip or a jar. If it can't be opened, there is only the file itself."""
    if archive.open and archive.size <= MAX_ZIP_BYTES:
        with suppress(MazeError, *ZIP_ERRORS):
            stream = archive.open()
            if sum(map(count_entries, iter(partial(stream.read, 1 << 20), b""))) <= MAX_LISTED:
                return [*entries_of_zip(stream, f"{archive.name}/")]
    return [archive]
