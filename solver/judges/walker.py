"""The dot handout's program, in each of its correct forms. A mistake is one more field changed."""

from dataclasses import dataclass
from itertools import product
from typing import Literal, NamedTuple

from solver.maze import Cell, Direction, Maze, border_gaps, inside
from solver.search.right_hand import Rule, Step, natural_facing

_SPARE_MARKS = 4


class Walked(NamedTuple):
    """What a walker does in one maze."""

    steps: list[Step]
    marks: list[Cell]
    """The cells that it marks, in order and without the two ends."""
    marked_at: list[int]
    """For each of those, the index of the step that marks it."""
    finishes: bool


@dataclass(frozen=True)
class Walker:
    """A right-hand program. The handout allows either value of each of the first three fields."""

    finishes_first: bool = True
    """With the end ahead and the right open, it finishes. Otherwise it turns right."""
    steps_onto_end: bool = True
    """It turns right onto the end as onto any open cell. Otherwise it walks past."""
    checks_bounds: bool = True
    """It takes whatever is off the grid for wall. Otherwise it stops or crashes there."""
    facing: Direction | None = None
    seeks_a_wall: bool = True
    start: Cell | None = None
    hand: Literal[1, -1] = 1
    turns_first: bool = True
    crosses_trail: bool = True
    end_is: Literal["the end", "wall", "floor"] = "the end"
    is_transposed: bool = False
    """It indexes its array as `maze[x][y]`."""

    def walk(self, maze: Maze, most_marks: int) -> Walked:
        """Walk until it finishes, comes round again, or is a few marks past `most_marks`."""
        cell = self.start or maze.start
        facing = natural_facing(maze) if self.facing is None else self.facing
        seeks = self.seeks_a_wall and not maze.is_wall(facing.turned(self.hand).of(cell))
        steps: list[Step] = []
        marked_at: dict[Cell, int] = {}
        seen = set()

        def in_array(there: Cell) -> Cell:
            return there[::-1] if self.is_transposed else there

        def is_end(there: Cell) -> bool:
            return in_array(there) == maze.end and self.end_is == "the end"

        def is_open(there: Cell) -> bool:
            if in_array(there) == maze.end:
                return self.end_is == "floor"
            is_marked = in_array(there) in marked_at
            return self.crosses_trail if is_marked else not maze.is_wall(in_array(there))

        while (
            not is_end(cell)
            and (cell, facing, seeks) not in seen
            and len(marked_at) <= most_marks + _SPARE_MARKS
        ):
            seen.add((cell, facing, seeks))
            marked_at.setdefault(in_array(cell), len(steps))
            ahead, hand = facing.of(cell), facing.turned(self.hand).of(cell)
            can_turn = not seeks and (is_open(hand) or (is_end(hand) and self.steps_onto_end))
            if is_end(ahead) and (self.finishes_first or not can_turn):
                rule, after = Rule.FINISH, (ahead, facing)
            elif can_turn and (self.turns_first or not is_open(ahead)):
                rule, after = Rule.RIGHT, (hand, facing.turned(self.hand))
            elif is_open(ahead):
                rule, after = Rule.AHEAD, (ahead, facing)
            else:
                rule, after, seeks = Rule.LEFT, (cell, facing.turned(-self.hand)), False
            steps.append(Step(len(steps) + 1, cell, facing, rule))
            if not (self.checks_bounds or (inside(ahead, maze.shape) and inside(hand, maze.shape))):
                break
            cell, facing = after
        marks = {at: step for at, step in marked_at.items() if at not in (maze.start, maze.end)}
        return Walked(steps, [*marks], [*marks.values()], finishes=is_end(cell))


def starts_in_the_border(maze: Maze) -> bool:
    return list(maze.start) in border_gaps(maze.walls).tolist()


def correct_walkers(maze: Maze) -> list[Walker]:
    """Every program that the handout allows in this maze. The first is the one that traces show.

    The handout fixes the first facing only for a start in the border.
    """
    either = (True, False)
    starts: list[tuple[Direction | None, bool]] = [(None, True)]
    if not starts_in_the_border(maze):
        starts += product(Direction, either)
    return [
        Walker(finishes_first, steps_onto_end, checks_bounds, facing, seeks)
        for facing, seeks in starts
        for finishes_first, steps_onto_end, checks_bounds in product(either, either, either)
    ]
