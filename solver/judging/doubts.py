"""The reasons that an output gets no verdict. Each says what is needed instead."""

from solver.advice import Place
from solver.judging.judgement import Fact, safe


def _add_maze(place: Place) -> str:
    return f"{place.add_maze}, and I can judge it."


UNREADABLE = safe(
    "I cannot read this output. I can read a drawing, a grid with its route marked, a walk's "
    "frames, compass moves, coordinates, or words that say there is no path."
)
ONLY_A_MAZE = safe(
    "This looks like a maze with no route on it, not like what a program made of one. "
    "I need the output."
)
ONLY_THE_CONSOLE = safe(
    "This console text has no answer in it. Check the `.solved` file. "
    "If there is none, the program may never have finished."
)
SEVERAL_FILES = safe(
    "This run tried several files, and I cannot tell which part is about this maze. "
    "Check its `.solved` file, or the console text of a run with only this file."
)
NEVER_RAN = safe(
    'Java says "Could not find or load main class", so your program never ran. Compile it, and '
    "give `java` the class's full name and, with `-cp`, the folder that holds its package."
)
MAZE_NOT_FOUND = safe(
    "Your program did not find the maze file, so it never tried this maze. "
    "Run it in the folder that has the file."
)
FILE_OF_UNKNOWN_AGE = safe(
    "The error line is right, but this bad maze has a `.solved` file too, and I cannot tell "
    "whether this run wrote it. Delete it, and run the program again."
)
MAY_BE_COPIED_SHORT = safe(
    "The error line is right, but this text stops there, so I cannot tell whether your program "
    "asks for another file. Copy the console to its very end."
)
ANSWERS_DISAGREE = safe(
    "This output has a right answer, and also a route that is not right. I cannot tell whether "
    "that is a second answer or only debug text. Print only your answer, and check again."
)
CONSOLE_DISAGREES = safe(
    "The `.solved` file is right, but the console shows another route. I cannot tell whether that "
    "is only debug text, or the file is from an earlier run. Delete the file, and print only your "
    "answer."
)
TOP_LOST = safe(
    "The beginning of this output has been cut off, as when a console keeps only the end. "
    "Save all of it to a file, as with `java Main > out.txt 2>&1`, and check that."
)
ONE_FRAME = safe(
    "One frame does not show the order of the moves. I need everything that the program printed.",
    lambda place: f"If your course wants only the route, {place.to_accept}.",
)
NO_FRAMES = safe(
    "The right-hand walk does fail on this maze, but words alone do not show yours. "
    "I need its frames too."
)
UNCLEAR_MARKS = safe("I cannot read this grid: I cannot tell its route's marks from its floor.")
SEVERAL_ROUTES = safe(
    "These marks hold more than one route, so I cannot tell how long yours is. Mark only the route."
)
MAZE_FOR_NO_PATH = safe("Only the maze can show whether there is no path.", _add_maze)
MAZE_FOR_ERROR = safe("Only the maze can show whether this error is right.", _add_maze)
MAZE_FOR_CRASH = safe("The program crashed before it printed a whole maze.", _add_maze)
MAZE_FOR_THE_REST = safe("I cannot read a whole maze in this output.", _add_maze)


def too_deep(calls: int) -> Fact:
    """For a stack overflow, where a correct program has this many calls open at once."""
    return safe(
        f"This maze takes a correct recursive program at least {calls:,} calls deep, which can "
        "overflow its stack too. So this crash shows nothing about yours: try a smaller maze, or a "
        "bigger stack."
    )
