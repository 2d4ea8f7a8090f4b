"""Replies that hand out mazes."""

from dataclasses import dataclass

import solver
from bot.replies.reply import Button, File, Reply, paragraphs


@dataclass(frozen=True)
class Recipe:
    """All that it takes to make the same maze again."""

    format: solver.Format
    kind: solver.Kind
    rows: int
    columns: int
    seed: int

    @property
    def name(self) -> str:
        return f"{self.format}-{self.kind}-{self.rows}x{self.columns}-{self.seed}.txt"

    @property
    def cells(self) -> int:
        """About how big the maze is: enough to tell a big job."""
        return 4 * self.rows * self.columns

    def make(self, max_cells: int) -> solver.Maze:
        size = (self.rows, self.columns)
        return solver.generate(size, self.seed, self.format, self.kind, max_cells=max_cells)


def generated_reply(
    recipe: Recipe, max_cells: int, upload_limit: int, *, offer_solution: bool
) -> Reply:
    """The maze file, with a button to solve it if the host allows solving."""
    maze = recipe.make(max_cells)
    file = File.of_text(recipe.name, [solver.maze_file(maze, recipe.format)], upload_limit)
    size = f"{recipe.rows}×{recipe.columns}"
    text = f"**{size} {recipe.format} maze · {recipe.kind} · seed {recipe.seed}**"
    solve = Button.to("Solve", "generated", *vars(recipe).values())
    return Reply(text, (file,), (solve,) if offer_solution else ())


def kit_reply(assignment: solver.Format | None) -> Reply:
    mazes = solver.kit(assignment)
    members = {name: [text] for name, text in solver.kit_files(mazes).items()}
    text = paragraphs(
        f"**Test kit: {len(mazes)} mazes, each with its expected output**",
        *(f"- `{maze.name}` {maze.purpose}" for maze in mazes),
    )
    return Reply(text, (File.zipped(f"{assignment or 'maze'}-kit", members),))
