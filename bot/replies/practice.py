"""Replies that hand out mazes."""

import solver
from bot.controls import Recipe
from bot.replies.reply import Button, File, Reply, code_block, paragraphs
from bot.replies.solution import headline

_BIGGEST_SHOWN = 33
"""A maze with no more rows or columns than this is shown in the message too."""


def generated_name(recipe: Recipe) -> str:
    return f"{recipe.format}-{recipe.kind}-{recipe.rows}x{recipe.columns}-{recipe.seed}.txt"


def generated_reply(
    maze: solver.Maze, recipe: Recipe, upload_limit: int, *, offer_solution: bool
) -> Reply:
    """The maze and its file, with a button to solve it if the host allows solving."""
    pieces = solver.maze_pieces(maze, recipe.format)
    file = File.of_text(generated_name(recipe), pieces, upload_limit)
    is_dot, is_shown = recipe.format == "dot", max(maze.shape) <= _BIGGEST_SHOWN
    message = paragraphs(
        headline(maze, f"{recipe.kind} {recipe.format} maze", f"seed {recipe.seed}"),
        code_block(solver.maze_file(maze, recipe.format)) if is_shown else "",
        f"Start at {solver.walk(maze).step(1)}." if is_dot else "",
        *solver.cautions(maze, recipe.kind),
    )
    return Reply(message, (file,), (Button("Solve", recipe),) if offer_solution else ())


def kit_reply(mazes: list[solver.KitMaze], assignment: solver.Format | None) -> Reply:
    files = solver.kit_files(mazes, apart=True)
    extras = sum(maze.is_extra for maze in mazes)
    text = paragraphs(
        f"**Test kit: {len(mazes)} mazes, each with its expected output**",
        *(f"- `{maze.name}` {maze.purpose}" for maze in mazes if not maze.is_extra),
        f"- {extras} extra dot mazes, which need other start values." if extras else "",
        "Run your program on them as `README.txt` says. Then zip the folder and `/check` it.",
    )
    members = {name: [content.encode()] for name, content in files.items()}
    return Reply(text, (File.zipped(f"{assignment or 'maze'}-kit", members),))
