"""Judge one answer by itself: does it show this maze, and is it right?"""

from dataclasses import replace

import numpy as np

from solver.checking import findings
from solver.checking.answers.lists import read_walker
from solver.checking.answers.values import (
    FLOOR,
    WALL,
    Answer,
    Drawing,
    MarkedGrid,
    Misread,
    Moves,
    Statement,
    Trace,
)
from solver.checking.judgement import Fact, Judgement, Subject, failure
from solver.checking.judging.drawings import judge_drawing
from solver.checking.judging.routes import judge_route
from solver.checking.judging.statements import judge_statement
from solver.checking.judging.walks import judge_walk
from solver.checking.rules import Problem
from solver.maze import first_cell


def judge_answer(answer: Answer, problem: Problem) -> Judgement:
    """Raise `UnjudgedError` if the answer does not show whether the program is right."""
    match answer:
        case Misread(cause):
            judgement = failure(Subject.OTHER_MAZE, causes=(cause,))
        case Statement():
            judgement = judge_statement(answer, problem)
        case Moves():
            judgement = judge_route(answer, problem)
        case _:
            judgement = _judge_grid(answer, problem)
    return replace(judgement, problem=problem, answer=answer)


def _judge_grid(answer: Drawing | MarkedGrid | Trace, problem: Problem) -> Judgement:
    difference = _other_maze(answer, problem)
    if difference and not _only_adds_walls(answer, problem):
        return failure(Subject.OTHER_MAZE, difference)
    if isinstance(answer, Trace) and problem.goal == "right-hand":
        return judge_walk(answer)
    if isinstance(answer, Drawing) and problem.wants_a_drawing:
        judgement = judge_drawing(answer, problem)
    else:
        route = _route_in_frames(answer, problem) if isinstance(answer, Trace) else answer
        judgement = judge_route(route, problem)
    if difference and judgement.route == "wrong":
        return failure(Subject.OTHER_MAZE, difference)
    return judgement


def _route_in_frames(trace: Trace, problem: Problem) -> MarkedGrid | Moves:
    """The last frame or, for a walker that leaves no trail, its moves.

    The first route found is compared with all that the walker visits, as it tries dead ends too.
    """
    moves = read_walker(trace)
    if moves and problem.is_loose:
        return moves
    cells = trace.frames[-1].copy()
    if moves:
        cells[trace.marked.any(axis=0)] = ord("*")
    return MarkedGrid(trace.after, cells, floor_is_known=FLOOR in trace.frames[0])


def _other_maze(answer: Drawing | MarkedGrid | Trace, problem: Problem) -> Fact | None:
    """How the maze in an answer differs from the file's. A mark on a wall is no such difference."""
    cells, maze = answer.frames[0] if isinstance(answer, Trace) else answer.cells, problem.maze
    if cells is None:
        return None
    if cells.shape != maze.shape:
        return findings.other_size(cells.shape, problem)
    if cell := first_cell(maze.walls & (cells == FLOOR)):
        return findings.other_cell(cell, "a wall", problem)
    if cell := first_cell(~maze.walls & (cells == WALL)):
        return findings.other_cell(cell, "open", problem)
    elsewhere = isinstance(answer, Trace) and cells[maze.end] != ord("F") and ord("F") in cells
    return findings.other_cell(maze.end, "the end", problem) if elsewhere else None


def _only_adds_walls(answer: Drawing | MarkedGrid | Trace, problem: Problem) -> bool:
    """Whether the answer has all of the maze's walls, so that any difference is an added wall.

    Some searches wall off their dead ends, and their route should still be judged.
    """
    maze = problem.maze
    if isinstance(answer, Trace) or answer.cells is None or answer.cells.shape != maze.shape:
        return False
    return not np.any(maze.walls & (answer.cells == FLOOR))
