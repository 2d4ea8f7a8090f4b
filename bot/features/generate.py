"""`/generate`: a maze from a seed, with a button that solves it."""

from dataclasses import dataclass

import solver
from bot.controls import Recipe
from bot.features.solve import Solve, headline
from bot.reply import Button, File, Reply, code_block, paragraphs
from bot.request import Request, Task
from solver.adopting import file_for, generate_for
from solver.assignments import ASSIGNMENTS, Format
from solver.generating import Kind, read_size
from solver.kits.cautions import described

_BIGGEST_SHOWN = 33
"""A maze with no more rows or columns than this is shown in the message too."""


@dataclass(frozen=True)
class Generate(Task):
    format: Format
    kind: Kind
    size: str | None
    """As it was typed."""
    seed: int

    def run(self, request: Request) -> list[Reply]:
        course, assignment = request.course, ASSIGNMENTS[self.format]
        size = read_size(self.size) if self.size else assignment.default_size
        recipe = Recipe(self.format, self.kind, *size, self.seed, course.has_own_characters or None)
        maze, name = _generated(recipe, request)
        file = File.of_text(name, file_for(course, maze, assignment), request.upload_limit)
        kind = f"{maze.style.format or ''} maze ({self.kind})".strip()
        text = paragraphs(
            headline(maze, kind, f"seed {self.seed}"),
            described(self.kind, course),
            code_block(file.data.decode()) if max(maze.shape) <= _BIGGEST_SHOWN else "",
            course.legend,
            course.rule,
            f"Start at {solver.walk(maze).step(1)}." if assignment.walks else "",
            *solver.cautions(maze, self.kind, course),
        )
        buttons = (Button("Solve", recipe),) if request.access.has("solve") else ()
        return [Reply(text, (file,), buttons)]


@dataclass(frozen=True)
class SolveGenerated(Task):
    needs = "solve"
    recipe: Recipe

    def run(self, request: Request) -> list[Reply]:
        return [Solve().reply(*_generated(self.recipe, request), request)]


def _generated(recipe: Recipe, request: Request) -> tuple[solver.Maze, str]:
    """The recipe's maze, and the name of its file."""
    course = request.course if recipe.in_own_characters else solver.Course()
    rows, columns, kind, seed = recipe.rows, recipe.columns, recipe.kind, recipe.seed
    maze = generate_for(course, (rows, columns), seed, recipe.format, kind, request.limits.cells)
    return maze, f"{maze.style.format or 'maze'}-{kind}-{rows}x{columns}-{seed}.txt"
