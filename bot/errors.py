"""The one place where an exception becomes words."""

import logging

import solver
from bot.reply import Reply, code_block

log = logging.getLogger(__name__)

APOLOGY = Reply("Sorry, something went wrong on my side. It has been logged; please try again.")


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
