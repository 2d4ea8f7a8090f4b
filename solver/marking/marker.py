"""Test and judge each team of a class, side by side, and give each its marks and its feedback."""

import os
from collections.abc import Generator, Iterable, Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, field, replace
from functools import cached_property
from pathlib import Path
from tempfile import TemporaryDirectory

from solver.assignments import ASSIGNMENTS
from solver.course import Course
from solver.hints.calls import Fault
from solver.isolating import isolated
from solver.judges.verdict import Verdict
from solver.kits.mazes import KitMaze, assignment_kit
from solver.kits.tester import tester_source
from solver.marking.corridor import IF_IT_DOES_NOT_COMPILE, search_categories
from solver.marking.dot import Walks, shows_its_maze
from solver.marking.java import COMPILERS_PLACE, CompileError, Java, MachineError
from solver.marking.marked import Failure, Marked
from solver.marking.methods import notes_on
from solver.marking.points import in_words
from solver.marking.sources import sources_in, starter_files_for
from solver.marking.unpacking import unpacked
from solver.maze import MazeError, read_order
from solver.reading.text import printable
from solver.reports.checking import check_run
from solver.reports.feedback import feedback_for
from solver.reports.files import RunFile, files_in_zip
from solver.reports.mazes import stem_of
from solver.reports.report import Report
from solver.reports.result import Result
from solver.reports.senders import Sender
from solver.reports.teams import Team
from solver.words import capitalised, listed, sentences

SECONDS_A_TEAM, SECONDS_A_MAZE = 60, 30
"""A team's whole test may take so long, and so much longer for each maze. The tester stops a
silent program much sooner, but waits for minutes on one that prints slowly."""
_ALSO_COUNT = "Your program was also run on the test kit's mazes, and they count toward this."
_LONGEST_LINE, _MOST_MESSAGE_LINES, _MOST_OUTPUT_LINES = 200, 60, 16


@dataclass
class _Tested:
    """A team's program, as far as it could be put together and run."""

    sources: dict[str, str] = field(default_factory=dict)
    added: dict[str, str] = field(default_factory=dict)
    """The course's files that it was given."""
    report: Report = field(default_factory=lambda: Report(()))
    look: str = ""
    messages: str = ""


@dataclass(frozen=True)
class Marker:
    """What is the same for every team. `starter` has the sources that the course handed out."""

    course: Course
    due: Sequence[KitMaze]
    starter: Mapping[str, str]

    @property
    def _walks(self) -> bool:
        return ASSIGNMENTS[self.course.format].walks

    @cached_property
    def _mazes(self) -> list[KitMaze]:
        """A dot program walks the kit's mazes too, as a marker's set may miss a branch."""
        kit = assignment_kit(self.course, "dot") if self._walks else ()
        taken = {stem_of(maze.name) for maze in self.due}
        return [*self.due, *(m for m in kit if not m.is_extra and stem_of(m.name) not in taken)]

    def mark(self, submissions: Sequence[Team], *, confined: bool) -> Generator[Marked]:
        """Each team's marks, in order. Closing the generator ends every program that is running."""
        tests = [(maze.name, maze.text or None, maze.is_bad) for maze in self._mazes]
        try:
            tester = tester_source(self.course.format, tests)
        except ValueError as too_many:
            raise MazeError(str(too_many)) from None
        seconds = SECONDS_A_TEAM + SECONDS_A_MAZE * len(tests)
        cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count()
        with TemporaryDirectory() as folder, ThreadPoolExecutor(cores) as pool:
            java = Java(Path(folder), tester, confined=confined)
            java.prove(len(tests))
            try:
                yield from pool.map(
                    lambda team: self._marked(team.sender, self._tested(team, java, seconds)),
                    submissions,
                )
            finally:
                java.stopping.set()

    def _tested(self, team: Team, java: Java, seconds: int) -> _Tested:
        tested = _Tested()
        try:
            with isolated():
                tested.sources = sources_in(unpacked(team.files))
                tested.added = starter_files_for(tested.sources, self.starter)
                files = files_in_zip(java.test(tested.sources | tested.added, seconds))
                mazes = [RunFile.of(maze.name, maze.text, "maze") for maze in self._mazes]
                report = check_run(files, mazes, course=replace(self.course, mazes=()))
        except MachineError:
            raise
        except CompileError as error:
            tested.look = sentences(error.reason, "" if self._walks else IF_IT_DOES_NOT_COMPILE)
            tested.messages = _clipped(error.messages.splitlines()[:_MOST_MESSAGE_LINES])
        except MazeError as error:
            tested.look = error.reason
        else:
            # A program that is written for the size of the course's mazes may load no other.
            due = report.due[: len(self.due)]
            results = tuple(r for r in report.results if r.column in due or shows_its_maze(r))
            tested.report = replace(report, results=results)
            tested.look = next((result.reason for result in results if result.passed is None), "")
        return tested

    def _marked(self, sender: Sender, tested: _Tested) -> Marked:
        report, look = tested.report, tested.look
        columns = dict(zip(self._mazes, report.due, strict=False))
        results = {result.column: result for result in report.results}
        by_maze = {maze: results.get(columns.get(maze, "")) for maze in self._mazes}
        walks = Walks(report.results if self._walks else ())
        order = read_order(self.course.search_order)
        categories = walks.categories if self._walks else search_categories(by_maze, order)
        if not results:
            categories = [replace(each, cell="not judged") for each in categories]
        if look:
            categories = [each.left_to_a_person() for each in categories]

        record = next((result.run.record for result in report.results), None)
        doubts = sentences(*notes_on(tested.sources.values(), record)) if record else ""
        supplied = listed(Path(path).name for path in tested.added)
        failed = [each.verdict for each in report.results if each.verdict and not each.passed]
        faults = [*filter(None, walks.faults.values())]
        lines = [(fault.line.file, fault.line.line) for fault in faults if fault.line]
        lines += [(file, int(line)) for file, line in COMPILERS_PLACE.findall(tested.messages)]
        marked = Marked(
            sender.name,
            sender.id,
            {m.name: report.outcomes.get(columns.get(m, ""), "not judged") for m in self.due},
            look,
            categories,
            report.remarks or [sentences(each.summary, each.message) for each in failed[:1]],
            sentences(sender.note, supplied and f"I added the course's {supplied}.", doubts),
            doubts,
            [look] if look else _shared_words(failed, faults),
            [_failure(maze, each) for maze, each in by_maze.items() if each and not each.passed],
            tested.messages,
            tested.sources,
            lines,
        )
        fails_others = any(each.maze not in marked.outcomes for each in marked.failures)
        points = f"{in_words(categories)}\n{_ALSO_COUNT * fails_others}".strip()
        opening = (marked.summary, points, marked.note, marked.messages)
        ran = replace(report, due=[column for column in report.due if column in results])
        return replace(marked, feedback=feedback_for(ran, *opening))


def _shared_words(failed: Sequence[Verdict], faults: Sequence[Fault]) -> list[str]:
    """A program's known mistake, or else its faulty branches, or else how it fails."""
    causes = [each.hint.lines[0] for each in failed if each.causes and each.hint.lines]
    branches = [f"{capitalised(fault.branch.words)} goes wrong." for fault in faults]
    return [*dict.fromkeys(causes or branches or (each.summary for each in failed))]


def _failure(maze: KitMaze, result: Result) -> Failure:
    run, verdict = result.run, result.verdict
    message, excerpt = (verdict.fact.text, verdict.excerpt) if verdict else ("", "")
    outputs = ("", "") if excerpt else (maze.expected, run.solved or run.console or "")
    # A stack trace's calls would push the last frame out of sight.
    lines = ([e for e in text.rstrip().splitlines() if e[:1] != "\t"] for text in outputs)
    expected, actual = (_clipped(each[-_MOST_OUTPUT_LINES:]) for each in lines)
    return Failure(maze.name, result.summary, message, excerpt, expected, actual)


def _clipped(lines: Iterable[str]) -> str:
    """The lines as a text, with nothing in them that could move a cursor."""
    return "\n".join(printable(line[:_LONGEST_LINE]) for line in lines)
