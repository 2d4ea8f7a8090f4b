"""The `maze` command, and its subcommands that need neither the judge nor the kit."""

import json
import sys
from pathlib import Path
from typing import Any

import click
from click import argument, option

import solver
from solver.adopting import file_for, format_for, generate_for
from solver.assignments import ASSIGNMENTS, Algorithm, Format, Traced
from solver.cli.shared import (
    PATH,
    Program,
    choice_of,
    course_option,
    json_option,
    order_option,
    read,
    reader_for,
    reading_options,
    reason_for,
    tell,
    write,
)
from solver.course import Course, with_rules
from solver.generating import Kind, random_seed, read_size
from solver.maze import Facing


@click.group(cls=Program, invoke_without_command=True)
@click.version_option(package_name="mazebot", message="maze %(version)s")
@reading_options
@course_option
@click.pass_context
def app(context: click.Context, /, course: Course, **reading: Any) -> None:
    """Solve, trace and check mazes. With no command, ask for a file and write NAME.solved.

    A FILE or an OUTPUT of - is standard input.
    """
    context.call_on_close(sys.stdout.flush)  # At exit, it would be too late to explain a failure.
    if context.invoked_subcommand:
        if any(reading.values()):
            context.fail("Put --wall, --start and --end after the command's name.")
        return
    while True:
        try:
            name = input("Enter maze file name: ").strip().strip('"')
            maze = _parse(name, course, reading)
            solution = solver.solve(maze, course.algorithm, course.search_order)
            write(Path(f"{name}.solved"), solver.pretty(solution).encode())
        except (EOFError, KeyboardInterrupt):
            print()
        except (OSError, ValueError) as error:
            missing = isinstance(error, FileNotFoundError | IsADirectoryError)
            print("File not found." if missing else reason_for(error))
            continue
        return


@app.command()
@argument("file")
@option("--algorithm", type=choice_of(Algorithm), help="By default the course's, or recursive.")
@order_option
@option("--png", type=PATH, metavar="OUT", help="Also write a picture.")
@json_option
@reading_options
@course_option
def solve(
    file: str,
    course: Course,
    algorithm: Algorithm | None,
    order: str | None,
    png: Path | None,
    as_json: bool,
    **reading: Any,
) -> None:
    """Print the pretty solution. Exit 1 if the end is not reached, and 2 on bad input."""
    maze = _parse(file, course, reading)
    course = with_rules(course, order)
    solution = solver.solve(maze, algorithm or course.algorithm, course.search_order)
    if png:
        write(png, solver.png(solution))
    text = solver.pretty(solution)
    if as_json:
        facts = _fields(maze, "shape", "start", "end", "notes", "guesses")
        facts |= _fields(solution, "algorithm", "moves", "solvable", "path")
        text = json.dumps({**facts, "pretty": text}) + "\n"
    sys.stdout.write(text)
    sys.exit(1 if solution.moves is None else 0)


@app.command()
@argument("file")
@option("--algorithm", type=choice_of(Traced), help="By default the course's, or right-hand.")
@option("--facing", type=choice_of(Facing), help="For the right-hand walk.")
@order_option
@option("--gif", type=PATH, metavar="OUT", help="Also write an animation.")
@reading_options
@course_option
def trace(
    file: str,
    course: Course,
    algorithm: Traced | None,
    facing: Facing | None,
    order: str | None,
    gif: Path | None,
    **reading: Any,
) -> None:
    """Print every frame of the right-hand walk, or every call of the recursive search.

    Exit 1 if the end is not reached, and 2 on bad input.
    """
    algorithm = algorithm or ("right-hand" if facing else with_rules(course, order).traced)
    if facing if algorithm == "recursive" else order:
        raise click.UsageError("--facing is for the right-hand walk, and --order for recursive.")
    maze = _parse(file, course, reading)
    order = order or course.search_order
    run = solver.recurse(maze, order) if algorithm == "recursive" else solver.walk(maze, facing)
    if gif:
        write(gif, solver.gif(run))
    lines = solver.trace(run) if isinstance(run, solver.Walk) else solver.call_lines(run)
    sys.stdout.writelines(lines)
    if isinstance(run, solver.Walk) and (remark := run.remark_in(course)):
        sys.stdout.flush()
        tell(remark)
    sys.exit(0 if run.reached else 1)


@app.command()
@option("--size", help="Such as 10x15: corridors, or a dot maze's cells.")
@option("--seed", type=click.IntRange(min=0), help="The same seed gives the same maze.")
@option("--format", type=choice_of(Format), help="By default the course's, or corridor.")
@option("--kind", type=choice_of(Kind), default="perfect", show_default=True)
@course_option
def generate(
    course: Course,
    size: str | None,
    seed: int | None,
    format: Format | None,
    kind: Kind,
) -> None:
    """Print a maze file, ready to feed to a program."""
    from solver.kits.cautions import cautions, described  # `maze solve` starts without the kit.

    seed = random_seed() if seed is None else seed
    format = format or format_for(kind, course)
    maze = generate_for(course, read_size(size) if size else None, seed, format, kind)
    tell(f"Seed {seed}.", described(kind, course), *filter(None, [course.legend, course.rule]))
    tell(*cautions(maze, kind, course))
    sys.stdout.writelines(file_for(course, maze, ASSIGNMENTS[format]))


def _parse(name: str, course: Course, reading: dict[str, Any]) -> solver.Maze:
    maze = reader_for(course, reading).parse(read(name))
    tell(*maze.notes)
    return maze


def _fields(value: object, *names: str) -> dict[str, object]:
    return {name: getattr(value, name) for name in names}
