"""Judge a route, however it is shown: by arrows, by marks or as a list."""

from dataclasses import dataclass, replace
from itertools import permutations

import numpy as np

from solver.checking.answers.lists import legal_moves
from solver.checking.answers.values import FLOOR, Drawing, MarkedGrid, Moves, marks_in
from solver.checking.findings import (
    Cause,
    Doubt,
    Fact,
    Finding,
    Judgement,
    Jumps,
    LegalRoute,
    RightRoute,
    SpareMark,
    StopsShort,
    Subject,
    ThroughWall,
    UnjudgedError,
    WrongTurn,
)
from solver.checking.rules import Task
from solver.drawing.comparison import Comparison
from solver.drawing.pretty import ARROWS
from solver.maze import Cell, Codes, Direction, Mask, Maze, Route, as_cells, first_cell
from solver.search.board import EXIT, Board, reachable
from solver.search.recursive import Search, search
from solver.search.right_hand import walk
from solver.search.shortest import shortest

_NEVER_FLOOR = np.frombuffer(b"*+@xX", np.uint8)
_KINDS_OF_MARK = 4
"""This many of the commonest marks are each tried as the route's, since dead ends may be marked
with another character."""


@dataclass(frozen=True, eq=False)
class ShownRoute:
    """A legal route that an answer shows, and all of the cells that the answer marks with it."""

    route: Route
    marked: Mask
    ordered: bool
    """Whether the answer gives the moves in order. If it only marks cells, `route` is the shortest
    way through those."""

    @property
    def spare_marks(self) -> int:
        """The number of marked cells that are not on the route."""
        return int(np.count_nonzero(self.marked)) - len(self.route) - 1

    def could_be(self, found: Search) -> bool:
        """Whether this is what the search finds. Its dead ends may have stayed marked."""
        if found.route is None:
            return False
        if self.ordered:
            return np.array_equal(self.route.headings, found.route.headings)
        spare = self.marked & ~found.entered
        spare[found.route.cell(-1)] = False
        return bool(self.marked[found.route.cells].all() and not spare.any())


def judge_route(answer: Drawing | MarkedGrid | Moves, task: Task) -> Judgement:
    """Whether the route is legal and, if so, whether it is the one that the task asks for."""
    shown = shown_route(answer, task.maze)
    if isinstance(shown, ShownRoute):
        judgement = _judge_legal(shown, task)
    else:
        sealed = shortest(task.maze) is None
        findings = (Fact.NO_PATH_EXISTS, shown) if sealed else (shown,)
        judgement = Judgement(Subject.ROUTE, "wrong", True, findings)
    if isinstance(answer, Moves):
        judgement = replace(judgement, notes=(answer,))
    if task.handout is None:
        return judgement
    form = Fact.NEEDS_DRAWING if task.handout == "corridor" else Fact.NEEDS_FRAMES
    return replace(judgement, drawing_matches=False, findings=(*judgement.findings, form))


def follow_arrows(cells: Codes, maze: Maze) -> ShownRoute | None:
    """The route along the arrows to the end. The start has none, so each way out is tried."""
    board = Board(maze)
    for direction in Direction:
        board.grid[(cells == ARROWS[direction]) & ~maze.walls] = EXIT + direction
    exits, routes = board.cells.copy(), []
    for first in Direction:
        board.cells[:] = exits  # Following the exits uses them up.
        board.grid[maze.start] = EXIT + first
        routes.append(board.follow_exits())
    # The route may pass beside the start again, and that would be a short cut to it.
    route = max((route for route in routes if route.cell(-1) == maze.end), key=len, default=None)
    return (
        ShownRoute(route, _with_ends(marks_in(cells, maze), maze), ordered=True) if route else None
    )


def search_mistakes(shown: ShownRoute, maze: Maze) -> tuple[Cause, ...]:
    """The causes that would give this route: another order of directions, or a shortest search."""
    orders = tuple(
        order for order in permutations(Direction) if shown.could_be(search(maze, order))
    )
    causes = [Cause("direction-order", orders)] if orders else []
    # Every shortest route is what some breadth-first search finds, so length alone decides.
    if not shown.spare_marks and len(shown.route) == len(shortest(maze) or ()):
        causes.append(Cause("shortest-path"))
    return tuple(causes)


def _judge_legal(shown: ShownRoute, task: Task) -> Judgement:
    """Judge whether a legal route is the one that the task asks for."""
    maze = task.maze
    if task.goal in ("any", "shortest"):
        legal = LegalRoute(len(shown.route), len(shortest(maze) or ()), shown.spare_marks)
        if task.goal == "shortest" and legal.moves > legal.shortest:
            return Judgement(Subject.ROUTE, "different", True, (legal, Fact.NOT_SHORTEST))
        if task.goal == "shortest" and not shown.ordered and _has_loops(shown, maze):
            raise UnjudgedError(Doubt.SEVERAL_ROUTES)
        return Judgement(Subject.ROUTE, "match", True, (legal,))

    if task.goal == "exact":
        found = search(maze, task.order)
    else:
        steps = walk(maze)
        found = Search(steps.route(), steps.visited(), len(steps))
    if found.route is None:
        return Judgement(Subject.ROUTE, "different", True, (Fact.WALK_FAILS_TOO,))
    if shown.could_be(found):
        return Judgement(Subject.ROUTE, "match", True, (RightRoute(len(found.route)),))
    difference = _difference(shown, found.route, found.entered)
    return Judgement(
        Subject.ROUTE,
        "different",
        True,
        (difference,),
        search_mistakes(shown, maze) if task.goal == "exact" else (),
        comparison=Comparison(
            maze, found.route, shown.marked, difference.cell, task.goal != "exact"
        ),
    )


def _difference(shown: ShownRoute, expected: Route, entered: Mask) -> WrongTurn | SpareMark:
    """Where a route first leaves the expected one, or else its first mark that should not be."""
    if shown.ordered:
        moves = min(len(shown.route), len(expected))
        wrong = shown.route.headings[:moves] != expected.headings[:moves]
    else:
        wrong = ~shown.marked[expected.cells][1:]
    if wrong.any():
        move = int(wrong.argmax())
        return WrongTurn(expected.cell(move), Direction(expected.headings[move]))
    spare = shown.marked & ~entered
    spare[expected.cells] = False
    return SpareMark(first_cell(spare) or expected.start)


def shown_route(answer: Drawing | MarkedGrid | Moves, maze: Maze) -> ShownRoute | Finding:
    """The legal route in an answer, or the first thing that keeps it from being one."""
    if isinstance(answer, Moves):
        return _route_from_list(answer, maze)
    if answer.cells is None:
        raise UnjudgedError(Doubt.UNREADABLE)
    if wall := first_cell(marks_in(answer.cells, maze) & maze.walls):
        return ThroughWall(wall)
    return follow_arrows(answer.cells, maze) or _route_from_marks(answer.cells, maze)


def _route_from_list(moves: Moves, maze: Maze) -> ShownRoute | Finding:
    """The route that a list gives, without its dead ends, or the first fault in the list."""
    route = moves.route
    if (legal := legal_moves(route, maze)) < len(route):
        return ThroughWall(route.cell(legal + 1))
    if moves.jump:
        return Jumps(route.cell(-1), moves.jump)
    if route.cell(-1) != maze.end:
        return StopsShort(route.cell(-1))
    # A list may back out of dead ends. Its route leaves each cell the way that it was last left.
    board, visited = Board(maze), np.zeros(maze.shape, np.bool_)
    rows, columns = route.cells
    board.grid[rows[:-1], columns[:-1]], visited[route.cells] = EXIT + route.headings, True
    return ShownRoute(board.follow_exits(), visited, ordered=True)


def _route_from_marks(cells: Codes, maze: Maze) -> ShownRoute | Finding:
    """The route among one character's marks or, failing that, among all of them."""
    marked = marks_in(cells, maze)
    counts = np.bincount(cells[marked], minlength=1)
    commonest = np.argsort(-counts)[: min(_KINDS_OF_MARK, np.count_nonzero(counts))]
    for kind in (*(marked & (cells == code) for code in commonest[::-1]), marked):
        if route := shortest(_within(kind, maze)):
            shown = ShownRoute(route, _with_ends(kind, maze), ordered=False)
            # With no floor that is known, the commonest of the marks may be the program's floor.
            could_be_floor = np.setdiff1d(commonest[:1], _NEVER_FLOOR)
            if (
                shown.spare_marks
                and FLOOR not in cells
                and np.isin(could_be_floor, cells[kind]).any()
            ):
                raise UnjudgedError(Doubt.UNCLEAR_MARKS)
            return shown
    return StopsShort(_farthest(_within(marked, maze)))


def _within(marked: Mask, maze: Maze) -> Maze:
    """The maze with a wall wherever there is no mark."""
    return Maze(~_with_ends(marked, maze), maze.start, maze.end)


def _with_ends(marked: Mask, maze: Maze) -> Mask:
    marked = marked.copy()
    marked[maze.start] = marked[maze.end] = True
    return marked


def _farthest(maze: Maze) -> Cell:
    """Where a broken route stops: the reachable dead end that is nearest to the maze's end."""
    joined = np.pad(reachable(maze), 1).view(np.uint8)
    neighbours = joined[:-2, 1:-1] + joined[2:, 1:-1] + joined[1:-1, :-2] + joined[1:-1, 2:]
    cells = np.argwhere(joined[1:-1, 1:-1])
    is_tip = (neighbours[*cells.T] <= 1) & (cells != maze.start).any(axis=1)
    nearest = np.lexsort((abs(cells - maze.end).sum(axis=1), ~is_tip))[:1]
    return as_cells(cells[nearest])[0]


def _has_loops(shown: ShownRoute, maze: Maze) -> bool:
    """Whether the marks join up in more ways than a route with dead ends does."""
    joined = reachable(_within(shown.marked, maze))
    links = (joined[1:] & joined[:-1]).sum() + (joined[:, 1:] & joined[:, :-1]).sum()
    return bool(links >= joined.sum())
