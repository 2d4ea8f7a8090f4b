"""Find each output's maze.

It is the maze of the same name, or else the kit's maze of that name, or else the only maze sent.
"""

import os.path
import re
from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cache
from pathlib import PurePosixPath
from typing import get_args

from solver.kit import KitMaze, kit
from solver.maze import Format
from solver.runs.files import RunFile
from solver.runs.sorting import subject_of

_NAMES_ITS_INPUT = re.compile(r"\.txt\.", re.IGNORECASE)


@dataclass(frozen=True, eq=False)
class Pair:
    """An output, its team's folder if there are several, and its maze if one was found."""

    output: RunFile
    team: str
    maze: RunFile | None
    kit_maze: KitMaze | None
    """The kit's entry, if the output is named for one."""

    @property
    def uses_the_kit(self) -> bool:
        """Whether its maze was not sent, but taken from the kit."""
        return self.maze is not None and self.maze is _kit_file(self.kit_maze)


class Pairing:
    """A run's outputs, each with its maze. A team's own mazes serve only that team."""

    def __init__(
        self, outputs: Sequence[RunFile], mazes: Sequence[RunFile], set_mazes: Sequence[RunFile]
    ) -> None:
        """`set_mazes` were set for everyone, and come before any team's maze of the same name."""
        self._root = PurePosixPath(os.path.commonpath([_folder(file) for file in outputs]))
        self._set = _by_subject(set_mazes)
        teams = {self._team_of(output) for output in outputs}
        owned: dict[str | None, list[RunFile]] = defaultdict(list)
        for maze in mazes:
            team = self._team_of(maze)
            owned[team if team and team in teams else None].append(maze)
        self._own = {team: _by_subject(owned[team] + owned[None]) for team in teams}
        self._claimed = {(self._team_of(output), subject_of(output.name)) for output in outputs}
        self.pairs = [self._pair(output) for output in outputs]

    def unanswered(self, pairs: Sequence[Pair]) -> list[str]:
        """The names of the mazes that these pairs' teams had, and gave no output for.

        One output for the kit stands for an attempt at all of that assignment's, but its extras.
        """
        answered = {subject_of(pair.maze.name) for pair in pairs if pair.maze}
        attempted = {pair.kit_maze.assignment for pair in pairs if pair.kit_maze}
        due = {
            subject_of(entry.name): entry.name
            for assignment in sorted(attempted)
            for entry in _kit_entries(assignment).values()
            if not entry.is_extra
        }
        for mazes in (self._set, *(self._own[team] for team in {pair.team for pair in pairs})):
            for subject, (maze, *_) in mazes.items():
                # A dot program reads one fixed file, so the kit's last maze is left there.
                is_scratch = attempted and subject == "maze"
                if mazes is self._set or not (_kit_entry(subject) or is_scratch):
                    due.setdefault(subject, PurePosixPath(maze.label).name)
        return [name for subject, name in due.items() if subject not in answered]

    def _pair(self, output: RunFile) -> Pair:
        team, subject = self._team_of(output), subject_of(output.name)
        entry, named = _kit_entry(subject), self._set.get(subject) or self._own[team].get(subject)
        maze = _nearest(named, output) if named else _kit_file(entry)
        if output.role == "output" and len(self._claimed) == 1:
            maze = self._given_with(output) or maze
        return Pair(output, team, maze or self._only_maze(output, team), entry)

    def _given_with(self, output: RunFile) -> RunFile | None:
        """The one file that was sent as this output's maze, whatever the two are called."""
        only = self._only_maze(output, self._team_of(output))
        return only if only and only.role == "maze" else None

    def _only_maze(self, output: RunFile, team: str) -> RunFile | None:
        """Not if it has an output by name, and this one is named for some other input file."""
        mazes = [maze for named in (self._own[team] | self._set).values() for maze in named]
        if len(mazes) != 1:
            return None
        theirs, ours = subject_of(mazes[0].name), subject_of(output.name)
        is_for_another = _NAMES_ITS_INPUT.search(output.name) and not f" {ours}".endswith(
            f" {theirs}"
        )
        return None if is_for_another and (team, theirs) in self._claimed else mazes[0]

    def _team_of(self, file: RunFile) -> str:
        """The first folder at which the outputs' paths part."""
        folder = PurePosixPath(_folder(file))
        inner = folder.relative_to(self._root).parts if folder.is_relative_to(self._root) else ()
        return "".join(inner[:1])


def _folder(file: RunFile) -> str:
    return file.name.rpartition("/")[0].lstrip("/")


def _by_subject(mazes: Iterable[RunFile]) -> dict[str, list[RunFile]]:
    named = defaultdict(list)
    for maze in mazes:
        named[subject_of(maze.name)].append(maze)
    return dict(named)


def _nearest(mazes: list[RunFile], output: RunFile) -> RunFile:
    """Of several mazes with one name, the one whose path is most like the output's."""
    return max(mazes, key=lambda maze: len(os.path.commonprefix([maze.name, output.name])))


def _kit_entry(subject: str) -> KitMaze | None:
    assignment = subject.partition(" ")[0]
    return _kit_entries(assignment).get(subject) if assignment in get_args(Format) else None


@cache
def _kit_entries(assignment: Format) -> dict[str, KitMaze]:
    return {subject_of(entry.name): entry for entry in kit(assignment)}


@cache
def _kit_file(entry: KitMaze | None) -> RunFile | None:
    return RunFile.of(entry.name, entry.text, "maze") if entry else None
