"""What came of each output of a run."""

from dataclasses import dataclass, replace
from functools import lru_cache

from solver.checking import Checker
from solver.checking.trail import Trail
from solver.checking.verdict import Verdict
from solver.kit.mazes import HANDOUT_START
from solver.maze import Maze, MazeError
from solver.runs.pairing import Pair

_MOST_CELLS_KEPT = 2_000_000
"""Once a run's trails are for so many cells in all, later outputs are judged but not compared."""
_SHORT = 5_000
"""A maze of fewer bytes and cells than this is kept once read, as every team may have it."""
_NEEDS_START_VALUES = (
    "This run begins at the handout's x=0, y=2, but this extra maze has another entrance. "
    "The kit's `README.txt` has its start values."
)


@dataclass(frozen=True, eq=False)
class Result:
    """An output's verdict, or the `error` that kept it from having one."""

    pair: Pair
    verdict: Verdict | None
    error: MazeError | None = None
    trail: Trail | None = None

    @property
    def passed(self) -> bool | None:
        """None if it was not judged."""
        return self.verdict.passed if self.verdict else None

    @property
    def summary(self) -> str:
        """The verdict's headline, or the reason that there is none."""
        if self.verdict is None:
            return f"Not judged. {self.reason}"
        maze = self.pair.maze
        if maze and self.pair.is_guess and not self.verdict.passed:
            return f"{self.verdict.summary} (Held to `{maze.label}`, the only maze.)"
        return self.verdict.summary

    @property
    def reason(self) -> str:
        return self.error.reason if self.error else ""

    @property
    def is_alone(self) -> bool:
        """Whether it was judged on the maze that it holds, as no maze file was found for it."""
        return self.verdict is not None and self.pair.maze is None


class Judge:
    """Judges pairs, each different one once: most teams' outputs are the same."""

    def __init__(self, checker: Checker) -> None:
        self._checker = checker
        self._judged: dict[tuple[int, int], Result] = {}
        self._cells_kept = 0
        self._parsed = lru_cache(maxsize=64)(self._parse)

    def in_full(self, pair: Pair, maze: Maze | None = None) -> Result:
        """The result with all that a picture of the difference needs. `maze` saves reading it."""
        try:
            output, maze_text = _contents(pair)
            verdict = self._checker.check(output, maze or maze_text)
        except MazeError as error:
            return Result(pair, None, _detached(error))
        trail = Trail.of(verdict._judgement) if verdict._judgement else None
        if pair.kit_maze and pair.kit_maze.is_extra and not verdict.passed and _is_unedited(trail):
            return Result(pair, None, MazeError(_NEEDS_START_VALUES))
        return Result(pair, verdict, None, trail)

    def in_brief(self, pair: Pair) -> Result:
        """The result with only its words and its trail, so that thousands fit in memory."""
        try:
            output, maze = _contents(pair)
        except MazeError as error:
            return Result(pair, None, _detached(error))
        key = hash(output), hash(maze)
        if key not in self._judged:
            result = self.in_full(pair, self._parsed(maze) if maze and len(maze) < _SHORT else None)
            words = result.verdict and replace(result.verdict, comparison=None, _judgement=None)
            self._cells_kept += result.trail.task.maze.size if result.trail else 0
            trail = result.trail if self._cells_kept <= _MOST_CELLS_KEPT else None
            self._judged[key] = replace(result, verdict=words, trail=trail)
        return replace(self._judged[key], pair=pair)

    def _parse(self, text: bytes | str) -> Maze | None:
        """None for a bad maze, as the checker wants to read its fault for itself."""
        try:
            maze = self._checker.reader.parse(text)
        except MazeError:
            return None
        return maze if maze.size < _SHORT else None


def _contents(pair: Pair) -> tuple[bytes | str, bytes | str | None]:
    return pair.output.read(), pair.maze.read() if pair.maze else None


def _is_unedited(trail: Trail | None) -> bool:
    """Whether the walk's first mark is where the handout's start values put it."""
    return trail is not None and [*map(trail.cell, trail.places[:1].tolist())] == [HANDOUT_START]


def _detached(error: MazeError) -> MazeError:
    """The error without its tracebacks, whose frames hold the whole output."""
    error.__context__ = None
    return error.with_traceback(None)
