"""Some of a run's maze files, to be looked up by name or by what an output shows."""

import os.path
from collections import defaultdict
from collections.abc import Iterable, Sequence
from contextlib import suppress

from solver.caching import cached_property
from solver.checking.answers.grids import find_drawings
from solver.checking.locating import find_frames
from solver.checking.transcript import Transcript
from solver.maze import Maze, MazeError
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
            return [len(os.path.commonprefix(each)) for each in ([*map(base_name, names)], names)]

        match = best_match(subject, self.by_subject)
        return None if match is None else max(self.by_subject[match], key=likeness)

    def same_as(self, maze: Maze) -> RunFile | None:
        """The file of this very maze."""
        return self._by_outline.get((*_walls(maze), maze.start, maze.end))

    def with_walls_of(self, maze: Maze) -> RunFile | None:
        return self.same_as(maze) or self._by_outline.get(_walls(maze))

    def found_in(self, output: Transcript) -> RunFile | None:
        """The biggest maze whose walls stand anywhere in an output. It need have no border."""
        for file, maze in sorted(self._read(self.files[:_MOST_TRIED]), key=lambda e: -e[1].size):
            if find_drawings(output, maze.walls) or find_frames(
                output, maze.walls, maze.style.wall
            ):
                return file
        return None

    @cached_property
    def _by_outline(self) -> dict[tuple[object, ...], RunFile]:
        """Each file under its walls, and under those with its ends. The mazes are not kept."""
        outlines = {}
        for file in reversed(self.files):
            for _, maze in self._read([file]):
                outlines[_walls(maze)] = outlines[*_walls(maze), maze.start, maze.end] = file
        return outlines

    def _read(self, files: Sequence[RunFile]) -> list[tuple[RunFile, Maze]]:
        """The files that can be read, each with its maze."""
        mazes = []
        for file in files:
            with suppress(MazeError):
                mazes.append((file, self._reader.parse(file.read())))
        return mazes


def _walls(maze: Maze) -> tuple[object, ...]:
    return maze.shape, hash(maze.walls.tobytes())
