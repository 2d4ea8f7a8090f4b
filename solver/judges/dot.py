"""Judge a dot program: its frames must show a walk that the handout allows, and then an end."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property

import numpy as np

from solver.assignments import DOT
from solver.drawing.plain import as_text, symbols
from solver.judges import endings
from solver.judges.excerpt import side_by_side
from solver.judges.frames import excuse_old_start, walks_on_spaces, why_no_walk, wrong_start_values
from solver.judges.run import Run
from solver.judges.verdict import Fact, NotJudgedError, Verdict, failure, safe
from solver.judges.walker import Walked, Walker, correct_walkers
from solver.maze import Cell, Comparison, Maze, Route, adjacent
from solver.output.trace import MARKS_A_FRAME, Trace
from solver.search.right_hand import Rule, Step, walk
from solver.words import counted, listed, sentences, symbol, x_y

_SPARE_FRAMES = 2
"""After the last step, a correct program may overwrite `F`, and then print the result again."""
_RIGHT = "Your walk is correct."
_BADLY_PRINTED = "Your walk is correct, but it isn't printed the way the assignment asks."
_CHECK_THERE = "Check the branch that runs where the walk goes wrong, and the call before it."
_RUN_THE_TESTER = "To find the line that is wrong, run the test kit's `MazeTester`."
_SEND_IT_ALL = (
    "If your program printed more, send all of it. If not, run the test kit's `MazeTester` to find "
    "the line that is wrong."
)
_SAY_SO = "When it reaches `F`, it should print a line to say that the maze is solved."


@dataclass(frozen=True, eq=False)
class Match:
    """A run's trace, laid beside what one walker does in the same maze."""

    run: Run
    trace: Trace
    walked: Walked

    @classmethod
    def of(cls, run: Run, trace: Trace, walker: Walker, maze: Maze) -> "Match":
        return cls(run, trace, walker.walk(maze, len(trace.marks)))

    @cached_property
    def agreed(self) -> int:
        """How many of the first marks are the walker's. Two in one frame may be in either order."""
        frames, due = self.trace.marked_in, self.walked.marks
        frame_of = dict(zip(self.trace.marks, frames, strict=True))
        pairs = enumerate(zip(frames, due, strict=False))
        wrong = (n for n, (frame, cell) in pairs if frame_of.get(cell) != frame)
        return next(wrong, min(len(frames), len(due)))

    @property
    def stray(self) -> Cell | None:
        """The trace's first mark that is not the walker's."""
        right = set(self.walked.marks[: self.agreed])
        return next((cell for cell in self.trace.marks if cell not in right), None)

    @property
    def in_doubt(self) -> list[Step]:
        """The steps from the last mark that is right up to the next. They leave no sign."""
        steps = [0, *self.walked.marked_at, len(self.walked.steps)]
        return self.walked.steps[steps[self.agreed] : max(steps[self.agreed + 1], 1)]

    @property
    def goes_on(self) -> bool:
        """Whether more frames follow the last new mark than the walker's steps account for."""
        frames_so_far = self.trace.frames - 1 - self.trace.frames_at_the_end
        frames_a_step = max(1, round(frames_so_far / self.in_doubt[0].number))
        return self.trace.frames_at_the_end >= frames_a_step * (len(self.in_doubt) + _SPARE_FRAMES)

    @property
    def is_whole(self) -> bool:
        """Whether the frames show all of the walker's walk, and no more than that."""
        if self.stray or self.trace.first_frame is None:
            return False
        left_out = len(self.walked.marks) - self.agreed
        if not self.walked.finishes:
            # A program that prints only when it moves never shows the cell where it spins.
            spins = all(step.rule is Rule.LEFT for step in self.walked.steps[-4:])
            return left_out <= spins
        # The closing line may take the place of the last frame.
        steps = self.walked.steps[self.in_doubt[0].number - 1 : -1]
        moves_unseen = (
            sum(step.rule is not Rule.LEFT for step in steps) - self.trace.frames_at_the_end
        )
        may_leave_out = bool(self.trace.closing.lines) and not self.run.crash
        return max(left_out, moves_unseen) <= may_leave_out and not (
            self.goes_on or self.trace.is_cut
        )


def judge_walk(run: Run, maze: Maze, others: Sequence[Run] = ()) -> Verdict:
    """`others` are the same program's runs, which can show that it does look for `F`."""
    trace, wrong_start = run.trace, wrong_start_values(run, maze)
    if wrong_start and not (trace and trace.marks_start):
        return failure(wrong_start)
    if trace is None or trace.other_cell or not trace.has_its_beginning:
        return failure(walks_on_spaces(run, maze) or why_no_walk(run, maze))
    matches = {}
    for walker in correct_walkers(maze):
        match = matches[walker] = Match.of(run, trace, walker, maze)
        if match.is_whole and match.walked.finishes and not run.crash:
            return _finished(match)
    for walker, match in matches.items():
        never_ends = match.is_whole and not match.walked.finishes
        if never_ends and _is_the_mazes_fault(walker, run, maze, others):
            return _as_printed(match, _never_finishes(maze))
    if fault := walks_on_spaces(run, maze) or wrong_start:
        return failure(fault)
    excuse_old_start(run, trace, maze)
    closest = max(matches, key=lambda walker: matches[walker].agreed)
    return _wrong(matches[closest], maze, is_traced=closest == Walker(facing=closest.facing))


def _finished(match: Match) -> Verdict:
    """A walk that gets to `F` must still say so, and then stop."""
    run, trace, steps = match.run, match.trace, match.walked.steps
    moves = sum(step.rule is not Rule.LEFT for step in steps)
    verdict = _as_printed(match, Fact(_RIGHT, f"It reaches the end in {counted(moves, 'move')}."))
    if fault := endings.bad_ending(run):
        return verdict.spoilt_by(fault)
    if said := trace.closing.words_of_failure:
        raise NotJudgedError(
            f"Your walk is correct as far as I can see, but then your program prints `{said}`. "
            "Print that only when the walk fails, and check it again."
        )
    if trace.closing.lines or not verdict.passed:
        return verdict
    if run.ending:
        headline = "Your walk gets to `F`, but your program never says that the maze is solved."
        return verdict.spoilt_by(safe(headline, tip=_SAY_SO))
    if trace.marks_end:
        return verdict.noting(_SAY_SO)
    raise NotJudgedError(
        "Every frame is correct, but they stop beside `F`, so I can't tell whether your program "
        f"saw it. {_SAY_SO} Send the output with that line."
    )


def _is_the_mazes_fault(walker: Walker, run: Run, maze: Maze, others: Sequence[Run]) -> bool:
    """Whether a program may be excused for walking as this walker does, which never finishes.

    If only its habits keep it from `F`, it walks just as one that cannot see `F`. Then it is
    excused only if it finishes in another maze, and is right in all of them.
    """
    usual = replace(walker, finishes_first=True, steps_onto_end=True)
    if not usual.walk(maze, maze.size).finishes:
        return True
    elsewhere = [
        Match.of(other, other.trace, walker, other.maze)
        for other in others
        if other is not run and other.trace and isinstance(other.maze, Maze)
    ]
    if not elsewhere:
        raise NotJudgedError(
            "Your walk goes past `F` and never finishes. The assignment allows that in this maze, "
            "but a program that can't see `F` would do the same. Try a maze with `F` in a dead end."
        )
    return all(each.is_whole for each in elsewhere) and any(e.walked.finishes for e in elsewhere)


def _never_finishes(maze: Maze) -> Fact:
    traced = walk(maze)
    why = "it isn't on the wall being followed" if traced.solvable else "there is no path"
    why = "the assignment's rules let a program go past it" if traced.reached else why
    return Fact(_RIGHT, f"It never reaches `F`, because {why}. That isn't your program's fault.")


def _as_printed(match: Match, right: Fact) -> Verdict:
    """The verdict on a correct walk. Its frames must be a trail that grows a cell at a time."""
    trace, facing = match.trace, match.walked.steps[0].facing
    verdict = Verdict("match", True, right, facing=facing, trail=tuple(trace.marks))
    if fault := _frame_fault(trace):
        return verdict.spoilt_by(fault)
    others = listed(
        symbol(each) if each.isascii() else "a symbol" for each in trace.symbols if each != "X"
    )
    return verdict.noting(others and f"You mark cells with {others}, but the assignment uses `X`.")


def _frame_fault(trace: Trace) -> Fact | None:
    if trace.vanished:
        text = f"The mark at {x_y(trace.vanished)} disappears."
        return safe(_BADLY_PRINTED, text, "Every `X` should stay.")
    if trace.most_new_marks > MARKS_A_FRAME:
        text = f"It adds {trace.most_new_marks:,} marks at once."
        return safe(_BADLY_PRINTED, text, "It should print the maze after every move.")
    return None


def _wrong(match: Match, maze: Maze, *, is_traced: bool) -> Verdict:
    """The verdict on a walk that leaves the correct one. `is_traced` if the stepper shows that."""
    run, trace, stray, steps = match.run, match.trace, match.stray, match.in_doubt
    if stray:
        step = next((each for each in steps if adjacent(each.cell, stray)), steps[-1])
    else:
        endings.excuse_overflow(run.crash, steps[0].number)
        step = steps[-1 if match.goes_on else min(trace.frames_at_the_end, len(steps) - 1)]
    fact, due, later = _what_went_wrong(match, maze), "", ""
    if trace.marks_start or match.agreed:
        there = "There" if not stray and trace.marks[-1:] == [step.cell] else f"At {x_y(step.cell)}"
        due = f"{there}, the next step should be {step.branch.words}."
    if run.crash and (stray or match.goes_on):
        later = f"Later it crashes with {run.crash.words}."
    fact = fact._replace(
        text=sentences(fact.text, due, later), discreet=sentences(fact.discreet, later)
    )
    right = match.walked.marks[: match.agreed]
    marked = np.zeros(maze.shape, np.bool_)
    for cell in filter(None, [*right, stray]):
        marked[cell] = True
    moves = [each for each in match.walked.steps[: steps[-1].number] if each.rule is not Rule.LEFT]
    headings = np.array([each.facing.turned(each.rule is Rule.RIGHT) for each in moves], np.uint8)
    place = stray or steps[-1].next_cell
    return Verdict(
        "different" if stray and not run.crash and _gets_there(trace, maze) else "wrong",
        _frame_fault(trace) is None,
        fact,
        _excerpt(match, stray, maze) if stray else "",
        Comparison(maze, Route(maze.start, headings), marked, place, is_walk=True),
        step.number if is_traced else None,
        match.walked.steps[0].facing,
        trail=tuple(trace.marks),
    )


def _what_went_wrong(match: Match, maze: Maze) -> Fact:
    """What the program did where it left the correct walk."""
    run, trace, due = match.run, match.trace, match.walked.marks[match.agreed :][:1]
    tip = _CHECK_THERE if run.record else _RUN_THE_TESTER
    if (stray := match.stray) and not (trace.marks_start or match.agreed):
        values = f"This maze's start values are {match.walked.steps[0]}."
        return safe(
            "Your walk starts wrongly.", f"Its first mark is at {x_y(stray)}. {values}", tip
        )
    if stray:
        instead = f"when it should mark {x_y(due[0])}" if due else "where no correct walk goes"
        return Fact(
            "Your walk takes a wrong turn.",
            f"It marks {x_y(stray)}, {instead}.",
            f"Its first wrong mark is at {x_y(stray)}.",
            tip,
        )
    so_far = f"Every `X` is correct up to {x_y(trace.marks[-1] if trace.marks else maze.start)}."
    if match.goes_on:
        at_the_end = not due and match.walked.finishes
        headline = "keeps walking when it should stop at `F`" if at_the_end else "gets stuck"
        return safe(f"Your program {headline}.", so_far, tip)
    if fault := endings.bad_ending(run) or (run.ending == "input" and endings.WAITS):
        return fault._replace(text=so_far, discreet=so_far)
    if run.is_cut:
        raise NotJudgedError(
            "Your program prints so much that the tester kept only the beginning, which is "
            "correct. Remove any debug text, and run the tester again."
        )
    if run.ending or trace.closing.lines:
        return safe("Your walk stops before it gets to `F`.", so_far, tip)
    return safe(
        "Your walk is correct so far, but it stops early.", so_far, _SEND_IT_ALL, "cut-short"
    )


def _gets_there(trace: Trace, maze: Maze) -> bool:
    """Whether each mark is on an open cell beside an earlier one, and the last is beside `F`."""
    trail = {maze.start}
    for row, column in trace.marks:
        around = {(row - 1, column), (row + 1, column), (row, column - 1), (row, column + 1)}
        if maze.is_wall((row, column)) or trail.isdisjoint(around):
            return False
        trail.add((row, column))
    return adjacent(trace.marks[-1], maze.end)


def _excerpt(match: Match, stray: Cell, maze: Maze) -> str:
    """The frame that was due, beside the one with the program's first wrong mark."""
    expected, actual = symbols(maze, DOT.alphabet), symbols(maze, DOT.alphabet)
    has_begun = match.trace.marks_start or match.agreed
    for cell in [maze.start, *match.walked.marks[: match.agreed + bool(has_begun)]]:
        expected[cell] = ord("X")
    for cell in [
        *[maze.start] * match.trace.marks_start,
        *match.walked.marks[: match.agreed],
        stray,
    ]:
        actual[cell] = ord("X")
    left, right = (as_text(grid, spaced=True).splitlines() for grid in (expected, actual))
    return side_by_side(left, right, stray[0], 2 * stray[1])
