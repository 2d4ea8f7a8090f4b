"""Read the record that the kit's tester writes. `docs/tester.md` has its format."""

import json
from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from typing import Any, TypeVar, get_args

import webencodings

from solver.assignments import Format
from solver.judges.run import Arguments, Call, Ending, Probe, Record, Run, Try
from solver.maze import Maze, MazeError
from solver.reading.ends import NoSuchFileError

Value = TypeVar("Value")

MAX_RUNS = 1_000
_VERSIONS = (1, 2)
_DAMAGED = "This record from the tester is damaged. Run `MazeTester` again, and send the new zip."
_TOO_NEW = (
    "This record is from a later version of the tester than I can read. Get the test kit again, "
    "and run its `MazeTester`."
)


def read_record(
    read: Callable[[], bytes | str], maze_of: Callable[[str, str], Maze | MazeError]
) -> list[Run]:
    """A record's runs. `maze_of` gives the maze of a name and a text.

    Raise `MazeError` for anything but a whole record of a version that is known.
    """
    data = read()
    text = data if isinstance(data, str) else webencodings.decode(data, "utf-8")[0]
    is_later = False
    with suppress(ValueError, LookupError, TypeError, AttributeError, RecursionError):
        fields = json.loads(text)
        is_later = _a(int, fields["version"]) > _VERSIONS[-1]
        if fields["version"] in _VERSIONS and 0 < len(fields["runs"]) <= MAX_RUNS:
            record = _record(fields, read)
            runs = {each["maze"]: _run(each, record, maze_of) for each in fields["runs"]}
            thens = [
                None if each["then"] is None else runs[each["then"]] for each in fields["runs"]
            ]
            return [replace(run, then=then) for run, then in zip(runs.values(), thens, strict=True)]
    raise MazeError(_TOO_NEW if is_later else _DAMAGED)


def _record(fields: dict[str, Any], read: Callable[[], bytes | str]) -> Record:
    """Version 1 has none of the keys but `assignment`."""
    first_call, method = fields.get("first_call"), fields.get("method")
    return Record(
        read,
        _one_of(Format, fields["assignment"]),
        tuple(_a(str, path) for path in fields.get("paths", ())),
        _a(bool, fields.get("reads_file", True)),
        None if method is None else _a(str, method),
        None if first_call is None else _call(first_call),
        _a(bool, fields.get("rows_first", False)),
        tuple(
            Probe(_a(str, probe["text"]), _a(str, probe["opening"]), (*map(_try, probe["tries"]),))
            for probe in fields.get("probes", ())
        ),
    )


def _run(
    fields: dict[str, Any], record: Record, maze_of: Callable[[str, str], Maze | MazeError]
) -> Run:
    name, text = _a(str, fields["maze"]), fields["text"]
    files = {path: _a(str, written) for path, written in fields["files"].items()}
    return Run(
        name,
        maze=NoSuchFileError() if text is None else maze_of(name, _a(str, text)),
        maze_name=name,
        maze_text=text or "",
        assignment=record.assignment,
        console=_a(str, fields["console"]).replace("\r\n", "\n"),
        solved=files.get(f"{name}.solved"),
        files=files,
        typed=_a(str, fields["typed"]),
        ending=_one_of(Ending, fields["ending"]),
        seconds=_a(int, fields["seconds"]),
        is_cut=_a(bool, fields["cut"]),
        record=record,
    )


def _try(fields: dict[str, Any]) -> Try:
    crash = None if fields["crash"] is None else _a(str, fields["crash"])
    calls = tuple(map(_call, fields["calls"]))
    return Try(_arguments(fields), calls, _a(str, fields["printed"]), crash)


def _call(fields: dict[str, Any]) -> Call:
    return Call(_arguments(fields), _a(str, fields["file"] or ""), _a(int, fields["line"]))


def _arguments(fields: dict[str, Any]) -> Arguments:
    x, y, hand_x, hand_y = (_a(int, number) for number in fields["arguments"])
    return x, y, hand_x, hand_y


def _a(kind: type[Value], value: object) -> Value:
    """The value, if it is of this very type. A library for this would double a check's cost."""
    if type(value) is not kind:
        raise TypeError
    if isinstance(value, str):
        value.encode()  # JSON can hold half of a character, which no reply could.
    return value


def _one_of(choices: object, value: object) -> Any:
    return get_args(choices)[get_args(choices).index(value)]
