"""One step of a trace, for a press of the stepper."""

import re
from dataclasses import dataclass, replace

import solver
from bot.controls import Way
from bot.errors import RefusalError
from bot.replies.reply import Reply
from bot.replies.solution import maze_attachment
from bot.replies.stepper import stepper
from bot.request import Job, Task
from bot.tasks.reading import items_in


@dataclass(frozen=True)
class ShowStep(Task):
    """The owner's press moves the message. Anyone else's opens a stepper of their own."""

    needs = "solve"
    way: Way
    number: str
    """As it was typed."""
    footer: str

    def run(self, job: Job) -> list[Reply]:
        [item], request = items_in(job), job.request
        maze = item.maze(job)
        trace: solver.Walk | solver.Recursion
        if self.way.isupper():
            trace = solver.recurse(maze, self.way)
        else:
            trace = solver.walk(maze, solver.Direction[self.way.upper()])
        reply = self.reply(trace, request.access.user)
        if request.in_place:
            return [reply]
        return [replace(reply, files=(maze_attachment(maze, item.name, request.upload_limit),))]

    def reply(self, trace: solver.Walk | solver.Recursion, owner: int) -> Reply:
        digits = re.sub(r"[,\s]", "", self.number)
        if not (digits.isdecimal() and 1 <= int(digits) <= len(trace)):
            raise RefusalError(f"Give a step number from 1 to {len(trace):,}.")
        return stepper(trace, int(digits), owner, self.footer)
