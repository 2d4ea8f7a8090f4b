"""Everything that a verdict can say, in words for a first-year student.

A `Fact` has what happened, then where, and then what to do. The sentences speak of the rule and
never of code: the code is the student's to write.
"""

from collections.abc import Sequence

from solver.assignments import Assignment
from solver.judging.judgement import Fact, RouteVerdict, safe
from solver.maze import HANDOUT_ORDER, Cell, Direction, inside
from solver.outputs.answers import FLOOR, WALL, Moves
from solver.outputs.endings import STACK_DEPTHS, Claim, Crash
from solver.problem import Problem
from solver.reading.text import label_of
from solver.search.right_hand import NO_PATH, Walk
from solver.words import counted, in_order, listed, row_column, sentences, symbol, x_y

_ANOTHER_PATH = "Your path reaches the end, but it isn't the one the assignment asks for."
_BROKEN_PATH = "Your path doesn't get from the start to the end."
_BADLY_DRAWN = "Your path is correct, but it isn't drawn the way the assignment asks."
_BADLY_PRINTED = "Your walk is correct, but it isn't printed the way the assignment asks."
_ANOTHER_MAZE = "Your output doesn't show this maze."
_CHECK_READING = "Check how your program reads the maze, and that you sent the right file."
_CLOSE_THE_WRITER = "If your `.solved` file is like this, call `close()` on your `PrintWriter`."

# Notes, which go under a verdict

OWN_MAZE = "I used the maze in your output. To check that you load it correctly, send its file too."
MORE_MAZES = "I checked only the first maze in this output. Put each one in a file of its own."
SWAPPED_FILES = "The two files were the other way round, so I swapped them."
OLD_FILE = "I ignored the `.solved` file, which must be from an earlier run."
ENDS_SWAPPED = "Neither end of this maze is marked, so I let your path start at either."
NO_LAST_WORDS = "Your program should also print a message to say that it has solved the maze."


def other_marks(codes: Sequence[int]) -> str:
    return f"You mark cells with {listed(map(_mark, codes))}, but the assignment uses `X`."


def convention(moves: Moves) -> str:
    """How a list was read. It is empty for moves, and for (row, column) counted from 0."""
    ways = {
        "as x, y": moves.x_first,
        "counting from 1": moves.from_one,
        "in corridors": moves.by_corridor,
        "from the end to the start": moves.backwards,
    }
    used = [way for way, applies in ways.items() if applies]
    return f"I read your list {', '.join(used)}." if used else ""


def _mark(code: int) -> str:
    names = {FLOOR: "an empty cell", WALL: "a wall"}
    return names.get(code) or (symbol(chr(code)) if code < 128 else "a symbol")


# Words, crashes and files

SAYS_NO_PATH = safe("Your answer is correct.", "This maze has no path, and your program says so.")
MISSES_NO_PATH = safe("This maze has no path, but your program doesn't say so.")
REFUSES_RIGHTLY = safe(
    "Your error line is correct.", "Your program refuses this file, as it should."
)
PROMPT_DIFFERS = "Your prompt differs from the assignment's, which is `Enter maze file name: `."
REFUSES_A_GOOD_MAZE = safe(
    "Your program refuses a good maze.",
    "This file has one start and one end. Check how you count them, and that you reset the counts "
    "for each file.",
)
SOLVES_ANYWAY = safe(
    "Your program prints the correct error line, but then solves the maze anyway.",
    "It should ask for another file instead.",
)
NEVER_ASKS_AGAIN = safe(
    "Your program prints the correct error line, but doesn't ask for another file.",
    "It should keep asking until it gets a good maze.",
)
WROTE_A_FILE = "It also seems to write a `.solved` file, unless that is from an earlier run."
ONLY_ON_THE_CONSOLE = safe(
    "Your answer is on the console, but not in the `.solved` file.",
    "The assignment asks your program to write it to the file.",
)
ADMITS_FAILURE = safe(
    "Your path reaches the end, but your program says that it found no path.",
    "Check that your program passes on the result of every recursive call.",
)
ALSO_CLAIMS_SUCCESS = safe(
    "Your program says that there is no path, but also that it solved the maze.",
    "This maze has no path, so it should print only that.",
)
MISREAD = safe("Your program doesn't print this maze correctly.")


def empty(problem: Problem) -> Fact:
    advice = _CLOSE_THE_WRITER if problem.wants_a_drawing else "Check that you sent the right file."
    return safe("Your output is empty.", advice)


def crashed(crash: Crash, headline: str = "Your program crashes.", tip: str = "") -> Fact:
    return safe(headline, f"It stops with {crash.words}.", tip or crash.kind.advice)


def path_exists(moves: int) -> Fact:
    headline = "Your program says that there is no path, but there is one."
    return Fact(headline, f"It takes {counted(moves, 'move')}.")


def should_print(sentence: str) -> str:
    return f"It should print exactly this: `{sentence}`"


def other_words_for_no_path(times: int) -> Fact:
    """For a true statement that there is no path, in the wrong words or more than once."""
    headline = "Your program is right that there is no path, but it says so in the wrong way."
    repeats = f"It says so {times:,} times, and should say so once."
    return safe(headline, repeats if times > 1 else should_print(NO_PATH))


def other_size(shape: Sequence[int], problem: Problem) -> Fact:
    theirs, ours = ("×".join(map(str, size)) for size in (shape, problem.maze.shape))
    return safe(
        _ANOTHER_MAZE, f"Your maze is {theirs} cells, and the file's is {ours}.", _CHECK_READING
    )


def other_cell(cell: Cell, expected: str, problem: Problem) -> Fact:
    text = f"In the file, {problem.at(cell)} is {expected}, but in your maze it isn't."
    return safe(_ANOTHER_MAZE, text, _CHECK_READING)


# What only the tester's record shows

PRINTS_ENDLESSLY = safe(
    "Your program never stops printing, so the tester stopped it.",
    tip="Look for a loop that prints and never ends.",
)
WAITS_FOR_INPUT = safe(
    "Your program stops to wait for input that the tester doesn't have.",
    "It should ask for nothing but the maze file's name.",
)
NEVER_ASKS = safe(
    "Your program never reads the maze file's name.",
    "It should ask for the name, and then open the file that is typed.",
)
MISSES_THE_FILE = safe(
    "Your program says that it can't find a file that is there.",
    "Open the name just as it is typed, with no folder or `.txt` added.",
)
KEEPS_ITS_COUNTS = safe(
    "Your program refuses a bad file, but then refuses a good maze too.",
    "Reset your counts of starts and ends for each file.",
)
NEVER_SOLVES = safe(
    "Your program refuses a bad file correctly, but the test then needs a `.solved` file for a "
    "good maze.",
    "Fix the failures on the good mazes first.",
)
CRASHES_AFTER_REFUSING = "Your program prints the correct error line, but then it crashes."


def still_running(seconds: int) -> Fact:
    return safe(
        f"Your program was still running after {counted(seconds, 'second')}, so it was stopped.",
        tip="Look for a loop that never ends, and remove any long pauses.",
    )


def no_file(maze: str) -> Fact:
    text = f"It should write its answer to `{label_of(maze)}.solved`, even if there is no path."
    return safe("Your program doesn't write a `.solved` file.", text)


def misnamed_file(written: str, maze: str) -> Fact:
    return safe(
        "Your program writes its answer to a file with the wrong name.",
        f"It writes `{label_of(written)}`, and should write `{label_of(maze)}.solved`.",
        "Add `.solved` to the whole name that was typed.",
    )


def unsolved(good_maze: str) -> Fact:
    return safe(
        "Your program refuses a bad file, but doesn't solve a good maze that is typed after it.",
        f"It should go on to write the solution to `{label_of(good_maze)}.solved`.",
    )


def no_answer(problem: Problem) -> Fact:
    place = "your `.solved` file" if problem.wants_a_drawing else "what your program printed"
    wanted = f"The assignment asks for {problem.handout.answer}." if problem.handout else ""
    return safe(f"I can't find an answer in {place}.", wanted)


# Routes

TWO_ANSWERS = "Your output has more than one answer, and one of them is wrong."
NOT_SHORTEST = "Your path reaches the end, but it isn't a shortest one."
WALK_FAILS_TOO = safe(
    _ANOTHER_PATH, "A correct right-hand walk never reaches the end of this maze."
)


def wrong_form(handout: Assignment, kind: RouteVerdict) -> Fact:
    subject = "Your path is correct, but it" if kind == "match" else "Your output"
    return safe(
        f"{subject} isn't in the form that the assignment asks for.",
        f"The {handout.name} assignment asks for {handout.answer}.",
        "If your course has other rules, {to_accept}.",
    )


def right_route(moves: int, problem: Problem, headline: str = "Your path is correct.") -> Fact:
    which = f"first one found by trying {in_order(problem.order)}"
    which = "one the assignment asks for" if problem.order == HANDOUT_ORDER else which
    return Fact(headline, f"The path is the {which}, and takes {counted(moves, 'move')}.")


def legal_route(moves: int, shortest: int, spare_marks: int) -> Fact:
    length = f"It takes {counted(moves, 'move')}"
    best = "no path is shorter" if moves == shortest else f"the shortest takes {shortest:,}"
    rest = f"I left out {counted(spare_marks, 'other marked cell')}." if spare_marks else ""
    return Fact("Your path is correct.", sentences(f"{length}, and {best}.", rest), f"{length}.")


def wrong_turn(cell: Cell, expected: Direction, problem: Problem) -> Fact:
    turn = f"From {problem.at(cell)}, the correct path goes {expected}, and yours doesn't."
    return Fact(
        _ANOTHER_PATH, turn, f"It leaves the correct path at {problem.at(cell)}.", problem.rule
    )


def spare_mark(cell: Cell, problem: Problem) -> Fact:
    text = f"It has a mark at {problem.at(cell)}, where the correct search never goes."
    return safe(_ANOTHER_PATH, text, problem.rule)


def through_wall(cell: Cell, problem: Problem) -> Fact:
    fault = "into a wall" if inside(cell, problem.maze.shape) else "outside the maze"
    return safe(_BROKEN_PATH, f"It goes {fault} at {problem.at(cell)}.")


def stops_short(cell: Cell, problem: Problem) -> Fact:
    return safe(_BROKEN_PATH, f"It stops at {problem.at(cell)}.")


def runs_past_the_end(moves: int) -> Fact:
    headline = "Your path reaches the end, but doesn't stop there."
    return safe(headline, f"It should stop after {counted(moves, 'move')}.")


def jumps(cell: Cell, to: Cell, problem: Problem) -> Fact:
    origin = "the start" if cell == problem.maze.start else row_column(cell)
    return safe(_BROKEN_PATH, f"It jumps from {origin} to {problem.at(to)}.")


# Drawings

ALL_CORRECT = "Your path and your drawing are both correct."
DRAWN_AGAIN = safe(
    "Your program draws more than one solution.", "It should stop at the first path that it finds."
)


def wrong_mark(
    kind: RouteVerdict, cell: Cell, marks: tuple[int, int], broken: Cell | None, problem: Problem
) -> Fact:
    """A drawing's first wrong cell, with the codes of its correct mark and of the one found.

    `broken` is where its chain of arrows breaks off, if it does.
    """
    at, (expected, found) = row_column(cell), map(_mark, marks)
    text = f"At {at}, the correct drawing has {expected}, and yours has {found}."
    if kind == "match":
        return Fact(_BADLY_DRAWN, text)
    if kind == "different":
        return Fact(_ANOTHER_PATH, text, f"It leaves the correct path at {at}.", problem.rule)
    return Fact(
        "Your arrows don't make one path from `S` to `E`.",
        text,
        f"They break off at {row_column(broken)}." if broken else "",
        "Each arrow should point to the next cell of the path, and no other cell should have one.",
    )


def wrong_character(cell: Cell, expected: str, found: str) -> Fact:
    """A drawing's first wrong character. Either is empty at the end of a line."""
    names = {"": "the end of the line", " ": "a space"}
    ours, theirs = (names.get(character) or symbol(character) for character in (expected, found))
    return Fact(
        _BADLY_DRAWN,
        f"At {row_column(cell)}, the correct drawing has {ours}, and yours has {theirs}.",
    )


def misshapen(cell: Cell, expected: str, found: str) -> Fact:
    headline = "Your drawing doesn't line up with this maze's walls."
    return wrong_character(cell, expected, found)._replace(headline=headline, tip=_CHECK_READING)


def wrong_line_count(expected: int, found: int) -> Fact:
    return safe(
        _BADLY_DRAWN, f"It should have {counted(expected, 'line')}, and yours has {found:,}."
    )


def stops_in_row(row: int, last: int) -> Fact:
    text = f"It stops in row {row:,}, and should go on to row {last:,}."
    return safe("Your drawing is correct so far, but it stops early.", text, _CLOSE_THE_WRITER)


def misaligned(row: int) -> Fact:
    return safe(
        "The rows of your drawing don't line up.",
        f"Every cell should be two characters wide, but one in row {row:,} (from 0) isn't. "
        "{add_maze}, and I can check your path as well.",
    )


# Walks

RIGHT_WALK = "Your walk is correct."
_NOT_YOUR_FAULT = "That isn't your program's fault, so try another maze."
PASSES_THE_END = Fact(
    RIGHT_WALK, "It walks past `F` when that is at its right hand, which the assignment allows."
)
NEVER_FACES_THE_END = Fact(
    RIGHT_WALK, f"It never finishes, because `F` is only ever at its side. {_NOT_YOUR_FAULT}"
)
CIRCLES = Fact(
    RIGHT_WALK,
    f"It goes in circles, because it starts with no wall at its right hand. {_NOT_YOUR_FAULT}",
)
NO_MARKS = safe(
    "Your program prints the maze correctly, but it never marks a cell.",
    tip="It should put an `X` on each cell that it visits, and print the maze after every move.",
)
CUT_MID_FRAME = safe(
    "Your walk is correct so far, but the output stops in the middle of a maze.",
    "It may have been cut off, so save all of it to a file and send that.",
)
GOES_ON = "Your program keeps walking when it should have stopped at `F`"
GETS_STUCK = "Your program gets stuck after reaching {}"
CRASHES_AT = "Your program crashes after reaching {}."
STOPS_AT = {
    Claim.FAILURE: "Your program gives up after reaching {}.",
    Claim.SUCCESS: "Your program says that it has solved the maze, but it stops after reaching {}.",
}
STOPS_EARLY = "Your walk stops early, after reaching {}."
RIGHT_SO_FAR = "Every `X` up to there is correct."


def right_walk(walk: Walk) -> Fact:
    if walk.reached:
        return Fact(RIGHT_WALK, f"It reaches the end in {counted(walk.moves, 'move')}.")
    why = "it isn't on the wall being followed" if walk.solvable else "there is no path"
    return Fact(RIGHT_WALK, f"No correct walk reaches `F` here, because {why}. {_NOT_YOUR_FAULT}")


def stray_mark(headline: str, cell: Cell, expected: Cell | None) -> Fact:
    """A trace's first wrong mark, and the cell that the correct walk marks next, if any."""
    instead = f"when it should mark {x_y(expected)}" if expected else "where no correct walk goes"
    return Fact(
        headline, f"It marks {x_y(cell)}, {instead}.", f"Its first wrong mark is at {x_y(cell)}."
    )


def with_ending(clause: str, crash: Crash | None) -> str:
    """A headline that goes on to say how the program ended, if it crashed."""
    if crash is None:
        return f"{clause}."
    return (
        f"{clause}, and {'its stack overflows' if crash.kind in STACK_DEPTHS else 'then crashes'}."
    )


def mark_vanishes(cell: Cell) -> Fact:
    return safe(_BADLY_PRINTED, f"The mark at {x_y(cell)} disappears, but every `X` should stay.")


def many_new_marks(number: int) -> Fact:
    text = f"It adds {number:,} marks at once, but it should print the maze after every move."
    return safe(_BADLY_PRINTED, text)
