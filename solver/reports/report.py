"""A check's results as a table: a row for each team, and a column for each maze that is due."""

from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Literal, get_args

from solver.judges.verdict import Hint
from solver.reading.text import label_of
from solver.reports import remarks
from solver.reports.result import Result
from solver.words import counted

Outcome = Literal["fail", "not judged", "pass", "missing"]
"""What a cell of the table holds. One with several outputs has the worst, and that is first."""
_OUTCOMES: dict[bool | None, Outcome] = {False: "fail", None: "not judged", True: "pass"}


@dataclass(frozen=True, eq=False)
class Report:
    """A result for each run, in order of team. One team's row is a `Report` too."""

    results: tuple[Result, ...]
    notes: Mapping[str, str] = field(default_factory=lambda: {"": ""})
    """Every team, with anything that is to be said of its files. Loose files' team is ""."""
    due: Sequence[str] = ()
    """The names of the mazes that all teams had."""
    is_marked: bool = False
    """Whether every team owes just those. Then a missing one fails, and no other output counts."""

    @cached_property
    def rows(self) -> dict[str, "Report"]:
        """Each team's part of the report."""
        results = defaultdict(list)
        for result in self.results:
            results[result.team].append(result)
        return {
            team: replace(self, results=tuple(results[team]), notes={team: note})
            for team, note in self.notes.items()
        }

    @cached_property
    def teams(self) -> dict[str, "Report"]:
        """The `rows` of the teams that have any output."""
        return {team: row for team, row in self.rows.items() if row.results}

    @property
    def absent(self) -> list[str]:
        """The teams that have no output at all."""
        return [label_of(team) for team in self.rows if team not in self.teams]

    @cached_property
    def missing(self) -> dict[str, list[str]]:
        """For each team, the mazes that it gave no output for."""
        answered = {(result.team, result.column) for result in self.results}
        return {team: [m for m in self.due if (team, m) not in answered] for team in self.notes}

    def counts(self, result: Result) -> bool:
        """Whether a result counts toward the total."""
        return bool(result.column) or not self.is_marked

    @cached_property
    def outcomes(self) -> dict[str, Outcome]:
        """For one team's row, what it made of each maze that is due."""
        cells = defaultdict(list)
        for result in self.results:
            cells[result.column].append(_OUTCOMES[result.passed])
        worst = get_args(Outcome).index
        return {maze: min(cells[maze], key=worst, default="missing") for maze in self.due}

    @cached_property
    def _totals(self) -> Counter[Outcome]:
        """Unless it is marked, each output counts, as teammates may each have one for a maze."""
        if not self.is_marked:
            return Counter(_OUTCOMES[result.passed] for result in self.results)
        return Counter(each for row in self.rows.values() for each in row.outcomes.values())

    @property
    def score(self) -> tuple[int, int]:
        """How many pass, and out of how many."""
        return self._totals["pass"], self._totals.total()

    @property
    def passed(self) -> bool:
        """Whether all that counts passes. A missing output counts only if the report is marked."""
        passes, out_of = self.score
        return passes == out_of and not self.absent

    @property
    def summary(self) -> str:
        """Such as `9 of 12 pass, 1 not judged, 2 missing`."""
        others = {
            "not judged": self._totals["not judged"],
            "missing": sum(map(len, self.missing.values())),
            "not counted": sum(not self.counts(result) for result in self.results),
        }
        parts = ["{:,} of {:,} pass".format(*self.score)]
        parts += [f"{count:,} {what}" for what, count in others.items() if count]
        if self.absent and len(self.notes) > 1:
            parts.append(f"{counted(len(self.absent), 'team')} with no output")
        return ", ".join(parts)

    @property
    def label(self) -> str:
        """For one team's row, its name as it can safely be shown."""
        return label_of(next(iter(self.notes))) or "(top folder)"

    @property
    def reason(self) -> str:
        """For one team's row, why none of its files was judged, if none was."""
        if any(result.verdict for result in self.results):
            return ""
        return self.results[0].reason if self.results else "".join(self.notes.values())

    @cached_property
    def remarks(self) -> list[str]:
        """What explains one program's failures, or where two teammates' outputs part."""
        if len(self.notes) > 1:
            teams = {row.label: row.results for row in self.teams.values()}
            return remarks.on_two_teams(teams) if len(teams) == len(self.notes) == 2 else []
        counting = [*filter(self.counts, self.results)]
        notes = self.notes.values() if self.results else ()
        return [*remarks.on_one_team(counting, is_marked=self.is_marked), *filter(None, notes)]

    @property
    def suspects(self) -> tuple[str, ...]:
        """For one program's runs, the calls or branches that are at fault."""
        hints = {result.verdict.hint for result in self.results if result.verdict} - {Hint()}
        return hints.pop().suspects if len(hints) == len(self.notes) == 1 else ()
