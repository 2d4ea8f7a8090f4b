"""The record that the kit's tester writes of a program's runs. `docs/tester.md` has its format."""

import json
from dataclasses import asdict, dataclass
from typing import Literal

import webencodings

from solver.assignments import Format
from solver.maze import MazeError

MAX_RUNS = 1_000
_DAMAGED = "This record from the tester is damaged. Run `MazeTester` again, and send the new zip."
_TOO_NEW = (
    "This record is from a later version of the tester than I can read. Get the test kit again, "
    "and run its `MazeTester`."
)


@dataclass(frozen=True)
class MazeRun:
    """One run of a program on one maze."""

    maze: str
    text: str | None
    then: str | None
    """After a bad or missing file, the good maze whose name the tester had ready to type."""
    typed: str
    console: str
    files: dict[str, str]
    cut: bool
    ending: Literal["exit", "crash", "timeout", "flood", "input"]
    seconds: int

    def solution(self, maze: str | None = None) -> str | None:
        """The `.solved` file that it wrote for a maze, by default its own, or None."""
        return self.files.get(f"{maze or self.maze}.solved")


@dataclass(frozen=True)
class Record:
    version: Literal[1, 2]
    assignment: Format
    runs: tuple[MazeRun, ...]

    def to_json(self) -> bytes:
        return json.dumps(asdict(self)).encode()


def read_record(data: bytes | str) -> Record:
    """Raise `MazeError` for anything but a whole record of a version that is known."""
    from pydantic import TypeAdapter, ValidationError  # Most runs of `maze` can skip loading it.

    text = data if isinstance(data, str) else webencodings.decode(data, "utf-8")[0]
    try:
        record = TypeAdapter(Record).validate_json(text, strict=True)
    except ValidationError as invalid:
        versions = [error["input"] for error in invalid.errors() if error["loc"] == ("version",)]
        is_later = any(isinstance(version, int) and version > 2 for version in versions)
        raise MazeError(_TOO_NEW if is_later else _DAMAGED) from None
    names = {run.maze for run in record.runs}
    is_whole = all(run.maze and (run.then is None or run.then in names) for run in record.runs)
    if not (is_whole and 0 < len(names) == len(record.runs) <= MAX_RUNS):
        raise MazeError(_DAMAGED)
    return record
