"""Run the bot until it is told to stop."""

import asyncio
import gc
import logging
import signal
import sys
from contextlib import suppress

import discord

from bot.client import MazeBot, create_bot
from bot.config import Config
from bot.errors import NETWORK_ERRORS, StartupError

log = logging.getLogger(__name__)

GRACE_SECONDS = 25
_NO_INTENT = (
    "The message content intent is off, so I see only commands, DMs and mentions. To solve posted "
    "mazes, open the app in the Discord developer portal, turn on Bot > Privileged Gateway "
    "Intents > Message Content Intent, and restart me."
)


async def serve(config: Config) -> None:
    """Run on Discord, or raise a `StartupError`."""
    token = config.token.get_secret_value()
    if not token:
        raise StartupError("There is no token: set DISCORD_TOKEN, or put token in config.toml.")
    stop = stop_signal()
    # After every system call the event loop waits this long for a busy worker to give up the GIL.
    sys.setswitchinterval(0.0005)
    try:
        try:
            # Asking for an intent that nothing uses would only cost the host a step in the portal.
            await _run(create_bot(config, message_content=bool(config.watch)), token, stop)
        except discord.PrivilegedIntentsRequired:
            log.warning(_NO_INTENT)
            await _run(create_bot(config, message_content=False), token, stop)
    except discord.LoginFailure:
        raise StartupError(
            "Discord refused the token: reset it under Bot in the developer portal."
        ) from None
    except discord.ConnectionClosed as error:
        raise StartupError(
            f"Discord closed the connection for good, with code {error.code}."
        ) from None
    except NETWORK_ERRORS as error:
        raise StartupError(
            f"Could not log in to Discord ({type(error).__name__}); check the network."
        ) from None


def stop_signal() -> asyncio.Event:
    """An event that Ctrl+C or SIGTERM sets. `loop.add_signal_handler` is missing on Windows."""
    stop, loop = asyncio.Event(), asyncio.get_running_loop()
    for number in (signal.SIGINT, signal.SIGTERM):
        signal.signal(number, lambda *_: loop.call_soon_threadsafe(stop.set))
    return stop


async def _run(bot: MazeBot, token: str, stop: asyncio.Event) -> None:
    async with bot:
        await bot.login(token)
        # Numba leaves so many lasting objects that a full collection would stall the event loop.
        gc.freeze()
        connection, stopping = asyncio.create_task(bot.connect()), asyncio.create_task(stop.wait())
        await asyncio.wait([connection, stopping], return_when=asyncio.FIRST_COMPLETED)
        stopping.cancel()
        if connection.done():
            connection.result()
            return
        log.info("Stopping, once the work in hand is done.")
        with suppress(TimeoutError):
            await asyncio.wait_for(bot.desk.jobs.finish(), GRACE_SECONDS)
        connection.cancel()
