"""The corridor handout's points: each category's weight, in proportion to the mazes that pass."""

import re
from collections.abc import Mapping, Sequence

from solver.judges.bad_files import NEVER_SOLVES
from solver.judges.drawing import trail_of
from solver.kits.mazes import KitMaze
from solver.marking.points import Category
from solver.maze import Maze, Order
from solver.output.locating import find_maze
from solver.output.printed import Printed
from solver.reports.result import Result
from solver.search.recursive import depth_first
from solver.words import counted

IF_IT_DOES_NOT_COMPILE = "The handout gives 0 points for that."
_A_WALL = re.compile(r"[#+|]")


def search_categories(results: Mapping[KitMaze, Result | None], order: Order) -> list[Category]:
    """A maze has None if the program was never run on it."""
    good = [result for maze, result in results.items() if not maze.is_bad]
    refused = {maze: _is_refused(result) for maze, result in results.items() if maze.is_bad}
    counts_ends = all(refused[maze] for maze in refused if maze.text)
    solved = [_is_solved(result, order) for result in good]
    read = [s or _is_read(result, counts_ends) for result, s in zip(good, solved, strict=True)]
    printed = [*map(_is_printed, good, solved)]
    return [
        _in_proportion("Reading in the maze", 20, "reading", read),
        _in_proportion("Reporting errors", 10, "reporting errors", [*refused.values()]),
        _in_proportion("Solving the maze", 30, "solving", solved),
        _in_proportion("Printing the solution", 25, "printing", printed),
        Category("The testing plan", 5, undecided=5),
        Category("Style", 10, undecided=10),
    ]


def _in_proportion(title: str, weight: int, column: str, passes: Sequence[bool]) -> Category:
    cell = f"{sum(passes)} of {len(passes)}"  # Excel would make a date of `3/4`.
    if not passes:
        return Category(title, weight, undecided=weight, column=column, cell=cell)
    why = f"It was right in {sum(passes):,} of {counted(len(passes), 'test')}."
    points = round(weight * sum(passes) / len(passes), 1)
    return Category(title, weight, points, 0, why, column, cell)


def _is_refused(result: Result | None) -> bool:
    """A good maze that is never solved afterwards costs its own categories, and not this one."""
    verdict = result and result.verdict
    return bool(verdict and (verdict.passed or verdict.fact == NEVER_SOLVES))


def _is_solved(result: Result | None, order: Order) -> bool:
    """A wrong arrow on the right cells is a fault of printing, and not of solving."""
    if not (verdict := result and result.verdict):
        return False
    maze, trail = verdict.maze, verdict.trail
    has_its_cells = maze and trail and trail == trail_of(depth_first(maze, order), maze)
    return verdict.route == "match" or bool(has_its_cells)


def _is_printed(result: Result | None, is_solved: bool) -> bool:
    verdict = result and result.verdict
    return bool(verdict and verdict.drawing_matches and (verdict.passed or not is_solved))


def _is_read(result: Result | None, counts_ends: bool) -> bool:
    """Whether it draws this maze's walls anywhere, whatever its path.

    With no drawing to go by, it must get as far as its `.solved` file, and must have counted the
    starts and ends of the bad files, which it can do only by reading them through.
    """
    if not (result and isinstance(maze := result.run.maze, Maze)):
        return False
    run = result.run
    outputs = map(Printed.read, [run.console or "", *(run.files or {}).values()])
    if any(find_maze(each, maze.walls) for each in outputs):
        return True
    return counts_ends and run.solved is not None and not _A_WALL.search(run.solved)
