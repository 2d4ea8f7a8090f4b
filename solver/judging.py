"""Judge one program's runs: give each to its course's judge, and explain the failures once."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from solver.advice import worded_for
from solver.assignments import CORRIDOR, DOT, Assignment
from solver.course import Course
from solver.hints.call_words import calls_hint
from solver.hints.corridor import search_hint
from solver.hints.dot import walk_hint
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
from solver.output.own_maze import shown_maze
from solver.output.printed import ERROR_LINE
from solver.reading.ends import EndCountError, NoSuchFileError
from solver.reading.reader import Reader
from solver.words import sentences

_OWN_MAZE = (
    "I used the maze in your output. To check that you load it correctly, send its file too."
)


def judge(runs: Sequence[Run], reader: Reader, *, reveals: bool) -> list[Verdict | MazeError]:
    """Each run's verdict, or the reason that it has none. The reader's course sets the rules.

    Unless it `reveals`, no verdict shows any of a correct route that the output lacks.
    """
    judged: dict[Run, Verdict | MazeError] = {}
    for run in runs:
        try:
            with isolated():
                run = run if run.maze else replace(run, maze=_maze_in(run, reader))
                judged[run] = _verdict_on(run, runs, reader)
        except MazeError as error:
            judged[run] = error
    verdicts = {run: each for run, each in judged.items() if isinstance(each, Verdict)}
    hint = _hint(verdicts, reader.course, reveals)

    def as_told(sent: Run, run: Run) -> Verdict | MazeError:
        found = judged[run]
        if isinstance(found, MazeError):
            # A new error holds no traceback, whose frames would keep the whole output.
            return found if found is run.maze else MazeError(worded_for(reader.place, found.reason))
        is_explained = not found.passed and (isinstance(run.maze, Maze) or not hint.lines)
        found = replace(
            found if reveals else found.discreet(), hint=hint if is_explained else Hint()
        )
        notes = sent.maze.notes if isinstance(sent.maze, Maze) else ()
        found = replace(found, drawing=None, maze=run.maze if isinstance(run.maze, Maze) else None)
        return found.noting(_OWN_MAZE * (found.passed and not sent.maze), *notes)

    return [*map(as_told, runs, judged)]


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
    if has_drawn_path(printed) and (not maze.style.line_drawn or run.solved):
        return CORRIDOR
    if not course.rule and run.trace and run.trace.is_a_growing_trail:
        return DOT
    return None if course.rule else course.handout_for(maze)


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
        hint = walk_hint([*mazes], mazes[first])
        has_wrong_walk = any(each.route != "match" for each in failures)
        if first.record and has_wrong_walk and not hint.lines:
            hint = calls_hint(first.record, reveals=reveals)
    elif not course.takes_many_routes:
        judged = [(maze, verdicts[run]) for run, maze in mazes.items()]
        hint = search_hint(judged, read_order(course.search_order))
    return hint if hint.lines or len(seen) > 1 else Hint(causes=tuple(seen - {""}))
