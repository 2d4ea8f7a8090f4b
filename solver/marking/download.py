"""Share out a download's files among its teams, whose own zips stay shut until they are marked."""

import re
from collections.abc import Iterable, Iterator, Sequence

from solver.marking.sources import is_java
from solver.marking.unpacking import is_jar, opened
from solver.maze import MazeError
from solver.reading.text import label_of
from solver.reports.files import DEEPEST_ZIP, RunFile, before_hidden, is_archive, visible
from solver.reports.senders import Sender
from solver.reports.teams import Team, teams_in

_EXTENSION = re.compile(r"(?<=.)\.(java(\.txt)?|jar|zip|rar|7z|tar|t?gz|bz2|xz)$", re.IGNORECASE)


def submissions_in(
    download: str, files: Sequence[RunFile], entries: Iterable[RunFile] = ()
) -> tuple[list[Team], list[str]]:
    """Each team, in order of name, and the names of whatever is left out, as it is nobody's.

    `files` are the visible ones among the `entries`. A Java file that lies beside the teams is a
    team too. A lone project is named for the `download`, unless it is in a folder.
    """
    teams = teams_in(files, _is_work)
    for _ in range(DEEPEST_ZIP):  # What looks like one team's zip may hold the whole class.
        if len(teams) == 1 and not (teams[0].sender.id or any(map(is_java, files))):
            files = visible(
                e for file in files for e in (opened(file) if _is_work(file) else [file])
            )
            teams = teams_in(files, _is_work)
    left_out = [*_hidden_beside(teams, entries)]
    if len(teams) > 1 and not teams[0].sender.name:
        loose = teams.pop(0).files
        teams += [Team(Sender(_own_name(file), ""), [file], "") for file in loose if _is_work(file)]
        # The index is D2L's list of the submissions.
        left_out += [f.name for f in loose if not _is_work(f) and _own_name(f) != "index.html"]
    if not any(team.sender.name or any(map(_is_work, team.files)) for team in teams):
        raise MazeError("I found no submissions there: no team's folder, zip or Java file.")
    named = (team._replace(sender=_tidied(team.sender, download)) for team in teams)
    return sorted(named, key=lambda team: team.sender), sorted(set(map(label_of, left_out)))


def _hidden_beside(teams: Sequence[Team], entries: Iterable[RunFile]) -> Iterator[str]:
    """The hidden folders and archives that lie where a team's would. `._` begins a Mac's notes."""
    homes = [team.folder or f"{team.sender.name}/".lstrip("/") for team in teams]
    above = {home[: home.rfind("/", 0, -1) + 1] for home in homes if home}
    for entry in entries:
        folder = before_hidden(entry.name)
        name, slash, _ = entry.name.removeprefix(folder).partition("/")
        if folder in above and re.match(r"\.[^_]", name) and (slash or _is_work(entry)):
            yield folder + name


def _is_work(file: RunFile) -> bool:
    return is_java(file) or is_jar(file) or is_archive(file.name)


def _own_name(file: RunFile) -> str:
    return file.name.rpartition("/")[2]


def _tidied(sender: Sender, download: str) -> Sender:
    """The sender of `ada.zip` or `ada.java` is `ada`."""
    name = sender.name or download
    return sender._replace(name=name if sender.id else _EXTENSION.sub("", name))
