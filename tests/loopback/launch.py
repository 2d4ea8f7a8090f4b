"""The real `mazebot` entry point, with discord.py pointed at a loopback address.

On the way out it prints, as JSON, whether Numba was loaded. Code in the variable `BEFORE_START`
runs first, to shorten a wait or to plant a fault. Code in `IN_WORKER` runs first in each worker.
"""

import json
import os
import sys
from importlib.metadata import entry_points
from pathlib import Path

import discord
import yarl

from bot import hosting
from bot.jobs import fetching, turns, worker

IS_A_TEST = "PYTEST_CURRENT_TEST" in os.environ


def ready_at_once(connect):
    async def connect_at_once(client):
        client._connection.guild_ready_timeout = 0  # The server comes with the session.
        await connect(client)

    return connect_at_once


def never_hurry():
    """No wait by the clock may run out because the machine is slow. A test of one shortens it."""
    hosting.GRACE_SECONDS = hosting._SENDING_SECONDS = hosting._CLOSING_SECONDS = 3600
    fetching.DOWNLOAD_SECONDS = turns.CHANNEL_WAIT = 3600
    worker.IDLE_SECONDS = worker._STARTING_SECONDS = 3600


if __name__ == "__main__":
    address = sys.argv.pop(1)
    assert address.startswith("127.0.0.1:")
    discord.http.Route.BASE = f"http://{address}/api"
    discord.gateway.DiscordWebSocket.DEFAULT_GATEWAY = yarl.URL(f"ws://{address}/gateway")
    discord.Client.connect = ready_at_once(discord.Client.connect)
    sys.path.insert(0, str(Path(__file__).with_name("planted")))  # Workers get this path.
    if IS_A_TEST:
        never_hurry()
    exec(os.environ.get("BEFORE_START", ""))
    try:
        entry_points(group="console_scripts")["mazebot"].load()()
    finally:
        print(json.dumps({"numba": "numba" in sys.modules}), flush=True)
