"""Read a course's own mazes, and refuse a course that would fail correct programs."""

from contextlib import suppress
from dataclasses import replace
from pathlib import Path

from solver.assignments import ASSIGNMENTS
from solver.course import Course
from solver.kits.mazes import kit_tests
from solver.maze import Cell, Maze, MazeError, from_either_side
from solver.reading.ends import EndCountError
from solver.reading.reader import Reader
from solver.reading.text import label_of, read_lines
from solver.recognising.content import examine
from solver.recognising.roles import has_output_extension
from solver.reports.files import RunFile, files_in_folder
from solver.reports.mazes import stem_of
from solver.words import row_column, symbol


class SettingsError(MazeError):
    """A fault in the settings, for the host. It quotes nothing that could be the token."""


def working_course(course: Course, folder: Path | None) -> Course:
    """The course, with the mazes in its folder. Raise `SettingsError` if it cannot work."""
    if course.handout and course.handout.walks and course.accept == "exact" and course.order:
        raise SettingsError(
            f'In a {course.assignment} course, accept = "exact" means the right-hand walk, which '
            "has no order: remove order, or remove accept to search in that order."
        )
    _check_roles(course)
    course = replace(course, mazes=mazes_in(folder, course) if folder else ())
    refuse_unfit_mazes(course)
    if not (course.mazes or kit_tests(course, course.format)):
        raise SettingsError(
            "No maze of the test kit can be written with the characters and ends under [course]: "
            "change them, or set mazes to a folder of your own."
        )
    return course


def _check_roles(course: Course) -> None:
    """Refuse one character or position for two roles, once the usual ones are filled in."""
    assignment = ASSIGNMENTS[course.format]
    usual = assignment.alphabet
    taken: dict[str | Cell, str] = dict.fromkeys(course.wall or usual.wall, "wall")
    roles = {
        "floor": course.alphabet(assignment).floor,
        "start": course.start or ("" if assignment.starts_at_a_gap else usual.start),
        "end": course.end or usual.end,
    }
    for role, value in roles.items():
        if value and (other := taken.setdefault(value, role)) != role:
            both = symbol(value) if isinstance(value, str) else f"at {row_column(value)}"
            raise SettingsError(
                f"Under [course], {other} and {role} would both be {both}: "
                "set one of them to something else."
            )


def refuse_unfit_mazes(course: Course, setting: str = "course.mazes") -> None:
    """Raise `SettingsError` if a correct program would fail on one of a course's own mazes."""
    for name, text in course.mazes:
        with suppress(EndCountError):  # It is a test of the error line.
            if fault := _why_unfit(Reader(course=course).parse(text), course):
                raise SettingsError(f"{label_of(name)} in {setting} {fault}")


def _why_unfit(maze: Maze, course: Course) -> str:
    """What sets a maze against a course's other settings. It is empty if nothing does."""
    for role, position in zip(("start", "end"), course.positions, strict=True):
        if position and getattr(maze, role) != from_either_side(position, maze.shape):
            return f"has no {role} at {row_column(position)}: remove it, or change {role}."
    if (handout := course.handout) is None:
        return ""
    is_usual, format = not course.has_own_characters, maze.style.format
    lacks_its_end = is_usual and handout.alphabet.end not in maze.style.marks.upper()
    if lacks_its_end or format not in (None, handout.name):
        return f"is not a {handout.name} maze: remove it, or change assignment."
    # A student's program reads the file as it stands, with none of the reader's repairs.
    if maze.notes:
        return f"needs mending, as a correct program could not read it. {maze.notes[0]}"
    if is_usual and handout.counts_corridors and format is None:
        return "has no size above it, which a correct program needs: add its rows and columns."
    return ""


def mazes_in(
    folder: Path, course: Course, setting: str = "course.mazes"
) -> tuple[tuple[str, str], ...]:
    """The name and the text of each maze in a folder. Answers that were left there are not."""
    found: dict[str, RunFile] = {}
    for file in sorted(files_in_folder(folder), key=lambda file: file.name):
        try:
            if not _is_a_maze(file, course):
                continue
        except MazeError as error:
            reason = f"I cannot read {file.label} in {setting}. {error.reason}"
            raise SettingsError(reason) from None
        if (first := found.setdefault(stem_of(file.name), file)) is not file:
            raise SettingsError(
                f"An output's name cannot tell {first.label} from {file.label} in {setting}: "
                "rename one."
            )
    if not found:
        fault = "has no maze files in it" if folder.is_dir() else "is not a folder"
        raise SettingsError(f"The setting {setting} names {label_of(str(folder))}, which {fault}.")
    return tuple((file.name, "\n".join(read_lines(file.read()))) for file in found.values())


def _is_a_maze(file: RunFile, course: Course) -> bool:
    """Raise `MazeError` for a bad maze, unless the handout says how a program must refuse it."""
    if file.is_ignored or has_output_extension(file.name):
        return False
    [content] = examine(file.read(), reader=Reader(course=course))
    if content.finding == "output":
        return False
    is_a_test = isinstance(content.error, EndCountError) and content.error.in_corridor_file
    if content.error and not (is_a_test and course.handout and course.handout.refuses_bad_files):
        raise content.error
    return True
