"""The mazes that are known during one check: which is an output's, and which are due."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property

from solver.assignments import ASSIGNMENTS, Format
from solver.judges.run import Run
from solver.kits.mazes import OWN_PREFIX, Test, kit_tests
from solver.maze import Maze, MazeError
from solver.output.own_maze import shown_maze
from solver.reading.counting import common_prefix
from solver.reading.ends import NoSuchFileError
from solver.reading.reader import Reader
from solver.reading.text import label_of, read_lines
from solver.recognising.roles import MAZE_EXTENSIONS, OUTPUT_WORDS
from solver.reports.files import RunFile
from solver.reports.senders import site_prefix

_EXTENSIONS = re.compile(rf"\.({'|'.join(MAZE_EXTENSIONS | OUTPUT_WORDS)})(?![^\W_]).*", re.I)
_ANOTHER_KIT = (
    "Your tester's `{}` isn't the one that is set now. Get the test kit again, and run its "
    "`MazeTester`."
)


def base_name(name: str) -> str:
    """A name without its folders, or anything that a course site has put in front of it."""
    name = name.rpartition("/")[2]
    prefix = site_prefix(name)
    return name[prefix.end() :] if prefix else name


def stem_of(name: str) -> str:
    """What a maze's name and its outputs' names have in common.

    >>> {stem_of(name) for name in ("a/Maze1.txt", "maze1.txt.solved", "maze1.out")}
    {'maze1'}
    """
    return _EXTENSIONS.sub("", base_name(name)).casefold()


@dataclass(frozen=True, eq=False)
class MazeFile:
    """A maze's file, which is read only when it is needed."""

    file: RunFile
    reader: Reader
    assignment: Format | None = None
    test: Test | None = None
    """The kit's entry, if the file is the kit's."""

    @property
    def purpose(self) -> str:
        return self.test.purpose if self.test else ""

    @cached_property
    def maze(self) -> Maze | MazeError:
        if self.test and not self.test.text:
            return NoSuchFileError()
        try:
            return self.reader.parse(self.file.read())
        except MazeError as error:
            return error.with_traceback(None)

    @cached_property
    def text(self) -> str:
        try:
            return "\n".join(read_lines(self.file.read()))
        except MazeError:
            return ""


class Shelf:
    """The maze files of one owner: the course, the class, the kit or a team."""

    def __init__(self, mazes: Iterable[MazeFile]) -> None:
        self.by_stem: dict[str, list[MazeFile]] = {}
        for each in mazes:
            self.by_stem.setdefault(stem_of(each.file.name), []).append(each)

    def named(self, name: str) -> MazeFile | None:
        """The maze of an output's name. Of several, it is the one in the nearest folder."""
        alike = self.by_stem.get(stem_of(name), [])
        return max(alike, key=lambda each: common_prefix([each.file.name, name]), default=None)

    @cached_property
    def by_maze(self) -> dict[Maze | MazeError, MazeFile]:
        return {each.maze: each for alike in reversed(self.by_stem.values()) for each in alike}


class Mazes:
    """Where to look for a maze, in order: those that are set, the course's, the shared, the kit's.

    A team's own come last, so that no team can put an easier maze in the place of one that is due.
    """

    def __init__(self, given: Sequence[RunFile], shared: Sequence[RunFile], reader: Reader) -> None:
        self._reader = reader
        self._recorded: dict[str, MazeFile] = {}
        self._kits: dict[Format, Shelf] = {}
        self._courses = self.shelf(RunFile.of(*maze) for maze in reader.course.mazes)
        own = (self._courses.named(file.name) or MazeFile(file, reader) for file in given)
        self.set = Shelf(own) if given else self._courses
        self._shared = self.shelf(shared)
        for first, *others in self.set.by_stem.values():
            if any(other.text != first.text for other in others):
                name = label_of(base_name(first.file.name))
                raise MazeError(f"Two of the mazes that are set are called `{name}`. Rename one.")

    def shelf(self, files: Iterable[RunFile]) -> Shelf:
        return Shelf(MazeFile(file, self._reader) for file in files)

    def named(self, name: str, own: Shelf) -> MazeFile | None:
        shelves = (self.set, self._courses, self._shared, self._kit_for(name), own)
        return next(filter(None, (shelf.named(name) for shelf in shelves)), None)

    def shown_in(self, run: Run, own: Shelf) -> MazeFile | None:
        """The maze that an output shows. With no mazes to compare, the output is left unread."""
        shelves = [each for each in (self.set, self._courses, self._shared, own) if each.by_stem]
        maze = shown_maze(run.printed, self._reader) if shelves else None
        return next((each.by_maze[maze] for each in shelves if maze and maze in each.by_maze), None)

    def recorded(self, name: str, text: str) -> Maze | MazeError:
        """The maze in a tester's record, or an error if another one is set under its name."""
        file = MazeFile(RunFile.of(name, text), self._reader)
        maze, due = self._recorded.setdefault(text, file).maze, self.set.named(name)
        if due and not (
            maze == due.maze
            or (isinstance(maze, MazeError) and text.split("\n") == due.text.split("\n"))
        ):
            return MazeError(_ANOTHER_KIT.format(label_of(name)))
        return maze

    def due(self, answered: dict[str, str], *, is_a_class: bool) -> dict[str, str]:
        """The stem and the name of each maze that is due, given those that have been `answered`.

        With none set, they are the shared mazes and any kit that has been tried. With none of
        those either, a class owes every maze that any of its teams has an output for.
        """
        if self.set.by_stem:
            return _names_on(self.set)
        due = {}
        for kit in self._kits.values():
            for stem, [each] in kit.by_stem.items() if answered.keys() & kit.by_stem else ():
                assert each.test
                # Nothing in the kit's folder calls for the missing file, or for the short walks.
                is_optional = not each.test.text or each.test.topic == "hints"
                if each.test.topic != "start values" and (stem in answered or not is_optional):
                    due[stem] = each.test.name
        # A dot maze is copied to `maze.txt` to be run.
        shared = {
            stem: name
            for stem, name in _names_on(self._shared).items()
            if not (self._kit_for(name).named(name) or (due and stem == "maze"))
        }
        return due | shared or (answered if is_a_class else {})

    def _kit_for(self, name: str) -> Shelf:
        """The kit that a name could be in. A kit is made only for such a name."""
        course, prefix = self._reader.course, stem_of(name).partition("-")[0]
        is_own = prefix == OWN_PREFIX and course.has_own_characters
        kit = course.format if is_own else prefix
        if kit not in ASSIGNMENTS:
            return Shelf(())
        if kit not in self._kits:
            assignment = None if is_own else kit
            self._kits[kit] = Shelf(
                MazeFile(RunFile.of(test.name, test.text), self._reader, assignment, test)
                for test in kit_tests(course, kit)
            )
        return self._kits[kit]


def _names_on(shelf: Shelf) -> dict[str, str]:
    return {stem: label_of(base_name(alike[0].file.name)) for stem, alike in shelf.by_stem.items()}
