"""How a team did in each of its handout's categories that output can show."""

from collections.abc import Mapping

from solver.hints.calls import faults_in
from solver.judges.bad_files import NEVER_SOLVES
from solver.kits.mazes import KitMaze
from solver.maze import Direction
from solver.output.trace import MARKS_A_FRAME
from solver.reports.result import Result


def search_categories(results: Mapping[KitMaze, Result | None]) -> dict[str, str]:
    """The corridor handout's categories, as passed of due. Excel would make a date of `3/4`."""
    passes: dict[str, list[bool]] = {"reporting errors": [], "solving": [], "printing": []}
    for maze, result in results.items():
        verdict = result.verdict if result else None
        if maze.is_bad:  # A good maze that is never solved costs its own categories, and not this.
            is_right = verdict and (verdict.passed or verdict.fact == NEVER_SOLVES)
            passes["reporting errors"].append(bool(is_right))
        else:
            passes["solving"].append(bool(verdict and verdict.route == "match"))
            passes["printing"].append(bool(verdict and verdict.drawing_matches))
    return {name: f"{sum(each)} of {len(each)}" for name, each in passes.items()}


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
