"""Compare a printed trace with a simulated walk: the order and timing of marks, and the ending."""

from dataclasses import dataclass
from functools import cached_property, lru_cache
from itertools import takewhile
from typing import NamedTuple

import numpy as np

from solver.maze import COLUMN_STEPS, ROW_STEPS, Cell, Direction, Indices, Mask, Maze, border_gaps
from solver.mistakes.walkers import CORRECT_POLICIES
from solver.outputs.answers import Timeline
from solver.outputs.endings import Claim, CrashKind
from solver.search.right_hand import first_state, natural_facing
from solver.search.walker import Run, Stop, WalkPolicy, run

_SPARE_FRAMES = 2
"""After the last step, a correct program may overwrite `F`, and then print the result again."""
_TURNING_ROUND = 3
"""A program that detects a loop may stop at the start, this many steps before our simulation."""
_STEPS_PER_MARK, _SPARE_MARKS = 5, 4
"""A big maze is simulated for this many steps for each of the trace's marks and a few more."""
_OFF_THE_ARRAY = (CrashKind.OUT_OF_BOUNDS, CrashKind.SEGMENTATION_FAULT)
_ENDINGS_OF_A_LOOP = (
    None,
    CrashKind.STACK_OVERFLOW,
    CrashKind.RECURSION_LIMIT,
    CrashKind.SEGMENTATION_FAULT,
    CrashKind.INTERRUPT,
)
"""How the output of a program that loops for ever can end. None means that it was cut off."""


class Simulation(NamedTuple):
    """A policy's run, and the steps at which it first marks a cell other than the two ends."""

    run: Run
    marking_steps: Indices


def _simulate(maze: Maze, policy: WalkPolicy, start: Cell, state: int, most: int) -> Simulation:
    ran = run(maze, policy, start, state, most)
    places, steps = np.unique(ran.places, return_index=True)
    first, last = (row * maze.shape[1] + column for row, column in (maze.start, maze.end))
    return Simulation(ran, np.sort(steps[(places != first) & (places != last)]).astype(np.int32))


_SMALL_MAZE = 150
"""Simulations of a maze with at most this many cells are run in full, and cached."""
_cached_simulate = lru_cache(maxsize=16_384)(_simulate)
"""A whole class runs the same few 12×12 mazes, and each is simulated with hundreds of slips."""


@dataclass(frozen=True, eq=False)
class Replay:
    """A printed trace, compared with a simulated run of one policy from one start and state.

    Steps are counted from 0 here.
    """

    timeline: Timeline
    policy: WalkPolicy
    start: Cell
    state: int

    @cached_property
    def simulation(self) -> Simulation:
        """The policy's run. In a big maze it stops once it is well past the end of the trace."""
        maze = self.timeline.maze
        if maze.size <= _SMALL_MAZE:
            return _cached_simulate(maze, self.policy, self.start, self.state, 0)
        most_steps = _STEPS_PER_MARK * (len(self.timeline.first_marks[0]) + _SPARE_MARKS)
        return _simulate(maze, self.policy, self.start, self.state, most_steps)

    @property
    def run(self) -> Run:
        return self.simulation.run

    @property
    def marking_steps(self) -> Indices:
        return self.simulation.marking_steps

    @cached_property
    def matching_marks(self) -> int:
        """How many of the trace's first marks match the run's, before the first that does not.

        Marks that appear in the same frame may be in any order.
        """
        frames, places = self.timeline.first_marks
        simulated = self.run.places[self.marking_steps[: len(places)]]
        count = len(simulated)
        same = places[:count] == simulated[np.lexsort((simulated, frames[:count]))]
        if same.all():
            return count
        frame = frames[same.argmin()]
        first, stop = np.searchsorted(frames, [frame, frame + 1])
        in_frame = set(places[first:stop].tolist())
        return int(first) + len([*takewhile(in_frame.__contains__, simulated[first:stop].tolist())])

    @property
    def has_begun(self) -> bool:
        """Whether the program set out from this start, so that a branch can be to blame."""
        began, frames = self.timeline.start_marked_in, self.timeline.first_marks[0]
        return bool(self.matching_marks or (began is not None and (began <= frames[:1]).all()))

    @property
    def stray(self) -> tuple[int, Cell] | None:
        """The frame and the cell of the trace's first mark that is not the run's."""
        frames, places = self.timeline.first_marks
        if self.matching_marks == len(places):
            return None
        first = int(
            np.isin(places, self.run.places[self.marking_steps[: self.matching_marks]]).argmin()
        )
        return int(frames[first]), self._cell(places[first])

    @property
    def missing(self) -> Cell | None:
        """The cell that the run marks next after the matching marks, or None if there is none."""
        steps = self.marking_steps[self.matching_marks :]
        return self._cell(self.run.places[steps[0]]) if len(steps) else None

    @property
    def steps_in_doubt(self) -> range:
        """The run's steps from the last matching mark up to, but not including, its next mark.

        They make no new mark, so the marks cannot show in which of them the program went wrong.
        """
        steps = [0, *self.marking_steps[: self.matching_marks + 1].tolist(), len(self.run.places)]
        return range(
            steps[self.matching_marks],
            max(steps[self.matching_marks + 1], steps[self.matching_marks] + 1),
        )

    @cached_property
    def frame_timings(self) -> list[Indices]:
        """For each way of printing that fits the matching marks, the frame of each step.

        Programs print a frame at every step, or only at every move, so there are at most two. The
        list is empty if neither fits.
        """
        places, frames = self.run.places, self.timeline.first_marks[0][: self.matching_marks]
        steps, began = self.marking_steps[: self.matching_marks], self.timeline.start_marked_in
        if began is not None and self.start == self.timeline.maze.start and began not in frames[:1]:
            frames, steps = np.append(began, frames), np.append(0, steps)
        frames_elapsed = (
            np.arange(len(places)),
            np.append(0, np.cumsum(places[1:] != places[:-1])),
        )
        offsets = [frames - elapsed[steps] for elapsed in frames_elapsed]
        return [
            (elapsed + offset[0]).astype(np.int32)
            for elapsed, offset in zip(frames_elapsed, offsets, strict=True)
            if len(offset) and (offset == offset[0]).all()
        ]

    def reproduces_output(self) -> bool:
        """Whether this run gives all of the trace, and then ends as the program did."""
        if self.matching_marks < len(self.timeline.first_marks[0]):
            return False
        ending = self.timeline.ending
        crash = ending.crash and ending.crash.kind
        marks_left, last = len(self.marking_steps) - self.matching_marks, len(self.run.places) - 1
        if (
            crash in _OFF_THE_ARRAY
            and (self._possible_last_steps() & self._steps_looking_off_grid()).any()
        ):
            return True
        match self.run.stop:
            case Stop.FINISHED:
                # Some layouts announce the end in place of printing the last frame.
                closing = 0 if ending.claim is Claim.SILENT else 1
                ends_cleanly = not (
                    ending.crash or ending.claim is Claim.FAILURE or self.timeline.cut_off
                )
                return (
                    ends_cleanly
                    and marks_left <= closing
                    and self.has_frames_for(last)
                    and not self.has_extra_frames()
                )
            case Stop.LOOPING:
                endless = crash in _ENDINGS_OF_A_LOOP and ending.claim is not Claim.SUCCESS
                return endless and self._shows_the_loop(marks_left)
            case Stop.STUCK:
                ends_there = ending.crash is None and not self.timeline.cut_off
                return ends_there and not marks_left and bool(self._possible_last_steps()[last])
            case Stop.OFF_THE_GRID:
                return crash in _OFF_THE_ARRAY and bool(self._possible_last_steps()[last])
        return False

    def explains_output(self, correct: "Replay") -> bool:
        """Whether it reproduces the output, and its frames keep time if the `correct` run's do."""
        return self.reproduces_output() and bool(
            self.frame_timings or not correct.frame_timings or not correct.matching_marks
        )

    def has_frames_for(self, step: int) -> bool:
        """Whether there are frames enough for the program to have begun this step."""
        frames = self.timeline.frame_count
        return not self.frame_timings or any(
            timing[step] <= frames for timing in self.frame_timings
        )

    def has_extra_frames(self) -> bool:
        """Whether more frames follow the trace's last mark than a program on this run prints."""
        frames = self.timeline.first_marks[0]
        frame = int(frames[-1]) if len(frames) else self.timeline.start_marked_in or 0
        steps = self.steps_in_doubt
        frames_per_step = 1 if self.frame_timings else frame // (steps.start + 1) + 1
        return self.timeline.frame_count - frame > frames_per_step * (len(steps) + _SPARE_FRAMES)

    def _shows_the_loop(self, marks_left: int) -> bool:
        """Whether the frames are those of a program that goes round this run's loop."""
        last, frames = len(self.run.places) - 1, self.timeline.frame_count
        if not marks_left and (
            self.policy in CORRECT_POLICIES or self.timeline.ending.claim is Claim.FAILURE
        ):
            return self.has_frames_for(max(0, last - _TURNING_ROUND))
        # A program that prints only when it moves prints nothing as it spins on the spot.
        spins = any(
            timing[-2:].tolist() in ([frames - 1] * 2, [frames] * 2)
            for timing in self.frame_timings
        )
        goes_round = not self.frame_timings or any(
            timing[last] < frames for timing in self.frame_timings
        )
        return marks_left <= 1 if spins else goes_round and not marks_left

    def _possible_last_steps(self) -> Mask:
        """The steps in which the program could have stopped, going by its number of frames."""
        steps = np.zeros(len(self.run.places), np.bool_)
        steps[self.steps_in_doubt.start : self.steps_in_doubt.stop] = True
        if self.frame_timings:
            steps &= (np.array(self.frame_timings) == self.timeline.frame_count - 1).any(axis=0)
        return steps

    def _steps_looking_off_grid(self) -> Mask:
        """The steps at which the cell ahead or at the right hand is off the grid."""
        height, width = self.timeline.maze.shape
        ways = np.array([self.run.facings, (self.run.facings + 1) % 4])
        rows = self.run.places // width + ROW_STEPS[ways]
        columns = self.run.places % width + COLUMN_STEPS[ways]
        outside: Mask = ((rows % height != rows) | (columns % width != columns)).any(axis=0)
        return outside

    def _cell(self, place: np.int32) -> Cell:
        return divmod(int(place), self.timeline.maze.shape[1])


def correct_programs(timeline: Timeline) -> list[Replay]:
    """A replay for each correct program, those that match the most marks first.

    There are two readings of the handout, and it fixes the first facing only for a start in the
    border.
    """
    maze = timeline.maze
    facings = [natural_facing(maze)]
    if list(maze.start) not in border_gaps(maze.walls).tolist():
        facings += Direction
    states = dict.fromkeys([*(first_state(maze, facing) for facing in facings), *facings])
    replays = (
        Replay(timeline, policy, maze.start, state)
        for state in states
        for policy in CORRECT_POLICIES
    )
    return sorted(replays, key=lambda replay: -replay.matching_marks)
