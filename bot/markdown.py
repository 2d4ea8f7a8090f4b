"""Get back what a user typed from under Discord's formatting."""

import re

_BLOCK = re.compile(r"```(.*?)```", re.DOTALL)
_LANGUAGE = re.compile(r"(?:[A-Za-z][a-z0-9+#-]{0,11})?[ \t]*\r?\n")
_QUOTE = re.compile(r"^(?:>>> |> |>$)", re.MULTILINE)
_STARS = re.compile(r"^\*{1,3}|\*{1,3}$", re.MULTILINE)
_ESCAPE = re.compile(r"\\([^\w\s]|_)")
_DECORATION = re.compile(
    r"<(?:@[!&]?|\#|a?:\w+:)\d+>[ ]?"  # Mentions and custom emoji.
    r"|`|\|\||^(?:__?|~~)|(?:__?|~~)$"  # Inline code, spoilers, underlining and the like.
    r"|(?<=[!-~])[ ]+[^\x00-\u25ff]+$|^[^\x00-\u25ff]+[ ]+(?=[!-~]{3})",  # An emoji beside a row.
    re.MULTILINE,
)


def code_blocks(content: str) -> list[str]:
    r"""The text of each code block. What follows the fence may be a language or a first line.

    >>> code_blocks("```java\na``` or ```4\n5```")
    ['a', '4\n5']
    """
    blocks = []
    for block in _BLOCK.findall(content):
        if all(line.startswith(">") for line in block.split("\n")[1:]):
            block = _QUOTE.sub("", block)
        opening = _LANGUAGE.match(block)
        blocks.append(block[opening.end() :] if opening else block)
    return blocks


def plain_text(content: str) -> str:
    r"""The text outside code blocks, without its formatting.

    >>> plain_text("> **###**\n> ||\\#S#|| <:wave:1>")
    '###\n#S# '
    """
    text = _DECORATION.sub("", _QUOTE.sub("", _BLOCK.sub("\n", content)))
    # Stars at the edges of lines are emphasis, unless stars are what the text is drawn in.
    unstarred = _STARS.sub("", text)
    if "*" not in unstarred and not re.search(r"^[* ]*\*[* ]*$", text, re.MULTILINE):
        text = unstarred
    return _ESCAPE.sub(r"\1", text)
