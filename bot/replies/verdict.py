"""The reply to a program's output."""

from typing import Literal

import solver
from bot.controls import NOBODY
from bot.replies.reply import File, Reply, code_block, paragraphs
from bot.replies.solution import maze_attachment
from bot.replies.trace import step_button

Detail = Literal["short", "full", "no solutions"]


def verdict_reply(verdict: solver.Verdict, upload_limit: int, detail: Detail) -> Reply:
    """The verdict, then the first difference. The picture and the stepper give the answer away."""
    sign = "✅" if verdict.passed else "⏳" if "cut-short" in verdict.causes else "❌"
    top = f"**{sign} {verdict.summary}**"
    if detail == "short":
        more = [] if verdict.passed else ["`/check` shows the difference."]
        return Reply(paragraphs(top, verdict.message, notes=[*verdict.notes, *more]))
    excerpt = verdict.excerpt and code_block(verdict.excerpt)
    text = paragraphs(top, verdict.message, excerpt, notes=verdict.notes)
    if verdict.comparison is None or detail == "no solutions":
        return Reply(text)
    routes = File("routes.png", solver.png(verdict.comparison), "The two routes on the maze")
    if verdict.step is None or verdict.facing is None:
        return Reply(text, (routes,))
    maze = maze_attachment(verdict.comparison.maze, "maze.txt", upload_limit)
    button = step_button(
        f"Open the stepper at step {verdict.step:,}", verdict.step, verdict.facing, NOBODY
    )
    return Reply(text, (routes, maze), (button,))
