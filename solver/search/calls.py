"""The corridor handout's search exactly as it is written, kept as a record of its calls.

Unlike `recursive.py`, it un-marks each dead end, so it makes the calls that a student's program
makes. For the same reason it can take exponential time, and so it stops at a limit.
"""

from array import array
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from enum import IntEnum
from functools import cached_property
from random import Random
from typing import NamedTuple

from solver.maze import HANDOUT_ORDER, Cell, Direction, Maze, Order, inside, read_order
from solver.search.board import Board, reachable
from solver.search.recursive import depth_first
from solver.search.right_hand import NO_PATH
from solver.words import counted

MAX_CALLS = 100_000
_FIELDS = 7
_FROM_THE_START = -1
_PATHS_SAMPLED = 200


class Found(IntEnum):
    """What a call finds in its cell. `DEAD_END` is a later step of a call that found it empty."""

    WALL, OUTSIDE, TAKEN, END, EMPTY, DEAD_END = range(6)

    def __str__(self) -> str:
        return ("wall", "outside", "taken", "the end", "empty", "a dead end")[self]


# A record is read in full several times over, and an enum is slow to find its member by value.
_WAYS, _FINDINGS = tuple(Direction), tuple(Found)


class Call(NamedTuple):
    """One step: a call of `solve`, or its backing out. Steps, calls and depths count from 1."""

    number: int
    call_number: int
    cell: Cell
    depth: int
    """The calls that are open, this one included."""
    way: Direction
    """The direction that its caller is trying."""
    found: Found

    @property
    def caller(self) -> Cell:
        return self.way.turned(2).of(self.cell)

    def __str__(self) -> str:
        return f"solve({self.cell[0]}, {self.cell[1]})"


@dataclass(frozen=True, eq=False)
class Recursion:
    """A whole run of the search."""

    maze: Maze
    order: Order
    steps: "array[int]"
    """`_FIELDS` numbers for each step: those of a `Call`, and then its caller's step."""
    reached: bool
    stopped: bool
    """Whether it was stopped at the limit on calls."""

    def __len__(self) -> int:
        return len(self.steps) // _FIELDS

    def step(self, number: int) -> Call:
        first = _FIELDS * (number - 1)
        if not 0 <= first < len(self.steps):
            raise IndexError(f"This search's steps run from 1 to {len(self):,}.")
        call, row, column, depth, way, found, _ = self.steps[first : first + _FIELDS]
        return Call(number, call, (row, column), depth, _WAYS[way], _FINDINGS[found])

    def __iter__(self) -> Iterator[Call]:
        return map(self.step, range(1, len(self) + 1))

    def arrows(self, number: int) -> dict[Cell, Direction]:
        """The arrows that stand in the maze during a step: one for each call that is waiting."""
        arrows = {}
        while (caller := self.steps[_FIELDS * number - 1]) != _FROM_THE_START:
            call = self.step(number)
            arrows[call.caller], number = call.way, caller
        return arrows

    @cached_property
    def calls(self) -> int:
        return max(self.steps[::_FIELDS])

    @cached_property
    def solvable(self) -> bool:
        return self.reached or (self.stopped and bool(reachable(self.maze)[self.maze.end]))

    @cached_property
    def outcome(self) -> str:
        """How the search ends, in a sentence or two."""
        calls = counted(self.calls, "call")
        if self.reached:
            return f"Reached the end in {counted(self.step(len(self)).depth, 'move')} and {calls}."
        if not self.stopped:
            return f"{NO_PATH} That took {calls}."
        entered = [call.cell for call in self if call.found is Found.EMPTY]
        why = (
            "The search un-marks dead ends, so it keeps coming back to the same cells. "
            "A correct program does that too, and can seem to hang here."
            if len(entered) > 2 * len(set(entered))
            else "This maze is too big to follow call by call."
        )
        path = "A path does exist." if self.solvable else "There is no path."
        return f"Stopped at the limit of {calls}. {why} {path}"


def recurse(
    maze: Maze, order: str | Sequence[Direction] = "NSEW", *, max_calls: int = MAX_CALLS
) -> Recursion:
    """Run the handout's search, and record each call and each backing out.

    >>> search = recurse(Maze([[0, 0, 0]], start=(0, 0), end=(0, 2)), "EWNS")
    >>> [f"{call}: {call.found}" for call in search]
    ['solve(0, 1): empty', 'solve(0, 2): the end']
    """
    ways = read_order(order)
    moves = {way: way.of((0, 0)) for way in ways}
    steps, taken, calls = array("i"), {maze.start}, 0
    # For each open call: its step's number, its cell, and the directions that it has yet to try.
    stack = [(_FROM_THE_START, maze.start, iter(ways))]
    while True:
        number, (row, column), untried = stack[-1]
        way = next(untried, None)
        if way is None and number == _FROM_THE_START:
            return Recursion(maze, ways, steps, reached=False, stopped=False)
        if way is None:
            taken.remove(stack.pop()[1])
            *call, _, caller = steps[_FIELDS * (number - 1) : _FIELDS * number]
            steps.extend([*call, Found.DEAD_END, caller])
            continue
        if calls >= max(1, max_calls):
            return Recursion(maze, ways, steps, reached=False, stopped=True)
        calls, cell = calls + 1, (row + moves[way][0], column + moves[way][1])
        found = _look(maze, cell, taken)
        steps.extend([calls, *cell, len(stack), way, found, number])
        if found is Found.END:
            return Recursion(maze, ways, steps, reached=True, stopped=False)
        if found is Found.EMPTY:
            taken.add(cell)
            stack.append((len(steps) // _FIELDS, cell, iter(ways)))


def _look(maze: Maze, cell: Cell, taken: set[Cell]) -> Found:
    if maze.is_wall(cell):
        return Found.WALL if inside(cell, maze.walls.shape) else Found.OUTSIDE
    return Found.END if cell == maze.end else Found.TAKEN if cell in taken else Found.EMPTY


def estimate_calls(maze: Maze, enough: int, order: Order = HANDOUT_ORDER) -> int:
    """About how many calls the handout's search wastes on a solvable maze, counted up to `enough`.

    Where the search turns off its final route, it tries every path that it can from there. These
    are counted one length at a time. When there are too many, a sample stands for them all.

    >>> estimate_calls(Maze([[0, 0, 0]], start=(0, 1), end=(0, 0)), enough=100)
    4
    """
    board, route = Board(maze), depth_first(maze, order)
    assert route is not None
    walls, offsets = board.cells.tolist(), board.offsets.tolist()
    paths, here, taken = [], board.start, 0  # A path is its last cell, and a bit for each it has.
    for heading in route.headings.tolist():
        taken |= 1 << here
        failed = order[: order.index(heading)]
        paths += [(here + offsets[way], taken) for way in failed]
        here += offsets[heading]
    calls, each_stands_for, dice = 0.0, 1.0, Random(0)
    while calls < enough and (paths := [p for p in paths if not (walls[p[0]] or p[1] >> p[0] & 1)]):
        if len(paths) > _PATHS_SAMPLED:
            each_stands_for *= len(paths) / _PATHS_SAMPLED
            paths = dice.sample(paths, _PATHS_SAMPLED)
        paths = [(cell + offset, bits | 1 << cell) for cell, bits in paths for offset in offsets]
        calls += each_stands_for * len(paths)
    return int(calls)
