"""From a run's files to its `Report`."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import replace
from functools import partial

from solver.checking.checker import Checker
from solver.course import Course
from solver.maze import MazeError
from solver.runs.files import RunFile, label_of, within_limits
from solver.runs.names import subject_of
from solver.runs.pairing import Pair, pair_up
from solver.runs.report import Report
from solver.runs.results import Judge
from solver.runs.sorting import sort_files
from solver.runs.stock import Stock
from solver.runs.teams import Teams

MAX_MARKS = 5_000_000
"""The most teams times mazes."""
_NO_OUTPUTS = (
    "I found no output there. I look for `.solved` files and for what a program printed, and pass "
    "over source code and the kit's `expected` folder. Programs must be run first."
)


def check_run(
    files: Iterable[RunFile] | Mapping[str, bytes | str],
    mazes: Iterable[RunFile] = (),
    *,
    checker: Checker | None = None,
    progress: Callable[[Sequence[Pair]], Iterable[Pair]] = iter,
    course: Course = Course(),
) -> Report:
    r"""Pair outputs with their mazes and judge them all. Raise `MazeError` if there are none.

    `mazes`, or else the `course`'s, were set for every team. `progress` can wrap the pairs, to
    show how far it has got.

    >>> report = check_run({
    ...     "a.txt": "1\n2\n#####\n#S#E#\n#####\n", "a.txt.solved": "No path found.",
    ...     "b.txt": "1\n2\n#####\n#S E#\n#####\n", "b.txt.solved": "No path found.",
    ... })
    >>> report.summary, report.results[1].summary
    ('1 of 2 pass', 'This maze does have a path.')
    """
    checker = checker or course.checker()
    if isinstance(files, Mapping):
        files = [RunFile.of(name, data) for name, data in files.items()]
    files, mazes = _named_apart(map(within_limits, files)), [*mazes]
    given, _ = sort_files(mazes, checker.reader)
    if mazes and not given:
        raise MazeError("I found no maze among the files that were given as the mazes.")
    known = [*given, *(RunFile.of(*maze) for maze in course.mazes)]
    sent, outputs = sort_files(files, checker.reader, known)
    if not outputs:
        raise MazeError(_NO_OUTPUTS)

    stock, sorted_out = Stock(given, course, checker.reader, outputs), {*sent, *outputs}
    others = [file for file in files if file not in sorted_out]
    maze_in = partial(stock.subject_in, sent={subject_of(maze.name) for maze in sent})
    teams = Teams(outputs, sent, others, maze_in, is_marked=stock.is_marked)
    stock.take(_by_owner(sent, teams))
    owned = _by_owner(outputs, teams)
    if stock.is_marked:
        owned |= {team: [] for team in teams.absent}
    if len(owned) * len(stock.due(set())) > MAX_MARKS:
        raise MazeError(f"This class is too big: the limit is {MAX_MARKS:,} teams times mazes.")
    attempts = {owner: pair_up(owned[owner], owner, teams, stock) for owner in sorted(owned)}

    pairs, judge = [pair for own in attempts.values() for pair in own], Judge(checker)
    results = map(judge.in_brief, progress(pairs)) if pairs[1:] else map(judge.in_full, pairs)
    missing = {
        owner: stock.unanswered(owner, {p.column for p in own}, {p.maze for p in own})
        for owner, own in attempts.items()
    }
    return Report(
        tuple(results),
        missing,
        [*map(label_of, teams.absent)],
        due=stock.due({pair.column for pair in pairs if pair.column}),
        is_marked=stock.is_marked,
        reasons=teams.absent,
    )


def _by_owner(files: Iterable[RunFile], teams: Teams) -> dict[str, list[RunFile]]:
    """The files by team, if this is a class. Otherwise they all have one owner."""
    owned = defaultdict(list)
    for file in files:
        owned[teams.of(file) if teams.is_class else ""].append(file)
    return owned


def _named_apart(files: Iterable[RunFile]) -> list[RunFile]:
    """Two teammates' files often have one name. The second gets a number, as a download would."""
    times: dict[tuple[str, str | None], int] = defaultdict(int)
    named = []
    for file in files:
        times[file.name, file.role] += 1
        number = times[file.name, file.role]
        is_a_repeat = number > 1 and not file.is_ignored
        named.append(replace(file, name=f"{file.name} ({number})") if is_a_repeat else file)
    return named
