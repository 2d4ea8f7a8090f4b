"""What the bot can do. Each feature's file has its `Task` and the wording of its replies.

These run in a worker. They ask `solver` about mazes, do no I/O, and never import discord.py.
"""
