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
from typing import IO, Literal
from zipfile import ZIP_DEFLATED, ZIP_STORED, BadZipFile, ZipFile, ZipInfo

from solver.maze import MazeError
from solver.reading.text import MAX_FILE_BYTES, check_length, label_of, read_limited, shortened

MAX_ENTRIES = 50_000
MAX_UNPACKED_BYTES = 256 << 20
"""A zip's limits count the zips inside it. Only files that would be read count for their bytes."""

LONGEST_NAME = 1_000
RECORD_NAME = "maze-tester.json"

DEEPEST_ZIP = 3
_HAS_A_PASSWORD, _NAME_IS_UTF_8 = 1, 1 << 11
_ENTRY_SIGNATURE = b"PK\1\2"
# A team may be called `.NET Ninjas`. No tool has a site's id, or a space, in its folder's name.
_HIDDEN = re.compile(
    r"""(?<![^/]) ( \._ | \. (?! [^/]* (_\d+_ | [ ][^/]*(/|\.zip)) ) [^/]
                  | (__macosx | __pycache__) /
                  | (thumbs\.db | desktop\.ini) $ )""",
    re.VERBOSE | re.IGNORECASE,
)
_CLUTTER = re.compile(f"{_HIDDEN.pattern} | (?<![^/])expected/", _HIDDEN.flags)
"""The kit's answers are no one's output."""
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
    def is_ignored(self) -> bool:
        """Whether its name shows that it is neither a maze nor an output, as source code's does."""
        return bool(_CLUTTER.search(self.name)) or self.is_other_work

    @property
    def is_other_work(self) -> bool:
        """Whether it is source code, a document or a folder, which shows that a team is there."""
        is_work = _OTHER_WORK.search(self.name) and not is_record(self.name)
        return bool(is_work) and not _CLUTTER.search(self.name)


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
    return bool(_RECORD.search(name)) and not _CLUTTER.search(name)


def is_archive(name: str) -> bool:
    return name.lower().endswith((".zip", ".rar", ".7z", ".tar", ".gz", ".tgz", ".bz2", ".xz"))


def is_zip(name: str) -> bool:
    """It goes by name, as a Word document and a jar are zips inside."""
    return name.lower().endswith(".zip")


def count_entries(archive: bytes) -> int:
    """No fewer than the entries in a zip, found without the cost of listing them."""
    return archive.count(_ENTRY_SIGNATURE)


def files_in_zip(archive: bytes, max_file_bytes: int = MAX_FILE_BYTES) -> list[RunFile]:
    """The files in a zip, and in the zips inside it. Nothing is written to disk.

    A zip that is damaged, or is over `MAX_ENTRIES` or `MAX_UNPACKED_BYTES`, raises `MazeError`. One
    file that is damaged or too big raises it only when it is read.
    """
    return without_full_folders(_Unzipper(max_file_bytes).files(archive, "", depth=1))


def files_in_folder(folder: Path) -> list[RunFile]:
    """The files in a folder and below it. A zip among them counts as a folder."""
    files = (file for file in entries_of_folder(folder) if not _CLUTTER.search(file.name))
    return without_full_folders(
        each for file in files for each in _opened(file, _Unzipper(MAX_FILE_BYTES), depth=1)
    )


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
            if before_hidden(name) != name:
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
    yield RunFile.of(folder, b"")
    for entry in zipped.infolist():
        read = partial(_read_entry, zipped, entry, max_file_bytes)
        stream = partial(_open_entry, zipped, entry)
        yield RunFile(folder + _name_of(entry), read, entry.file_size, open=stream)


def without_full_folders(files: Iterable[RunFile]) -> list[RunFile]:
    """The files in order of name. A folder has an entry of its own only if it has no file."""
    files = sorted((file for file in files if file.name), key=lambda file: file.name)
    return [
        file
        for file, following in pairwise([*files, RunFile.of("", b"")])
        if not (file.name.endswith("/") and following.name.startswith(file.name))
    ]


def _read_path(path: Path) -> bytes:
    try:
        with path.open("rb") as file:
            return read_limited(file)
    except OSError as error:
        raise MazeError(f"I cannot open this file: {error.strerror}.") from None


class _ZipTooBigError(MazeError):
    def __init__(self, limit: str) -> None:
        super().__init__(f"This zip is too big: the limit is {limit}. Split it into several.")


class _Unzipper:
    """Opens one zip and those inside it, and keeps count of them against the limits."""

    def __init__(self, max_file_bytes: int) -> None:
        self._max_file_bytes = max_file_bytes
        self._entries = self._bytes = 0

    def files(self, archive: bytes, folder: str, depth: int) -> Iterator[RunFile]:
        self._entries += count_entries(archive)
        if self._entries > MAX_ENTRIES:
            raise _ZipTooBigError(f"{MAX_ENTRIES:,} entries")
        if depth > DEEPEST_ZIP:
            raise MazeError(
                "This zip is inside too many other zips. Unpack it, and send its files in one zip."
            )
        for entry in entries_of_zip(BytesIO(archive), folder, self._max_file_bytes):
            name = _CLUTTER.split(entry.name, maxsplit=1)[0]
            file = RunFile(name, entry.read, entry.size)
            if file.is_other_work or not name:
                yield within_limits(replace(file, size=0))
                continue
            # A file that is too big is never unpacked, so one endless output spoils no other.
            self._bytes += file.size if file.size <= self._max_file_bytes else 0
            if self._bytes > MAX_UNPACKED_BYTES:
                raise _ZipTooBigError(f"{MAX_UNPACKED_BYTES >> 20} MiB once unpacked")
            yield from _opened(file, self, depth + 1)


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


def _opened(file: RunFile, unzipper: _Unzipper, depth: int) -> list[RunFile]:
    """The file itself or, for a zip, those in it. A bad zip is one output that cannot be read."""
    file = within_limits(file)
    if not is_zip(file.name):
        return [file]
    try:
        archive = file.read()
        assert isinstance(archive, bytes)
        return [*unzipper.files(archive, f"{file.name}/", depth)]
    except MazeError as error:
        if isinstance(error, _ZipTooBigError) and depth > 1:
            raise
        return [unreadable(file.name, error.reason)]


def _refuse(reason: str) -> bytes:
    raise MazeError(reason)
