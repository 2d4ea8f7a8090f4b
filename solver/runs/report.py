"""Check a whole run at once: a team's outputs for the kit, two teammates', or a class's.

Files are sorted into mazes and outputs, each output is paired with its maze, and each is judged.
"""

from collections import Counter
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field

from solver.caching import cached_property
from solver.checking.checker import Checker
from solver.hints.explaining import explain, names_in
from solver.hints.explanation import Explanation
from solver.maze import MazeError
from solver.runs.files import RunFile, label_of
from solver.runs.pairing import Pair, Pairing
from solver.runs.remarks import hint, parting
from solver.runs.results import Judge, Result
from solver.runs.sorting import sort_files
from solver.words import counted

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
    absent: Sequence[str] = ()
    """The teams whose folders have source code or documents, but no output at all."""

    @property
    def passed(self) -> bool:
        """Whether every output passes. A missing one does not count: a bad maze has no file."""
        return all(result.passed for result in self.results) and not self.absent

    @property
    def summary(self) -> str:
        """Such as `9 of 12 pass, 1 not judged, 2 missing`."""
        counts = Counter(result.passed for result in self.results)
        others = {"not judged": counts[None], "missing": sum(map(len, self.missing.values()))}
        total = f"{counts[True]:,} of {len(self.results):,} pass"
        parts = [total, *(f"{count:,} {what}" for what, count in others.items() if count)]
        if self.absent:
            parts.append(f"{counted(len(self.absent), 'team')} with no output")
        return ", ".join(parts)

    @property
    def label(self) -> str:
        """For one team's part of a report, its folder's name as it can safely be shown."""
        return label_of(self.results[0].pair.team) or "(top folder)"

    @cached_property
    def teams(self) -> dict[str, "Report"]:
        """Each team's part of the report, by its folder's name. The top folder's name is empty."""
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
        return [hint(self._explanations, self.results)] if self._explanations else []

    @property
    def suspects(self) -> tuple[str, ...]:
        """For one program's run, the calls or branches that may be at fault, likeliest first.

        It is empty if the likeliest mistake is of another kind, such as the order of directions.
        """
        explanations = self._explanations
        return names_in(explanations) if explanations and explanations[0].names else ()

    @cached_property
    def _explanations(self) -> list[Explanation]:
        trails = [result.trail for result in self.results if result.trail]
        # Several outputs for one maze are several programs', which need have nothing in common.
        is_one_program = len({trail.problem.maze for trail in trails}) == len(trails)
        return explain(trails) if is_one_program else []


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
    files = [*files]
    own_mazes, outputs = sort_files(files, checker.reader)
    if not outputs:
        raise MazeError(_NO_OUTPUTS)
    pairing = Pairing(outputs, own_mazes, sort_files([*mazes], checker.reader)[0])
    owned: dict[str, list[Pair]] = {}
    for pair in sorted(pairing.pairs, key=lambda pair: (pair.team, pair.output.name)):
        owned.setdefault(pairing.owner_of(pair.output), []).append(pair)
    pairs, judge = [pair for own in owned.values() for pair in own], Judge(checker)
    results = map(judge.in_brief, progress(pairs)) if pairs[1:] else map(judge.in_full, pairs)
    return Report(
        tuple(results),
        {owner: pairing.unanswered(owner, own) for owner, own in owned.items()},
        [*map(label_of, pairing.teams.with_no_output(files))] if pairing.is_class else (),
    )
