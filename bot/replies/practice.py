"""Replies that hand out mazes."""

import solver
from bot.controls import Recipe
from bot.replies.reply import Button, File, Reply, paragraphs


def generated_name(recipe: Recipe) -> str:
    return f"{recipe.format}-{recipe.kind}-{recipe.rows}x{recipe.columns}-{recipe.seed}.txt"


def generated_reply(
    maze: solver.Maze, recipe: Recipe, upload_limit: int, *, offer_solution: bool
) -> Reply:
    """The maze file, with a button to solve it if the host allows solving."""
    file = File.of_text(
        generated_name(recipe), [solver.maze_file(maze, recipe.format)], upload_limit
    )
    size = f"{recipe.rows}×{recipe.columns}"
    text = f"**{size} {recipe.format} maze · {recipe.kind} · seed {recipe.seed}**"
    return Reply(text, (file,), (Button("Solve", recipe),) if offer_solution else ())


def kit_reply(mazes: list[solver.KitMaze], assignment: solver.Format | None) -> Reply:
    members = {name: [text.encode()] for name, text in solver.kit_files(mazes).items()}
    text = paragraphs(
        f"**Test kit: {len(mazes)} mazes, each with its expected output**",
        *(f"- `{maze.name}` {maze.purpose}" for maze in mazes),
    )
    return Reply(text, (File.zipped(f"{assignment or 'maze'}-kit", members),))
