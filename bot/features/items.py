"""Sort what a user sent into mazes, outputs and the rest, and reply to each maze."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from io import BytesIO
from zipfile import ZipFile

import solver
from bot.errors import RefusalError, explain
from bot.reply import MAZE_SUFFIX, SOLVED_SUFFIX, ZIP_SUFFIX, Reply
from bot.request import Request, Source
from solver.output.crashes import read_crash
from solver.recognising.chat import several_lists
from solver.recognising.content import Finding, rule_out
from solver.recognising.roles import Role, is_named_as_output, role_of
from solver.reports.files import is_record
from solver.words import counted


@dataclass(frozen=True, eq=False)
class Item:
    """A source, and what it seems to be. Text with several mazes in it gives an item for each."""

    source: Source
    finding: Finding
    examined: solver.Content | None = None
    """What was read in finding out what it is, so that it is not read again."""

    @property
    def name(self) -> str:
        """The name that the user gave it: the bot's own `a.txt.solved` is `a.txt`."""
        stem, dot, suffix = self.source.name.removesuffix(ZIP_SUFFIX).rpartition(".")
        is_own = self.source.sent_as == "own" and dot + suffix in (MAZE_SUFFIX, SOLVED_SUFFIX)
        return stem if is_own else self.source.name

    @property
    def is_plainly_output(self) -> bool:
        source = self.source
        is_named_so = source.sent_as == "unknown" and source.name.lower().endswith(SOLVED_SUFFIX)
        return self.finding == "output" or is_named_so

    @property
    def is_maze(self) -> bool:
        return self._role == "maze"

    @property
    def may_be_output(self) -> bool:
        """Words such as `No path found.` count in a file or a code block. In chat a crash does."""
        if self.source.is_chat:
            return self.is_plainly_output or read_crash(f"\n{self.source.read()!s}\n") is not None
        return self._role == "output"

    @cached_property
    def _role(self) -> Role:
        source = self.source
        if self.examined and (self.finding != "nothing" or not source.is_chat):
            return role_of(source.read(), self.examined, source.name)
        if self.finding == "maze" and not self.is_plainly_output:
            return "maze"
        if self.finding == "output" or source.is_zip or is_named_as_output(source.name):
            return "output"
        return "other"

    def maze(self, request: Request) -> solver.Maze:
        """Read it as a maze, or raise the error that says why it is none."""
        if self.examined:
            return self.examined.maze()
        if self.source.sent_as == "own":
            return _own_maze(self.source, request.limits.cells)
        return request.reader.parse(self.source.read())


def _own_maze(source: Source, max_cells: int) -> solver.Maze:
    """Read back the bot's own `.maze` file or drawing. A big one was zipped to be sent."""
    data = source.read_bytes()
    if source.is_zip and not source.is_typed:
        archive = ZipFile(BytesIO(data))
        data = archive.read(archive.infolist()[0])
    is_plain = source.name.removesuffix(ZIP_SUFFIX).endswith(MAZE_SUFFIX)
    read = solver.from_plain if is_plain else solver.from_pretty
    return read(data.decode(), max_cells=max_cells, format=source.format)


def items_in(request: Request) -> list[Item]:
    """Each source as what it was sent as or, if that is unknown, as what it looks like."""
    return [item for source in request.sources for item in _items(source, request.reader)]


def _items(source: Source, reader: solver.Reader) -> list[Item]:
    if source.sent_as != "unknown":
        return [Item(source, "output" if source.sent_as == "output" else "maze")]
    if source.problem:  # Replying to it as a maze will give the reason.
        return [Item(source, "maze" if source.is_named_as_maze else "nothing")]
    if is_record(source.name):
        return [Item(source, "output")]
    if source.is_zip:
        return [Item(source, "output" if _holds_only_a_record(source) else "nothing")]
    if not source.is_typed and (error := rule_out(source.read_bytes())):
        unread = replace(source, content=b"", problem=solver.MazeError(error.reason))
        return [Item(unread, "nothing")]
    found = solver.examine(source.read(), split=source.is_typed, reader=reader)
    is_words = source.is_chat and found[0].finding == "nothing"
    if is_words and (lists := several_lists(str(source.content))):
        return [Item(replace(source, content=each), "nothing") for each in lists]
    return [
        Item(replace(source, content=each.text or source.content), each.finding, each)
        for each in found
    ]


def _holds_only_a_record(archive: Source) -> bool:
    """Whether it is the tester's `results.zip`, and not a project's zip or a whole class's."""
    try:
        files = solver.files_in_zip(archive.read_bytes())
    except solver.MazeError:
        return False
    return [is_record(file.name) for file in files] == [True]


def asked_about(request: Request, items: Sequence[Item], *wanted: Finding) -> list[Item]:
    """The items of the wanted kinds. With none, the first item, whose error will say why."""
    meant = [item for item in items if item.finding in wanted] or [*items[:1]]
    if not meant:
        sought = request.access.named(solve="maze", check="output")
        raise RefusalError(f"I found no {sought} in that message. `/help` says what you can send.")
    return meant


def reply_to_each(
    request: Request, items: Sequence[Item], answer: Callable[[solver.Maze, str, Request], Reply]
) -> list[Reply]:
    """Answer each item as a maze, up to the limit. One's error does not spoil the others."""
    most, replies = request.limits.mazes_per_message, []
    for item in items[:most]:
        try:
            replies.append(answer(item.maze(request), item.name, request))
        except MemoryError:  # The worker must hear of this, as it has to be replaced.
            raise
        except Exception as error:
            is_one_of_several_files = len(items) > 1 and not item.source.is_typed
            replies.append(explain(error, item.name if is_one_of_several_files else ""))
    if len(items) > most:
        limit = counted(most, "maze")
        replies.append(
            Reply(f"I answer {limit} a message at most. Please send the rest in another.")
        )
    return replies
