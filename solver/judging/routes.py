"""Judge a route, however it is shown: by arrows, by marks or as a list."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial

import numpy as np

from solver.drawing.pretty import ARROWS
from solver.judging import doubts, findings
from solver.judging.judgement import Fact, Judgement, Subject, UnjudgedError
from solver.maze import Cell, Codes, Comparison, Direction, Mask, Maze, Route, as_cells, first_cell
from solver.outputs.answers import (
    FLOOR,
    Drawing,
    MarkedGrid,
    Moves,
    ShownRoute,
    marks_in,
    with_ends,
    within,
)
from solver.outputs.lists import legal_moves, moves_to_the_end
from solver.problem import Problem
from solver.search.board import EXIT, Board, reachable
from solver.search.recursive import Search, search
from solver.search.right_hand import walk
from solver.search.solving import shortest

_NEVER_FLOOR = np.frombuffer(b"*+@xX", np.uint8)
_KINDS_OF_MARK = 4
"""This many of the commonest marks are each tried as the route's, since dead ends may be marked
with another character."""


def judge_route(answer: Drawing | MarkedGrid | Moves, problem: Problem) -> Judgement:
    """Whether the route is legal and, if so, whether it is the one that the problem asks for."""
    shown = _shown_route(answer, problem)
    if isinstance(shown, ShownRoute):
        judgement = replace(_judge_legal(shown, problem), shown=shown)
    else:
        if shortest(problem.maze) is None:
            shown = shown._replace(headline=findings.MISSES_NO_PATH.headline)
        judgement = Judgement(Subject.ROUTE, "wrong", True, shown)
    if isinstance(answer, Moves):
        judgement = judgement.noting(findings.convention(answer))
    if problem.handout is None:
        return judgement
    form = findings.wrong_form(problem.handout, judgement.route)
    # A walk's route cannot be right without its frames, so their lack is what matters.
    if judgement.passed or problem.handout.walks:
        return replace(judgement, drawing_matches=False, fact=form, comparison=None)
    return replace(judgement, drawing_matches=False, fact=judgement.fact.then(form.text))


def follow_arrows(cells: Codes, maze: Maze) -> ShownRoute | None:
    """The route along the arrows to the end, if they lead there."""
    routes = (route for route in _chains(cells, maze) if route.cell(-1) == maze.end)
    # The route may pass beside the start again, and that would be a short cut to it.
    route = max(routes, key=len, default=None)
    marked = with_ends(marks_in(cells, maze), maze)
    return ShownRoute(route, marked, ordered=True) if route else None


def chain_break(cells: Codes, maze: Maze) -> Cell | None:
    """The last arrow of the longest chain from the start, unless that leads to the end."""
    longest = max(_chains(cells, maze), key=len)
    return None if longest.cell(-1) == maze.end else longest.cell(-2)


def _chains(cells: Codes, maze: Maze) -> Iterator[Route]:
    """Where the arrows lead. The start has none, so there is a route for each way out of it."""
    board = Board(maze)
    for direction in Direction:
        board.grid[(cells == ARROWS[direction]) & ~maze.walls] = EXIT + direction
    exits = board.cells.copy()
    for first in Direction:
        board.cells[:] = exits  # Following the exits uses them up.
        board.grid[maze.start] = EXIT + first
        yield board.follow_exits()


def _judge_legal(shown: ShownRoute, problem: Problem) -> Judgement:
    """Judge whether a legal route is the one that the problem asks for."""
    maze, judged = problem.maze, partial(Judgement, Subject.ROUTE)
    if problem.is_loose:
        moves, fewest = len(shown.route), len(shortest(maze) or ())
        legal = findings.legal_route(moves, fewest, shown.spare_marks)
        if problem.goal == "shortest" and moves > fewest:
            return judged("different", True, legal._replace(headline=findings.NOT_SHORTEST))
        if problem.goal == "shortest" and not shown.ordered and _has_loops(shown, maze):
            raise UnjudgedError(doubts.SEVERAL_ROUTES)
        return judged("match", True, legal)

    if problem.goal == "exact":
        found = search(maze, problem.order)
    else:
        steps = walk(maze)
        lists_every_move = steps.reached and shown.ordered and len(shown.route) == steps.moves
        route = steps.trail() if lists_every_move else steps.route()
        found = Search(route, steps.visited(), len(steps))
    if found.route is None:
        return judged("different", True, findings.WALK_FAILS_TOO)
    if shown.could_be(found):
        return judged("match", True, findings.right_route(len(found.route), problem))
    cell, difference = _difference(shown, found.route, found.entered, problem)
    is_walk = problem.goal == "right-hand"
    comparison = Comparison(maze, found.route, shown.marked, cell, is_walk)
    return judged("different", True, difference, comparison=comparison)


def _difference(
    shown: ShownRoute, expected: Route, entered: Mask, problem: Problem
) -> tuple[Cell, Fact]:
    """Where a route first leaves the expected one, or else its first mark that should not be."""
    if shown.ordered:
        moves = min(len(shown.route), len(expected))
        wrong = shown.route.headings[:moves] != expected.headings[:moves]
    else:
        wrong = ~shown.marked[expected.cells][1:]
    if wrong.any():
        move = int(wrong.argmax())
        cell = expected.cell(move)
        return cell, findings.wrong_turn(cell, Direction(expected.headings[move]), problem)
    spare = shown.marked & ~entered
    spare[expected.cells] = False
    cell = first_cell(spare) or expected.start
    return cell, findings.spare_mark(cell, problem)


def _shown_route(answer: Drawing | MarkedGrid | Moves, problem: Problem) -> ShownRoute | Fact:
    """The legal route in an answer, or the first thing that keeps it from being one."""
    maze = problem.maze
    if isinstance(answer, Moves):
        return _route_from_list(answer, problem)
    if answer.cells is None:
        raise UnjudgedError(doubts.UNREADABLE)
    if wall := first_cell(marks_in(answer.cells, maze) & maze.walls):
        return findings.through_wall(wall, problem)
    floor_is_known = isinstance(answer, MarkedGrid) and answer.floor_is_known
    by_arrows = follow_arrows(answer.cells, maze)
    return by_arrows or _route_from_marks(answer.cells, floor_is_known, problem)


def _route_from_list(moves: Moves, problem: Problem) -> ShownRoute | Fact:
    """The route that a list gives, move for move, or the first fault in the list."""
    route, maze = moves.route, problem.maze
    legal, arrival = legal_moves(route, maze), moves_to_the_end(route, maze)
    if 0 < arrival <= legal and (arrival < len(route) or moves.jump):
        return findings.runs_past_the_end(arrival)
    if legal < len(route):
        return findings.through_wall(route.cell(legal + 1), problem)
    if moves.jump:
        return findings.jumps(route.cell(-1), moves.jump, problem)
    if not arrival:
        return findings.stops_short(route.cell(-1), problem)
    return ShownRoute.along(route, maze)


def _route_from_marks(cells: Codes, floor_is_known: bool, problem: Problem) -> ShownRoute | Fact:
    """The route among one character's marks or, failing that, among all of them."""
    maze = problem.maze
    marked = marks_in(cells, maze)
    counts = np.bincount(cells[marked], minlength=1)
    commonest = np.argsort(-counts)[: min(_KINDS_OF_MARK, np.count_nonzero(counts))]
    for kind in (*(marked & (cells == code) for code in commonest[::-1]), marked):
        if route := shortest(within(kind, maze)):
            shown = ShownRoute(route, with_ends(kind, maze), ordered=False)
            # With no floor that is known, the commonest of the marks may be the program's floor.
            could_be_floor = np.setdiff1d(commonest[:1], _NEVER_FLOOR)
            has_floor = floor_is_known or FLOOR in cells
            if shown.spare_marks and not has_floor and np.isin(could_be_floor, cells[kind]).any():
                raise UnjudgedError(doubts.UNCLEAR_MARKS)
            return shown
    return findings.stops_short(_farthest(within(marked, maze)), problem)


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
    joined = reachable(within(shown.marked, maze))
    links = (joined[1:] & joined[:-1]).sum() + (joined[:, 1:] & joined[:, :-1]).sum()
    return bool(links >= joined.sum())
