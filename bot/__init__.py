"""The Discord bot. Whatever it knows of mazes, it asks of `solver`."""

from bot.client import create_bot
from bot.config import Config, load_config

__all__ = ["Config", "create_bot", "load_config"]
