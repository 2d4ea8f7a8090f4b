"""Turn an interaction into a request."""

from collections.abc import Sequence

import discord

from bot import delivery
from bot.access import Access
from bot.commands.forms import paste_or_upload
from bot.controls import Command
from bot.intake import Intake
from bot.replies.reply import UPLOAD_LIMIT
from bot.request import ParseOptions, Request, Task
from bot.sources import Source
from bot.tasks.checking import Check
from bot.tasks.solving import Solve, Trace


class Interactions:
    """What commands, menus, buttons and forms share."""

    def __init__(self, intake: Intake) -> None:
        self.intake = intake
        self.config = intake.config

    def access(self, interaction: discord.Interaction) -> Access:
        return Access.of(interaction.user, self.config)

    async def ask(
        self,
        interaction: discord.Interaction,
        task: Task,
        sources: Sequence[Source] = (),
        *,
        private: bool | None = None,
        in_place: bool = False,
        parsing: ParseOptions | None = None,
    ) -> None:
        """Send a request down the path. `private` defaults to the host's setting."""
        request = Request(
            task,
            sources,
            self.access(interaction),
            self.config.private if private is None else private,
            in_place,
            min(interaction.filesize_limit, UPLOAD_LIMIT),
            parsing or ParseOptions(),
        )
        await self.intake.answer(interaction, request)

    async def run_command(
        self, interaction: discord.Interaction, command: Command, sources: Sequence[Source]
    ) -> None:
        """Run a command on these sources or, with none, open its form."""
        task = {
            "solve": Solve(command.algorithm),
            "trace": Trace(command.facing),
            "check": Check(command.order, command.accept),
        }[command.name]
        if sources:
            parsing = ParseOptions(command.wall, command.start, command.end)
            await self.ask(interaction, task, sources, private=command.private, parsing=parsing)
        else:
            async with delivery.reporting(interaction):
                self.intake.admit(self.access(interaction), task.needs)
                await interaction.response.send_modal(paste_or_upload(command))
