"""Find each output's maze: by a clear name, or else by its walls, or else by the nearest name."""

import re
from collections import defaultdict
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from enum import Enum

from solver.kits.mazes import KitMaze
from solver.maze import MazeError
from solver.outputs.attempt import turns_in
from solver.outputs.own_maze import own_maze
from solver.outputs.record import read_record
from solver.outputs.transcript import Transcript
from solver.runs.catalogue import Catalogue
from solver.runs.files import RunFile
from solver.runs.isolating import isolated
from solver.runs.names import beginnings, is_solved_file, named_for, subject_of
from solver.runs.recorded import Recorded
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


class _Clue(Enum):
    """What showed which maze an output is for."""

    NAME, CONTENT, ONLY_MAZE = range(3)


def pair_up(outputs: Sequence[RunFile], owner: str, teams: Teams, stock: Stock) -> list[Pair]:
    """Match one team's outputs to mazes.

    If an output is matched by its name, any other that is only guessed to be for the same maze is
    still judged, but does not count in the marks.
    """
    pairs = [
        _pair(output, teams.of(output), _as_recorded(output, owner, stock), _Clue.NAME, stock)
        for output in outputs
        if isinstance(output, Recorded)
    ]
    outputs = [output for output in outputs if not isinstance(output, Recorded)]
    by_name = {
        output: _by_name(named_for(output.name), output, stock.open_to(owner, output))
        for output in outputs
    }
    claimed = {maze for maze in by_name.values() if maze}
    # A console and a `.solved` file with the same subject and the same maze are one attempt.
    alike: dict[tuple[str, RunFile | None], list[Pair]] = defaultdict(list)
    named = set()
    for output, maze in by_name.items():
        found = [(subject_of(output.name), maze, _Clue.NAME)]
        with suppress(MazeError), isolated():
            found = found if maze else _by_content(output, owner, stock, claimed)
        for subject, its_maze, clue in found:
            alike[subject, its_maze].append(_pair(output, teams.of(output), its_maze, clue, stock))
            if clue is _Clue.NAME:
                named.add((subject, its_maze))
    taken = {alike[key][0].column for key in named}
    writes_files = any(is_solved_file(output.name) for output in outputs)
    pairs += [
        pair if key in named or pair.column not in taken else replace(pair, column="")
        for key in alike
        for pair in _as_attempts(alike[key], writes_files)
    ]
    return sorted(pairs, key=lambda pair: (pair.team, pair.output.name))


def _pair(output: RunFile, team: str, maze: RunFile | None, clue: _Clue, stock: Stock) -> Pair:
    """An output with all that is known of its maze. A team's copy of a set maze is the set one."""
    if maze is None:
        return Pair(output, team, None, None)
    maze = stock.original_of(maze)
    entry, is_the_kits = stock.kit_entry(maze)
    is_guess, column = clue is _Clue.ONLY_MAZE, stock.column_of(maze)
    return Pair(output, team, maze, entry, is_guess, uses_the_kit=is_the_kits, column=column)


def _as_attempts(alike: list[Pair], writes_files: bool) -> list[Pair]:
    """Join `m.txt.out` and `m.txt.solved` into one attempt. Any other outputs stay apart."""
    files = [pair for pair in alike if is_solved_file(pair.output.name)]
    consoles = [pair.output for pair in alike if not is_solved_file(pair.output.name)]
    if len(files) == len(consoles) == 1:
        return [replace(files[0], console=consoles[0])]
    lacks_one = writes_files and not files
    return [replace(pair, wrote_no_file=lacks_one and not pair.output.role) for pair in alike]


def _as_recorded(output: Recorded, owner: str, stock: Stock) -> RunFile:
    """The known maze of the name that the tester gives, or else the tester's own copy."""
    run = read_record(output.read()).runs[0]
    subject = subject_of(run.maze)
    known = [each for each in stock.open_to(owner, output) if subject in each.by_subject]
    return _by_name(subject, replace(output, name=run.maze), known) or RunFile.of(
        run.maze, run.text or "", "maze"
    )


def _by_name(subject: str, output: RunFile, catalogues: Sequence[Catalogue]) -> RunFile | None:
    """The maze of this very name, or else one whose name the subject ends with."""
    exact = [catalogue for catalogue in catalogues if subject in catalogue.by_subject]
    return next(
        filter(None, (each.named(subject, output.name) for each in exact or catalogues)), None
    )


def _by_content(
    output: RunFile, owner: str, stock: Stock, claimed: set[RunFile]
) -> list[tuple[str, RunFile | None, _Clue]]:
    """The subject and the maze of an output that has no clear name, and what showed them.

    A console has a maze for each known name that was typed at its prompts.
    """
    subject, catalogues = subject_of(output.name), stock.open_to(owner, output)
    only = stock.only_maze(owner)
    # A course's only maze is not one that the student chose for this output.
    if (
        only
        and stock.is_one_output
        and not (stock.is_the_courses(only) and _is_for_another(output, only, True))
    ):
        return [(subject, only, _Clue.ONLY_MAZE)]
    printed = Transcript([""])
    with suppress(MazeError):
        printed = Transcript.read(output.read())
    names = dict.fromkeys(turn.file_name for turn in turns_in(printed) if turn.file_name)
    typed = (replace(output, name=name) for name in names)
    mazes = {
        subject_of(t.name): _by_name(subject_of(t.name), t, stock.open_to(owner, t)) for t in typed
    }
    if any(mazes.values()):
        return [(name, maze, _Clue.NAME) for name, maze in mazes.items() if maze]
    shown = own_maze(printed)
    found = (each.with_walls_of(shown) if shown else each.found_in(printed) for each in catalogues)
    if maze := next(filter(None, found), None):
        return [(subject, maze, _Clue.CONTENT)]
    for shorter in [] if shown else beginnings(subject):
        if maze := _by_name(shorter, output, catalogues):
            return [(shorter, maze, _Clue.CONTENT)]
    serves = only and not _is_for_another(output, only, only in claimed or stock.is_one_output)
    return [(subject, only if serves else None, _Clue.ONLY_MAZE)]


def _is_for_another(output: RunFile, maze: RunFile, is_claimed: bool) -> bool:
    """Whether a name is another maze's: `maze2.solved` or `b.txt.solved`, beside `maze1.txt`."""
    ours, theirs = (_NUMBER.sub("", subject_of(file.name)) for file in (output, maze))
    return ours == theirs or (is_claimed and bool(_NAMES_ITS_INPUT.search(output.name)))
