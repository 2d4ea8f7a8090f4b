"""Every fact that a verdict can state, each with its sentence and what is safe to show of it.

The sentences speak of the rule and never of code: the code is the student's to write.
"""

from collections.abc import Sequence

from solver.advice import Place
from solver.assignments import Assignment
from solver.judging.judgement import Fact, safe
from solver.maze import HANDOUT_ORDER, Cell, Direction, inside
from solver.outputs.answers import FLOOR, WALL, Moves
from solver.outputs.crashes import Crash
from solver.problem import Problem
from solver.search.right_hand import Walk
from solver.words import counted, in_order, listed, row_column, sentences, symbol, x_y


def _for_other_rules(place: Place) -> str:
    return f"For another course's rules, {place.to_accept}."


def _mark(code: int) -> str:
    names = {FLOOR: "an empty cell", WALL: "a wall"}
    return names.get(code) or (symbol(chr(code)) if code < 128 else "a symbol")


# Words, crashes and files

NO_PATH_EXISTS = safe("No path leads from the start to the end.")
MAZE_IS_BAD = safe("This maze file must be refused.")
FILE_IS_MISSING = safe("There is no file of this name.")
MAZE_IS_GOOD = safe("This file has one start and one end, but your program reports an error.")
SAYS_SO = safe("Your program says so.")
SOLVES_ANYWAY = safe("Your program says so, but then goes on to solve it.")
NEVER_ASKS_AGAIN = safe("Your program says so, but no prompt follows to ask for another file.")
WROTE_A_FILE = safe(
    "There is a `.solved` file too, so it goes on to solve it, unless an earlier run wrote that."
)
OLD_FILE = safe("The maze was refused, so its `.solved` file is from an earlier run. I ignored it.")
ONLY_ON_THE_CONSOLE = safe("That is printed to the console, but the handout wants it in the file.")
ADMITS_FAILURE = safe("Your program also says that it found no way to the end.")
ALSO_CLAIMS_SUCCESS = safe("It also says that it solved the maze.")
UNCLOSED_WRITER = safe(
    "In a `.solved` file that is often a writer that was never closed. "
    "If you copied the text, check the file itself."
)
OWN_MAZE = safe("Took the maze from the output itself, so a misread file would not show.")
MORE_MAZES = safe("Judged only the first maze in this output. Put each in a file of its own.")
SWAPPED_FILES = safe("The two files were the other way round, so I swapped them.")
_CHECK_READING = "Check how the maze is read, and that this is the right file."


def crashed(crash: Crash) -> Fact:
    where = crash.method and f"The stack trace points to `{crash.method}`."
    return safe(sentences(f"The program ends in {crash.kind.words}.", where))


def path_exists(moves: int) -> Fact:
    denial = "Your program says that there is no path"
    return Fact(f"{denial}, but one takes {counted(moves, 'move')}.", f"{denial}, but there is.")


def wrong_words(expected: str) -> Fact:
    return safe(f"The handout wants these exact words: `{expected}`")


def repeats(times: int) -> Fact:
    return safe(f"Your program says so {times:,} times, and should say so once.")


def other_size(shape: Sequence[int], problem: Problem) -> Fact:
    theirs, ours = ("×".join(map(str, size)) for size in (shape, problem.maze.shape))
    return safe(f"Your maze is {theirs} cells, and the file's is {ours}. {_CHECK_READING}")


def other_cell(cell: Cell, expected: str, problem: Problem) -> Fact:
    where = problem.at(cell)
    return safe(f"In the file, {where} is {expected}, and in yours it is not. {_CHECK_READING}")


# Routes

ANOTHER_ANSWER = safe("The output gives more than one answer, and one of them is not right.")
NOT_SHORTEST = safe("These rules want a shortest route.")
ENDS_SWAPPED = safe("Neither end is marked, and your route begins at the other one.")
WALK_FAILS_TOO = safe("Your route is legal, but the right-hand walk never reaches the end here.")


def wrong_form(handout: Assignment) -> Fact:
    text = f"The {handout.name} handout applies here, and it wants {handout.answer}."
    return safe(text, _for_other_rules)


def right_route(moves: int, problem: Problem) -> Fact:
    own_order = f"route found by trying {in_order(problem.order)}"
    which = "handout's solution" if problem.order == HANDOUT_ORDER else own_order
    return Fact(f"This is the {which}, in {counted(moves, 'move')}.")


def legal_route(moves: int, shortest: int, spare_marks: int) -> Fact:
    length = f"Your route takes {counted(moves, 'move')}"
    best = "none is shorter" if moves == shortest else f"the shortest takes {shortest:,}"
    rest = f"That leaves out {counted(spare_marks, 'other marked cell')}." if spare_marks else ""
    return Fact(sentences(f"{length}, and {best}.", rest), f"{length}.")


def leaves_the_route(cell: Cell, problem: Problem) -> str:
    """What can safely be said of a legal route that is not the correct one."""
    return f"Your route first differs from the correct one at {problem.at(cell)}. {problem.rule}"


def wrong_turn(cell: Cell, expected: Direction, problem: Problem) -> Fact:
    turn = f"From {problem.at(cell)} the correct route goes {expected}, and yours does not."
    return Fact(f"{turn} {problem.rule}", leaves_the_route(cell, problem))


def spare_mark(cell: Cell, problem: Problem) -> Fact:
    where = problem.at(cell)
    return safe(f"You have a mark at {where}, where the correct route never goes. {problem.rule}")


def through_wall(cell: Cell, problem: Problem) -> Fact:
    fault = "into a wall" if inside(cell, problem.maze.shape) else "off the grid"
    return safe(f"Your route goes {fault} at {problem.at(cell)}.")


def stops_short(cell: Cell, problem: Problem) -> Fact:
    return safe(f"Your route stops at {problem.at(cell)}, which is not the end.")


def runs_past_the_end(moves: int) -> Fact:
    return safe(f"Your route reaches the end after {counted(moves, 'move')}, but does not stop.")


def jumps(cell: Cell, to: Cell, problem: Problem) -> Fact:
    origin = "the start" if cell == problem.maze.start else row_column(cell)
    return safe(f"Your route jumps from {origin} to {problem.at(to)}.")


def convention(moves: Moves) -> Fact:
    """How a list was read. It is empty for moves, and for (row, column) counted from 0."""
    ways = {
        "as x, y": moves.x_first,
        "counting from 1": moves.from_one,
        "in corridors": moves.by_corridor,
        "from the end to the start": moves.backwards,
    }
    used = [way for way, applies in ways.items() if applies]
    return safe(f"Read your list {', '.join(used)}." if used else "")


# Drawings

DRAWN_AGAIN = safe("Another solved drawing follows it, and there should be only one.")
MISSHAPEN = safe(
    "Your drawing does not line up with this maze's walls, and its marks are not the correct "
    "drawing's."
)


def wrong_mark(cell: Cell, expected: int, found: int, problem: Problem, discreet: str) -> Fact:
    """A drawing's first wrong cell. `expected` and `found` are the codes of its characters."""
    text = f"At {problem.at(cell)} the correct drawing has {_mark(expected)}, and yours has "
    why = f"{problem.rule[:-1]}, and each arrow points to the next cell."
    return Fact(sentences(f"{text}{_mark(found)}.", "" if chr(expected) in "SE" else why), discreet)


def broken_chain(cell: Cell | None, problem: Problem) -> str:
    """What can safely be said of arrows that are no route. `cell` is where they break off."""
    fault = "Your marks are not one chain of arrows from `S` to `E`, with nothing else marked."
    return sentences(fault, f"The chain breaks at {problem.at(cell)}." if cell else "")


def wrong_character(cell: Cell, expected: str, found: str, problem: Problem) -> Fact:
    """A drawing's first wrong character. Either is empty at the end of a line."""
    names = {"": "the end of the line", " ": "a space"}
    ours, theirs = (names.get(character) or symbol(character) for character in (expected, found))
    return Fact(f"At {problem.at(cell)} the correct drawing has {ours}, and yours has {theirs}.")


def wrong_line_count(expected: int, found: int) -> Fact:
    return safe(f"The correct drawing has {counted(expected, 'line')}, and yours has {found:,}.")


def stops_in_row(row: int, last: int) -> Fact:
    return safe(f"The drawing stops in row {row:,}, and should go on to row {last:,}.")


def misaligned(row: int) -> Fact:
    return safe(
        f"Every cell is two characters wide, so the rows line up, but row {row:,} (from 0) does "
        "not. I have not judged the route.",
        lambda place: f"{place.add_maze}, and I can.",
    )


# Walks

CLAIMS_SUCCESS = safe("Your program then claims success, but its frames never reach the end.")
PASSES_THE_END = Fact(
    "The end passes the right hand, and your walk takes the handout literally and goes on. "
    "That is correct too."
)
NEVER_FACES_THE_END = Fact(
    "The end passes the right hand, and your walk takes the handout literally, so it never has the "
    "end ahead. The maze causes that, not your program."
)
CIRCLES = Fact(
    "There is no wall at the right hand at the start, so the handout's rules go in circles. "
    "The maze causes that, not your program."
)
NO_MARKS = safe("The maze is printed correctly, but no cell is marked.")
NO_MORE_MARKS = safe("Your frames go on, but stop getting new marks.")
GOES_ON = safe("Your frames go on after the correct walk has finished.")
CUT_MID_FRAME = safe(
    "It ends in the middle of a frame, so it may have been cut off. "
    "If so, save all of it to a file and check that."
)
NO_LAST_WORDS = safe("No message follows the last frame to show that it noticed the end.")


def right_walk(walk: Walk) -> Fact:
    if walk.reached:
        return Fact(f"It reaches the end in {counted(walk.moves, 'move')}.")
    why = "the end is not on the wall being followed" if walk.solvable else "there is no path"
    return Fact(
        f"No correct walk reaches the end here, as {why}. The maze causes that, not your program. "
        "To test how yours finishes, try another maze."
    )


def stray_mark(frame: int, cell: Cell, expected: Cell | None) -> Fact:
    """A trace's first wrong mark, and the cell that the correct walk marks next, if any."""
    yours = f"Your frame {frame + 1:,} has a"
    instead = f"marks {x_y(expected)} next" if expected else "has no more"
    return Fact(
        f"{yours} new mark at {x_y(cell)}, but the correct walk {instead}.",
        f"{yours} wrong new mark, at {x_y(cell)}.",
    )


def last_mark(frames: int, cell: Cell) -> Fact:
    return safe(f"You print {counted(frames, 'frame')}, and the last new mark is at {x_y(cell)}.")


def mark_vanishes(frame: int, cell: Cell) -> Fact:
    return safe(f"In frame {frame + 1:,} the mark at {x_y(cell)} has gone, but marks stay.")


def many_new_marks(frame: int, number: int) -> Fact:
    return safe(
        f"Frame {frame + 1:,} has {counted(number, 'new mark')}, but the maze should be printed "
        "after every move."
    )


def other_marks(codes: Sequence[int]) -> Fact:
    return safe(f"Took {listed(map(_mark, codes))} for marks. The handout's is `X`.")
