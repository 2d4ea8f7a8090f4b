"""Find each output's maze.

It is the maze of the same name, or else the kit's maze of that name, or else the only maze sent.
"""

import os.path
import re
from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, replace
from functools import cache
from pathlib import PurePosixPath
from typing import get_args

from solver.kit import MISSING_FILE, KitMaze, kit
from solver.maze import Format
from solver.runs.files import RunFile
from solver.runs.names import best_match, is_solved_file, subject_of
from solver.runs.teams import Teams

_NAMES_ITS_INPUT = re.compile(r"\.txt\.", re.IGNORECASE)
_NUMBER = re.compile(r" ?\d+")


@dataclass(frozen=True, eq=False)
class Pair:
    """An output, its team's folder if there are several, and its maze if one was found."""

    output: RunFile
    team: str
    maze: RunFile | None
    kit_maze: KitMaze | None
    """The kit's entry, if the output is named for one."""
    is_guess: bool = False
    """Whether its maze is just the only one that was sent, under some other name."""
    console: RunFile | None = None
    """What the program printed, if `output` is the `.solved` file that it wrote meanwhile."""
    wrote_no_file: bool = False
    """Whether `output` is a console whose folder has `.solved` files, but none for this maze."""

    @property
    def uses_the_kit(self) -> bool:
        """Whether its maze was not sent, but taken from the kit."""
        return self.maze is not None and self.maze is _kit_file(self.kit_maze)


class Pairing:
    """A run's outputs, each with its maze.

    `set_mazes` were set for everyone, and come before any team's maze of the same name. In a class,
    a team's own mazes serve only that team.
    """

    def __init__(
        self, outputs: Sequence[RunFile], mazes: Sequence[RunFile], set_mazes: Sequence[RunFile]
    ) -> None:
        self.teams = Teams(outputs)
        names = {self.teams.of(output) for output in outputs}
        self.is_class = len(names) > 1 and (self.teams.share_a_maze or bool(set_mazes))
        self._is_single = len(outputs) == 1
        self._set = _by_subject(set_mazes)
        owned: dict[str, list[RunFile]] = defaultdict(list)
        for maze in mazes:
            owned[self.owner_of(maze)].append(maze)
        self._mazes = {
            owner: _by_subject(owned[""]) | _by_subject(owned[owner]) | self._set
            for owner in set(map(self.owner_of, outputs))
        }
        self._claimed = {(self.owner_of(output), subject_of(output.name)) for output in outputs}
        self.pairs = _as_attempts([self._pair(output) for output in outputs], self.owner_of)

    def owner_of(self, file: RunFile) -> str:
        """Its team, if this is a class. Otherwise every file has the same owner."""
        return self.teams.of(file) if self.is_class else ""

    def unanswered(self, owner: str, pairs: Sequence[Pair]) -> list[str]:
        """The names of the mazes that an owner had, and that these pairs have no output for.

        Outputs for the kit stand for an attempt at all of that assignment's, but its extras.
        """
        answered = {subject_of(pair.maze.name) for pair in pairs if pair.maze}
        attempted = {p.kit_maze.assignment for p in pairs if p.kit_maze and not self._is_single}
        due = {
            subject: entry.name
            for assignment in sorted(attempted)
            for subject, entry in _kit_entries(assignment).items()
            if not (entry.is_extra or entry is MISSING_FILE)
        }
        for subject, (maze, *_) in self._mazes[owner].items():
            # A dot program reads one fixed file, so the kit's last maze is left there.
            is_scratch = subject == "maze" and any(pair.kit_maze for pair in pairs)
            if subject in self._set or not (_kit_entry(subject) or is_scratch):
                due.setdefault(subject, PurePosixPath(maze.label).name)
        return [name for subject, name in due.items() if subject not in answered]

    def _pair(self, output: RunFile) -> Pair:
        team, mazes = self.teams.of(output), self._mazes[self.owner_of(output)]
        subject, only = subject_of(output.name), self._only_maze(output)
        named, entry = best_match(subject, mazes), _kit_entry(subject)
        if named is not None:
            return Pair(output, team, _nearest(mazes[named], output), _kit_entry(named))
        if entry and not (self._is_single and only and only.role == "maze"):
            return Pair(output, team, _kit_file(entry), entry)
        return Pair(output, team, only, None, is_guess=only is not None)

    def _only_maze(self, output: RunFile) -> RunFile | None:
        """The only maze, unless this is one of several outputs and is named for some other."""
        owner = self.owner_of(output)
        mazes = [maze for named in self._mazes[owner].values() for maze in named]
        if len(mazes) != 1:
            return None
        theirs, ours = subject_of(mazes[0].name), subject_of(output.name)
        is_renumbered = _NUMBER.sub("", ours) == _NUMBER.sub("", theirs)
        names_a_file = _NAMES_ITS_INPUT.search(output.name) and (owner, theirs) in self._claimed
        return None if (is_renumbered or names_a_file) and not self._is_single else mazes[0]


def _as_attempts(pairs: list[Pair], owner_of: Callable[[RunFile], str]) -> list[Pair]:
    """The pairs with each console joined to the `.solved` file of the same name."""
    named: dict[tuple[str, str], list[Pair]] = defaultdict(list)
    for pair in pairs:
        named[owner_of(pair.output), subject_of(pair.output.name)].append(pair)
    writers = {owner_of(pair.output) for pair in pairs if is_solved_file(pair.output.name)}
    attempts = []
    for (owner, _), alike in named.items():
        files = [pair for pair in alike if is_solved_file(pair.output.name)]
        consoles = [pair for pair in alike if pair not in files]
        if len(files) == len(consoles) == 1:
            attempts.append(replace(files[0], console=consoles[0].output))
        else:
            lacks_one = owner in writers and not files
            attempts += (replace(p, wrote_no_file=lacks_one and not p.output.role) for p in alike)
    return attempts


def _by_subject(mazes: Iterable[RunFile]) -> dict[str, list[RunFile]]:
    named = defaultdict(list)
    for maze in mazes:
        named[subject_of(maze.name)].append(maze)
    return dict(named)


def _nearest(mazes: list[RunFile], output: RunFile) -> RunFile:
    """Of several mazes with one name, the one whose path is most like the output's."""
    return max(mazes, key=lambda maze: len(os.path.commonprefix([maze.name, output.name])))


def _kit_entry(subject: str) -> KitMaze | None:
    """Making the kit takes time, so it is made only for a name that could be in it."""
    for assignment in set(get_args(Format)).intersection(subject.split()):
        entries = _kit_entries(assignment)
        if name := best_match(subject, entries):
            return entries[name]
    return None


@cache
def _kit_entries(assignment: Format) -> dict[str, KitMaze]:
    entries = (
        entry for entry in [*kit(assignment), MISSING_FILE] if entry.assignment == assignment
    )
    return {subject_of(entry.name): entry for entry in entries}


@cache
def _kit_file(entry: KitMaze | None) -> RunFile | None:
    return RunFile.of(entry.name, entry.text, "maze") if entry else None
