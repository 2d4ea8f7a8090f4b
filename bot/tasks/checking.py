"""Judging output, and sharing a verdict."""

from dataclasses import dataclass, replace

import discord

import solver
from bot.controls import ShareButton
from bot.memory import CHECKING, Cost
from bot.replies.reply import Button, File, Reply
from bot.replies.verdict import Detail, verdict_reply
from bot.request import Job, Task
from bot.tasks.reading import Item, asked_about, items_in, reply_to_each


@dataclass(frozen=True)
class Check(Task):
    needs = "check"
    order: str | None = None
    accept: solver.Accept | None = None

    @property
    def cost(self) -> Cost:
        return CHECKING

    def run(self, job: Job) -> list[Reply]:
        items = items_in(job)
        mazes = [item for item in items if item.finding in ("maze", "perhaps")]
        outputs = asked_about([item for item in items if item not in mazes] or items, "output")
        maze = next((item for item in mazes if item not in outputs), None)
        detail: Detail = "full" if job.request.access.has("solve") else "no solutions"
        return reply_to_each(job, outputs, lambda output: self.reply(job, output, maze, detail))

    def reply(self, job: Job, output: Item, maze: Item | None, detail: Detail) -> Reply:
        request = job.request
        verdict = solver.check(
            output.part.read(),
            maze.part.read() if maze else None,
            **vars(request.parsing),
            max_cells=job.max_cells,
            rules=solver.Rules.from_options(self.order, self.accept),
        )
        reply = verdict_reply(verdict, request.upload_limit, detail)
        share = Button("Share in channel", ShareButton())
        return replace(reply, buttons=(*reply.buttons, share)) if request.private else reply


@dataclass(frozen=True)
class Share(Task):
    """Post a private verdict again, with its files, for the channel to see."""

    needs = "check"
    reply: Reply

    def run(self, job: Job) -> list[Reply]:
        files = []
        for part in job.parts:
            if part.problem:
                raise part.problem
            attachment = part.source.content
            assert isinstance(attachment, discord.Attachment)
            assert isinstance(part.data, bytes)
            files.append(File(part.source.name, part.data, attachment.description))
        return [replace(self.reply, files=tuple(files))]
