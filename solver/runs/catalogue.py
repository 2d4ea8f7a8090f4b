"""Some of a run's maze files, to be looked up by name or by what an output shows."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from contextlib import suppress
from functools import cached_property

from solver.maze import Maze, MazeError
from solver.outputs.grids import find_drawings
from solver.outputs.locating import find_frames
from solver.outputs.transcript import Transcript
from solver.reading.counting import common_prefix
from solver.reading.reader import Reader
from solver.runs.files import RunFile
from solver.runs.names import base_name, best_match, subject_of

_MOST_TRIED = 25
"""Output whose own maze cannot be made out is searched for the walls of this many mazes."""


class Catalogue:
    """The maze files of one owner: the course, a team, or a kit."""

    def __init__(self, files: Iterable[RunFile], reader: Reader) -> None:
        self.files, self._reader = [*files], reader
        self.by_subject: dict[str, list[RunFile]] = defaultdict(list)
        for file in self.files:
            self.by_subject[subject_of(file.name)].append(file)

    def named(self, subject: str, output_name: str) -> RunFile | None:
        """The maze that a subject names. Of several, it is the one most like the output's name."""

        def likeness(maze: RunFile) -> list[int]:
            names = (maze.name, output_name)
            return [len(common_prefix(each)) for each in ([*map(base_name, names)], names)]

        match = best_match(subject, self.by_subject)
        return None if match is None else max(self.by_subject[match], key=likeness)

    def same_as(self, maze: Maze) -> RunFile | None:
        """The file of this very maze."""
        return self._by_outline.get((*_walls(maze), maze.start, maze.end))

    def with_walls_of(self, maze: Maze) -> RunFile | None:
        return self.same_as(maze) or self._by_outline.get(_walls(maze))

    def found_in(self, output: Transcript) -> RunFile | None:
        """The biggest maze whose walls stand anywhere in an output. It need have no border."""
        short_enough = (file for file, walls in self._biggest_first if walls <= len(output.text))
        for file, maze in self._read(short_enough):
            if find_drawings(output, maze.walls) or find_frames(
                output, maze.walls, maze.style.wall
            ):
                return file
        return None

    @cached_property
    def _biggest_first(self) -> list[tuple[RunFile, int]]:
        """The files to try, each with its number of walls. No shorter output can show those."""
        mazes = self._read(self.files[:_MOST_TRIED])
        sizes = [(maze.size, file, int(maze.walls.sum())) for file, maze in mazes]
        return [(file, walls) for _, file, walls in sorted(sizes, key=lambda each: -each[0])]

    @cached_property
    def _by_outline(self) -> dict[tuple[object, ...], RunFile]:
        """Each file under its walls, and under those with its ends. The mazes are not kept."""
        outlines = {}
        for file, maze in self._read(reversed(self.files)):
            outlines[_walls(maze)] = outlines[*_walls(maze), maze.start, maze.end] = file
        return outlines

    def _read(self, files: Iterable[RunFile]) -> Iterator[tuple[RunFile, Maze]]:
        """The files that can be read, each with its maze, one at a time."""
        for file in files:
            with suppress(MazeError):
                yield file, self._reader.parse(file.read())


def _walls(maze: Maze) -> tuple[object, ...]:
    return maze.shape, hash(maze.walls.tobytes())
