"""The options, the files and the error handling that the subcommands share."""

import sys
from collections.abc import Callable, Iterable, Iterator
from contextlib import nullcontext, suppress
from importlib import import_module
from io import TextIOWrapper
from pathlib import Path
from typing import Any, TypeVar, get_args

import click

from solver.advice import TERMINAL
from solver.course import Course
from solver.maze import MazeError
from solver.reading.reader import Reader
from solver.reading.text import printable, read_limited

Item = TypeVar("Item")
_LOADED_WHEN_USED = ("check", "kit", "mark")
"""The commands that need the judge or the kit. Each is in the module of its name."""
PATH = click.Path(path_type=Path)
order_option = click.option("--order", help="The order of the recursive search, such as ESWN.")
json_option = click.option("--json", "as_json", is_flag=True, help="Print the result as JSON.")


def choice_of(choices: object) -> click.Choice[str]:
    return click.Choice(get_args(choices), case_sensitive=False)


def reading_options(command: Callable[..., None]) -> Callable[..., None]:
    """Give a command `parse`'s three options."""
    place = "a character, or row,column from 0; -1 is the last."
    options = {"end": f"The end: {place}", "start": f"The start: {place}"}
    for name, help in (options | {"wall": "Every wall character."}).items():
        command = click.option(f"--{name}", help=help)(command)
    return command


def course_option(command: Callable[..., None]) -> Callable[..., None]:
    """Give a command `--config`, as its argument `course`. It may also come before the command."""

    def course_in(context: click.Context, _: object, path: Path | None) -> Course:
        if path is None:
            return context.parent.params["course"] if context.parent else Course()
        from solver.settings.loading import checked, read_settings  # It is slow to load.

        return checked(read_settings(path)).course.value

    help = "The bot's settings, for their [course]."
    return click.option(
        "--config", "course", type=PATH, metavar="FILE", callback=course_in, help=help
    )(command)


def reader_for(course: Course, reading: dict[str, Any]) -> Reader:
    """A reader with a command's `reading_options`, and the course's behind them."""
    return Reader(**reading, place=TERMINAL, course=course)


def read(name: str) -> bytes:
    """A file or, for `-`, standard input."""
    with nullcontext(sys.stdin.buffer) if name == "-" else Path(name).open("rb") as file:
        return read_limited(file)


def write(path: Path, data: bytes) -> None:
    try:
        path.write_bytes(data)
    except OSError as error:
        raise MazeError(f"I cannot write {printable(str(path))}: {error.strerror}.") from None


def tell(*lines: str) -> None:
    for line in lines:
        click.echo(line, err=True)


def with_progress(items: Iterable[Item], label: str, length: int | None = None) -> Iterator[Item]:
    """The items, with a progress bar if a person is watching."""
    hidden = not sys.stderr.isatty()
    with click.progressbar(items, length, label=label, file=sys.stderr, hidden=hidden) as bar:
        yield from bar


def reason_for(error: Exception) -> str:
    if not isinstance(error, OSError):
        return str(error)
    if error.filename is None:  # Opening a file names it, and so does `write`.
        return f"I cannot write to standard output: {error.strerror}."
    name = printable(str(error.filename))
    is_missing = isinstance(error, FileNotFoundError)
    return f"File not found. ({name})" if is_missing else f"{error.strerror}: {name}"


class Program(click.Group):
    """Commands that print UTF-8, and answer bad input or a full disk with a line and status 2."""

    def list_commands(self, ctx: click.Context) -> list[str]:
        return sorted([*self.commands, *_LOADED_WHEN_USED])

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in _LOADED_WHEN_USED:
            return super().get_command(ctx, cmd_name)
        command: click.Command = getattr(import_module(f"solver.cli.{cmd_name}"), cmd_name)
        return command

    def main(self, *args: Any, **kwargs: Any) -> Any:
        for stream in (sys.stdout, sys.stderr):
            if isinstance(stream, TextIOWrapper):  # Windows would redirect them in cp1252.
                stream.reconfigure(encoding="utf-8", errors=stream.errors)
        try:
            return super().main(*args, **kwargs)
        except (OSError, MazeError) as error:
            tell(reason_for(error))
            if isinstance(error, OSError) and error.filename is None:
                with suppress(OSError):  # Left open, it would fail again as Python exits.
                    sys.stdout.close()
            sys.exit(2)
