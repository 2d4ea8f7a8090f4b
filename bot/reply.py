"""A reply as a plain value, and the pieces that every reply is made of."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace
from io import BytesIO
from itertools import accumulate, chain
from zipfile import ZIP_DEFLATED, ZipFile

from bot.controls import Control
from solver.words import counted

MESSAGE_LIMIT = 2000
MENU_CHOICES, CHOICE_LIMIT = 25, 100
PHONE_COLUMNS = 30
_ROOM_FOR_A_COUNT = 50
MIB = 1 << 20
UPLOAD_LIMIT = 10 * MIB
"""What Discord takes for one file everywhere. Two of these also stay under its limit a request."""

MAZE_SUFFIX, SOLVED_SUFFIX, ZIP_SUFFIX = ".maze", ".solved", ".zip"


@dataclass(frozen=True)
class File:
    name: str
    data: bytes
    description: str | None = None

    @classmethod
    def of_text(cls, name: str, pieces: Iterable[str], upload_limit: int) -> "File":
        """A text file, zipped if it would not upload."""
        rest, data = (piece.encode() for piece in pieces), BytesIO()
        for piece in rest:
            if data.tell() + len(piece) > upload_limit:
                return cls.zipped(name, {name: chain([data.getvalue(), piece], rest)})
            data.write(piece)
        return cls(name, data.getvalue())

    @classmethod
    def zipped(cls, name: str, members: Mapping[str, Iterable[bytes]], level: int = 1) -> "File":
        """An archive of texts, each taken a piece at a time so that none is ever held whole."""
        data = BytesIO()
        with ZipFile(data, "w", ZIP_DEFLATED, compresslevel=level) as archive:
            for member, chunks in members.items():
                with archive.open(member, "w") as file:
                    file.writelines(chunks)
        return cls(name + ZIP_SUFFIX, data.getvalue())


@dataclass(frozen=True)
class Button:
    label: str
    control: Control
    enabled: bool = True


@dataclass(frozen=True)
class Choice:
    label: str
    value: str
    description: str | None = None


@dataclass(frozen=True)
class Menu:
    """A drop-down list."""

    placeholder: str
    control: Control
    choices: tuple[Choice, ...]


@dataclass(frozen=True)
class Reply:
    """One message. Buttons get their maze back from its files, unless `text_holds_maze`."""

    text: str
    files: tuple[File, ...] = ()
    buttons: tuple[Button, ...] = ()
    text_holds_maze: bool = False
    menu: Menu | None = None

    def without_files(self) -> "Reply":
        """The reply for a place that takes no files, less the controls that would need them."""
        if not self.files:
            return self
        text = paragraphs(self.text, notes=["I could not attach the files here."])
        return replace(
            self,
            text=text if len(text) <= MESSAGE_LIMIT else self.text,
            files=(),
            buttons=self.buttons if self.text_holds_maze else (),
            menu=None,
        )


def bytes_attached(replies: Iterable[Reply]) -> int:
    return sum(len(file.data) for reply in replies for file in reply.files)


def paragraphs(*parts: str, notes: Iterable[str] = ()) -> str:
    """The parts on lines of their own, then each note in small print."""
    return "\n".join(filter(None, [*parts, *(f"-# {note}" for note in notes)]))


def fitting(lines: list[str], room: int) -> list[str]:
    """The first lines that fit in `room` characters, and then a line that counts the rest."""
    if sum(len(line) + 1 for line in lines) <= room:
        return lines
    lengths = accumulate(len(line) + 1 for line in lines)
    kept = sum(length <= room - _ROOM_FOR_A_COUNT for length in lengths)
    return [*lines[:kept], f"There is no room for {counted(len(lines) - kept, 'more line')}."]


def code_block(text: str) -> str:
    """A block that no text can close early: a backtick becomes a look-alike of the same width."""
    return "```\n" + text.removesuffix("\n").replace("`", "ˋ") + "\n```"
