"""Correct dot programs in students' styles, and the same programs with random slips in them.

Nothing here comes from `solver`, so that a mistake in the project cannot hide in both.
"""

from collections.abc import Sequence
from typing import NamedTuple

from tests.java_styles import FACINGS, FORWARD, KINDS, STYLES

FILE = "MazeSolver.java"


class Slip(NamedTuple):
    """One mistake, which changes the calls of its own branch and of no other.

    `lines` may rightly be named. They are the branch's and, for two calls, those that it runs into.
    """

    facing: str
    move: str
    kind: str
    lines: Sequence[int]
    file: str = FILE


class Branch(NamedTuple):
    """What a program does in one branch. Places are (x, y) offsets from the walker."""

    move: str
    kind: str | None
    looks_at: tuple[int, int]
    arguments: list[int]
    """The four offsets of the next call: its x and y, and its hand's."""


def slipped(style, dice, count):
    """A program's sources by name, and its `count` slips, each in a branch of its own.

    `style` is one of `STYLES`, and `dice` a `random.Random`. With no slips it is correct.
    """
    kinds, style = _choose(dice, count), STYLES[style]
    lines, spans = style.OPENING.splitlines(), {}
    for section, branches in style.SECTIONS.items():
        lines += style.before(section).splitlines()
        for facing, move in branches:
            first = len(lines) + 1
            branch = _branch(facing, move, kinds.get((facing, move)), dice)
            lines += style.branch(branch, facing).splitlines()
            spans[facing, move] = range(first, len(lines) + 1)
        lines += style.AFTER.splitlines()
    slips = [_slip(*branch, kinds[branch], spans) for branch in spans if branch in kinds]
    solver = "\n".join([*lines, *style.CLOSING.splitlines(), ""])
    return {FILE: solver, "Program5Demo.java": style.DEMO}, slips


def _slip(facing, move, kind, spans):
    """A slip whose lines are a range, unless other facings' branches lie between them."""
    moves = [*KINDS][[*KINDS].index(move) :] if kind == "two calls" else [move]
    lines = tuple(line for each in moves for line in spans[facing, each])
    whole = range(lines[0], lines[-1] + 1)
    return Slip(facing, move, kind, whole if len(whole) == len(lines) else lines)


def _choose(dice, count):
    """The kind of slip in each of `count` branches, such that none hides another."""
    branches = [(facing, move) for facing in FACINGS for move in KINDS]
    while True:
        kinds = {branch: dice.choice(KINDS[branch[1]]) for branch in dice.sample(branches, count)}
        # These two show only by the call of a later branch, so that call must still be there.
        falls = {facing for (facing, _), kind in kinds.items() if kind in ("two calls", "F missed")}
        if not any(kind == "no call" and facing in falls for (facing, _), kind in kinds.items()):
            return kinds


def _branch(facing, move, kind, dice):
    ahead_x, ahead_y = ahead = FORWARD[facing]
    right_x, right_y = right = -ahead_y, ahead_x
    arguments = {
        "finish": [],
        "right": [*right, right_x - ahead_x, right_y - ahead_y],
        "ahead": [*ahead, ahead_x + right_x, ahead_y + right_y],
        "left": [0, 0, *ahead],
    }[move]
    if kind == "wrong argument":
        which = dice.randrange(4)
        arguments[which] = dice.choice([n for n in (-1, 0, 1) if n != arguments[which]])
    return Branch(move, kind, right if move == "right" else ahead, arguments)
