"""Test and judge each team of a class, side by side, and give each its row and its feedback."""

import os
from collections.abc import Generator, Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, replace
from pathlib import Path
from tempfile import TemporaryDirectory

from solver.assignments import ASSIGNMENTS
from solver.course import Course
from solver.isolating import isolated
from solver.kits.mazes import KitMaze
from solver.kits.tester import tester_source
from solver.marking.categories import search_categories, walk_categories
from solver.marking.java import CompileError, Java
from solver.marking.sources import sources_in, starter_files_for
from solver.maze import MazeError, read_order
from solver.reading.text import printable
from solver.reports.checking import check_run
from solver.reports.feedback import feedback_for
from solver.reports.files import RunFile, files_in_zip
from solver.reports.report import Report
from solver.reports.tables import Row
from solver.reports.teams import Team
from solver.words import listed, sentences

SECONDS_A_TEAM, SECONDS_A_MAZE = 60, 30
"""A team's whole test may take so long, and so much longer for each maze. The tester stops a
silent program much sooner, but waits for minutes on one that pauses between frames."""
_LONGEST_MESSAGE_LINE, _MOST_MESSAGE_LINES = 200, 60


@dataclass(frozen=True)
class Marked:
    """All that is kept of a team once it has been marked."""

    name: str
    row: Row
    summary: str
    feedback: str
    passed: bool


@dataclass(frozen=True)
class Marker:
    """What is the same for every team. `starter` has the sources that the course handed out."""

    course: Course
    mazes: Sequence[KitMaze]
    starter: Mapping[str, str]

    def mark(self, submissions: Sequence[Team], *, confined: bool) -> Generator[Marked]:
        """Each team's marks, in order. Closing the generator ends every program that is running."""
        tests = [(maze.name, maze.text or None, maze.is_bad) for maze in self.mazes]
        try:
            tester = tester_source(self.course.format, tests)
        except ValueError as too_many:
            raise MazeError(str(too_many)) from None
        cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count()
        with TemporaryDirectory() as folder, ThreadPoolExecutor(cores) as pool:
            java = Java(Path(folder), tester, confined=confined)
            try:
                yield from pool.map(lambda each: self._marked(each, java), submissions)
            finally:
                java.stopping.set()

    def _marked(self, submission: Team, java: Java) -> Marked:
        sender, added, messages = submission.sender, {}, ""
        try:
            with isolated():
                sources = sources_in(submission.files)
                added = starter_files_for(sources, self.starter)
                seconds = SECONDS_A_TEAM + SECONDS_A_MAZE * len(self.mazes)
                files = files_in_zip(java.test(sources | added, seconds))
                mazes = [RunFile.of(maze.name, maze.text, "maze") for maze in self.mazes]
                report = check_run(files, mazes, course=replace(self.course, mazes=()))
        except MazeError as error:
            report, look = Report(()), error.reason
            messages = _clipped(error.messages) if isinstance(error, CompileError) else ""
        else:
            look = next((result.reason for result in report.results if result.passed is None), "")

        results = {result.column: result for result in report.results}
        columns = dict(zip(self.mazes, report.due, strict=False))
        by_maze = {maze: results.get(columns.get(maze, "")) for maze in self.mazes}
        if ASSIGNMENTS[self.course.format].walks:
            categories = walk_categories(by_maze)
        else:
            categories = search_categories(by_maze, read_order(self.course.search_order))
        outcomes = report.outcomes
        cells = {**categories, **{m.name: outcomes.get(columns.get(m, "")) for m in self.mazes}}
        supplied = listed(Path(path).name for path in added)
        note = sentences(sender.note, supplied and f"I added the course's {supplied}.")
        row: Row = [("team", sender.name), ("id", sender.id), ("passed", report.score[0])]
        row += [("due", len(self.mazes)), ("look", look)]
        row += [(heading, cell if results else "not judged") for heading, cell in cells.items()]
        row += [("hint", " ".join(report.remarks)), ("note", note)]
        score = report.summary if results else f"not judged. {look}"
        summary = printable(f"{sender.name}: {score}")
        feedback = feedback_for(report, summary, note, messages)
        return Marked(sender.name, row, summary, feedback, report.score[0] == len(self.mazes))


def _clipped(messages: str) -> str:
    """The beginning of the compiler's messages, with nothing in them that could move a cursor."""
    lines = messages.splitlines()[:_MOST_MESSAGE_LINES]
    return "\n".join(printable(line[:_LONGEST_MESSAGE_LINE]) for line in lines)
