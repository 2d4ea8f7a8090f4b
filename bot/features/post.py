"""Answer a post, which does not say what it holds or what it wants."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from typing import NamedTuple

import solver
from bot.controls import AnswerButton
from bot.errors import RefusalError
from bot.features.check import NOT_YOUR_OUTPUT, Check
from bot.features.items import Item, asked_about, items_in, reply_to_each
from bot.features.solve import Solve
from bot.reply import Button, Reply
from bot.request import Request, Task
from solver.recognising.answers import lists_a_path
from solver.recognising.chat import is_list_of_moves
from solver.recognising.content import is_statement
from solver.reports.mazes import stem_of


class _Subject(NamedTuple):
    """What a post is about."""

    mazes: list[Item]
    outputs: list[Item]
    given: list[Item]
    """The mazes to check the outputs against. They may be in the message that it replies to."""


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
        access, subject = request.access, self._subject(request)
        to_judge = subject.outputs if access.has("check") else []
        # Mazes that come with several outputs are there only for checking those.
        to_solve = subject.mazes if access.has("solve") and len(to_judge) < 2 else []

        if not (to_solve or to_judge):
            if self.asked:
                access.require("check" if subject.outputs else "solve")
            return []
        if self.button_instead:
            label = "Show my verdict" if to_judge else "Show me the answer"
            button = Button(label, self.button_instead)
            return [Reply("Answers are private here.", buttons=(button,))]
        if not all(map(self._may_judge, to_judge)):
            raise RefusalError(NOT_YOUR_OUTPUT)
        solutions = reply_to_each(request, to_solve, Solve().reply)
        return solutions + self._verdicts(request, to_judge, subject.given)

    def _subject(self, request: Request) -> _Subject:
        """What the post brings. If it asks and brings nothing, what the message above it does."""
        items = items_in(request)
        own = [item for item in items if not item.source.quoted]
        quoted = [item for item in items if item.source.quoted]
        given = self._mazes(own) or self._mazes(quoted)
        for message in (own, quoted) if self.asked else (own,):
            mazes, outputs = self._mazes(message), self._outputs(message, given, request)
            if mazes or outputs:
                return _Subject(mazes, outputs, given)
        return _Subject(self._likeliest(quoted + own, request) if self.asked else [], [], [])

    def _mazes(self, items: list[Item]) -> list[Item]:
        return [item for item in items if item.is_maze and (self.asked or item.finding == "maze")]

    def _outputs(self, items: list[Item], given: list[Item], request: Request) -> list[Item]:
        """Words such as `No path found.` are chat, unless something else shows that they aren't."""
        outputs = [item for item in items if item.may_be_output]
        if self.asked or given or any(_is_surely_output(item, request) for item in outputs):
            return outputs or [*self._lists(items, given, request)]
        return []

    def _lists(self, items: list[Item], given: list[Item], request: Request) -> Iterator[Item]:
        """The lists of moves. Unasked, they count only beside a maze that they can answer."""
        maze = _maze_taking_lists(given, request)
        for item in items:
            if maze and _answers(item, maze, request):
                yield Item(item.source, "output")
            elif (maze or self.asked) and not item.is_maze and _is_only_a_list(item):
                yield item

    def _likeliest(self, items: list[Item], request: Request) -> list[Item]:
        """When nothing looks like a maze, the item whose error will best say what is wrong."""
        items = [*filter(_is_more_than_a_line, items)]
        if not items and self.partly_hidden:
            raise RefusalError(
                f"I am not allowed to read that message. {request.access.use_a_menu}"
            )
        return asked_about(request, items)

    def _may_judge(self, output: Item) -> bool:
        return self.may_judge_quoted if output.source.quoted else self.may_judge

    def _verdicts(self, request: Request, outputs: list[Item], mazes: list[Item]) -> list[Reply]:
        if not outputs:
            return []
        report = Check().report(request, outputs, mazes)
        is_certain = any(item.finding == "output" for item in outputs)
        if self.asked or is_certain or any(result.verdict for result in report.results):
            return [Check().reply(request, report, in_full=request.private)]
        return []


def _maze_taking_lists(given: list[Item], request: Request) -> solver.Maze | None:
    """The one maze that was given, unless its answer has to be a handout's drawing or trace."""
    if len(given) == 1:
        with suppress(solver.MazeError, RefusalError):
            maze, course = given[0].maze(request), request.course
            return maze if course.rule or not course.handout_for(maze) else None
    return None


def _is_only_a_list(item: Item) -> bool:
    return isinstance(text := item.source.content, str) and is_list_of_moves(text)


def _answers(item: Item, maze: solver.Maze, request: Request) -> bool:
    """Whether a path is among its other words. Only the maze shows that it is not chat."""
    with suppress(solver.MazeError, RefusalError):
        if item.is_maze:  # Its own grid must not be taken for the answer.
            return isinstance(text := item.source.content, str) and lists_a_path(text, maze)
        if not is_statement(data := item.source.read()):
            solver.check(data, maze, course=request.course)
            return True
    return False


def _is_surely_output(item: Item, request: Request) -> bool:
    """Whether it is plainly output, or is a file that is named for one of the course's mazes."""
    stems = {stem_of(name) for name, _ in request.course.mazes}
    source = item.source
    return item.is_plainly_output or (not source.is_typed and stem_of(source.name) in stems)


def _is_more_than_a_line(item: Item) -> bool:
    """One line of chat deserves a pointer to `/help`, and not an error about its walls."""
    text = item.source.content
    return not isinstance(text, str) or "\n" in text.strip()
