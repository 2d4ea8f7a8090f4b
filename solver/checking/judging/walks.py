"""Judge a printed right-hand walk, by the order of its marks and by how it ends."""

from collections.abc import Iterator
from dataclasses import replace

import numpy as np

from solver.checking.answers.grids import MARKS_PER_FRAME
from solver.checking.answers.values import Trace
from solver.checking.excerpt import side_by_side
from solver.checking.findings import (
    Cause,
    CorrectStep,
    Doubt,
    Fact,
    Finding,
    Judgement,
    LastMark,
    ManyNewMarks,
    MarkVanishes,
    OtherMarks,
    RightWalk,
    StrayMark,
    Subject,
    Suspect,
    Suspects,
    UnjudgedError,
)
from solver.checking.judging.replay import Ending, Replay
from solver.checking.judging.statements import refuse_if_too_deep
from solver.checking.judging.suspects import suspects
from solver.checking.mistakes import READINGS, WALKING_MISTAKES
from solver.checking.transcript import Claim
from solver.drawing.comparison import Comparison
from solver.drawing.plain import DOT_ALPHABET, as_text, symbols
from solver.maze import Cell, Direction, Mask, Route, adjacent, border_gaps
from solver.search.right_hand import as_walk, first_state, natural_facing
from solver.search.walker import RIGHT_HAND, SEEKING, Stop


def judge_walk(trace: Trace, ending: Ending) -> Judgement:
    """Pass a trace if any correct program prints it. Otherwise compare it with the closest one."""
    frames, _ = trace.first_marks
    if len(frames) > MARKS_PER_FRAME and frames[MARKS_PER_FRAME] == frames[0]:
        raise UnjudgedError(Doubt.ONE_FRAME if frames[-1] == frames[0] else Doubt.TOP_LOST)
    replays: list[Replay] = []
    for replay in _correct_programs(trace):
        if replay.reproduces_output(ending) and (
            replay.run.stop is Stop.FINISHED or not replay.missing
        ):
            return _approved(replay, ending)
        replays.append(replay)
    return _failed(max(replays, key=lambda replay: replay.matching_marks), ending)


def _correct_programs(trace: Trace) -> Iterator[Replay]:
    """A replay for each correct program: both readings of the handout, with each allowed facing.

    The handout fixes the first facing only for a start in the border.
    """
    maze = trace.maze
    facings = [natural_facing(maze)]
    if list(maze.start) not in border_gaps(maze.walls).tolist():
        facings += Direction
    for state in dict.fromkeys([*(first_state(maze, facing) for facing in facings), *facings]):
        yield from (Replay(trace, policy, maze.start, state) for policy in READINGS)


def _approved(replay: Replay, ending: Ending) -> Judgement:
    """The judgement for a trace that this correct replay reproduces."""
    trace, finishes = replay.trace, replay.run.stop is Stop.FINISHED
    findings: list[Finding] = [RightWalk(as_walk(trace.maze, replay.run))]
    if replay.policy is not RIGHT_HAND:
        findings = [Fact.PASSES_THE_END if finishes else Fact.NEVER_FACES_THE_END]
    elif (
        replay.state != first_state(trace.maze, Direction(replay.state % SEEKING)) and not finishes
    ):
        findings = [Fact.CIRCLES]
    fault = _frame_fault(trace)
    others = np.setdiff1d(trace.frames[trace.marked], [ord("X")]).tolist()
    notes: list[Finding] = [OtherMarks(tuple(others))] if others else []
    if finishes and ending.claim is Claim.SILENT:
        notes.append(Fact.NO_LAST_WORDS)
    return Judgement(
        Subject.WALK,
        "match",
        fault is None,
        (*findings, *filter(None, [ending.crash, fault])),
        notes=tuple(notes),
    )


def _frame_fault(trace: Trace) -> Finding | None:
    """The first way in which the frames are not a trail that grows by a cell at a time."""
    vanished = trace.marked[:-1] & ~trace.marked[1:]
    if vanished.any():
        frame, row, column = map(int, np.unravel_index(vanished.argmax(), vanished.shape))
        return MarkVanishes(frame + 1, (row, column))
    new_marks = np.bincount(trace.first_marks[0], minlength=1)
    if new_marks.max() > MARKS_PER_FRAME:
        return ManyNewMarks(int(new_marks.argmax()), int(new_marks.max()))
    return None


def _failed(correct: Replay, ending: Ending) -> Judgement:
    """The judgement for a wrong trace. `correct` is the correct walk that it follows longest."""
    trace, maze = correct.trace, correct.trace.maze
    if not correct.stray and not correct.has_extra_frames():
        refuse_if_too_deep(ending.crash, correct.steps_in_doubt.start)
    causes = tuple(_causes(correct, ending))
    subject, found = _describe_failure(correct, ending)
    if subject is Subject.BEGINNING:
        causes += (Cause("cut-short"),)

    frames_are_right = _frame_fault(trace) is None
    branches: tuple[Suspect, ...] = ()
    if _has_begun(correct) and frames_are_right and found[0] is not Fact.CUT_MID_FRAME:
        branches, by_one_slip = suspects(correct, ending)
        if causes and not by_one_slip and subject is not Subject.BEGINNING:
            branches = ()
    walk = as_walk(maze, correct.run)
    step = branches[0].step if branches else walk.step(_diverging_step(correct) + 1)
    advice = Suspects(branches) if branches else CorrectStep(step)

    frame, place = correct.stray or (len(trace.frames) - 1, correct.missing or maze.end)
    so_far = walk.trail().headings[: np.count_nonzero(walk.moved[: correct.steps_in_doubt.stop])]
    facing = walk.step(1).facing
    in_stepper = correct.policy is RIGHT_HAND and correct.state == first_state(maze, facing)
    return Judgement(
        subject,
        "different" if _reaches_end_another_way(correct, ending) else "wrong",
        frames_are_right,
        (*found, advice),
        causes,
        _excerpt(correct, trace.marked[frame], place) if correct.stray else "",
        Comparison(maze, Route(maze.start, so_far), trace.marked[frame], place, is_walk=True),
        branches,
        step.number if in_stepper else None,
        facing,
        (Fact.WHAT_A_STEP_IS,),
    )


def _has_begun(correct: Replay) -> bool:
    """Whether the program set out from the start, so that one of its branches can be to blame."""
    began, frames = correct.trace.start_marked_in, correct.trace.first_marks[0]
    return bool(correct.matching_marks or (began is not None and (began <= frames[:1]).all()))


def _describe_failure(correct: Replay, ending: Ending) -> tuple[Subject, tuple[Finding, ...]]:
    """The subject and the findings that say what the program did where it left the correct walk."""
    trace = correct.trace
    frames, places = trace.first_marks
    crash: tuple[Finding, ...] = (ending.crash,) if ending.crash else ()
    if stray := correct.stray:
        expected = correct.missing if _has_begun(correct) else trace.maze.start
        return Subject.WALK, (StrayMark(*stray, expected), *crash)
    if not _has_begun(correct):
        if crash:
            return Subject.CRASH, (Fact.NO_MARKS, *crash, Fact.START_SLIPS)
        return Subject.BEGINNING if len(trace.frames) == 1 else Subject.WALK, (Fact.NO_MARKS,)
    cell = divmod(int(places[-1]), trace.maze.shape[1]) if len(frames) else trace.maze.start
    last = LastMark(len(trace.frames), cell)
    finishes = correct.missing is None and correct.run.stop is Stop.FINISHED
    if correct.has_extra_frames() and (correct.missing or finishes):
        return Subject.WALK, (Fact.GOES_ON if finishes else Fact.NO_MORE_MARKS, last, *crash)
    if crash:
        return Subject.CRASH, (last, *crash)
    if ending.claim is Claim.FAILURE:
        return Subject.ENDING, (last, Fact.ADMITS_FAILURE)
    if ending.claim is Claim.SUCCESS:
        return Subject.ENDING, (last, Fact.CLAIMS_SUCCESS)
    return Subject.BEGINNING, (Fact.CUT_MID_FRAME if trace.cut_off else last,)


def _causes(correct: Replay, ending: Ending) -> Iterator[Cause]:
    """The known mistakes whose simulation reproduces the whole trace."""
    trace = correct.trace

    def explains(replay: Replay) -> bool:
        timely = (
            bool(replay.frame_timings) or not correct.frame_timings or not correct.matching_marks
        )
        return timely and replay.reproduces_output(ending)

    if correct.reproduces_output(
        ending
    ):  # It crashes where even a correct walk looks off the grid.
        return
    if _has_begun(correct):
        for name, policies in WALKING_MISTAKES.items():
            if any(explains(replace(correct, policy=policy)) for policy in policies):
                yield Cause(name)
    start = trace.maze.start if _has_begun(correct) else correct.stray and correct.stray[1]
    others = (
        Replay(trace, policy, start, way) for policy in READINGS for way in Direction if start
    )
    if any(map(explains, others)):
        yield Cause("start-values", cell=start)


def _diverging_step(correct: Replay) -> int:
    """The step at which the program most likely left the correct walk.

    Steps between two new marks leave no sign. So this is the first of them that is next to the
    stray mark, or else the last.
    """
    steps, width = correct.steps_in_doubt, correct.trace.maze.shape[1]
    if not _has_begun(correct):
        return 0
    stray = correct.stray
    beside = (
        s for s in steps if stray and adjacent(divmod(int(correct.run.places[s]), width), stray[1])
    )
    return next(beside, steps[-1])


def _reaches_end_another_way(correct: Replay, ending: Ending) -> bool:
    """Whether a trace that leaves the correct walk still reaches `F` legally.

    Each cell that it marks must be open, and next to one that was marked no later.
    """
    trace, maze = correct.trace, correct.trace.maze
    if not correct.stray or ending.crash or ending.claim is Claim.FAILURE:
        return False
    trail = trace.marked.any(axis=0)
    frames, places = trace.first_marks
    marked_in = np.full(maze.shape, len(trace.frames))
    marked_in.flat[places], marked_in[maze.start] = frames, -1
    around = np.pad(marked_in, 1, constant_values=len(trace.frames))
    earliest = np.minimum.reduce(
        [around[:-2, 1:-1], around[2:, 1:-1], around[1:-1, :-2], around[1:-1, 2:]]
    )
    if (trail & (maze.walls | (earliest > marked_in))).any():
        return False
    # After its last new mark it may back over its trail, but then only its words show that.
    says_so = ending.claim is Claim.SUCCESS and earliest[maze.end] < len(trace.frames)
    return says_so or adjacent(divmod(int(places[-1]), maze.shape[1]), maze.end)


def _excerpt(correct: Replay, marked: Mask, place: Cell) -> str:
    """The frame that the correct walk would print, beside the program's, cropped around `place`."""
    maze = correct.trace.maze
    expected, actual = symbols(maze, DOT_ALPHABET), symbols(maze, DOT_ALPHABET)
    expected.flat[correct.run.places[: correct.steps_in_doubt.stop + 1]] = actual[marked] = ord("X")
    if correct.trace.start_marked_in is not None:
        actual[maze.start] = ord("X")
    if not _has_begun(correct):
        expected = symbols(maze, "#.XF")
    left, right = (as_text(grid, spaced=True).splitlines() for grid in (expected, actual))
    return side_by_side(left, right, place[0], 2 * place[1])
