"""Answering a request for help."""

from dataclasses import dataclass

from bot.config import Config
from bot.replies.help import help_reply
from bot.replies.reply import Reply
from bot.request import Job, Task


@dataclass(frozen=True)
class Help(Task):
    ways_to_post: str

    @classmethod
    def of(cls, config: Config, reads_messages: bool) -> "Help":
        ways = "by mentioning me" if config.course.servers else "by mentioning me or in a DM"
        channel = "a channel" if config.watch == "all" else "a watched channel"
        return cls(f"in {channel}, or {ways}" if reads_messages and config.watch else ways)

    def run(self, job: Job) -> list[Reply]:
        return [help_reply(job.course, job.limits, job.request.access, self.ways_to_post)]
