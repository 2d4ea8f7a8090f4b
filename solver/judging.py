"""Judge one program's runs: give each to its course's judge, and explain the failures once."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from functools import partial

from solver.advice import worded_for
from solver.assignments import CORRIDOR, DOT, Assignment
from solver.course import Course
from solver.hints.corridor import search_hint
from solver.hints.dot import dot_hint
from solver.isolating import isolated
from solver.judges import endings
from solver.judges.bad_files import judge_bad_file
from solver.judges.corridor import judge_search
from solver.judges.dot import judge_walk
from solver.judges.drawing import BIGGEST_COMPARED
from solver.judges.run import Run
from solver.judges.verdict import Hint, NotJudgedError, Verdict, safe
from solver.maze import Maze, MazeError, check_size, read_order
from solver.other_courses.judge import judge_route
from solver.output.drawn import drawn_rows, has_drawn_path
from solver.output.locating import find_drawings, find_maze
from solver.output.own_maze import own_maze, shown_maze
from solver.output.printed import ERROR_LINE, Printed
from solver.reading.ends import EndCountError, NoSuchFileError
from solver.reading.reader import Reader
from solver.words import sentences

_EITHER_END = "Neither end of this maze is marked, so I let your path start at either."
_MORE_MAZES = "I checked only the first maze in this output. Put each one in a file of its own."
_OWN_MAZE = (
    "I used the maze in your output. To check that you load it correctly, send its file too."
)


def judge(runs: Sequence[Run], reader: Reader, *, reveals: bool) -> list[Verdict | MazeError]:
    """Each run's verdict, or the reason that it has none. The reader's course sets the rules.

    Unless it `reveals`, no verdict shows any of a correct route that the output lacks.
    """
    judged: dict[Run, Verdict | MazeError] = {}
    for sent in runs:
        try:
            with isolated():
                run = sent if sent.maze else replace(sent, maze=_maze_in(sent, reader))
                verdict = _verdict_on(run, runs, reader)
                judged[run] = _with_its_maze(verdict, run, is_its_own=run is not sent)
        except MazeError as error:
            # A new error holds no traceback, whose frames would keep the whole output.
            reason = worded_for(reader.place, error.reason)
            judged[sent] = error if error is sent.maze else MazeError(reason)
    verdicts = {run: each for run, each in judged.items() if isinstance(each, Verdict)}
    hint = _hint(verdicts, reader.course, reveals)
    for run, verdict in verdicts.items():
        is_explained = not verdict.passed and (verdict.maze or not hint.lines)
        verdict = replace(verdict, hint=hint if is_explained else Hint(), drawing=None)
        judged[run] = verdict if reveals else verdict.discreet()
    return [*judged.values()]


def verdict_on(run: Run, reader: Reader, *, reveals: bool = True) -> Verdict:
    """The verdict on one run by itself. Raise `MazeError` if it does not show enough."""
    [verdict] = judge([run], reader, reveals=reveals)
    if isinstance(verdict, MazeError):
        raise verdict
    return verdict


def handout_for(run: Run, maze: Maze, course: Course) -> Assignment | None:
    """The handout that a run is held to. With None, it is judged as another course's.

    If the course names none, the kind of answer shows which is meant, or else the maze does.
    """
    if course.takes_many_routes or course.handout == CORRIDOR or course.algorithm == "right-hand":
        return course.handout_for(maze)
    printed = run.printed
    is_lined = find_drawings(printed, maze.walls) if maze.walls.any() else drawn_rows(printed)
    if (is_lined and not maze.style.line_drawn) or has_drawn_path(printed):
        return CORRIDOR
    if course.rule:
        return None
    if run.trace and run.trace.is_a_growing_trail:
        return DOT
    has_only_arrows = run.trace and run.trace.marks and not run.trace.symbols.strip("^>v<")
    return CORRIDOR if has_only_arrows and not run.maze_text else course.handout_for(maze)


def _course_for(run: Run, course: Course) -> Course:
    """The course, with the kit's assignment for its own, as a student may ask for either kit."""
    if run.assignment is None:
        return course
    order = course.order if run.assignment == course.format else None
    return replace(course, assignment=run.assignment, order=order)


def _verdict_on(run: Run, others: Sequence[Run], reader: Reader) -> Verdict:
    maze, course = run.maze, _course_for(run, reader.course)
    if isinstance(maze, NoSuchFileError) or (
        isinstance(maze, EndCountError)
        and (maze.in_corridor_file or ERROR_LINE.search(run.printed.distinct))
    ):
        return judge_bad_file(run, maze, partial(_verdict_on, others=others, reader=reader))
    if not isinstance(maze, Maze):
        raise maze or NotJudgedError(endings.ONLY_A_MAZE)
    if run.record and not run.record.reads_file:
        return _with_its_own_maze(run, reader)
    verdict = _on_a_good_maze(run, maze, course, others)
    if maze.style.reversible and not verdict.passed:
        backwards = replace(maze, start=maze.end, end=maze.start)
        with suppress(NotJudgedError):
            other = _on_a_good_maze(replace(run, maze=backwards), backwards, course, others)
            verdict = other.noting(_EITHER_END) if other.passed else verdict
    return verdict


def _with_its_maze(verdict: Verdict, run: Run, *, is_its_own: bool) -> Verdict:
    """A verdict with the maze that it is about, and the notes on where that came from."""
    if not isinstance(maze := run.maze, Maze):
        return verdict
    notes = maze.notes
    if is_its_own:
        printed = run.printed
        if not verdict.passed:
            _refuse_lost_line(printed, maze)
        grids = find_maze(printed, maze.walls)
        has_more = grids and own_maze(Printed(["", *printed.lines[grids.after :]]))
        notes = (_OWN_MAZE if verdict.passed else "", _MORE_MAZES if has_more else "")
    return replace(verdict, maze=maze).noting(*notes)


def _refuse_lost_line(printed: Printed, shown: Maze) -> None:
    """A drawing that has lost a row or a column shows some other maze than it was made for."""
    for count, thing in zip(shown.shape, ("row", "column"), strict=True):
        if count % 2 == 0 and find_drawings(printed, shown.walls):
            raise NotJudgedError(
                f"Your drawing has {count:,} {thing}s, but a corridor maze has an odd number, so "
                "one may be missing. {add_maze}, and I can check it."
            )


def _on_a_good_maze(run: Run, maze: Maze, course: Course, others: Sequence[Run]) -> Verdict:
    order, handout = read_order(course.search_order), handout_for(run, maze, course)
    if handout is None:
        return judge_route(run, maze, course.accept or ("exact" if course.order else "any"), order)
    return judge_walk(run, maze, others) if handout.walks else judge_search(run, maze, order)


def _with_its_own_maze(run: Run, reader: Reader) -> Verdict:
    """A program that has its maze written into it fails, but its walk can still earn credit."""
    headline = "Your program never reads the maze file."
    tip = "It has a maze written into it, and should load the one in the file instead."
    try:
        own = _verdict_on(replace(run, maze=_maze_in(run, reader), record=None), (), reader)
    except MazeError:
        return Verdict("wrong", False, safe(headline, tip=tip))
    walk = f"In that maze, {own.summary[0].lower()}{own.summary[1:]}"
    return own.spoilt_by(own.fact._replace(headline=headline, tip=f"{tip} {walk}", cause=""))


def _maze_in(run: Run, reader: Reader) -> Maze:
    """The maze that an output shows, for when no file came with it."""
    printed = run.printed
    if maze := shown_maze(printed, reader):
        check_size(*maze.shape, reader.max_cells)
        return maze
    endings.refuse_non_output(printed)
    if crash := run.crash:
        fact = endings.crashed(crash)
        raise NotJudgedError(sentences(fact.headline, fact.tip))
    if printed.is_statement:
        seen = "I need the maze to see whether this answer is correct."
    elif any(row.strip()[1::2].strip("- ") for row in drawn_rows(printed)):
        seen = "The rows of your drawing don't line up. Every cell should be two characters wide."
    else:
        seen = "I can't find a whole maze in this output."
    raise NotJudgedError(f"{seen} {{add_maze}}, and I can check it.")


def _hint(verdicts: dict[Run, Verdict], course: Course, reveals: bool) -> Hint:
    """What explains all of a program's runs: a simulated mistake, its calls, or what each shows."""
    failures = [verdict for verdict in verdicts.values() if not verdict.passed]
    seen = {verdict.fact.cause for verdict in failures}
    # Failures on small mazes come first, as those rule out most mistakes soonest.
    mazes = {
        run: run.maze
        for run in sorted(verdicts, key=lambda run: verdicts[run].passed)
        if isinstance(run.maze, Maze) and run.maze.size <= BIGGEST_COMPARED
    }
    first = next(iter(mazes), None)
    if first is None or verdicts[first].passed:
        return Hint(causes=tuple(seen - {""}) if len(seen) == 1 else ())
    hint, course = Hint(), _course_for(first, course)
    if handout_for(first, mazes[first], course) == DOT:
        hint = dot_hint({run: verdicts[run] for run in mazes}, mazes[first], reveals=reveals)
    elif not course.takes_many_routes:
        judged = [(maze, verdicts[run]) for run, maze in mazes.items()]
        hint = search_hint(judged, read_order(course.search_order))
    return hint if hint.lines or len(seen) > 1 else Hint(causes=tuple(seen - {""}))
