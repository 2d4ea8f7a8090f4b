"""The `maze` command. Results go to standard output, and notes and errors to standard error."""

import json
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager, nullcontext
from pathlib import Path
from typing import Any, get_args

# Not Typer, as the bot has: that takes longer to start than all the rest of a small job.
import click
from click import argument, option

import solver

MAX_FILE_MIB = 64


def _one_of(choices: object) -> click.Choice[str]:
    return click.Choice(get_args(choices), case_sensitive=False)


def _reads_a_maze(command: Callable[..., None]) -> Callable[..., None]:
    """Give a command `parse`'s three options."""
    place = "a character, or row,column from 0."
    options = {"end": f"The end: {place}", "start": f"The start: {place}"}
    for name, help in (options | {"wall": "Every wall character."}).items():
        command = option(f"--{name}", help=help)(command)
    return command


_OUT = click.Path(path_type=Path)
_order = option("--order", help="The order of the search, such as ESWN.")
_as_json = option("--json", "as_json", is_flag=True, help="Print the result as JSON.")


@click.group(invoke_without_command=True)
@click.version_option(package_name="mazebot", message="maze %(version)s")
@_reads_a_maze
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
            print("File not found." if missing else _explain(error))
            continue
        return


@app.command()
@argument("file")
@option("--algorithm", type=_one_of(solver.Algorithm), default="recursive", show_default=True)
@_order
@option("--png", type=_OUT, metavar="OUT", help="Also write a picture.")
@_as_json
@_reads_a_maze
def solve(
    file: str,
    algorithm: solver.Algorithm,
    order: str | None,
    png: Path | None,
    as_json: bool,
    **reading: Any,
) -> None:
    """Print the pretty solution. Exit 1 if the end is not reached, and 2 on bad input."""
    with _refusing():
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
@option("--facing", type=_one_of(solver.Facing))
@option("--gif", type=_OUT, metavar="OUT", help="Also write an animation.")
@_reads_a_maze
def trace(file: str, facing: solver.Facing | None, gif: Path | None, **reading: Any) -> None:
    """Print every frame of the right-hand walk. Exit 1 if it fails, and 2 on bad input."""
    with _refusing():
        walk = solver.walk(_parse(file, reading), facing)
        if gif:
            gif.write_bytes(solver.gif(walk))
    sys.stdout.writelines(solver.trace(walk))
    sys.exit(0 if walk.reached else 1)


@app.command()
@argument("output")
@option("--maze", metavar="FILE", help="The program's input.")
@_order
@option("--accept", type=_one_of(solver.Accept), help="Which routes pass.")
@_as_json
@_reads_a_maze
def check(
    output: str,
    maze: str | None,
    order: str | None,
    accept: solver.Accept | None,
    as_json: bool,
    **reading: Any,
) -> None:
    """Judge a program's output. Exit 1 unless all of it matches, and 2 if it cannot be judged."""
    with _refusing():
        rules = solver.Rules.from_options(order, accept)
        verdict = solver.check(_read(output), _read(maze) if maze else None, **reading, rules=rules)
    _tell(*verdict.notes)
    if as_json:
        names = "route", "drawing_matches", "cause", "message", "excerpt", "step", "notes"
        print(json.dumps(_fields(verdict, *names, "passed", "summary", "causes", "suspects")))
    else:
        cause = verdict.cause and f"Likely cause: {' or '.join(verdict.causes)}"
        parts = [verdict.summary, verdict.message, cause, verdict.excerpt]
        click.echo("\n".join(filter(None, parts)))
    sys.exit(0 if verdict.passed else 1)


@app.command()
@option("--size", help="Such as 10x15: corridors, or a dot maze's cells.")
@option("--seed", type=click.IntRange(min=0), help="The same seed gives the same maze.")
@option("--format", type=_one_of(solver.Format), default="corridor", show_default=True)
@option("--kind", type=_one_of(solver.Kind), default="perfect", show_default=True)
def generate(size: str | None, seed: int | None, format: solver.Format, kind: solver.Kind) -> None:
    """Print a maze file, ready to feed to a program."""
    seed = solver.random_seed() if seed is None else seed
    with _refusing():
        maze = solver.generate(solver.read_size(size) if size else None, seed, format, kind)
    _tell(f"Seed {seed}.")
    sys.stdout.write(solver.maze_file(maze, format))


@app.command()
@argument("folder", type=_OUT, metavar="DIR")
@option("--assignment", type=_one_of(solver.Format), help="By default, both.")
def kit(folder: Path, assignment: solver.Format | None) -> None:
    """Write test mazes with their expected outputs."""
    mazes = solver.kit(assignment)
    with _refusing():
        folder.mkdir(parents=True, exist_ok=True)
        for name, text in solver.kit_files(mazes).items():
            (folder / name).write_bytes(text.encode())
    for maze in mazes:
        print(f"{maze.name}: {maze.purpose}")


def _parse(name: str, reading: dict[str, Any]) -> solver.Maze:
    maze = solver.parse(_read(name), **reading)
    _tell(*maze.notes)
    return maze


def _read(name: str) -> bytes:
    limit = MAX_FILE_MIB << 20
    with nullcontext(sys.stdin.buffer) if name == "-" else Path(name).open("rb") as file:
        data = file.read(limit + 1)
    if len(data) > limit:
        raise solver.MazeError(
            f"This file is over the limit of {MAX_FILE_MIB} MiB. {solver.IF_IT_NEVER_STOPPED}"
        )
    return data


def _fields(value: object, *names: str) -> dict[str, object]:
    return {name: getattr(value, name) for name in names}


def _tell(*lines: str) -> None:
    for line in lines:
        click.echo(line, err=True)


def _explain(error: Exception) -> str:
    if isinstance(error, FileNotFoundError):
        return f"File not found. ({error.filename})"
    return f"{error.strerror}: {error.filename}" if isinstance(error, OSError) else str(error)


@contextmanager
def _refusing() -> Iterator[None]:
    """Turn bad input into a message and exit status 2."""
    try:
        yield
    except (OSError, solver.MazeError) as error:
        _tell(_explain(error))
        sys.exit(2)
