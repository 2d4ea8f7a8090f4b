"""The Discord bot. It uses only the public names of `solver`."""

from bot.client import create_bot
from bot.config import Config, load_config

__all__ = ["Config", "create_bot", "load_config"]
