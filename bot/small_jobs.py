"""What makes a job small enough for a thread, where nothing could stop it or cap its memory.

Its mazes are small too, by `Task.small_cells`. The reader enforces that.
"""

from collections.abc import Sequence
from io import BytesIO
from zipfile import ZipFile

import solver
from bot.parts import Part

MOST_DOWNLOADED = 500_000
_MOST_BYTES, _MOST_LINES = 250_000, 10_000
"""The limits on one text."""
_MOST_ENTRIES, _MOST_UNPACKED = 500, 1_500_000
"""The limits on all zips. A team's run of the whole kit, with its project, is well within them."""
JUDGING_SECONDS = 2
"""The processor time after which a run's judging moves to the worker."""


def are_small(parts: Sequence[Part]) -> bool:
    zips = {p: p.data for p in parts if p.source.is_zip and isinstance(p.data, bytes) and p.data}
    if any(part.source.role == "own" for part in zips):
        return False
    return all(_is_short(p.data) for p in parts if p not in zips) and _are_light([*zips.values()])


def _are_light(zips: list[bytes]) -> bool:
    if sum(map(solver.count_entries, zips)) > _MOST_ENTRIES:
        return False
    try:
        # Listing the files would unpack any inner zip, so the directory is looked at first.
        if any(solver.is_zip(name) for data in zips for name in ZipFile(BytesIO(data)).namelist()):
            return False
        files = [f for data in zips for f in solver.files_in_zip(data, _MOST_BYTES) if f.size]
        is_light = sum(file.size for file in files) <= _MOST_UNPACKED
        return is_light and all(_is_short(file.read()) for file in files)
    except Exception:  # Whatever is wrong with it, the worker finds that too, and says so.
        return False


def _is_short(text: str | bytes) -> bool:
    lines = text.count("\n") if isinstance(text, str) else max(map(text.count, b"\n\r"))
    return len(text) <= _MOST_BYTES and lines <= _MOST_LINES
