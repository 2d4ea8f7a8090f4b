"""The reply to one output."""

import solver
from bot.controls import NOBODY, StepButton
from bot.replies.reply import Button, File, Reply, code_block, paragraphs
from bot.replies.solution import MAZE_FILE_NOTE, maze_attachment


def sign(verdict: solver.Verdict | None) -> str:
    if verdict is None:
        return "❔"
    return "✅" if verdict.passed else "⏳" if "cut-short" in verdict.causes else "❌"


def short_verdict_reply(verdict: solver.Verdict, subject: str) -> Reply:
    """The verdict in words alone, for a channel that did not ask for more."""
    more = ["`/check` shows the difference."] if verdict.excerpt or verdict.comparison else []
    return Reply(paragraphs(*_words(verdict, subject), notes=[*verdict.notes, *more]))


def verdict_reply(verdict: solver.Verdict, subject: str, upload_limit: int) -> Reply:
    """The verdict, the first difference, a picture of it, and a way into the stepper there."""
    parts = [*_words(verdict, subject), verdict.excerpt and code_block(verdict.excerpt)]
    if verdict.comparison is None:
        return Reply(paragraphs(*parts, notes=verdict.notes))
    routes = File("routes.png", solver.png(verdict.comparison), "The two routes on the maze")
    if verdict.step is None or verdict.facing is None:
        return Reply(paragraphs(*parts, notes=verdict.notes), (routes,))
    maze = verdict.comparison.maze
    step = StepButton(verdict.facing.word, NOBODY, verdict.step, "O", maze.style.format)
    return Reply(
        paragraphs(*parts, notes=[*verdict.notes, MAZE_FILE_NOTE]),
        (routes, maze_attachment(maze, "maze.txt", upload_limit)),
        (Button(f"Open the stepper at step {verdict.step:,}", step),),
    )


def what_was_judged(result: solver.Result) -> str:
    """Which file a verdict is about, and what it was held to."""
    output, maze = result.pair.output, result.pair.maze
    if maze is None:
        return f"`{output.label}`, judged alone"
    whose = "the kit's " if result.pair.uses_the_kit else ""
    return f"`{output.label}`, for {whose}`{maze.label}`"


def _words(verdict: solver.Verdict, subject: str) -> list[str]:
    return [f"**{sign(verdict)} {verdict.summary}**", subject, verdict.message]
