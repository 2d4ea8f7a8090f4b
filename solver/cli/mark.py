"""`maze mark`: from a class's download to a marks sheet and feedback."""

import sys
from contextlib import ExitStack, closing
from dataclasses import replace
from pathlib import Path

import click
from click import argument, option

from solver.assignments import Format
from solver.cli.marks import MarkFiles
from solver.cli.shared import PATH, choice_of, course_option, tell, with_progress
from solver.course import Course
from solver.kits.mazes import KitMaze, assignment_kit, course_kit
from solver.marking.download import submissions_in
from solver.marking.marker import Marker
from solver.marking.page import page_for
from solver.marking.sources import sources_in
from solver.marking.unpacking import unpacked
from solver.maze import MazeError
from solver.reports.files import RunFile, entries_of_folder, entries_of_zip, unreadable, visible
from solver.reports.tables import sheet_of
from solver.settings.courses import mazes_in, refuse_unfit_mazes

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

    A page for reviewing the class is written beside the sheet, as `marks.html` for `marks.csv`.
    Exit 1 unless every team passes every maze, and 2 on bad input.
    """
    if not marks.parent.is_dir() or marks.is_dir() or feedback.is_file():
        raise MazeError("Give `--marks` a file in a folder that exists, and `--feedback` a folder.")
    if marks.suffix.lower() == ".html":
        raise MazeError("Give `--marks` a name such as `marks.csv`. The page is written beside it.")
    course = _course_for(course, assignment, mazes)
    marker = Marker(course, _due(course), _starter_in(starter) if starter else {})
    written = MarkFiles(marks, feedback)
    with ExitStack() as stack:
        if download.is_dir():
            entries = _entries_of(download)
            files = written.others_among(visible(entries), download)
        else:
            entries = [*entries_of_zip(stack.enter_context(download.open("rb")))]
            files = visible(entries)
        name = download.resolve().stem
        submissions, left_out = submissions_in(name, files, entries)
        marking = stack.enter_context(closing(marker.mark(submissions, confined=not unconfined)))
        teams = [*with_progress(marking, "Marking", len(submissions))]
    click.echo("\n".join(team.summary for team in teams))
    tell(*(f"I left out {each}, as I can't tell whose work it is." for each in left_out))
    texts = ((team.name, team.feedback) for team in teams)
    written.write(sheet_of(team.row for team in teams), texts, page_for(name, teams, left_out))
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
    course = replace(course, assignment=course.assignment or shown.pop())
    refuse_unfit_mazes(course, "`--mazes`" if mazes else "course.mazes")
    return course


def _due(course: Course) -> list[KitMaze]:
    """The course's mazes or the kit's, with the missing file."""
    mazes = [maze for maze in course_kit(course) if maze.text and not maze.is_extra]
    return [*mazes, *(test for test in assignment_kit(Course(), course.format) if not test.text)]


def _starter_in(folder: Path) -> dict[str, str]:
    try:
        return sources_in(unpacked(visible(entries_of_folder(folder))))
    except MazeError as error:
        raise MazeError(f"I can't use the `--starter` folder. {error.reason}") from None


def _entries_of(download: Path) -> list[RunFile]:
    """A link in a student's zip, once unzipped, could lead to another team's work."""
    root, reason = download.resolve(), "A Java file is only a link, which I do not follow."
    return [
        unreadable(file.name, reason) if (root / file.name).is_symlink() else file
        for file in entries_of_folder(root)
    ]
