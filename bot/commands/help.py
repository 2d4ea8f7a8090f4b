"""`/help`."""

import discord
from discord import app_commands

from bot.commands.feature import Feature
from bot.replies.help import help_reply


class Help(Feature):
    @app_commands.command(description="What I do, a maze to try, and the limits.")
    async def help(self, interaction: discord.Interaction) -> None:
        reads_messages = interaction.client.intents.message_content
        reply = help_reply(self.desk.config, reads_messages=reads_messages)
        await interaction.response.send_message(reply.text, ephemeral=True)
