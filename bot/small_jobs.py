"""What makes a job small enough for a thread, where nothing could stop it or cap its memory.

Its mazes are small too, by `Task.small_cells`. The reader enforces that.
"""

from io import BytesIO
from zipfile import ZipFile

import solver
from bot.parts import Part

MOST_DOWNLOADED = 500_000
_MOST_BYTES, _MOST_LINES = 250_000, 10_000
"""The limits on one text."""
_MOST_ENTRIES, _MOST_UNPACKED = 500, 1_500_000
"""The limits on a zip. A team's run of the whole kit, with its project, is well within them."""


def is_small(part: Part) -> bool:
    if not (part.source.is_zip and isinstance(part.data, bytes) and part.data):
        return _is_short(part.data)
    if part.source.role == "own" or solver.count_entries(part.data) > _MOST_ENTRIES:
        return False
    try:
        # Listing the files would unpack any inner zip, so the directory is looked at first.
        if any(map(solver.is_zip, ZipFile(BytesIO(part.data)).namelist())):
            return False
        files = [file for file in solver.files_in_zip(part.data, _MOST_BYTES) if file.size]
        is_light = sum(file.size for file in files) <= _MOST_UNPACKED
        return is_light and all(_is_short(file.read()) for file in files)
    except Exception:  # Whatever is wrong with it, the worker finds that too, and says so.
        return False


def _is_short(text: str | bytes) -> bool:
    lines = text.count("\n") if isinstance(text, str) else max(map(text.count, b"\n\r"))
    return len(text) <= _MOST_BYTES and lines <= _MOST_LINES
