"""Open a team's zips as streams, so that a video in one costs no memory and spoils nothing."""

from collections.abc import Iterable, Iterator
from contextlib import suppress

from solver.marking.sources import is_java
from solver.maze import MazeError
from solver.reports.files import ZIP_ERRORS, RunFile, entries_of_zip, listable, unzipped

MAX_ZIP_BYTES = 2 << 30


def is_jar(file: RunFile) -> bool:
    return file.name.lower().endswith(".jar")


def unpacked(files: Iterable[RunFile]) -> Iterator[RunFile]:
    """A team's files, with those in its zips. A jar beside other Java is a build or a library.

    They stay in each zip's own order, as a stream is slow to go back.
    """
    has_java, jars = False, []
    for file in unzipped(files, _streamed):
        if not file.is_hidden:
            has_java |= is_java(file)
            jars += [file] * is_jar(file)
            yield file
    for jar in () if has_java else jars:
        yield from (file for file in opened(jar) if not file.is_hidden)


def opened(archive: RunFile) -> Iterable[RunFile]:
    """The entries of a zip or a jar. If it can't be opened, there is only the file itself."""
    with suppress(MazeError):
        return _streamed(archive)
    return [archive]


def _streamed(archive: RunFile) -> Iterator[RunFile]:
    if archive.open and archive.size <= MAX_ZIP_BYTES:
        with suppress(*ZIP_ERRORS):
            return entries_of_zip(listable(archive.open()), f"{archive.name}/")
    raise MazeError("I can't open this zip.")
