"""Share out a download's files among its teams."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import replace
from itertools import takewhile
from typing import NamedTuple

from solver.maze import MazeError
from solver.reading.counting import common_prefix
from solver.runs.files import RunFile
from solver.runs.names import is_archive
from solver.runs.senders import Sender, senders_of, site_prefix
from solver.runs.teams import PARTS_OF_A_PROJECT


class Submission(NamedTuple):
    """A team, and the files of its latest attempt."""

    sender: Sender
    files: list[RunFile]


def submissions_in(download: str, files: Sequence[RunFile]) -> tuple[list[Submission], list[str]]:
    """Each team's submission, in order of name, and the names of the files that are nobody's.

    A team is whoever a course site names, or else a folder, an archive or a Java file at the top.
    """
    entries = _entries(download, files)
    senders = senders_of(file for own in entries.values() for file in own)
    teams: dict[Sender, list[RunFile]] = defaultdict(list)
    strays = []
    for entry, own in entries.items():
        name, _, extension = entry.rpartition(".")
        is_one_file = is_archive(entry) or extension.lower() == "java"
        if entry in senders or is_one_file or own[0].name != entry:
            sender = senders.get(entry, Sender(name if is_one_file else entry, ""))
            if sender.is_latest:
                teams[sender] += own
        elif entry != "index.html":  # That is D2L's list of the submissions.
            strays.append(own[0].label)
    if not teams:
        raise MazeError("I found no submissions there: no team's folder, zip or Java file.")
    return [Submission(sender, teams[sender]) for sender in sorted(teams)], strays


def _entries(download: str, files: Sequence[RunFile]) -> dict[str, list[RunFile]]:
    """The files by the entry of the download that they are in, less any folders around it all.

    If what is left is one project, as with `ada/src` and `ada/bin`, it is a single entry, named
    for its folder or else for the `download`.
    """
    shared = common_prefix([tuple(file.name.split("/")[:-1]) for file in files] or [()])
    around = [*takewhile(lambda folder: not site_prefix(folder), shared)]
    entries = defaultdict(list)
    for file in files:
        name = file.name.split("/", len(around))[-1]
        entries[name.partition("/")[0]].append(replace(file, name=name))
    inside = [file for own in entries.values() for file in own]
    folders = {file.name.partition("/")[0] for file in inside if "/" in file.name}
    has_java = any(file.name.lower().endswith(".java") for file in inside)
    if has_java and folders <= PARTS_OF_A_PROJECT and not any(map(site_prefix, entries)):
        team = next((name for name in around if name not in PARTS_OF_A_PROJECT), download)
        return {team: inside}
    return entries
