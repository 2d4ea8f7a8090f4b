"""Judge a route by a course's own rule: any route, a shortest one, or the first in some order."""

from dataclasses import replace

from solver.course import Accept
from solver.drawing.pretty import marks
from solver.judges import endings
from solver.judges.drawing import (
    ANOTHER_PATH,
    MISSES_NO_PATH,
    SAYS_NO_PATH,
    drawn,
    order_rule,
    path_exists,
    trail_of,
)
from solver.judges.run import Run
from solver.judges.verdict import Fact, NotJudgedError, Verdict, failure, safe
from solver.maze import Codes, Comparison, Direction, Maze, Order, first_cell
from solver.other_courses.grids import MarkedGrid, marked_grids, read_frames
from solver.other_courses.lists import Moves, read_lists, read_walker
from solver.other_courses.routes import Shown, has_loops, route_in
from solver.output.cells import FLOOR, marks_in
from solver.output.own_maze import own_maze
from solver.output.printed import ERROR_LINE, Printed
from solver.search.recursive import search
from solver.search.right_hand import NO_PATH
from solver.search.solving import shortest
from solver.words import counted, in_order, row_column, sentences

_RIGHT = "Your path is correct."


def judge_route(run: Run, maze: Maze, accept: Accept, order: Order) -> Verdict:
    """Every answer in the output must be right. Words of failure only withhold the verdict."""
    printed, fault = run.printed, endings.bad_ending(run)
    said, best = printed.words_of_failure, shortest(maze)
    # Some courses' starter code reports that there is no path with an exception.
    if best is None and run.crash and Printed([run.crash.message]).words_of_failure:
        fault = None
    if fault:
        endings.excuse_overflow(run.crash, search(maze, order).depth)
    frames = read_frames(printed, maze)
    if frames is not None and (cell := first_cell(maze.walls & (frames[0] == FLOOR))):
        text = f"In the file, {row_column(cell)} is a wall, but in your maze it isn't."
        return failure(safe(endings.ANOTHER_MAZE, text, endings.CHECK_READING))
    answers = [] if frames is None else _answers_in(frames, maze, accept)
    answers += read_lists(printed, maze, run.maze_name, beside_a_grid=bool(answers))
    verdict = _judge_each(answers, maze, accept, order) if answers else None

    if verdict and verdict.route != "wrong":
        if said and verdict.passed and not fault:
            raise NotJudgedError(
                f"Your path is correct, but your program also prints `{said}`, which may only be "
                "debug text. Print that only when there is no path, and check it again."
            )
        return verdict.spoilt_by(fault) if fault and verdict.passed else verdict
    if not (verdict or run.ending):
        endings.refuse_non_output(printed)
    if fault:
        return failure(fault)
    if best is None and said:  # Marks that lead nowhere are what a failed search leaves behind.
        return Verdict("match", True, SAYS_NO_PATH, trail=(), drawing=NO_PATH)
    if best and printed.says(NO_PATH):
        return replace(failure(path_exists(len(best))), drawing=NO_PATH)
    has_tried_cells = frames is not None and not (marks_in(frames, maze) & maze.walls).any()
    if verdict and best is None and has_tried_cells:
        raise NotJudgedError(
            "This maze has no path, and I can't tell whether your program noticed that. Make it "
            f"print a line such as `{NO_PATH}`, and check it again."
        )
    if verdict and best is None:
        return replace(verdict, fact=verdict.fact._replace(headline=MISSES_NO_PATH))
    return verdict or failure(_why_no_answer(run, maze, shows_the_maze=frames is not None))


def _answers_in(frames: Codes, maze: Maze, accept: Accept) -> list[MarkedGrid | Moves]:
    """A walker's moves, or else the marked grids."""
    marked = marks_in(frames, maze)
    if not marked.any():
        return []
    if not (walker := read_walker(marked, maze)):
        return [*marked_grids(frames, maze)]
    # The walker of a search backs out of dead ends, so only the cells that it visits count.
    return [MarkedGrid(frames.max(axis=0), has_floor=True) if accept == "exact" else walker]


def _why_no_answer(run: Run, maze: Maze, *, shows_the_maze: bool) -> Fact:
    printed = run.printed
    if printed.is_empty:
        return endings.EMPTY
    if ERROR_LINE.search(printed.distinct):
        return endings.REFUSES_A_GOOD_MAZE
    if not shows_the_maze and own_maze(printed):
        return safe(endings.ANOTHER_MAZE, tip=endings.CHECK_READING)
    if run.ending:
        return safe("I can't find a path in what your program printed.")
    if said := printed.words_of_failure:
        raise NotJudgedError(
            f"This maze has a path, but I can't find one in your output, which says `{said}`. If "
            "that is your program's answer, its search has a mistake in it."
        )
    raise NotJudgedError(
        endings.ONLY_A_MAZE
        if shows_the_maze
        else "I can't find an answer in this output. Send everything that your program printed."
    )


def _judge_each(
    answers: list[MarkedGrid | Moves], maze: Maze, accept: Accept, order: Order
) -> Verdict:
    """Every answer must be right. One that cannot be made out does not count beside one that is."""
    verdicts, doubts = {}, []
    for answer in answers:
        try:
            verdicts[answer] = _judge_one(answer, maze, accept, order)
        except NotJudgedError as doubt:
            doubts.append(doubt)
    right = next((each for each in verdicts.values() if each.passed), None)
    wrong = sorted((a for a in verdicts if not verdicts[a].passed), key=lambda a: a.may_be_debug)
    if right and wrong and wrong[0].may_be_debug:
        raise NotJudgedError(
            "Your output has a correct path and also a wrong one, which may only be debug text. "
            "Print only your answer, and check it again."
        )
    if right and wrong:
        headline = "Your output has more than one answer, and one of them is wrong."
        return replace(verdicts[wrong[0]], fact=verdicts[wrong[0]].fact._replace(headline=headline))
    if not right and doubts and all(answer.may_be_debug for answer in wrong):
        raise doubts[0]
    return right or verdicts[wrong[0]]


def _judge_one(answer: MarkedGrid | Moves, maze: Maze, accept: Accept, order: Order) -> Verdict:
    shown = route_in(answer, maze)
    if isinstance(shown, Fact):
        verdict = Verdict("wrong", True, shown)
    else:
        verdict = (
            _by_order(shown, maze, order) if accept == "exact" else _by_length(shown, maze, accept)
        )
        verdict = replace(verdict, trail=trail_of(shown.route, maze))
    return verdict.noting(answer.how_read) if isinstance(answer, Moves) else verdict


def _by_length(shown: Shown, maze: Maze, accept: Accept) -> Verdict:
    moves, fewest = len(shown.route), len(shortest(maze) or ())
    length = f"It takes {counted(moves, 'move')}"
    best = "no path is shorter" if moves == fewest else f"the shortest takes {fewest:,}"
    rest = f"I left out {counted(shown.spare_marks, 'other marked cell')}." * bool(
        shown.spare_marks
    )
    fact = Fact(_RIGHT, sentences(f"{length}, and {best}.", rest), f"{length}.")
    if accept == "shortest" and moves > fewest:
        headline = "Your path reaches the end, but it isn't a shortest one."
        return Verdict("different", True, fact._replace(headline=headline))
    if accept == "shortest" and not shown.is_ordered and has_loops(shown, maze):
        raise NotJudgedError(
            "Your marks make more than one path, so I can't tell how long yours is. Mark only the "
            "final path, and check it again."
        )
    return Verdict("match", True, fact)


def _by_order(shown: Shown, maze: Maze, order: Order) -> Verdict:
    """The route must be the first that the search finds. Its dead ends may have stayed marked."""
    found = search(maze, order)
    route = found.route
    assert route is not None
    if shown.is_ordered:
        moves = min(len(shown.route), len(route))
        wrong = shown.route.headings[:moves] != route.headings[:moves]
    else:
        wrong = ~shown.marked[route.cells][1:]
    spare = shown.marked & ~found.entered
    spare[route.cells] = False
    drawing = None if shown.spare_marks else drawn(maze, marks(maze, shown.route))
    if wrong.any():
        cell, way = route.cell(int(wrong.argmax())), Direction(route.headings[wrong.argmax()])
        text = f"From {row_column(cell)} (from 0), the correct path goes {way}, and yours doesn't."
        fact = Fact(ANOTHER_PATH, text, f"It leaves the correct path at {row_column(cell)}.")
    elif stray := first_cell(spare):
        cell, text = stray, f"It has a mark at {row_column(stray)}, where the search never goes."
        fact = safe(ANOTHER_PATH, text)
    else:
        text = f"It is the first one found by trying {in_order(order)}, and takes"
        return Verdict(
            "match", True, Fact(_RIGHT, f"{text} {counted(len(route), 'move')}."), drawing=drawing
        )
    comparison = Comparison(maze, route, shown.marked, cell)
    fact = fact._replace(tip=order_rule(order))
    return Verdict("different", True, fact, comparison=comparison, drawing=drawing)
