"""Handing out mazes: generated ones, and the test kit."""

from dataclasses import dataclass

import solver
from bot.controls import Recipe
from bot.memory import WALKING, Cost
from bot.replies.practice import generated_name, generated_reply, kit_reply
from bot.replies.reply import Reply
from bot.request import Job, Task
from bot.tasks.solving import Solve


@dataclass(frozen=True)
class Generate(Task):
    format: solver.Format
    kind: solver.Kind
    size: str | None
    """As it was typed."""
    seed: int

    @property
    def recipe(self) -> Recipe:
        size = solver.read_size(self.size) if self.size else solver.DEFAULT_SIZES[self.format]
        return Recipe(self.format, self.kind, *size, self.seed)

    @property
    def cost(self) -> Cost:
        return WALKING

    @property
    def cells(self) -> int:
        return (2 * self.recipe.rows + 1) * (2 * self.recipe.columns + 1)

    def run(self, job: Job) -> list[Reply]:
        request = job.request
        offer = request.access.has("solve")
        return [
            generated_reply(self.maze(job), self.recipe, request.upload_limit, offer_solution=offer)
        ]

    def maze(self, job: Job) -> solver.Maze:
        size = (self.recipe.rows, self.recipe.columns)
        return solver.generate(size, self.seed, self.format, self.kind, max_cells=job.max_cells)


class SolveGenerated(Generate):
    needs = "solve"

    def run(self, job: Job) -> list[Reply]:
        return [Solve().reply(self.maze(job), generated_name(self.recipe), job)]


@dataclass(frozen=True)
class Kit(Task):
    needs = "kit"
    assignment: solver.Format | None

    def run(self, job: Job) -> list[Reply]:
        course = job.config.course
        assignment = self.assignment or course.assignment
        algorithm: solver.Algorithm = "shortest" if course.accept == "shortest" else "recursive"
        return [kit_reply(solver.kit(assignment, course.search_order, algorithm), assignment)]
