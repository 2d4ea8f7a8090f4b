"""A run's results as a table: a row for each team, and a column for each maze that is due."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import KW_ONLY, dataclass, field
from functools import cached_property
from typing import Literal, NamedTuple, get_args

from solver.mistakes.evidence import Mistake
from solver.mistakes.ranking import likely_mistakes, suspects_in
from solver.reading.text import label_of
from solver.runs.remarks import hint, parting
from solver.runs.results import Result
from solver.words import counted

Outcome = Literal["fail", "not judged", "pass", "missing"]
"""What a cell of the table holds. One with several attempts has the worst, and that is first."""
_OUTCOMES: dict[bool | None, Outcome] = {False: "fail", None: "not judged", True: "pass"}
_NO_FOLDER = "(top folder)"


class Mark(NamedTuple):
    """One cell of the table: what a team made of a maze."""

    team: str
    maze: str
    """The name of its column. It is empty for a maze that only this team had."""
    outcome: Outcome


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
    """Whether every team owes just those. Then a missing one fails, and no other output counts."""
    reasons: Mapping[str, str] = field(default_factory=dict)
    """Why each absent team has no output."""
    _notes: Mapping[str, str] = field(default_factory=dict)
    """For each sender who made several attempts, the sentence that says so."""

    @cached_property
    def marks(self) -> dict[tuple[str, str], bool | None]:
        """Whether each team passes each due maze that it has answered. None means not judged."""
        cells = {(team, maze): outcome for team, maze, outcome in table(self) if maze}
        passes = {outcome: passed for passed, outcome in _OUTCOMES.items()}
        return {cell: passes[outcome] for cell, outcome in cells.items() if outcome in passes}

    def counts(self, result: Result) -> bool:
        """Whether a result counts toward the total."""
        return bool(result.pair.column) or not self.is_marked

    @property
    def score(self) -> tuple[int, int]:
        """How many pass, and out of how many."""
        return self._outcomes["pass"], self._outcomes.total()

    @property
    def passed(self) -> bool:
        """Whether all that counts passes. A missing output counts only in a run that is marked."""
        passes, out_of = self.score
        return passes == out_of and not self.absent

    @property
    def summary(self) -> str:
        """Such as `9 of 12 pass, 1 not judged, 2 missing`."""
        others = {
            "not judged": self._outcomes["not judged"],
            "missing": sum(map(len, self.missing.values())),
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
                _notes=self._notes,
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
        """Where two outputs for one maze part, or else what one program's failures share.

        For one team's part of a report, also whether earlier attempts were left out.
        """
        line = parting(*self.results) if len(self.results) == 2 else ""
        if not line and any(each.hint for each in self._mistakes):
            line = hint(self._mistakes, self._compared)
        team = next(iter(self.missing)) if len(self.missing) == 1 else ""
        return [*filter(None, [line, self._notes.get(team.rpartition("/")[2])])]

    @property
    def suspects(self) -> tuple[str, ...]:
        """For one program's run, the calls or branches that may be at fault, likeliest first."""
        return suspects_in(self._mistakes)

    @cached_property
    def _outcomes(self) -> Counter[Outcome]:
        return Counter(mark.outcome for mark in table(self))

    @property
    def _compared(self) -> list[Result]:
        return [result for result in self.results if result.trail and self.counts(result)]

    @cached_property
    def _mistakes(self) -> list[Mistake]:
        trails = [result.trail for result in self._compared if result.trail]
        # Several outputs for one maze are several programs', which need have nothing in common.
        is_one_program = len({trail.problem.maze for trail in trails}) == len(trails)
        return likely_mistakes(trails) if is_one_program and len(self.missing) < 2 else []


def table(report: Report) -> Iterator[Mark]:
    """Every cell that is scored. All totals are counts of these, and the marks sheet shows them.

    In a run that is not marked, each output is a cell of its own, as teammates may each have one
    for the same maze. The worse come later, so that they stand in a table by team and maze.
    """
    cells = defaultdict(list)
    for result in filter(report.counts, report.results):
        apart = None if report.is_marked else result
        cells[result.pair.team, result.pair.column, apart].append(_OUTCOMES[result.passed])
    marks = [Mark(team, maze, min(each, key=_rank)) for (team, maze, _), each in cells.items()]
    yield from sorted(marks, key=lambda mark: -_rank(mark.outcome))
    for team, mazes in report.missing.items() if report.is_marked else ():
        yield from (Mark(team, maze, "missing") for maze in mazes)


def _rank(outcome: Outcome) -> int:
    return get_args(Outcome).index(outcome)
