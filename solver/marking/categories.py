"""How a team did in each of its handout's categories that output can show."""

from collections.abc import Mapping

from solver.hints.calls import faults_in
from solver.judges.bad_files import NEVER_SOLVES
from solver.judges.drawing import trail_of
from solver.judges.verdict import Verdict
from solver.kits.mazes import KitMaze
from solver.maze import Direction, Order
from solver.output.trace import MARKS_A_FRAME
from solver.reports.result import Result
from solver.search.recursive import depth_first


def search_categories(results: Mapping[KitMaze, Result | None], order: Order) -> dict[str, str]:
    """The corridor handout's categories, as passed of due. Excel would make a date of `3/4`."""
    passes: dict[str, list[bool]] = {"reporting errors": [], "solving": [], "printing": []}
    for maze, result in results.items():
        verdict = result.verdict if result else None
        if maze.is_bad:  # A good maze that is never solved costs its own categories, and not this.
            is_right = verdict and (verdict.passed or verdict.fact == NEVER_SOLVES)
            passes["reporting errors"].append(bool(is_right))
        else:
            # A wrong arrow on the right cells is a fault of printing, and not of solving.
            is_solved = bool(
                verdict and (verdict.route == "match" or _has_its_cells(verdict, order))
            )
            is_printed = verdict and verdict.drawing_matches and (verdict.passed or not is_solved)
            passes["solving"].append(is_solved)
            passes["printing"].append(bool(is_printed))
    return {name: f"{sum(each)} of {len(each)}" for name, each in passes.items()}


def _has_its_cells(verdict: Verdict, order: Order) -> bool:
    maze = verdict.maze
    return bool(
        maze and verdict.trail and verdict.trail == trail_of(depth_first(maze, order), maze)
    )


def walk_categories(results: Mapping[KitMaze, Result | None]) -> dict[str, str]:
    """The dot handout's categories, each as right, wrong or not shown."""
    judged = [result for result in results.values() if result and result.verdict]
    traces = [result.run.trace for result in judged if result.run.trace and result.run.trace.marks]
    failed = [result.run for result in judged if not result.passed]
    misprints = any(trace.vanished or trace.most_new_marks > MARKS_A_FRAME for trace in traces)
    always_ends = len(traces) == len(results) and all(run.ending == "exit" for run in failed)
    faults = faults_in(failed[0].record) if failed and failed[0].record else {}
    return {
        "printing": _shown(wrong=misprints, right=bool(traces)),
        **{
            str(facing): _shown(
                wrong=any(fault for branch, fault in faults.items() if branch.facing == facing),
                right=bool(faults) or (len(judged) == len(results) and not failed),
            )
            for facing in Direction
        },
        "no crash": _shown(wrong=any(run.crash for run in failed), right=always_ends),
    }


def _shown(*, wrong: bool, right: bool) -> str:
    return "wrong" if wrong else "right" if right else "not shown"
