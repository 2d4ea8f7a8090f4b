"""The real `mazebot` entry point, with discord.py pointed at a loopback address.

On the way out it prints, as JSON, the event loop's worst stall and whether Numba was loaded. Code
in the variable `BEFORE_START` runs first, to shorten a wait or to plant a fault. Code in
`IN_WORKER` runs first in each worker.
"""

import asyncio
import json
import os
import sys
import time
from importlib.metadata import entry_points
from pathlib import Path

import discord
import yarl

TICK = 0.002
figures = {"stall_ms": 0}


def watch_the_loop(connect):
    def tick(due):
        now = time.perf_counter()
        figures["stall_ms"] = max(figures["stall_ms"], 1000 * (now - due))
        asyncio.get_running_loop().call_later(TICK, tick, now + TICK)

    async def watched(client):
        client._connection.guild_ready_timeout = 0.1  # No more servers are coming.
        tick(time.perf_counter())
        await connect(client)

    return watched


if __name__ == "__main__":
    address = sys.argv.pop(1)
    assert address.startswith("127.0.0.1:")
    discord.http.Route.BASE = f"http://{address}/api"
    discord.gateway.DiscordWebSocket.DEFAULT_GATEWAY = yarl.URL(f"ws://{address}/gateway")
    discord.Client.connect = watch_the_loop(discord.Client.connect)
    sys.path.insert(0, str(Path(__file__).with_name("planted")))  # Workers get this path.
    exec(os.environ.get("BEFORE_START", ""))
    try:
        entry_points(group="console_scripts")["mazebot"].load()()
    finally:
        print(
            json.dumps({**figures, "numba": "numba" in sys.modules}),
            flush=True,
        )
