"""The settings file, which the bot and the `maze` command both check with one model.

`model` has every key, `courses` refuses a course that cannot work, and `loading` reads the file and
words its faults.
"""

from solver.settings.courses import SettingsError, mazes_in
from solver.settings.loading import checked, read_settings

__all__ = ["SettingsError", "checked", "mazes_in", "read_settings"]
