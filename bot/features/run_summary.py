"""The one reply to several outputs: the score, what failed, and a menu that opens any verdict."""

from collections.abc import Iterator
from dataclasses import replace

import solver
from bot.controls import FindButton, VerdictMenu
from bot.reply import (
    CHOICE_LIMIT,
    MENU_CHOICES,
    MESSAGE_LIMIT,
    Button,
    Choice,
    File,
    Menu,
    Reply,
    fitting,
    paragraphs,
)
from solver.reports.remarks import names
from solver.reports.tables import marks_sheet
from solver.words import sentences

_FEW = 3
"""Up to this many outputs or teams are each shown in full, whether they pass or not."""
_LONGEST_PLAN = 100
"""A run of more outputs than this is a class's, and gets no testing plan."""
_ROOM = MESSAGE_LIMIT - 70
"""The characters that a summary may take. The rest is for the note on who shared it."""


def run_reply(
    report: solver.Report, carried: File | None, upload_limit: int, plan: bool, changes: str = ""
) -> Reply:
    """`carried` holds the outputs, for the menu. It is None if they are too big to attach.

    `changes` is a line on any options that the user set.
    """
    results, files = report.results, []
    if plan and len(results) <= _LONGEST_PLAN and not _is_a_class(report):
        files.append(File.of_text("testing.txt", [solver.testing_plan(report)], upload_limit))
    if len(report.rows) > 1 and report.is_marked:
        files.append(File.of_text("marks.csv", marks_sheet(report), upload_limit))
    if len(report.rows) > 1 or len(results) > MENU_CHOICES:
        files.append(File.of_text("results.csv", [solver.csv_table(report)], upload_limit))
    notes = [*filter(None, [_judged_alone_note(report)])]
    if carried is None:
        notes.append(
            "These outputs are too big for a menu. Check one by itself to see more about it."
        )
        return Reply(_text(report, changes, notes), tuple(files))
    carried = replace(carried, description="A copy of the outputs, which the menu reads")
    more = (Button("Find another verdict", FindButton()),) if len(results) > MENU_CHOICES else ()
    return Reply(_text(report, changes, notes), (*files, carried), more, menu=_menu(report))


def sign(verdict: solver.Verdict | None) -> str:
    if verdict is None:
        return "❔"
    return "✅" if verdict.passed else "⏳" if verdict.fact.cause == "cut-short" else "❌"


def _is_a_class(report: solver.Report) -> bool:
    """True for several teams' runs. False when a few teammates only compare their outputs."""
    return len(report.rows) > 1 and (len(report.results) > _FEW or bool(report.absent))


def _text(report: solver.Report, changes: str, notes: list[str]) -> str:
    """The score and what explains it, and then as many of the other lines as fit."""
    top = paragraphs(f"**{_sign_of_run(report)} {report.summary}**", changes, *_remarks(report))
    lines = _team_lines(report) if _is_a_class(report) else _output_lines(report)
    room = _ROOM - len(paragraphs(top, notes=notes))
    return paragraphs(top, *fitting([*lines], room), notes=notes)


def _sign_of_run(report: solver.Report) -> str:
    """A run that leaves out some of its mazes is never ✅, even if all that was run passes."""
    is_whole = not any(report.missing.values())
    if report.passed:
        return "✅" if is_whole else "⬜"
    failed = any(result.passed is False and report.counts(result) for result in report.results)
    return "❌" if failed or report.absent or (report.is_marked and not is_whole) else "❔"


def _team_lines(report: solver.Report) -> Iterator[str]:
    for team in sorted(report.rows.values(), key=lambda team: team.passed and not team.reason):
        yield f"`{team.label}`: {team.summary}" + (f". {team.reason}" if team.reason else "")
        if len(report.rows) <= _FEW:
            yield from _remarks(team)


def _output_lines(report: solver.Report) -> Iterator[str]:
    """A line for each kind of failure, without any of its words that the remarks have already."""
    is_few, said = len(report.results) <= _FEW, " ".join(report.remarks)
    alike: dict[tuple[str, str], list[str]] = {}
    for result in report.results:
        verdict, words = result.verdict, [result.summary]
        if verdict:
            words += [verdict.fact.text] * is_few
            words += verdict.hint.lines or [verdict.fact.tip]
        line = (sign(verdict), sentences(*(each for each in words if each not in said)))
        if not report.counts(result):
            line = ("▫️", "This is not for any maze that is due, so it doesn't count.")
        if is_few or not (result.passed and report.counts(result)):
            alike.setdefault(line, []).append(result.label)
    for (mark, text), labels in alike.items():
        yield (
            f"{mark} {names(labels)}: {text}"
            if text
            else f"{mark} That happens in {names(labels)}."
        )
    for name, mazes in report.missing.items():
        whose = f" from `{report.rows[name].label}`" if name and len(report.rows) > 1 else ""
        if mazes:
            advice = "Run your program on each, and send what it prints."
            yield f"⬜ I found no output{whose} for {names(mazes)}. {advice}"


def _remarks(report: solver.Report) -> list[str]:
    return [f"💡 {remark}" for remark in report.remarks[:1]] + report.remarks[1:]


def _judged_alone_note(report: solver.Report) -> str:
    alone = names((result.label for result in report.results if result.is_alone), "or")
    return alone and f"I found no maze file for {alone}, so I used the maze in the output."


def _menu(report: solver.Report) -> Menu:
    """The failures come first, as only so many choices fit."""
    numbered = sorted(enumerate(report.results), key=lambda each: bool(each[1].passed))
    choices = (
        Choice(
            f"{sign(result.verdict)} {result.label}",
            str(number),
            result.summary[:CHOICE_LIMIT],
        )
        for number, result in numbered[:MENU_CHOICES]
    )
    return Menu("See more about one output", VerdictMenu(), tuple(choices))
