"""The `maze` command. Results go to standard output, and notes and errors to standard error."""

import json
import sys
from pathlib import Path
from typing import Any, Literal

# Not Typer, as the bot has: that takes longer to start than all the rest of a small job.
import click
from click import argument, option

import solver
from solver.advice import TERMINAL
from solver.cli.check import check
from solver.cli.shared import (
    PATH,
    explain,
    json_option,
    one_of,
    order_option,
    read,
    reading_options,
    refusing,
    tell,
)

_Traced = Literal["right-hand", "recursive"]


@click.group(invoke_without_command=True)
@click.version_option(package_name="mazebot", message="maze %(version)s")
@reading_options
@click.pass_context
def app(context: click.Context, /, **reading: Any) -> None:
    """Solve, trace and check mazes. With no command, ask for a file and write NAME.solved.

    A FILE or an OUTPUT of - is standard input.
    """
    if context.invoked_subcommand:
        if any(reading.values()):
            context.fail("Put --wall, --start and --end after the command's name.")
        return
    while True:
        try:
            name = input("Enter maze file name: ").strip().strip('"')
            text = solver.pretty(solver.solve(_parse(name, reading)))
            Path(f"{name}.solved").write_bytes(text.encode())
        except (EOFError, KeyboardInterrupt):
            print()
        except (OSError, ValueError) as error:
            missing = isinstance(error, FileNotFoundError | IsADirectoryError)
            print("File not found." if missing else explain(error))
            continue
        return


@app.command()
@argument("file")
@option("--algorithm", type=one_of(solver.Algorithm), default="recursive", show_default=True)
@order_option
@option("--png", type=PATH, metavar="OUT", help="Also write a picture.")
@json_option
@reading_options
def solve(
    file: str,
    algorithm: solver.Algorithm,
    order: str | None,
    png: Path | None,
    as_json: bool,
    **reading: Any,
) -> None:
    """Print the pretty solution. Exit 1 if the end is not reached, and 2 on bad input."""
    with refusing():
        maze = _parse(file, reading)
        solution = solver.solve(maze, algorithm, order or "NSEW")
        if png:
            png.write_bytes(solver.png(solution))
    text = solver.pretty(solution)
    if as_json:
        facts = _fields(maze, "shape", "start", "end", "notes", "guesses")
        facts |= _fields(solution, "algorithm", "moves", "solvable", "path")
        text = json.dumps({**facts, "pretty": text}) + "\n"
    sys.stdout.write(text)
    sys.exit(1 if solution.moves is None else 0)


@app.command()
@argument("file")
@option("--algorithm", type=one_of(_Traced), default="right-hand", show_default=True)
@option("--facing", type=one_of(solver.Facing), help="For the right-hand walk.")
@order_option
@option("--gif", type=PATH, metavar="OUT", help="Also write an animation.")
@reading_options
def trace(
    file: str,
    algorithm: _Traced,
    facing: solver.Facing | None,
    order: str | None,
    gif: Path | None,
    **reading: Any,
) -> None:
    """Print every frame of the right-hand walk, or every call of the recursive search.

    Exit 1 if the end is not reached, and 2 on bad input.
    """
    if facing if algorithm == "recursive" else order:
        raise click.UsageError("--facing is for the right-hand walk, and --order for recursive.")
    with refusing():
        maze = _parse(file, reading)
        is_walk = algorithm == "right-hand"
        run = solver.walk(maze, facing) if is_walk else solver.recurse(maze, order or "NSEW")
        if gif:
            gif.write_bytes(solver.gif(run))
    lines = solver.trace(run) if isinstance(run, solver.Walk) else solver.call_lines(run)
    sys.stdout.writelines(lines)
    sys.exit(0 if run.reached else 1)


app.add_command(check)


@app.command()
@option("--size", help="Such as 10x15: corridors, or a dot maze's cells.")
@option("--seed", type=click.IntRange(min=0), help="The same seed gives the same maze.")
@option("--format", type=one_of(solver.Format), default="corridor", show_default=True)
@option("--kind", type=one_of(solver.Kind), default="perfect", show_default=True)
def generate(size: str | None, seed: int | None, format: solver.Format, kind: solver.Kind) -> None:
    """Print a maze file, ready to feed to a program."""
    seed = solver.random_seed() if seed is None else seed
    with refusing():
        maze = solver.generate(solver.read_size(size) if size else None, seed, format, kind)
    tell(f"Seed {seed}.", *solver.cautions(maze, kind))
    sys.stdout.write(solver.maze_file(maze, format))


@app.command()
@argument("folder", type=PATH, metavar="DIR")
@option("--assignment", type=one_of(solver.Format), help="By default, both.")
@option("--apart", is_flag=True, help="Keep the expected outputs in DIR/expected.")
@order_option
def kit(folder: Path, assignment: solver.Format | None, apart: bool, order: str | None) -> None:
    """Write test mazes with their expected outputs."""
    with refusing():
        mazes = solver.kit(assignment, order or "NSEW")
        for name, text in solver.kit_files(mazes, apart=apart).items():
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            (folder / name).write_bytes(text.encode())
    for maze in mazes:
        print(f"{maze.name}: {maze.purpose}")


def _parse(name: str, reading: dict[str, Any]) -> solver.Maze:
    maze = solver.Reader(**reading, place=TERMINAL).parse(read(name))
    tell(*maze.notes)
    return maze


def _fields(value: object, *names: str) -> dict[str, object]:
    return {name: getattr(value, name) for name in names}
