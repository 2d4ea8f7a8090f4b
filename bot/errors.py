"""The one place where an exception becomes words."""

import logging

import aiohttp
import discord

import solver
from bot.replies.reply import Reply, code_block

log = logging.getLogger(__name__)

APOLOGY = Reply("Sorry, something went wrong on my side. It has been logged; please try again.")
NETWORK_ERRORS = (discord.HTTPException, aiohttp.ClientError, OSError)


class RefusalError(Exception):
    """A request that the bot turns down, in words for the user."""


class TryLaterError(RefusalError):
    """A refusal that has nothing to do with what was sent."""


class StartupError(Exception):
    """A reason that the bot cannot run, as one sentence for the host."""


def explain(error: Exception, name: str = "") -> Reply:
    """What to tell the user. `name` says which of several mazes it is about."""
    prefix = f"`{name}`: " if name else ""
    if isinstance(error, solver.MazeError):
        excerpt = f"\n{code_block(error.excerpt)}" if error.excerpt else ""
        return Reply(f"{prefix}{error.reason}{excerpt}")
    if isinstance(error, RefusalError):
        return Reply(f"{prefix}{error}")
    log.error("A request failed", exc_info=error)
    return APOLOGY


def log_network_error(doing: str, error: Exception) -> None:
    """Log it without its text, which can hold a URL with an interaction's token in it."""
    status = (
        f" {error.status}, code {error.code}" if isinstance(error, discord.HTTPException) else ""
    )
    log.warning("Could not %s: %s%s", doing, type(error).__name__, status)
