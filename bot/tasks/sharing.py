"""Posting a private verdict for the channel to see."""

from dataclasses import dataclass, replace

from bot.controls import ShareButton
from bot.replies.reply import Button, File, Reply, paragraphs
from bot.request import Job, Task

SHARED = Button("Shared", ShareButton(), enabled=False)


@dataclass(frozen=True)
class ShareVerdict(Task):
    """The first reply is public. The next replaces the private message, with its button off."""

    needs = "check"
    private: Reply
    sharer: str
    descriptions: tuple[str | None, ...]
    """The alternative text of each of its files."""

    def run(self, job: Job) -> list[Reply]:
        files = []
        for part, description in zip(job.parts, self.descriptions, strict=True):
            if part.problem:
                raise part.problem
            assert isinstance(part.data, bytes)
            files.append(File(part.source.name, part.data, description))
        buttons = tuple(each for each in self.private.buttons if each.control != SHARED.control)
        text = paragraphs(self.private.text, notes=[f"Shared by {self.sharer}"])
        return [
            replace(self.private, text=text, files=tuple(files), buttons=buttons),
            replace(self.private, buttons=(*buttons, SHARED)),
        ]
