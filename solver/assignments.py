"""The assignments whose handouts are built in. Whatever differs between them is in this table."""

from dataclasses import dataclass
from typing import Literal, NamedTuple

Format = Literal["corridor", "dot"]
Algorithm = Literal["recursive", "right-hand", "shortest"]
Traced = Literal["right-hand", "recursive"]
"""The searches that a handout can ask for, and that can be followed step by step."""


class Alphabet(NamedTuple):
    """The characters of a maze file. An end that is not marked has the floor's."""

    wall: str
    floor: str
    start: str
    end: str


@dataclass(frozen=True)
class Assignment:
    """One handout: how its mazes are written, how they are searched, and what is printed."""

    name: Format
    """Its test kit is the file of this name in `solver/kits`."""
    alphabet: Alphabet
    counts_corridors: bool
    """Whether a size counts corridors, and stands above the maze. Otherwise it counts cells."""
    default_size: tuple[int, int]
    search: Traced
    """A recursive program writes a drawing to a file, and a right-hand one prints frames."""
    refuses_bad_files: bool
    """Whether the handout says what to print for a missing file, or a wrong number of ends."""
    example: str

    @property
    def walks(self) -> bool:
        """Whether its programs follow the wall and print frames."""
        return self.search == "right-hand"

    @property
    def starts_at_a_gap(self) -> bool:
        """Whether its start has no mark, and is the gap in the border."""
        return self.alphabet.start == self.alphabet.floor


CORRIDOR = Assignment(
    "corridor",
    Alphabet(*"# SE"),
    counts_corridors=True,
    default_size=(8, 9),
    search="recursive",
    refuses_bad_files=True,
    example="3\n4\n#########\n#S    # #\n# ### # #\n#   #   #\n### ### #\n#     #E#\n#########\n",
)
DOT = Assignment(
    "dot",
    Alphabet(*"#..F"),
    counts_corridors=False,
    default_size=(12, 12),
    search="right-hand",
    refuses_bad_files=False,
    example="#######\n#...#F#\n..#.#.#\n#.#...#\n#######\n",
)
ASSIGNMENTS: dict[Format, Assignment] = {each.name: each for each in (CORRIDOR, DOT)}
