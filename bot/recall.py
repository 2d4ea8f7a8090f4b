"""Get a reply's maze back from the reply itself, so that buttons need nothing stored."""

from collections.abc import Hashable
from contextlib import suppress
from io import BytesIO
from typing import TypeVar
from zipfile import ZipFile

import discord
from cachetools import LRUCache

import solver
from bot.config import MIB
from bot.errors import RefusalError
from bot.jobs import BIG, Jobs
from bot.markdown import code_blocks
from bot.replies.reply import MAZE_SUFFIX, SOLVED_SUFFIX, ZIP_SUFFIX
from bot.sources import TYPED_NAME, download

Kept = TypeVar("Kept", solver.Maze, solver.Walk)


class Recall:
    """Recent mazes and walks are kept, so that stepping neither downloads nor walks again."""

    def __init__(self, jobs: Jobs, cache_mib: int) -> None:
        self._jobs = jobs
        self._kept: LRUCache[Hashable, solver.Maze | solver.Walk] = LRUCache(
            cache_mib * MIB, _bytes_held
        )

    async def maze(self, message: discord.Message) -> solver.Maze:
        attached = _attachment(message, MAZE_SUFFIX)
        if attached is None and (blocks := code_blocks(message.content)):
            return await self._jobs.run(lambda: solver.from_pretty(blocks[0]))
        carrier = attached or _attachment(message, SOLVED_SUFFIX)
        if carrier is None:
            raise RefusalError("This message has lost its maze. Please send the maze again.")
        if isinstance(kept := self._kept.get(carrier.id), solver.Maze):
            return kept
        zipped = carrier.filename.endswith(ZIP_SUFFIX)
        weight = BIG if zipped else carrier.size
        data = await self._jobs.download(lambda: download(carrier), carrier.size)

        def read() -> solver.Maze:
            text = (_unzipped(data) if zipped else data).decode()
            return solver.from_plain(text) if attached else solver.from_pretty(text)

        return self._keep(carrier.id, await self._jobs.run(read, weight))

    def kept_walk(self, message: discord.Message, facing: solver.Direction) -> solver.Walk | None:
        kept = self._kept.get(_walk_key(message, facing))
        return kept if isinstance(kept, solver.Walk) else None

    async def walk(self, message: discord.Message, facing: solver.Direction) -> solver.Walk:
        if kept := self.kept_walk(message, facing):
            return kept
        maze = await self.maze(message)

        def walk() -> solver.Walk:
            steps = solver.walk(maze, facing)
            _ = steps.marked_at, steps.outcome  # Worked out now, they make every press a small job.
            return steps

        return self._keep(_walk_key(message, facing), await self._jobs.run(walk, maze.size))

    def _keep(self, key: Hashable, value: Kept) -> Kept:
        with suppress(ValueError):  # It is bigger than the whole cache.
            self._kept[key] = value
        return value


def maze_name(message: discord.Message) -> str:
    """The name that the maze had when it was sent."""
    for suffix in (MAZE_SUFFIX, SOLVED_SUFFIX):
        if attachment := _attachment(message, suffix):
            return attachment.filename.removesuffix(ZIP_SUFFIX).removesuffix(suffix)
    return TYPED_NAME


def _walk_key(message: discord.Message, facing: solver.Direction) -> Hashable:
    return (_attachment(message, MAZE_SUFFIX) or message).id, facing


def _attachment(message: discord.Message, suffix: str) -> discord.Attachment | None:
    endings = (suffix, suffix + ZIP_SUFFIX)
    return next((file for file in message.attachments if file.filename.endswith(endings)), None)


def _unzipped(data: bytes) -> bytes:
    """Only the bot's own archives get here, so their size is already known to be sane."""
    with ZipFile(BytesIO(data)) as archive:
        return archive.read(archive.namelist()[0])


def _bytes_held(value: solver.Maze | solver.Walk) -> int:
    overhead = 2000
    if isinstance(value, solver.Maze):
        return overhead + value.size
    return overhead + 5 * value.maze.size + 7 * len(value)
