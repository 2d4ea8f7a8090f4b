"""Which posts the bot listens to."""

import discord

from bot.config import Config
from bot.delivery import permissions_for


def is_for_us(post: discord.Message, config: Config) -> bool:
    """Whether a person posted it, where the bot is wanted and is able to answer."""
    if post.author.bot or post.is_system() or not (asks_us(post) or _is_watched(post, config)):
        return False
    allowed = permissions_for(post)
    in_thread = isinstance(post.channel, discord.Thread)
    return allowed.send_messages_in_threads if in_thread else allowed.send_messages


def asks_us(post: discord.Message) -> bool:
    """A reply to the bot pings it too, but only a typed mention is a question."""
    if post.guild is None:  # A DM, or a server that has not finished loading.
        return isinstance(post.channel, discord.DMChannel)
    role = post.guild.self_role  # Typing the bot's name often picks the role of that name.
    by_role = role is not None and role.id in post.raw_role_mentions
    return by_role or post.guild.me.id in post.raw_mentions


def _is_watched(post: discord.Message, config: Config) -> bool:
    if config.watch == "all":
        return True
    channel = post.channel
    places = [channel, channel.parent] if isinstance(channel, discord.Thread) else [channel]
    names = {str(getattr(place, key, "")).lower() for place in places for key in ("id", "name")}
    return any(str(entry).removeprefix("#").lower() in names for entry in config.watch)
