"""Tell source code from other text. The course forbids seeing another team's, so none is quoted."""

import re
from collections.abc import Iterable

_CODE = re.compile(
    r"""^\s*(import\ [\w.*]+(;|$|\ as\ )|from\ [\w.]+\ import\b|package\ [\w.]+;|\#\s*include\b
            |(public|private|protected|static)\ .*[({;]|class\ \w+.*[{:]\s*$|def\ \w+\(
            |(if|for|while|elif)\b.*[(\[=<>].*[{:)]\s*$|return\b.*[;)\]]\s*$|[\[{}\]][,;)]*\s*$
            |[\w.\[\]\ ]+=\s*[\[{("'].*|[\[{"'].*[\]}"'],\s*$)
        |[a-z]\w*[.(=\ ].*[\w)\]+];\s*$|\)\s*\{\s*$|\w\.\w+\(|\bprint\w*\(""",
    re.VERBOSE,
)
JAVA_FRAME = re.compile(r"\s{0,12}at ([\w.$/<>]{1,200})\(")
_DEFINITION = re.compile(r"\s*(import|from|package|\#\s*include|def|(\w+ ){0,2}class)\b")
_DECLARATION = re.compile(r"""[\w.\[\] ]+=\s*(new [\w\[\] ]+)?[rf]?[\[{("'`]""")

_PREFIX_LENGTH = 160
"""Only this many characters of a line are searched."""


def is_code(line: str) -> bool:
    """Whether a line looks like Java, Python, C or C++. A line of a stack trace does not."""
    return bool(_CODE.search(line[:_PREFIX_LENGTH])) and not JAVA_FRAME.match(line)


def is_program(lines: Iterable[str], enough: int = 2) -> bool:
    """Whether at least `enough` lines are code. A single one is often only part of a question."""
    return sum(map(is_code, lines)) >= enough


def is_source_file(lines: list[str]) -> bool:
    """Whether the lines are a whole program, and not only an array that was copied out of one."""
    return is_program(lines) and any(_DEFINITION.match(line) and is_code(line) for line in lines)


def is_declaration(line: str) -> bool:
    """Whether a line begins to assign a string or an array, as `String maze = "` does."""
    return bool(_DECLARATION.match(line[:_PREFIX_LENGTH]))
