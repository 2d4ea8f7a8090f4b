"""Download a request's files, within the limits on their size."""

import asyncio
from collections.abc import Sequence
from dataclasses import replace

import discord
from cachetools import LRUCache

import solver
from bot.config import MIB, Limits
from bot.errors import RefusalError
from bot.network import NETWORK_ERRORS, log_network_error
from bot.parts import Part, Source

DOWNLOAD_SECONDS = 30
_FILES_HELD = 2
"""One request's files may together come to this many times the limit on a file."""
_SMALL_DOWNLOAD = 500_000
"""The most bytes that a request may download and still be tried by a quick worker."""
_MOST_CACHED_MIB = 4
_BYTES_AN_ENTRY = 200
"""What the cache spends on an entry, besides the file."""


class Fetcher:
    def __init__(self, limits: Limits) -> None:
        self._file_mib = limits.largest_file_mib
        self._own_files: LRUCache[int, bytes] = LRUCache(
            min(limits.cache_mib, _MOST_CACHED_MIB) * MIB, lambda data: len(data) + _BYTES_AN_ENTRY
        )
        """Small files from the bot's own replies, by id. Each press of a stepper reads one."""

    def are_small(self, sources: Sequence[Source]) -> bool:
        """Whether there is little to download. A file over the limit never is downloaded."""
        return sum(each.size for each in sources if not self._too_big(each)) <= _SMALL_DOWNLOAD

    async def fetch(self, sources: Sequence[Source]) -> list[Part]:
        """A part for each source. A size is checked first, as a download has no cap of its own."""
        parts, room = [], _FILES_HELD * self._file_mib * MIB
        for source in sources:
            if not isinstance(source.content, discord.Attachment):
                parts.append(Part(source, source.content or "", self._too_big(source)))
                continue
            fetched = replace(source, content=None)
            try:
                if refusal := self._too_big(source, room):
                    raise refusal
                parts.append(Part(fetched, await self._read(source.content, source)))
                room -= source.size
            except RefusalError as problem:
                parts.append(Part(fetched, b"", RefusalError(str(problem))))
        return parts

    async def _read(self, attachment: discord.Attachment, source: Source) -> bytes:
        data = self._own_files.get(attachment.id) or await _download(attachment)
        if source.role == "own" and len(data) <= _SMALL_DOWNLOAD:
            self._own_files[attachment.id] = data
        return data

    def _too_big(self, source: Source, room: float | None = None) -> RefusalError | None:
        """The refusal for a source that is over the limit on a file, or the `room` that is left."""
        limit = self._file_mib
        if source.role in ("own", "run"):
            return None
        if source.size > limit * MIB:
            may_be_output = source.role != "maze" and not source.is_zip
            return RefusalError(
                f"This file is too big: {source.size:,} bytes is over the limit of {limit:g} MiB."
                + (f" {solver.IF_IT_NEVER_STOPPED}" if may_be_output else "")
            )
        if room is not None and source.size > room:
            return RefusalError(
                f"One message's files may come to {_FILES_HELD * limit:g} MiB in all. "
                "Please send this one by itself."
            )
        return None


async def _download(attachment: discord.Attachment) -> bytes:
    for _ in range(2):
        try:
            async with asyncio.timeout(DOWNLOAD_SECONDS):
                return await attachment.read()
        except NETWORK_ERRORS as error:
            log_network_error("download a file", error)
    raise RefusalError("I could not download that file from Discord. Please send it again.")
