"""Get a reply to Discord, or failing that the best one possible."""

import asyncio
import secrets
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager
from functools import partial
from io import BytesIO
from typing import Any, TypeVar

import discord

from bot.controls import decode
from bot.errors import APOLOGY, NETWORK_ERRORS, explain, log_network_error
from bot.replies.reply import Button, Choice, Menu, Reply

Sent = TypeVar("Sent")

_ALREADY_ACKNOWLEDGED, _BLOCKED_BY_AUTOMOD = 40060, 200000
_RETRY_SECONDS = 0.3
_BLOCKED = Reply(
    "This server's AutoMod blocked my reply. Try a DM, or ask a moderator to exempt my role."
)


async def acknowledge(interaction: discord.Interaction, private: bool, *, in_place: bool) -> None:
    await _first_response(
        lambda: interaction.response.defer(ephemeral=private, thinking=not in_place)
    )


async def update(interaction: discord.Interaction, reply: Reply) -> None:
    """Acknowledge a press and change its message's text and buttons, in one request."""
    changes = {"attachments": _kept_files(interaction), **_message(reply)}
    await _first_response(lambda: interaction.response.edit_message(**changes))


async def answer(
    interaction: discord.Interaction, replies: list[Reply], private: bool, in_place: bool = False
) -> None:
    """Fill in the deferred response, or update the message whose button was pressed."""

    def fill_in(reply: Reply) -> Awaitable[object]:
        files = _kept_files(interaction) if in_place else _files(reply)
        return interaction.edit_original_response(attachments=files, **_message(reply))

    def follow_up(reply: Reply) -> Awaitable[object]:
        return interaction.followup.send(files=_files(reply), ephemeral=private, **_message(reply))

    for number, reply in enumerate(replies):
        await _deliver(reply, follow_up if number else fill_in)


@asynccontextmanager
async def reporting(interaction: discord.Interaction) -> AsyncIterator[None]:
    """Answer the interaction with any error that the block raises."""
    try:
        yield
    except Exception as error:
        await report(interaction, error)


async def report(interaction: discord.Interaction, error: Exception) -> None:
    """Tell the user what went wrong, at whatever stage the interaction has reached."""
    try:
        if isinstance(error, NETWORK_ERRORS):
            raise error
        reply = explain(error)
        match interaction.response.type:
            case None:
                await interaction.response.send_message(reply.text, ephemeral=True)
            case discord.InteractionResponseType.deferred_message_update:
                # An error must not replace the message whose button was pressed.
                await interaction.followup.send(reply.text, ephemeral=True)
            case _:
                await answer(interaction, [reply], private=True)
    except NETWORK_ERRORS as failure:
        log_network_error("answer an interaction", failure)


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
    me = post.guild and post.guild.me  # None if the message has come before its server.
    if not me or isinstance(channel, discord.PartialMessageable):
        return discord.Permissions.all()
    if isinstance(channel, discord.Thread) and channel.parent is None:
        return discord.Permissions.all()
    return channel.permissions_for(me)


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
            if isinstance(error, discord.HTTPException) and error.code == _BLOCKED_BY_AUTOMOD:
                log_network_error("send a reply, as AutoMod blocked it", error)
                return await send(_BLOCKED)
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


def _kept_files(interaction: discord.Interaction) -> list[discord.Attachment]:
    """An edit drops every file that it does not list."""
    return interaction.message.attachments if interaction.message else []


def _files(reply: Reply) -> list[discord.File]:
    return [
        discord.File(BytesIO(file.data), file.name, description=file.description)
        for file in reply.files
    ]


def _message(reply: Reply) -> dict[str, Any]:
    view = discord.ui.View(timeout=None)
    if menu := reply.menu:
        options = [discord.SelectOption(**vars(choice)) for choice in menu.choices]
        view.add_item(
            discord.ui.Select(
                custom_id=menu.control.id, placeholder=menu.placeholder, options=options
            )
        )
    for button in reply.buttons:
        view.add_item(
            discord.ui.Button(
                label=button.label, custom_id=button.control.id, disabled=not button.enabled
            )
        )
    # Presses are routed by id. A finished view is only drawn: discord.py neither stores it nor
    # times it out, as it does a private message's view, dynamic items and all.
    view.stop()
    return {"content": reply.text, "view": view}


def reply_in(message: discord.Message) -> Reply:
    """The text, the buttons and the menu of one of the bot's own messages."""
    rows = (row for row in message.components if isinstance(row, discord.ActionRow))
    buttons, menu = [], None
    for item in (item for row in rows for item in row.children):
        control = decode(item.custom_id or "")
        if control and isinstance(item, discord.Button):
            buttons.append(Button(item.label or "", control, not item.disabled))
        elif control and isinstance(item, discord.SelectMenu):
            choices = (Choice(each.label, each.value, each.description) for each in item.options)
            menu = Menu(item.placeholder or "", control, tuple(choices))
    return Reply(message.content, buttons=tuple(buttons), menu=menu)
