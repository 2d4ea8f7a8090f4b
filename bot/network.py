"""Requests to Discord can fail. These are the faults, the one retry, and how they are logged."""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from typing import TypeVar

import aiohttp
import discord

log = logging.getLogger(__name__)
Sent = TypeVar("Sent")

NETWORK_ERRORS = (discord.HTTPException, aiohttp.ClientError, OSError)
_RETRY_SECONDS = 0.3


async def with_retry(request: Callable[[], Awaitable[Sent]]) -> Sent:
    """discord.py retries a 429 and most 5xx errors itself, but not a 503 or a lost connection."""
    try:
        return await request()
    except NETWORK_ERRORS as error:
        if isinstance(error, discord.HTTPException) and error.status < 500:
            raise
    await asyncio.sleep(_RETRY_SECONDS)
    return await request()


def log_network_error(doing: str, error: Exception) -> None:
    """Log it without its text, which can hold a URL with an interaction's token in it."""
    status = (
        f" {error.status}, code {error.code}" if isinstance(error, discord.HTTPException) else ""
    )
    log.warning("Could not %s: %s%s", doing, type(error).__name__, status)
