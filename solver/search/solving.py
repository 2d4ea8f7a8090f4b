"""Three ways through a maze, behind one function."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import get_args

from solver.assignments import Algorithm
from solver.maze import Cell, Direction, Maze, Route, check_choice, read_order
from solver.search.recursive import depth_first
from solver.search.right_hand import Walk, walk
from solver.search.shortest import shortest

ALGORITHMS: tuple[Algorithm, ...] = get_args(Algorithm)


@dataclass(frozen=True, eq=False)
class Solution:
    """What an algorithm made of a maze. `route` is None if it did not reach the end."""

    maze: Maze
    algorithm: Algorithm
    route: Route | None
    walk: Walk | None = None

    @property
    def moves(self) -> int | None:
        """The moves made, the step onto the end included. A walk counts its dead ends too."""
        if self.route is None:
            return None
        return len(self.route) if self.walk is None else self.walk.moves

    @property
    def solvable(self) -> bool:
        """Whether any path exists. A right-hand walk can miss one."""
        return self.route is not None if self.walk is None else self.walk.solvable

    @property
    def path(self) -> list[Cell]:
        """The cells of the route, from the start to the end."""
        if self.route is None:
            return []
        rows, columns = self.route.cells
        return list(zip(rows.tolist(), columns.tolist(), strict=True))


def solve(
    maze: Maze, algorithm: Algorithm = "recursive", order: str | Sequence[Direction] = "NSEW"
) -> Solution:
    """Find a way from the start to the end. The recursive search tries directions in `order`.

    >>> maze = Maze([[0, 0], [0, 0]], start=(0, 0), end=(0, 1))
    >>> solve(maze).path, solve(maze, "shortest").path
    ([(0, 0), (1, 0), (1, 1), (0, 1)], [(0, 0), (0, 1)])
    """
    check_choice("algorithm", algorithm, Algorithm)
    if algorithm == "recursive":
        return Solution(maze, algorithm, depth_first(maze, read_order(order)))
    if algorithm == "shortest":
        return Solution(maze, algorithm, shortest(maze))
    steps = walk(maze)
    return Solution(maze, algorithm, steps.route(), steps)
