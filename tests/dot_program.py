"""The dot assignment as students write it: sixteen branches on x, y, hand x and hand y.

It shares no code with `solver`. A `Program` has a style, and at most one slip in one branch.
"""

from dataclasses import dataclass
from itertools import product

OVERFLOW = (
    'Exception in thread "main" java.lang.StackOverflowError\n'
    + "\tat MazeSolver.makeMove(MazeSolver.java:88)\n" * 3
)
OUT_OF_BOUNDS = (
    'Exception in thread "main" java.lang.ArrayIndexOutOfBoundsException: Index -1\n'
    "\tat MazeSolver.makeMove(MazeSolver.java:61)\n"
)
# For each facing, the (x, y) steps to the cell ahead and to the hand.
FACINGS = {
    "north": ((0, -1), (1, 0)),
    "east": ((1, 0), (0, 1)),
    "south": ((0, 1), (-1, 0)),
    "west": ((-1, 0), (0, -1)),
}
BRANCHES = [f"{facing}/{way}" for facing in FACINGS for way in ("finish", "right", "ahead", "left")]


def slips_in(branch):
    """Leave it out, forget `X` in its test, or put one of its call's four arguments out by one."""
    way = branch.split("/")[1]
    wrong_arguments = [] if way == "finish" else [*product(range(4), (-1, 1))]
    return ["missing", *["forgets X"] * (way in ("right", "ahead")), *wrong_arguments]


@dataclass(frozen=True)
class Program:
    branch: str = ""
    slip: object = None
    tests_walls: bool = True
    """Whether later branches test for `#`, or are a plain `else`."""
    exact_hand: bool = False
    """Whether the facing needs the hand to be one cell away, or only on that side."""
    prints_turns: bool = True
    stack: int = 400
    unwritten: tuple = ()
    """The facings that it has no branches for yet."""
    first_axis: str = ""
    """With "x" or "y", a hand that differs from the body in that coordinate settles the facing."""
    leaps: bool = False
    """Whether it turns right by going to the hand's cell, or by a step of one."""

    def run(self, rows, x, y, hand_x, hand_y):
        """What it prints, and the branch that each call takes, or would if it had it."""
        maze, frames, taken, last = [list(row) for row in rows], [], [], None

        def at(x, y):
            if not (0 <= y < len(maze) and 0 <= x < len(maze[0])):
                raise IndexError
            return maze[y][x]

        def show():
            frames.append("\n" + "".join(" ".join(row) + " \n" for row in maze))

        show()
        call, ending = (x, y, hand_x, hand_y), OVERFLOW
        try:
            for _ in range(self.stack):
                at(*call[:2])
                maze[call[1]][call[0]] = "X"
                if self.prints_turns or call[:2] != last:
                    show()
                last, call = call[:2], self._step(at, taken, *call)
                if call in (None, "finished"):
                    ending = "Maze solved!\n" if call else ""
                    break
        except IndexError:
            ending = OUT_OF_BOUNDS
        return "".join(frames) + ending, taken

    def _step(self, at, taken, x, y, hand_x, hand_y):
        side = (hand_x - x, hand_y - y)
        if not self.exact_hand:
            side = tuple((offset > 0) - (offset < 0) for offset in side)
        if all(side):
            side = {"x": (side[0], 0), "y": (0, side[1]), "": side}[self.first_axis]
        facing = next((name for name, (_, hand) in FACINGS.items() if hand == side), None)
        if facing is None or facing in self.unwritten:
            return None
        (dx, dy), (hx, hy) = FACINGS[facing]
        ahead, hand = at(x + dx, y + dy), at(hand_x, hand_y)
        to_x, to_y = (hand_x, hand_y) if self.leaps else (x + hx, y + hy)
        walled = hand == "#" or not self.tests_walls
        for way, cell, wanted, call in [
            ("finish", ahead, "F", "finished"),
            ("right", hand, ".X", (to_x, to_y, to_x - dx, to_y - dy)),
            ("ahead", ahead, ".X" * walled, (x + dx, y + dy, hand_x + dx, hand_y + dy)),
            ("left", ahead, "#" * walled if self.tests_walls else "#.XF", (x, y, x + dx, y + dy)),
        ]:
            if cell not in wanted:
                continue
            taken.append(f"{facing}/{way}")
            if taken[-1] != self.branch:
                return call
            if self.slip == "forgets X" and cell == ".":
                return call
            if isinstance(self.slip, tuple):
                argument, error = self.slip
                return tuple(value + error * (n == argument) for n, value in enumerate(call))
        return None


def start_values(rows):
    """The x, y, hand x and hand y for the gap in the border."""
    bottom, right = len(rows) - 1, len(rows[0]) - 1
    for y, x in product(range(bottom + 1), range(right + 1)):
        facing = {x: None, 0: "east", right: "west"}[x] or {y: None, 0: "south", bottom: "north"}[y]
        if facing and rows[y][x] == ".":
            _, (hx, hy) = FACINGS[facing]
            return x, y, x + hx, y + hy
    raise ValueError("no gap")


def slipped_runs(mazes, dice):
    """Each slip of each branch on each maze, in a random style, if it changes what is printed."""
    for text, branch in product(mazes, BRANCHES):
        rows = text.split()
        for slip in slips_in(branch):
            style = [dice.random() < 0.5 for _ in range(3)]
            output, _ = Program(branch, slip, *style).run(rows, *start_values(rows))
            correct, taken = Program("", None, *style).run(rows, *start_values(rows))
            if output != correct:
                yield text, Program(branch, slip, *style), output, taken
