"""Small mazes that test a student's program, each with the output that it should give."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import get_args

from solver.checking.attempt import NoSuchFileError
from solver.drawing.frames import trace
from solver.drawing.pretty import pretty
from solver.kit.guide import guide
from solver.kit.mazes import corridor_mazes, extra_dot_mazes, main_dot_mazes
from solver.maze import Format, MazeError, check_choice
from solver.reading import parse
from solver.search import Algorithm, solve
from solver.search.right_hand import walk


@dataclass(frozen=True)
class KitMaze:
    """A maze file, what it tests, and the file that a correct program makes of it."""

    name: str
    purpose: str
    text: str
    expected_name: str
    expected: str
    is_extra: bool = False
    """Whether a dot program needs other start values than the handout's for it."""

    @property
    def assignment(self) -> Format:
        return "dot" if "F" in self.text else "corridor"


MISSING_FILE = KitMaze(
    "corridor-missing.txt",
    "There is no such file: give your program the name all the same.",
    "",
    "corridor-missing.txt.error",
    f"{NoSuchFileError.sentence}\n",
)
"""The one test that has no maze file, and so is not among those of `kit`."""


def kit(
    assignment: Format | None = None, order: str = "NSEW", algorithm: Algorithm = "recursive"
) -> list[KitMaze]:
    """The test mazes for one assignment, or for both.

    `order` and `algorithm` give the corridor mazes' expected routes.

    >>> first = kit("corridor")[0]
    >>> first.name, first.expected_name
    ('corridor-smallest.txt', 'corridor-smallest.txt.solved')
    """
    if assignment is not None:
        check_choice("assignment", assignment, Format)
    kits = zip(get_args(Format), (_corridor_kit(algorithm, order), _dot_kit()), strict=True)
    return [maze for name, mazes in kits if assignment in (name, None) for maze in mazes]


def kit_files(mazes: list[KitMaze], *, apart: bool = False) -> dict[str, str]:
    """Every file of a kit by name, with a line on each maze in `README.txt`.

    A program writes the very name that its expected output has. With `apart`, the expected outputs
    are under `expected/`, where running the kit cannot overwrite them.
    """
    files: dict[str, str] = {}
    lines, folder = [], "expected/" if apart else ""
    for maze in mazes:
        files |= {maze.name: maze.text, folder + maze.expected_name: maze.expected}
        start = f" Start at {walk(parse(maze.text)).step(1)}." if maze.assignment == "dot" else ""
        lines.append(f"{maze.name}: {maze.purpose}{start}")
    assignments = {maze.assignment for maze in mazes}
    if MISSING_FILE.assignment in assignments:
        files[folder + MISSING_FILE.expected_name] = MISSING_FILE.expected
        lines.append(f"{MISSING_FILE.name}: {MISSING_FILE.purpose}")
    return {"README.txt": guide(assignments, lines, apart), **files}


def _corridor_kit(algorithm: Algorithm, order: str) -> Iterator[KitMaze]:
    for name, purpose, text in corridor_mazes():
        file = f"corridor-{name}.txt"
        try:
            maze = parse(text)
        except MazeError as error:
            yield KitMaze(file, purpose, text, f"{file}.error", f"{error}\n")
        else:
            yield KitMaze(
                file, purpose, text, f"{file}.solved", pretty(solve(maze, algorithm, order))
            )


def _dot_kit() -> Iterator[KitMaze]:
    for is_extra, mazes in ((False, main_dot_mazes()), (True, extra_dot_mazes())):
        for name, purpose, text in mazes:
            file, frames = f"dot-{name}.txt", "".join(trace(walk(parse(text))))
            yield KitMaze(file, purpose, text, f"{file}.trace", frames, is_extra)
