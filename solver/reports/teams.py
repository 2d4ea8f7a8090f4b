"""Share out files among teams: whoever a course site names, or else an entry at the top."""

from collections import defaultdict
from collections.abc import Callable, Sequence
from typing import NamedTuple

from solver.reports.files import RunFile, is_archive
from solver.reports.senders import Sender, senders_of

RULE = "Each folder or zip at the top is one team."
_PARTS_OF_A_PROJECT = {
    *("src", "bin", "build", "target", "lib", "docs", "tests", "maze", "mazes", "corridor", "dot"),
    *("in", "input", "inputs", "out", "output", "outputs", "results", "results.zip", "solved"),
    "expected",
}


class Team(NamedTuple):
    """Who handed some files in, and the files of their latest attempt."""

    sender: Sender
    files: list[RunFile]
    folder: str
    """How the name of any file in its folder begins."""


def teams_in(files: Sequence[RunFile], is_work: Callable[[RunFile], bool]) -> list[Team]:
    """The teams, in order of name. Loose files that lie beside them are those of a team called "".

    Folders around everything are passed over, and one project's folders are one team. `is_work`
    tells the files that are to be judged from the rest.

    >>> def names(*paths):
    ...     teams = teams_in([RunFile.of(path, "") for path in paths], lambda file: True)
    ...     return [team.sender.name for team in teams]
    >>> names("all/ada/out/m", "all/bo.zip/m"), names("ada/src/m", "ada/out/m")
    (['ada', 'bo.zip'], ['ada'])
    """
    top = ""
    while True:
        entries, senders = _entries_under(top, files, is_work)
        at_work = {entry for entry, own in entries.items() if any(map(is_work, own))}
        named = entries.keys() - {""} - {e for e in entries if e.lower() in _PARTS_OF_A_PROJECT}
        if not senders and len(at_work) == 1 and named <= at_work and "" not in at_work:
            [entry] = at_work
            if entries[entry][0].name.startswith(f"{top}{entry}/"):
                files, top = entries[entry], f"{top}{entry}/"
                continue
        break
    if not senders and ("src" in entries or (at_work and named.isdisjoint(at_work))):
        name = next(
            (each for each in top.split("/") if each.lower() not in _PARTS_OF_A_PROJECT), ""
        )
        return [Team(Sender(name, ""), [*files], "")]
    teams: dict[Sender, Team] = {}
    for entry, own in entries.items():
        sender = senders.get(entry, Sender(entry, ""))
        if sender.is_latest:
            teams.setdefault(sender, Team(sender, [], f"{top}{entry}/")).files.extend(own)
    return [teams[sender] for sender in sorted(teams)]


def _entries_under(
    top: str, files: Sequence[RunFile], is_work: Callable[[RunFile], bool]
) -> tuple[dict[str, list[RunFile]], dict[str, Sender]]:
    """The files of each entry in a folder, with the loose ones under "", and any senders."""
    by_name = defaultdict(list)
    for file in files:
        by_name[file.name.removeprefix(top).partition("/")[0]].append(file)
    senders = senders_of(by_name, [name for name in by_name if any(map(is_work, by_name[name]))])
    entries: dict[str, list[RunFile]] = defaultdict(list)
    for name, own in by_name.items():
        is_a_folder = own[-1].name.startswith(f"{top}{name}/")
        entries[name if is_a_folder or name in senders or is_archive(name) else ""] += own
    return entries, senders
