"""Turn an interaction into a request."""

from collections.abc import Sequence

import discord

import solver
from bot import delivery
from bot.access import Access, Feature
from bot.commands.forms import paste_or_upload
from bot.controls import Command
from bot.intake import Intake, Send
from bot.parts import Source
from bot.replies.reply import UPLOAD_LIMIT
from bot.request import Request, Task
from bot.tasks.checking import Check
from bot.tasks.solving import Solve, TraceMaze


class Interactions:
    """What commands, menus, buttons and forms share."""

    def __init__(self, intake: Intake) -> None:
        self.intake = intake
        self.config = intake.config

    def access(self, interaction: discord.Interaction) -> Access:
        return Access.of(interaction.user, interaction.guild_id, self.config)

    async def ask(
        self,
        interaction: discord.Interaction,
        task: Task,
        sources: Sequence[Source] = (),
        *,
        private: bool | None = None,
        in_place: bool = False,
        reader: solver.Reader | None = None,
        send: Send = delivery.answer,
    ) -> bool:
        """Answer a request, and say whether that went well. `private` defaults to the host's."""
        access = self.access(interaction)
        wanted = self.config.private if private is None else private
        private = wanted or not access.may_show(task.needs)
        if not private:
            access = access.in_public
        upload_limit = min(interaction.filesize_limit, UPLOAD_LIMIT)
        request = Request(task, sources, access, private, in_place, upload_limit, reader)
        return await self.intake.answer(interaction, request, send)

    async def run_command(
        self, interaction: discord.Interaction, command: Command, sources: Sequence[Source]
    ) -> None:
        """Run a command on these sources or, with none, open its form."""
        task = {
            "solve": Solve(command.algorithm),
            "trace": TraceMaze(command.algorithm, command.facing),
            "check": Check(command.order, command.accept),
        }[command.name]
        if sources:
            reader = solver.Reader(command.wall, command.start, command.end)
            await self.ask(interaction, task, sources, private=command.private, reader=reader)
        else:
            async with delivery.reporting(interaction):
                await self.open_form(interaction, paste_or_upload(command), task.needs)

    async def open_form(
        self, interaction: discord.Interaction, form: discord.ui.Modal, needs: Feature | None
    ) -> None:
        self.intake.admit(self.access(interaction), needs)
        await delivery.open_form(interaction, form)
