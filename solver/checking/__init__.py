"""Decide whether a program's output is right, and if it is not, where and why.

The output passes through four forms. A `Transcript` is its cleaned-up lines. An `Answer` is the
drawing, trace, list or statement that `answers` finds there. A `Judgement` is what `judging` finds
right or wrong with that, as values. A `Verdict` is the judgement put into sentences by `wording`.
"""

from dataclasses import dataclass

from solver.checking import wording
from solver.checking.answers import holds_answer
from solver.checking.answers.statement import read_statement
from solver.checking.discretion import without_the_answer
from solver.checking.findings import Fact, UnjudgedError
from solver.checking.judging.output import judge_output
from solver.checking.rules import Rules
from solver.checking.transcript import Transcript
from solver.checking.verdict import Verdict
from solver.maze import MAX_CELLS, Cell, Maze, MazeError
from solver.reading import Reader
from solver.reading.ends import EndCountError
from solver.reading.text import wrong_file


@dataclass(frozen=True)
class Checker:
    r"""`check` with its options set once, for judging many outputs in the same way.

    >>> Checker(rules=Rules(accept="shortest")).check("EE", "#####\n#S E#\n#####").summary
    'The route is a shortest one.'
    """

    reader: Reader = Reader()
    rules: Rules | None = None
    reveals: bool = True
    """Whether a verdict may show the right answer where the output lacks it."""

    def check(self, output: bytes | str, maze: Maze | bytes | str | None = None) -> Verdict:
        """Judge what a program printed. Raise `MazeError` if the output does not show enough."""
        notes: tuple[Fact, ...] = ()
        given: Maze | MazeError | None
        if isinstance(maze, bytes | str):
            given = self._attempt(maze)
            if _is_output(maze, given):
                other = self._attempt(output)
                if isinstance(other, Maze | EndCountError) and not _is_output(output, other):
                    output, given, notes = maze, other, (Fact.SWAPPED_FILES,)
        else:
            given = maze
        try:
            return self.judge(Transcript.read(output), given, *notes)
        except MazeError as error:
            wrong = None if error is given else wrong_file(output, "output")
            raise wrong or error from None

    def judge(
        self, transcript: Transcript, given: Maze | MazeError | None = None, *notes: Fact
    ) -> Verdict:
        """Like `check`, for output that is already read.

        `given` is the maze, or the error from reading it, or None if there is no maze file.
        """
        place = self.reader.place
        try:
            judgement = judge_output(transcript, given, self.rules, self.reader.max_cells)
        except UnjudgedError as unjudged:
            raise MazeError(wording.sentence(unjudged.reason, None, place)) from None
        if not self.reveals:
            judgement = without_the_answer(judgement)
        maze_notes = given.notes if isinstance(given, Maze) else ()
        return wording.verdict(judgement.noting(*notes), maze_notes, place)

    def _attempt(self, data: bytes | str) -> Maze | MazeError:
        """The maze, or the error from reading it, returned and not raised."""
        try:
            return self.reader.parse(data)
        except MazeError as error:
            return error


def check(
    output: bytes | str,
    maze: Maze | bytes | str | None = None,
    wall: str | None = None,
    start: str | Cell | None = None,
    end: str | Cell | None = None,
    *,
    max_cells: int = MAX_CELLS,
    rules: Rules | None = None,
) -> Verdict:
    r"""Judge what a program printed. Raise `MazeError` if the output does not show enough.

    A drawing or a trace holds its own maze, so `maze` is needed only for other output, and to catch
    a maze that was misread. The options are `parse`'s, for a `maze` given as text.

    >>> verdict = check("east, east", "#####\n#S E#\n#####")
    >>> verdict.passed, verdict.message
    (True, 'Your route takes 2 moves, and none is shorter.')
    """
    return Checker(Reader(wall, start, end, max_cells), rules).check(output, maze)


def _is_output(data: bytes | str, read: Maze | MazeError) -> bool:
    """Whether a text is clearly a program's output. `read` came of parsing it as a maze."""
    if isinstance(read, Maze) and not read.style.line_drawn:
        return False
    transcript = Transcript.read(data)
    return holds_answer(transcript) or (
        isinstance(read, MazeError) and bool(read_statement(transcript))
    )
