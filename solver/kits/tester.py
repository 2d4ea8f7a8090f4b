"""The kit's `MazeTester.java`, with an assignment's mazes inside. See `docs/tester.md`."""

import json
from collections.abc import Sequence
from pathlib import Path

from solver.judges.record import MAX_RUNS

MAX_TESTS, MAX_CHARACTERS = MAX_RUNS, 4_000_000
"""The list of tests compiles to one Java method, and this much is sure to fit in its 64 KiB."""
_LONGEST_PIECE = 10_000
"""A Java string constant holds 65,535 bytes, and a character can take six."""
_BEGIN, _END = "are filled in here.\n", "        // END KIT"


def tester_source(assignment_name: str, tests: Sequence[tuple[str, str | None, bool]]) -> str:
    r"""The tester's source code, all in ASCII. Raise `ValueError` if it cannot hold the mazes.

    A test is a file's name, its text (None if there is to be no such file), and whether it is bad.
    After a bad file's name, the tester types that of the first good one.

    >>> 'new Test("gone.txt", true)' in tester_source("corridor", [("gone.txt", None, True)])
    True
    """
    if len(tests) > MAX_TESTS or sum(len(text or "") for _, text, _ in tests) > MAX_CHARACTERS:
        raise ValueError(
            f"The tester holds at most {MAX_TESTS:,} mazes, of {MAX_CHARACTERS:,} characters."
        )
    template = Path(__file__).with_name("MazeTester.java").read_text("ascii")
    kit = [
        f"static final String ASSIGNMENT = {json.dumps(assignment_name)};",
        "static final Test[] ALL = {",
        *(f"    new Test({_arguments(*test)})," for test in tests),
        "};",
    ]
    filled = "".join(f"        {line}\n" for line in "\n".join(kit).split("\n"))
    return template.partition(_BEGIN)[0] + _BEGIN + filled + _END + template.partition(_END)[2]


def _arguments(name: str, text: str | None, is_bad: bool) -> str:
    """A test in Java, with a line for each row of its maze. A JSON string is also a Java one."""
    arguments = [f"{json.dumps(name)}, {json.dumps(is_bad)}"]
    if text is not None:
        for start in range(0, len(text) or 1, _LONGEST_PIECE):
            rows = text[start : start + _LONGEST_PIECE].splitlines(keepends=True) or [""]
            arguments.append(" +\n        ".join(map(json.dumps, rows)))
    return ",\n        ".join(arguments)
