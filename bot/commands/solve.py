"""`/solve`, the `Solve maze` menu, and the buttons for the other algorithms."""

from functools import partial

import discord
from discord import app_commands

import solver
from bot.commands.feature import PRIVATE_OPTION, READING_OPTIONS, Menu, Press, Setting
from bot.commands.maze_feature import MazeFeature
from bot.desk import Reading
from bot.replies.solution import solution_reply
from bot.sources import given


class Solve(MazeFeature):
    title = "Solve maze"

    def menus(self) -> dict[str, Menu]:
        return {self.title: self.solve_message}

    def presses(self) -> dict[str, Press]:
        return {"solve": self.solve_again}

    @app_commands.command(description="Solve a maze. With no file or text, a form opens.")
    @app_commands.describe(
        file="A maze file",
        text="A maze",
        algorithm="By default, recursive",
        **READING_OPTIONS,
        **PRIVATE_OPTION,
    )
    async def solve(
        self,
        interaction: discord.Interaction,
        file: discord.Attachment | None = None,
        text: str | None = None,
        algorithm: solver.Algorithm = "recursive",
        private: bool | None = None,
        wall: Setting | None = None,
        start: Setting | None = None,
        end: Setting | None = None,
    ) -> None:
        compose = partial(solution_reply, algorithm=algorithm)
        await self.from_options(
            interaction, given(file, text), compose, Reading(wall, start, end), private
        )

    async def solve_message(
        self, interaction: discord.Interaction, message: discord.Message
    ) -> None:
        await self.from_message(interaction, message, solution_reply)

    async def solve_again(
        self,
        interaction: discord.Interaction,
        message: discord.Message,
        algorithm: solver.Algorithm,
    ) -> None:
        await self.from_button(interaction, message, partial(solution_reply, algorithm=algorithm))
