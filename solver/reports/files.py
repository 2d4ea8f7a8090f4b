"""The files of a run, from a folder or a zip. Each is read only when it is needed."""

import os
import re
import unicodedata
import zlib
from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import partial
from io import BytesIO, FileIO
from itertools import pairwise
from pathlib import Path
from typing import IO, Literal, NoReturn
from zipfile import ZIP_DEFLATED, ZIP_STORED, BadZipFile, ZipFile, ZipInfo

from solver.maze import MazeError
from solver.reading.text import MAX_FILE_BYTES, check_length, label_of, read_limited, shortened

MAX_ENTRIES, MAX_UNPACKED_BYTES = 50_000, 256 << 20
"""A zip's limits count the zips inside it, but nothing hidden. Only files that would be read count
for their bytes."""
MAX_LISTED = 500_000
"""With hidden entries too. It is far above any workspace, and only bounds the time and memory."""

LONGEST_NAME = 1_000
RECORD_NAME = "maze-tester.json"

DEEPEST_ZIP = 3
_HAS_A_PASSWORD, _NAME_IS_UTF_8 = 1, 1 << 11
_ENTRY_SIGNATURE = b"PK\1\2"
_TOO_DEEP = "This zip is inside too many other zips. Unpack it, and send its files in one zip."
# A team may be called `.NET Ninjas`. No tool has a site's id, or a space, in its folder's name.
_HIDDEN = re.compile(
    r"""(?<![^/]) ( \._ | \. (?! [^/]* (_\d+_ | [ ][^/]*(/|\.zip)) ) [^/]
                  | (__macosx | __pycache__) /
                  | (thumbs\.db | desktop\.ini) $ )""",
    re.VERBOSE | re.IGNORECASE,
)
_HIDDEN_OR_ANSWERS = re.compile(f"{_HIDDEN.pattern} | (?<![^/])(?-i:expected)/", _HIDDEN.flags)
"""The kit's answers are no one's output. Spelt in any other way, the folder may be a team's."""
_OTHER_WORK = re.compile(
    r"""(^|/) (testing\.\w+ | readme[^/]* | makefile) $ | /$
      | (~ | \.bak | [\W_]expected(\.txt)?) $                                     # copies
      | \.( java|class|jar|ctxt|py|pyc|c|cc|cpp|h|hpp|o|cs|kt|js|exe|sh|bat|ps1   # programs
          | xml|iml|json|html|md|ini|mf|properties|gradle|bluej                   # projects
          | docx?|odt|rtf|pdf|xlsx|pptx|png|jpe?g|gif ) $""",
    re.VERBOSE | re.IGNORECASE,
)
_RECORD = re.compile(r"maze-tester[^/]{0,40}\.json$", re.IGNORECASE)
ZIP_ERRORS = (BadZipFile, zlib.error, EOFError, NotImplementedError, ValueError, OSError)


@dataclass(frozen=True, eq=False)
class RunFile:
    """One file of a run. Its `name` has `/` between folders, and at the end of an empty one."""

    name: str
    read: Callable[[], bytes | str]
    """Gives its contents, or raises `MazeError`."""
    size: int = 0
    role: Literal["maze", "output"] | None = None
    """What its sender says that it is."""
    open: Callable[[], IO[bytes]] | None = None
    """For a file in a folder or a zip, gives a stream of it, however big it is."""

    @classmethod
    def of(
        cls, name: str, data: bytes | str, role: Literal["maze", "output"] | None = None
    ) -> "RunFile":
        """A file that is in memory."""
        return cls(name, lambda: data, len(data), role)

    @property
    def label(self) -> str:
        return label_of(self.name)

    @property
    def is_hidden(self) -> bool:
        return bool(_HIDDEN.search(self.name))

    @property
    def is_clutter(self) -> bool:
        """Whether its name shows that it is neither a maze nor an output, as source code's does."""
        is_other_work = bool(_OTHER_WORK.search(self.name)) and not is_record(self.name)
        return is_other_work or bool(_HIDDEN_OR_ANSWERS.search(self.name))

    @property
    def is_ignored(self) -> bool:
        """Whether it is passed over in a folder of mazes, where there are no teams."""
        return self.is_clutter or is_expected(self.name)


def is_expected(name: str) -> bool:
    """Whether it is in a folder that is named as the kit's answers are, in any case."""
    return "/expected/" in f"/{name.lower()}"


def before_hidden(name: str) -> str:
    """The folder that holds the first hidden part of a path. With no such part, the whole path."""
    return _HIDDEN.split(name, maxsplit=1)[0]


def within_limits(file: RunFile) -> RunFile:
    """The file or, if its name is too long, one that can only be refused."""
    if len(file.name) <= LONGEST_NAME:
        return file
    reason = f"This file's name is over the limit of {LONGEST_NAME:,} characters."
    return unreadable(shortened(file.name, LONGEST_NAME), reason)


def unreadable(name: str, reason: str) -> RunFile:
    return RunFile(name, partial(_refuse, reason))


def is_record(name: str) -> bool:
    """Whether it is the one file in the tester's `results.zip`, or a copy of that."""
    return bool(_RECORD.search(name)) and not _HIDDEN.search(name)


def is_archive(name: str) -> bool:
    return name.lower().endswith((".zip", ".rar", ".7z", ".tar", ".gz", ".tgz", ".bz2", ".xz"))


def is_zip(name: str) -> bool:
    """It goes by name, as a Word document and a jar are zips inside."""
    return name.lower().endswith(".zip")


def files_in_zip(archive: bytes, max_file_bytes: int = MAX_FILE_BYTES) -> list[RunFile]:
    """The files in a zip, and in the zips inside it. Nothing is written to disk.

    A zip that is damaged, or is over `MAX_ENTRIES` or `MAX_UNPACKED_BYTES`, raises `MazeError`. One
    file that is damaged or too big raises it only when it is read.
    """

    def opened(data: bytes, folder: str) -> Iterator[RunFile]:
        return entries_of_zip(listable(BytesIO(data)), folder, max_file_bytes)

    entries = unzipped(
        opened(archive, ""), lambda file: opened(_bytes_of(file), f"{file.name}/"), DEEPEST_ZIP - 1
    )
    return visible(_within_a_zips_limits(entries, max_file_bytes), _HIDDEN_OR_ANSWERS)


def files_in_folder(folder: Path) -> list[RunFile]:
    """The files in a folder and below it. A zip among them counts as a folder."""

    def opened(archive: RunFile) -> list[RunFile]:
        files = files_in_zip(_bytes_of(archive))
        return [replace(file, name=f"{archive.name}/{file.name}") for file in files]

    return visible(unzipped(entries_of_folder(folder), opened), _HIDDEN_OR_ANSWERS)


def unzipped(
    entries: Iterable[RunFile],
    opened: Callable[[RunFile], Iterable[RunFile]],
    depth: int = DEEPEST_ZIP,
) -> Iterator[RunFile]:
    """The entries, with each zip as a folder of the zip's size, and then what `opened` finds in it.

    A zip that cannot be opened is one file that cannot be read, so that it spoils no other.
    """
    for entry in map(within_limits, entries):
        if entry.is_hidden or not is_zip(entry.name):
            yield entry
            continue
        try:
            inside = opened(entry) if depth else _refuse(_TOO_DEEP)
        except MazeError as error:
            yield unreadable(entry.name, error.reason)
        else:
            yield replace(entry, name=f"{entry.name}/")
            yield from unzipped(inside, opened, depth - 1)


def visible(entries: Iterable[RunFile], hidden: re.Pattern[str] = _HIDDEN) -> list[RunFile]:
    """The files that are not hidden, in order of name, and each folder that has none of them."""
    shown = (
        RunFile.of(each.name[: found.start()], b"") if (found := hidden.search(each.name)) else each
        for each in entries
    )
    files = sorted((file for file in shown if file.name), key=lambda file: file.name)
    return [
        file
        for file, following in pairwise([*files, RunFile.of("", b"")])
        if not (file.name.endswith("/") and following.name.startswith(file.name))
    ]


def entries_of_folder(folder: Path) -> list[RunFile]:
    """Every file and folder below this one. No zip is opened, and no hidden folder is entered."""
    files, unlisted = [], [("", folder)]
    while unlisted:
        prefix, parent = unlisted.pop()
        try:
            entries = [*os.scandir(parent)]
        except OSError as error:
            files.append(unreadable(prefix, f"I cannot open this folder: {error.strerror}."))
            continue
        files.append(RunFile.of(prefix, b""))
        for entry in entries:
            name = prefix + entry.name + "/" * entry.is_dir()
            if _HIDDEN.search(name):
                files.append(RunFile.of(name, b""))
            elif entry.is_dir(follow_symlinks=False):
                unlisted.append((name, Path(entry)))
            elif entry.is_dir():
                files.append(unreadable(name, "This folder is a link, which I do not follow."))
            elif entry.is_file():
                path, size = Path(entry), entry.stat().st_size
                read, stream = partial(_read_path, path), partial(FileIO, path)
                files.append(RunFile(name, read, size, open=stream))
    return files


def entries_of_zip(
    archive: IO[bytes], folder: str = "", max_file_bytes: int = MAX_FILE_BYTES
) -> Iterator[RunFile]:
    """A zip's entries in its own order, as if in the `folder`. No zip among them is opened."""
    try:
        zipped = ZipFile(archive)
    except ZIP_ERRORS:
        raise MazeError("This zip is damaged, or is not a zip. Make it again.") from None
    return (
        RunFile(
            folder + _name_of(entry),
            partial(_read_entry, zipped, entry, max_file_bytes),
            entry.file_size,
            open=partial(_open_entry, zipped, entry),
        )
        for entry in zipped.infolist()
    )


def listable(archive: IO[bytes]) -> IO[bytes]:
    """The zip, unless it has too many entries. They are counted without the cost of a list."""
    pieces = iter(partial(archive.read, 1 << 20), b"")
    if sum(piece.count(_ENTRY_SIGNATURE) for piece in pieces) > MAX_LISTED:
        raise _too_big(f"{MAX_LISTED:,} entries, with the hidden ones")
    return archive


def _within_a_zips_limits(entries: Iterable[RunFile], max_file_bytes: int) -> Iterator[RunFile]:
    shown = size = 0
    for listed, entry in enumerate(entries, 1):
        shown += not entry.is_hidden
        # A file that is too big is never unpacked, so one endless output spoils no other.
        if entry.size <= max_file_bytes and (entry.name.endswith("/") or not entry.is_clutter):
            size += entry.size
        if listed > MAX_LISTED:
            raise _too_big(f"{MAX_LISTED:,} entries, with the hidden ones")
        if shown > MAX_ENTRIES:
            raise _too_big(f"{MAX_ENTRIES:,} entries")
        if size > MAX_UNPACKED_BYTES:
            raise _too_big(f"{MAX_UNPACKED_BYTES >> 20} MiB once unpacked")
        yield entry


def _too_big(limit: str) -> MazeError:
    return MazeError(f"This zip is too big: the limit is {limit}. Split it into several.")


def _read_path(path: Path) -> bytes:
    try:
        with path.open("rb") as file:
            return read_limited(file)
    except OSError as error:
        raise MazeError(f"I cannot open this file: {error.strerror}.") from None


def _open_entry(zipped: ZipFile, entry: ZipInfo) -> IO[bytes]:
    # Python unpacks the rarer methods with no bound on memory.
    if entry.flag_bits & _HAS_A_PASSWORD or entry.compress_type not in (ZIP_STORED, ZIP_DEFLATED):
        raise MazeError("This file has a password or an unusual compression. Please zip it again.")
    return zipped.open(entry)


def _read_entry(zipped: ZipFile, entry: ZipInfo, max_file_bytes: int) -> bytes:
    check_length(entry.file_size, max_file_bytes)
    try:
        with _open_entry(zipped, entry) as file:
            return file.read(entry.file_size + 1)  # With no size, it would not stop there.
    except MazeError:
        raise
    except ZIP_ERRORS:
        raise MazeError("This file is damaged in the zip. Make the zip again.") from None


def _name_of(entry: ZipInfo) -> str:
    """An entry's path as it was written. A Mac uses UTF-8 without saying so, and Windows `\\`."""
    name = entry.filename
    if not entry.flag_bits & _NAME_IS_UTF_8:
        with suppress(UnicodeError):
            name = name.encode("cp437").decode()
    *folders, last = unicodedata.normalize("NFC", name).replace("\\", "/").split("/")
    return "/".join([*(folder for folder in folders if folder not in ("", ".", "..")), last])


def _bytes_of(archive: RunFile) -> bytes:
    data = archive.read()
    assert isinstance(data, bytes)
    return data


def _refuse(reason: str) -> NoReturn:
    raise MazeError(reason)
