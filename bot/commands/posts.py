"""Answer mazes posted in channels and DMs, and keep each reply in step with its post."""

import asyncio
import re
from contextlib import suppress
from dataclasses import dataclass, field
from datetime import timedelta

import discord
from cachetools import LRUCache

import solver
from bot import delivery
from bot.commands.audience import access_of, asks_us, is_for_us, ways_to_post
from bot.commands.sources import plain_text, sources_in_post
from bot.controls import AnswerButton
from bot.errors import TryLaterError, explain
from bot.features.help import Help
from bot.features.post import AnswerPost
from bot.intake import Intake
from bot.jobs.turns import Backlog, BackloggedError, OnceAMinute, OverQuotaError
from bot.network import NETWORK_ERRORS, log_network_error, with_retry
from bot.reply import Reply
from bot.request import Request, Source
from solver.recognising.chat import could_hold_grid

_POSTS_REMEMBERED = 10_000
_JUST_NOW = timedelta(minutes=5)
_ASKS_FOR_HELP = re.compile(r"[\s/!]*help( me)?( please)?[\s.!?]*", re.IGNORECASE)
_BACKLOGGED = Reply(
    "Discord lets me send only about one message a second here, so I have skipped some posts. "
    "Send yours again, or use a command."
)


@dataclass
class _Exchange:
    """A post and its replies. It holds ids and a hash, and nothing that was said."""

    channel: discord.PartialMessageable
    version: int | None = None
    """A hash of the post's text and files as they now are. None once it is deleted."""
    replies: list[int] = field(default_factory=list)
    turn: asyncio.Lock = field(default_factory=asyncio.Lock)
    updates_pending: int = 0


class Posts:
    def __init__(self, intake: Intake, client: discord.Client) -> None:
        self._intake, self._client = intake, client
        self._exchanges: LRUCache[int, _Exchange] = LRUCache(_POSTS_REMEMBERED)
        self._backlog = Backlog()
        self._refusals = OnceAMinute()

    async def on_message(self, post: discord.Message) -> None:
        if is_for_us(post, self._client, self._intake.config):
            await self._update(post.id, post.channel.id, post)

    async def on_raw_message_edit(self, event: discord.RawMessageUpdateEvent) -> None:
        post = event.message
        # Pinning a message or unfurling its links also counts as an edit.
        by_author = post.edited_at and discord.utils.utcnow() - post.edited_at < _JUST_NOW
        if post.id in self._exchanges or (
            by_author and is_for_us(post, self._client, self._intake.config)
        ):
            await self._update(post.id, post.channel.id, post)

    async def on_raw_message_delete(self, event: discord.RawMessageDeleteEvent) -> None:
        if event.message_id in self._exchanges:
            await self._update(event.message_id, event.channel_id, None)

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
            with self._intake.in_flight():
                async with exchange.turn:
                    if exchange.version == version:
                        await (self._answer(exchange, post) if post else _trim(exchange, 0))
        except NETWORK_ERRORS as error:
            log_network_error("reply to a post", error)
        finally:
            exchange.updates_pending -= 1
            if not exchange.replies and not exchange.updates_pending:
                self._exchanges.pop(post_id, None)

    async def _answer(self, exchange: _Exchange, post: discord.Message) -> None:
        version, asked = exchange.version, asks_us(post, self._client)
        request = self._request(post, asked)
        if request is None:
            await _trim(exchange, 0)
            return
        wants_errors = asked or any(source.is_named_as_maze for source in request.sources)
        try:
            self._intake.admit(request.access, request.task.needs)
            async with self._intake.replies(request) as replies:
                await self._show(exchange, version, post, replies)
        except NETWORK_ERRORS:
            raise
        except TryLaterError as refusal:
            # It was not read, so it may be chat, and whatever replies it has may still be right.
            if isinstance(refusal, OverQuotaError):
                wants_errors = self._refusals.allows(post.author.id)
            if wants_errors and not exchange.replies:
                await self._show(exchange, version, post, [explain(refusal)])
        except Exception as error:
            reply = explain(error)
            await self._show(exchange, version, post, [reply] if wants_errors else [])

    def _request(self, post: discord.Message, asked: bool) -> Request | None:
        """The post as a request. None for chat, which is not counted against its author."""
        config, reads_messages = self._intake.config, self._client.intents.message_content
        access = access_of(post.author, post.guild.id if post.guild else None, config).in_public
        sources = sources_in_post(post, asked=asked)
        course, limits = config.course.value, self._intake.task_limits
        if asked and not post.attachments and _ASKS_FOR_HELP.fullmatch(plain_text(post.content)):
            return Request(Help(ways_to_post(self._client, config)), [], access, course, limits)
        if not asked and all(_is_only_chat(source, course) for source in sources):
            return None
        in_channel = post.guild is not None
        withheld = in_channel and not reads_messages and bool(post.reference or not post.content)
        button = AnswerButton(post.id) if in_channel and not config.features.share else None
        return Request(AnswerPost(asked, withheld, button), sources, access, course, limits)

    async def _show(
        self, exchange: _Exchange, version: int | None, post: discord.Message, replies: list[Reply]
    ) -> None:
        """Edit the replies that there are, add those that are missing, and delete the rest."""
        for number, reply in enumerate(replies):
            if exchange.version != version:
                return
            if number:  # The first reply was counted with the post.
                try:
                    self._intake.quota.charge(post.author.id)
                except OverQuotaError as refusal:
                    if self._refusals.allows(post.author.id):
                        await self._send(exchange, version, post, explain(refusal))
                    return
            if number >= len(exchange.replies):
                if not await self._send(exchange, version, post, reply):
                    return
            else:
                earlier = exchange.replies[number]
                exchange.replies[number] = await delivery.reply_to(post, reply, earlier)
        if exchange.version == version:
            await _trim(exchange, len(replies))

    async def _send(
        self, exchange: _Exchange, version: int | None, post: discord.Message, reply: Reply
    ) -> bool:
        """Send a new reply in its turn, unless the post has changed. False if it was skipped."""
        try:
            async with self._backlog.turn(post.channel.id, post.author.id):
                if exchange.version == version:
                    exchange.replies.append(await delivery.reply_to(post, reply, None))
                return True
        except BackloggedError:
            if exchange.version == version and self._refusals.allows(post.channel.id):
                exchange.replies.append(await delivery.reply_to(post, _BACKLOGGED, None))
            return False


def _is_only_chat(source: Source, course: solver.Course) -> bool:
    """This runs in the bot's process, but in linear time, on a message's 4,000 characters."""
    if not isinstance(text := source.content, str):
        return False
    # A maze in a course's own characters may have only two rows.
    may_be_tiny_maze = course.has_own_characters and "\n" in text.strip()
    return not (may_be_tiny_maze or could_hold_grid(text))


async def _trim(exchange: _Exchange, kept: int) -> None:
    """Delete every reply after the first `kept`."""
    while len(exchange.replies) > kept:
        with suppress(discord.NotFound):
            await with_retry(exchange.channel.get_partial_message(exchange.replies[-1]).delete)
        exchange.replies.pop()
