"""Who handed a file in, and when, going by the name that a course site gave it in a download."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from contextlib import suppress
from datetime import datetime
from typing import NamedTuple

from solver.maze import MazeError
from solver.reading.counting import common_prefix
from solver.reading.text import read_lines
from solver.reports.files import RunFile

_SITES = {
    "Blackboard": r"(?P<both>.+?)_attempt_(?P<date>\d{4}(-\d\d){5})_?",
    "Moodle": r"(?P<name>.*?)_(?P<id>\d+)_assign(submission|feedback)_[a-z]+_?",
    "D2L": r"(?P<id>\d+)-\d+ ?- (?P<name>.+?) ?- (?P<date>[^-]{0,24}\d{4}[^-]*?)( ?- |$)",
    "Canvas, anonymous": r"(late_)?(?P<name>anon)_(late_)?(?P<id>[a-z\d]+)_(\d+_|(?=\w+\.html))",
    # A name such as `maze_100_100_big.txt` has the same number twice, and is not from Canvas.
    "Canvas": r"(?P<name>.+?)_(late_)?(?P<id>\d+)_((?!(?P=id)_)\d{3,}_|(?=(text|link)\.html))",
}
"""What each site puts in front of a file's own name, or calls the folder that holds the file."""
_PATTERNS = [re.compile(pattern, re.IGNORECASE) for pattern in _SITES.values()]
_DATES = ("%Y-%m-%d-%H-%M-%S", "%b %d %Y %I %M %p", "%d %B %Y %I %M %p", "%d %B %Y %H %M")


class Sender(NamedTuple):
    """Whose a file is. No two senders in a download have the same name."""

    name: str
    id: str
    attempts: int = 1
    is_latest: bool = True
    """Whether the file is part of their latest attempt."""

    @property
    def note(self) -> str:
        return f"Only the latest of {self.attempts} attempts counts." if self.attempts > 1 else ""


def site_prefix(name: str) -> re.Match[str] | None:
    """The part of a file's or a folder's name that a course site wrote.

    >>> site_prefix("ada_LATE_204_99317_maze1.txt.solved")[0]
    'ada_LATE_204_99317_'
    """
    return next(filter(None, (pattern.match(name) for pattern in _PATTERNS)), None)


def senders_of(files: Iterable[RunFile]) -> dict[str, Sender]:
    """The sender of each file or folder that a site named, by that name.

    Only the outermost in a path counts, as whatever is inside it was named by the student.
    """
    named = ((next(filter(None, map(site_prefix, f.name.split("/"))), None), f) for f in files)
    found = {match.string: (match.groupdict(), file) for match, file in named if match}
    usernames = _usernames(
        [(each["both"], file) for each, file in found.values() if "both" in each]
    )
    whose, names, dates = {}, {}, defaultdict(set)
    for entry, (fields, _) in found.items():
        id, date = fields.get("id") or usernames[fields["both"]], _date_in(fields.get("date", ""))
        whose[entry], names[id] = (id, date), fields.get("name", id)
        dates[id].add(date)
    namesakes, senders = Counter(names.values()), {}
    for entry, (id, date) in whose.items():
        name = names[id] if namesakes[names[id]] == 1 else f"{names[id]}_{id}"
        # An attempt whose date cannot be read may be the latest, so it is kept.
        is_latest = date is None or date == max(filter(None, dates[id]))
        senders[entry] = Sender(name, id, len(dates[id]), is_latest)
    return senders


def _usernames(entries: Sequence[tuple[str, RunFile]]) -> dict[str, str]:
    """The username in each of Blackboard's `Assignment_username`, where both may hold a `_`.

    A receipt's first line ends with it, in brackets. Otherwise it follows what all have in common.
    """
    words = {front: tuple(front.split("_")) for front, _ in entries}
    shared = len(common_prefix([each[:-1] for each in words.values()] or [()]))
    usernames = {front: "_".join(each[shared:]) for front, each in words.items()}
    for front, file in entries:
        with suppress(MazeError):
            is_receipt = re.search(r"_attempt_[\d-]+\.txt$", file.name)
            told = read_lines(file.read())[0].rpartition("(")[2].strip(") ") if is_receipt else ""
            if told and front.endswith(f"_{told}"):
                usernames[front] = told
    return usernames


def _date_in(text: str) -> datetime | None:
    """The time of an attempt, if it is written in a known way. D2L leaves out the colon.

    >>> str(_date_in("Mar 29, 2026 105 PM"))
    '2026-03-29 13:05:00'
    """
    text = re.sub(r"(?<=\d{4} )(\d\d?)[:_]?(\d\d)\b", r"\1 \2", text.replace(",", ""))
    for form in _DATES:
        with suppress(ValueError):
            return datetime.strptime(text, form)
    return None
