"""A mistake, and those that an output shows by itself, with no program to simulate."""

from collections.abc import Iterable
from typing import NamedTuple

from solver.words import sentences


class Mistake(NamedTuple):
    """Something that a student may have got wrong."""

    cause: str = ""
    """Its name in `Verdict.causes`. A slip in one call or branch has `suspects` instead."""
    hint: str = ""
    """The words that follow "Likely cause:". They never give the correct route away."""
    weight: float = 1
    """How common it is, beside the other mistakes of the same assignment."""
    suspects: tuple[str, ...] = ()
    """The calls or branches at fault, such as `first/west` or `west/left`."""
    step: int | None = None
    """For a slip in a walk, the step of the correct walk at which it takes effect."""
    explains_all: bool = True
    """Whether it gives the whole output. If not, it is only a place to start looking."""


EMPTY_OUTPUT = Mistake("empty-output")
CUT_SHORT = Mistake("cut-short")
FALSE_NO_PATH = Mistake("false-no-path")
WALL_DRAWING = Mistake("wall-drawing", "a mistake in how you print walls")
CELL_SPACING = Mistake("cell-spacing", "a mistake in how you print open cells")
LINE_BREAKS = Mistake("line-breaks", "your program does not print each row as one line")

MISREADINGS = {
    cause: Mistake(cause, hint)
    for cause, hint in {
        "spaces-as-cells": "your program loads the spaces between the file's cells as cells",
        "transposed": "your program swaps rows and columns, so check which index comes first",
        "last-row-missing": "your loop stops before the maze's last row",
        "last-column-missing": "your loop stops before the maze's last column",
    }.items()
}
"""The mistake behind each way in which `outputs.misreading` can find the maze printed."""


def in_words(mistakes: Iterable[Mistake], most: int, *, with_steps: bool = False) -> str:
    """A sentence for each of the first few mistakes that have a hint.

    >>> in_words([CUT_SHORT, WALL_DRAWING], most=2)
    'Likely cause: a mistake in how you print walls.'
    """
    said: list[str] = []
    for mistake in [each for each in mistakes if each.hint][:most]:
        lead = "Likely cause" if mistake.explains_all else "Possible cause"
        step = f" (step {mistake.step:,})" if with_steps and mistake.step else ""
        said.append(f"{'Another possible cause' if said else lead}: {mistake.hint}{step}.")
    return sentences(*said)
