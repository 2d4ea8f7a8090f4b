"""Judge an answer: is it for this maze, is it right, and does the output end as it should?"""

from dataclasses import replace

import numpy as np

from solver.checking.answers import is_unmarked
from solver.checking.answers.statement import read_statement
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
from solver.checking.findings import (
    Cause,
    Doubt,
    Fact,
    Finding,
    Judgement,
    OtherCell,
    OtherSize,
    Subject,
    UnjudgedError,
)
from solver.checking.judging.drawings import judge_drawing
from solver.checking.judging.replay import Ending
from solver.checking.judging.routes import judge_route
from solver.checking.judging.statements import judge_statement
from solver.checking.judging.walks import judge_walk
from solver.checking.rules import Rules, Task, task_for
from solver.checking.transcript import Claim, Transcript
from solver.maze import Codes, Maze, first_cell
from solver.search.right_hand import NO_PATH


def judge(answer: Answer, transcript: Transcript, maze: Maze, rules: Rules | None) -> Judgement:
    """Judge one answer. Raise `UnjudgedError` if it does not show whether the program is right."""
    task = task_for(answer, maze, rules)
    return replace(_judge(answer, transcript, task), task=task, answer=answer)


def _judge(answer: Answer, transcript: Transcript, task: Task) -> Judgement:
    if isinstance(answer, Misread):
        return Judgement(Subject.OTHER_MAZE, "wrong", False, (), (Cause(answer.cause),))
    if isinstance(answer, Statement):
        judgement = judge_statement(answer, transcript.crash, task)
        return (
            judgement
            if judgement.subject is Subject.CRASH
            else _with_bad_ending(judgement, transcript)
        )
    difference = None if isinstance(answer, Moves) else _other_maze(answer, task.maze)
    if difference and not (isinstance(difference, OtherCell) and _may_add_walls(answer, task)):
        return _with_bad_ending(
            Judgement(Subject.OTHER_MAZE, "wrong", False, (difference,)), transcript
        )
    if isinstance(answer, Trace):
        if task.goal == "right-hand":
            return judge_walk(answer, Ending(transcript.crash, transcript.claim(answer.after)))
        answer = MarkedGrid(answer.after, answer.frames[-1])

    if isinstance(answer, Drawing) and task.handout == "corridor":
        judgement = judge_drawing(answer, task)
    else:
        judgement = judge_route(answer, task)
        # Marks that lead nowhere are what a search leaves behind when it fails or crashes.
        if judgement.route == "wrong" and (statement := read_statement(transcript)):
            return _judge(statement, transcript, task)
        if judgement.route == "wrong" and is_unmarked(answer, task.maze):
            raise UnjudgedError(Doubt.ONLY_A_MAZE)
    if difference and judgement.route == "wrong":
        judgement = Judgement(Subject.OTHER_MAZE, "wrong", False, (difference,))
    return _with_bad_ending(judgement, transcript, *_faults_after_route(answer, transcript))


def _first_grid(answer: Drawing | MarkedGrid | Trace) -> Codes | None:
    return answer.frames[0] if isinstance(answer, Trace) else answer.cells


def _other_maze(answer: Drawing | MarkedGrid | Trace, maze: Maze) -> OtherSize | OtherCell | None:
    """How the maze in an answer differs from the file's. A mark on a wall is no such difference."""
    cells = _first_grid(answer)
    if cells is None:
        return None
    if cells.shape != maze.shape:
        return OtherSize(cells.shape)
    if cell := first_cell(maze.walls & (cells == FLOOR)):
        return OtherCell(cell, "a wall")
    if cell := first_cell(~maze.walls & (cells == WALL)):
        return OtherCell(cell, "open")
    elsewhere = isinstance(answer, Trace) and cells[maze.end] != ord("F") and ord("F") in cells
    return OtherCell(maze.end, "the end") if elsewhere else None


def _may_add_walls(answer: Answer, task: Task) -> bool:
    """Whether the answer has all of the maze's walls, so that any difference is an added wall.

    Some searches wall off their dead ends, and their route should still be judged.
    """
    if not isinstance(answer, Drawing | MarkedGrid) or answer.cells is None:
        return False
    return not np.any(task.maze.walls & (answer.cells == FLOOR))


def _faults_after_route(
    answer: Drawing | MarkedGrid | Moves, transcript: Transcript
) -> list[Finding]:
    """The faults in what follows a route: a second drawing, or a claim that there is no path."""
    findings: list[Finding] = []
    if isinstance(answer, Drawing) and answer.drawn_again:
        findings.append(Fact.DRAWN_AGAIN)
    denied = isinstance(answer, Drawing) and transcript.no_path.startswith(NO_PATH[:-1])
    if denied or transcript.claim(answer.after) is Claim.FAILURE:
        findings.append(Fact.ADMITS_FAILURE)
    return findings


def _with_bad_ending(
    judgement: Judgement, transcript: Transcript, *faults_after_route: Finding
) -> Judgement:
    """The judgement with any crash, and any faults after the route, added to its findings.

    Its causes are then dropped, because no simulated mistake ends in that way.
    """
    faults = (*faults_after_route, *filter(None, [transcript.crash]))
    if not faults:
        return judgement
    subject, findings = judgement.subject, judgement.findings
    if judgement.passed:
        subject = Subject.ENDING
    elif subject is Subject.BEGINNING and transcript.crash:
        subject, findings = Subject.CRASH, findings[:1]
    return replace(
        judgement, subject=subject, drawing_matches=False, findings=findings + faults, causes=()
    )
