"""Who handed a file in, and when, going by the name that a course site gave it in a download."""

import re
from collections import Counter, defaultdict
from collections.abc import Collection, Mapping, Sequence
from contextlib import suppress
from datetime import datetime
from typing import NamedTuple

from solver.maze import MazeError
from solver.reading.counting import common_prefix
from solver.reading.text import read_lines
from solver.reports.files import RunFile, is_archive

_SITES = {
    "Blackboard": [r"(?P<both>.+?)_attempt_(?P<date>\d{4}(-\d\d){5})_?"],
    "Moodle": [r"(?P<name>.*?)_(?P<id>\d+)_assign(submission|feedback)_[a-z]+_?"],
    "D2L": [r"(?P<id>\d+)-\d+ ?- (?P<name>.+?) ?- (?P<date>[^-]{0,24}\d{4}[^-]*?)( ?- |$)"],
    "Autolab": [r"(?P<id>[^@]+@[^@_]+)_(?P<version>\d{1,6})_"],
    "Canvas": [
        r"(late_)?(?P<name>anon)_(late_)?(?P<id>[a-z\d]+)_((?P<file>\d+)_|(?=\w+\.html))",
        # A group's name may end in a number or two, so one name can be read in several ways. A name
        # such as `maze_100_100_big.txt` has the same number twice, and is not from Canvas.
        *(
            rf"(?P<name>.+?{numbers})_(late_)?(?P<id>\d+)_"
            r"((?!(?P=id)_)(?P<file>\d{3,})_|(?=(text|link)\.html))"
            for numbers in ("", r"_\d+", r"_\d+_\d+")
        ),
    ],
}
"""What each site puts in front of a file's own name, or calls the folder that holds the file."""
_PATTERNS = {site: [re.compile(each, re.I) for each in _SITES[site]] for site in _SITES}
_A_SITES_SIGN = re.compile(r"[_-]\d|anon_", re.IGNORECASE)
_NAME_IN_FRONT = re.compile(r"(?P<name>.+)[_-](?P<own>[^_-]+\.java)", re.IGNORECASE)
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
    sites = _SITES if _A_SITES_SIGN.search(name) else ()  # Most names are spared the patterns.
    return next((found[name] for site in sites if (found := _read_as(site, [name]))), None)


def senders_of(
    entries: Mapping[str, Sequence[RunFile]], at_work: Collection[str]
) -> dict[str, Sender]:
    """The sender of each of one folder's entries, if the folder is a download from a site.

    `entries` has the files under each name, and those `at_work` have some that are to be judged.
    The site is chosen once, from all of the names, as any one of them could fit by chance.
    """
    by_site = {site: _read_as(site, entries) for site in _SITES}
    if not _is_canvas(by_site["Canvas"], entries):
        del by_site["Canvas"]
    matches = max(by_site.values(), key=len)
    fit = Counter(entry in matches for entry in at_work)
    if not matches or fit[False] >= max(fit[True], 1):
        return _by_names_in_front(at_work)
    found = {entry: match.groupdict() for entry, match in matches.items()}
    usernames = _usernames([(f["both"], entries[e][0]) for e, f in found.items() if "both" in f])
    whose, names, attempts = {}, {}, defaultdict(set)
    for entry, fields in found.items():
        id = fields.get("id") or usernames[fields["both"]]
        date = _date_in(fields["date"]) if "date" in fields else None
        attempt = (date - datetime.min).total_seconds() if date else int(fields.get("version", 0))
        whose[entry], names[id] = (id, attempt), fields.get("name", id)
        attempts[id].add(attempt)
    namesakes, senders = Counter(names.values()), {}
    for entry, (id, attempt) in whose.items():
        name = names[id] if namesakes[names[id]] == 1 else f"{names[id]}_{id}"
        # An attempt whose date cannot be read may be the latest, so it is kept.
        senders[entry] = Sender(name, id, len(attempts[id]), attempt in (0, max(attempts[id])))
    return senders


def _read_as(site: str, names: Collection[str]) -> dict[str, re.Match[str]]:
    """The names that fit a site. Of several readings, one has ids as long as the other names' are.

    >>> found = _read_as("Canvas", ["a_1_204_9931_x", "b_205_9932_10000_x"])
    >>> [match["id"] for match in found.values()]
    ['204', '205']
    """

    def digits(match: re.Match[str]) -> tuple[int, ...]:
        return tuple(len(match.groupdict().get(group) or "") for group in ("file", "id"))

    readings = {name: [*filter(None, (p.match(name) for p in _PATTERNS[site]))] for name in names}
    usual = Counter(each for found in readings.values() for each in set(map(digits, found)))
    return {
        name: max(found, key=lambda match: (usual[digits(match)], digits(match)))
        for name, found in readings.items()
        if found
    }


def _is_canvas(
    matches: Mapping[str, re.Match[str]], entries: Mapping[str, Sequence[RunFile]]
) -> bool:
    """Canvas gives files, each with a number of its own. `team_1_2026_final` only looks like it."""
    files = [
        name for name in matches if is_archive(name) or f"{name}/" not in entries[name][0].name
    ]
    numbers = [matches[name]["file"] or name for name in files]
    return 0 < len(numbers) == len(set(numbers))


def _by_names_in_front(entries: Collection[str]) -> dict[str, Sender]:
    """`ada_Walker.java` and `bo_Walker.java` are two teams', as no one program has both."""
    matches = [*filter(None, map(_NAME_IN_FRONT.match, entries))]
    if len({match["own"] for match in matches}) == len(matches):
        return {}
    return {match.string: Sender(match["name"], "") for match in matches}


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
