"""Recognise the corridor handout's drawing by its characters alone, however misshapen it is."""

import re

from solver.output.printed import Printed

_ROW = re.compile(r"[-SE^v<>V* ]*+[+|][-+|SE^v<>V* ]*+$| *+[SE^v<>][SE^v<> ]*+$|--$")
_ARROW_ON_A_PATH = re.compile(r"[S>] *>|> *[E^v]|[E<^v] *<|< *S|\+ +[\^v] ")


def drawn_rows(printed: Printed) -> list[str]:
    """The lines that are made only of a drawing's characters."""
    rows = {line for line in set(printed.lines) if _ROW.match(line)}
    return [line.rstrip() for line in printed.lines if line in rows]


def has_drawn_path(printed: Printed) -> bool:
    r"""Whether a drawing has arrows that follow each other, or one where a wall could be.

    >>> [has_drawn_path(Printed(["+---+---+", row])) for row in ("| S > E |", "| S | v |")]
    [True, False]
    """
    rows = set(drawn_rows(printed)) if "+-" in printed.distinct or "|" in printed.distinct else ()
    return any(map(_ARROW_ON_A_PATH.search, rows))
