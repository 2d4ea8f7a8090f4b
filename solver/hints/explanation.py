"""A mistake that would print all of a run's outputs."""

from typing import NamedTuple


class Explanation(NamedTuple):
    """A mistake whose simulation reproduces every attempt of a run."""

    text: str
    """A sentence about the student's own program. It tells nothing of any correct route."""
    weight: float
    """How common the mistake is. Only the order of the weights matters."""
    names: tuple[str, ...] = ()
    """The calls or branches at fault, such as `first/west`. A mistake of another kind has none."""
