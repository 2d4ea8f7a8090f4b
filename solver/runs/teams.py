"""Whose files are whose, going by their folders, or by the names in front of them."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence

from solver.maze import MazeError
from solver.reading.counting import common_prefix
from solver.runs.files import RunFile
from solver.runs.names import base_name, is_archive, is_solved_file, name_in_front, subject_of
from solver.runs.senders import senders_of

Folder = tuple[str, ...]
"""The names of a folder and of those above it, from the top down."""

PARTS_OF_A_PROJECT = {
    *("src", "bin", "build", "target", "lib", "docs", "tests", "maze", "mazes"),
    *("in", "input", "inputs", "out", "output", "outputs", "results", "solved"),
}
"""The files in such a folder count as those of the one above, unless it stands among the teams."""
_DEEPEST_TEAM = 8
"""A team's folder is at most this far below the one that holds every output."""


class Teams:
    """Each folder at which the outputs' paths part is a team's, and so is any folder beside those.

    `others` are the files that are neither output nor maze. `maze_in` gives the subject of the
    known maze that a name ends with, if there is one. With `is_marked`, mazes are set for all.

    >>> files = [RunFile.of(f"all/{team}/out/m.solved", "") for team in ("x/a", "x/b", "c")]
    >>> [*map(Teams(files, [], [], lambda name: "m", is_marked=False).of, files)]
    ['x/a', 'x/b', 'c']
    """

    def __init__(
        self,
        outputs: Sequence[RunFile],
        mazes: Sequence[RunFile],
        others: Sequence[RunFile],
        maze_in: Callable[[str], str | None],
        *,
        is_marked: bool,
    ) -> None:
        self._maze_in = maze_in
        files = [*outputs, *mazes, *others]
        self._senders = {entry: sender.name for entry, sender in senders_of(files).items()}
        self._folders = _without_project_parts({f: self._folder_of(f) for f in files}, outputs)
        self._add_names_in_front(outputs, is_marked)
        self._root = _common(self._folders[file] for file in outputs)
        self._teams = self._team_folders(outputs)
        if is_marked and len(self._teams) == 1:
            self._look_above(others)
        self.is_class = is_marked or self._repeat_a_maze(outputs, self._team_folder)
        """If not, the folders may be only one team's way of sorting its files."""
        absent = self._folders_beside(others) if self.is_class else {}
        self._teams.update(absent)
        self.absent = {self._name(folder): _why_empty(absent[folder]) for folder in sorted(absent)}
        """The teams that have no output, each with the reason."""

    def of(self, file: RunFile) -> str:
        """The name of the team whose folder the file is in, or "" if it is in none."""
        return self._name(self._team_folder(file))

    def _folder_of(self, file: RunFile) -> Folder:
        """An archive counts as a folder, and so does the sender in a name from a course site."""
        last = base_name(file.name)
        parts = [*file.folders, last] if last in self._senders or is_archive(last) else file.folders
        return tuple(self._senders.get(part, part) for part in parts)

    def _name(self, team: Folder) -> str:
        return "/".join(team[len(self._root) :])

    def _team_folder(self, file: RunFile) -> Folder:
        folder, top = self._folders[file], len(self._root)
        above = (folder[:depth] for depth in range(min(len(folder), top + _DEEPEST_TEAM), top, -1))
        return next((each for each in above if each in self._teams), self._root)

    def _team_folders(self, outputs: Sequence[RunFile]) -> set[Folder]:
        """The teams' folders. Where half of the folders are sections, so is any that could be."""
        teams, sections = set(), [outputs]
        while sections:
            parted = self._parted(sections.pop())
            plain = {folder for folder, files in parted.items() if self._is_a_section(files)}
            for folder, files in parted.items():
                inner = _common(self._folders[file] for file in files)[: len(folder) + 1]
                if folder in plain:
                    sections.append(files)
                else:
                    teams.add(inner if 2 * len(plain) >= len(parted) else folder)
        return teams

    def _is_a_section(self, outputs: Sequence[RunFile]) -> bool:
        """If `lab/a` and `lab/b` have an output for one maze, they are teams and `lab` is not."""
        inner = self._parted(outputs)
        fork = _common(inner)
        in_folders = {file: each for each in inner if each != fork for file in inner[each]}
        is_near = len(fork) < len(self._root) + _DEEPEST_TEAM
        return is_near and self._repeat_a_maze(in_folders, in_folders.__getitem__)

    def _parted(self, files: Sequence[RunFile]) -> dict[Folder, list[RunFile]]:
        """The files by the folder that they are in where their paths first part."""
        depth, parted = len(_common(self._folders[file] for file in files)), defaultdict(list)
        for file in files:
            parted[self._folders[file][: depth + 1]].append(file)
        return parted

    def _repeat_a_maze(
        self, outputs: Iterable[RunFile], owner: Callable[[RunFile], object]
    ) -> bool:
        """Whether two owners have the same kind of output for one maze."""
        answers = {
            (
                owner(file),
                self._maze_in(file.name) or subject_of(file.name),
                is_solved_file(file.name),
            )
            for file in outputs
        }
        return len(answers) > len({answer[1:] for answer in answers})

    def _add_names_in_front(self, outputs: Sequence[RunFile], is_marked: bool) -> None:
        """If outputs in one flat folder have several names in front, give each name a folder."""
        top = _common(self._folders[file] for file in outputs)
        fronts = {
            file: front
            for file in outputs
            if self._folders[file] == top
            and (maze := self._maze_in(file.name))
            and (front := name_in_front(file.name, maze))
        }
        names = set(fronts.values())
        if len(names) < 2 or not (is_marked or self._repeat_a_maze(fronts, fronts.__getitem__)):
            return
        for file in [file for file, folder in self._folders.items() if folder == top]:
            name = base_name(file.name)
            cuts = [name[:at] for at, character in enumerate(name) if character in "_- "]
            known = [cut for cut in cuts if cut in names]
            if front := fronts.get(file) or "".join(known[-1:]) or name[: max(0, name.find("_"))]:
                self._folders[file] = (*top, front)

    def _look_above(self, others: Sequence[RunFile]) -> None:
        """With only one team's outputs, the class is the highest folder where other work parts."""
        [team] = self._teams
        forks = ((len(_common([team, self._folders[f]])), len(self._folders[f])) for f in others)
        senders = [depth for depth, name in enumerate(team) if name in self._senders.values()]
        depth = min([*(fork for fork, length in forks if fork < length), *senders, len(team)])
        self._root, self._teams = team[:depth], {team[: depth + 1]}

    def _folders_beside(self, others: Sequence[RunFile]) -> dict[Folder, RunFile]:
        """The folders that are beside a team's and have no output, each with one of its files."""
        top = len(self._root)
        sections = {team[:-1] for team in self._teams if team != self._root}
        known = {team[:depth] for team in self._teams for depth in range(top, len(team) + 1)}
        return {
            folder[: depth + 1]: file
            for file in others
            for folder in [self._folders[file]]
            for depth in range(top, min(len(folder), top + _DEEPEST_TEAM))
            if folder[:depth] in sections and folder[: depth + 1] not in known
        }


def _without_project_parts(
    folders: dict[RunFile, Folder], outputs: Sequence[RunFile]
) -> dict[RunFile, Folder]:
    """`ada/out` becomes `ada`. But if `ada` and `out` stand side by side, `out` is a team."""
    top = len(_common(folders[file] for file in outputs))
    names = {name.lower() for file in outputs for name in folders[file][top : top + 1]}
    teams_at = top if len(names) > 1 and names - PARTS_OF_A_PROJECT else None
    return {
        file: tuple(
            name
            for depth, name in enumerate(folder)
            if depth == teams_at or name.lower() not in PARTS_OF_A_PROJECT
        )
        for file, folder in folders.items()
    }


def _common(folders: Iterable[Folder]) -> Folder:
    return common_prefix([*folders] or [()])


def _why_empty(file: RunFile) -> str:
    """Why a team has no output. `file` is one of its files, or else stands for its folder."""
    try:
        if file.name.endswith("/"):
            file.read()
    except MazeError as error:
        return error.reason
    return "No output."
