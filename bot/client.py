"""The Discord client: its intents, its features, and what it does at start-up."""

import logging
from textwrap import shorten

import discord
from discord import app_commands

from bot import delivery
from bot.commands.audience import unmatched_watches
from bot.commands.posts import Posts
from bot.commands.presses import Presses
from bot.commands.slash import SlashCommands
from bot.errors import RefusalError
from bot.intake import Intake
from bot.network import NETWORK_ERRORS, log_network_error
from solver.settings.model import Config
from solver.words import counted

log = logging.getLogger(__name__)

PERMISSIONS = discord.Permissions(
    view_channel=True,
    send_messages=True,
    send_messages_in_threads=True,
    attach_files=True,
    embed_links=True,
    read_message_history=True,
)
_LONGEST_REASON = 500
_GONE = "That command is turned off here. `/help` lists those that are on."
_ANYONES_ROLE = (
    "Anyone who adds me to a server of their own can make a role with a name from staff_roles. "
    "Set servers under [course], or give the roles' ids."
)


class _Tree(app_commands.CommandTree[discord.Client]):
    async def on_error(self, interaction: discord.Interaction, error: Exception) -> None:
        """A failure before a command could run, such as one that the host has since turned off."""
        gone = isinstance(error, app_commands.CommandNotFound)
        await delivery.report(interaction, RefusalError(_GONE) if gone else error)


class MazeBot(discord.Client):
    def __init__(self, config: Config, *, message_content: bool, **sharding: object) -> None:
        super().__init__(
            intents=discord.Intents(guilds=True, messages=True, message_content=message_content),
            allowed_mentions=discord.AllowedMentions.none(),
            max_messages=None,  # What users post is not kept, even in memory.
            **sharding,  # type: ignore[arg-type]
        )
        self.config = config
        self.intake = Intake(config)
        everywhere = app_commands.AppCommandContext(
            guild=True, dm_channel=True, private_channel=True
        )
        self.tree = _Tree(self, allowed_contexts=everywhere)
        SlashCommands(self.intake).add_to(self.tree)
        posts = Posts(self.intake, self)
        self.event(posts.on_message)
        self.event(posts.on_raw_message_edit)
        self.event(posts.on_raw_message_delete)
        self.event(posts.on_raw_bulk_message_delete)
        self.event(Presses(self.intake).on_interaction)

    async def setup_hook(self) -> None:
        self.intake.workers.start()
        if 0 in (self.config.shard_ids or [0]):  # Commands are global: one process registers them.
            await self._register_commands()

    async def _register_commands(self) -> None:
        """Register them for the install types that the app has on. Discord refuses any other."""
        app = self.application
        in_servers = app is not None and app.guild_integration_config is not None
        for_users = app is not None and app.user_integration_config is not None
        if not (in_servers or for_users):  # It does not say.
            in_servers = for_users = True
        self.tree.allowed_installs = app_commands.AppInstallationType(
            guild=in_servers, user=for_users
        )
        try:
            await self.tree.sync()
        except NETWORK_ERRORS as error:
            log_network_error("register the commands, so the last ones registered stay", error)
            if isinstance(error, discord.HTTPException):
                log.warning("Discord's reason: %s", shorten(error.text, _LONGEST_REASON))

    async def on_ready(self) -> None:
        assert self.application_id is not None
        invite = discord.utils.oauth_url(self.application_id, permissions=PERMISSIONS)
        log.info("Ready, in %s. Invite link: %s", counted(len(self.guilds), "server"), invite)
        course = self.config.course
        if not course.servers and not all(str(role).isdecimal() for role in course.staff_roles):
            log.warning(_ANYONES_ROLE)
        if self.guilds and not self.config.shard_ids:  # Another process may have the channel.
            for entry in unmatched_watches(self, self.config):
                log.warning("The setting watch lists %r, which is no channel of mine.", entry)


class ShardedMazeBot(MazeBot, discord.AutoShardedClient):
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
