"""The `maze` command. Results go to standard output, and notes and errors to standard error."""

import json
import sys
from collections.abc import Iterator
from contextlib import contextmanager, nullcontext
from pathlib import Path
from typing import Annotated

import typer
from typer import Argument, Option

import solver

MAX_FILE_MIB = 64

app = typer.Typer(add_completion=False, pretty_exceptions_enable=False, rich_markup_mode=None)

MazeFile = Annotated[str, Argument(metavar="FILE", help="The maze, or - for standard input.")]
Wall = Annotated[str | None, Option(help="Every wall character.")]
Start = Annotated[str | None, Option(help="The start: a character, or row,column from 0.")]
End = Annotated[str | None, Option(help="The end: a character, or row,column from 0.")]
Order = Annotated[str | None, Option(help="The order of the search, such as ESWN.")]
Json = Annotated[bool, Option("--json", help="Print the result as JSON.")]


@app.callback(invoke_without_command=True)
def prompt(context: typer.Context, wall: Wall = None, start: Start = None, end: End = None) -> None:
    """Solve, trace and check mazes. With no command, ask for a file and write NAME.solved."""
    if context.invoked_subcommand:
        if wall or start or end:
            context.fail("Put --wall, --start and --end after the command's name.")
        return
    while True:
        try:
            name = input("Enter maze file name: ").strip().strip('"')
            text = solver.pretty(solver.solve(_parse(name, wall, start, end)))
            Path(f"{name}.solved").write_bytes(text.encode())
        except (EOFError, KeyboardInterrupt):
            print()
        except (OSError, ValueError) as error:
            missing = isinstance(error, FileNotFoundError | IsADirectoryError)
            print("File not found." if missing else _explain(error))
            continue
        return


@app.command()
def solve(
    file: MazeFile,
    algorithm: Annotated[solver.Algorithm, Option(case_sensitive=False)] = "recursive",
    order: Order = None,
    png: Annotated[Path | None, Option(metavar="OUT", help="Also write a picture.")] = None,
    as_json: Json = False,
    wall: Wall = None,
    start: Start = None,
    end: End = None,
) -> None:
    """Print the pretty solution. Exit 1 if the end is not reached, and 2 on bad input."""
    with _refusing():
        maze = _parse(file, wall, start, end)
        solution = solver.solve(maze, algorithm, order or "NSEW")
        if png:
            png.write_bytes(solver.png(solution))
    text = solver.pretty(solution)
    if as_json:
        facts = _fields(maze, "shape", "start", "end", "notes")
        facts |= _fields(solution, "algorithm", "moves", "solvable", "path")
        text = json.dumps({**facts, "pretty": text}) + "\n"
    sys.stdout.write(text)
    raise typer.Exit(1 if solution.moves is None else 0)


@app.command()
def trace(
    file: MazeFile,
    facing: Annotated[solver.Facing | None, Option(case_sensitive=False)] = None,
    gif: Annotated[Path | None, Option(metavar="OUT", help="Also write an animation.")] = None,
    wall: Wall = None,
    start: Start = None,
    end: End = None,
) -> None:
    """Print every frame of the right-hand walk. Exit 1 if it fails, and 2 on bad input."""
    with _refusing():
        walk = solver.walk(_parse(file, wall, start, end), facing)
        if gif:
            gif.write_bytes(solver.gif(walk))
    sys.stdout.writelines(solver.trace(walk))
    raise typer.Exit(0 if walk.reached else 1)


@app.command()
def check(
    output: Annotated[str, Argument(help="What the program printed, or - for standard input.")],
    maze: Annotated[str | None, Option(metavar="FILE", help="The program's input.")] = None,
    order: Order = None,
    accept: Annotated[
        solver.Accept | None, Option(case_sensitive=False, help="Which routes pass.")
    ] = None,
    as_json: Json = False,
    wall: Wall = None,
    start: Start = None,
    end: End = None,
) -> None:
    """Judge a program's output. Exit 1 unless all of it matches, and 2 on bad input."""
    with _refusing():
        rules = solver.Rules(order or "NSEW", accept or "exact") if order or accept else None
        given = _read(maze) if maze else None
        verdict = solver.check(_read(output), given, wall, start, end, rules=rules)
    _tell(*verdict.notes)
    if as_json:
        names = "route", "drawing_matches", "cause", "message", "excerpt", "step", "notes"
        print(json.dumps(_fields(verdict, *names, "passed", "summary", "causes", "suspects")))
    else:
        cause = verdict.cause and f"Likely cause: {' or '.join(verdict.causes)}"
        typer.echo(
            "\n".join(filter(None, [verdict.summary, verdict.message, cause, verdict.excerpt]))
        )
    raise typer.Exit(0 if verdict.passed else 1)


@app.command()
def generate(
    size: Annotated[
        str | None, Option(help="Such as 10x15: corridors, or a dot maze's cells.")
    ] = None,
    seed: Annotated[int | None, Option(min=0, help="The same seed gives the same maze.")] = None,
    format: Annotated[solver.Format, Option(case_sensitive=False)] = "corridor",
    kind: Annotated[solver.Kind, Option(case_sensitive=False)] = "perfect",
) -> None:
    """Print a maze file, ready to feed to a program."""
    seed = solver.random_seed() if seed is None else seed
    with _refusing():
        maze = solver.generate(solver.read_size(size) if size else None, seed, format, kind)
    _tell(f"Seed {seed}.")
    sys.stdout.write(solver.maze_file(maze, format))


@app.command()
def kit(
    folder: Annotated[Path, Argument(metavar="DIR", help="Where to write the files.")],
    assignment: Annotated[solver.Format | None, Option(help="By default, both.")] = None,
) -> None:
    """Write test mazes with their expected outputs."""
    mazes = solver.kit(assignment)
    with _refusing():
        folder.mkdir(parents=True, exist_ok=True)
        for name, text in solver.kit_files(mazes).items():
            (folder / name).write_bytes(text.encode())
    for maze in mazes:
        print(f"{maze.name}: {maze.purpose}")


def _parse(name: str, wall: str | None, start: str | None, end: str | None) -> solver.Maze:
    maze = solver.parse(_read(name), wall, start, end)
    _tell(*maze.notes)
    return maze


def _read(name: str) -> bytes:
    limit = MAX_FILE_MIB << 20
    with nullcontext(sys.stdin.buffer) if name == "-" else Path(name).open("rb") as file:
        data = file.read(limit + 1)
    if len(data) > limit:
        raise solver.MazeError(f"This file is over the limit of {MAX_FILE_MIB} MiB.")
    return data


def _fields(value: object, *names: str) -> dict[str, object]:
    return {name: getattr(value, name) for name in names}


def _tell(*lines: str) -> None:
    for line in lines:
        typer.echo(line, err=True)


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
        raise typer.Exit(2) from None
