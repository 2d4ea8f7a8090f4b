"""Turn an interaction into a request."""

from collections.abc import Sequence

import discord

import solver
from bot import delivery
from bot.access import Access, Feature
from bot.commands.audience import access_of
from bot.commands.forms import paste_or_upload
from bot.controls import Command
from bot.features.check import Check
from bot.features.solve import Solve
from bot.features.trace import TraceMaze
from bot.intake import Intake, Send
from bot.reply import UPLOAD_LIMIT
from bot.request import Request, Source, Task

_IN_A_COMMAND = solver.Place(
    set_reading="run the command again and set",
    set_rules="run `/check` again and set",
    add_maze="Run `/check` again with your maze file in its `maze` option",
)


class Interactions:
    """What commands, menus, buttons and forms share."""

    def __init__(self, intake: Intake) -> None:
        self.intake = intake
        self.config = intake.config

    def access(self, interaction: discord.Interaction) -> Access:
        return access_of(interaction.user, interaction.guild_id, self.config)

    async def ask(
        self,
        interaction: discord.Interaction,
        task: Task,
        sources: Sequence[Source] = (),
        *,
        private: bool | None = None,
        in_place: bool = False,
        options: solver.Reader | None = None,
        send: Send = delivery.answer,
    ) -> bool:
        """Run a task and send its replies. Return False if the answer is an error."""
        access = self.access(interaction)
        wanted = self.config.private if private is None else private
        private = wanted or not access.may_show(task.needs)
        if not private:
            access = access.in_public
        upload_limit = min(interaction.filesize_limit, UPLOAD_LIMIT)
        course, limits = self.config.course.value, self.intake.task_limits
        request = Request(
            task, [*sources], access, course, limits, private, in_place, upload_limit, options
        )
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
            options = solver.Reader(command.wall, command.start, command.end, place=_IN_A_COMMAND)
            await self.ask(interaction, task, sources, private=command.private, options=options)
        else:
            async with delivery.reporting(interaction):
                await self.open_form(interaction, paste_or_upload(command), task.needs)

    async def open_form(
        self, interaction: discord.Interaction, form: discord.ui.Modal, needs: Feature | None
    ) -> None:
        self.intake.admit(self.access(interaction), needs)
        await delivery.open_form(interaction, form)
