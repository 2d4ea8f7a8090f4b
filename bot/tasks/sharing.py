"""Posting a private verdict for the channel to see."""

from dataclasses import dataclass, replace

import discord

from bot.controls import ShareButton
from bot.replies.reply import Button, File, Reply, paragraphs
from bot.request import Job, Task

SHARED = Button("Shared", ShareButton(), enabled=False)


@dataclass(frozen=True)
class ShareVerdict(Task):
    """The first reply replaces the private message, with its button off. The next is public."""

    needs = "check"
    private: Reply
    sharer: str

    def run(self, job: Job) -> list[Reply]:
        files = []
        for part in job.parts:
            if part.problem:
                raise part.problem
            attachment = part.source.content
            assert isinstance(attachment, discord.Attachment)
            assert isinstance(part.data, bytes)
            files.append(File(part.source.name, part.data, attachment.description))
        buttons = tuple(each for each in self.private.buttons if each.control != SHARED.control)
        text = paragraphs(self.private.text, notes=[f"Shared by {self.sharer}"])
        return [
            replace(self.private, buttons=(*buttons, SHARED)),
            replace(self.private, text=text, files=tuple(files), buttons=buttons),
        ]
