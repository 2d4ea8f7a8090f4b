"""Check a whole run at once: a team's outputs for the kit, two teammates', or a class's.

Files are sorted into mazes and outputs, each output is paired with its maze, and each is judged.
"""

from collections import Counter
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field

from solver.caching import cached_property
from solver.checking import Checker
from solver.maze import MazeError
from solver.runs.files import RunFile, label_of
from solver.runs.pairing import Pair, Pairing
from solver.runs.patterns import in_common, parting
from solver.runs.results import Judge, Result
from solver.runs.sorting import sort_files

_NO_OUTPUTS = (
    "I found no output there. I look for `.solved` files and for what a program printed, and pass "
    "over source code and the kit's `expected` folder."
)


@dataclass(frozen=True, eq=False)
class Report:
    """A result for each output of a run, in order of team."""

    results: tuple[Result, ...]
    missing: Mapping[str, Sequence[str]] = field(default_factory=dict)
    """For each team, the mazes that it gave no output for."""

    @property
    def passed(self) -> bool:
        """Whether every output passes. A missing one does not count: a bad maze has no file."""
        return all(result.passed for result in self.results)

    @property
    def summary(self) -> str:
        """Such as `9 of 12 pass, 1 not judged, 2 missing`."""
        counts = Counter(result.passed for result in self.results)
        others = {"not judged": counts[None], "missing": sum(map(len, self.missing.values()))}
        total = f"{counts[True]:,} of {len(self.results):,} pass"
        return ", ".join([total, *(f"{count:,} {what}" for what, count in others.items() if count)])

    @property
    def label(self) -> str:
        """For one team's part of a report, its folder's name as it can safely be shown."""
        return label_of(self.results[0].pair.team) or "(top folder)"

    @cached_property
    def teams(self) -> dict[str, "Report"]:
        """Each team's part of the report, by its folder's name. With no folders, that is empty."""
        results: dict[str, list[Result]] = {}
        for result in self.results:
            results.setdefault(result.pair.team, []).append(result)
        return {
            team: Report(tuple(own), {team: self.missing.get(team, [])})
            for team, own in results.items()
        }

    @cached_property
    def remarks(self) -> list[str]:
        """Where two outputs for one maze part, or else what one program's failures share."""
        if len(self.results) == 2 and (line := parting(*self.results)):
            return [line]
        mazes = [result.trail.task.maze for result in self.results if result.trail]
        # Several outputs for one maze are several programs', which need have nothing in common.
        return in_common(self.results) if len(set(mazes)) == len(mazes) else []


def check_run(
    files: Iterable[RunFile] | Mapping[str, bytes | str],
    mazes: Iterable[RunFile] = (),
    *,
    checker: Checker | None = None,
    progress: Callable[[Sequence[Pair]], Iterable[Pair]] = iter,
) -> Report:
    r"""Pair outputs with their mazes and judge them all. Raise `MazeError` if there are none.

    `mazes` were set for every team. `progress` can wrap the pairs, to show how far it has got.

    >>> report = check_run({
    ...     "a.txt": "1\n2\n#####\n#S#E#\n#####\n", "a.txt.solved": "No path found.",
    ...     "b.txt": "1\n2\n#####\n#S E#\n#####\n", "b.txt.solved": "No path found.",
    ... })
    >>> report.summary, report.results[1].summary
    ('1 of 2 pass', 'This maze does have a path.')
    """
    checker = checker or Checker()
    if isinstance(files, Mapping):
        files = [RunFile.of(name, data) for name, data in files.items()]
    own_mazes, outputs = sort_files([*files], checker.reader)
    if not outputs:
        raise MazeError(_NO_OUTPUTS)
    set_mazes, _ = sort_files([*mazes], checker.reader)
    pairing, judge = Pairing(outputs, own_mazes, set_mazes), Judge(checker)
    if len(outputs) == 1:
        return Report((judge.in_full(pairing.pairs[0]),))
    pairs = sorted(pairing.pairs, key=lambda pair: (pair.team, pair.output.name))
    results = _without_console_text([judge.in_brief(pair) for pair in progress(pairs)])
    return Report(tuple(results), _missing(pairing, [result.pair for result in results]))


def _without_console_text(results: list[Result]) -> list[Result]:
    """Leave out a console log that holds no answer, if the file that has the answer came too."""
    answered = {(r.pair.team, r.pair.maze) for r in results if not r.is_only_console_text}
    return [
        result
        for result in results
        if not (result.is_only_console_text and result.pair.maze)
        or (result.pair.team, result.pair.maze) not in answered
    ]


def _missing(pairing: Pairing, pairs: list[Pair]) -> dict[str, list[str]]:
    """Folders that have no maze in common are one team's way of sorting its files."""
    teams: dict[str, list[Pair]] = {}
    for pair in pairs:
        teams.setdefault(pair.team, []).append(pair)
    names = [{p.maze.name.rpartition("/")[2] for p in own if p.maze} for own in teams.values()]
    if sum(map(len, names)) == len(set().union(*names)):
        teams = {pairs[0].team if len(teams) == 1 else "": pairs}
    return {team: pairing.unanswered(own) for team, own in teams.items()}
