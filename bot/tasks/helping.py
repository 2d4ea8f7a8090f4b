"""Answering a post that asks for help."""

from dataclasses import dataclass

from bot.replies.help import help_reply
from bot.replies.reply import Reply
from bot.request import Job, Task


@dataclass(frozen=True)
class Help(Task):
    reads_messages: bool

    def run(self, job: Job) -> list[Reply]:
        return [help_reply(job.config, job.request.access, reads_messages=self.reads_messages)]
