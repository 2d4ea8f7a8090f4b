"""The verdicts' fixed sentences. Those that are built from a finding's data are in `wording`."""

from solver.checking.findings import Doubt, Fact, GlyphRule, RouteVerdict, Subject
from solver.checking.transcript import Crash

_RIGHT_SO_FAR = "Right so far, but the output stops early."
_CRASHED = "The program crashed."
_EMPTY = "The output is empty."
_OTHER_MAZE = "The output does not show this maze."

HEADLINES: dict[Subject, tuple[str, str, str]] = {
    Subject.NO_PATH: (
        "Right: this maze has no path.",
        "This maze has no path, but the handout says so differently.",
        "This maze does have a path.",
    ),
    Subject.ERROR_LINE: (
        "The error line is right.",
        "The counts are right, but not the error line's words.",
        "The output does not have the right error line.",
    ),
    Subject.NEEDLESS_ERROR: ("", "", "This maze file should not be refused."),
    Subject.ENDING: (
        "",
        "The answer is right, but the output does not end as it should.",
        "The marks are right as far as they go, but the ending is wrong.",
    ),
    Subject.BEGINNING: ("", _RIGHT_SO_FAR, _RIGHT_SO_FAR),
    Subject.CRASH: ("", _CRASHED, _CRASHED),
    Subject.EMPTY: ("", _EMPTY, _EMPTY),
    Subject.OTHER_MAZE: ("", _OTHER_MAZE, _OTHER_MAZE),
}
"""The headlines for subjects other than a route. Each has three: for output that passes, for output
that is wrong only in form, and for wrong output."""

CRASHES = {
    Crash.STACK_OVERFLOW: "a stack overflow",
    Crash.RECURSION_LIMIT: "a stack overflow",
    Crash.OUT_OF_BOUNDS: "an index out of bounds",
    Crash.SEGMENTATION_FAULT: "a segmentation fault",
    Crash.END_OF_INPUT: "an attempt to read past the end of its input",
    Crash.INTERRUPT: "an interrupt",
    Crash.OTHER: "a crash",
}

_GIVE_THE_MAZE = "{place.add_maze}, and I can judge it."

SENTENCES: dict[Fact | Doubt | GlyphRule, str] = {
    Fact.NO_PATH_EXISTS: "No path leads from the start to the end.",
    Fact.MAZE_IS_BAD: "This maze file must be refused.",
    Fact.MAZE_IS_GOOD: "This file has one start and one end, but your program reports an error.",
    Fact.SOLVES_ANYWAY: "Your program says so, but then goes on to solve it.",
    Fact.DRAWN_AGAIN: "Another solved drawing follows it, and there should be only one.",
    Fact.SAYS_SO: "Your program says so.",
    Fact.ADMITS_FAILURE: "Your program also says that it found no way to the end.",
    Fact.CLAIMS_SUCCESS: "Your program then claims success, but its frames never reach the end.",
    Fact.NEEDS_DRAWING: "This is the corridor handout's maze, and it wants a drawing with arrows. "
    "For another course's rules, {place.to_accept}.",
    Fact.NEEDS_FRAMES: "This is the dot handout's maze, and it wants a frame after every move. "
    "For another course's rules, {place.to_accept}.",
    Fact.MISSHAPEN: "Your drawing does not line up with this maze's walls, and its marks are not "
    "the correct drawing's.",
    Fact.NOT_A_ROUTE: "Your marks are not one chain of arrows from `S` to `E`, with nothing else "
    "marked.",
    Fact.NOT_SHORTEST: "These rules want a shortest route.",
    Fact.LOADING_SLIPS: "If that is while it loads the maze, the usual slips are the newline left "
    "after reading a number, and an array that is not 2n+1 cells each way.",
    Fact.START_SLIPS: "Check how the maze is loaded, and that the start values are this maze's.",
    Fact.UNCLOSED_WRITER: "In a `.solved` file that is often a writer that was never closed. "
    "If you copied the text, check the file itself.",
    Fact.WALK_FAILS_TOO: "Your route is legal, but the right-hand walk never reaches the end here.",
    Fact.PASSES_THE_END: "The end passes the right hand, and your walk takes the handout literally "
    "and goes on. That is correct too.",
    Fact.NEVER_FACES_THE_END: "The end passes the right hand, and your walk takes the handout "
    "literally, so it never has the end ahead. The maze causes that, not your program.",
    Fact.CIRCLES: "There is no wall at the right hand at the start, so the handout's rules go in "
    "circles. The maze causes that, not your program.",
    Fact.NO_MARKS: "The maze is printed correctly, but no cell is marked.",
    Fact.NO_MORE_MARKS: "Your frames go on, but stop getting new marks.",
    Fact.GOES_ON: "Your frames go on after the correct walk has finished.",
    Fact.CUT_MID_FRAME: "It ends in the middle of a frame, so it may have been cut off. "
    "If so, save all of it to a file and check that.",
    Fact.WHAT_A_STEP_IS: "A step is one call: a move or a left turn. A frame is one printed maze.",
    Fact.NO_LAST_WORDS: "No message follows the last frame to show that it noticed the end.",
    Fact.OWN_MAZE: "Took the maze from the output itself, so a misread file would not show.",
    Fact.MORE_MAZES: "Judged only the first maze in this output. Put each in a file of its own.",
    Fact.SWAPPED_FILES: "The two files were the other way round, so I swapped them.",
    Fact.ENDS_SWAPPED: "Neither end is marked, and your route begins at the other one.",
    Doubt.UNREADABLE: "I cannot read this output. I can read a drawing, a grid with its route "
    "marked, a walk's frames, compass moves, coordinates, or words that say there is no path.",
    Doubt.ONLY_A_MAZE: "This looks like a maze with no route on it, not like what a program made "
    "of one. I need the output.",
    Doubt.ONLY_THE_CONSOLE: "This console text has no answer in it. Check the `.solved` file.",
    Doubt.SEVERAL_FILES: "This run tried several files, and I cannot tell which part is about this "
    "maze. Check its `.solved` file, or the console text of a run with only this file.",
    Doubt.TOP_LOST: "The beginning of this output has been cut off, as when a console keeps only "
    "the end. Save all of it to a file, as with `java Main > out.txt 2>&1`, and check that.",
    Doubt.ONE_FRAME: "One frame does not show the order of the moves. I need everything that the "
    "program printed. If your course wants only the route, {place.to_accept}.",
    Doubt.NO_FRAMES: "The right-hand walk does fail on this maze, but words alone do not show "
    "yours. I need its frames too.",
    Doubt.UNCLEAR_MARKS: "I cannot read this grid: I cannot tell its route's marks from its floor.",
    Doubt.SEVERAL_ROUTES: "These marks hold more than one route, so I cannot tell how long yours "
    "is. Mark only the route.",
    Doubt.MAZE_FOR_NO_PATH: f"Only the maze can show whether there is no path. {_GIVE_THE_MAZE}",
    Doubt.MAZE_FOR_ERROR: f"Only the maze can show whether this error is right. {_GIVE_THE_MAZE}",
    Doubt.MAZE_FOR_CRASH: f"The program crashed before it printed a whole maze. {_GIVE_THE_MAZE}",
    Doubt.MAZE_FOR_THE_REST: f"I cannot read a whole maze in this output. {_GIVE_THE_MAZE}",
    GlyphRule.OPEN: "A cell that is not a wall is one character and a space.",
    GlyphRule.JOINED: "In an even-sized maze, walls join their neighbours.",
    GlyphRule.LAST_POST: "In the last column, a wall on an even row is a single `+`.",
    GlyphRule.LAST_BAR: "In the last column, a wall on an odd row is a single `|`.",
    GlyphRule.BAR: "A wall on an odd row is `|` and a space.",
    GlyphRule.DASHES: "A wall on an even row and an odd column is `--`.",
    GlyphRule.POST_AND_DASH: "A wall on an even row and column, with a wall to its right, is `+-`.",
    GlyphRule.POST: "A wall on an even row and column, with no wall to its right, is `+` and a "
    "space.",
}

HINTS = {
    "direction-order": "Trying {orders} gives exactly your route.",
    "shortest-path": "A breadth-first search can give your route, as none is shorter. "
    "The first route found is wanted, however long.",
    "dead-ends-kept": "Dead ends still have arrows. A cell that led nowhere goes back to empty.",
    "dead-ends-walled": "Dead ends have become walls. A cell that led nowhere goes back to empty.",
    "arrows-reversed": "Your arrows point backwards.",
    "arrows-shifted": "Your arrows show how each cell was entered, not how it is left.",
    "arrows-swapped": "Two directions have each other's arrows.",
    "capital-arrows": "The arrow for south is a small `v`.",
    "start-overwritten": "The start has an arrow. It stays `S`: the search begins next to it.",
    "false-no-path": "A search gives up only when all four directions have failed everywhere.",
    "wall-drawing": "The route is right; only the walls are drawn differently.",
    "cell-spacing": "Your open cells are spaced differently, which shifts the rest of the row.",
    "line-breaks": "The characters are right. Each row of the maze is one line.",
    "empty-output": "",
    "cut-short": "",
    "transposed": "Your maze has the file's rows for its columns. Check which index comes first.",
    "last-row-missing": "The maze is printed without its last row. Check the loop's bound.",
    "last-column-missing": "The maze is printed without its last column. Check the loop's bound.",
    "spaces-as-cells": "This file has a space between cells, and your program has loaded those "
    "spaces as cells.",
    "start-values": "A correct walk prints exactly this if it starts at {cell} with other start "
    "values than this maze's. They may be left over from another maze.",
    "left-hand": "A walk that keeps its left hand on the wall prints exactly this.",
    "forward-first": "A walk that tries ahead before the right prints exactly this.",
    "trail-as-wall": "A walk that treats `X` as a wall prints exactly this: it cannot back out of "
    "a dead end.",
    "missed-end": "A walk that goes on past `F` prints exactly this: look for it at every step.",
}
"""The sentence that explains each cause. It is empty where the findings already say it all."""


def plain_summary(route: RouteVerdict, drawing_matches: bool, goal: str = "") -> str:
    """The headline for a drawing. `goal` describes the route wanted, if not the handout's."""
    follows = "follows" if drawing_matches else "does not follow"
    return f"The route {route_outcome(route, goal)}. The drawing {follows} the rules."


def route_outcome(route: RouteVerdict, goal: str = "") -> str:
    """The words that follow "The route" or "The walk" in a headline."""
    return {
        "match": f"is {goal}" if goal else "matches the handout's",
        "different": "reaches the end, but is not " + (goal or "the handout's"),
        "wrong": "is wrong",
    }[route]
