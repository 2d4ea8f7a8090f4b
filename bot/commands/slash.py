"""The slash commands and the message menus."""

from dataclasses import replace

import discord
from discord import app_commands
from discord.ext import commands

from bot import delivery
from bot.commands import forms
from bot.commands.audience import ways_to_post
from bot.commands.interactions import Interactions
from bot.commands.sources import given, maze_in_reply, sources_in
from bot.controls import Command
from bot.errors import RefusalError
from bot.features.check import NOT_YOUR_OUTPUT, Check
from bot.features.generate import Generate
from bot.features.help import Help
from bot.features.kit import Kit
from bot.features.solve import Solve
from bot.features.trace import TraceMaze
from bot.request import Source
from solver.adopting import format_for
from solver.assignments import Algorithm, Format, Traced
from solver.course import Accept
from solver.generating import Kind, random_seed
from solver.maze import Facing

Setting = app_commands.Range[str, 1, 40]
_PRIVATE = {"private": "Show the reply only to you"}
_PARSING = {
    "wall": "Every wall character, if I cannot tell",
    "start": "The start: a character, or row,column counted from 0; -1 is the last",
    "end": "The end: a character, or row,column counted from 0; -1 is the last",
}


class SlashCommands(Interactions, commands.Cog):
    """Each command names its task in `extras`, and is listed only if someone may use that."""

    @app_commands.command(
        description="Solve a maze. With no file or text, a form opens.", extras={"task": Solve}
    )
    @app_commands.describe(
        file="A maze file",
        text="A maze",
        algorithm="By default, your course's",
        **_PARSING,
        **_PRIVATE,
    )
    async def solve(
        self,
        interaction: discord.Interaction,
        file: discord.Attachment | None = None,
        text: str | None = None,
        algorithm: Algorithm | None = None,
        private: bool | None = None,
        wall: Setting | None = None,
        start: Setting | None = None,
        end: Setting | None = None,
    ) -> None:
        command = Command("solve", private, wall, start, end, algorithm)
        await self.run_command(interaction, command, given("maze", file, text))

    @app_commands.command(
        description="Step through the right-hand walk, or the recursion.",
        extras={"task": TraceMaze},
    )
    @app_commands.describe(
        file="A maze file",
        text="A maze",
        algorithm="By default, your course's, or else right-hand",
        facing="Which way the right-hand walk faces at first",
        **_PARSING,
        **_PRIVATE,
    )
    async def trace(
        self,
        interaction: discord.Interaction,
        file: discord.Attachment | None = None,
        text: str | None = None,
        algorithm: Traced | None = None,
        facing: Facing | None = None,
        private: bool | None = None,
        wall: Setting | None = None,
        start: Setting | None = None,
        end: Setting | None = None,
    ) -> None:
        command = Command("trace", private, wall, start, end, algorithm, facing)
        await self.run_command(interaction, command, given("maze", file, text))

    @app_commands.command(
        description="Check your program's output. With none, a form opens.", extras={"task": Check}
    )
    @app_commands.describe(
        output="A .solved file, all that your program printed, or a zip of many",
        maze="The maze that your program was given, or a zip of many",
        **dict.fromkeys(["output2", "output3", "output4"], "Another output, such as a teammate's"),
        order="The order of directions, such as ESWN, if your course has set no rules here",
        accept="Which paths pass, if your course has set no rules here",
        **_PARSING,
        **_PRIVATE,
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
        accept: Accept | None = None,
        output2: discord.Attachment | None = None,
        output3: discord.Attachment | None = None,
        output4: discord.Attachment | None = None,
    ) -> None:
        command = Command("check", private, wall, start, end, order=order, accept=accept)
        outputs = given("output", output, output2, output3, output4)
        if maze and not outputs:
            command = replace(command, maze_file=forms.remember(maze))
        sources = outputs + given("maze", maze) if outputs else []
        await self.run_command(interaction, command, sources)

    @app_commands.command(
        description="Make a maze file to feed to your program.", extras={"task": Generate}
    )
    @app_commands.describe(
        size="Such as 10x15: corridors, or a dot maze's cells",
        seed="The same seed always gives the same maze",
        format="By default, your course's, or else corridor",
        kind="Perfect has one path, loops several; handout is a dot maze that starts at x=0, y=2",
        **_PRIVATE,
    )
    async def generate(
        self,
        interaction: discord.Interaction,
        size: Setting | None = None,
        seed: app_commands.Range[int, 0] | None = None,
        format: Format | None = None,
        kind: Kind = "perfect",
        private: bool | None = None,
    ) -> None:
        seed = random_seed() if seed is None else seed
        format = format or format_for(kind, self.config.course.value)
        await self.ask(interaction, Generate(format, kind, size, seed), private=private)

    @app_commands.command(
        description="Get test mazes, and a tester that runs your program.", extras={"task": Kit}
    )
    @app_commands.describe(assignment="By default, your course's, or else both", **_PRIVATE)
    async def testkit(
        self,
        interaction: discord.Interaction,
        assignment: Format | None = None,
        private: bool | None = None,
    ) -> None:
        await self.ask(interaction, Kit(assignment), private=private)

    @app_commands.command(
        description="What I do, a maze to try, and the limits.", extras={"task": Help}
    )
    async def help(self, interaction: discord.Interaction) -> None:
        task = Help(ways_to_post(interaction.client, self.config))
        await self.ask(interaction, task, private=True)

    def menus(self) -> list[app_commands.ContextMenu]:
        callbacks = {
            "Solve maze": (self.solve_message, Solve),
            "Trace maze": (self.trace_message, TraceMaze),
            "Check solution": (self.check_message, Check),
        }
        return [
            app_commands.ContextMenu(name=name, callback=run, extras={"task": task})
            for name, (run, task) in callbacks.items()
        ]

    async def solve_message(
        self, interaction: discord.Interaction, message: discord.Message
    ) -> None:
        await self.ask(interaction, Solve(), _mazes_in(message))

    async def trace_message(
        self, interaction: discord.Interaction, message: discord.Message
    ) -> None:
        await self.ask(interaction, TraceMaze(), _mazes_in(message))

    async def check_message(
        self, interaction: discord.Interaction, message: discord.Message
    ) -> None:
        async with delivery.reporting(interaction):
            access = self.access(interaction)
            access.require(Check.needs)
            if message.author == interaction.client.user:
                raise RefusalError("That is my own message. Choose yours.")
            if not access.may_see_verdict_on(message.author.id):
                raise RefusalError(NOT_YOUR_OUTPUT)
            await self.ask(interaction, Check(), sources_in(message, asked=True), private=True)


def _mazes_in(message: discord.Message) -> list[Source]:
    return maze_in_reply(message) or sources_in(message, asked=True)
