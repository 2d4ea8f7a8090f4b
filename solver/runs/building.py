"""Build a run's `Report` from its files: sort them, find their teams and mazes, and judge them."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import replace
from functools import partial

from solver.course import Course
from solver.judging.checker import Checker
from solver.maze import MazeError
from solver.reading.reader import Reader
from solver.reading.text import label_of
from solver.runs.files import RunFile, within_limits
from solver.runs.names import subject_of
from solver.runs.pairing import Pair, pair_up
from solver.runs.recorded import Recorded, with_records_opened
from solver.runs.report import Report
from solver.runs.results import Judge, Result
from solver.runs.senders import is_superseded, senders_of
from solver.runs.sorting import sort_files, with_error_logs_joined
from solver.runs.stock import Stock
from solver.runs.teams import Teams
from solver.words import numbered

MAX_MARKS = 5_000_000
"""The most teams times mazes."""
_NO_OUTPUTS = (
    "I found no output there. Run your program first, and then send its `.solved` files or what it "
    "printed. I don't read source code, or the kit's `expected` folder."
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
    ('1 of 2 pass', 'Your program says that there is no path, but there is one.')
    """
    checker = checker or Checker(Reader(course=course))
    if isinstance(files, Mapping):
        files = [RunFile.of(name, data) for name, data in files.items()]
    files = [*map(within_limits, files)]
    senders = senders_of(files)
    files = [file for file in files if not is_superseded(file, senders)]
    files = with_records_opened(with_error_logs_joined(files))
    files, mazes = _named_apart(files), [*mazes]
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
    teams = Teams(outputs, sent, others, maze_in, is_marked=stock.has_set_mazes)
    owned = _by_owner(outputs, teams)
    by_tester = all(any(isinstance(file, Recorded) for file in own) for own in owned.values())
    stock.take(_by_owner(sent, teams), by_tester=by_tester)
    if (len(owned) + len(teams.absent)) * len(stock.due(set())) > MAX_MARKS:
        raise MazeError(f"This class is too big: the limit is {MAX_MARKS:,} teams times mazes.")
    attempts = {owner: pair_up(owned[owner], owner, teams, stock) for owner in sorted(owned)}

    pairs, judge = [pair for own in attempts.values() for pair in own], Judge(checker)
    results = map(judge.in_brief, progress(pairs)) if pairs[1:] else map(judge.in_full, pairs)
    notes = {sender.name: sender.note for sender in senders.values() if sender.note}
    return replace(_report(tuple(results), attempts, teams, stock), _notes=notes)


def _report(
    results: tuple[Result, ...], attempts: dict[str, list[Pair]], teams: Teams, stock: Stock
) -> Report:
    """The results, with what was due and what each owner left out.

    Several teams that share any mazes are all marked on those, as they are on mazes that were set.
    """
    due = stock.due({result.pair.column for result in results} - {""})
    is_marked = teams.is_class and bool(due)
    missing = {}
    for owner in sorted([*attempts, *teams.absent] if is_marked else attempts):
        own = attempts.get(owner, [])
        answered = {pair.column for pair in own}
        missing[owner] = [maze for maze in due if maze not in answered]
        if not is_marked:
            missing[owner] += stock.untried(owner, {pair.maze for pair in own})
    absent = [*map(label_of, teams.absent)]
    return Report(results, missing, absent, due=due, is_marked=is_marked, reasons=teams.absent)


def _by_owner(files: Iterable[RunFile], teams: Teams) -> dict[str, list[RunFile]]:
    """The files by team, if this is a class. Otherwise they all have one owner."""
    owned = defaultdict(list)
    for file in files:
        owned[teams.of(file) if teams.is_class else ""].append(file)
    return owned


def _named_apart(files: Sequence[RunFile]) -> list[RunFile]:
    """Two teammates' files often have one name. The second gets a number, as a download would."""
    named: dict[RunFile, str] = {}
    for role in (None, "maze", "output"):
        alike = [file for file in files if file.role == role and not file.is_ignored]
        named |= dict(zip(alike, numbered(file.name for file in alike), strict=True))
    return [replace(file, name=named.get(file, file.name)) for file in files]
