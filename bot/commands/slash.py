"""The slash commands and the message menus."""

from collections.abc import Callable
from dataclasses import replace
from typing import Any

import discord
from discord import app_commands

from bot import delivery
from bot.commands import forms
from bot.commands.audience import anyone_has, ways_to_post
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
from bot.request import Source, Task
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


class SlashCommands(Interactions):
    """Discord shows each command's docstring as its description."""

    def add_to(self, tree: app_commands.CommandTree[discord.Client]) -> None:
        """Add the commands and the menus that anyone may use."""
        commands: dict[Callable[..., Any], type[Task]] = {
            self.solve: Solve,
            self.trace: TraceMaze,
            self.check: Check,
            self.generate: Generate,
            self.testkit: Kit,
            self.help: Help,
        }
        for command, task in commands.items():
            if anyone_has(task.needs, self.config):
                tree.command()(command)
        if anyone_has(Solve.needs, self.config):
            tree.context_menu(name="Solve maze")(self.solve_message)
            tree.context_menu(name="Trace maze")(self.trace_message)
        if anyone_has(Check.needs, self.config):
            tree.context_menu(name="Check solution")(self.check_message)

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
        """Solve a maze. With no file or text, a form opens."""
        command = Command("solve", private, wall, start, end, algorithm)
        await self.run_command(interaction, command, given("maze", file, text))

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
        """Step through the right-hand walk, or the recursion."""
        command = Command("trace", private, wall, start, end, algorithm, facing)
        await self.run_command(interaction, command, given("maze", file, text))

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
        """Check your program's output. With none, a form opens."""
        command = Command("check", private, wall, start, end, order=order, accept=accept)
        outputs = given("output", output, output2, output3, output4)
        if maze and not outputs:
            command = replace(command, maze_file=forms.remember(maze))
        sources = outputs + given("maze", maze) if outputs else []
        await self.run_command(interaction, command, sources)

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
        """Make a maze file to feed to your program."""
        seed = random_seed() if seed is None else seed
        format = format or format_for(kind, self.config.course.value)
        await self.ask(interaction, Generate(format, kind, size, seed), private=private)

    @app_commands.describe(assignment="By default, your course's, or else both", **_PRIVATE)
    async def testkit(
        self,
        interaction: discord.Interaction,
        assignment: Format | None = None,
        private: bool | None = None,
    ) -> None:
        """Get test mazes, and a tester that runs your program."""
        await self.ask(interaction, Kit(assignment), private=private)

    async def help(self, interaction: discord.Interaction) -> None:
        """What I do, a maze to try, and the limits."""
        task = Help(ways_to_post(interaction.client, self.config))
        await self.ask(interaction, task, private=True)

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
