"""What judging an answer finds, as values. `wording` turns each into a sentence."""

from dataclasses import dataclass, replace
from enum import Enum, auto
from typing import Literal, NamedTuple

from solver.checking.answers.values import Answer, Moves
from solver.checking.rules import Task
from solver.checking.transcript import Crash
from solver.drawing.comparison import Comparison
from solver.maze import Cell, Direction
from solver.search.recursive import Order
from solver.search.right_hand import Step, Walk

RouteVerdict = Literal["match", "different", "wrong"]


class Subject(Enum):
    """What a verdict's headline is about."""

    DRAWING = auto()
    ROUTE = auto()
    WALK = auto()
    BEGINNING = auto()
    ENDING = auto()
    NO_PATH = auto()
    ERROR_LINE = auto()
    NEEDLESS_ERROR = auto()
    CRASH = auto()
    EMPTY = auto()
    OTHER_MAZE = auto()


class Fact(Enum):
    """A finding that carries no data. `phrases.SENTENCES` has the sentence for each."""

    NO_PATH_EXISTS = auto()
    MAZE_IS_BAD = auto()
    MAZE_IS_GOOD = auto()
    SOLVES_ANYWAY = auto()
    DRAWN_AGAIN = auto()
    SAYS_SO = auto()
    ADMITS_FAILURE = auto()
    CLAIMS_SUCCESS = auto()
    NEEDS_DRAWING = auto()
    NEEDS_FRAMES = auto()
    MISSHAPEN = auto()
    NOT_A_ROUTE = auto()
    NOT_SHORTEST = auto()
    LOADING_SLIPS = auto()
    START_SLIPS = auto()
    UNCLOSED_WRITER = auto()
    WALK_FAILS_TOO = auto()
    PASSES_THE_END = auto()
    NEVER_FACES_THE_END = auto()
    CIRCLES = auto()
    NO_MARKS = auto()
    NO_MORE_MARKS = auto()
    GOES_ON = auto()
    CUT_MID_FRAME = auto()
    WHAT_A_STEP_IS = auto()
    NO_LAST_WORDS = auto()
    OWN_MAZE = auto()
    MORE_MAZES = auto()
    SWAPPED_FILES = auto()
    ENDS_SWAPPED = auto()


class Doubt(Enum):
    """Why an output cannot be judged."""

    UNREADABLE = auto()
    ONLY_A_MAZE = auto()
    ONLY_THE_CONSOLE = auto()
    SEVERAL_FILES = auto()
    TOP_LOST = auto()
    ONE_FRAME = auto()
    NO_FRAMES = auto()
    UNCLEAR_MARKS = auto()
    SEVERAL_ROUTES = auto()
    MAZE_FOR_NO_PATH = auto()
    MAZE_FOR_ERROR = auto()
    MAZE_FOR_CRASH = auto()
    MAZE_FOR_THE_REST = auto()


class GlyphRule(Enum):
    """The handout's rule for drawing one kind of cell."""

    OPEN = auto()
    JOINED = auto()
    LAST_POST = auto()
    LAST_BAR = auto()
    BAR = auto()
    DASHES = auto()
    POST_AND_DASH = auto()
    POST = auto()


class RightRoute(NamedTuple):
    """The route is exactly the one that the task asks for."""

    moves: int


class LegalRoute(NamedTuple):
    """The route reaches the end. `spare_marks` counts the marked cells that are not on it."""

    moves: int
    shortest: int
    spare_marks: int


class PathExists(NamedTuple):
    """The maze has a path, and this many moves solve it as the task asks."""

    moves: int


class WrongMark(NamedTuple):
    """A drawing's first wrong cell, with the codes of the two characters."""

    cell: Cell
    expected: int
    found: int


class WrongTurn(NamedTuple):
    """Where a route leaves the correct one, which goes on in this direction."""

    cell: Cell
    expected: Direction


class LeavesTheRoute(NamedTuple):
    """A `WrongMark` or a `WrongTurn` that does not reveal what would have been right."""

    cell: Cell


class SpareMark(NamedTuple):
    """A mark on a cell that the correct search never enters."""

    cell: Cell


class ThroughWall(NamedTuple):
    """The route enters a wall, or leaves the grid, at this cell."""

    cell: Cell


class StopsShort(NamedTuple):
    """The route stops at this cell, which is not the end."""

    cell: Cell


class Jumps(NamedTuple):
    """A listed route goes from one cell to another that is not next to it."""

    cell: Cell
    to: Cell


class WrongCharacter(NamedTuple):
    """A drawing's first wrong character. Either is empty at the end of a line."""

    cell: Cell
    expected: str
    found: str


class WrongLineCount(NamedTuple):
    expected: int
    found: int


class StopsInRow(NamedTuple):
    """A drawing is cut off in `row`, and should go on to row `last`."""

    row: int
    last: int


class OtherSize(NamedTuple):
    """The maze in the output has this shape, which is not the file's."""

    found: tuple[int, ...]


class OtherCell(NamedTuple):
    """A cell that the file has as one thing, and the output as another."""

    cell: Cell
    expected: Literal["a wall", "open", "the end"]


class WrongWords(NamedTuple):
    """The output lacks a sentence that the handout wants word for word."""

    expected: str


class Repeats(NamedTuple):
    """The output says that there is no path this many times, and not once."""

    times: int


class TooDeep(NamedTuple):
    """A correct program would have this many calls open at once, and overflow its stack too."""

    calls: int


class RightWalk(NamedTuple):
    """The trace shows this correct right-hand walk."""

    walk: Walk


class Suspect(NamedTuple):
    """A step of the correct walk whose branch may be the faulty one, and the step after it."""

    step: Step
    then: Step | None

    @property
    def name(self) -> str:
        return f"{self.step.facing}/{self.step.rule.name.lower()}"


class Suspects(NamedTuple):
    """The branches of a right-hand program that may be at fault."""

    likeliest_first: tuple[Suspect, ...]


class SuspectBranches(NamedTuple):
    """`Suspects`, to be named without their places in the maze."""

    likeliest_first: tuple[Suspect, ...]


class CorrectStep(NamedTuple):
    """The step of the correct walk at which a program leaves it."""

    step: Step


class StrayMark(NamedTuple):
    """A trace's first wrong mark, and the cell that the correct walk marks next, if any."""

    frame: int
    cell: Cell
    expected: Cell | None


class UnexpectedMark(NamedTuple):
    """A `StrayMark` that does not reveal which cell would have been right."""

    frame: int
    cell: Cell


class LastMark(NamedTuple):
    """How many frames a trace has, and the cell of its last new mark."""

    frames: int
    cell: Cell


class MarkVanishes(NamedTuple):
    """A mark that was in the frame before is missing from this one."""

    frame: int
    cell: Cell


class ManyNewMarks(NamedTuple):
    """One frame has more new marks than a single move can make."""

    frame: int
    number: int


class OtherMarks(NamedTuple):
    """The codes of the characters other than `X` that a trace marks cells with."""

    codes: tuple[int, ...]


class Cause(NamedTuple):
    """A known mistake whose simulation gives the whole output."""

    name: str
    orders: tuple[Order, ...] = ()
    cell: Cell | None = None


Finding = (
    Fact
    | Doubt
    | GlyphRule
    | Crash
    | RightRoute
    | LegalRoute
    | PathExists
    | WrongMark
    | WrongTurn
    | LeavesTheRoute
    | SpareMark
    | ThroughWall
    | StopsShort
    | Jumps
    | WrongCharacter
    | WrongLineCount
    | StopsInRow
    | OtherSize
    | OtherCell
    | WrongWords
    | Repeats
    | TooDeep
    | RightWalk
    | Suspects
    | SuspectBranches
    | CorrectStep
    | StrayMark
    | UnexpectedMark
    | LastMark
    | MarkVanishes
    | ManyNewMarks
    | OtherMarks
    | Moves
)


@dataclass(frozen=True, eq=False)
class Judgement:
    """A `Verdict` before it is put into words. Fields with the same name mean the same in both."""

    subject: Subject
    route: RouteVerdict
    drawing_matches: bool
    findings: tuple[Finding, ...]
    causes: tuple[Cause, ...] = ()
    excerpt: str = ""
    comparison: Comparison | None = None
    suspects: tuple[Suspect, ...] = ()
    step: int | None = None
    facing: Direction | None = None
    notes: tuple[Finding, ...] = ()
    task: Task | None = None
    answer: Answer | None = None

    @property
    def passed(self) -> bool:
        return self.route == "match" and self.drawing_matches

    def noting(self, *notes: Finding) -> "Judgement":
        """A copy with these notes put before its own."""
        return replace(self, notes=notes + self.notes)


class UnjudgedError(Exception):
    """The output does not show whether the program is right."""

    def __init__(self, reason: Doubt | TooDeep) -> None:
        self.reason = reason
