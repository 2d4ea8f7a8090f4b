"""The Discord bot. Whatever it knows of mazes, it asks of `solver`."""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from bot.client import create_bot
    from bot.loading import load_config
    from solver.settings.model import Config

__all__ = ["Config", "create_bot", "load_config"]
_MODULES = {
    "Config": "solver.settings.model",
    "create_bot": "bot.client",
    "load_config": "bot.loading",
}


def __getattr__(name: str) -> object:
    """Import a name when it is first used, so that a worker never loads discord.py."""
    if name not in _MODULES:
        raise AttributeError(f"module 'bot' has no attribute {name!r}")
    return getattr(import_module(_MODULES[name]), name)
