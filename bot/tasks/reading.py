"""From a job's parts to mazes, and to a reply for each."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import cached_property

import solver
from bot.errors import RefusalError, explain
from bot.parts import Part
from bot.replies.reply import MAZE_SUFFIX, SOLVED_SUFFIX, ZIP_SUFFIX, Reply
from bot.request import Job
from solver.recognising.roles import Role, role_of

NO_MAZE = "I found no maze in that message. `/help` shows one that you can copy."


@dataclass(frozen=True, eq=False)
class Item:
    """One thing to answer: a whole part, or one of the several mazes typed in it."""

    part: Part
    finding: solver.Finding
    content: solver.Content | None = None
    """What was read in finding out what it is, so that it is not read again."""

    @property
    def name(self) -> str:
        """The name that it had when it was first sent."""
        name = self.part.source.name
        if self.part.source.role != "own":
            return name
        return name.removesuffix(ZIP_SUFFIX).rpartition(".")[0] if _is_reply_file(name) else name

    @property
    def is_plainly_output(self) -> bool:
        source = self.part.source
        is_named_so = source.role == "unknown" and source.name.lower().endswith(SOLVED_SUFFIX)
        return self.finding == "output" or is_named_so

    @property
    def is_maze(self) -> bool:
        return self._role == "maze"

    @property
    def may_be_output(self) -> bool:
        """Words such as `No path found.` count in a file or a code block, but not in chat."""
        return self.is_plainly_output if self.part.source.is_chat else self._role == "output"

    @cached_property
    def _role(self) -> Role:
        source = self.part.source
        if self.content and (self.finding != "nothing" or not source.is_chat):
            return role_of(self.part.data, self.content, source.name)
        if self.finding == "maze" and not self.is_plainly_output:
            return "maze"
        is_said = (
            self.finding == "output" or source.is_zip or solver.is_named_as_output(source.name)
        )
        return "output" if is_said else "other"

    def maze(self, job: Job) -> solver.Maze:
        if self.content:
            return self.content.maze()
        text, source = self.part.read(), self.part.source
        if source.role != "own":
            return job.reader.parse(text)
        is_plain = source.name.removesuffix(ZIP_SUFFIX).endswith(MAZE_SUFFIX)
        read = solver.from_plain if is_plain else solver.from_pretty
        text = text if isinstance(text, str) else text.decode()
        return read(text, max_cells=job.limits.cells, format=source.format)


def _is_reply_file(name: str) -> bool:
    return name.removesuffix(ZIP_SUFFIX).endswith((MAZE_SUFFIX, SOLVED_SUFFIX))


def items_in(job: Job) -> list[Item]:
    """Each part as what its sender says that it is, or else as what it plainly is."""
    return [item for part in job.parts for item in _items(part, job)]


def _items(part: Part, job: Job) -> list[Item]:
    source = part.source
    if source.role != "unknown":
        return [Item(part, "output" if source.role == "output" else "maze")]
    if part.problem:
        # Answering it gives the reason.
        return [Item(part, "maze" if source.is_named_as_maze else "nothing")]
    if source.is_zip:
        return [Item(part, "nothing")]
    if isinstance(part.data, bytes) and (error := solver.rule_out(part.data)):
        return [Item(Part(source, b"", solver.MazeError(error.reason)), "nothing")]
    items = []
    for content in solver.examine(part.data, split=source.is_typed, reader=job.reader):
        items.append(Item(replace(part, data=content.text or part.data), content.finding, content))
    return items


def asked_about(items: Sequence[Item], *wanted: solver.Finding) -> list[Item]:
    """The items that the asker must mean. Failing any, the likeliest, to say what is wrong."""
    meant = [item for item in items if item.finding in wanted] or [*items[:1]]
    if not meant:
        raise RefusalError(NO_MAZE)
    return meant


def reply_to_each(job: Job, items: Sequence[Item], answer: Callable[[Item], Reply]) -> list[Reply]:
    """A reply for each item up to the limit. One's error does not spoil the others."""
    most, replies = job.limits.mazes_per_message, []
    for item in items[:most]:
        try:
            replies.append(answer(item))
        except MemoryError:
            raise
        except Exception as error:
            named = len(items) > 1 and not item.part.source.is_typed
            replies.append(explain(error, item.name if named else ""))
    if len(items) > most:
        limit = solver.counted(most, "maze")
        replies.append(Reply(f"The limit is {limit} a message. Please send the rest in another."))
    return replies
