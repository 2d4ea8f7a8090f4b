"""The settings that the bot runs by. Their model is the solver's, as `maze` reads the same file."""

from solver.settings.model import Config, Features, Limits

__all__ = ["MIB", "Config", "Features", "Limits"]

MIB = 1 << 20
