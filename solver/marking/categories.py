"""How a team did in each of its handout's categories that output can show."""

from collections.abc import Mapping, Sequence

import numpy as np

from solver.kits.mazes import KitMaze
from solver.maze import Direction
from solver.mistakes.evidence import Trail
from solver.mistakes.ranking import likely_mistakes
from solver.mistakes.replay import correct_programs
from solver.outputs.record import read_record
from solver.runs.results import Result
from solver.search.recursive import depth_first
from solver.search.walker import Rule

_WAYS_TO_MOVE = (Rule.RIGHT, Rule.AHEAD, Rule.LEFT)


def search_categories(results: Mapping[KitMaze, Result | None]) -> dict[str, str]:
    """The corridor handout's categories, as passed of due. Excel would make a date of `3/4`."""
    passes: dict[str, list[bool]] = {"reporting errors": [], "solving": [], "printing": []}
    for maze, result in results.items():
        verdict = result.verdict if result else None
        if maze.is_bad:
            passes["reporting errors"].append(bool(result and _reports_the_error(maze, result)))
        elif result and verdict and verdict.route == "wrong" and _marks_the_route(result.trail):
            passes["solving"].append(True)
            passes["printing"].append(False)
        else:
            passes["solving"].append(bool(verdict and verdict.route == "match"))
            passes["printing"].append(bool(verdict and verdict.drawing_matches))
    return {name: f"{sum(each)} of {len(each)}" for name, each in passes.items()}


def _reports_the_error(maze: KitMaze, result: Result) -> bool:
    """Whether it passes, or fails only as the good maze that comes next is never solved at all."""
    runs = read_record(result.pair.output.read()).runs
    run, good = runs[0], runs[-1]
    refuses = maze.expected.strip() in run.console and not run.solution()
    return bool(result.passed) or (
        refuses and f"\n{run.then}\n" in run.typed and not good.solution()
    )


def _marks_the_route(trail: Trail | None) -> bool:
    """Whether just the correct route's cells are marked, so that only an arrow can be wrong."""
    route = trail and depth_first(trail.problem.maze, trail.problem.order)
    if not (trail and route and trail.places is not None and len(trail.places)):
        return False
    places = np.ravel_multi_index(route.cells, trail.problem.maze.shape)[1:-1]
    return np.array_equal(np.sort(places), np.sort(trail.places))


def walk_categories(results: Mapping[KitMaze, Result | None]) -> dict[str, str]:
    """The dot handout's categories, each as right, wrong or not shown."""
    judged = [result for result in results.values() if result and result.verdict]
    endings = {result: read_record(result.pair.output.read()).runs[0].ending for result in judged}
    walks = [result for result in judged if result.trail and result.trail.timeline]
    stopped = {result for result in judged if endings[result] in ("timeout", "flood")}
    # A right walk fails if the program then has to be stopped, but that is no fault of its frames.
    misprints = any(
        result.verdict and not result.verdict.drawing_matches and result not in stopped
        for result in walks
    )
    crashes = any(endings[result] == "crash" and not result.passed for result in judged)
    always_ends = len(walks) == len(results) and all(result.passed for result in stopped)
    return {
        "printing": _shown(wrong=misprints, right=bool(walks)),
        **_facings(walks),
        "no crash": _shown(wrong=crashes, right=always_ends),
    }


def _facings(walks: Sequence[Result]) -> dict[str, str]:
    """A facing is wrong if every mistake that would print these walks is in it.

    It is right if it was seen to move in all three ways, and no walk went wrong just after it.
    """
    seen: set[tuple[int, int]] = set()
    in_doubt: set[int] = set()
    for walk in walks:
        timeline = walk.trail and walk.trail.timeline
        assert timeline
        replay = correct_programs(timeline)[0]
        steps = [*zip(replay.run.facings.tolist(), replay.run.rules.tolist(), strict=True)]
        if walk.verdict and walk.verdict.route == "match":
            seen.update(steps)
        else:
            # A hand that is put in the wrong place shows only in the step after.
            last_right = max(0, replay.steps_in_doubt.start - 1)
            seen.update(steps[:last_right])
            in_doubt.update(facing for facing, _ in steps[last_right : replay.steps_in_doubt.stop])
    blamed = [
        {Direction[suspect.partition("/")[0].upper()] for suspect in mistake.suspects}
        for mistake in likely_mistakes([walk.trail for walk in walks if walk.trail])
        if mistake.explains_all
    ]
    suspected = set().union(*blamed) if blamed and all(blamed) else in_doubt
    return {
        str(facing): _shown(
            wrong=bool(blamed) and all(facing in each for each in blamed),
            right=facing not in suspected and all((facing, way) in seen for way in _WAYS_TO_MOVE),
        )
        for facing in Direction
    }


def _shown(*, wrong: bool, right: bool) -> str:
    return "wrong" if wrong else "right" if right else "not shown"
