"""`/generate` and `/testkit`."""

import discord
from discord import app_commands

import solver
from bot.commands.feature import PRIVATE_OPTION, Feature, Press, Setting, upload_limit
from bot.replies.practice import Recipe, generated_reply, kit_reply
from bot.replies.reply import Reply
from bot.replies.solution import solution_reply


class Generate(Feature):
    def presses(self) -> dict[str, Press]:
        return {"generated": self.solve_generated} if self.desk.config.features.solve else {}

    @app_commands.command(description="Make a maze file to feed to your program.")
    @app_commands.describe(
        size="Such as 10x15: corridors, or a dot maze's cells",
        seed="The same seed always gives the same maze",
        format="Which assignment's format",
        kind="Perfect has one route; island puts the end where the right-hand rule cannot reach",
        **PRIVATE_OPTION,
    )
    async def generate(
        self,
        interaction: discord.Interaction,
        size: Setting | None = None,
        seed: app_commands.Range[int, 0] | None = None,
        format: solver.Format = "corridor",
        kind: solver.Kind = "perfect",
        private: bool | None = None,
    ) -> None:
        async def work() -> Reply:
            rows, columns = solver.read_size(size) if size else solver.DEFAULT_SIZES[format]
            recipe = Recipe(
                format, kind, rows, columns, solver.random_seed() if seed is None else seed
            )
            limits = (self.desk.limits.cells, upload_limit(interaction))
            offer = self.desk.config.features.solve
            return await self.jobs.run(
                lambda: generated_reply(recipe, *limits, offer_solution=offer), recipe.cells
            )

        await self.respond(interaction, work, private=private)

    async def solve_generated(
        self,
        interaction: discord.Interaction,
        _message: discord.Message,
        format: solver.Format,
        kind: solver.Kind,
        *numbers: str,
    ) -> None:
        recipe = Recipe(format, kind, *map(int, numbers))

        def solve() -> Reply:
            maze = recipe.make(self.desk.limits.cells)
            return solution_reply(maze, recipe.name, upload_limit(interaction))

        await self.respond(interaction, lambda: self.jobs.run(solve, recipe.cells), private=True)


class Kit(Feature):
    @app_commands.command(description="Get small test mazes with their expected outputs.")
    @app_commands.describe(assignment="By default, both", **PRIVATE_OPTION)
    async def testkit(
        self,
        interaction: discord.Interaction,
        assignment: solver.Format | None = None,
        private: bool | None = None,
    ) -> None:
        await self.respond(
            interaction, lambda: self.jobs.run(lambda: kit_reply(assignment)), private=private
        )
