"""Solving and tracing: tasks that make one reply of each maze."""

from abc import abstractmethod
from dataclasses import dataclass

import solver
from bot.memory import SOLVING, TRACING, WALKING, Cost
from bot.replies.reply import Reply
from bot.replies.solution import solution_reply
from bot.replies.trace import trace_reply
from bot.request import Job, Request, Task
from bot.tasks.reading import asked_about, items_in, reply_to_each


class MazeTask(Task):
    needs = "solve"

    def run(self, job: Job) -> list[Reply]:
        items = asked_about(items_in(job), "maze", "perhaps", "output")
        return reply_to_each(job, items, lambda i: self.reply(i.maze(job), i.name, job.request))

    @abstractmethod
    def reply(self, maze: solver.Maze, name: str, request: Request) -> Reply: ...


@dataclass(frozen=True)
class Solve(MazeTask):
    algorithm: solver.Algorithm | None = None

    @property
    def cost(self) -> Cost:
        return WALKING if self.algorithm == "right-hand" else SOLVING

    def reply(self, maze: solver.Maze, name: str, request: Request) -> Reply:
        solution = solver.solve(maze, self.algorithm or "recursive")
        return solution_reply(solution, name, request.upload_limit)


@dataclass(frozen=True)
class Trace(MazeTask):
    facing: solver.Facing | None = None

    @property
    def cost(self) -> Cost:
        return TRACING

    def reply(self, maze: solver.Maze, name: str, request: Request) -> Reply:
        walk = solver.walk(maze, self.facing)
        return trace_reply(walk, name, request.upload_limit, request.access.user)
