"""Read a course's own mazes, and refuse a course that would fail correct programs."""

from contextlib import suppress
from dataclasses import replace
from pathlib import Path

from solver.assignments import ASSIGNMENTS
from solver.course import Course
from solver.kits.mazes import kit_tests
from solver.maze import Cell, MazeError, from_either_side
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
    mazes = mazes_in(folder, course) if folder else ()
    for name, text in mazes:
        if fault := _why_unfit(text, course):
            raise SettingsError(f"{label_of(name)} in course.mazes {fault}.")
    if not (mazes or kit_tests(course, course.format)):
        raise SettingsError(
            "No maze of the test kit can be written with the characters and ends under [course]: "
            "change them, or set mazes to a folder of your own."
        )
    return replace(course, mazes=mazes)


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


def _why_unfit(text: str, course: Course) -> str:
    """What sets one of a course's mazes against its other settings. It is empty if nothing does."""
    with suppress(EndCountError):  # It is a test of the error line.
        maze = Reader(course=course).parse(text)
        marks, handout = maze.style.marks.upper(), course.handout
        lacks_its_end = handout and not (course.has_own_characters or handout.alphabet.end in marks)
        if lacks_its_end or (handout and maze.style.format not in (None, handout.name)):
            return f"is not a {course.assignment} maze: remove it, or change assignment"
        for role, position in zip(("start", "end"), course.positions, strict=True):
            if position and getattr(maze, role) != from_either_side(position, maze.shape):
                return f"has no {role} at {row_column(position)}: remove it, or change {role}"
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
        raise SettingsError(
            f"The setting {setting} names {label_of(str(folder))}, which is no folder of mazes."
        )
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
