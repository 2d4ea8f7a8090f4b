"""`marks.html`: one page, with no script and nothing to fetch, on which to review a class."""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from pathlib import Path
from statistics import median

from jinja2 import Environment, StrictUndefined
from markupsafe import Markup, escape
from pygments import highlight
from pygments.formatters.html import HtmlFormatter
from pygments.lexers.jvm import JavaLexer
from pygments.lexers.special import TextLexer

from solver.marking.marked import Marked
from solver.reading.text import printable
from solver.words import counted

_MOST_COLOURED = 100_000
"""A longer file is shown plain, as some texts take a very long time to colour."""


def page_for(download: str, teams: Sequence[Marked], left_out: Sequence[str]) -> str:
    numbered = [*enumerate(teams, 1)]
    by_fault = defaultdict(list)
    for number, team in numbered:
        for fault in team.faults:
            by_fault[fault].append((number, team))
    settled = [each for each in numbered if not _needs_a_person(each[1])]
    environment = Environment(
        autoescape=True, undefined=StrictUndefined, trim_blocks=True, lstrip_blocks=True
    )
    environment.filters |= {"prose": _prose, "number": "{:g}".format, "counted": counted}
    environment.filters["printable"] = printable
    template = environment.from_string(Path(__file__).with_name("page.html").read_text("utf-8"))
    return template.render(
        download=printable(download),
        teams=teams,
        left_out=left_out,
        median=median(team.points for _, team in settled) if settled else None,
        by_category=[*zip(*(team.categories for team in teams), strict=True)],
        needy=sorted(
            (each for each in numbered if _needs_a_person(each[1])),
            key=lambda each: -each[1].undecided,
        ),
        others=settled,
        by_fault=sorted(by_fault.items(), key=lambda item: -len(item[1])),
        listings=_listings,
        colours=Markup(HtmlFormatter().get_style_defs(".source")),  # type: ignore[no-untyped-call]
    )


def _needs_a_person(team: Marked) -> bool:
    """Points that every team has undecided, such as style's, do not set one apart."""
    return bool(team.doubts) or any(each.undecided and each.column for each in team.categories)


def _prose(text: str) -> Markup:
    """A sentence, escaped, with whatever is in backticks set as code."""
    return Markup(re.sub("`([^`]+)`", r"<code>\1</code>", str(escape(printable(text)))))


def _listings(team: Marked) -> Iterator[tuple[str, list[int], list[Markup]]]:
    """Each file's path, its faulty lines' numbers, and its lines, which Pygments has escaped."""
    for path, text in team.sources.items():
        text = "\n".join(map(printable, text.expandtabs(4).split("\n")))
        lexer = (JavaLexer if len(text) <= _MOST_COLOURED else TextLexer)(stripnl=False)
        lines = highlight(text, lexer, HtmlFormatter(nowrap=True)).splitlines()
        faulty = {line for file, line in team.faulty_lines if file == path.rpartition("/")[2]}
        yield path, sorted(faulty), [*map(Markup, lines)]
