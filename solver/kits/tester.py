"""The kit's `MazeTester.java`, with an assignment's mazes inside. See `docs/tester.md`.

Students get one file. Its classes are kept apart in `java/`, and are nested here in `MazeTester`,
where their names cannot clash with those of a student's own classes.
"""

import json
import re
import textwrap
from collections.abc import Sequence
from pathlib import Path

from solver.judges.record import MAX_RUNS
from solver.maze import MazeError
from solver.reading.reader import parse
from solver.search.right_hand import walk

MAX_TESTS, MAX_CHARACTERS = MAX_RUNS, 4_000_000
"""The list of tests compiles to one Java method, and this much is sure to fit in its 64 KiB."""
_LONGEST_PIECE = 10_000
"""A Java string constant holds 65,535 bytes, and a character can take six."""
_JAVA = Path(__file__).with_name("java")
_PACKAGE = "package maze;\n"
_IMPORT = re.compile(r"^import .*\n", re.MULTILINE)
_DECLARATION = re.compile(r"^(public )?(?=final class )", re.MULTILINE)
_HANDOUT_CHARACTERS = frozenset("#.F \r\n")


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
    sources = {path.stem: path.read_text("ascii") for path in sorted(_JAVA.glob("*.java"))}
    outer = sources.pop("MazeTester")
    return _joined(outer, [_kit_class(assignment_name, tests), *sources.values()])


def _joined(outer: str, others: Sequence[str]) -> str:
    """One source file: every import, and then the outer class with the others inside it."""
    imports = sorted({line for source in (outer, *others) for line in _IMPORT.findall(source)})
    nested = (_DECLARATION.sub(r"\1static ", _class_in(source)) for source in others)
    inside = textwrap.indent("\n\n".join(nested), "    ")
    return f"{_PACKAGE}\n{''.join(imports)}\n{_class_in(outer).removesuffix('}')}\n{inside}\n}}\n"


def _class_in(source: str) -> str:
    return _IMPORT.sub("", source.removeprefix(_PACKAGE)).strip()


def _kit_class(assignment_name: str, tests: Sequence[tuple[str, str | None, bool]]) -> str:
    """The class that holds the mazes. A program made for other characters could read no probe."""
    is_dot = assignment_name == "dot"
    has_probes = is_dot and all(set(text or "") <= _HANDOUT_CHARACTERS for _, text, _ in tests)
    probes = [path.read_text("ascii") for path in sorted(_JAVA.glob("probes/*.txt"))]
    due = [_test(*test) + (_start(test[1] or "") if is_dot else "") for test in tests]
    own = [_probe(text) for text in probes if has_probes]
    members = [
        f"static final String ASSIGNMENT = {json.dumps(assignment_name)};",
        'static final boolean IS_DOT = ASSIGNMENT.equals("dot");',
        f"static final Test[] TESTS = {_array(due)};",
        f"static final Test[] PROBES = {_array(own)};",
    ]
    body = textwrap.indent("\n".join(members), "    ")
    return f"/** The assignment and its mazes. */\nfinal class Kit {{\n{body}\n}}"


def _array(items: Sequence[str]) -> str:
    return "{\n" + "".join(f"    {item},\n" for item in items) + "}"


def _test(name: str, text: str | None, is_bad: bool) -> str:
    """A test in Java. A JSON string is also a Java one."""
    pieces = [] if text is None else _pieces(text)
    return f"new Test({', '.join([json.dumps(name), json.dumps(is_bad), *pieces])})"


def _pieces(text: str) -> list[str]:
    """A maze as Java strings that are short enough, with a line of code for each row."""
    starts = range(0, len(text) or 1, _LONGEST_PIECE)
    pieces = (text[at : at + _LONGEST_PIECE].splitlines(keepends=True) or [""] for at in starts)
    return [" +".join(f"\n        {json.dumps(row)}" for row in rows) for rows in pieces]


def _start(text: str) -> str:
    """A maze's start values and the length of its walk. More would give the route away."""
    try:
        steps = walk(parse(text))
    except MazeError:
        return ""  # It needs the course's own rules to be read, so programs keep their own start.
    if not len(steps):
        return ""
    first = steps.step(1)
    return f'.walk({len(steps)}, "{_arguments(first.cell, first.hand)}")'


def _probe(text: str) -> str:
    """A maze of the tester's own, with each state of its walk and a last one that stands on `F`."""
    steps = walk(parse(text))
    states = [(step.cell, step.hand) for step in map(steps.step, range(1, len(steps) + 1))]
    (row, column), (hand_row, hand_column) = states[-1]
    end_row, end_column = steps.maze.end
    states.append((steps.maze.end, (end_row + hand_row - row, end_column + hand_column - column)))
    numbers = [number for state in states for number in _arguments(*state)]
    lines = textwrap.wrap(str(numbers).replace(" ", ""), 80)
    listed = " +".join(f"\n        {json.dumps(line)}" for line in lines)
    return f"Test.probe({_pieces(text)[0]}).walk({len(steps)}, {listed})"


def _arguments(cell: tuple[int, int], hand: tuple[int, int]) -> list[int]:
    """The handout's x, y, hand x and hand y, for a cell and a hand that are given row first."""
    return [int(number) for number in (cell[1], cell[0], hand[1], hand[0])]
