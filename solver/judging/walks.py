"""Judge a printed right-hand walk, by the order of its marks and by how it ends."""

import numpy as np

from solver.assignments import DOT
from solver.drawing.plain import as_text, symbols
from solver.judging import doubts, findings
from solver.judging.excerpt import side_by_side
from solver.judging.judgement import Fact, Judgement, Subject, UnjudgedError
from solver.judging.statements import early_slips, refuse_if_too_deep
from solver.maze import Cell, Comparison, Direction, Mask, Route, adjacent
from solver.mistakes.mistake import CUT_SHORT
from solver.mistakes.replay import Replay, correct_programs
from solver.outputs.answers import Trace
from solver.outputs.claims import Claim
from solver.outputs.grids import MARKS_PER_FRAME
from solver.search.right_hand import as_walk, first_state
from solver.search.walker import RIGHT_HAND, SEEKING, Stop


def judge_walk(trace: Trace) -> Judgement:
    """Pass a trace if any correct program prints it. Otherwise compare it with the closest one."""
    frames, _ = trace.timeline.first_marks
    if len(frames) > MARKS_PER_FRAME and frames[MARKS_PER_FRAME] == frames[0]:
        raise UnjudgedError(doubts.ONE_FRAME if frames[-1] == frames[0] else doubts.TOP_LOST)
    replays = correct_programs(trace.timeline)
    for replay in replays:
        is_whole = replay.run.stop is Stop.FINISHED or not replay.missing
        if is_whole and replay.reproduces_output():
            return _approved(trace, replay)
    return _failed(trace, replays[0])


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
    facts = (outcome, *filter(None, [crash and findings.crashed(crash), fault]))
    return Judgement(Subject.WALK, "match", fault is None, facts, notes=tuple(notes))


def _frame_fault(trace: Trace) -> Fact | None:
    """The first way in which the frames are not a trail that grows by a cell at a time."""
    vanished = trace.marked[:-1] & ~trace.marked[1:]
    if vanished.any():
        frame, row, column = map(int, np.unravel_index(vanished.argmax(), vanished.shape))
        return findings.mark_vanishes(frame + 1, (row, column))
    new_marks = np.bincount(trace.timeline.first_marks[0], minlength=1)
    if new_marks.max() > MARKS_PER_FRAME:
        return findings.many_new_marks(int(new_marks.argmax()), int(new_marks.max()))
    return None


def _failed(trace: Trace, correct: Replay) -> Judgement:
    """The judgement for a wrong trace. `correct` is the correct walk that it follows longest."""
    maze = trace.maze
    if not correct.stray and not correct.has_extra_frames():
        refuse_if_too_deep(trace.ending.crash, correct.steps_in_doubt.start)
    subject, found = _describe_failure(correct)
    walk = as_walk(maze, correct.run)
    frame, place = correct.stray or (len(trace.frames) - 1, correct.missing or maze.end)
    so_far = walk.trail().headings[: np.count_nonzero(walk.moved[: correct.steps_in_doubt.stop])]
    facing = walk.step(1).facing
    in_stepper = correct.policy is RIGHT_HAND and correct.state == first_state(maze, facing)
    return Judgement(
        subject,
        "different" if _reaches_end_another_way(correct) else "wrong",
        _frame_fault(trace) is None,
        found,
        (CUT_SHORT,) if subject is Subject.BEGINNING else (),
        _excerpt(correct, trace.marked[frame], place) if correct.stray else "",
        Comparison(maze, Route(maze.start, so_far), trace.marked[frame], place, is_walk=True),
        _diverging_step(correct) + 1 if in_stepper else None,
        facing,
    )


def _describe_failure(correct: Replay) -> tuple[Subject, tuple[Fact, ...]]:
    """The subject and the findings that say what the program did where it left the correct walk."""
    timeline = correct.timeline
    frames, places = timeline.first_marks
    crash = [findings.crashed(timeline.ending.crash)] if timeline.ending.crash else []
    if stray := correct.stray:
        expected = correct.missing if correct.has_begun else timeline.maze.start
        return Subject.WALK, (findings.stray_mark(*stray, expected), *crash)
    if not correct.has_begun:
        if timeline.ending.crash:
            slips = early_slips(timeline.ending.crash, DOT)
            return Subject.CRASH, (findings.NO_MARKS, *crash, *slips)
        subject = Subject.BEGINNING if timeline.frame_count == 1 else Subject.WALK
        return subject, (findings.NO_MARKS,)
    cell = divmod(int(places[-1]), timeline.maze.shape[1]) if len(frames) else timeline.maze.start
    last = findings.last_mark(timeline.frame_count, cell)
    finishes = correct.missing is None and correct.run.stop is Stop.FINISHED
    if correct.has_extra_frames() and (correct.missing or finishes):
        fault = findings.GOES_ON if finishes else findings.NO_MORE_MARKS
        return Subject.WALK, (fault, last, *crash)
    if crash:
        return Subject.CRASH, (last, *crash)
    if timeline.ending.claim is Claim.FAILURE:
        return Subject.ENDING, (last, findings.ADMITS_FAILURE)
    if timeline.ending.claim is Claim.SUCCESS:
        return Subject.ENDING, (last, findings.CLAIMS_SUCCESS)
    return Subject.BEGINNING, (findings.CUT_MID_FRAME if timeline.cut_off else last,)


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
