"""Download a request's files, within the limits on their size."""

import asyncio
from collections.abc import Sequence
from dataclasses import replace

import discord
from cachetools import LRUCache

from bot.errors import RefusalError
from bot.network import NETWORK_ERRORS, log_network_error
from bot.reply import MIB
from bot.request import Source
from solver.settings.model import Limits
from solver.words import IF_IT_NEVER_STOPPED

DOWNLOAD_SECONDS = 30
_NOT_DOWNLOADED = "I could not download that file from Discord. Please send it again."
_FILES_HELD = 2
"""One request's files may together come to this many times the limit on a file."""
_SMALL_DOWNLOAD = 500_000
"""The most bytes that a request may download and still be tried by a quick worker."""
_CACHED_MIB = 4
_BYTES_AN_ENTRY = 200
"""What the cache spends on an entry, besides the file."""


class Fetcher:
    def __init__(self, limits: Limits) -> None:
        self._file_mib = limits.largest_file_mib
        self._own_files: LRUCache[int, bytes] = LRUCache(
            _CACHED_MIB * MIB, lambda data: len(data) + _BYTES_AN_ENTRY
        )
        """Small files from the bot's own replies, by id. Each press of a stepper reads one."""

    def are_small(self, sources: Sequence[Source]) -> bool:
        """Whether there is little to download. A file over the limit never is downloaded."""
        return sum(each.size for each in sources if not self._too_big(each)) <= _SMALL_DOWNLOAD

    async def fetch(self, sources: Sequence[Source]) -> list[Source]:
        """The sources, each with its content or else the problem that kept it from being read."""
        fetched, room = [], _FILES_HELD * self._file_mib * MIB
        for source in sources:
            if not isinstance(file := source.content, discord.Attachment):
                fetched.append(replace(source, problem=self._too_big(source)))
                continue
            problem = self._too_big(source, room)  # A download has no cap of its own.
            data = b"" if problem else self._own_files.get(file.id) or await _download(file)
            if data is None:
                data, problem = b"", RefusalError(_NOT_DOWNLOADED)
            elif source.sent_as == "own" and len(data) <= _SMALL_DOWNLOAD:
                self._own_files[file.id] = data
            room -= len(data)
            fetched.append(replace(source, content=data, problem=problem))
        return fetched

    def _too_big(self, source: Source, room: float | None = None) -> RefusalError | None:
        """The refusal for a source that is over the limit on a file, or the `room` that is left."""
        limit = self._file_mib
        if source.sent_as in ("own", "run"):
            return None
        if source.size > limit * MIB:
            may_be_output = source.sent_as != "maze" and not source.is_zip
            return RefusalError(
                f"This file is too big: {source.size:,} bytes is over the limit of {limit:g} MiB."
                + (f" {IF_IT_NEVER_STOPPED}" if may_be_output else "")
            )
        if room is not None and source.size > room:
            return RefusalError(
                f"One message's files may come to {_FILES_HELD * limit:g} MiB in all. "
                "Please send this one by itself."
            )
        return None


async def _download(attachment: discord.Attachment) -> bytes | None:
    """The file's bytes, or None after two failures."""
    for _ in range(2):
        try:
            async with asyncio.timeout(DOWNLOAD_SECONDS):
                return await attachment.read()
        except NETWORK_ERRORS as error:
            log_network_error("download a file", error)
    return None
