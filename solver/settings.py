"""Build a `Course` from the `[course]` table of a settings file. Both programs do it here."""

import logging
import tomllib
from collections.abc import Mapping
from dataclasses import fields, replace
from functools import cache
from pathlib import Path
from typing import Any, get_args

import webencodings

from solver.assignments import ASSIGNMENTS, Alphabet, Format
from solver.course import Accept, Course, Rules, read_end
from solver.maze import Cell, MazeError
from solver.reading.ends import EndCountError
from solver.reading.reader import Reader
from solver.reading.text import label_of, read_lines, tidy
from solver.recognising.roles import has_output_extension
from solver.reports.files import files_in_folder
from solver.words import listed

log = logging.getLogger(__name__)

_AN_END = 'one character, or "row,column"'
_CHOICES = {"assignment": get_args(Format), "accept": get_args(Accept)}
EXPECTED = {
    **{key: listed(map(repr, choices), "or") for key, choices in _CHOICES.items()},
    "order": 'the four directions once each, as in "ESWN"',
    "wall": "the wall's characters, in quotes",
    "floor": "one character, in quotes",
    "start": _AN_END,
    "end": _AN_END,
    "mazes": "the name of a folder, in quotes",
    "staff_roles": "a list of role names or ids",
    "servers": "a list of server ids",
}
"""Every key of `[course]`, and what it should be. The last two concern only the bot."""


class SettingsError(MazeError):
    """A fault in the settings, as one sentence for the host. It never quotes a setting's value."""


def read_settings(path: Path) -> dict[str, Any]:
    """A settings file's tables. The folder of `course.mazes` is taken to be beside the file."""
    try:
        settings = tomllib.loads(webencodings.decode(path.read_bytes(), "utf-8")[0])
    except OSError as error:
        raise SettingsError(f"Cannot read {label_of(str(path))}: {error.strerror}.") from None
    except tomllib.TOMLDecodeError as error:
        raise SettingsError(f"{label_of(str(path))} is not valid TOML: {error}.") from None
    course = settings.setdefault("course", {})
    if not isinstance(course, dict):
        raise SettingsError("In the settings, course should be a heading: [course].")
    others = [
        table for table in settings.values() if isinstance(table, dict) and table is not course
    ]
    for key in (key for table in (settings, *others) for key in table if key in EXPECTED):
        raise SettingsError(f"The setting {key} is in the wrong place: it goes under [course].")
    if isinstance(course.get("mazes"), str):
        course["mazes"] = path.parent / course["mazes"]
    return settings


def course_from(table: Mapping[str, Any]) -> Course:
    """The course that a `[course]` table sets. Raise `SettingsError` if it cannot be one.

    >>> course_from({"wall": 0, "end": "-1,-1"}).end
    (-1, -1)
    """
    for key in table.keys() - EXPECTED:
        raise SettingsError(
            f"[course] has no setting called {label_of(key)}; see config.example.toml."
        )
    values = checked_values(table)
    folder = values.pop("mazes", None)
    course = Course(**values)
    _refuse_contradictions(course)
    return replace(course, mazes=mazes_in(folder, course)) if folder else course


def checked_values(table: Mapping[str, Any]) -> dict[str, Any]:
    """The table's settings, each in the form that a `Course` keeps. An empty one is not set."""
    given = {field.name: table[field.name] for field in fields(Course) if field.name in table}
    return {
        key: None if value in (None, "") else _value_of(key, value) for key, value in given.items()
    }


def _value_of(key: str, value: object) -> Any:
    """A setting in the form that a `Course` keeps."""
    text = tidy(str(value)) if type(value) in (str, int) else ""
    try:
        match key, value:
            case _ if text in _CHOICES.get(key, ()):
                return text
            case "order", str():
                return Rules(text).order
            case "wall", _ if text:
                return text.strip()
            case "floor", _ if len(text) == 1:
                return text
            case "start" | "end", [int() | str() as row, int() | str() as column]:
                return read_end(key, f"{row},{column}")
            case "start" | "end", _ if text:
                return read_end(key, text)
            case "mazes", str() | Path():
                return Path(value)
    except MazeError:
        pass
    raise SettingsError(f"The setting course.{key} has a bad value: it should be {EXPECTED[key]}.")


def _refuse_contradictions(course: Course) -> None:
    if course.handout and course.handout.walks and course.accept == "exact" and course.order:
        raise SettingsError(
            f'In a {course.assignment} course, accept = "exact" means the right-hand walk, which '
            "has no order: remove order, or remove accept to search in that order."
        )
    _check_roles(course, ASSIGNMENTS[course.format].alphabet)


@cache  # The settings are read more than once, but the host should hear of this only once.
def _check_roles(course: Course, usual: Alphabet) -> None:
    """Refuse one character or position for two roles. Only warn if one of them is left unset.

    Such a course can still read its own mazes, but those that are generated for it are ambiguous.
    """
    taken: dict[str | Cell, str] = dict.fromkeys(course.wall or usual.wall, "wall")
    for role in ("floor", "start", "end"):
        value = getattr(course, role) or getattr(usual, role).replace(usual.floor, "")
        if value and (other := taken.setdefault(value, role)) != role:
            if unset := [name for name in (other, role) if not getattr(course, name)]:
                log.warning("Under [course], set %s too: its usual character is taken.", unset[0])
            else:
                raise SettingsError(f"Under [course], {other} and {role} are the same: change one.")


def mazes_in(
    folder: Path, course: Course, setting: str = "course.mazes"
) -> tuple[tuple[str, str], ...]:
    """The folder's maze files. A bad one is a fair test if the handout says how to refuse it."""
    mazes = []
    for file in sorted(files_in_folder(folder), key=lambda file: file.name):
        if file.is_ignored or has_output_extension(file.name):
            continue
        try:
            data = file.read()
            Reader(course=course).parse(data)
        except MazeError as error:
            is_a_test = isinstance(error, EndCountError) and error.in_corridor_file
            if not (is_a_test and course.handout and course.handout.refuses_bad_files):
                raise SettingsError(
                    f"I cannot read {file.label} in {setting}. {error.reason}"
                ) from None
        mazes.append((file.name, "\n".join(read_lines(data))))
    if not mazes:
        raise SettingsError(
            f"The setting {setting} names {label_of(str(folder))}, which is no folder of mazes."
        )
    return tuple(mazes)
