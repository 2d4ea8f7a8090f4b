"""Every maze that a run's outputs could be for, and which of those each team owes an output."""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from contextlib import suppress

from solver.assignments import ASSIGNMENTS, Format
from solver.course import Course
from solver.kits.mazes import OWN_PREFIX, KitMaze, assignment_kit, is_for_hints
from solver.maze import MazeError
from solver.reading.reader import Reader
from solver.reading.text import label_of
from solver.runs.catalogue import Catalogue
from solver.runs.files import RunFile
from solver.runs.names import base_name, best_match, named_for, subject_of
from solver.runs.recorded import Recorded
from solver.words import numbered


class Stock:
    """All the mazes that are known during one check, and where to look for an output's.

    First come the set mazes: those `given` for this check, or else the course's. Then come the
    course's, the team's own, those that the teams share, and the kits. A given maze does not
    replace a course's maze of the same name.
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
        are_opinions = self.is_one_output or (are_loose and len(self._set.files) == 1)
        self.has_set_mazes = bool(self._set.files) and not are_opinions
        """Whether every team must answer every set maze. It is False when teammates only compare
        their outputs for one maze."""
        self._sent: dict[str, Catalogue] = defaultdict(lambda: Catalogue((), reader))
        self._kits: dict[Format, Catalogue] = {}
        self._kit_entries: dict[str, tuple[KitMaze, RunFile]] = {}
        self._by_tester = False
        self._columns = _columns_for(self._set.files if self.has_set_mazes else ())

    def take(self, sent: Mapping[str, Sequence[RunFile]], *, by_tester: bool) -> None:
        """Take the mazes that came with the outputs, by owner. Those of "" are shared.

        `by_tester` says that every team ran the tester, so that the whole of its kit is due.
        """
        self._by_tester = by_tester
        self._sent.update({owner: Catalogue(sent[owner], self._reader) for owner in sent})
        if not (self.has_set_mazes or self.is_one_output):
            self._columns = _columns_for(self._owed([*self._set.files, *self._sent[""].files]))

    def open_to(self, owner: str, output: RunFile) -> list[Catalogue]:
        """Where to look for an output's maze. A kit is made only for a name that could be in it."""
        only = self.only_maze(owner)
        is_held = self.is_one_output and only and only.role == "maze"
        courses, kits = ([], []) if is_held else ([self._courses], self._kits_named_in(output.name))
        sent = [self._sent[owner], self._sent[""]]
        # The tester has the kit's mazes inside it, whatever has become of the kit's files.
        others = [*kits, *sent] if isinstance(output, Recorded) else [*sent, *kits]
        return [self._set, *courses, *others]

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

    def is_the_courses(self, maze: RunFile) -> bool:
        """Whether a maze is here only as the course's, and was not given for this run."""
        return self._set is self._courses and maze in self._courses.files

    def original_of(self, maze: RunFile) -> RunFile:
        """The due maze that this is a copy of, under whatever name, or else this maze itself."""
        if self.has_set_mazes and maze not in self._columns:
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
        is_due = entry and not entry.is_extra and (self._by_tester or not is_for_hints(entry))
        if entry and is_due and not (self.has_set_mazes or self.is_one_output):
            return entry.name
        return self._columns.get(maze, "")

    def due(self, answered: set[str]) -> list[str]:
        """The columns of the table, given those that some output has `answered`.

        With no mazes set, a kit that anyone has tried is due. Its test of a missing file is due
        only once it has been tried, as nothing in the kit's folder calls for it.
        """
        names = []
        for kit in () if self.has_set_mazes else self._kits.values():
            columns = {self.column_of(file): file.size for file in kit.files}
            if answered.intersection(columns):
                names += [name for name in columns if name in answered or (name and columns[name])]
        return [*names, *self._columns.values()]

    def untried(self, owner: str, tried: set[RunFile | None]) -> list[str]:
        """The names of the mazes that only this owner sent, and that have no output."""
        own = self._owed(self._sent[owner].files) if owner else []
        return [label_of(base_name(maze.name)) for maze in own if maze not in tried]

    def _owed(self, mazes: Iterable[RunFile]) -> list[RunFile]:
        """The mazes, less the kit's, and less the `maze.txt` that a dot maze was copied to."""
        owed = [maze for maze in mazes if not self.kit_entry(maze)[0]]
        return [maze for maze in owed if not (self._kits and subject_of(maze.name) == "maze")]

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


def _columns_for(mazes: Sequence[RunFile]) -> dict[RunFile, str]:
    """A different name for each maze's column."""
    names = numbered(label_of(base_name(maze.name)) for maze in mazes)
    return dict(zip(mazes, names, strict=True))
