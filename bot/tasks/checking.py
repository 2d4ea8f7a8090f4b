"""Judging output: one file, a whole run, or one verdict of an earlier run."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

import solver
from bot import carried_run
from bot.controls import ShareButton
from bot.errors import explain
from bot.replies.reply import Button, Reply
from bot.replies.run import run_reply
from bot.replies.verdict import short_verdict_reply, verdict_reply, what_was_judged
from bot.request import Job, Task
from bot.tasks.reading import Item, asked_about, items_in
from bot.tasks.run_files import run_files, unzipped

NOT_YOUR_OUTPUT = "Here a verdict is only for whoever posted the output. `/check` judges your own."


@dataclass(frozen=True)
class Check(Task):
    needs = "check"
    order: str | None = None
    accept: solver.Accept | None = None

    def run(self, job: Job) -> list[Reply]:
        items = items_in(job)
        mazes = [item for item in items if item.is_maze]
        others = [item for item in items if not item.is_maze]
        outputs = [item for item in others if item.may_be_output]
        if not outputs:
            # A grid with its route marked, but no border, looks like a maze with typos.
            broken = [item for item in mazes if item.content and item.content.error]
            outputs = asked_about(others or broken or items, "output")
            mazes = [item for item in mazes if (others or broken) and item not in outputs]
        return [self.reply(job, self.report(job, outputs, mazes))]

    def checker(self, job: Job) -> solver.Checker:
        checker = job.course.checker(job.reader, self.order, self.accept)
        return replace(checker, reveals=job.request.access.has("solve"))

    def report(self, job: Job, outputs: Sequence[Item], mazes: Sequence[Item]) -> solver.Report:
        return solver.check_run(
            *run_files(job, outputs, mazes), checker=self.checker(job), course=job.course
        )

    def reply(self, job: Job, report: solver.Report, *, in_full: bool = True) -> Reply:
        """A verdict for one output, and a summary for several."""
        request = job.request
        if len(report.results) == 1 and not (report.absent or any(report.missing.values())):
            reply = _one_verdict(job, report.results[0], in_full)
        else:
            carried = carried_run.pack(report, self.checker(job))
            fitting = carried if len(carried.data) <= request.upload_limit else None
            reply = run_reply(report, fitting, request.upload_limit, request.access.has("plan"))
        is_judged = any(result.verdict for result in report.results)
        if request.private and is_judged and request.access.may_share_verdicts:
            share = Button("Share in channel", ShareButton())
            return replace(reply, buttons=(*reply.buttons, share))
        return reply


@dataclass(frozen=True)
class OpenVerdict(Check):
    """Judge one output of a run again, from the zip that the run's summary carries."""

    wanted: int | str = 0
    """Its number, or words from its name."""

    def run(self, job: Job) -> list[Reply]:
        [part] = job.parts
        files, checker = carried_run.unpack(unzipped(job, part), self.wanted, self.checker(job))
        report = solver.check_run(files, checker=checker, course=job.course)
        # A console and its file may be all that was kept of a run, but no other maze is due now.
        return [self.reply(job, solver.Report(report.results[:1]))]


def _one_verdict(job: Job, result: solver.Result, in_full: bool) -> Reply:
    if result.verdict is None:
        assert result.error is not None
        return explain(result.error)
    if in_full:
        return verdict_reply(result.verdict, what_was_judged(result), job.request.upload_limit)
    return short_verdict_reply(result.verdict, what_was_judged(result))
