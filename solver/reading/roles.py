"""Decide which characters are wall, floor, start and end.

The same character means opposite things in two courses, so how a maze uses it comes first: what
encloses the maze is wall, and the other common character is floor. The table of dialects settles
the rest.
"""

from collections import Counter
from collections.abc import Collection
from dataclasses import dataclass
from functools import reduce
from itertools import combinations
from typing import Any

import numpy as np
from numpy.typing import NDArray

from solver.advice import Place
from solver.maze import Mask, MazeError, is_enclosed
from solver.reading.cells import NotAGridError, Note, ParseOptions
from solver.reading.counting import by_kind
from solver.reading.dialects import (
    CORNER_TO_CORNER,
    END_PAIRS,
    END_SYMBOLS,
    FLOORS,
    WALL_OR_FLOOR,
    WALLS,
    folded,
)
from solver.words import capitalised, listed, sentences, symbol

_STRAY_SHARE = 0.3
"""A grid is no maze if characters with no role fill more than this share of it, and there are more
than `_MOST_STRAY_KINDS` different ones."""
_MOST_STRAY_KINDS = 3
_FEWEST_UNKNOWN_TERRAIN = 3
"""An unknown character may be wall or floor only if it occurs at least this many times."""
_NEVER_WALL = " .-_"
_NEVER_FLOOR = "#█▓■┼🧱"


@dataclass(frozen=True)
class Legend:
    """The characters in each role, as they are written in this maze. A role may be empty."""

    wall: str
    floor: str
    start: str
    end: str
    others: str = ""
    """The characters with no role: typos, or an end symbol that no dialect has."""
    doubtful: bool = False
    """Whether another course would read the wall and the floor the other way round."""

    @property
    def end_symbols(self) -> set[str]:
        """The characters at the start and the end, in capitals."""
        return set((self.start + self.end).upper())

    @property
    def is_dot(self) -> bool:
        """Whether these are the dot course's characters: `#`, `.` and `F`, with no start symbol."""
        return (self.wall, self.floor, self.end_symbols) == ("#", ".", {"F"})

    @property
    def is_corridor(self) -> bool:
        """Whether there is no character but the corridor course's: `#`, space, `S` and `E`."""
        return self.wall == "#" and not self.floor.strip() and self.end_symbols <= {"S", "E"}

    def note(self, known: Collection[str]) -> Note | None:
        """A note that names any unusual character. The roles in `known` were set by a course."""
        usual = {"wall": ["#"], "floor": [" ", "."], "start": ["S"], "end": ["E", "F"]}
        roles = {"wall": self.wall, "floor": self.floor, "start": self.start, "end": self.end}
        told = {*known, "floor"} if "wall" in known else known
        roles = {role: characters for role, characters in roles.items() if role not in told}
        unusual = [
            f"{listed(map(symbol, characters))} as {role}"
            for role, characters in roles.items()
            if characters and characters not in usual[role]
        ]
        common = {"wall": WALLS, "floor": FLOORS, "start": END_SYMBOLS, "end": END_SYMBOLS + "."}
        by_use = any(folded(each) not in common[role] for role in roles for each in roles[role])
        return Note(f"I read {', '.join(unusual)}.", by_use) if unusual else None


def read_legend(
    codes: NDArray[Any], counts: Counter[str], options: ParseOptions, *, counts_corridors: bool
) -> Legend:
    """Give each character its role. Those that the user has named come first."""
    start = _named_by_option(counts, "start", options)
    end = _named_by_option(counts, "end", options)
    unassigned = Counter(
        {key: count for key, count in counts.most_common() if key not in start + end}
    )
    _refuse_shared_character(_named_by_option(counts, "wall", options), start, end, options)
    given = _named_by_option(unassigned, "wall", options)
    if "wall" in options.known:
        wall, floor, doubtful = given, _course_floor(unassigned, given, options.floor), False
    else:
        wall, floor, doubtful = _terrain(codes, unassigned, given, options.place)
    rest = [key for key in unassigned if key not in wall + floor]
    kinds = {folded(key) for key in rest}
    pairs = _end_pairs(wall + floor, counts_corridors and not (options.start or options.end))
    pair = max(pairs, key=lambda pair: _symbols_present(pair, kinds))
    if options.starts_at_a_gap and wall + floor == "#." and _symbols_present(pair, kinds) < 2:
        pair = "SF"  # In a dot course, any other lone letter is a slip for `F`.
    starts = "" if "start" in options.known else _of_kind(rest, pair[0])
    ends = "" if "end" in options.known else _of_kind(rest, pair[1])
    others = "".join(key for key in rest if key not in starts + ends)
    # An end symbol that an option overrules is only floor.
    floor += (starts if start else "") + (ends if end else "")
    if given and "wall" not in options.known:
        # With a user's wall, the rest is floor. A lone character may be a missing end.
        floor += "".join(key for key in others if counts[key] > 1)
        others = "".join(key for key in others if counts[key] == 1)
    elif (
        len(others) > _MOST_STRAY_KINDS
        and sum(counts[key] for key in others) > _STRAY_SHARE * codes.size
    ):
        raise NotAGridError
    return Legend(wall, floor, start or starts, end or ends, others, doubtful)


def mask_of(codes: NDArray[Any], characters: str) -> Mask:
    """Which cells hold any of these characters."""
    masks = (codes == ord(character) for character in characters)
    return reduce(np.logical_or, masks, np.zeros(codes.shape, np.bool_))


def unsure_of_wall(one: str, other: str, place: Place, because: str = "") -> MazeError:
    """The error that asks the user which of two characters is the wall."""
    doubt = f"I can't tell whether {symbol(one[0])} or {symbol(other[0])} is the wall."
    advice = f"{capitalised(place.to_read_with('wall'))} to the right one."
    return MazeError(sentences(doubt, because, advice))


def _named_by_option(counts: Counter[str], option: str, options: ParseOptions) -> str:
    """The characters in this maze that an option names. Raise `MazeError` if a user's names none.

    Letters match in either case, unless a start or an end is there in exactly the case given.
    """
    value = getattr(options, option)
    if not (isinstance(value, str) and value):
        return ""
    exact = option != "wall" and value in counts
    found = value if exact else _of_kind([*counts], "".join(map(folded, value)))
    if not found and option not in options.known:
        named = listed(map(symbol, value), "or")
        raise MazeError(
            f"{options.place.option(option)} is set to {named}, which isn't in this maze."
        )
    return found


def _refuse_shared_character(wall: str, start: str, end: str, options: ParseOptions) -> None:
    """Raise `MazeError` if two options name one character of the maze.

    A wall `x` and a start `X` may go together, if the maze has both.
    """
    named = {"wall": wall if len(wall) == 1 else options.wall, "start": start, "end": end}
    for one, other in combinations(named, 2):
        if set(named[one]) & set(named[other]):
            both = listed(map(options.place.option, (one, other)))
            raise MazeError(f"{both} are set to the same character, so change one of them.")


def _of_kind(characters: list[str], kinds: str) -> str:
    """Those of the characters whose `folded` form is one of `kinds`."""
    return "".join(character for character in characters if folded(character) in kinds)


def _course_floor(unassigned: Counter[str], wall: str, named: str) -> str:
    """The floor that a course names, or else the commonest usual floor, or else any character."""
    others = [key for key in unassigned if key not in wall]
    usual = _of_kind(others, FLOORS + WALL_OR_FLOOR)
    return named or usual[:1] or "".join(key for key in others if unassigned[key] > 1)[:1]


def _terrain(
    codes: NDArray[Any], unassigned: Counter[str], given: str, place: Place
) -> tuple[str, str, bool]:
    """The wall, the floor, and whether they could be the other way round."""
    kinds = by_kind(Counter({key: count for key, count in unassigned.items() if key not in given}))
    ranked = sorted(kinds, key=lambda kind: (-kinds[kind], kind not in _NEVER_WALL))
    common = [kind for kind in ranked if _could_be_terrain(kind, kinds[kind])][:2]
    found = [_of_kind([*unassigned], kind) for kind in common]
    if given:
        return given, "".join(found[:1]), False
    enclosing = [kind for kind, each in zip(common, found, strict=True) if _encloses(codes, each)]
    likeness = [_wall_likeness(kind, kind in enclosing) for kind in common]
    if len(common) == 1 and common[0] in WALL_OR_FLOOR:
        advice = f"If it is wall, {place.to_read_with('wall')} to it"
        raise MazeError(f"I can't tell whether {symbol(found[0])} is wall or floor. {advice}.")
    if len(common) < 2:
        terrain = "".join(found)
        return (terrain, "", False) if likeness and likeness[0] >= 0 else ("", terrain, False)
    covers_most = 2 * sum(unassigned[key] for key in "".join(found)) > codes.size
    if (likeness[0] == likeness[1] >= 0 or _is_boxed_in_dashes(common, enclosing)) and covers_most:
        raise unsure_of_wall(found[0], found[1], place)
    wall, floor = (0, 1) if likeness[0] >= likeness[1] else (1, 0)
    pair = common[wall] + common[floor]
    if pair[0] in enclosing:
        clear = pair[0] in WALLS or pair[1] in _NEVER_WALL
    else:  # With no border to go by, only the commonest conventions can be trusted.
        clear = pair[0] in _NEVER_FLOOR or pair[1] in " ." or pair in CORNER_TO_CORNER
    return found[wall], found[floor], not clear


def _is_boxed_in_dashes(common: list[str], enclosing: list[str]) -> bool:
    """Whether a border of `-` or `_` may be the wall, although those are usually floor.

    Around `#`, and in a dialect that has them for floor, they are an outer ring of floor.
    """
    is_known = "#" in common or any(set(common) == set(pair) for pair in CORNER_TO_CORNER)
    return not is_known and not {"-", "_"}.isdisjoint(enclosing)


def _could_be_terrain(kind: str, count: int) -> bool:
    """Whether a character is a known wall or floor, or is too common to be an end symbol."""
    return kind in WALLS + FLOORS + WALL_OR_FLOOR or (
        count >= _FEWEST_UNKNOWN_TERRAIN and kind not in "SE"
    )


def _encloses(codes: NDArray[Any], characters: str) -> bool:
    """Whether these characters form a border round the grid, with at least one in a corner."""
    corners = codes[:: len(codes) - 1 or 1, :: codes.shape[1] - 1 or 1]
    return bool(mask_of(corners, characters).any()) and is_enclosed(mask_of(codes, characters))


def _wall_likeness(kind: str, encloses: bool) -> int:
    """A score for how likely a character is to be the wall. A negative one means floor.

    Enclosing the maze counts for more than being a usual wall. But a usual floor or a digit that
    encloses the maze only ties with a usual wall that does not.

    >>> _wall_likeness("W", True), _wall_likeness("#", False), _wall_likeness("O", True)
    (3, 2, 2)
    """
    if kind in _NEVER_WALL:
        return -2
    if kind in FLOORS + WALL_OR_FLOOR:
        if encloses:
            return 2
        return -1 if kind in FLOORS else 0
    return (2 if kind in WALLS else 0) + (3 if encloses else 0)


def _end_pairs(terrain: str, counts_corridors: bool) -> tuple[str, ...]:
    """The end symbols that a maze with this wall and floor may have, the likeliest first.

    A correct program for the corridor handout knows no others than `S` and `E`.
    """
    if terrain in ("# ", "#") and counts_corridors:
        return ("SE",)
    return ("SF", *END_PAIRS) if terrain == "#." else END_PAIRS


def _symbols_present(pair: str, kinds: set[str]) -> int:
    """How many of a pair of end symbols are in the maze. Pacman's `.` counts only with its `P`."""
    start, end = pair[0], pair[1]
    if start in kinds:
        return 2 if end in kinds else 1
    return 1 if end in kinds and end not in FLOORS else 0
