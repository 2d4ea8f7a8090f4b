"""Find a dot program's faulty branches, and their lines, in the calls that the tester saw it make.

Calls only explain a walk that fails. A correct program that keeps state of its own between calls
can look faulty here.
"""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from enum import Enum, auto
from itertools import takewhile
from typing import NamedTuple

from solver.judges.run import Arguments, Call, Probe, Record, Try
from solver.judges.walker import Walker
from solver.maze import Cell, Direction, Maze, MazeError, adjacent
from solver.output.printed import Printed
from solver.output.trace import new_lines, read_trace
from solver.reading.reader import parse
from solver.search.right_hand import Branch, Rule, Step

_BIGGEST_PROBE = 1_000


class Slip(Enum):
    """What is wrong with a branch."""

    ARGUMENT = auto()
    NO_CALL = auto()
    FORGETS_X = auto()
    WRONG_TEST = auto()
    TWO_CALLS = auto()
    MISSES_END = auto()
    CRASH = auto()


class Fault(NamedTuple):
    """A faulty branch, with the first try that shows it."""

    branch: Branch
    slip: Slip
    tried: Try
    due: Arguments | None
    line: Call | None
    """The call whose line is at fault. None if the line that ran is right, and only ran wrongly."""


@dataclass(frozen=True)
class _Tried:
    """One try, beside the step that a correct program takes there."""

    step: Step
    tried: Try
    allowed: list[Arguments]
    """The calls that are right, the handout's own first."""
    is_onto_trail: bool
    is_beside_end: bool
    says_more: bool
    """Whether it prints a line that no earlier try did."""

    @property
    def is_right(self) -> bool:
        calls = [call.arguments for call in self.tried.calls]
        if self.tried.crash or len(calls) > 1:
            return False
        # A program may look for the end on every side.
        return calls[0] in self.allowed if calls else self.is_beside_end

    @property
    def offsets(self) -> tuple[int, ...]:
        """Its first call's arguments less its own position, which is the same in every cell."""
        made = self.tried.calls[0].arguments if self.tried.calls else ()
        return tuple(a - b for a, b in zip(made, self.tried.arguments[:2] * 2, strict=False))


def faults_in(record: Record) -> dict[Branch, Fault | None]:
    """Each branch that the probes show, with its fault if it has one.

    It is empty if the program did not load the probes' mazes, or made no call in any of them.
    """
    by_branch: dict[Branch, list[_Tried]] = defaultdict(list)
    for probe in record.probes:
        for each in _tries_in(probe, record.rows_first):
            by_branch[each.step.branch].append(each)
    if not any(each.tried.calls for tries in by_branch.values() for each in tries):
        return {}
    return {branch: _fault(branch, by_branch) for branch in sorted(by_branch)}


def _tries_in(probe: Probe, rows_first: bool) -> Iterator[_Tried]:
    def arguments(cell: Cell, facing: Direction) -> Arguments:
        (y, x), (hand_y, hand_x) = cell, facing.turned(1).of(cell)
        return (y, x, hand_y, hand_x) if rows_first else (x, y, hand_x, hand_y)

    try:
        maze = parse(probe.text, max_cells=_BIGGEST_PROBE)
    except MazeError:
        return
    steps = Walker().walk(maze, maze.size).steps
    states = [arguments(step.cell, step.facing) for step in steps]
    states.append(arguments(maze.end, steps[-1].facing))
    if [each.arguments for each in probe.tries] != states or not _is_loaded(probe, maze):
        return
    before, on_end = probe.tries[-3:-2], probe.tries[-1]
    for n, (step, tried) in enumerate(zip(steps, probe.tries, strict=False)):
        # A program may turn left, once or twice, and move in the same call.
        turns = len([*takewhile(lambda later: later.rule is Rule.LEFT, steps[n:])])
        is_last = step.rule is Rule.FINISH
        yield _Tried(
            step,
            tried,
            [] if is_last and (on_end.calls or on_end.crash) else states[n + 1 : n + turns + 2],
            is_onto_trail=step.next_cell in (earlier.cell for earlier in steps[:n]),
            is_beside_end=adjacent(step.cell, maze.end),
            says_more=is_last and _says_more([tried, on_end][: len(tried.calls) + 1], before, maze),
        )


def _is_loaded(probe: Probe, maze: Maze) -> bool:
    """Whether its frames show this maze. Otherwise it is being asked about another one."""
    text = probe.opening + "".join(each.printed for each in probe.tries[:2])
    trace = read_trace(Printed.read(text), maze)
    return trace is not None and trace.other_cell is None


def _says_more(last: Sequence[Try], before: Sequence[Try], maze: Maze) -> bool:
    later, earlier = (
        [
            line
            for each in tries
            for line in each.printed.splitlines()
            if maze.style.wall not in line
        ]
        for tries in (last, before)
    )
    return bool(new_lines(later, earlier))


def _fault(branch: Branch, by_branch: dict[Branch, list[_Tried]]) -> Fault | None:
    tries = by_branch[branch]
    wrong = [each for each in tries if not each.is_right]
    if branch.rule is Rule.FINISH and not wrong:
        # With no call, only its words tell a finish from a step that falls through every test.
        finishes = (each for other in by_branch.values() for each in other)
        wrong = [each for each in tries if not each.says_more] * any(f.says_more for f in finishes)
    if not wrong:
        return None
    first = wrong[0]
    calls, due = first.tried.calls, next(iter(first.allowed), None)

    def fault(slip: Slip, line: Call | None = None) -> Fault:
        return Fault(branch, slip, first.tried, due, line)

    if first.tried.crash:
        return fault(Slip.CRASH)
    if branch.rule is Rule.FINISH:
        return fault(Slip.TWO_CALLS if first.says_more and calls else Slip.MISSES_END)
    if calls[1:] and calls[0].arguments in first.allowed:
        return fault(Slip.TWO_CALLS, calls[0])
    if branch.rule is not Rule.LEFT and wrong == [e for e in tries if e.is_onto_trail] != tries:
        return fault(Slip.FORGETS_X)
    if not calls:
        return fault(Slip.NO_CALL)
    others = [each for other in by_branch if other != branch for each in by_branch[other]]
    same_line = [e for e in others if e.tried.calls and e.tried.calls[0].line == calls[0].line]
    same_call = [
        e for e in same_line if e.step.facing == branch.facing and e.offsets == first.offsets
    ]
    if any(each.is_right or each.step.rule > branch.rule for each in same_call):
        return fault(Slip.WRONG_TEST)
    return fault(Slip.ARGUMENT, None if any(each.is_right for each in same_line) else calls[0])
