"""One step of a trace, for a press of the stepper."""

import re
from collections.abc import Hashable
from dataclasses import dataclass, replace

import solver
from bot.errors import RefusalError
from bot.memory import WALKING, Cost
from bot.replies.reply import Reply
from bot.replies.solution import maze_attachment
from bot.replies.trace import stepper
from bot.request import Job, Task
from bot.tasks.reading import items_in


@dataclass(frozen=True)
class ShowStep(Task):
    """The owner's press moves the message. Anyone else's opens a stepper of their own."""

    needs = "solve"
    facing: solver.Facing
    number: str
    """As it was typed."""
    footer: str
    cache_key: Hashable

    @property
    def cost(self) -> Cost:
        return WALKING

    def run(self, job: Job) -> list[Reply]:
        [item], request = items_in(job), job.request
        walk = job.walks[self.cache_key] = solver.walk(item.maze(job), self.facing)
        reply = self.reply(walk, request.access.user)
        if request.in_place:
            return [reply]
        return [
            replace(reply, files=(maze_attachment(walk.maze, item.name, request.upload_limit),))
        ]

    def reply(self, walk: solver.Walk, owner: int) -> Reply:
        digits = re.sub(r"[,\s]", "", self.number)
        if not (digits.isdecimal() and 1 <= int(digits) <= len(walk)):
            raise RefusalError(f"Give a step number from 1 to {len(walk):,}.")
        return stepper(walk, int(digits), owner, self.footer)
