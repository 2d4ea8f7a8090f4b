"""The mazes of a kit, each with the output that a correct program makes of it."""

import tomllib
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path
from typing import Literal, NamedTuple

from solver.adopting import adopt, file_for
from solver.assignments import ASSIGNMENTS, CORRIDOR, Algorithm, Assignment, Format
from solver.course import Course
from solver.drawing.pretty import pretty
from solver.drawing.steps import trace
from solver.maze import MazeError, check_choice
from solver.reading.ends import NoSuchFileError
from solver.reading.reader import Reader, parse
from solver.search.right_hand import walk
from solver.search.solving import solve
from solver.words import size_of

OWN_PREFIX = "test"
"""How the names begin in a kit that is in a course's own characters, and for neither handout."""


@dataclass(frozen=True)
class KitMaze:
    """A maze file, what it tests, and the file that a correct program makes of it."""

    name: str
    purpose: str
    text: str
    """It is empty for the test of a file that is not there."""
    expected_name: str
    expected: str
    is_extra: bool = False
    """Whether a dot program needs other start values than the handout's for it."""

    @property
    def is_bad(self) -> bool:
        """Whether a program must refuse it."""
        return self.expected_name.endswith(".error")

    @property
    def assignment(self) -> Format:
        """The assignment whose mark for the end it has. A bad maze may have none."""
        marked = (name for name, each in ASSIGNMENTS.items() if each.alphabet.end in self.text)
        return next(marked, CORRIDOR.name)


class Test(NamedTuple):
    """An entry in an assignment's TOML file. One with a `topic` needs its ends where they are."""

    name: str
    purpose: str
    text: str
    topic: Literal["order", "errors", "first move", "start values", "hints"] | None = None


def kit(
    assignment: Format | None = None, order: str = "NSEW", algorithm: Algorithm = "recursive"
) -> list[KitMaze]:
    """The test mazes for one assignment, or for both.

    `order` and `algorithm` give the corridor mazes' expected routes.

    >>> first = kit("corridor")[0]
    >>> first.name, first.expected_name
    ('corridor-smallest.txt', 'corridor-smallest.txt.solved')
    """
    if assignment is not None:
        check_choice("assignment", assignment, Format)
    return [
        _with_answer(test, None if each.walks else algorithm, order, Reader())
        for each in ASSIGNMENTS.values()
        if assignment in (each.name, None)
        for test in _tests(each)
        if test.text
    ]


def course_kit(course: Course, assignment: Format | None = None) -> list[KitMaze]:
    """A course's own mazes or, if it has none or an `assignment` is asked for, the usual kit."""
    if course.mazes and assignment in (None, course.assignment):
        return [*_own_kit(course)]
    names = [assignment or course.format] if assignment or course != Course() else [*ASSIGNMENTS]
    return [entry for name in names for entry in assignment_kit(course, name)]


@lru_cache(maxsize=8)
def kit_tests(course: Course, name: Format) -> tuple[Test, ...]:
    """An assignment's mazes in a course's characters, less those that test what it does not ask."""
    return tuple(_adopted(_for_kit(course, name), ASSIGNMENTS[name]))


@lru_cache(maxsize=8)
def assignment_kit(course: Course, name: Format) -> tuple[KitMaze, ...]:
    """The `kit_tests`, each with its answer."""
    return tuple(_answered(_for_kit(course, name), test) for test in kit_tests(course, name))


def _for_kit(course: Course, name: Format) -> Course:
    """A course's settings apply only to the kit of its own assignment."""
    return course if course == Course() or name == course.format else Course(name)


def _tests(assignment: Assignment, prefix: str = "") -> Iterator[Test]:
    text = Path(__file__).with_name(f"{assignment.name}.toml").read_text("utf-8")
    for entry in tomllib.loads(text)["mazes"]:
        yield Test(**entry | {"name": f"{prefix or assignment.name}-{entry['name']}.txt"})


def _adopted(course: Course, assignment: Assignment) -> Iterator[Test]:
    is_handouts = course.assignment or not course.has_own_characters
    for test in _tests(assignment, "" if is_handouts else OWN_PREFIX):
        if test.topic == "order" and course.takes_many_routes:
            continue
        if not course.has_own_characters:
            yield test
        elif test.topic != "errors" and not (any(course.positions) and test.topic):
            with suppress(MazeError):  # The course's ends or characters may not suit it.
                maze = adopt(course, parse(test.text))
                text = "".join(file_for(course, maze, assignment))
                if Reader(course=course).parse(text) == maze:
                    yield test._replace(text=text)


@lru_cache(maxsize=8)
def _own_kit(course: Course) -> tuple[KitMaze, ...]:
    return tuple(_answered(course, Test(name, "", text)) for name, text in course.mazes)


def _answered(course: Course, test: Test) -> KitMaze:
    """A test with the answer that the course's own check wants."""
    reader, handout, purpose = Reader(course=course), None, "A file that must be refused."
    with suppress(MazeError):
        maze = reader.parse(test.text)
        handout, purpose = course.handout_for(maze), f"A maze of {size_of(maze)}."
    algorithm = None if handout and handout.walks else course.algorithm
    test = test._replace(purpose=test.purpose or purpose)
    return _with_answer(test, algorithm, course.search_order, reader)


def _with_answer(test: Test, algorithm: Algorithm | None, order: str, reader: Reader) -> KitMaze:
    """A test with its drawing, its error line or, with no `algorithm`, the frames of its walk."""
    try:
        if not test.text:
            raise NoSuchFileError
        maze = reader.parse(test.text)
    except MazeError as error:
        kind, answer = "error", f"{error}\n"
    else:
        kind = "solved" if algorithm else "trace"
        answer = pretty(solve(maze, algorithm, order)) if algorithm else "".join(trace(walk(maze)))
    is_extra = test.topic == "start values"
    return KitMaze(test.name, test.purpose, test.text, f"{test.name}.{kind}", answer, is_extra)
