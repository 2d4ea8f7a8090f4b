"""What every cog shares: the life of an interaction, from acknowledgement to last reply."""

from collections.abc import Awaitable, Callable, Coroutine, Sequence
from functools import partial
from typing import Any

import discord
from discord import app_commands
from discord.ext import commands

from bot import delivery
from bot.desk import Desk
from bot.errors import NETWORK_ERRORS, RefusalError, explain, log_network_error
from bot.replies.reply import UPLOAD_LIMIT, Reply

Work = Callable[[], Awaitable[Reply | Sequence[Reply]]]
Press = Callable[..., Awaitable[None]]
"""Takes the interaction, the button's message, and the arguments in the button's id."""
Menu = Callable[[discord.Interaction, discord.Message], Coroutine[Any, Any, None]]

Setting = app_commands.Range[str, 1, 40]
READING_OPTIONS = {
    "wall": "Every wall character, if I cannot tell",
    "start": "The start: a character, or row,column counted from 0",
    "end": "The end: a character, or row,column counted from 0",
}
PRIVATE_OPTION = {"private": "Show the reply only to you"}


class Feature(commands.Cog):
    def __init__(self, desk: Desk) -> None:
        self.desk = desk
        self.jobs = desk.jobs

    def menus(self) -> dict[str, Menu]:
        """Message menus, by name."""
        return {}

    def presses(self) -> dict[str, Press]:
        """Button handlers, by the action that begins a button's id."""
        return {}

    async def respond(
        self,
        interaction: discord.Interaction,
        work: Work,
        *,
        private: bool | None = None,
        in_place: bool = False,
    ) -> None:
        """Acknowledge, do the work, and answer with its replies or its error.

        `private` defaults to the host's setting. `in_place` updates the pressed button's message.
        """
        private = self.desk.config.private if private is None else private

        async def acknowledge_and_answer() -> None:
            await delivery.acknowledge(interaction, private=private, thinking=not in_place)
            await _send(interaction, work, private=private, in_place=in_place)

        await self.if_admitted(interaction, acknowledge_and_answer)

    async def open_form(self, interaction: discord.Interaction, form: discord.ui.Modal) -> None:
        await self.if_admitted(interaction, lambda: interaction.response.send_modal(form))

    async def if_admitted(
        self, interaction: discord.Interaction, respond: Callable[[], Awaitable[object]]
    ) -> None:
        """Respond in this way, unless the user is over their limit or the bot is stopping."""
        try:
            self.jobs.admit(interaction.user.id)
        except RefusalError as refusal:
            respond = partial(interaction.response.send_message, str(refusal), ephemeral=True)
        try:
            with self.jobs.in_hand():
                await respond()
        except NETWORK_ERRORS as error:
            log_network_error("answer an interaction", error)


def upload_limit(interaction: discord.Interaction) -> int:
    return min(interaction.filesize_limit, UPLOAD_LIMIT)


async def _send(
    interaction: discord.Interaction, work: Work, *, private: bool, in_place: bool
) -> None:
    try:
        result = await work()
    except Exception as error:
        result = explain(error)
        if in_place:  # An error must not replace the message.
            await delivery.follow_up(interaction, result, private=True)
            return
    first, *rest = [result] if isinstance(result, Reply) else result
    await delivery.answer(interaction, first, keep_files=in_place)
    for reply in rest:
        await delivery.follow_up(interaction, reply, private=private)
