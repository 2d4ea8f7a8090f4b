"""Replies that hand out mazes."""

import solver
from bot.controls import Recipe
from bot.replies.reply import MESSAGE_LIMIT, Button, File, Reply, code_block, fitting, paragraphs
from bot.replies.solution import headline
from solver.assignments import ASSIGNMENTS
from solver.runs.files import label_of

_BIGGEST_SHOWN = 33
"""A maze with no more rows or columns than this is shown in the message too."""


def generated_name(recipe: Recipe, maze: solver.Maze) -> str:
    size = f"{recipe.rows}x{recipe.columns}"
    return f"{maze.style.format or 'maze'}-{recipe.kind}-{size}-{recipe.seed}.txt"


def generated_reply(
    maze: solver.Maze,
    recipe: Recipe,
    course: solver.Course,
    upload_limit: int,
    *,
    offer_solution: bool,
) -> Reply:
    """The maze and its file, with a button to solve it if the host allows solving."""
    assignment = ASSIGNMENTS[recipe.format]
    file = File.of_text(
        generated_name(recipe, maze), course.file_of(maze, assignment), upload_limit
    )
    kind = " ".join(filter(None, [recipe.kind, maze.style.format, "maze"]))
    message = paragraphs(
        headline(maze, kind, f"seed {recipe.seed}"),
        code_block(file.data.decode()) if max(maze.shape) <= _BIGGEST_SHOWN else "",
        course.legend,
        course.rule,
        f"Start at {solver.walk(maze).step(1)}." if assignment.walks else "",
        *solver.cautions(maze, recipe.kind, course),
    )
    return Reply(message, (file,), (Button("Solve", recipe),) if offer_solution else ())


def kit_reply(
    mazes: list[solver.KitMaze], name: str, course: solver.Course, *, offer_check: bool
) -> Reply:
    files = solver.kit_files(mazes, apart=True, course=course)
    extras, real = sum(maze.is_extra for maze in mazes), [maze for maze in mazes if maze.text]
    top = f"**Test kit: {solver.counted(len(real), 'maze')}, each with its expected output**"
    ending = paragraphs(
        f"- {extras} extra dot mazes, which need other start values." if extras else "",
        course.legend,
        course.rule,
        "Run your program on them as `README.txt` says."
        + " Then zip the folder and `/check` it." * offer_check,
    )
    lines = [f"- `{label_of(maze.name)}` {maze.purpose}" for maze in real if not maze.is_extra]
    text = paragraphs(top, *fitting(lines, MESSAGE_LIMIT - len(top + ending) - 2), ending)
    members = {name: [content.encode()] for name, content in files.items()}
    return Reply(text, (File.zipped(f"{name}-kit", members),))
