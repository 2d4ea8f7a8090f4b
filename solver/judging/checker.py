"""The way in: judge an output or a whole attempt, and give its `Verdict`."""

from dataclasses import dataclass

from solver.advice import worded_for
from solver.assignments import ASSIGNMENTS
from solver.course import Course, Rules
from solver.judging import doubts, findings
from solver.judging.attempt import judge_attempt
from solver.judging.judgement import UnjudgedError
from solver.judging.verdict import Verdict, verdict_of
from solver.maze import MAX_CELLS, Cell, Maze, MazeError
from solver.outputs.attempt import Attempt
from solver.outputs.transcript import Transcript
from solver.reading.reader import Reader
from solver.reading.text import wrong_file
from solver.recognising.content import examine
from solver.recognising.roles import role_of


@dataclass(frozen=True)
class Checker:
    r"""`check` with its options set once, for judging many outputs in the same way.

    >>> Checker(rules=Rules(accept="shortest")).check("EE", "#####\n#S E#\n#####").summary
    'Your path is correct.'
    """

    reader: Reader = Reader()
    rules: Rules | None = None
    """Which routes pass. By default, the `Course` that the reader has says that."""
    reveals: bool = True
    """Whether a verdict may show the right answer where the output lacks it."""

    def check(self, output: bytes | str, maze: Maze | bytes | str | None = None) -> Verdict:
        """Judge what a program printed. Raise `MazeError` if the output does not show enough."""
        notes: list[str] = []
        given: Maze | MazeError | None
        if isinstance(maze, bytes | str):
            [content] = examine(maze, reader=self.reader)
            if role_of(maze, content) == "output":
                [other] = examine(output, reader=self.reader)
                if role_of(output, other, is_sent_as_output=True) == "maze":
                    output, content, notes = maze, other, [findings.SWAPPED_FILES]
            given = content.error or content.maze()
        else:
            given = maze
        try:
            return self.judge(Transcript.read(output), given, *notes)
        except MazeError as error:
            raise error if error is given else clearest(error, output) from None

    def judge(
        self, transcript: Transcript, given: Maze | MazeError | None = None, *notes: str
    ) -> Verdict:
        """Like `check`, for output that is already read.

        `given` is the maze, or the error from reading it, or None if there is no maze file.
        """
        return verdict_on(Attempt(transcript), given, course_of(self), self, *notes)


def course_of(checker: Checker) -> Course:
    """The course whose rules a checker judges by."""
    course, rules = checker.reader.course, checker.rules
    if rules is None:
        return course if isinstance(course, Course) else Course()
    walks = rules.assignment and ASSIGNMENTS[rules.assignment].walks
    return Course(rules.assignment, None if walks else rules.order, rules.accept)


def verdict_on(
    attempt: Attempt, given: Maze | MazeError | None, course: Course, checker: Checker, *notes: str
) -> Verdict:
    """The verdict on a whole attempt. Raise `MazeError` if it does not show enough."""
    reader = checker.reader
    try:
        judgement = judge_attempt(attempt, given, course, reader)
    except UnjudgedError as unjudged:
        raise UnjudgedError(worded_for(reader.place, unjudged.reason)) from None
    maze_notes = given.notes if isinstance(given, Maze) else ()
    return verdict_of(judgement.noting(*notes), maze_notes, reader.place, checker.reveals)


def clearest(error: MazeError, output: bytes | str) -> MazeError:
    """The error or, if nothing could be read in the output, one that names its kind of file."""
    is_unread = error.reason.startswith((doubts.UNREADABLE, doubts.NO_WHOLE_MAZE))
    was_understood = isinstance(error, UnjudgedError) and not is_unread
    return error if was_understood else wrong_file(output, "output") or error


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
    (True, 'It takes 2 moves, and no path is shorter.')
    """
    return Checker(Reader(wall, start, end, max_cells), rules).check(output, maze)
