"""What a user sends, from a message, an option, a form or a forward, as named text and files."""

import re

import discord

from bot.errors import RefusalError
from bot.reply import MAZE_SUFFIX, SOLVED_SUFFIX, ZIP_SUFFIX
from bot.request import Purpose, Source
from solver.assignments import Format
from solver.recognising.chat import is_list_of_moves
from solver.recognising.roles import is_named_as_text
from solver.reports.files import is_record

TYPED_NAME = "maze.txt"
_LONGEST_NAME = 60
_REPLY_MAZES = (r"\.maze$", r"\.solved$", r"^[a-z]+-[a-z]+-\d+x\d+-\d+\.txt$")
"""The names of the files in which a reply may have its maze, the best first."""
_BLOCK = re.compile(r"```(.*?)```", re.DOTALL)
_LANGUAGE = re.compile(r"(?!(.)\1\1)(?:[A-Za-z][a-z0-9+#-]{0,11})?[ \t]*")
_QUOTE = re.compile(r"^(?:>>> |> |>$)", re.MULTILINE)
_ESCAPE = re.compile(r"\\([^\w\s]|_)")
_MENTION = r"<(?:@[!&]?|#|a?:\w+:)\d+>"
_MENTION_OR_CODE = re.compile(rf" ?{_MENTION}$|{_MENTION} ?|`", re.MULTILINE)
_WORD = re.compile(r"[a-z]{3}")
_WRAPPERS = ("***", "**", "*", "__", "_", "~~", "||")
"""What makes text bold, italic, underlined, struck out or a spoiler."""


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

    A file that is named neither as text nor as the tester's is left out, unless the bot was asked
    and it is a zip or there is no other.
    """
    parts: list[discord.Message | discord.MessageSnapshot] = [message, *message.message_snapshots]
    files = given("unknown", *(file for part in parts for file in part.attachments), quoted=quoted)
    sources = [file for file in files if _is_worth_reading(file, asked=asked)]
    if asked and not sources:
        sources = files[:1]
    for part in parts:
        sources += given("unknown", *filter(str.strip, code_blocks(part.content)), quoted=quoted)
        if (chat := plain_text(part.content)).strip():
            sources.append(Source(TYPED_NAME, chat, "unknown", quoted, is_chat=True))
    return sources


def _is_worth_reading(file: Source, *, asked: bool) -> bool:
    if file.is_zip:
        return asked or "results" in file.name.casefold()
    return is_named_as_text(file.name) or is_record(file.name)


def sources_in_post(post: discord.Message, *, asked: bool) -> list[Source]:
    """A post's sources. If it asks the bot or lists moves, those of the message above it too."""
    sources = sources_in(post, asked=asked)
    chat = plain_text(post.content)
    lists_moves = any(map(is_list_of_moves, [*code_blocks(post.content), chat, *chat.splitlines()]))
    if (asked or lists_moves) and (above := quoted_by(post)):
        sources += maze_in_reply(above, quoted=True) or sources_in(above, asked=asked, quoted=True)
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


def code_blocks(content: str) -> list[str]:
    r"""The text of each code block. What follows the fence may be a language or a first line.

    >>> code_blocks("```java\na``` or ```4\n5```")
    ['a', '4\n5']
    """
    blocks = []
    for block in _BLOCK.findall(content):
        if all(line.startswith(">") for line in block.split("\n")[1:]):
            block = _QUOTE.sub("", block)
        first, newline, rest = block.partition("\n")
        like_a_row = first.strip() and len(first) == len(rest.partition("\n")[0]) > 2
        is_language = newline and _LANGUAGE.fullmatch(first.rstrip("\r")) and not like_a_row
        blocks.append(rest if is_language else block)
    return blocks


def plain_text(content: str) -> str:
    r"""The text outside code blocks, without its formatting.

    >>> plain_text("> **###**\n> ||\\#S#|| <:wave:1>")
    '###\n#S#'
    """
    lines = _MENTION_OR_CODE.sub("", _QUOTE.sub("", _BLOCK.sub("\n", content))).split("\n")
    for wrapper in _WRAPPERS:
        lines = _unwrapped(lines, wrapper)
    return _ESCAPE.sub(r"\1", "\n".join(lines))


def _unwrapped(lines: list[str], wrapper: str) -> list[str]:
    """Take a wrapper off the ends of lines. Its character may be a cell too, and those stay.

    >>> _unwrapped(["*******", "*S E*", "*******"], "**")
    ['*****', '*S E*', '*****']
    """
    size, symbol = len(wrapper), wrapper[0]
    bare = [line.removeprefix(wrapper).removesuffix(wrapper) for line in lines]
    used = [n for n, line in enumerate(lines) if symbol in line and not _WORD.search(line)]
    if not used or all(bare[n].strip() and symbol not in bare[n] for n in used):
        return bare
    first, last = used[0], used[-1]
    rows = lines[first : last + 1]
    if len(rows) < 3 or not (rows[0].startswith(wrapper) and rows[-1].endswith(wrapper)):
        return lines
    if len(rows[0]) - size == len(rows[1]) and len(rows[-1]) - size == len(rows[-2]):
        rows = [rows[0][size:], *rows[1:-1], rows[-1][:-size]]
    elif wrapper == "**" and _is_thick_only_at_the_sides(rows, symbol):
        rows = bare[first : last + 1]
    return lines[:first] + rows + lines[last + 1 :]


def _is_thick_only_at_the_sides(rows: list[str], wall: str) -> bool:
    """Each row of a maze of stars is in bold if its side walls are three thick and its top one."""
    wrapped = all(row.startswith(wall * 2) and row.endswith(wall * 2) for row in rows)
    thick = sum(row.startswith(wall * 3) and row.endswith(wall * 3) for row in rows[1:-1])
    return wrapped and thick >= max(1, len(rows) - 4) and bool(rows[1].strip(wall))
