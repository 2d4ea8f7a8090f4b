"""A kit as files, with its `README.txt`."""

from collections.abc import Sequence

from solver.assignments import ASSIGNMENTS
from solver.course import Course
from solver.kits.mazes import KitMaze, assignment_kit, kit_file
from solver.reading.reader import Reader
from solver.search.right_hand import walk

_EXPECTED = {
    "solved": "NAME.solved is a correct route, as the file that the corridor handout asks for.",
    "error": "NAME.error is the line that a correct program prints.",
    "trace": "NAME.trace is the frames that a correct program prints.",
}
_APART = "Those are in the folder called expected. Your own go beside the mazes."
_ANY_PROGRAM = """\
Run your program on each maze, in this folder. Save all that it prints as NAME.out, as in
{name}.out, and keep any NAME.solved that it writes.
"""
_SENDING = """\
Then zip this whole folder and give it to /check in Discord{or_run}
Source code and the expected folder are passed over.
"""


def kit_files(
    mazes: list[KitMaze], *, apart: bool = False, course: Course = Course()
) -> dict[str, str]:
    """Every file of a kit by name, with a line on each maze in `README.txt`.

    A program writes the very name that its expected output has. With `apart`, the expected outputs
    are under `expected/`, where running the kit cannot overwrite them.
    """
    if not (course.mazes or course.has_own_characters):
        mazes = [*(maze for maze in mazes if maze.text), *_tests_with_no_file(mazes)]
    files = {"README.txt": _readme(mazes, apart, course)}
    for maze in mazes:
        files |= {maze.name: maze.text} if maze.text else {}
        files["expected/" * apart + maze.expected_name] = maze.expected
    return files


def _tests_with_no_file(mazes: Sequence[KitMaze]) -> list[KitMaze]:
    """`kit` lists only mazes, but its README's loop also types a name that is no file's."""
    names = sorted({maze.assignment for maze in mazes})
    return [test for name in names for test in assignment_kit(Course(), name) if not test.text]


def _readme(mazes: Sequence[KitMaze], apart: bool, course: Course) -> str:
    """Only a kit whose expected outputs are `apart` can safely be run where it stands."""
    kinds = {maze.expected_name.rpartition(".")[2] for maze in mazes}
    opening = [
        course.legend,
        course.rule,
        *(_EXPECTED[kind] for kind in _EXPECTED if kind in kinds),
    ]
    parts = ["\n".join(filter(None, [*opening, _APART * apart])) + "\n"]
    if apart:
        handouts = [
            kit_file(assignment)["how_to_run"]
            for name, assignment in ASSIGNMENTS.items()
            if not (course.mazes or course.has_own_characters)
            and any(maze.assignment == name for maze in mazes)
        ]
        parts += handouts or [_ANY_PROGRAM.format(name=maze.name) for maze in mazes[:1]]
        parts.append(
            _SENDING.format(or_run=", or run: maze check ." if course == Course() else ".")
        )
    return "\n".join([*parts, *(_line(maze, course) for maze in mazes)]) + "\n"


def _line(test: KitMaze, course: Course) -> str:
    line = f"{test.name}: {test.purpose}"
    if test.expected_name.endswith(".trace"):
        return f"{line} Start at {walk(Reader(course=course).parse(test.text)).step(1)}."
    return line
