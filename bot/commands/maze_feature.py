"""The ways in that `/solve` and `/trace` share: options, a form, a message menu and a button."""

import discord

from bot.commands.feature import Feature, upload_limit
from bot.commands.forms import PasteOrUpload
from bot.desk import Compose, Desk, Reading, asked_about
from bot.errors import RefusalError
from bot.recall import Recall, maze_name
from bot.replies.reply import Reply
from bot.sources import Source


class MazeFeature(Feature):
    """A feature that turns one maze into one reply."""

    title: str
    cost = 1
    """How much work its reply is, cell for cell, beside a solution's."""

    def __init__(self, desk: Desk, recall: Recall) -> None:
        super().__init__(desk)
        self.recall = recall

    async def from_options(
        self,
        interaction: discord.Interaction,
        sources: list[Source],
        compose: Compose,
        reading: Reading,
        private: bool | None,
    ) -> None:
        async def submit(interaction: discord.Interaction, fields: list[list[Source]]) -> None:
            await self.respond(
                interaction,
                lambda: self._answer(interaction, fields[0], compose, reading),
                private=private,
            )

        if sources:
            await submit(interaction, [sources])
        else:
            await self.open_form(interaction, PasteOrUpload(self.title, ["maze"], submit))

    async def from_message(
        self, interaction: discord.Interaction, message: discord.Message, compose: Compose
    ) -> None:
        async def work() -> list[Reply]:
            sources = asked_about(await self.desk.survey(message), ("maze", "perhaps", "output"))
            # The bot's own reply holds its one maze twice: in the text and in a file.
            own = message.author == interaction.client.user
            return await self._answer(
                interaction, sources[:1] if own else sources, compose, Reading()
            )

        await self.respond(interaction, work)

    async def from_button(
        self, interaction: discord.Interaction, message: discord.Message, compose: Compose
    ) -> None:
        async def work() -> Reply:
            maze, name = await self.recall.maze(message), maze_name(message)
            limit = upload_limit(interaction)
            return await self.jobs.run(lambda: compose(maze, name, limit), self.cost * maze.size)

        await self.respond(interaction, work, private=True)

    async def _answer(
        self,
        interaction: discord.Interaction,
        sources: list[Source],
        compose: Compose,
        reading: Reading,
    ) -> list[Reply]:
        if not sources:
            raise RefusalError("The form was empty. Paste a maze or upload a file.")
        limit = upload_limit(interaction)
        return await self.desk.each(
            sources, lambda source: self.desk.answer(source, reading, compose, limit, self.cost)
        )
