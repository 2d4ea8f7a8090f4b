"""Get back what a user typed from under Discord's formatting."""

import re

_BLOCK = re.compile(r"```(.*?)```", re.DOTALL)
_LANGUAGE = re.compile(r"(?!(.)\1\1)(?:[A-Za-z][a-z0-9+#-]{0,11})?[ \t]*")
_QUOTE = re.compile(r"^(?:>>> |> |>$)", re.MULTILINE)
_ESCAPE = re.compile(r"\\([^\w\s]|_)")
_MENTION = r"<(?:@[!&]?|#|a?:\w+:)\d+>"
_MENTION_OR_CODE = re.compile(rf" ?{_MENTION}$|{_MENTION} ?|`", re.MULTILINE)
_WORD = re.compile(r"[a-z]{3}")
_WRAPPERS = ("***", "**", "*", "__", "_", "~~", "||")
"""What makes text bold, italic, underlined, struck out or a spoiler."""


def code_blocks(content: str) -> list[str]:
    r"""The text of each code block. What follows the fence may be a language or a first line.

    >>> code_blocks("```java\na``` or ```4\n5```")
    ['a', '4\n5']
    """
    blocks = []
    for block in _BLOCK.findall(content):
        if all(line.startswith(">") for line in block.split("\n")[1:]):
            block = _QUOTE.sub("", block)
        first, newline, rest = block.partition("\n")
        like_a_row = first.strip() and len(first) == len(rest.partition("\n")[0]) > 2
        is_language = newline and _LANGUAGE.fullmatch(first.rstrip("\r")) and not like_a_row
        blocks.append(rest if is_language else block)
    return blocks


def plain_text(content: str) -> str:
    r"""The text outside code blocks, without its formatting.

    >>> plain_text("> **###**\n> ||\\#S#|| <:wave:1>")
    '###\n#S#'
    """
    lines = _MENTION_OR_CODE.sub("", _QUOTE.sub("", _BLOCK.sub("\n", content))).split("\n")
    for wrapper in _WRAPPERS:
        lines = _unwrapped(lines, wrapper)
    return _ESCAPE.sub(r"\1", "\n".join(lines))


def _unwrapped(lines: list[str], wrapper: str) -> list[str]:
    """Take a wrapper off the ends of lines. Its character may be a cell too, and those stay.

    >>> _unwrapped(["*******", "*S E*", "*******"], "**")
    ['*****', '*S E*', '*****']
    """
    size, symbol = len(wrapper), wrapper[0]
    bare = [line.removeprefix(wrapper).removesuffix(wrapper) for line in lines]
    used = [n for n, line in enumerate(lines) if symbol in line and not _WORD.search(line)]
    if not used or all(bare[n].strip() and symbol not in bare[n] for n in used):
        return bare
    first, last = used[0], used[-1]
    rows = lines[first : last + 1]
    if len(rows) < 3 or not (rows[0].startswith(wrapper) and rows[-1].endswith(wrapper)):
        return lines
    if len(rows[0]) - size == len(rows[1]) and len(rows[-1]) - size == len(rows[-2]):
        rows = [rows[0][size:], *rows[1:-1], rows[-1][:-size]]
    elif wrapper == "**" and _is_thick_only_at_the_sides(rows, symbol):
        rows = bare[first : last + 1]
    return lines[:first] + rows + lines[last + 1 :]


def _is_thick_only_at_the_sides(rows: list[str], wall: str) -> bool:
    """Each row of a maze of stars is in bold if its side walls are three thick and its top one."""
    wrapped = all(row.startswith(wall * 2) and row.endswith(wall * 2) for row in rows)
    thick = sum(row.startswith(wall * 3) and row.endswith(wall * 3) for row in rows[1:-1])
    return wrapped and thick >= max(1, len(rows) - 4) and bool(rows[1].strip(wall))
