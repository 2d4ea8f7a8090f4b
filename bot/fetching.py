"""Download a request's files, within the limits on their size."""

import asyncio
from collections.abc import Sequence
from dataclasses import replace

import discord

import solver
from bot.config import MIB, Limits
from bot.errors import RefusalError
from bot.network import NETWORK_ERRORS, log_network_error
from bot.parts import Part, Source

_FILES_HELD = 2
"""One request's files may together come to this many times the limit on a file."""
DOWNLOAD_SECONDS = 30


def bytes_to_fetch(sources: Sequence[Source], limits: Limits) -> int:
    return sum(source.size for source in sources if not _too_big(source, limits))


async def fetch(sources: Sequence[Source], limits: Limits) -> list[Part]:
    """A part for each source. A size is checked first, as a download has no cap of its own."""
    parts, room = [], _FILES_HELD * limits.largest_file_mib * MIB
    for source in sources:
        if not isinstance(source.content, discord.Attachment):
            parts.append(Part(source, source.content or "", _too_big(source, limits)))
            continue
        fetched = replace(source, content=None)
        try:
            if refusal := _too_big(source, limits, room):
                raise refusal
            parts.append(Part(fetched, await _download(source.content, source)))
            room -= source.size
        except RefusalError as problem:
            parts.append(Part(fetched, b"", RefusalError(str(problem))))
        except solver.MazeError as problem:  # A plain error, with no traceback to hold the file.
            parts.append(Part(fetched, b"", solver.MazeError(problem.reason)))
    return parts


async def _download(attachment: discord.Attachment, source: Source) -> bytes:
    """The file's bytes. Raise `MazeError` if it came with no role, and is plainly no maze."""
    for _ in range(2):
        try:
            async with asyncio.timeout(DOWNLOAD_SECONDS):
                data = await attachment.read()
        except NETWORK_ERRORS as error:
            log_network_error("download a file", error)
            continue
        is_unknown = source.role == "unknown" and not source.is_zip
        if is_unknown and (reason := await asyncio.to_thread(solver.rule_out, data)):
            raise solver.MazeError(reason.reason)
        return data
    raise RefusalError("I could not download that file from Discord. Please send it again.")


def _too_big(source: Source, limits: Limits, room: float | None = None) -> RefusalError | None:
    limit = limits.largest_file_mib
    if source.role in ("own", "run"):
        return None
    if source.size > limit * MIB:
        advice = "" if source.role == "maze" or source.is_zip else f" {solver.IF_IT_NEVER_STOPPED}"
        return RefusalError(
            f"This file is too big: {source.size:,} bytes is over the limit of {limit:g} MiB."
            + advice
        )
    if room is not None and source.size > room:
        return RefusalError(
            f"One message's files may come to {_FILES_HELD * limit:g} MiB in all. "
            "Please send this one by itself."
        )
    return None
