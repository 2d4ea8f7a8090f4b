"""A message, attachment, form or forward, as named text that may hold a maze."""

import asyncio
import re
from dataclasses import dataclass
from pathlib import PurePath

import discord

import solver
from bot.errors import NETWORK_ERRORS, RefusalError, log_network_error
from bot.markdown import code_blocks, plain_text

TYPED_NAME = "maze.txt"
TEXT_BOX_LIMIT = 4000
_TEXT_SUFFIXES = {"", ".txt", ".text", ".maze", ".lay", ".map", ".csv", ".tsv", ".dat", ".in"}
_OUTPUT_SUFFIXES = {".solved", ".trace", ".out", ".log"}
_DOWNLOAD_SECONDS = 30


@dataclass(frozen=True, eq=False)
class Source:
    """Text in hand, or an attachment that is yet to be downloaded."""

    name: str
    content: str | bytes | discord.Attachment
    cut: bool = False
    """Whether it is a paste that fills a form's text box, and so has probably lost its end."""
    examined: solver.Content | None = None
    """What was read in finding out what it is, so that it is not read again."""

    @classmethod
    def of(cls, content: str | discord.Attachment) -> "Source":
        if isinstance(content, str):
            return cls(TYPED_NAME, content)
        # The name is shown in replies and given to files, so it keeps only harmless characters.
        name = re.sub(r"[^\w.-]+", "_", content.filename)[-60:].lstrip(".")
        return cls(name or TYPED_NAME, content)

    @property
    def size(self) -> int:
        content = self.content
        return content.size if isinstance(content, discord.Attachment) else len(content)

    @property
    def is_typed(self) -> bool:
        return isinstance(self.content, str)

    @property
    def could_be_text(self) -> bool:
        """Whether it is worth downloading unasked. Long pastes come with no content type."""
        return PurePath(self.name).suffix.lower() in _TEXT_SUFFIXES | _OUTPUT_SUFFIXES


async def download(attachment: discord.Attachment) -> bytes:
    for _ in range(2):
        try:
            async with asyncio.timeout(_DOWNLOAD_SECONDS):
                return await attachment.read()
        except NETWORK_ERRORS as error:
            log_network_error("download a file", error)
    raise RefusalError("I could not download that file from Discord. Please send it again.")


def given(*contents: str | discord.Attachment | None) -> list[Source]:
    """The options or form fields that were filled in."""
    return [Source.of(content) for content in contents if content]


def sources_in(message: discord.Message) -> list[Source]:
    """Every part of a message, and of any that it forwards: files, code blocks, then the rest."""
    parts: list[discord.Message | discord.MessageSnapshot] = [message, *message.message_snapshots]
    texts = [
        text for part in parts for text in (*code_blocks(part.content), plain_text(part.content))
    ]
    return given(
        *(attachment for part in parts for attachment in part.attachments),
        *(text for text in texts if text.strip()),
    )
