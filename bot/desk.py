"""The one path from a source to a reply, whichever way the source came in."""

from collections.abc import Awaitable, Callable, Collection, Sequence
from dataclasses import dataclass, replace
from functools import partial

import discord

import solver
from bot.config import MIB, Config
from bot.errors import RefusalError, explain
from bot.jobs import Jobs
from bot.replies.reply import Reply
from bot.replies.verdict import Detail, verdict_reply
from bot.sources import TEXT_BOX_LIMIT, Source, download, sources_in

Compose = Callable[[solver.Maze, str, int], Reply]
"""Makes a reply from a maze, its name and the upload limit."""


@dataclass(frozen=True)
class Reading:
    """The user's say in how a maze is read."""

    wall: str | None = None
    start: str | None = None
    end: str | None = None


class Desk:
    def __init__(self, config: Config) -> None:
        self.config = config
        self.limits = config.limits
        self.jobs = Jobs(config.limits)

    async def fetch(self, source: Source) -> str | bytes:
        """The source's content. Its size is checked first, as a download has no cap of its own."""
        content, limit = source.content, self.limits.file_mib
        if source.cut:
            raise RefusalError(
                f"Your paste was cut at the form's {TEXT_BOX_LIMIT:,} characters. "
                "Save all of it to a file, and upload that."
            )
        if source.size > limit * MIB:
            raise RefusalError(
                f"This file is too big: {source.size:,} bytes is over the limit of {limit:g} MiB."
            )
        if not isinstance(content, discord.Attachment):
            return content
        return await self.jobs.download(lambda: download(content), source.size)

    async def read_maze(self, source: Source, reading: Reading) -> solver.Maze:
        if source.examined and reading == Reading():
            return source.examined.maze()
        data = await self.fetch(source)
        return await self.jobs.run(
            lambda: solver.parse(data, **vars(reading), max_cells=self.limits.cells), len(data)
        )

    async def answer(
        self, source: Source, reading: Reading, compose: Compose, upload_limit: int, cost: int = 1
    ) -> Reply:
        maze = await self.read_maze(source, reading)
        return await self.jobs.run(
            lambda: compose(maze, source.name, upload_limit), cost * maze.size
        )

    async def check(
        self,
        output: Source,
        maze: Source | None,
        reading: Reading,
        upload_limit: int,
        detail: Detail,
        rules: solver.Rules | None = None,
    ) -> Reply:
        printed = await self.fetch(output)
        grid = await self.fetch(maze) if maze else None

        def judge() -> Reply:
            cells, examined = self.limits.cells, output.examined
            if examined and examined.finding == "output" and not (maze or rules):
                verdict = examined.verdict(max_cells=cells)
            else:
                verdict = solver.check(printed, grid, **vars(reading), max_cells=cells, rules=rules)
            return verdict_reply(verdict, upload_limit, detail)

        return await self.jobs.run(judge, len(printed) + len(grid or ""))

    async def each(
        self, sources: Sequence[Source], answer: Callable[[Source], Awaitable[Reply]]
    ) -> list[Reply]:
        """A reply for each source up to the limit. One's error does not spoil the others."""
        most, replies = self.limits.mazes_per_message, []
        for source in sources[:most]:
            try:
                replies.append(await answer(source))
            except Exception as error:
                replies.append(
                    explain(error, source.name if len(sources) > 1 and not source.is_typed else "")
                )
        if len(sources) > most:
            limit = solver.counted(most, "maze")
            replies.append(
                Reply(f"The limit is {limit} a message. Please send the rest in another.")
            )
        return replies

    async def survey(self, message: discord.Message) -> dict[Source, solver.Finding]:
        """What each part of a message plainly is. Each keeps what was downloaded and read."""
        findings: dict[Source, solver.Finding] = {}
        for source in await self.jobs.glance(lambda: sources_in(message)):
            try:
                findings |= await self._examine(source)
            except RefusalError:
                # It is unread, so only its name can tell. Answering it repeats the refusal.
                findings[source] = "maze" if "maze" in source.name.lower() else "nothing"
        return findings

    async def _examine(self, source: Source) -> dict[Source, solver.Finding]:
        if not source.could_be_text:
            return {source: "nothing"}
        data, typed = await self.fetch(source), source.is_typed
        examine = partial(solver.examine, data, split=typed, max_cells=self.limits.cells)
        parts = await (self.jobs.glance(examine) if typed else self.jobs.run(examine, len(data)))
        return {
            replace(source, content=part.text or data, examined=part): part.finding
            for part in parts
        }


def asked_about(findings: dict[Source, solver.Finding], wanted: Collection[str]) -> list[Source]:
    """The parts that the asker must mean. Failing any, the likeliest, to say what is wrong."""
    parts = [source for source, finding in findings.items() if finding in wanted] or [*findings][:1]
    if not parts:
        raise RefusalError("I found no maze in that message. `/help` shows one that you can copy.")
    return parts
