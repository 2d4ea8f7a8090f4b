"""Judge a run that the tester recorded. All that the program did is known, so none is guessed."""

from dataclasses import replace

from solver.course import Course
from solver.judging import doubts, findings
from solver.judging.judgement import Fact, Judgement, Subject, UnjudgedError, failure
from solver.judging.output import contradiction, judge_output
from solver.judging.statements import judge_refusal
from solver.maze import Maze, MazeError
from solver.outputs.attempt import NoSuchFileError, Turn
from solver.outputs.endings import STACK_TRACE_BEGINS
from solver.outputs.record import MazeRun, Record
from solver.outputs.transcript import Transcript
from solver.problem import Problem, problem_for
from solver.reading.ends import EndCountError
from solver.search.right_hand import walk

_ASK_FOR_MORE = (
    *(doubts.UNREADABLE, doubts.ONLY_A_MAZE, doubts.ONLY_THE_CONSOLE, doubts.ONLY_A_STACK_TRACE),
    *(doubts.TOP_LOST, doubts.ONE_FRAME, doubts.NO_FRAMES),
)
"""These doubts ask for the rest of the output. In a record there is no more, so it fails."""


def judge_record(record: Record, given: Maze | MazeError, course: Course) -> Judgement:
    """Judge a record's first run. `given` is its maze, or the error from reading that."""
    run, course = record.runs[0], replace(course, assignment=course.assignment or record.assignment)
    if isinstance(given, EndCountError | NoSuchFileError):
        return _with_bad_maze(record, given, needs_a_file=course.accept in (None, "exact"))
    if isinstance(given, MazeError):
        raise given
    problem, console = problem_for(given, course), Transcript.read(run.console)
    if problem.goal == "right-hand":
        return _of_walk(run, _judged(console, problem, course), problem)
    if stopped := _why_stopped(run):
        return _failure(stopped, problem)
    if console.crash or (run.solution() is None and not problem.wants_a_drawing):
        return _judged(console, problem, course)
    if (solution := run.solution()) is None:
        return _failure(_why_no_file(run, Turn(console)), problem)
    in_file = _judged(Transcript.read(solution), problem, course)
    return in_file.spoilt_by(contradiction(in_file, console, after=len(console.lines)))


def _failure(fact: Fact, problem: Problem) -> Judgement:
    return replace(failure(Subject.OTHER, fact), problem=problem)


def _judged(text: Transcript, problem: Problem, course: Course) -> Judgement:
    try:
        if problem.wants_a_drawing or not text.is_empty:
            return judge_output(text, problem.maze, course)
    except MazeError as error:
        if isinstance(error, UnjudgedError) and error.reason not in _ASK_FOR_MORE:
            raise
    return _failure(findings.no_answer(problem), problem)


def _why_stopped(run: MazeRun) -> Fact | None:
    """Why the tester stopped the program. Waiting is no fault, as it may offer another maze."""
    reasons = {"timeout": findings.still_running(run.seconds), "flood": findings.PRINTS_ENDLESSLY}
    return reasons.get(run.ending)


def _of_walk(run: MazeRun, frames: Judgement, problem: Problem) -> Judgement:
    """The judgement of a walk's frames, put together with how the run ended."""
    stopped = _why_stopped(run)
    if frames.passed:  # Where no correct walk reaches the end, it may go on for ever.
        return frames.spoilt_by(stopped if stopped and walk(problem.maze).reached else None)
    if frames.subject is Subject.BEGINNING or frames.answer is None:
        if run.cut and not stopped:
            raise UnjudgedError(doubts.TOO_MUCH_TO_KEEP)
        waits = findings.WAITS_FOR_INPUT if run.ending == "input" else None
        return replace(frames, fact=stopped or waits or frames.fact, evident=())
    return replace(frames, fact=frames.fact.then(stopped.headline)) if stopped else frames


def _why_no_file(run: MazeRun, console: Turn) -> Fact:
    if run.files:
        return findings.misnamed_file(next(iter(run.files)), run.maze)
    if not run.typed:
        return findings.NEVER_ASKS
    if console.finds_no_file:
        return findings.MISSES_THE_FILE
    if console.printed.count_errors:
        return findings.REFUSES_A_GOOD_MAZE
    return findings.WAITS_FOR_INPUT if run.ending == "input" else findings.no_file(run.maze)


def _with_bad_maze(
    record: Record, due: EndCountError | NoSuchFileError, *, needs_a_file: bool
) -> Judgement:
    """It must refuse the file, ask again, and then solve the good maze as it did by itself.

    Whether that solution is right is the good maze's own test, so one fault is not counted twice.
    """
    run, alone = record.runs[0], record.runs[-1].solution()
    opening, name, rest = STACK_TRACE_BEGINS.split(run.console)[0].partition(f"{run.maze}\n")
    reply, _, later = rest.partition(f"{run.then}\n")
    turn = Turn(Transcript.read(opening + name + reply), next_prompt="?")
    crash, stopped = Transcript.read(run.console).crash, _why_stopped(run)
    asks_again = f"\n{run.then}\n" in run.typed or run.ending == "input"
    if turn.finds_no_file and isinstance(due, EndCountError):
        return failure(Subject.OTHER, findings.MISSES_THE_FILE)
    refusal = judge_refusal(turn, None, due)
    if stopped or not run.typed:
        return failure(Subject.OTHER, stopped or findings.NEVER_ASKS)
    if crash and refusal.passed:
        return refusal.spoilt_by(findings.crashed(crash, findings.CRASHES_AFTER_REFUSING))
    if crash and not asks_again:
        return judge_refusal(Turn(Transcript.read(run.console)), None, due)
    if run.solution():
        return refusal.spoilt_by(findings.SOLVES_ANYWAY)
    if not asks_again:
        return refusal.spoilt_by(findings.NEVER_ASKS_AGAIN)
    if Transcript.read(later).count_errors:
        return refusal.spoilt_by(findings.KEEPS_ITS_COUNTS)
    if run.then and run.solution(run.then) != alone:
        return refusal.spoilt_by(findings.unsolved(run.then))
    never_solves = run.then and needs_a_file and not alone
    return refusal.spoilt_by(findings.NEVER_SOLVES if never_solves else None)
