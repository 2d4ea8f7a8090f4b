"""Put judgements into sentences. No code depends on their wording.

The sentences speak of the rule and never of code: the code is the student's to write.
"""

from typing import assert_never

from solver.advice import Place
from solver.checking import findings as found
from solver.checking.answers.values import FLOOR, WALL, Moves
from solver.checking.findings import Doubt, Fact, Finding, Judgement, Subject, Suspect
from solver.checking.phrases import (
    CRASHES,
    HEADLINES,
    HINTS,
    SENTENCES,
    plain_summary,
    route_outcome,
)
from solver.checking.rules import Task
from solver.checking.transcript import Crash
from solver.checking.verdict import Verdict
from solver.maze import Cell, inside
from solver.search.recursive import HANDOUT_ORDER, Order
from solver.search.right_hand import Step, Walk
from solver.words import counted, listed, row_column, sentences, symbol, x_y

_CHECK_READING = "Check how the maze is read, and that this is the right file."
_BRANCHES = {
    "finish": "finishing",
    "right": "turning right",
    "ahead": "moving ahead",
    "left": "turning left",
}


def verdict(judgement: Judgement, maze_notes: tuple[str, ...], place: Place) -> Verdict:
    """A judgement in words."""
    task, names = judgement.task, tuple(cause.name for cause in judgement.causes)
    said = (sentence(finding, task, place) for finding in judgement.findings)
    notes = (sentence(note, task, place) for note in judgement.notes)
    return Verdict(
        route=judgement.route,
        drawing_matches=judgement.drawing_matches,
        cause=next(iter(names), None),
        message=sentences(*said, *_hints(judgement)),
        excerpt=judgement.excerpt,
        comparison=judgement.comparison,
        step=judgement.step,
        facing=judgement.facing,
        notes=(*filter(None, notes), *maze_notes),
        summary=_headline(judgement),
        causes=names,
        suspects=tuple(suspect.name for suspect in judgement.suspects),
        _judgement=judgement,
    )


def sentence(finding: Finding, task: Task | None, place: Place) -> str:
    """A finding in words. The task decides how positions are written, and which order is quoted."""
    order = task.order if task else HANDOUT_ORDER
    walking = task is not None and task.goal == "right-hand"

    def at(cell: Cell) -> str:
        return x_y(cell) if walking else f"{row_column(cell)} (from 0)"

    rule = (
        "The correct walk keeps its right hand on the wall."
        if walking
        else f"The correct search tries {in_order(order)}."
    )
    match finding:
        case Fact() | Doubt() | found.GlyphRule():
            return SENTENCES[finding].format(place=place)
        case Crash():
            return f"The program ends in {CRASHES[finding]}."
        case found.RightRoute(moves):
            if order == HANDOUT_ORDER:
                return f"This is the handout's solution, in {counted(moves, 'move')}."
            return (
                f"This is the route found by trying {in_order(order)}, in {counted(moves, 'move')}."
            )
        case found.LegalRoute(moves, shortest, spare):
            best = "none is shorter" if moves == shortest else f"the shortest takes {shortest:,}"
            rest = f"That leaves out {counted(spare, 'other marked cell')}." if spare else ""
            return sentences(f"Your route takes {counted(moves, 'move')}, and {best}.", rest)
        case found.PathExists(moves):
            return (
                f"Your program says that there is no path, but one takes {counted(moves, 'move')}."
            )
        case found.WrongMark(cell, expected, actual):
            why = (
                f"The correct search tries {in_order(order)}, "
                "and each arrow points to the next cell."
            )
            return sentences(
                f"At {at(cell)} the correct drawing has {_mark(expected)}, and yours has "
                f"{_mark(actual)}.",
                "" if chr(expected) in "SE" else why,
            )
        case found.WrongTurn(cell, direction):
            return f"From {at(cell)} the correct route goes {direction}, and yours does not. {rule}"
        case found.LeavesTheRoute(cell):
            return f"Your route first differs from the correct one at {at(cell)}. {rule}"
        case found.SpareMark(cell):
            return f"You have a mark at {at(cell)}, where the correct route never goes. {rule}"
        case found.ThroughWall(cell):
            on_grid = task is None or inside(cell, task.maze.shape)
            return f"Your route goes {'into a wall' if on_grid else 'off the grid'} at {at(cell)}."
        case found.StopsShort(cell):
            return f"Your route stops at {at(cell)}, which is not the end."
        case found.Jumps(cell, to):
            return f"Your route jumps from {row_column(cell)} to {at(to)}."
        case found.WrongCharacter(cell, wanted, printed):
            return (
                f"At {at(cell)} the correct drawing has {_character(wanted)}, and yours has "
                f"{_character(printed)}."
            )
        case found.WrongLineCount(expected, actual):
            return f"The correct drawing has {counted(expected, 'line')}, and yours has {actual:,}."
        case found.StopsInRow(row, last):
            return f"The drawing stops in row {row:,}, and should go on to row {last:,}."
        case found.OtherSize(shape):
            assert task is not None
            sizes = ("×".join(map(str, size)) for size in (shape, task.maze.shape))
            return sentences(
                "Your maze is {} cells, and the file's is {}.".format(*sizes), _CHECK_READING
            )
        case found.OtherCell(cell, kind):
            return f"In the file, {at(cell)} is {kind}, and in yours it is not. {_CHECK_READING}"
        case found.WrongWords(words):
            return f"The handout wants these exact words: `{words}`"
        case found.Repeats(times):
            return f"Your program says so {times:,} times, and should say so once."
        case found.TooDeep(calls):
            return (
                f"This maze takes a correct recursive program at least {calls:,} calls deep, which "
                "can overflow its stack too. So this crash shows nothing about yours: try a "
                "smaller maze, or a bigger stack."
            )
        case found.RightWalk(walk):
            return _right_walk(walk)
        case found.Suspects(suspects):
            return _suspects(suspects)
        case found.SuspectBranches(suspects):
            return f"Look at {listed((branch(suspect.name) for suspect in suspects), 'or')}."
        case found.UnexpectedMark(frame, cell):
            return f"Your frame {frame + 1:,} has a wrong new mark, at {x_y(cell)}."
        case found.CorrectStep(step):
            return f"At step {step.number:,} the correct walk is at {step}. {step.rule}."
        case found.StrayMark(frame, cell, due):
            instead = f"marks {x_y(due)} next" if due else "has no more"
            stray = f"Your frame {frame + 1:,} has a new mark at {x_y(cell)}"
            return f"{stray}, but the correct walk {instead}."
        case found.LastMark(frames, cell):
            return f"You print {counted(frames, 'frame')}, and the last new mark is at {x_y(cell)}."
        case found.MarkVanishes(frame, cell):
            return f"In frame {frame + 1:,} the mark at {x_y(cell)} has gone, but marks stay."
        case found.ManyNewMarks(frame, number):
            return (
                f"Frame {frame + 1:,} has {counted(number, 'new mark')}, but the maze should be "
                "printed after every move."
            )
        case found.OtherMarks(codes):
            return f"Took {listed(map(_mark, codes))} for marks. The handout's is `X`."
        case Moves():
            return _convention(finding)
    assert_never(finding)


def _headline(judgement: Judgement) -> str:
    task, subject = judgement.task, judgement.subject
    route, tidy = judgement.route, judgement.drawing_matches
    if subject not in (Subject.DRAWING, Subject.ROUTE, Subject.WALK):
        fine, flawed, wrong = HEADLINES[subject]
        return wrong if route != "match" else fine if tidy else flawed
    assert task is not None
    in_own_order = task.goal == "exact" and task.order != HANDOUT_ORDER
    goals = {"any": "legal", "shortest": "a shortest one"}
    goal = "the first in this order" if in_own_order else goals.get(task.goal, "")
    if subject is Subject.DRAWING:
        return plain_summary(route, tidy, goal)
    if subject is Subject.WALK:
        outcome = "goes wrong" if route == "wrong" else route_outcome(route)
        return sentences(
            f"The walk {outcome}.", "" if tidy else "The frames do not follow the rules."
        )
    form = "" if tidy or route == "wrong" else "The output does not follow the rules."
    return sentences(f"The route {route_outcome(route, goal)}.", form)


def _hints(judgement: Judgement) -> list[str]:
    """The sentences that explain the judgement's causes, with a warning if there are several."""
    hints = [
        HINTS[cause.name].format(orders=one_of(cause.orders), cell=cause.cell and x_y(cause.cell))
        for cause in judgement.causes
        if HINTS[cause.name]
    ]
    several = "More than one mistake gives this output, and it does not show which is yours."
    explanations = len(hints) + (1 if judgement.suspects else 0)
    return [several, *hints] if explanations > 1 else hints


def in_order(order: Order) -> str:
    """An order of directions in words."""
    return ", ".join(map(str, order))


def one_of(orders: tuple[Order, ...]) -> str:
    """The first of several orders in words, and how many others there are."""
    others = f" (or {counted(len(orders) - 1, 'other order')})" if orders[1:] else ""
    return in_order(orders[0]) + others if orders else ""


def _right_walk(walk: Walk) -> str:
    if walk.reached:
        return f"It reaches the end in {counted(walk.moves, 'move')}."
    why = "the end is not on the wall being followed" if walk.solvable else "there is no path"
    return (
        f"No correct walk reaches the end here, as {why}. The maze causes that, not your program. "
        "To test how yours finishes, try another maze."
    )


def _suspects(suspects: tuple[Suspect, ...]) -> str:
    likeliest, *others = suspects
    step, then = likeliest
    numbers = [suspect.step.number for suspect in suspects]
    right = f"Right up to step {min(numbers) - 1:,}." if min(numbers) > 1 else ""
    call = f"next call is {_call(then)}" if then else "walk steps onto `F` and stops"
    rest = (f"{branch(other.name)} (step {other.step.number:,})" for other in others)
    doubt = (
        f"The fault could be anywhere from step {min(numbers):,} to {max(numbers):,}, "
        f"so it could also be {listed(rest, 'or')}."
    )
    look = (
        f"Look at {branch(likeliest.name)} (step {step.number:,}): "
        f"from {_call(step)}, the correct {call}."
    )
    return sentences(right, look, doubt if others else "")


def branch(name: str) -> str:
    """A suspect's name in words.

    >>> branch("west/left")
    'turning left while facing west'
    """
    facing, rule = name.split("/")
    return f"{_BRANCHES[rule]} while facing {facing}"


def _call(step: Step) -> str:
    """A step as the arguments of the handout's recursive call: the position and the hand's."""
    return f"{x_y(step.cell)}, hand {x_y(step.hand)}"


def _convention(moves: Moves) -> str:
    """How a list was read, if not as moves or as (row, column) from 0."""
    ways = {
        "as x, y": moves.x_first,
        "counting from 1": moves.from_one,
        "in corridors": moves.by_corridor,
        "from the end to the start": moves.backwards,
    }
    used = [way for way, applies in ways.items() if applies]
    return f"Read your list {', '.join(used)}." if used else ""


def _mark(code: int) -> str:
    names = {FLOOR: "an empty cell", WALL: "a wall"}
    return names.get(code) or (symbol(chr(code)) if code < 128 else "a symbol")


def _character(character: str) -> str:
    return {"": "the end of the line", " ": "a space"}.get(character) or symbol(character)
