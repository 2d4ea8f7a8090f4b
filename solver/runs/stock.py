"""Every maze that a run's outputs could be for, and which of those each team owes an output."""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from contextlib import suppress

from solver.assignments import ASSIGNMENTS, Format
from solver.course import Course
from solver.kits.mazes import OWN_PREFIX, KitMaze, assignment_kit
from solver.maze import MazeError
from solver.reading.reader import Reader
from solver.runs.catalogue import Catalogue
from solver.runs.files import RunFile, label_of
from solver.runs.names import base_name, best_match, named_for, subject_of


class Stock:
    """The mazes that were set for everyone, the course's, each team's own, shared ones and kits.

    An output's maze is looked for in that order. `given` are those that were set for this run.
    With none, the course's are set. A given maze does not replace a course's maze of its name.
    """

    def __init__(
        self, given: Sequence[RunFile], course: Course, reader: Reader, outputs: Sequence[RunFile]
    ) -> None:
        self._course, self._reader = course, reader
        self._courses = Catalogue((RunFile.of(*maze) for maze in course.mazes), reader)
        own = self._courses.by_subject
        replaced = dict.fromkeys(own.get(subject_of(maze.name), [maze])[0] for maze in given)
        self._set = Catalogue(replaced, reader) if given else self._courses
        are_loose = all(output.role for output in outputs)
        self.is_one_output = are_loose and len(outputs) == 1
        self.is_marked = len(self._set.files) > are_loose and not self.is_one_output
        """Whether the set mazes are due. Loose files for one maze are only several opinions."""
        self._sent: dict[str, Catalogue] = defaultdict(lambda: Catalogue((), reader))
        self._kits: dict[Format, Catalogue] = {}
        self._kit_entries: dict[str, tuple[KitMaze, RunFile]] = {}
        self._columns = _named_apart(self._set.files if self.is_marked else ())
        self._due: dict[str, int] = {}
        self._number_columns()

    def take(self, sent: Mapping[str, Sequence[RunFile]]) -> None:
        """Take the mazes that came with the outputs, by owner. Those of "" are shared."""
        self._sent.update({owner: Catalogue(sent[owner], self._reader) for owner in sent})
        if not (self.is_marked or self.is_one_output):
            self._columns = _named_apart(self._owed([*self._set.files, *self._sent[""].files]))
            self._number_columns()

    def open_to(self, owner: str, output: RunFile) -> list[Catalogue]:
        """Where to look for an output's maze. A kit is made only for a name that could be in it."""
        only = self.only_maze(owner)
        is_held = self.is_one_output and only and only.role == "maze"
        kits = [] if is_held else self._kits_named_in(output.name)
        return [
            self._set,
            *[self._courses] * (not is_held),
            self._sent[owner],
            self._sent[""],
            *kits,
        ]

    def subject_in(self, name: str, sent: set[str]) -> str | None:
        """The subject of a known maze, or of one in `sent`, that a name ends with."""
        known = (self._set, self._courses, *self._kits_named_in(name))
        found = (
            best_match(named_for(name), each) for each in (*(k.by_subject for k in known), sent)
        )
        return next(filter(None, found), None)

    def only_maze(self, owner: str) -> RunFile | None:
        """The one maze that was set or sent, if there is just one."""
        sent = [*self._sent[owner].files[:2], *self._sent[""].files[:2]]
        is_by_default = self._set is self._courses and sent
        mazes = {*([] if is_by_default else self._set.files[:2]), *sent}
        return mazes.pop() if len(mazes) == 1 else None

    def original_of(self, maze: RunFile) -> RunFile:
        """The due maze that this is a copy of, under whatever name, or else this maze itself."""
        if self.is_marked and maze not in self._columns:
            with suppress(MazeError):
                return self._set.same_as(self._reader.parse(maze.read())) or maze
        return maze

    def kit_entry(self, maze: RunFile) -> tuple[KitMaze | None, bool]:
        """The kit's entry of this maze's name, and whether this file is the kit's own."""
        self._kits_named_in(maze.name)
        entry, file = self._kit_entries.get(subject_of(maze.name), (None, None))
        return entry, file is maze

    def column_of(self, maze: RunFile) -> str:
        """The name that a maze is due under, or "" if it is not due from every team."""
        entry, _ = self.kit_entry(maze)
        is_main = entry and entry.text and not entry.is_extra
        if entry and is_main and not (self.is_marked or self.is_one_output):
            return entry.name
        return self._columns.get(maze, "")

    def due(self, answered: set[str]) -> list[str]:
        """The columns. If any that is `answered` is a kit's, all of that kit's main mazes are."""
        kits = ([self.column_of(file) for file in kit.files] for kit in self._kits.values())
        attempted = [name for kit in kits if answered.intersection(kit) for name in kit if name]
        return [*self._due] if self.is_marked else [*attempted, *self._due]

    def unanswered(self, owner: str, columns: set[str], mazes: set[RunFile | None]) -> list[str]:
        """What an owner still owes, who has answered these columns and these mazes."""
        names = self.due(columns - {""})
        kits = len(names) - len(self._due)
        # A class can have thousands of columns, so this visits only those that have an answer.
        for at in sorted((self._due[name] for name in columns if name in self._due), reverse=True):
            del names[kits + at]
        names[:kits] = [name for name in names[:kits] if name not in columns]
        own = self._owed(self._sent[owner].files) if owner and not self.is_marked else []
        return [*names, *(label_of(base_name(maze.name)) for maze in own if maze not in mazes)]

    def _owed(self, mazes: Iterable[RunFile]) -> list[RunFile]:
        """The mazes, less the kit's, and less the `maze.txt` that the dot kit's loop leaves."""
        owed = [maze for maze in mazes if not self.kit_entry(maze)[0]]
        return [maze for maze in owed if not (self._kits and subject_of(maze.name) == "maze")]

    def _number_columns(self) -> None:
        self._due = {name: at for at, name in enumerate(self._columns.values())}

    def _kits_named_in(self, name: str) -> list[Catalogue]:
        words = subject_of(name).split()
        has_own = self._course.has_own_characters and OWN_PREFIX in words
        own = self._course.format if has_own else None
        return [self._kit(each) for each in ASSIGNMENTS if each in words or each == own]

    def _kit(self, name: Format) -> Catalogue:
        if name not in self._kits:
            entries = assignment_kit(self._course, name)
            files = [RunFile.of(entry.name, entry.text, "maze") for entry in entries]
            self._kits[name] = Catalogue(files, self._reader)
            self._kit_entries |= {
                subject_of(f.name): (e, f) for e, f in zip(entries, files, strict=True)
            }
        return self._kits[name]


def _named_apart(mazes: Iterable[RunFile]) -> dict[RunFile, str]:
    """A different name for each maze: its file's, with a number if an earlier one has that."""
    names: dict[RunFile, str] = {}
    times: dict[str, int] = defaultdict(int)
    for maze in mazes:
        name = label_of(base_name(maze.name))
        times[name] += 1
        names[maze] = name if times[name] == 1 else f"{name} ({times[name]})"
    return names
