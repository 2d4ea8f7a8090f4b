"""Find each output's maze: by a clear name, or else by its walls, or else by the nearest name."""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from typing import NamedTuple

from solver.checking.attempt import turns_in
from solver.checking.own_maze import own_maze
from solver.checking.transcript import Transcript
from solver.kits.mazes import KitMaze
from solver.maze import MazeError
from solver.runs.catalogue import Catalogue
from solver.runs.files import RunFile
from solver.runs.names import beginnings, is_solved_file, named_for, subject_of
from solver.runs.stock import Stock
from solver.runs.teams import Teams

_NAMES_ITS_INPUT = re.compile(r"\.txt\.", re.IGNORECASE)
_NUMBER = re.compile(r" ?\d+")


@dataclass(frozen=True, eq=False)
class Pair:
    """An output, its team's folder if there are several, and its maze if one was found."""

    output: RunFile
    team: str
    maze: RunFile | None
    kit_maze: KitMaze | None
    """The kit's entry, if the output is named for one."""
    is_guess: bool = False
    """Whether its maze is just the only one that was sent, under some other name."""
    console: RunFile | None = None
    """What the program printed, if `output` is the `.solved` file that it wrote meanwhile."""
    wrote_no_file: bool = False
    """Whether `output` is a console whose folder has `.solved` files, but none for this maze."""
    uses_the_kit: bool = False
    """Whether its maze was not sent, but taken from the kit."""
    column: str = ""
    """The name of the maze that it counts for in the marks, if it counts for one."""


class _Match(NamedTuple):
    """An output and the maze that was found for it."""

    output: RunFile
    maze: RunFile | None
    subject: str
    """A console and a `.solved` file with the same subject are one attempt."""
    is_named: bool = False
    is_guess: bool = False


def pair_up(outputs: Sequence[RunFile], owner: str, teams: Teams, stock: Stock) -> list[Pair]:
    """One owner's attempts. Where an output is clearly named for a maze, no other counts for it."""
    named = {
        output: _by_name(named_for(output.name), output, stock.open_to(owner, output))
        for output in outputs
    }
    claimed = {maze for maze in named.values() if maze}
    alike: dict[tuple[str, RunFile | None], list[_Match]] = defaultdict(list)
    for output, maze in named.items():
        matches = [_Match(output, maze, subject_of(output.name), is_named=True)]
        for match in matches if maze else _by_content(output, owner, stock, claimed):
            alike[match.subject, match.maze].append(match)
    writes_files = any(is_solved_file(output.name) for output in outputs)
    pairs = []
    for matches in alike.values():
        is_named = any(match.is_named for match in matches)
        for pair in _as_attempts(matches, teams, writes_files):
            pairs.append((_in_stock(pair, stock), is_named))
    taken = {pair.column for pair, is_named in pairs if is_named}
    kept = [
        p if is_named or p.column not in taken else replace(p, column="") for p, is_named in pairs
    ]
    return sorted(kept, key=lambda pair: (pair.team, pair.output.name))


def _by_name(subject: str, output: RunFile, catalogues: Sequence[Catalogue]) -> RunFile | None:
    """The maze of this very name, or else one whose name the subject ends with."""
    exact = [catalogue for catalogue in catalogues if subject in catalogue.by_subject]
    return next(
        filter(None, (each.named(subject, output.name) for each in exact or catalogues)), None
    )


def _by_content(output: RunFile, owner: str, stock: Stock, claimed: set[RunFile]) -> list[_Match]:
    """The match for an output with no clear name. A console may have one for each file it tried."""
    subject, catalogues = subject_of(output.name), stock.open_to(owner, output)
    only = stock.only_maze(owner)
    if only and stock.is_one_output:
        return [_Match(output, only, subject, is_guess=True)]
    printed = Transcript([""])
    with suppress(MazeError):
        printed = Transcript.read(output.read())
    if typed := [*_typed_names(output, printed, owner, stock)]:
        return typed
    shown = own_maze(printed)
    found = (each.with_walls_of(shown) if shown else each.found_in(printed) for each in catalogues)
    if maze := next(filter(None, found), None):
        return [_Match(output, maze, subject)]
    for shorter in [] if shown else beginnings(subject):
        if maze := _by_name(shorter, output, catalogues):
            return [_Match(output, maze, shorter)]
    if only is None or _is_for_another(output, only, only in claimed):
        return [_Match(output, None, subject)]
    return [_Match(output, only, subject, is_guess=True)]


def _typed_names(
    output: RunFile, printed: Transcript, owner: str, stock: Stock
) -> Iterator[_Match]:
    """A match for each known maze whose name was typed at one of a console's prompts."""
    for name in dict.fromkeys(turn.file_name for turn in turns_in(printed) if turn.file_name):
        typed = replace(output, name=name)
        if maze := _by_name(subject_of(name), typed, stock.open_to(owner, typed)):
            yield _Match(output, maze, subject_of(name), is_named=True)


def _is_for_another(output: RunFile, maze: RunFile, is_claimed: bool) -> bool:
    """Whether a name is another maze's: `maze2.solved` or `b.txt.solved`, beside `maze1.txt`."""
    ours, theirs = (_NUMBER.sub("", subject_of(file.name)) for file in (output, maze))
    return ours == theirs or (is_claimed and bool(_NAMES_ITS_INPUT.search(output.name)))


def _as_attempts(alike: list[_Match], teams: Teams, writes_files: bool) -> list[Pair]:
    """A pair for each of these outputs of one name, or one pair for a console and its file."""
    pairs = [Pair(m.output, teams.of(m.output), m.maze, None, m.is_guess) for m in alike]
    files = [pair for pair in pairs if is_solved_file(pair.output.name)]
    consoles = [pair.output for pair in pairs if not is_solved_file(pair.output.name)]
    if len(files) == len(consoles) == 1:
        return [replace(files[0], console=consoles[0])]
    lacks_one = writes_files and not files
    return [replace(pair, wrote_no_file=lacks_one and not pair.output.role) for pair in pairs]


def _in_stock(pair: Pair, stock: Stock) -> Pair:
    """The pair with what is known of its maze. A team's copy of a set maze is the set one."""
    if pair.maze is None:
        return pair
    maze = stock.original_of(pair.maze)
    entry, is_the_kits = stock.kit_entry(maze)
    return replace(
        pair, maze=maze, kit_maze=entry, uses_the_kit=is_the_kits, column=stock.column_of(maze)
    )
