"""Which posts the bot listens to."""

import discord

from bot.access import is_named, serves
from bot.config import Config
from bot.delivery import permissions_for


def is_for_us(post: discord.Message, client: discord.Client, config: Config) -> bool:
    """Whether a person posted it, where the bot is wanted and is able to answer."""
    if post.author.bot or post.is_system() or (post.guild and not serves(post.guild.id, config)):
        return False
    allowed, in_thread = permissions_for(post), isinstance(post.channel, discord.Thread)
    can_answer = allowed.send_messages_in_threads if in_thread else allowed.send_messages
    return can_answer and (asks_us(post, client) or _is_watched(post, config))


def asks_us(post: discord.Message, client: discord.Client) -> bool:
    """Whether it is a DM or has a typed mention of the bot. The ping of a reply is not one."""
    if isinstance(post.channel, discord.DMChannel):
        return True
    # Typing the bot's name often picks the role of that name, and then its text may be withheld.
    role = post.guild and post.guild.self_role
    if role and (role in post.role_mentions or role.id in post.raw_role_mentions):
        return True
    return client.user is not None and client.user.id in post.raw_mentions


def unmatched_watches(client: discord.Client, config: Config) -> list[int | str]:
    """The entries of `watch` that are no channel or thread in any of the bot's servers."""
    places = [place for guild in client.guilds for place in (*guild.channels, *guild.threads)]
    entries = () if config.watch == "all" else config.watch
    return [entry for entry in entries if not any(is_named(place, entry) for place in places)]


def _is_watched(post: discord.Message, config: Config) -> bool:
    channel = post.channel
    places = [channel, channel.parent] if isinstance(channel, discord.Thread) else [channel]
    return config.watch == "all" or any(
        is_named(place, entry) for entry in config.watch for place in places
    )
