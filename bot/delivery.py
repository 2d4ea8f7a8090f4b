"""Get a reply to Discord, or failing that the best one possible."""

import asyncio
import secrets
from collections.abc import Awaitable, Callable
from functools import partial
from io import BytesIO
from typing import Any, TypeVar

import discord

from bot.errors import APOLOGY, NETWORK_ERRORS, log_network_error
from bot.replies.reply import Reply

Sent = TypeVar("Sent")

_ALREADY_ACKNOWLEDGED = 40060
_RETRY_SECONDS = 0.3


async def acknowledge(interaction: discord.Interaction, *, private: bool, thinking: bool) -> None:
    await _first_response(lambda: interaction.response.defer(ephemeral=private, thinking=thinking))


async def update(interaction: discord.Interaction, reply: Reply) -> None:
    """Acknowledge a press and change its message's text and buttons, in one request."""
    await _first_response(lambda: interaction.response.edit_message(**_message(reply)))


async def answer(
    interaction: discord.Interaction, reply: Reply, *, keep_files: bool = False
) -> None:
    """Fill in the deferred response, or update the message whose button was pressed."""

    def send(reply: Reply) -> Awaitable[object]:
        files = discord.utils.MISSING if keep_files else _files(reply)
        return interaction.edit_original_response(attachments=files, **_message(reply))

    await _deliver(reply, send)


async def follow_up(interaction: discord.Interaction, reply: Reply, *, private: bool) -> None:
    def send(reply: Reply) -> Awaitable[object]:
        return interaction.followup.send(files=_files(reply), ephemeral=private, **_message(reply))

    await _deliver(reply, send)


async def reply_to(post: discord.Message, reply: Reply, earlier: int | None) -> int:
    """Reply to a post, in place of an earlier reply if that is still there. Return the id."""
    allowed = permissions_for(post)
    if not allowed.attach_files:
        reply = reply.without_files()
    if earlier is not None:
        message = discord.PartialMessage(channel=post.channel, id=earlier)
        try:
            await _deliver(
                reply, lambda reply: message.edit(attachments=_files(reply), **_message(reply))
            )
        except discord.NotFound:
            pass
        else:
            return earlier
    # Discord drops a second message with the same nonce, which makes a retry safe.
    options: dict[str, Any] = {"nonce": secrets.randbits(64)}
    if allowed.read_message_history:
        options["reference"] = post.to_reference(fail_if_not_exists=False)
    sent = await _deliver(
        reply, lambda reply: post.channel.send(files=_files(reply), **options, **_message(reply))
    )
    return sent.id


def permissions_for(post: discord.Message) -> discord.Permissions:
    """What the bot may do where this was posted. If that is not known, it tries everything."""
    channel = post.channel
    if post.guild is None or isinstance(channel, discord.PartialMessageable):
        return discord.Permissions.all()
    if isinstance(channel, discord.Thread) and channel.parent is None:
        return discord.Permissions.all()
    return channel.permissions_for(post.guild.me)


async def _first_response(request: Callable[[], Awaitable[object]]) -> None:
    try:
        await _with_retry(request)
    except discord.HTTPException as error:
        if error.code != _ALREADY_ACKNOWLEDGED:  # The first try got through after all.
            raise


async def _deliver(reply: Reply, send: Callable[[Reply], Awaitable[Sent]]) -> Sent:
    """Send the reply; if it is refused, then without its files; if that is too, an apology."""
    for version in [reply, reply.without_files()] if reply.files else [reply]:
        try:
            return await _with_retry(partial(send, version))
        except discord.NotFound:
            raise
        except NETWORK_ERRORS as error:
            log_network_error("send a reply", error)
    return await send(APOLOGY)


async def _with_retry(request: Callable[[], Awaitable[Sent]]) -> Sent:
    """discord.py retries a 429 and most 5xx errors itself, but not a 503 or a lost connection."""
    try:
        return await request()
    except NETWORK_ERRORS as error:
        if isinstance(error, discord.HTTPException) and error.status < 500:
            raise
    await asyncio.sleep(_RETRY_SECONDS)
    return await request()


def _files(reply: Reply) -> list[discord.File]:
    return [
        discord.File(BytesIO(file.data), file.name, description=file.description)
        for file in reply.files
    ]


def _message(reply: Reply) -> dict[str, Any]:
    view = discord.ui.View(timeout=None)
    for button in reply.buttons:
        view.add_item(
            discord.ui.Button(label=button.label, custom_id=button.id, disabled=not button.enabled)
        )
    # Presses are routed by id. A finished view is only drawn: discord.py neither stores it nor
    # times it out, as it does a private message's view, dynamic items and all.
    view.stop()
    return {"content": reply.text, "view": view}
