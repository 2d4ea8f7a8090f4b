"""Share out a download's files among its teams."""

from collections.abc import Sequence

from solver.maze import MazeError
from solver.reports.files import RunFile, is_archive
from solver.reports.senders import Sender
from solver.reports.teams import Team, teams_in


def submissions_in(download: str, files: Sequence[RunFile]) -> tuple[list[Team], list[str]]:
    """Each team, in order of name, and the names of the files that are nobody's.

    A Java file that lies beside the teams is a team too. A lone project is named for the
    `download`, unless it is in a folder.
    """
    teams, strays = teams_in(files, _is_work), []
    if len(teams) > 1 and not teams[0].sender.name:
        loose = teams.pop(0).files
        teams += [Team(Sender(_own_name(file), ""), [file], "") for file in loose if _is_work(file)]
        # The index is D2L's list of the submissions.
        strays = [f.label for f in loose if not _is_work(f) and _own_name(f) != "index.html"]
    if not any(team.sender.name or any(map(_is_work, team.files)) for team in teams):
        raise MazeError("I found no submissions there: no team's folder, zip or Java file.")
    named = (team._replace(sender=_tidied(team.sender, download)) for team in teams)
    return sorted(named, key=lambda team: team.sender), strays


def _is_work(file: RunFile) -> bool:
    return file.name.lower().endswith(".java") or is_archive(file.name)


def _own_name(file: RunFile) -> str:
    return file.name.rpartition("/")[2]


def _tidied(sender: Sender, download: str) -> Sender:
    """The sender of `ada.zip` or `ada.java` is `ada`."""
    name = sender.name or download
    is_a_files = not sender.id and _is_work(RunFile.of(name, ""))
    return sender._replace(name=name.rpartition(".")[0] if is_a_files else name)
