"""How far a program's frames follow a walk, and whether they end as it does."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np

from solver.checking.frames import Frames
from solver.checking.mistakes import RIGHT_HAND, WALKING_MISTAKES
from solver.checking.output import Output
from solver.checking.walker import Habit, Run, runs
from solver.maze import Cell, Direction, Maze, adjacent
from solver.search.right_hand import NEVER, Step, Walk

_SPARE_FRAMES = 2
"""After the last step, a correct program may overwrite `F`, and then print the result again."""
_BLAMELESS = "The maze causes that, not your program."


@dataclass(frozen=True, eq=False)
class Progress:
    output: Output
    frames: Frames
    walk: Walk

    @property
    def maze(self) -> Maze:
        return self.walk.maze

    @cached_property
    def marks(self) -> list[tuple[int, Cell]]:
        return self.frames.new_marks(self.maze.end)

    @property
    def last_mark(self) -> tuple[int, Cell]:
        return self.marks[-1] if self.marks else (0, self.maze.start)

    @cached_property
    def expected(self) -> list[Cell]:
        """The walk's first marks, in order: as many as the output has, and two more."""
        steps = np.sort(self.walk.marked_at[self.walk.marked_at != NEVER])[: len(self.marks) + 2]
        return [self.walk.step(number).cell for number in steps.tolist()]

    @cached_property
    def agreed(self) -> int:
        """How many of the program's marks are the walk's."""
        return self._agreement(self.expected)

    @cached_property
    def stray(self) -> tuple[int, Cell] | None:
        """The first mark that is out of order, after its frame."""
        right = set(self.expected[: self.agreed])
        return next((mark for mark in self.marks if mark[1] not in right), None)

    @property
    def missing(self) -> Cell | None:
        """The first of the walk's marks that the program does not make in its turn."""
        return next(iter(self.expected[self.agreed :]), None)

    @cached_property
    def approval(self) -> str:
        """Why this is correct work, or nothing if it is not."""
        whole = self._is_all_of(Run(self.expected, self.walk.reached))
        if whole and not self.walk.reached:
            return f"Your walk is the handout's. {self.walk.outcome} {_BLAMELESS}"
        if whole and not self._lingers_past(len(self.walk)) and not self.output.crash:
            return f"This is the handout's walk. {self.walk.outcome}"
        usual, literal = self._runs(RIGHT_HAND)
        if literal == usual or not self._is_all_of(literal):
            return ""
        passing = "The end passes the right hand, and your walk takes the handout literally"
        if not literal.finishes:
            return f"{passing}, so it never has the end ahead and cannot finish. {_BLAMELESS}"
        return "" if self.output.crash else f"{passing} and goes on. That is correct too."

    def parting_step(self) -> Step:
        """The step at which the program leaves the walk."""
        if self.missing is None or not self.agreed:
            return self.walk.step(len(self.walk) if self.agreed else 1)
        # Between two new marks the walk only backs over its trail, which the frames do not show.
        first, stop = (int(self.walk.marked_at[self.expected[self.agreed + n]]) for n in (-1, 0))
        steps = [self.walk.step(number) for number in range(first, stop)]
        if self.stray is None:
            return next(step for step in steps if self.walk.moved[step.number - 1])
        return next((step for step in steps if adjacent(step.cell, self.stray[1])), steps[-1])

    def cause(self) -> str | None:
        """The first known mistake that makes all these marks, or failing that, begins with them."""
        crash = self.output.crash
        if self.missing is None and not self.stray:  # Only the ending can show the mistake.
            restarted = (self.frames.trail & ~self.frames.marked).any()
            if restarted or not (self._lingers_past(len(self.walk)) or self.output.ran_away):
                return None
        fitting = [
            (cause, habit, run)
            for cause, habit in WALKING_MISTAKES.items()
            for run in self._runs(habit)
            if self._agreement(run.marks) == len(self.marks)
            and not (run.finishes and run.marks == self.expected)  # It does no harm on this maze.
        ]
        causes = [cause for cause, _, run in fitting if self._is_all_of(run)]
        if self.stray or self.missing is None:
            # A crash cuts a run off, as does whoever stops an endless program.
            causes += [cause for cause, habit, _ in fitting if crash or not habit.notices_end]
        elif not crash and not self._lingers_past(self.walk.marked_at[self.missing]):
            causes.append("cut-short")
        return next(iter(causes), None)

    def gets_there(self) -> bool:
        """Whether the marks lead, each from an earlier one, through open cells to a stop at `F`."""
        trail = {self.maze.start}
        for _, cell in self.marks:
            if self.maze.is_wall(cell) or trail.isdisjoint(
                [cell, *(w.of(cell) for w in Direction)]
            ):
                return False
            trail.add(cell)
        stopped = not self.output.crash and self.missing is not None and self.stray is not None
        last = trail if self.output.speaks_last else [self.last_mark[1]]
        return stopped and any(adjacent(cell, self.maze.end) for cell in last)

    def _runs(self, habit: Habit) -> list[Run]:
        return runs(self.maze, self.walk.step(1).facing, habit, len(self.marks) + 1)

    def _agreement(self, order: list[Cell]) -> int:
        """How many marks follow this order. Those that appear in one frame may be in any."""
        rank = {cell: at for at, cell in enumerate(order)}
        shown = sorted(self.marks, key=lambda mark: (mark[0], rank.get(mark[1], len(rank))))
        return next((at for at, (_, cell) in enumerate(shown) if rank.get(cell) != at), len(shown))

    def _is_all_of(self, run: Run) -> bool:
        """Whether the marks are the run's. Some layouts never print the last one."""
        crash = bool(self.output.crash)
        ran_its_course = (self.output.speaks_last and not crash) if run.finishes else crash
        omitted = len(run.marks) - len(self.marks)
        return self._agreement(run.marks) == len(self.marks) and omitted <= ran_its_course

    def _lingers_past(self, step: int) -> bool:
        """Whether more frames follow the last new mark than any layout prints by that step."""
        frame, cell = self.last_mark
        steps = max(0, int(step) - int(self.walk.marked_at[cell]))
        return len(self.frames) - 1 - frame > steps + _SPARE_FRAMES
