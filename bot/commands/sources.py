"""What a user sends, from a message, an option, a form or a forward, as named text and files."""

import re

import discord

from bot.commands.markdown import code_blocks, plain_text
from bot.errors import RefusalError
from bot.reply import MAZE_SUFFIX, SOLVED_SUFFIX, ZIP_SUFFIX
from bot.request import Purpose, Source
from solver.assignments import Format
from solver.recognising.roles import is_named_as_text

TYPED_NAME = "maze.txt"
_LONGEST_NAME = 60
_REPLY_MAZES = (r"\.maze$", r"\.solved$", r"^[a-z]+-[a-z]+-\d+x\d+-\d+\.txt$")
"""The names of the files in which a reply may have its maze, the best first."""


def given(
    purpose: Purpose, *contents: str | discord.Attachment | None, quoted: bool = False
) -> list[Source]:
    """A source for each of these options or fields that was filled in."""
    return [
        Source(_name(content, purpose), content, purpose, quoted) for content in contents if content
    ]


def _name(content: str | discord.Attachment, purpose: Purpose) -> str:
    """A name is shown in replies and given to files, so it keeps only harmless characters."""
    if isinstance(content, str):
        return TYPED_NAME
    if purpose == "own":
        return content.filename
    return re.sub(r"[^\w.-]+", "_", content.filename)[-_LONGEST_NAME:].lstrip(".") or TYPED_NAME


def sources_in(message: discord.Message, *, asked: bool, quoted: bool = False) -> list[Source]:
    """The sources in a message, and in any that it forwards: files, code blocks, then the rest.

    A file that is not named as text is left out, unless the bot was asked and it is a zip or there
    is no other.
    """
    parts: list[discord.Message | discord.MessageSnapshot] = [message, *message.message_snapshots]
    files = given("unknown", *(file for part in parts for file in part.attachments), quoted=quoted)
    sources = [file for file in files if is_named_as_text(file.name) or (asked and file.is_zip)]
    if asked and not sources:
        sources = files[:1]
    for part in parts:
        sources += given("unknown", *filter(str.strip, code_blocks(part.content)), quoted=quoted)
        if (chat := plain_text(part.content)).strip():
            sources.append(Source(TYPED_NAME, chat, "unknown", quoted, is_chat=True))
    return sources


def sources_in_post(post: discord.Message, *, asked: bool) -> list[Source]:
    """The sources in a post and, if it asks the bot, those in the message that it replies to."""
    sources = sources_in(post, asked=asked)
    if asked and (quoted := quoted_by(post)):
        sources += maze_in_reply(quoted, quoted=True) or sources_in(quoted, asked=True, quoted=True)
    return sources


def quoted_by(post: discord.Message) -> discord.Message | None:
    """The message that a post replies to, if that is still there."""
    quoted = post.reference and post.reference.resolved
    return quoted if isinstance(quoted, discord.Message) else None


def maze_in_reply(message: discord.Message, *, quoted: bool = False) -> list[Source]:
    """The best copy of the maze among a bot reply's files. Empty for a person's message."""
    files = message.attachments if message.author.bot else []
    found = (file for name in _REPLY_MAZES for file in files if re.search(name, file.filename))
    return given("maze", next(found, None), quoted=quoted)


def carried_maze(message: discord.Message, format: Format | None) -> Source:
    """Where one of the bot's replies keeps its maze, so that its buttons need nothing stored.

    That is its `.maze` file, or else the drawing in its text, or else its `.solved` file.
    """
    plain, solved = (
        next((file for file in message.attachments if _unzipped(file.filename).endswith(end)), None)
        for end in (MAZE_SUFFIX, SOLVED_SUFFIX)
    )
    content = plain or next(iter(code_blocks(message.content)), None) or solved
    if content is None:
        raise RefusalError("This message has lost its maze. Please send the maze again.")
    named = plain or solved
    if isinstance(content, str):
        name = _unzipped(named.filename) if named else TYPED_NAME
    else:
        name = content.filename
    return Source(name, content, "own", format=format)


def _unzipped(name: str) -> str:
    return name.removesuffix(ZIP_SUFFIX)
