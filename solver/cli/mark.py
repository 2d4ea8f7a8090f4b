"""`maze mark`: from a class's download to a marks sheet and feedback."""

import sys
from contextlib import closing
from dataclasses import replace
from pathlib import Path

import click
from click import argument, option

import solver
from solver.assignments import ASSIGNMENTS, Format
from solver.cli.marks import MarkFiles
from solver.cli.shared import PATH, choice_of, course_option, tell, with_progress
from solver.course import Course
from solver.generating import HANDOUT_START
from solver.kits.mazes import KitMaze, assignment_kit, course_kit
from solver.marking.download import submissions_in
from solver.marking.marker import Marker
from solver.marking.sources import sources_in
from solver.maze import MazeError
from solver.reading.reader import Reader
from solver.reading.text import label_of
from solver.reports.files import MAX_UNPACKED_BYTES, unreadable
from solver.reports.tables import sheet_of
from solver.settings import mazes_in
from solver.words import listed

_FOLDER = click.Path(exists=True, file_okay=False, path_type=Path)


@click.command()
@argument("download", type=PATH)
@option("--assignment", type=choice_of(Format), help="By default the course's.")
@option("--mazes", type=_FOLDER, metavar="DIR", help="By default the course's, or the kit's.")
@option("--starter", type=_FOLDER, metavar="DIR", help="The Java files that the course gave out.")
@option("--unconfined", is_flag=True, help="Let students' programs do all that you can do.")
@option("--marks", type=PATH, metavar="FILE", required=True, help="Gets a row for each team.")
@option("--feedback", type=PATH, metavar="DIR", required=True, help="Gets a file for each team.")
@course_option
def mark(
    download: Path,
    course: Course,
    assignment: Format | None,
    mazes: Path | None,
    starter: Path | None,
    unconfined: bool,
    marks: Path,
    feedback: Path,
) -> None:
    """Compile, run and judge each team's Java program in a class's DOWNLOAD, zipped or not.

    Exit 1 unless every team passes every maze, and 2 on bad input.
    """
    if not marks.parent.is_dir() or marks.is_dir() or feedback.is_file():
        raise MazeError("Give `--marks` a file in a folder that exists, and `--feedback` a folder.")
    course = _course_for(course, assignment, mazes)
    marker = Marker(course, _due(course), _starter_in(starter) if starter else {})
    written = MarkFiles(marks, feedback)
    submissions, strays = submissions_in(download.resolve().stem, _files_in(download, written))
    with closing(marker.mark(submissions, confined=not unconfined)) as marking:
        teams = [*with_progress(marking, "Marking", len(submissions))]
    written.write(sheet_of(team.row for team in teams), ((t.name, t.feedback) for t in teams))
    click.echo("\n".join(team.summary for team in teams))
    if strays:
        tell(f"I passed over {listed(strays)}, as I can't tell whose work that is.")
    sys.exit(0 if all(team.passed for team in teams) else 1)


def _course_for(course: Course, assignment: Format | None, mazes: Path | None) -> Course:
    """The course, with the command's assignment and mazes in place of its own."""
    if assignment and course.assignment not in (None, assignment):
        course = Course()
    course = replace(course, assignment=assignment or course.assignment)
    if mazes:
        as_handout = replace(course, assignment=course.format)  # Its bad mazes are fair tests.
        course = replace(course, mazes=mazes_in(mazes, as_handout, "`--mazes`"))
    shown = {maze.assignment for maze in course_kit(course)}
    if not course.assignment and (len(shown) > 1 or course.has_own_characters):
        raise MazeError("Say which handout this is, with `--assignment corridor` or `dot`.")
    if course.assignment and shown != {course.assignment} and not course.has_own_characters:
        raise MazeError(f"Some of these mazes are not for the {course.assignment} handout.")
    return replace(course, assignment=course.assignment or shown.pop())


def _due(course: Course) -> list[KitMaze]:
    """The mazes to run, with the missing file. Refuse any on which a correct program would fail."""
    mazes = [maze for maze in course_kit(course) if maze.text and not maze.is_extra]
    for maze in mazes if ASSIGNMENTS[course.format].walks and not course.start else ():
        if Reader(course=course).parse(maze.text).start != HANDOUT_START:
            raise MazeError(
                f"Programs start at x=0, y=2, as the handout does, but {label_of(maze.name)} has "
                "another entrance. Make mazes with `maze generate --format dot --kind handout`."
            )
    return [*mazes, *(test for test in assignment_kit(Course(), course.format) if not test.text)]


def _starter_in(folder: Path) -> dict[str, str]:
    try:
        return sources_in(solver.files_in_folder(folder))
    except MazeError as error:
        raise MazeError(f"I can't use the `--starter` folder. {error.reason}") from None


def _files_in(download: Path, written: MarkFiles) -> list[solver.RunFile]:
    if download.is_dir():
        # A link in a student's zip, once unzipped, could lead to another team's work.
        root, reason = download.resolve(), "A Java file is only a link, which I do not follow."
        return [
            file
            if (root / file.name).resolve() == root / file.name
            else unreadable(file.name, reason)
            for file in written.other_files_in(root)
        ]
    if download.stat().st_size > MAX_UNPACKED_BYTES:
        raise MazeError(f"This zip is over {MAX_UNPACKED_BYTES >> 20} MiB, so unzip it first.")
    return solver.files_in_zip(download.read_bytes())
