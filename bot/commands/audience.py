"""Whom the bot answers, and where, by the host's settings."""

import discord

from bot.access import Access, Feature
from bot.delivery import permissions_for
from solver.settings.model import Config

_SHORTEST_ID = 17
"""The fewest digits in a Discord id. A shorter number, such as a year, is a role's name."""


def access_of(user: discord.abc.User, server: int | None, config: Config) -> Access:
    is_staff = any(_has_role(user, entry) for entry in config.course.staff_roles)
    features = frozenset(name for name, is_on in config.features if is_on)
    return Access(user.id, features, is_staff, _serves(server, config))


def anyone_has(feature: Feature | None, config: Config) -> bool:
    """Whether it is on, or there are staff who may use it anyway."""
    return feature is None or bool(getattr(config.features, feature) or config.course.staff_roles)


def is_for_us(post: discord.Message, client: discord.Client, config: Config) -> bool:
    """Whether a person posted it, where the bot is wanted and is able to answer."""
    if post.author.bot or post.is_system() or (post.guild and not _serves(post.guild.id, config)):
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


def ways_to_post(client: discord.Client, config: Config) -> str:
    """Where a post is answered, in words for `/help`."""
    channel = "in a channel" if config.watch == "all" else "in a watched channel"
    way = channel if client.intents.message_content and config.watch else "with a mention of me"
    return way if config.course.servers else f"{way} or in a DM"


def unmatched_watches(client: discord.Client, config: Config) -> list[int | str]:
    """The entries of `watch` that are no channel or thread in any of the bot's servers."""
    places = [place for guild in client.guilds for place in (*guild.channels, *guild.threads)]
    entries = () if config.watch == "all" else config.watch
    return [entry for entry in entries if not any(_is_named(place, entry) for place in places)]


def _serves(server: int | None, config: Config) -> bool:
    """Whether the bot answers in this server. A DM is in none."""
    return not config.course.servers or server in config.course.servers


def _is_watched(post: discord.Message, config: Config) -> bool:
    channel = post.channel
    places = [channel, channel.parent] if isinstance(channel, discord.Thread) else [channel]
    return config.watch == "all" or any(
        _is_named(place, entry) for entry in config.watch for place in places
    )


def _has_role(user: discord.abc.User, entry: int | str) -> bool:
    """An id is never matched with a name, as anyone can give a role of their own any name."""
    if str(entry).isdecimal() and (isinstance(entry, int) or len(entry) >= _SHORTEST_ID):
        # `roles` leaves out those of a server that is not cached, as on a user install.
        return int(entry) in getattr(user, "_roles", ())
    return any(_is_named(role, entry) for role in getattr(user, "roles", ()))


def _is_named(thing: object, entry: int | str) -> bool:
    """Whether an entry of a setting is this channel's or role's name or id."""
    names = {str(getattr(thing, key, "")).casefold() for key in ("id", "name")}
    return str(entry).lstrip("#@").casefold() in names
