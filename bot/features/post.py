"""Answer a post, which does not say what it holds or what it wants."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass

import solver
from bot.controls import AnswerButton
from bot.errors import RefusalError
from bot.features.check import NOT_YOUR_OUTPUT, Check
from bot.features.items import Item, asked_about, items_in, reply_to_each
from bot.features.solve import Solve
from bot.reply import Button, Reply
from bot.request import Request, Task
from solver.recognising.content import is_statement
from solver.reports.mazes import stem_of

_CANNOT_SEE = (
    "I am not allowed to read that message. Open its menu, and choose Apps > `Solve maze`."
)


@dataclass(frozen=True)
class AnswerPost(Task):
    """Solve a post's mazes and judge its output. Unless `asked`, ignore whatever is in doubt."""

    asked: bool
    partly_hidden: bool = False
    """Whether Discord may have withheld text, as it does without the message content intent."""
    button_instead: AnswerButton | None = None
    """The button to reply with in place of any answer, where a channel must not see one."""
    may_judge: bool = True
    may_judge_quoted: bool = True
    """Whether the asker may have the verdict on output in this post, and in the one it quotes."""

    def run(self, request: Request) -> list[Reply]:
        access, items = request.access, items_in(request)
        own = [item for item in items if not item.source.quoted]
        quoted = [item for item in items if item.source.quoted]
        # A reply that brings nothing of its own is about the message that it replies to.
        brings_its_own = any(item.finding != "nothing" or item.may_be_output for item in own)
        meant = own if brings_its_own else quoted or own
        mazes = [item for item in meant if self._is_maze(item)]
        given = mazes or [item for item in quoted if self._is_maze(item)]
        outputs = [item for item in meant if item.may_be_output]
        if mazes and not outputs and not any(item.is_maze for item in quoted):
            outputs = [item for item in quoted if item.may_be_output]
        if len(given) == 1 and not outputs and request.course.rule:
            outputs = [*_lists_of_moves(meant, given[0], request)][:1]
        if not (self.asked or given or any(_is_surely_output(item, request) for item in outputs)):
            outputs = []

        if self.asked and not outputs:
            mazes = mazes or self._likeliest(meant)
        if self.asked and not (outputs and mazes and access.has("solve")):
            access.require("check" if outputs else "solve")
        outputs = outputs if access.has("check") else []
        # Mazes that come with several outputs are for checking those, and are not solved.
        mazes = mazes if access.has("solve") and len(outputs) < 2 else []
        if self.button_instead and (mazes or outputs):
            label = "Show my verdict" if outputs else "Show me the answer"
            button = Button(label, self.button_instead)
            return [Reply("Answers are private here.", buttons=(button,))]
        allowed = (self.may_judge_quoted if item in quoted else self.may_judge for item in outputs)
        if not all(allowed):
            raise RefusalError(NOT_YOUR_OUTPUT)
        solutions = reply_to_each(request, mazes, Solve().reply)
        return solutions + self._verdicts(request, outputs, given)

    def _is_maze(self, item: Item) -> bool:
        return item.is_maze and (self.asked or item.finding == "maze")

    def _verdicts(self, request: Request, outputs: list[Item], mazes: list[Item]) -> list[Reply]:
        if not outputs:
            return []
        report = Check().report(request, outputs, mazes)
        is_certain = any(item.finding == "output" for item in outputs)
        if self.asked or is_certain or any(result.verdict for result in report.results):
            return [Check().reply(request, report, in_full=request.private)]
        return []

    def _likeliest(self, items: list[Item]) -> list[Item]:
        """When nothing looks like a maze, the item whose error will best say what is wrong."""
        items = [*filter(_is_more_than_a_line, items)]
        if not items and self.partly_hidden:
            raise RefusalError(_CANNOT_SEE)
        return asked_about(items)


def _lists_of_moves(items: list[Item], maze: Item, request: Request) -> Iterator[Item]:
    """The items that list a path through this maze. Only the maze shows that they are not chat."""
    for item in items:
        with suppress(solver.MazeError, RefusalError):
            text = item.source.read()
            if not is_statement(text):
                solver.check(text, maze.maze(request), course=request.course)
                yield Item(item.source, "output")


def _is_surely_output(item: Item, request: Request) -> bool:
    """Whether it is plainly output, or is a file that is named for one of the course's mazes."""
    stems = {stem_of(name) for name, _ in request.course.mazes}
    source = item.source
    return item.is_plainly_output or (not source.is_typed and stem_of(source.name) in stems)


def _is_more_than_a_line(item: Item) -> bool:
    """One line of chat deserves a pointer to `/help`, and not an error about its walls."""
    text = item.source.content
    return not isinstance(text, str) or "\n" in text.strip()
