"""Answering a post, which does not say what it holds or what it wants."""

from dataclasses import dataclass

from bot.access import Feature
from bot.errors import RefusalError
from bot.memory import CHECKING, Cost
from bot.replies.reply import Reply
from bot.request import Job, Task
from bot.tasks.checking import Check
from bot.tasks.reading import Item, asked_about, items_in, reply_to_each
from bot.tasks.solving import Solve

_FEATURES: dict[str, Feature] = {"maze": "solve", "output": "check"}
_CANNOT_SEE = (
    "I am not allowed to read that message. Open its menu, and choose Apps > `Solve maze`."
)


@dataclass(frozen=True)
class AnswerPost(Task):
    """Solve the mazes and judge the output. Unasked, only what is plainly one or the other."""

    asked: bool
    partly_hidden: bool = False
    """Whether Discord may have withheld text, as it does without the message content intent."""

    @property
    def cost(self) -> Cost:
        return CHECKING

    def run(self, job: Job) -> list[Reply]:
        items, access = items_in(job), job.request.access
        if self.asked:
            items = self._meant(items)
        else:
            items = [
                i for i in items if i.finding in _FEATURES and access.has(_FEATURES[i.finding])
            ]
        return reply_to_each(job, items, lambda item: _reply(job, item))

    def _meant(self, items: list[Item]) -> list[Item]:
        """What is in the post or, if nothing is, in the message that it replies to."""
        own = [item for item in items if not item.part.source.quoted]
        quoted = [item for item in items if item.part.source.quoted]
        items = quoted if quoted and all(item.finding == "nothing" for item in own) else own
        items = [*filter(_has_substance, items)]
        if not items and self.partly_hidden:
            raise RefusalError(_CANNOT_SEE)
        return asked_about(items, "maze", "perhaps", "output")


def _reply(job: Job, item: Item) -> Reply:
    job.request.access.require(_FEATURES.get(item.finding, "solve"))
    if item.finding == "output":
        return Check().reply(job, item, None, "short")
    return Solve().reply(item.maze(job), item.name, job.request)


def _has_substance(item: Item) -> bool:
    """A line of chat deserves a pointer to `/help`, and not an error about its walls."""
    text = item.part.data
    return item.finding != "nothing" or not isinstance(text, str) or "\n" in text.strip()
