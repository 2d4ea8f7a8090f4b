"""A kit as files: its mazes, their expected outputs, its testers and its `README.txt`."""

from collections import defaultdict
from collections.abc import Sequence
from contextlib import suppress

from solver.assignments import Format
from solver.course import Course
from solver.kits.mazes import KitMaze, assignment_kit, course_kit
from solver.kits.tester import tester_source
from solver.reading.reader import Reader
from solver.search.right_hand import walk

TESTER = "maze/MazeTester.java"
_STEPS = """\
1. Drag the `maze` folder{which} into your project's `src`.
   If you already have a `maze` folder there, put only `MazeTester.java` in it.
2. Run `MazeTester`. It runs your program on the mazes.
3. Give the `results.zip` that it writes to {checker}."""
_BY_HAND = """\
Run your program on each maze, and save all that it prints as `NAME.out`. Zip those files and any
`.solved` files, and give the zip to {checker}."""
_EXPECTED = {
    "solved": "NAME.solved is a correct route, as the file that the corridor handout asks for.",
    "error": "NAME.error is the line that a correct program prints.",
    "trace": "NAME.trace is the frames that a correct program prints.",
}
_ONE_ROUTE = "Each is only one right route, drawn as the corridor handout draws it."
_APART = "Those are in the folder called expected. Your own go beside the mazes."


def kit_files(
    mazes: list[KitMaze], *, apart: bool = False, course: Course = Course(), checker: str = ""
) -> dict[str, str]:
    """Every file of a kit by name, with a line on each maze in `README.txt`.

    A program writes the very name that its expected output has. With `apart`, the expected outputs
    are under `expected/`, where running the kit cannot overwrite them. `checker` is the command
    that the results should go to, if only one will do.
    """
    checker = checker or "`/check` in Discord" + ", or to `maze check`" * (course == Course())
    if not (course.mazes or course.has_own_characters):
        mazes = [*(maze for maze in mazes if maze.text), *_tests_with_no_file(mazes)]
    testers = _testers(mazes, course)
    files = {"README.txt": _readme(mazes, apart, course, testers, checker), **testers}
    for maze in mazes:
        files |= {maze.name: maze.text} if maze.text else {}
        files |= {"expected/" * apart + maze.expected_name: maze.expected} if maze.expected else {}
    return files


def how_to_run(files: dict[str, str], checker: str) -> str:
    """The steps for the kit with these files. `checker` is the command that judges the results."""
    testers = [name for name in files if name.endswith(TESTER)]
    which = " for your assignment (in `corridor` or `dot`)" if len(testers) > 1 else ""
    return (_STEPS if testers else _BY_HAND.replace("\n", " ")).format(which=which, checker=checker)


def _tests_with_no_file(mazes: Sequence[KitMaze]) -> list[KitMaze]:
    """`kit` lists only mazes, but a program is also tested on a name that is no file's."""
    names = sorted({maze.assignment for maze in mazes})
    return [test for name in names for test in assignment_kit(Course(), name) if not test.text]


def _testers(mazes: Sequence[KitMaze], course: Course) -> dict[str, str]:
    """A tester for each assignment that has mazes here. Two go in folders of their own."""
    courses = {maze.name for maze in course_kit(course)} if course != Course() else set()
    tests: dict[Format, list[tuple[str, str | None, bool]]] = defaultdict(list)
    for maze in mazes:
        is_the_courses = maze.name in courses and (course.assignment or course.has_own_characters)
        if not maze.is_extra and (course.has_tester or not is_the_courses):
            name = course.format if is_the_courses else maze.assignment
            tests[name].append((maze.name, maze.text or None, maze.is_bad))
    with suppress(ValueError):  # A course may have more mazes than a tester holds.
        return {
            f"{name}/{TESTER}" if len(tests) > 1 else TESTER: tester_source(name, own)
            for name, own in tests.items()
        }
    return {}


def _readme(
    mazes: Sequence[KitMaze], apart: bool, course: Course, testers: dict[str, str], checker: str
) -> str:
    by_hand = f"The tester is for Java. To test without it:\n{_BY_HAND.format(checker=checker)}"
    kinds = {maze.expected_name.rpartition(".")[2] for maze in mazes if maze.expected}
    has_other_answers = course.has_own_characters or course.takes_many_routes
    about_files = [
        course.legend,
        course.rule,
        *(_EXPECTED[kind] for kind in _EXPECTED if kind in kinds),
        _ONE_ROUTE if "solved" in kinds and has_other_answers else "",
        _APART if kinds and apart else "",
    ]
    paragraphs = [
        how_to_run(testers, checker),
        by_hand if testers else "",
        "\n".join(filter(None, about_files)),
        "\n".join(_line(maze, course) for maze in mazes),
    ]
    return "\n\n".join(filter(None, paragraphs)) + "\n"


def _line(test: KitMaze, course: Course) -> str:
    line = f"{test.name}: {test.purpose}"
    if test.expected_name.endswith(".trace"):
        line += f" Start at {walk(Reader(course=course).parse(test.text)).step(1)}."
    return f"{line} The tester leaves this one out." if test.is_extra else line
