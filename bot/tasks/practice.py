"""Handing out mazes: generated ones, and the test kit."""

from dataclasses import dataclass

import solver
from bot.controls import Recipe
from bot.replies.practice import generated_name, generated_reply, kit_reply
from bot.replies.reply import Reply
from bot.request import Job, Task
from bot.tasks.solving import Solve
from solver.kits.mazes import course_kit


@dataclass(frozen=True)
class Generate(Task):
    format: solver.Format
    kind: solver.Kind
    size: str | None
    """As it was typed."""
    seed: int

    def run(self, job: Job) -> list[Reply]:
        size = solver.read_size(self.size) if self.size else solver.DEFAULT_SIZES[self.format]
        request, is_adopted = job.request, job.course.has_own_characters or None
        recipe = Recipe(self.format, self.kind, *size, self.seed, is_adopted)
        maze, solves = _maze_of(recipe, job), request.access.has("solve")
        return [
            generated_reply(maze, recipe, job.course, request.upload_limit, offer_solution=solves)
        ]


@dataclass(frozen=True)
class SolveGenerated(Task):
    needs = "solve"
    recipe: Recipe

    def run(self, job: Job) -> list[Reply]:
        maze = _maze_of(self.recipe, job)
        return [Solve().reply(maze, generated_name(self.recipe, maze), job)]


def _maze_of(recipe: Recipe, job: Job) -> solver.Maze:
    course = job.course if recipe.is_adopted else solver.Course()
    size = recipe.rows, recipe.columns
    return course.generate(size, recipe.seed, recipe.format, recipe.kind, job.limits.cells)


@dataclass(frozen=True)
class Kit(Task):
    needs = "kit"
    assignment: solver.Format | None

    def run(self, job: Job) -> list[Reply]:
        course, checks = job.course, job.request.access.has("check")
        name = self.assignment or course.assignment or "maze"
        return [kit_reply(course_kit(course, self.assignment), name, course, offer_check=checks)]
