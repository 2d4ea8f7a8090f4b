"""Small mazes that test a student's program, each with the output that it should give."""

from collections.abc import Iterator
from dataclasses import dataclass

from solver.drawing.frames import trace
from solver.drawing.plain import maze_file
from solver.drawing.pretty import pretty
from solver.generating import Kind, generate, rotated
from solver.maze import Direction, Format, Maze, MazeError
from solver.reading import parse
from solver.search import solve
from solver.search.right_hand import natural_facing, walk

_RING = "2\n3\n#######\n#{} {} {}#\n# ### #\n#{} {} {}#\n#######\n"
_TALL_RING = "3\n2\n#####\n#   #\n# # #\n#S#E#\n# # #\n#   #\n#####\n"
_SIDES = {
    Direction.NORTH: "top",
    Direction.EAST: "right",
    Direction.SOUTH: "bottom",
    Direction.WEST: "left",
}


@dataclass(frozen=True)
class KitMaze:
    """A maze file, what it tests, and the file that a correct program makes of it."""

    name: str
    purpose: str
    text: str
    expected_name: str
    expected: str


def kit(assignment: Format | None = None) -> list[KitMaze]:
    """The test mazes for one assignment, or for both."""
    makers = {"corridor": _corridor_kit, "dot": _dot_kit}
    return [maze for name, make in makers.items() if assignment in (name, None) for maze in make()]


def kit_files(mazes: list[KitMaze]) -> dict[str, str]:
    """Every file of a kit by name, with a line on each maze in `README.txt`."""
    guide = [
        "NAME.solved is the file that a correct program writes, NAME.error is the line that it",
        "prints, and NAME.trace is the frames that it prints.",
        "",
    ]
    files: dict[str, str] = {}
    for maze in mazes:
        files |= {maze.name: maze.text, maze.expected_name: maze.expected}
        values = f" Start at {walk(parse(maze.text)).step(1)}." if "F" in maze.text else ""
        guide.append(f"{maze.name}: {maze.purpose}{values}")
    return {"README.txt": "\n".join(guide) + "\n", **files}


def _corridor_kit() -> Iterator[KitMaze]:
    def seeded(size: tuple[int, int], seed: int, kind: Kind = "perfect") -> str:
        return maze_file(generate(size, seed, "corridor", kind), "corridor")

    for name, purpose, text in [
        ("smallest", "Two corridors, side by side.", seeded((1, 2), 1)),
        ("wide", "More columns than rows, with dead ends.", seeded((3, 7), 3)),
        ("tall", "More rows than columns.", seeded((7, 3), 1)),
        ("north-first", "North is tried before south.", _TALL_RING),
        ("south-first", "South is tried before east.", _RING.format(*"SE    ")),
        ("east-first", "East is tried before west.", _RING.format(*" S E  ")),
        ("loops", "The first route found is not the shortest.", seeded((4, 4), 3, "loops")),
        ("unsolvable", "A wall cuts the end off.", seeded((4, 4), 1, "unsolvable")),
        ("two-starts", "Too many starts.", _RING.format(*"S S  E")),
        ("no-end", "Too few ends.", _RING.format(*"S     ")),
    ]:
        try:
            suffix, expected = "solved", pretty(solve(parse(text)))
        except MazeError as error:
            suffix, expected = "error", f"{error}\n"
        file = f"corridor-{name}.txt"
        yield KitMaze(file, purpose, text, f"{file}.{suffix}", expected)


def _dot_kit() -> Iterator[KitMaze]:
    def entry(name: str, purpose: str, maze: Maze) -> KitMaze:
        file = f"dot-{name}.txt"
        frames = "".join(trace(walk(maze)))
        return KitMaze(file, purpose, maze_file(maze, "dot"), f"{file}.trace", frames)

    for turns in range(4):
        maze = rotated(generate(seed=1, format="dot"), turns)
        side = _SIDES[natural_facing(maze).turned(2)]
        yield entry(f"enter-{side}", f"The entrance is at the {side}.", maze)
    for turns in range(4):
        maze = rotated(generate(seed=2, format="dot", kind="loops"), turns)
        side = _SIDES[Direction(walk(maze).trail().headings[-1]).turned(2)]
        yield entry(f"finish-{side}", f"The end is reached from the {side}.", maze)
    yield entry("dead-ends", "Backing out over its own trail.", generate(seed=3, format="dot"))
    island = generate(seed=4, format="dot", kind="island")
    yield entry("island", "Expected to fail: the end is on an island.", island)
