"""The reasons that an output gets no verdict. Each says what to send or to do instead."""

from solver.outputs.endings import Crash
from solver.words import sentences

_SAVE_IT_ALL = "Save all of it to a file, as with `java Main > out.txt 2>&1`, and send that."
_ADD_MAZE = "{add_maze}, and I can check it."

UNREADABLE = (
    "I can't find an answer in this output. Send your `.solved` file, or everything that your "
    "program printed."
)
SOURCE_CODE = "This is source code. Run it, and send what it prints or the file that it writes."
ONLY_A_MAZE = (
    "This looks like a maze with no path marked on it. Send what your program printed or wrote "
    "when it solved the maze."
)
ONLY_THE_CONSOLE = (
    "This console text has no answer in it, so send your `.solved` file. If there isn't one, your "
    "program may never have finished."
)
SEVERAL_FILES = (
    "Your program read several files, and I can't tell which part of its output is for this maze. "
    "Run it again with only this file, and send that output."
)
NEVER_RAN = (
    'Your program never ran: Java says "Could not find or load main class". Compile it, and run it '
    "by its full name, as in `java -cp bin maze.Solver`."
)
MAZE_NOT_FOUND = (
    "Your program couldn't find the maze file, so it never tried this maze. Put the file in the "
    "folder that your program runs in. In Eclipse that is the project's folder, not `src`."
)
FILE_OF_UNKNOWN_AGE = (
    "Your error line is correct, but there is also a `.solved` file for this bad maze, which may "
    "be an old one. Delete it, run your program again, and send the new output."
)
MAY_BE_COPIED_SHORT = (
    "Your error line is correct, but the text stops there, so I can't tell whether your program "
    "asks for another file. Copy the console to its very end, and send that."
)
ANSWERS_DISAGREE = (
    "Your output has a correct path and also a wrong one, which may only be debug text. "
    "Print only your answer, and check it again."
)
MAY_HAVE_GIVEN_UP = (
    "Your path is correct, but your program also says that it got stuck or failed, which may only "
    "be debug text. Print that only when there is no path, and check it again."
)
MAY_BE_CELLS_TRIED = (
    "This maze has no path, and I can't tell whether your program noticed that. Make it print a "
    "line such as `No path found.`, and check it again."
)
CONSOLE_DISAGREES = (
    "Your `.solved` file is correct, but the console shows a different path, so the file may be an "
    "old one. Delete the file, remove any debug text, and run your program again."
)
TOP_LOST = (
    f"The beginning of your output is missing, as a console keeps only the end. {_SAVE_IT_ALL}"
)
ONLY_A_STACK_TRACE = (
    "This is only the end of a long stack trace, which usually means a stack overflow: a method "
    f"that never stops calling itself. I need the output from its beginning. {_SAVE_IT_ALL}"
)
ONE_FRAME = (
    "This shows the maze only once, so I can't see the order of your moves. Send everything that "
    "your program printed. If your course asks only for the final path, {to_accept} to `any`."
)
NO_FRAMES = (
    "A correct walk does fail in this maze, but I can't see your walk. Send everything that your "
    "program printed, with the maze after every move."
)
UNCLEAR_MARKS = (
    "I can't tell your path from the empty cells. Print the empty cells as the maze file has them, "
    "and check it again."
)
SEVERAL_ROUTES = (
    "Your marks make more than one path, so I can't tell how long yours is. Mark only the final "
    "path, and check it again."
)
TOO_MUCH_TO_KEEP = (
    "Your program prints so much that the tester kept only the beginning, which is correct. "
    "Remove any debug text, and run the tester again."
)
MAZE_FOR_NO_PATH = f"I need the maze to see whether it really has no path. {_ADD_MAZE}"
MAZE_FOR_ERROR = f"I need the maze to see whether this error line is correct. {_ADD_MAZE}"
NO_WHOLE_MAZE = "I can't find a whole maze in this output."
MAZE_FOR_THE_REST = f"{NO_WHOLE_MAZE} {_ADD_MAZE}"


def only_a_crash(crash: Crash) -> str:
    """For a stack trace that comes with no maze."""
    return sentences(f"Your program crashes with {crash.words}.", crash.kind.advice or _ADD_MAZE)


def too_deep(calls: int) -> str:
    """For a stack overflow, where a correct program has this many calls open at once."""
    return (
        f"Your stack overflows, but a correct program's could too: this maze takes it {calls:,} "
        "calls deep. Try a smaller maze."
    )
