"""`/check`, the `Check solution` menu, and sharing a verdict."""

from dataclasses import replace

import discord
from discord import app_commands

import solver
from bot.commands.feature import (
    PRIVATE_OPTION,
    READING_OPTIONS,
    Feature,
    Menu,
    Press,
    Setting,
    upload_limit,
)
from bot.commands.forms import PasteOrUpload
from bot.desk import Reading, asked_about
from bot.errors import RefusalError
from bot.replies.reply import Button, File, Reply, paragraphs
from bot.replies.verdict import SHARE, Detail
from bot.sources import Source, download, given


class Check(Feature):
    def menus(self) -> dict[str, Menu]:
        return {"Check solution": self.check_message}

    def presses(self) -> dict[str, Press]:
        return {SHARE.id: self.share}

    @app_commands.command(description="Check your program's output. With none, a form opens.")
    @app_commands.describe(
        output="A .solved file, or all that your program printed",
        maze="The maze that your program was given",
        order="Your course's order of directions, such as ESWN",
        accept="Which routes your course takes: the first found, any shortest, or any",
        **READING_OPTIONS,
        **PRIVATE_OPTION,
    )
    async def check(
        self,
        interaction: discord.Interaction,
        output: discord.Attachment | None = None,
        maze: discord.Attachment | None = None,
        private: bool = True,
        wall: Setting | None = None,
        start: Setting | None = None,
        end: Setting | None = None,
        order: Setting | None = None,
        accept: solver.Accept | None = None,
    ) -> None:
        async def submit(interaction: discord.Interaction, fields: list[list[Source]]) -> None:
            outputs, mazes = fields

            async def work() -> list[Reply]:
                rules = solver.Rules.from_options(order, accept)
                reading = Reading(wall, start, end)
                return await self._judge(
                    interaction, outputs, mazes + given(maze), reading, private, rules
                )

            await self.respond(interaction, work, private=private)

        if output:
            await submit(interaction, [given(output), []])
        else:
            await self.open_form(
                interaction, PasteOrUpload("Check solution", ["output", "maze"], submit)
            )

    async def check_message(
        self, interaction: discord.Interaction, message: discord.Message
    ) -> None:
        async def work() -> list[Reply]:
            findings = await self.desk.survey(message)
            mazes = [
                source for source, finding in findings.items() if finding in ("maze", "perhaps")
            ]
            rest = {source: finding for source, finding in findings.items() if source not in mazes}
            outputs = asked_about(rest or findings, ("output",))
            mazes = [source for source in mazes if source not in outputs]
            return await self._judge(interaction, outputs, mazes, Reading(), private=True)

        await self.respond(interaction, work, private=True)

    async def share(self, interaction: discord.Interaction, message: discord.Message) -> None:
        """Post a private verdict again, for the channel to see."""

        async def work() -> Reply:
            files = [
                File(file.filename, await download(file), file.description)
                for file in message.attachments
            ]
            buttons = [
                Button(button.label, button.custom_id)
                for row in message.components
                if isinstance(row, discord.ActionRow)
                for button in row.children
                if isinstance(button, discord.Button) and button.label and button.custom_id
            ]
            text = paragraphs(message.content, notes=[f"Shared by {interaction.user.mention}"])
            return Reply(text, tuple(files), tuple(button for button in buttons if button != SHARE))

        await self.respond(interaction, work, private=False)

    async def _judge(
        self,
        interaction: discord.Interaction,
        outputs: list[Source],
        mazes: list[Source],
        reading: Reading,
        private: bool,
        rules: solver.Rules | None = None,
    ) -> list[Reply]:
        if not outputs:
            raise RefusalError("The form had no output. Paste it or upload a file.")
        maze = mazes[0] if mazes else None
        detail: Detail = "full" if self.desk.config.features.solve else "no solutions"

        async def judge(output: Source) -> Reply:
            reply = await self.desk.check(
                output, maze, reading, upload_limit(interaction), detail, rules
            )
            return replace(reply, buttons=(*reply.buttons, SHARE)) if private else reply

        return await self.desk.each(outputs, judge)
