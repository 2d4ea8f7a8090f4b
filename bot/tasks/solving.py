"""Solving and tracing: tasks that make one reply of each maze."""

from abc import abstractmethod
from dataclasses import dataclass

import solver
from bot.errors import RefusalError
from bot.replies.reply import Reply
from bot.replies.solution import solution_reply
from bot.replies.trace import trace_reply
from bot.request import Job, Task
from bot.tasks.reading import asked_about, items_in, reply_to_each


class MazeTask(Task):
    needs = "solve"

    def run(self, job: Job) -> list[Reply]:
        items = asked_about(items_in(job), "maze", "perhaps", "output")
        return reply_to_each(job, items, lambda i: self.reply(i.maze(job), i.name, job))

    @abstractmethod
    def reply(self, maze: solver.Maze, name: str, job: Job) -> Reply: ...


@dataclass(frozen=True)
class Solve(MazeTask):
    algorithm: solver.Algorithm | None = None
    """By default, the course's."""

    def reply(self, maze: solver.Maze, name: str, job: Job) -> Reply:
        course = job.course
        solution = solver.solve(maze, self.algorithm or course.algorithm, course.search_order)
        return solution_reply(solution, name, job.request.upload_limit)


@dataclass(frozen=True)
class TraceMaze(MazeTask):
    algorithm: solver.Algorithm | None = None
    """By default, the course's."""
    facing: solver.Facing | None = None

    def reply(self, maze: solver.Maze, name: str, job: Job) -> Reply:
        course, request = job.course, job.request
        if self.algorithm == "recursive" and self.facing:
            raise RefusalError(
                "`facing` is for the right-hand walk. The recursive search has none."
            )
        by_default = course.traced == "recursive" and not (self.algorithm or self.facing)
        trace: solver.Walk | solver.Recursion
        if self.algorithm == "recursive" or by_default:
            trace = solver.recurse(maze, course.search_order)
        else:
            trace = solver.walk(maze, self.facing)
        return trace_reply(trace, name, request.upload_limit, request.access.user)
