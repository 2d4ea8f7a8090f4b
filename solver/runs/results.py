"""What came of each output of a run."""

from dataclasses import dataclass, replace
from functools import lru_cache

from solver.generating import HANDOUT_START
from solver.judging.checker import Checker, clearest, course_of, verdict_on
from solver.judging.verdict import Verdict
from solver.maze import Maze, MazeError
from solver.mistakes.evidence import BIGGEST_MAZE, Trail
from solver.outputs.attempt import Attempt, NoSuchFileError
from solver.outputs.record import read_record
from solver.outputs.transcript import Transcript
from solver.reading.text import WrongFileError, read_lines
from solver.recognising.content import Content, examine
from solver.recognising.roles import role_of
from solver.runs.isolating import isolated
from solver.runs.names import is_archive, is_solved_file, subject_of
from solver.runs.pairing import Pair
from solver.runs.recorded import Recorded

_MOST_CELLS_KEPT = 2_000_000
"""Once a run's trails are for so many cells in all, later outputs are judged but not compared."""
_SHORT = 5_000
"""A maze of fewer bytes and cells than this is kept once read, as every team may have it."""
_ANOTHER_KIT = (
    "Your tester's `{}` isn't the one that is set now. Get the test kit again, and run its "
    "`MazeTester`."
)
_NEEDS_START_VALUES = (
    "Your walk starts at x=0, y=2, but this extra maze has another entrance. Change your start "
    "values to those in the kit's `README.txt`, and run it again."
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
            return f"{self.verdict.summary} (I checked it against `{maze.label}`.)"
        return self.verdict.summary

    @property
    def reason(self) -> str:
        return self.error.reason if self.error else ""

    @property
    def is_alone(self) -> bool:
        """Whether it was judged on the maze that it holds, as no maze file was found for it."""
        return self.verdict is not None and self.pair.maze is None


class Judge:
    """Judges attempts, each different one once: most teams' outputs are the same."""

    def __init__(self, checker: Checker) -> None:
        self._checker = checker
        self._judged: dict[tuple[object, ...], Result] = {}
        self._cells_kept = 0
        self._cached_examine = lru_cache(maxsize=64)(self._examine)

    def in_full(self, pair: Pair) -> Result:
        """The result with all that a picture of the difference needs."""
        try:
            verdict = self._verdict(pair)
        except MazeError as error:
            return Result(pair, None, _detached(error))
        trail = verdict._trail
        trail = trail if trail and trail.problem.maze.size <= BIGGEST_MAZE else None
        if pair.kit_maze and pair.kit_maze.is_extra and not verdict.passed and _is_unedited(trail):
            return Result(pair, None, MazeError(_NEEDS_START_VALUES))
        return Result(pair, verdict, None, trail)

    def in_brief(self, pair: Pair) -> Result:
        """The result with only its words and its trail, so that thousands fit in memory."""
        files = filter(None, (pair.output, pair.console, pair.maze))
        try:
            texts = [(subject_of(f.name), is_solved_file(f.name), hash(f.read())) for f in files]
        except MazeError as error:
            return Result(pair, None, _detached(error))
        key = (pair.wrote_no_file, pair.is_guess, is_archive(pair.output.name), *texts)
        if key not in self._judged:
            result = self.in_full(pair)
            words = result.verdict and replace(result.verdict, comparison=None, _trail=None)
            self._cells_kept += result.trail.problem.maze.size if result.trail else 0
            trail = result.trail if self._cells_kept <= _MOST_CELLS_KEPT else None
            self._judged[key] = replace(result, verdict=words, trail=trail)
        return replace(self._judged[key], pair=pair)

    @isolated()
    def _verdict(self, pair: Pair) -> Verdict:
        given: Maze | MazeError | None = None
        if is_archive(pair.output.name):
            pair.output.read()  # A zip that could not be opened has a reason of its own.
            raise WrongFileError("an archive that is not a zip", "output")
        attempt = attempt_in(pair)
        run = attempt.record and attempt.record.runs[0]
        if run and pair.maze and _cells_of(run.text or "") != _cells_of(pair.maze.read()):
            raise MazeError(_ANOTHER_KIT.format(pair.maze.label))
        if (run and run.text is None) or (pair.kit_maze and not pair.kit_maze.text):
            given = NoSuchFileError()
        elif pair.maze:
            text = pair.maze.read()
            content = self._cached_examine(text) if len(text) < _SHORT else self._examine(text)
            if not run and role_of(text, content) == "output":  # The two may have been swapped.
                return self._checker.check(pair.output.read(), text)
            given = content.error or content.maze()
        course = course_of(self._checker)
        if pair.kit_maze and isinstance(given, Maze) and course.assignment:
            # A student may ask for the other assignment's kit.
            course = replace(course, assignment=given.style.format or course.assignment)
        try:
            return verdict_on(attempt, given, course, self._checker)
        except MazeError as error:
            raise error if error is given else clearest(error, pair.output.read()) from None

    def _examine(self, maze: bytes | str) -> Content:
        return examine(maze, reader=self._checker.reader)[0]


def attempt_in(pair: Pair) -> Attempt:
    """A pair's texts. An output that is not named as a `.solved` file is a console."""
    if isinstance(pair.output, Recorded):
        record = read_record(pair.output.read())
        solution = record.runs[0].solution()
        file = None if solution is None else Transcript.read(solution)
        return Attempt(Transcript.read(record.runs[0].console), file, record=record)
    output, is_file = Transcript.read(pair.output.read()), is_solved_file(pair.output.name)
    console = Transcript.read(pair.console.read()) if pair.console else None if is_file else output
    maze_name = pair.maze.name if pair.maze else ""
    came_first = bool(pair.maze) and not pair.is_guess
    return Attempt(console, output if is_file else None, maze_name, came_first, pair.wrote_no_file)


def _cells_of(maze: bytes | str) -> str:
    """A maze's text less its white space, which the tester may change to suit a program."""
    return "".join("".join(read_lines(maze)).split())


def _is_unedited(trail: Trail | None) -> bool:
    """Whether the walk's first mark is where the handout's start values put it."""
    if trail is None or trail.places is None:
        return False
    return [*map(trail.cell, trail.places[:1].tolist())] == [HANDOUT_START]


def _detached(error: MazeError) -> MazeError:
    """The error without its tracebacks, whose frames hold the whole output."""
    error.__context__ = None
    return error.with_traceback(None)
