"""The Discord client: its intents, its features, and what it does at start-up."""

import logging

import discord
from discord import app_commands
from discord.ext import commands

import solver
from bot.commands.check import Check
from bot.commands.feature import Feature, Press
from bot.commands.help import Help
from bot.commands.posts import Posts
from bot.commands.practice import Generate, Kit
from bot.commands.solve import Solve
from bot.commands.trace import Trace
from bot.config import Config
from bot.desk import Desk
from bot.errors import NETWORK_ERRORS, explain, log_network_error
from bot.recall import Recall

log = logging.getLogger(__name__)

PERMISSIONS = discord.Permissions(
    view_channel=True,
    send_messages=True,
    send_messages_in_threads=True,
    attach_files=True,
    embed_links=True,
    read_message_history=True,
)


class _Tree(app_commands.CommandTree[discord.Client]):
    async def on_error(self, interaction: discord.Interaction, error: Exception) -> None:
        """A failure before a command could acknowledge, such as one that the host turned off."""
        gone = isinstance(error, app_commands.CommandNotFound)
        text = "That command is turned off here." if gone else explain(error).text
        if not interaction.response.is_done():
            await interaction.response.send_message(text, ephemeral=True)


class MazeBot(commands.Bot):
    def __init__(self, config: Config, *, message_content: bool, **sharding: object) -> None:
        super().__init__(
            command_prefix=commands.when_mentioned,
            help_command=None,
            tree_cls=_Tree,
            intents=discord.Intents(guilds=True, messages=True, message_content=message_content),
            allowed_mentions=discord.AllowedMentions.none(),
            allowed_installs=app_commands.AppInstallationType(guild=True, user=True),
            allowed_contexts=app_commands.AppCommandContext(
                guild=True, dm_channel=True, private_channel=True
            ),
            max_messages=None,  # What users post is not kept, even in memory.
            **sharding,  # type: ignore[arg-type]
        )
        self.config = config
        self.desk = Desk(config)
        self._presses: dict[str, Press] = {}

    async def setup_hook(self) -> None:
        # The gateway is not open yet, so this is the one time that blocking the loop is harmless.
        solver.warm_up()
        for feature in self._features():
            await self.add_cog(feature, override=True)
            self._presses |= feature.presses()
            for name, callback in feature.menus().items():
                self.tree.add_command(
                    app_commands.ContextMenu(name=name, callback=callback), override=True
                )
        if 0 in (self.config.shard_ids or [0]):  # Commands are global: one process registers them.
            try:
                await self.tree.sync()
            except NETWORK_ERRORS as error:
                log_network_error("register the commands, so the last ones registered stay", error)

    def _features(self) -> list[Feature]:
        desk, on = self.desk, self.config.features
        recall = Recall(desk.jobs, self.config.limits.cache_mib)
        features = {
            Solve(desk, recall): on.solve,
            Trace(desk, recall): on.solve,
            Check(desk): on.check,
            Generate(desk): True,
            Kit(desk): on.kit,
            Help(desk): True,
            Posts(desk, self): True,
        }
        return [feature for feature, wanted in features.items() if wanted]

    async def on_ready(self) -> None:
        assert self.application_id is not None
        invite = discord.utils.oauth_url(self.application_id, permissions=PERMISSIONS)
        log.info(
            "Ready, in %s. Invite link: %s", solver.counted(len(self.guilds), "server"), invite
        )

    async def on_message(self, message: discord.Message, /) -> None:
        """There are no prefix commands, and looking for one would log the text of a mention."""

    async def on_interaction(self, interaction: discord.Interaction) -> None:
        if interaction.type is not discord.InteractionType.component:
            return
        action, *arguments = str(dict(interaction.data or {}).get("custom_id")).split(":")
        if press := self._presses.get(action):
            await press(interaction, interaction.message, *arguments)
        else:
            await interaction.response.send_message("That is turned off here.", ephemeral=True)


class ShardedMazeBot(MazeBot, commands.AutoShardedBot):
    """The same bot, on several gateway connections."""


def create_bot(config: Config | None = None, *, message_content: bool = True) -> MazeBot:
    """An unstarted client. Without `message_content`, it sees only DMs, mentions and commands."""
    config = config or Config()
    if config.shard_count is None:
        return MazeBot(config, message_content=message_content)
    ids = config.shard_ids and list(config.shard_ids)
    return ShardedMazeBot(
        config, message_content=message_content, shard_count=config.shard_count, shard_ids=ids
    )
