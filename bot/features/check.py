"""Check output: one file gets its verdict, and several get a summary. Either can then be shared."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import partial

import solver
from bot.controls import NOBODY, ShareButton, StepButton
from bot.errors import RefusalError, explain
from bot.features import carried_run
from bot.features.items import Item, asked_about, items_in
from bot.features.run_summary import run_reply, sign
from bot.features.solve import maze_attachment
from bot.reply import MIB, Button, File, Reply, code_block, paragraphs
from bot.request import Request, Source, Task
from solver.course import Accept, with_rules
from solver.reports.remarks import on_own_rules
from solver.reports.result import Result
from solver.words import numbered

_PASTED_OUTPUT, _PASTED_MAZE = "pasted output", "pasted maze"
NOT_YOUR_OUTPUT = (
    "In this server, only the person who posted an output can have it checked. "
    "Use `/check` on your own."
)
_RULES_ARE_SET = (
    "Your course has set which paths pass, so I can't use another rule. "
    "Run `/check` again without `order` and `accept`."
)
_CHARACTERS_ARE_SET = (
    "Your assignment says where a maze's walls and ends are, so I can't read it another way. "
    "Run `/check` again without `wall`, `start` and `end`."
)
_OWN_RULES = "**This check has its own rules.**"
SHARED = Button("Shared", ShareButton(), enabled=False)


@dataclass(frozen=True)
class Check(Task):
    needs = "check"
    order: str | None = None
    accept: Accept | None = None

    def run(self, request: Request) -> list[Reply]:
        items = items_in(request)
        mazes = [item for item in items if item.is_maze]
        others = [item for item in items if not item.is_maze]
        outputs = [item for item in others if item.may_be_output]
        if not outputs:
            # A grid with its route marked, but no border, looks like a maze with typos.
            broken = [item for item in mazes if item.examined and item.examined.error]
            outputs = asked_about(request, others or broken or items, "output")
            mazes = [item for item in mazes if (others or broken) and item not in outputs]
        return [self.reply(request, self.report(request, outputs, mazes))]

    def reader(self, request: Request) -> solver.Reader:
        reader, course = request.reader, with_rules(request.course, self.order, self.accept)
        if (
            reader.wall or reader.start or reader.end
        ) and not request.may_check_in_other_characters:
            raise RefusalError(_CHARACTERS_ARE_SET)
        if course.rules == request.course.rules:
            return reader
        if not request.may_set_rules:
            raise RefusalError(_RULES_ARE_SET)
        return replace(reader, course=course)

    def changes(self, request: Request) -> str:
        """A line on the options that the user set, so that no pass is taken for the course's."""
        said = on_own_rules(self.reader(request), request.course)
        return said and f"{_OWN_RULES} {said}"

    def report(self, request: Request, outputs: list[Item], mazes: list[Item]) -> solver.Report:
        files, set_mazes = _run_files(request, outputs, mazes)
        reader, reveals = self.reader(request), request.access.has("solve")
        return solver.check_run(files, set_mazes, reader=reader, reveals=reveals)

    def reply(self, request: Request, report: solver.Report, *, in_full: bool = True) -> Reply:
        """A verdict for one output, and a summary for several."""
        is_judged = any(result.verdict for result in report.results)
        changes, limit = self.changes(request) if is_judged else "", request.upload_limit
        if len(report.results) == 1 and not (report.absent or any(report.missing.values())):
            reply = _result_reply(report.results[0], limit, in_full, changes)
        else:
            carried = carried_run.pack(report, self.reader(request))
            attached = carried if len(carried.data) <= limit else None
            reply = run_reply(report, attached, limit, request.access.has("plan"), changes)
        if request.private and is_judged and request.access.may_share_verdicts:
            share = Button("Share in channel", ShareButton())
            return replace(reply, buttons=(*reply.buttons, share))
        return reply


@dataclass(frozen=True)
class OpenVerdict(Check):
    """Judge one output of a run again, from the zip that the run's summary carries."""

    wanted: int | str = 0
    """Its number, or words from its name."""
    summary: str = ""
    """The text of the run's summary."""

    def changes(self, request: Request) -> str:
        return next((line for line in self.summary.split("\n") if line.startswith(_OWN_RULES)), "")

    def run(self, request: Request) -> list[Reply]:
        members = _unzipped(request, request.sources[0])
        reader, reveals = self.reader(request), request.access.has("solve")
        result = carried_run.reopen(members, self.wanted, reader, reveals=reveals)
        return [self.reply(request, solver.Report((result,), {result.team: ""}))]


def _run_files(
    request: Request, outputs: Sequence[Item], mazes: Sequence[Item]
) -> tuple[list[solver.RunFile], list[solver.RunFile]]:
    """The run's files, and the mazes that the `maze` option has set for every team."""
    pasted_mazes = [item for item in mazes if item.source.is_typed]
    pasted_outputs = [item for item in outputs if item.source.is_typed]
    names = dict.fromkeys(pasted_outputs, _PASTED_OUTPUT)
    names |= dict.fromkeys(pasted_mazes, _PASTED_MAZE)
    # Pastes have no names to be paired by, so several go by their order or not at all.
    if len(pasted_mazes) == len(pasted_outputs) > 1:
        for number, (maze, output) in enumerate(zip(pasted_mazes, pasted_outputs, strict=True), 1):
            names |= {maze: f"pasted maze {number}", output: f"pasted maze {number}.out"}
    elif len(pasted_mazes) > 1:
        mazes = [item for item in mazes if item not in pasted_mazes]

    files: list[solver.RunFile] = []
    set_mazes: list[solver.RunFile] = []
    zips = [item for item in outputs if item.source.is_zip]
    names |= dict(zip(zips, numbered(item.source.name for item in zips), strict=True))
    for item in (*outputs, *mazes):
        source, is_output = item.source, item in outputs
        name = names.get(item, source.name)
        if source.is_zip and not source.problem:
            # Each of several zips is a team's folder.
            folder = f"{name}/" if is_output and len(outputs) > 1 else ""
            found = [replace(each, name=folder + each.name) for each in _unzipped(request, source)]
        else:
            read = partial(_read, source)
            found = [solver.RunFile(name, read, source.size, "output" if is_output else "maze")]
        (set_mazes if source.sent_as == "maze" else files).extend(found)
    return files, set_mazes


def _unzipped(request: Request, archive: Source) -> list[solver.RunFile]:
    return solver.files_in_zip(archive.read_bytes(), int(request.limits.largest_file_mib * MIB))


def _read(source: Source) -> str | bytes:
    """Raise a source's problem as a `MazeError`, so that the run goes on to its other files."""
    try:
        return source.read()
    except RefusalError as refusal:
        raise solver.MazeError(str(refusal)) from None


def _result_reply(result: Result, upload_limit: int, in_full: bool, changes: str) -> Reply:
    """The reply to one output. Unless `in_full` it is words alone, to take little of a channel."""
    verdict = result.verdict
    if verdict is None:
        assert result.error is not None
        return explain(result.error)
    notes = (*filter(None, [_what_was_checked(result)]), *verdict.notes)
    if not in_full and (verdict.excerpt or verdict.comparison):
        notes = (*notes, "`/check` shows more.")
        verdict = replace(verdict, excerpt="", comparison=None)
    return verdict_reply(replace(verdict, notes=notes), upload_limit, changes)


def verdict_reply(verdict: solver.Verdict, upload_limit: int, changes: str = "") -> Reply:
    """The verdict, the first difference, a picture of it, and a way into the stepper there."""
    top, excerpt = paragraphs(f"**{sign(verdict)} {verdict.summary}**", changes), verdict.excerpt
    text = paragraphs(
        top, *_message_lines(verdict), excerpt and code_block(excerpt), notes=verdict.notes
    )
    if verdict.comparison is None:
        return Reply(text)
    routes = File(
        "routes.png", solver.png(verdict.comparison), "Your path and the correct one, on the maze"
    )
    if verdict.step is None or verdict.facing is None:
        return Reply(text, (routes,))
    maze = verdict.comparison.maze
    step = StepButton(verdict.facing.word, NOBODY, verdict.step, "O", maze.style.format)
    return Reply(
        text,
        (routes, maze_attachment(maze, "maze.txt", upload_limit)),
        (Button(f"Show step {verdict.step:,} of the correct walk", step),),
    )


def _message_lines(verdict: solver.Verdict) -> list[str]:
    """A hint that lists several faults gives each a line, as one paragraph is hard to read."""
    lines = verdict.hint.lines
    return [verdict.fact.text, *lines] if verdict.suspects and lines[1:] else [verdict.message]


def _what_was_checked(result: Result) -> str:
    """Which output a verdict is about, and which maze it was checked against."""
    run = result.run
    # The tester's runs are named as their mazes are.
    name = "" if run.name in (_PASTED_OUTPUT, run.maze_name) else f" `{result.label}`"
    if run.maze is None:
        return name and f"Checked{name}."
    whose = "the kit's " if result.purpose else ""
    is_pasted = run.maze_name == _PASTED_MAZE
    against = "the pasted maze" if is_pasted else f"{whose}`{result.maze_label}`"
    return f"Checked{name} against {against}."


@dataclass(frozen=True)
class ShareVerdict(Task):
    """Make two replies: the public copy, and the private message with its button turned off."""

    needs = "check"
    private: Reply
    sharer: str
    descriptions: tuple[str | None, ...]
    """The alternative text of each of its files."""

    def run(self, request: Request) -> list[Reply]:
        files = tuple(
            File(source.name, source.read_bytes(), description)
            for source, description in zip(request.sources, self.descriptions, strict=True)
        )
        buttons = tuple(each for each in self.private.buttons if each.control != SHARED.control)
        text = paragraphs(self.private.text, notes=[f"Shared by {self.sharer}"])
        return [
            replace(self.private, text=text, files=files, buttons=buttons),
            replace(self.private, buttons=(*buttons, SHARED)),
        ]
