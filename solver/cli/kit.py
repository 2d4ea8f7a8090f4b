"""`maze kit`: write the test kit into a folder."""

from pathlib import Path

import click
from click import argument, option

import solver
from solver.assignments import Format
from solver.cli.shared import PATH, choice_of, course_option, order_option, tell, write
from solver.course import Course, with_rules
from solver.kits.guide import how_to_run
from solver.kits.mazes import course_kit


@click.command()
@argument("folder", type=PATH, metavar="DIR")
@option("--assignment", type=choice_of(Format), help="By default the course's, or both.")
@option("--apart", is_flag=True, help="Keep the expected outputs in DIR/expected.")
@order_option
@course_option
def kit(
    course: Course, folder: Path, assignment: Format | None, apart: bool, order: str | None
) -> None:
    """Write test mazes with their expected outputs, and a tester that runs a Java program."""
    if course == Course():
        mazes = solver.kit(assignment, order or course.search_order)
    else:
        course = with_rules(course, order)
        mazes = course_kit(course, assignment)
    files = solver.kit_files(mazes, apart=apart, course=course)
    for name, text in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        write(folder / name, text.encode())
    for maze in mazes:
        print(f"{maze.name}: {maze.purpose}")
    tell(how_to_run(files, "`maze check`"))
