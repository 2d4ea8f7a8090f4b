"""Judge a printed right-hand walk, by the order of its marks and by how it ends."""

import numpy as np

from solver.assignments import DOT
from solver.drawing.plain import as_text, symbols
from solver.judging import doubts, findings
from solver.judging.excerpt import side_by_side
from solver.judging.judgement import Fact, Judgement, Subject, UnjudgedError, failure, safe
from solver.judging.statements import early_crash, refuse_if_too_deep
from solver.maze import Cell, Comparison, Direction, Mask, Route, adjacent
from solver.mistakes.evidence import CUT_SHORT
from solver.mistakes.replay import Replay, correct_programs
from solver.outputs.answers import Trace
from solver.outputs.endings import STACK_DEPTHS, Claim
from solver.outputs.grids import MARKS_PER_FRAME
from solver.search.right_hand import as_walk, first_state, walk
from solver.search.walker import RIGHT_HAND, SEEKING, Stop
from solver.words import x_y


def judge_walk(trace: Trace) -> Judgement:
    """Pass a trace if any correct program prints it. Otherwise compare it with the closest one."""
    frames, _ = trace.timeline.first_marks
    if len(frames) > MARKS_PER_FRAME and frames[MARKS_PER_FRAME] == frames[0]:
        return _without_a_beginning(trace)
    replays = correct_programs(trace.timeline)
    for replay in replays:
        is_whole = replay.run.stop is Stop.FINISHED or not replay.missing
        if is_whole and replay.reproduces_output():
            return _approved(trace, replay)
    return _failed(trace, replays[0])


def _without_a_beginning(trace: Trace) -> Judgement:
    """Judge frames whose first already has a trail. Only a crash can show that they are wrong."""
    crash, frames = trace.ending.crash, trace.timeline.first_marks[0]
    if crash and (correct := walk(trace.maze)).reached:
        refuse_if_too_deep(crash, len(correct))
        return failure(Subject.CRASH, findings.crashed(crash))
    is_one_frame = frames[-1] == frames[0] and len(trace.frames) - frames[0] <= 2
    raise UnjudgedError(doubts.ONE_FRAME if is_one_frame else doubts.TOP_LOST)


def _approved(trace: Trace, replay: Replay) -> Judgement:
    """The judgement for a trace that this correct replay reproduces."""
    finishes, (crash, claim) = replay.run.stop is Stop.FINISHED, trace.ending
    seeks_a_wall = replay.state == first_state(trace.maze, Direction(replay.state % SEEKING))
    outcome = findings.right_walk(as_walk(trace.maze, replay.run))
    if replay.policy is not RIGHT_HAND:
        outcome = findings.PASSES_THE_END if finishes else findings.NEVER_FACES_THE_END
    elif not (seeks_a_wall or finishes):
        outcome = findings.CIRCLES
    fault = _frame_fault(trace)
    others = np.setdiff1d(trace.frames[trace.marked], [ord("X")]).tolist()
    notes = [findings.other_marks(others)] if others else []
    if finishes and claim is Claim.SILENT:
        notes.append(findings.NO_LAST_WORDS)
    if crash:
        outcome = outcome.then(f"Even a correct program ends with {crash.kind.words} in this one.")
    return Judgement(Subject.ROUTE, "match", fault is None, fault or outcome, notes=tuple(notes))


def _frame_fault(trace: Trace) -> Fact | None:
    """The first way in which the frames are not a trail that grows by a cell at a time."""
    vanished = trace.marked[:-1] & ~trace.marked[1:]
    if vanished.any():
        _, row, column = map(int, np.unravel_index(vanished.argmax(), vanished.shape))
        return findings.mark_vanishes((row, column))
    new_marks = np.bincount(trace.timeline.first_marks[0], minlength=1)
    if new_marks.max() > MARKS_PER_FRAME:
        return findings.many_new_marks(int(new_marks.max()))
    return None


def _failed(trace: Trace, correct: Replay) -> Judgement:
    """The judgement for a wrong trace. `correct` is the correct walk that it follows longest."""
    maze = trace.maze
    if not correct.stray and not correct.has_extra_frames():
        refuse_if_too_deep(trace.ending.crash, correct.steps_in_doubt.start)
    subject, fact = _what_went_wrong(correct)
    if not fact.tip and subject is not Subject.BEGINNING:
        fact = fact._replace(tip="Compare your program with a trace of this maze, step by step.")
    steps = as_walk(maze, correct.run)
    frame, place = correct.stray or (len(trace.frames) - 1, correct.missing or maze.end)
    so_far = steps.trail().headings[: np.count_nonzero(steps.moved[: correct.steps_in_doubt.stop])]
    facing = steps.step(1).facing
    in_stepper = correct.policy is RIGHT_HAND and correct.state == first_state(maze, facing)
    return Judgement(
        subject,
        "different" if _reaches_end_another_way(correct) else "wrong",
        _frame_fault(trace) is None,
        fact,
        (CUT_SHORT,) if subject is Subject.BEGINNING else (),
        _excerpt(correct, trace.marked[frame], place) if correct.stray else "",
        Comparison(maze, Route(maze.start, so_far), trace.marked[frame], place, is_walk=True),
        _diverging_step(correct) + 1 if in_stepper else None,
        facing,
    )


def _what_went_wrong(correct: Replay) -> tuple[Subject, Fact]:
    """What the program did where it left the correct walk."""
    timeline = correct.timeline
    (crash, claim), places = timeline.ending, timeline.first_marks[1]
    if stray := correct.stray:
        clause = "Your walk takes a wrong turn" if correct.has_begun else "Your walk starts wrongly"
        expected = correct.missing if correct.has_begun else timeline.maze.start
        return Subject.ROUTE, findings.stray_mark(
            findings.with_ending(clause, crash), stray[1], expected
        )
    if not correct.has_begun:
        if crash:
            return Subject.CRASH, early_crash(crash, DOT)
        return Subject.BEGINNING if timeline.frame_count == 1 else Subject.ROUTE, findings.NO_MARKS
    at = x_y(
        divmod(int(places[-1]), timeline.maze.shape[1]) if len(places) else timeline.maze.start
    )
    finishes = correct.missing is None and correct.run.stop is Stop.FINISHED
    goes_on = correct.has_extra_frames() and (correct.missing or finishes)
    if goes_on or (crash and crash.kind in STACK_DEPTHS):
        clause = findings.GOES_ON if goes_on and finishes else findings.GETS_STUCK.format(at)
        return Subject.ROUTE, safe(findings.with_ending(clause, crash))
    if crash:
        return Subject.CRASH, findings.crashed(crash, findings.CRASHES_AT.format(at))
    if claim in findings.STOPS_AT:
        return Subject.OTHER, safe(findings.STOPS_AT[claim].format(at))
    if timeline.cut_off:
        return Subject.BEGINNING, findings.CUT_MID_FRAME
    return Subject.BEGINNING, safe(findings.STOPS_EARLY.format(at), findings.RIGHT_SO_FAR)


def _diverging_step(correct: Replay) -> int:
    """The step at which the program most likely left the correct walk.

    Steps between two new marks leave no sign. So this is the first of them that is next to the
    stray mark, or else the last.
    """
    steps, width = correct.steps_in_doubt, correct.timeline.maze.shape[1]
    if not correct.has_begun:
        return 0
    stray = correct.stray
    beside = (
        s for s in steps if stray and adjacent(divmod(int(correct.run.places[s]), width), stray[1])
    )
    return next(beside, steps[-1])


def _reaches_end_another_way(correct: Replay) -> bool:
    """Whether a trace that leaves the correct walk still reaches `F` legally.

    Each cell that it marks must be open, and next to one that was marked no later.
    """
    timeline, maze = correct.timeline, correct.timeline.maze
    if not correct.stray or timeline.ending.crash or timeline.ending.claim is Claim.FAILURE:
        return False
    frames, places = timeline.first_marks
    marked_in = np.full(maze.shape, timeline.frame_count)
    marked_in.flat[places], marked_in[maze.start] = frames, -1
    around = np.pad(marked_in, 1, constant_values=timeline.frame_count)
    earliest = np.minimum.reduce(
        [around[:-2, 1:-1], around[2:, 1:-1], around[1:-1, :-2], around[1:-1, 2:]]
    )
    if (maze.walls | (earliest > marked_in)).flat[places].any():
        return False
    # After its last new mark it may back over its trail, but then only its words show that.
    says_so = timeline.ending.claim is Claim.SUCCESS and earliest[maze.end] < timeline.frame_count
    return says_so or adjacent(divmod(int(places[-1]), maze.shape[1]), maze.end)


def _excerpt(correct: Replay, marked: Mask, place: Cell) -> str:
    """The frame that the correct walk would print, beside the program's, cropped around `place`."""
    maze = correct.timeline.maze
    expected, actual = symbols(maze, DOT.alphabet), symbols(maze, DOT.alphabet)
    expected.flat[correct.run.places[: correct.steps_in_doubt.stop + 1]] = actual[marked] = ord("X")
    if correct.timeline.start_marked_in is not None:
        actual[maze.start] = ord("X")
    if not correct.has_begun:
        expected = symbols(maze, DOT.alphabet._replace(start="X"))
    left, right = (as_text(grid, spaced=True).splitlines() for grid in (expected, actual))
    return side_by_side(left, right, place[0], 2 * place[1])
