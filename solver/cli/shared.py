"""The options, the file reading and the error handling that the subcommands share."""

import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager, nullcontext
from pathlib import Path
from typing import get_args

import click

from solver.maze import MazeError
from solver.runs.files import read_limited

PATH = click.Path(path_type=Path)
order_option = click.option("--order", help="The order of the recursive search, such as ESWN.")
json_option = click.option("--json", "as_json", is_flag=True, help="Print the result as JSON.")


def one_of(choices: object) -> click.Choice[str]:
    return click.Choice(get_args(choices), case_sensitive=False)


def reading_options(command: Callable[..., None]) -> Callable[..., None]:
    """Give a command `parse`'s three options."""
    place = "a character, or row,column from 0."
    options = {"end": f"The end: {place}", "start": f"The start: {place}"}
    for name, help in (options | {"wall": "Every wall character."}).items():
        command = click.option(f"--{name}", help=help)(command)
    return command


def read(name: str) -> bytes:
    """A file or, for `-`, standard input."""
    with nullcontext(sys.stdin.buffer) if name == "-" else Path(name).open("rb") as file:
        return read_limited(file)


def tell(*lines: str) -> None:
    for line in lines:
        click.echo(line, err=True)


def explain(error: Exception) -> str:
    if isinstance(error, FileNotFoundError):
        return f"File not found. ({error.filename})"
    return f"{error.strerror}: {error.filename}" if isinstance(error, OSError) else str(error)


@contextmanager
def refusing() -> Iterator[None]:
    """Turn bad input into a message and exit status 2."""
    try:
        yield
    except (OSError, MazeError) as error:
        tell(explain(error))
        sys.exit(2)
