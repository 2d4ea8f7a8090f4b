"""The two ways in: `check` for one output, and `check_run` for any number of files."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import replace

from solver.course import Course, Rules
from solver.judges.verdict import Verdict
from solver.judging import judge
from solver.maze import MAX_CELLS, Cell, Maze, MazeError
from solver.reading.reader import Reader
from solver.reports.files import RunFile
from solver.reports.gathering import gather
from solver.reports.report import Report
from solver.reports.result import Result, by_program

_NAME_IT = "Send the maze too, and name this file after it, as in `maze1.txt.solved`"


def check(
    output: bytes | str,
    maze: Maze | bytes | str | None = None,
    wall: str | None = None,
    start: str | Cell | None = None,
    end: str | Cell | None = None,
    *,
    max_cells: int = MAX_CELLS,
    rules: Rules | None = None,
    course: Course = Course(),
    reveals: bool = True,
) -> Verdict:
    r"""Judge what a program printed. Raise `MazeError` if the output does not show enough.

    A drawing or a trace holds its own maze, so `maze` is needed only for other output, and to catch
    a maze that was misread. The options are `parse`'s, for a `maze` given as text. Unless it
    `reveals`, the verdict shows nothing of the correct route that the output lacks.

    >>> verdict = check("east, east", "#####\n#S E#\n#####")
    >>> verdict.passed, verdict.message
    (True, 'It takes 2 moves, and no path is shorter.')
    """
    reader = Reader(wall, start, end, max_cells, course=course.under(rules) if rules else course)
    given = [RunFile.of("", maze, "maze")] if isinstance(maze, bytes | str) else []
    [result] = gather([RunFile.of("", output, "output"), *given], (), reader).results
    if isinstance(maze, Maze):
        result = replace(result, run=replace(result.run, maze=maze))
    [result] = judged([result], reader, reveals=reveals)
    if result.error:
        raise result.error
    assert result.verdict
    return result.verdict


def check_run(
    files: Iterable[RunFile] | Mapping[str, bytes | str],
    mazes: Iterable[RunFile] = (),
    *,
    course: Course | None = None,
    reader: Reader = Reader(),
    reveals: bool = True,
    progress: Callable[[Sequence[Report]], Iterable[Report]] = iter,
) -> Report:
    r"""Find each output's team and maze, and judge them all. Raise `MazeError` if there are none.

    `mazes`, or else the `course`'s, were set for every team. The course is by default the one that
    the `reader` has. `progress` can wrap the teams, to show how far it has got.

    >>> report = check_run({
    ...     "a.txt": "1\n2\n#####\n#S#E#\n#####\n", "a.txt.solved": "No path found.",
    ...     "b.txt": "1\n2\n#####\n#S E#\n#####\n", "b.txt.solved": "No path found.",
    ... })
    >>> report.summary, report.results[1].summary
    ('1 of 2 pass', 'Your program says that there is no path, but there is one.')
    """
    reader = replace(reader, course=course or reader.course)
    if isinstance(files, Mapping):
        files = [RunFile.of(name, data) for name, data in files.items()]
    report = gather([*files], [*mazes], reader)
    if len(report.results) > 1:  # Then there is no one option that could give each its maze.
        reader = replace(reader, place=replace(reader.place, add_maze=_NAME_IT))
    teams = progress([*report.teams.values()])
    results = (each for team in teams for each in judged(team.results, reader, reveals=reveals))
    return replace(report, results=tuple(results))


def judged(results: Sequence[Result], reader: Reader, *, reveals: bool) -> list[Result]:
    """One team's results, each with its verdict or its error."""
    done = {result: result for result in results}
    for program in by_program(result for result in results if not result.error):
        verdicts = judge([result.run for result in program], reader, reveals=reveals)
        for result, verdict in zip(program, verdicts, strict=True):
            if isinstance(verdict, MazeError):
                done[result] = replace(result, error=verdict)
            else:
                done[result] = replace(result, verdict=verdict.noting(result.note))
    return [*done.values()]
