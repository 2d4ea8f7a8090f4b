"""The dot handout's points. Each category is right, wrong or, if no run settles it, not shown."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property

from solver.hints.calls import Fault, faults_in
from solver.judges.endings import ANOTHER_MAZE
from solver.judges.run import Record, Run
from solver.judges.verdict import Verdict
from solver.marking.points import Category
from solver.maze import Direction
from solver.output.trace import MARKS_A_FRAME
from solver.reports.result import Result
from solver.search.right_hand import Branch, Rule
from solver.words import listed

_MOVES = (Rule.RIGHT, Rule.AHEAD, Rule.LEFT)
_BRANCHES = len(Direction) * (len(_MOVES) + 1)
_A_FACING = 15


def shows_its_maze(result: Result) -> bool:
    """Whether the program read the file, and printed the maze that is in it."""
    run = result.run
    is_read = run.record and run.record.reads_file and result.summary != ANOTHER_MAZE
    return bool(is_read and run.trace)


@dataclass(frozen=True)
class Walks:
    """What one program's runs show. With no results, they show nothing."""

    results: Sequence[Result]

    @property
    def categories(self) -> list[Category]:
        facings = map(self._facing, Direction)
        return [self._reading(), self._printing(), *facings, self._no_crash(), self._finishing()]

    @cached_property
    def faults(self) -> dict[Branch, Fault | None]:
        """What the calls show. They only explain a walk that fails, and never fail a right one."""
        return faults_in(self._record) if self._record and self._strays else {}

    @property
    def _record(self) -> Record | None:
        return next((result.run.record for result in self.results), None)

    @cached_property
    def _walks(self) -> dict[Run, Verdict]:
        """The verdicts in the mazes that it loaded."""
        return {r.run: r.verdict for r in self.results if r.verdict and shows_its_maze(r)}

    @cached_property
    def _strays(self) -> list[Verdict]:
        return [verdict for verdict in self._walks.values() if verdict.route != "match"]

    @property
    def _walks_rightly(self) -> bool:
        return 0 < len(self._walks) == len(self.results) and not self._strays

    @property
    def _calls_tell_all(self) -> bool:
        """Whether a branch with no fault is right: all were tried, and wrong walks have a cause."""
        has_other_cause = all(each.causes or each.trail is None for each in self._strays)
        return len(self.faults) == _BRANCHES and (any(self.faults.values()) or has_other_cause)

    def _reading(self) -> Category:
        # A maze that is printed askew may have been read correctly, so it is left to a person.
        others = [each for each in self.results if each.summary == ANOTHER_MAZE]
        why = ""
        if self._record and not self._record.reads_file:
            why = "Your program has a maze written into it, and never reads the one in the file."
        elif any(each.run.trace for each in others):
            why = "The maze that your program loads is not the one in the file."
        return _shown("Reading the file", 15, "reading", why, bool(self._walks) and not others)

    def _printing(self) -> Category:
        misprints = {
            run: bool(run.trace.vanished) or run.trace.most_new_marks > MARKS_A_FRAME
            for run in self._walks
            if run.trace and run.trace.marks
        }
        # A walk that goes through walls can spoil frames that are printed correctly.
        is_wrong = any(
            misprints[run] and (self._walks[run].route == "match" or all(misprints.values()))
            for run in misprints
        )
        why = "Your program should print the maze after every move, and every `X` should stay."
        return _shown("Printing the maze", 10, "printing", why * is_wrong, bool(misprints))

    def _facing(self, facing: Direction) -> Category:
        """A facing in which it misses `F` is wrong, but that costs only finishing's points."""
        faulty = [each for each in self.faults if each.facing == facing and self.faults[each]]
        moves = [branch.doing for branch in faulty if branch.rule in _MOVES]
        why = (
            f"While facing {facing}, your program goes wrong in {listed(b.doing for b in faulty)}."
        )
        is_known = self._walks_rightly or self._calls_tell_all
        category = _shown(f"Moving {facing}", _A_FACING, str(facing), why * bool(faulty), is_known)
        if not faulty:
            return category
        rest = _A_FACING - _A_FACING // len(_MOVES) * len(moves)
        return replace(category, points=rest) if is_known else replace(category, undecided=rest)

    def _no_crash(self) -> Category:
        """It has a column of its own, but its points are finishing's."""
        failed = [each.run for each in self.results if not each.passed]
        has_frames = [bool(each.run.trace and each.run.trace.marks) for each in self.results]
        ends = any(has_frames) and all(has_frames) and all(run.ending == "exit" for run in failed)
        why = "Your program crashes." * any(run.crash for run in failed)
        return _shown("No crash", 0, "no crash", why, ends)

    def _finishing(self) -> Category:
        endings = {each.run.ending for each in self.results if not each.passed}
        faulty = [branch for branch, fault in self.faults.items() if fault]
        blind = listed((str(each.facing) for each in faulty if each.rule is Rule.FINISH), "or")
        arrivals = [run for run, verdict in self._walks.items() if verdict.route == "match"]
        silent = [
            run
            for run in arrivals
            if run.trace and not (run.trace.closing.lines or self._walks[run].passed)
        ]
        is_seen = any(verdict.trail is not None for verdict in self._walks.values())
        reasons = {
            "Your program crashes.": "crash" in endings,
            "Your program never stops, so the tester stopped it.": endings & {"timeout", "flood"},
            f"Your program doesn't finish when it meets `F` while facing {blind}.": blind,
            "Your program gets to `F`, but never says that the maze is solved.": silent,
            "Your program doesn't walk correctly to `F` in any maze.": is_seen and not arrivals,
        }
        why = next((reason for reason, holds in reasons.items() if holds), "")
        is_right = self._walks_rightly or bool(faulty and arrivals and self._calls_tell_all)
        return _shown("Finishing with no crash", 15, "finishing", why, is_right)


def _shown(title: str, weight: int, column: str, why_wrong: str, is_right: bool) -> Category:
    if why_wrong:
        return Category(title, weight, why=why_wrong, column=column, cell="wrong")
    if is_right:
        return Category(title, weight, points=weight, column=column, cell="right")
    return Category(title, weight, undecided=weight, column=column, cell="not shown")
