"""Post a private verdict for the channel to see."""

from dataclasses import dataclass, replace

from bot.controls import ShareButton
from bot.reply import Button, File, Reply, paragraphs
from bot.request import Request, Task

SHARED = Button("Shared", ShareButton(), enabled=False)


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
