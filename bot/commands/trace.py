"""`/trace`, the `Trace maze` menu, and the stepper."""

import re
from dataclasses import replace
from functools import partial

import discord
from discord import app_commands

import solver
from bot import delivery
from bot.commands.feature import PRIVATE_OPTION, READING_OPTIONS, Menu, Press, Setting, upload_limit
from bot.commands.forms import GoToStep
from bot.commands.maze_feature import MazeFeature
from bot.desk import Reading
from bot.errors import RefusalError
from bot.recall import maze_name
from bot.replies.reply import Reply
from bot.replies.solution import maze_attachment
from bot.replies.trace import footer_of, stepper, trace_reply
from bot.sources import given


class Trace(MazeFeature):
    title = "Trace maze"
    cost = 40

    def menus(self) -> dict[str, Menu]:
        return {self.title: self.trace_message}

    def presses(self) -> dict[str, Press]:
        return {"trace": self.trace_solution, "step": self.press_step, "goto": self.ask_for_step}

    @app_commands.command(description="Watch and step through the right-hand walk.")
    @app_commands.describe(
        file="A maze file",
        text="A maze",
        facing="Which way to face at first",
        **READING_OPTIONS,
        **PRIVATE_OPTION,
    )
    async def trace(
        self,
        interaction: discord.Interaction,
        file: discord.Attachment | None = None,
        text: str | None = None,
        facing: solver.Facing | None = None,
        private: bool | None = None,
        wall: Setting | None = None,
        start: Setting | None = None,
        end: Setting | None = None,
    ) -> None:
        compose = partial(trace_reply, owner=interaction.user.id, facing=facing)
        await self.from_options(
            interaction, given(file, text), compose, Reading(wall, start, end), private
        )

    async def trace_message(
        self, interaction: discord.Interaction, message: discord.Message
    ) -> None:
        await self.from_message(
            interaction, message, partial(trace_reply, owner=interaction.user.id)
        )

    async def trace_solution(
        self, interaction: discord.Interaction, message: discord.Message
    ) -> None:
        await self.from_button(
            interaction, message, partial(trace_reply, owner=interaction.user.id)
        )

    async def ask_for_step(
        self, interaction: discord.Interaction, message: discord.Message, facing: str, owner: str
    ) -> None:
        async def submit(interaction: discord.Interaction, number: str) -> None:
            await self._show_step(interaction, message, facing, owner, number)

        await self.open_form(interaction, GoToStep(submit))

    async def press_step(
        self,
        interaction: discord.Interaction,
        message: discord.Message,
        facing: str,
        owner: str,
        number: str,
        *_label: str,
    ) -> None:
        walk = self.recall.kept_walk(message, solver.Direction[facing.upper()])
        if walk and interaction.user.id == int(owner):
            # A step of a known walk takes less time than deferring the response would.
            reply = stepper(walk, int(number), int(owner), footer_of(message.content))
            await self.if_admitted(interaction, lambda: delivery.update(interaction, reply))
        else:
            await self._show_step(interaction, message, facing, owner, number)

    async def _show_step(
        self,
        interaction: discord.Interaction,
        message: discord.Message,
        facing: str,
        owner: str,
        number: str,
    ) -> None:
        """The owner's press moves the message. Anyone else's opens a private stepper."""
        user = interaction.user.id
        in_place = user == int(owner)

        async def work() -> Reply:
            walk = await self.recall.walk(message, solver.Direction[facing.upper()])
            step = _step_number(number, len(walk))
            if in_place:
                return await self.jobs.run(
                    lambda: stepper(walk, step, user, footer_of(message.content))
                )

            def private_stepper() -> Reply:
                maze = maze_attachment(walk.maze, maze_name(message), upload_limit(interaction))
                return replace(stepper(walk, step, user), files=(maze,))

            return await self.jobs.run(private_stepper, walk.maze.size)

        await self.respond(interaction, work, private=True, in_place=in_place)


def _step_number(typed: str, last: int) -> int:
    digits = re.sub(r"[,\s]", "", typed)
    if not (digits.isdecimal() and 1 <= int(digits) <= last):
        raise RefusalError(f"Give a step number from 1 to {last:,}.")
    return int(digits)
