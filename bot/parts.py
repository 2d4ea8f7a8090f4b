"""What a user has sent: a `Source` before it is downloaded, and a `Part` afterwards."""

from dataclasses import dataclass
from io import BytesIO
from typing import TYPE_CHECKING, Literal
from zipfile import ZipFile

import solver
from bot.replies.reply import ZIP_SUFFIX

if TYPE_CHECKING:
    import discord

Role = Literal["maze", "output", "unknown", "own", "run"]
"""What the sender says that it is. A message does not say. The last two are what the bot wrote: a
maze or other file of its own, and the outputs that a run's summary carries."""


@dataclass(frozen=True, eq=False)
class Source:
    """Text in hand, or an attachment. Once that is downloaded, `content` is None."""

    name: str
    content: "str | discord.Attachment | None"
    role: Role
    quoted: bool = False
    """Whether it is from the message that a post replies to."""
    is_chat: bool = False
    """Whether it is a message's own words, outside any code block."""
    format: solver.Format | None = None
    """For a maze that the bot wrote, the assignment whose file it first came in."""

    @property
    def size(self) -> int:
        content = self.content or ""
        return len(content) if isinstance(content, str) else content.size

    @property
    def is_typed(self) -> bool:
        return isinstance(self.content, str)

    @property
    def is_named_as_maze(self) -> bool:
        """If a file cannot be read, only its name can tell whether it was meant for the bot."""
        return not self.is_typed and "maze" in self.name.lower()

    @property
    def is_zip(self) -> bool:
        return solver.is_zip(self.name)


@dataclass(frozen=True, eq=False)
class Part:
    """A source once it has been fetched: its data, or the problem that kept it from being."""

    source: Source
    data: str | bytes
    problem: Exception | None = None

    def read(self) -> str | bytes:
        """Its text, or raise its problem. A big file that the bot wrote is unzipped."""
        if self.problem:
            raise self.problem
        is_zipped = self.source.role == "own" and self.source.name.endswith(ZIP_SUFFIX)
        if not (is_zipped and isinstance(self.data, bytes)):
            return self.data
        archive = ZipFile(BytesIO(self.data))
        return archive.read(archive.infolist()[0])
