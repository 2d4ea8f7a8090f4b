"""The settings file, which the bot and the `maze` command both check with one model.

`model` has every key, `courses` refuses a course that cannot work, and `loading` reads the file and
words its faults.
"""

from solver.settings.courses import mazes_in

__all__ = ["mazes_in"]
