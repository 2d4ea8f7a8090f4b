"""A known mistake. `mistakes` has each one beside its simulation."""

from typing import NamedTuple


class Cause(NamedTuple):
    """A known mistake whose simulation gives the whole output.

    Its `hint` says only what the student's own program does, so it is always safe to show.
    """

    name: str
    hint: str = ""
