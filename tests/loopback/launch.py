"""The real `mazebot` entry point, with discord.py pointed at a loopback address.

On the way out it prints the event loop's worst stall and the peak memory, as JSON.
"""

import asyncio
import json
import resource
import sys
import time
from importlib.metadata import entry_points

import discord
import yarl

TICK = 0.002
MIB = 1 << (20 if sys.platform == "darwin" else 10)
figures = {"stall_ms": 0}


def peak_mib():
    return resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / MIB


def watch_the_loop(connect):
    def tick(due):
        now = time.perf_counter()
        figures["stall_ms"] = max(figures["stall_ms"], 1000 * (now - due))
        asyncio.get_running_loop().call_later(TICK, tick, now + TICK)

    async def watched(client):
        figures["idle_mib"] = peak_mib()
        tick(time.perf_counter())
        await connect(client)

    return watched


if __name__ == "__main__":
    address = sys.argv.pop(1)
    assert address.startswith("127.0.0.1:")
    discord.http.Route.BASE = f"http://{address}/api"
    discord.gateway.DiscordWebSocket.DEFAULT_GATEWAY = yarl.URL(f"ws://{address}/gateway")
    discord.Client.connect = watch_the_loop(discord.Client.connect)
    try:
        entry_points(group="console_scripts")["mazebot"].load()()
    finally:
        print(json.dumps({**figures, "peak_mib": peak_mib()}))
