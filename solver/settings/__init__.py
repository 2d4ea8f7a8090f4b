"""The settings file, which the bot and the `maze` command both check with one model.

`model` has every key, `courses` refuses a course that cannot work, and `loading` reads the file and
words its faults.
"""
