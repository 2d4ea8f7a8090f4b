"""Send replies to Discord. If one is refused, send its text alone, or else say why not."""

import secrets
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager, suppress
from enum import Enum, auto
from functools import partial
from io import BytesIO
from typing import Any

import discord

from bot.decoding import decode
from bot.errors import APOLOGY, RefusalError, explain
from bot.network import NETWORK_ERRORS, Sent, log_network_error, with_retry
from bot.reply import Button, Choice, Menu, Reply

_ALREADY_ACKNOWLEDGED, _BLOCKED_BY_AUTOMOD = 40060, 200000
_BLOCKED = Reply("This server's AutoMod blocked my reply. Ask a moderator to exempt my role.")
_FORCED_PRIVATE = (
    "That was not shared, as Discord lets only you see my replies here. Ask a moderator to add me "
    "to this server, or to allow Use External Apps."
)


class _Stage(Enum):
    """What an interaction's first response was. discord.py forgets one whose answer was lost."""

    THINKING = auto()
    """A new message, which is yet to be filled in."""
    UPDATING = auto()
    """A promise to change the message whose button was pressed."""
    DONE = auto()


async def acknowledge(interaction: discord.Interaction, private: bool, *, in_place: bool) -> None:
    """Promise an answer, unless the interaction has had its first response."""
    if _Stage not in interaction.extras:
        defer = partial(interaction.response.defer, ephemeral=private, thinking=not in_place)
        await _respond(interaction, _Stage.UPDATING if in_place else _Stage.THINKING, defer)


async def update(interaction: discord.Interaction, reply: Reply) -> None:
    """Acknowledge a press and change its message's text and buttons, in one request."""
    changes = {"attachments": _kept_files(interaction), **_message(reply)}
    await _respond(interaction, _Stage.DONE, partial(interaction.response.edit_message, **changes))


async def open_form(interaction: discord.Interaction, form: discord.ui.Modal) -> None:
    await _respond(interaction, _Stage.DONE, partial(interaction.response.send_modal, form))


async def answer(interaction: discord.Interaction, replies: list[Reply], private: bool) -> None:
    """Put the first reply in the message that was acknowledged, and send the rest after it."""
    follow_up = partial(_follow_up, interaction, private=private)
    for reply in replies:
        is_promised = interaction.extras[_Stage] is not _Stage.DONE
        await _deliver(reply, partial(_fill_in, interaction) if is_promised else follow_up)
        interaction.extras[_Stage] = _Stage.DONE


async def share(interaction: discord.Interaction, replies: list[Reply], private: bool) -> None:
    """Post the first reply in the channel, and only then let the second say that it is there."""
    public, afterwards = replies
    try:
        sent = await _send_best(public, partial(_follow_up, interaction, private=False))
    except NETWORK_ERRORS as error:
        log_network_error("share a verdict", error)
        again = "Discord did not take that message. Press `Share in channel` to try again."
        raise RefusalError(_BLOCKED.text if _is_automod(error) else again) from None
    if sent.flags.ephemeral:
        with suppress(*NETWORK_ERRORS):
            await sent.delete()  # It says that it was shared.
        raise RefusalError(_FORCED_PRIVATE)
    try:
        await with_retry(partial(_fill_in, interaction, afterwards))
    except NETWORK_ERRORS as error:
        log_network_error("turn a share button off", error)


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
        reply, stage = explain(error), interaction.extras.get(_Stage)
        if stage is None:
            send = partial(interaction.response.send_message, reply.text, ephemeral=True)
            await _respond(interaction, _Stage.DONE, send)
            return
        if stage is _Stage.UPDATING:  # An error must not replace the message that was pressed.
            interaction.extras[_Stage] = _Stage.DONE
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


async def _respond(
    interaction: discord.Interaction, stage: _Stage, request: Callable[[], Awaitable[object]]
) -> None:
    """Make an interaction's first response, and remember which kind it was."""
    try:
        await with_retry(request)
    except discord.HTTPException as error:
        if error.code != _ALREADY_ACKNOWLEDGED:  # The first try got through after all.
            raise
    interaction.extras[_Stage] = stage


def _fill_in(interaction: discord.Interaction, reply: Reply) -> Awaitable[object]:
    is_new = interaction.extras[_Stage] is _Stage.THINKING
    files = _files(reply) if is_new else _kept_files(interaction)
    return interaction.edit_original_response(attachments=files, **_message(reply))


async def _follow_up(
    interaction: discord.Interaction, reply: Reply, private: bool
) -> discord.WebhookMessage:
    message = _message(reply)
    return await interaction.followup.send(
        message["content"], view=message["view"], files=_files(reply), ephemeral=private, wait=True
    )


async def _deliver(reply: Reply, send: Callable[[Reply], Awaitable[Sent]]) -> Sent:
    """Send the reply or, if it is refused in every form, the reason."""
    try:
        return await _send_best(reply, send)
    except discord.NotFound:
        raise
    except NETWORK_ERRORS as error:
        log_network_error("send a reply", error)
        return await send(_BLOCKED if _is_automod(error) else APOLOGY)


async def _send_best(reply: Reply, send: Callable[[Reply], Awaitable[Sent]]) -> Sent:
    """Send the reply or, if its files may be why it is refused, its text alone."""
    try:
        return await with_retry(partial(send, reply))
    except NETWORK_ERRORS as error:
        if not reply.files or isinstance(error, discord.NotFound) or _is_automod(error):
            raise
        log_network_error("send a reply with its files", error)
    return await with_retry(partial(send, reply.without_files()))


def _is_automod(error: Exception) -> bool:
    return isinstance(error, discord.HTTPException) and error.code == _BLOCKED_BY_AUTOMOD


def _kept_files(interaction: discord.Interaction) -> list[discord.Attachment]:
    """The pressed message's files, which an edit must list, or Discord drops them."""
    return interaction.message.attachments if interaction.message else []


def _files(reply: Reply) -> list[discord.File]:
    return [
        discord.File(BytesIO(file.data), file.name, description=file.description)
        for file in reply.files
    ]


def _message(reply: Reply) -> dict[str, Any]:
    """A reply's text, menu and buttons, as the arguments that discord.py takes."""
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
