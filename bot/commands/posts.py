"""Answer mazes posted in channels and DMs, and keep each reply in step with its post."""

import asyncio
from contextlib import suppress
from dataclasses import dataclass, field
from datetime import timedelta

import discord
from cachetools import LRUCache
from discord.ext import commands

import solver
from bot import delivery
from bot.audience import asks_us, is_for_us
from bot.commands.feature import Feature
from bot.desk import Desk, Reading, asked_about
from bot.errors import NETWORK_ERRORS, RefusalError, explain, log_network_error
from bot.replies.reply import UPLOAD_LIMIT, Reply
from bot.replies.solution import solution_reply
from bot.sources import Source

_POSTS_REMEMBERED = 10_000
_JUST_NOW = timedelta(minutes=5)


@dataclass
class _Exchange:
    """A post and its replies. It holds ids and a hash, and nothing that was said."""

    channel: discord.PartialMessageable
    version: int | None = None
    """Identifies the post as it now reads. None once it is deleted."""
    replies: list[int] = field(default_factory=list)
    turn: asyncio.Lock = field(default_factory=asyncio.Lock)
    updates_pending: int = 0


class Posts(Feature):
    def __init__(self, desk: Desk, client: discord.Client) -> None:
        super().__init__(desk)
        self._client = client
        self._exchanges: LRUCache[int, _Exchange] = LRUCache(_POSTS_REMEMBERED)

    @commands.Cog.listener()
    async def on_message(self, post: discord.Message) -> None:
        if is_for_us(post, self.desk.config):
            await self._update(post.id, post.channel.id, post)

    @commands.Cog.listener()
    async def on_raw_message_edit(self, event: discord.RawMessageUpdateEvent) -> None:
        post = event.message
        # Pinning a message or unfurling its links also counts as an edit.
        by_author = post.edited_at and discord.utils.utcnow() - post.edited_at < _JUST_NOW
        if post.id in self._exchanges or (by_author and is_for_us(post, self.desk.config)):
            await self._update(post.id, post.channel.id, post)

    @commands.Cog.listener()
    async def on_raw_message_delete(self, event: discord.RawMessageDeleteEvent) -> None:
        if event.message_id in self._exchanges:
            await self._update(event.message_id, event.channel_id, None)

    @commands.Cog.listener()
    async def on_raw_bulk_message_delete(self, event: discord.RawBulkMessageDeleteEvent) -> None:
        for post_id in event.message_ids.intersection(self._exchanges):
            await self._update(post_id, event.channel_id, None)

    async def _update(self, post_id: int, channel_id: int, post: discord.Message | None) -> None:
        """Bring the replies in line with the post. Of several quick changes, the last one wins."""
        channel = self._client.get_partial_messageable(channel_id)
        exchange = self._exchanges.setdefault(post_id, _Exchange(channel))
        version = hash((post.content, *(file.id for file in post.attachments))) if post else None
        if version == exchange.version:
            return
        exchange.version = version
        exchange.updates_pending += 1
        try:
            with self.jobs.in_hand():
                async with exchange.turn:
                    wanted = exchange.version == version
                    replies = await self._replies_to(post) if post and wanted else []
                    if exchange.version == version:
                        await _show(exchange, post, replies)
        except NETWORK_ERRORS as error:
            log_network_error("reply to a post", error)
        finally:
            exchange.updates_pending -= 1
            if not exchange.replies and not exchange.updates_pending:
                self._exchanges.pop(post_id, None)

    async def _replies_to(self, post: discord.Message) -> list[Reply]:
        asked = asks_us(post)
        sources: dict[Source, solver.Finding] = {}
        try:
            sources = await (self._asked_about(post) if asked else self._plain_to_see(post))
            if sources:
                self.jobs.admit(post.author.id)
            return await self.desk.each([*sources], lambda one: self._answer(one, sources[one]))
        except Exception as error:
            reply = explain(error)
            return [reply] if asked or sources else []

    async def _plain_to_see(self, post: discord.Message) -> dict[Source, solver.Finding]:
        features = self.desk.config.features
        offered = {"maze": features.solve, "output": features.check}
        findings = await self.desk.survey(post)
        return {source: found for source, found in findings.items() if offered.get(found)}

    async def _asked_about(self, post: discord.Message) -> dict[Source, solver.Finding]:
        """What is in the post or, if nothing is, in the message that it replies to."""
        findings = await self.desk.survey(post)
        quoted = post.reference and post.reference.resolved
        if isinstance(quoted, discord.Message) and set(findings.values()) <= {"nothing"}:
            findings = await self.desk.survey(quoted)
        findings = {one: found for one, found in findings.items() if _has_substance(one, found)}
        return {one: findings[one] for one in asked_about(findings, ("maze", "perhaps", "output"))}

    async def _answer(self, source: Source, finding: solver.Finding) -> Reply:
        features = self.desk.config.features
        if finding == "output" and features.check:
            return await self.desk.check(source, None, Reading(), UPLOAD_LIMIT, "short")
        if finding != "output" and features.solve:
            return await self.desk.answer(source, Reading(), solution_reply, UPLOAD_LIMIT)
        raise RefusalError(
            f"{'Checking' if finding == 'output' else 'Solving'} is turned off here."
        )


def _has_substance(source: Source, finding: solver.Finding) -> bool:
    """A line of chat deserves a pointer to `/help`, and not an error about its walls."""
    return (
        finding != "nothing"
        or not isinstance(source.content, str)
        or "\n" in source.content.strip()
    )


async def _show(exchange: _Exchange, post: discord.Message | None, replies: list[Reply]) -> None:
    """Edit the replies that there are, add those that are missing, and delete the rest."""
    for number, reply in enumerate(replies):
        assert post is not None
        earlier = exchange.replies[number] if number < len(exchange.replies) else None
        exchange.replies[number : number + 1] = [await delivery.reply_to(post, reply, earlier)]
    while len(exchange.replies) > len(replies):
        with suppress(discord.NotFound):
            await exchange.channel.get_partial_message(exchange.replies.pop()).delete()
