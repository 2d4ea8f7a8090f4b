"""Run the bot until it is told to stop."""

import asyncio
import gc
import logging
import os
import signal
import threading
from contextlib import suppress

import aiohttp
import discord

from bot.client import MazeBot, create_bot
from bot.errors import StartupError
from bot.network import NETWORK_ERRORS
from solver.settings.model import Config

log = logging.getLogger(__name__)

GRACE_SECONDS = 20
"""How long the jobs in hand get after a signal to stop."""
_SENDING_SECONDS = _CLOSING_SECONDS = 2
_HANDSHAKES = 4
_BAD_TOKEN = "Discord refused the token: reset it under Bot in the developer portal."
_CLOSE_CODES = {
    4004: _BAD_TOKEN,
    4010: "Discord refused the shard: check shard_count and shard_ids.",
    4011: "The bot is in too many servers for its shards: set shard_count, or raise it.",
}
_NO_CERTIFICATES = (
    "Python could not verify Discord's certificate. On a Mac, open the Python folder in "
    'Applications and run "Install Certificates.command". Elsewhere, check the clock, and install '
    "the system's CA certificates."
)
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
    log.info("Starting.")
    stop = stop_signal()
    logging.getLogger("discord.client").addFilter(_without_network_traceback)
    logging.getLogger("discord.shard").addFilter(_without_network_traceback)
    gc.freeze()  # The collection before each big job then passes over all that has been imported.
    try:
        try:
            # Asking for an intent that nothing uses would only cost the host a step in the portal.
            await _run(create_bot(config, message_content=bool(config.watch)), token, stop)
        except discord.PrivilegedIntentsRequired:
            log.warning(_NO_INTENT)
            await _run(create_bot(config, message_content=False), token, stop)
    except discord.LoginFailure:
        raise StartupError(_BAD_TOKEN) from None
    except discord.ConnectionClosed as error:
        unknown = f"Discord closed the connection for good, with code {error.code}."
        raise StartupError(_CLOSE_CODES.get(error.code, unknown)) from None
    except aiohttp.ClientConnectorCertificateError:
        raise StartupError(_NO_CERTIFICATES) from None
    except NETWORK_ERRORS as error:
        raise StartupError(
            f"Could not log in to Discord ({type(error).__name__}); check the network."
        ) from None


def stop_signal() -> asyncio.Event:
    """An event that Ctrl+C or SIGTERM sets. `loop.add_signal_handler` is missing on Windows."""
    stop, loop = asyncio.Event(), asyncio.get_running_loop()

    def handle(*_: object) -> None:
        if not loop.is_closed():  # A second Ctrl+C can come while the process is exiting.
            loop.call_soon_threadsafe(stop.set)

    for number in (signal.SIGINT, signal.SIGTERM):
        signal.signal(number, handle)
    return stop


async def _run(bot: MazeBot, token: str, stop: asyncio.Event) -> None:
    async with bot:
        running = asyncio.create_task(_start(bot, token))
        stopping = asyncio.create_task(stop.wait())
        await asyncio.wait([running, stopping], return_when=asyncio.FIRST_COMPLETED)
        stopping.cancel()
        if running.done():
            running.result()
            return
        log.info("Stopping, once the work in hand is done.")
        _exit_within(GRACE_SECONDS + _SENDING_SECONDS + _CLOSING_SECONDS)
        with suppress(TimeoutError):
            await asyncio.wait_for(
                bot.intake.finish(GRACE_SECONDS), GRACE_SECONDS + _SENDING_SECONDS
            )
        running.cancel()


async def _start(bot: MazeBot, token: str) -> None:
    await bot.login(token)
    for _ in range(_HANDSHAKES):
        try:
            return await bot.connect()
        except AttributeError:
            # After a first handshake that fails, discord.py waits and then tries to resume on None.
            if bot.ws is not None:
                raise
    raise StartupError("Could not connect to Discord's gateway; check the network.")


def _exit_within(seconds: float) -> None:
    """End the process by then, even if Python is still waiting for a thread that is stuck."""
    deadline = threading.Timer(seconds, os._exit, [0])
    deadline.daemon = True
    deadline.start()


def _without_network_traceback(record: logging.LogRecord) -> bool:
    """Drop the traceback that discord.py logs with each reconnection, as those are routine."""
    if record.exc_info and isinstance(
        record.exc_info[1], (*NETWORK_ERRORS, discord.ConnectionClosed)
    ):
        record.exc_info = None
    return True
