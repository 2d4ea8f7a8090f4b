"""Explain a dot program's failures: by its calls, or by a mistake that runs through all of it."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace

from solver.hints.call_words import calls_hint
from solver.hints.calls import faults_in
from solver.judges.dot import Match
from solver.judges.run import Run
from solver.judges.verdict import Hint, Verdict, likely_causes
from solver.judges.walker import Walker, correct_walkers
from solver.maze import Direction, Maze
from solver.words import x_y


def dot_hint(verdicts: Mapping[Run, Verdict], maze: Maze, *, reveals: bool) -> Hint:
    """The hint for one program's runs, of which the first has failed, in this maze.

    A few slips can walk just as a whole-program mistake does, but only that is in every facing.
    """
    record = next(iter(verdicts)).record
    has_wrong_walk = any(verdict.route != "match" for verdict in verdicts.values())
    faults = [*filter(None, faults_in(record).values())] if record and has_wrong_walk else []
    facings = len({fault.branch.facing for fault in faults})
    has_every_walk = all(verdict.trail is not None for verdict in verdicts.values())
    hint = _whole_program([*verdicts], maze) if has_every_walk and facings in (0, 4) else Hint()
    return (
        calls_hint(faults, record, reveals=reveals)
        if record and faults and not hint.lines
        else hint
    )


def _whole_program(runs: Sequence[Run], maze: Maze) -> Hint:
    correct = [each for each in correct_walkers(maze) if each.facing is None]
    if any(_prints(walker, runs) for walker in correct):
        return Hint()  # Its walks are right, and something else is wrong.
    found = {
        cause: words
        for walker in correct
        for cause, words, faulty in _mistakes(walker, runs[0])
        if _prints(faulty, runs)
    }
    if len(found) > 1:  # A walk that is soon lost can look like one from almost any start.
        found.pop("start-values", None)
    return Hint(likely_causes(found.values()), tuple(found))


def _prints(walker: Walker, runs: Sequence[Run]) -> bool:
    def prints(run: Run) -> bool:
        if not (run.trace and isinstance(run.maze, Maze)):
            return False
        match = Match.of(run, run.trace, walker, run.maze)
        is_only_cut = run.is_cut and not match.stray and match.agreed > 0
        return is_only_cut or (match.is_whole and not (match.walked.finishes and run.crash))

    return all(map(prints, runs))


def _mistakes(right: Walker, failed: Run) -> Iterator[tuple[str, str, Walker]]:
    """Each mistake's name and words, with each way in which programs make it."""
    yield "left-hand", "your program keeps its left hand on the wall", replace(right, hand=-1)
    words = "your program tries to go ahead before it tries to turn right"
    yield "forward-first", words, replace(right, turns_first=False)
    words = "your program treats `X` as a wall, so it can't leave a dead end"
    yield "trail-as-wall", words, replace(right, crosses_trail=False)
    words = "your program never notices `F`, so look for it at every step"
    yield "missed-end", words, replace(right, end_is="wall")
    yield "missed-end", words, replace(right, end_is="floor")
    words = "your program has x and y swapped. The row comes first, so write `maze[y][x]`"
    yield "swapped-indexes", words, replace(right, is_transposed=True)
    if failed.record and failed.record.first_call:  # The tester has seen its start values.
        return
    trace = failed.trace
    start = trace.marks[0] if trace and trace.marks and not trace.marks_start else None
    words = f"your start values are not this maze's, as your walk begins at {x_y(start or (0, 0))}"
    for facing in Direction:
        faulty = replace(right, start=start, facing=facing, seeks_a_wall=False)
        yield "start-values", words if start else "your start values for the hand are wrong", faulty
