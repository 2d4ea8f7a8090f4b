"""A run's results as a table: a row for each team, and a column for each maze that is due."""

from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import KW_ONLY, dataclass, field

from solver.caching import cached_property
from solver.hints.explaining import likely_mistakes, names_in
from solver.hints.explanation import Explanation
from solver.runs.files import label_of
from solver.runs.remarks import hint, parting
from solver.runs.results import Result
from solver.words import counted

_WORST_FIRST = (False, None, True)
_NO_FOLDER = "(top folder)"


@dataclass(frozen=True, eq=False)
class Report:
    """A result for each attempt of a run, in order of team. One team's row is a `Report` too."""

    results: tuple[Result, ...]
    missing: Mapping[str, Sequence[str]] = field(default_factory=dict)
    """For each team, the mazes that it gave no output for."""
    absent: Sequence[str] = ()
    """The teams whose folders have no output at all."""
    _: KW_ONLY
    due: Sequence[str] = ()
    """The names of the mazes that all teams had."""
    is_marked: bool = False
    """Whether those were set for everyone. Then a missing one fails, and no other output counts."""
    reasons: Mapping[str, str] = field(default_factory=dict)
    """Why each absent team has no output."""

    @cached_property
    def marks(self) -> dict[tuple[str, str], bool | None]:
        """The filled cells, by team and maze. A cell passes only if every attempt in it does."""
        cells = defaultdict(list)
        for result in self.results:
            if result.pair.column:
                cells[result.pair.team, result.pair.column].append(result.passed)
        return {cell: min(passes, key=_WORST_FIRST.index) for cell, passes in cells.items()}

    def counts(self, result: Result) -> bool:
        """Whether a result counts toward the total."""
        return bool(result.pair.column) or not self.is_marked

    @property
    def score(self) -> tuple[int, int]:
        """How many pass, and out of how many."""
        owed = self._missing_count if self.is_marked else 0
        return self._outcomes[True], self._outcomes.total() + owed

    @property
    def passed(self) -> bool:
        """Whether all that counts passes. A missing output counts only if its maze was set."""
        passes, out_of = self.score
        return passes == out_of and not self.absent

    @property
    def summary(self) -> str:
        """Such as `9 of 12 pass, 1 not judged, 2 missing`."""
        others = {
            "not judged": self._outcomes[None],
            "missing": self._missing_count,
            "not counted": sum(not self.counts(result) for result in self.results),
        }
        parts = ["{:,} of {:,} pass".format(*self.score)]
        parts += [f"{count:,} {what}" for what, count in others.items() if count]
        if self.absent:
            parts.append(f"{counted(len(self.absent), 'team')} with no output")
        return ", ".join(parts)

    @property
    def label(self) -> str:
        """For one team's part of a report, its folder's name as it can safely be shown."""
        if not self.results:
            return label_of(next(iter(self.missing))) or _NO_FOLDER
        pair = self.results[0].pair
        return label_of(pair.team or "".join(pair.output.folders[:1])) or _NO_FOLDER

    @cached_property
    def rows(self) -> dict[str, "Report"]:
        """Each team's part of the report, by its folder's name. The top folder's name is empty."""
        results: dict[str, list[Result]] = {team: [] for team in self.reasons or self.absent}
        for result in self.results:
            results.setdefault(result.pair.team, []).append(result)
        return {
            team: Report(
                tuple(results[team]),
                {team: self.missing.get(team, [])},
                due=self.due,
                is_marked=self.is_marked,
                reasons={} if results[team] else {team: self.reasons.get(team, "No output.")},
            )
            for team in sorted(results)
        }

    @cached_property
    def teams(self) -> dict[str, "Report"]:
        """The `rows` of the teams that have any output."""
        return {team: row for team, row in self.rows.items() if row.results}

    @property
    def reason(self) -> str:
        """For one team's part of a report, why none of its files was judged, if none was."""
        if any(result.verdict for result in self.results):
            return ""
        return self.results[0].reason if self.results else "".join(self.reasons.values())

    @cached_property
    def remarks(self) -> list[str]:
        """Where two outputs for one maze part, or else what one program's failures share."""
        if len(self.results) == 2 and (line := parting(*self.results)):
            return [line]
        return [hint(self._explanations, self._compared)] if self._explanations else []

    @property
    def suspects(self) -> tuple[str, ...]:
        """For one program's run, the calls or branches that may be at fault, likeliest first.

        It is empty if the likeliest mistake is of another kind, such as the order of directions.
        """
        explanations = self._explanations
        return names_in(explanations) if explanations and explanations[0].names else ()

    @cached_property
    def _outcomes(self) -> Counter[bool | None]:
        passes = self.marks.values() if self.is_marked else (each.passed for each in self.results)
        return Counter(passes)

    @property
    def _missing_count(self) -> int:
        return sum(map(len, self.missing.values()))

    @property
    def _compared(self) -> list[Result]:
        return [result for result in self.results if result.trail and self.counts(result)]

    @cached_property
    def _explanations(self) -> list[Explanation]:
        trails = [result.trail for result in self._compared if result.trail]
        # Several outputs for one maze are several programs', which need have nothing in common.
        is_one_program = len({trail.problem.maze for trail in trails}) == len(trails)
        return likely_mistakes(trails) if is_one_program and len(self.missing) < 2 else []
