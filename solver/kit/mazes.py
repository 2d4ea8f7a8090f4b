"""The kit's mazes. Scripts read them by name, so one may be added but never changed."""

from collections.abc import Iterator

from solver.drawing.plain import maze_file
from solver.generating import Kind, generate, rotated
from solver.maze import Direction
from solver.search.right_hand import natural_facing, walk

Entry = tuple[str, str, str]
"""A maze's name, what it tests, and its file."""

HANDOUT_START = (2, 0)
"""Where the dot handout's own maze begins, which programs hard-code."""

_RING = "2\n3\n#######\n#{} {} {}#\n# ### #\n#{} {} {}#\n#######\n"
_TALL_RING = "3\n2\n#####\n#   #\n# # #\n#S#E#\n# # #\n#   #\n#####\n"
# The start has one way on, so that the recursion makes the choice between two routes.
_FORKS = """
#######   #######   #######
# #   #   #S   E#   #  S  #
# # # #   # # # #   ### ###
#S  #E#   # #   #   #     #
# # # #   # #####   # ### #
# #   #   #     #   #  E  #
#######   #######   #######
"""
# Each of the 24 orders takes another route through this one.
_EVERY_ORDER = """\
5
6
#############
#S  # #     #
### ### # # #
#   #   #  E#
# # # # #####
#   #       #
### ### # # #
#         # #
# ### # # # #
#     #     #
#############
"""
# Between them, their walks take all 16 branches, both onto new cells and back over the trail. Each
# meets its end with an opening at the right hand, so a walk that misses it goes on, and shows.
_MAIN_DOT_MAZES = """
############   ############   ############   ############
#.#F#.##.#.#   #.##....F#.#   #...##.....#   #...#.##...#
..#......#.#   .....##.##.#   ..#..#.#.###   ..#....#.###
#...######.#   ###.###..#.#   ####...#...#   ###.##.#...#
###....##..#   ##..#.##...#   #..#.#####.#   #...##.###.#
#...##....##   #..##..##.##   ##.###...#.#   ###..#.#...#
#.##########   ##..#.##...#   #...#..#.#.#   ##..##...#.#
#..#.......#   ##.##..##.##   #.#...##...#   #..#######.#
##.##.####.#   #..###..#..#   #.#######.##   ##.#..#.##.#
#...#...##.#   #.##.##.##.#   #..##..#...#   ##.#.##.#..#
#.#...#..#.#   #.....#....#   ##....###F##   #....#F...##
############   ############   ############   ############
"""
_SIDES = {
    Direction.NORTH: "top",
    Direction.EAST: "right",
    Direction.SOUTH: "bottom",
    Direction.WEST: "left",
}


def corridor_mazes() -> list[Entry]:
    """Any other order than the handout's has one of three pairs the wrong way round.

    The handout sets its order twice, so each pair is tested at the start and inside the recursion.
    """

    def seeded(size: tuple[int, int], seed: int, kind: Kind = "perfect") -> str:
        return maze_file(generate(size, seed, "corridor", kind), "corridor")

    north, south, east = (f"3\n3\n{grid}" for grid in _side_by_side(_FORKS, width=7))
    return [
        ("smallest", "Two corridors, side by side.", seeded((1, 2), 1)),
        ("wide", "More columns than rows, with dead ends.", seeded((3, 7), 3)),
        ("tall", "More rows than columns.", seeded((7, 3), 1)),
        ("north-first", "The order of north and south, at the start.", _TALL_RING),
        ("south-first", "The order of south and east, at the start.", _RING.format(*"SE    ")),
        ("east-first", "The order of east and west, at the start.", _RING.format(*" S E  ")),
        ("north-inside", "The order of north and south, in the recursion.", north),
        ("south-inside", "The order of south and east, in the recursion.", south),
        ("east-inside", "The order of east and west, in the recursion.", east),
        ("every-order", "Each order of directions gives another route.", _EVERY_ORDER),
        ("loops", "The first route found is not the shortest.", seeded((4, 4), 3, "loops")),
        ("unsolvable", "A wall cuts the end off.", seeded((4, 4), 1, "unsolvable")),
        ("two-starts", "Too many starts.", _RING.format(*"S S  E")),
        ("no-end", "Too few ends.", _RING.format(*"S     ")),
        ("no-start", "Too few starts.", _RING.format(*"     E")),
        ("two-ends", "Too many ends.", _RING.format(*"S E  E")),
        ("starts-only", "Two marks, but both are starts.", _RING.format(*"S    S")),
        ("north-only", "The only way from the start is north.", "2\n1\n###\n#E#\n# #\n#S#\n###\n"),
        ("west-only", "The only way from the start is west.", "1\n2\n#####\n#E S#\n#####\n"),
    ]


def main_dot_mazes() -> Iterator[Entry]:
    """These begin at `HANDOUT_START`, so a program runs on them with nothing edited."""
    for facing, text in zip(Direction, _side_by_side(_MAIN_DOT_MAZES, width=12), strict=True):
        yield f"main-{facing}", f"Every kind of turn, and a finish facing {facing}.", text


def extra_dot_mazes() -> Iterator[Entry]:
    for turns in range(4):
        maze = rotated(generate(seed=1, format="dot"), turns)
        side = _SIDES[natural_facing(maze).turned(2)]
        yield f"enter-{side}", f"The entrance is at the {side}.", maze_file(maze, "dot")
    for turns in range(4):
        maze = rotated(generate(seed=2, format="dot", kind="loops"), turns)
        side = _SIDES[Direction(walk(maze).trail().headings[-1]).turned(2)]
        yield f"finish-{side}", f"The end is reached from the {side}.", maze_file(maze, "dot")
    dead_ends = generate(seed=3, format="dot")
    yield "dead-ends", "Backing out over its own trail.", maze_file(dead_ends, "dot")
    island = generate(seed=4, format="dot", kind="island")
    yield "island", "Expected to fail: the end is on an island.", maze_file(island, "dot")


def _side_by_side(text: str, width: int) -> list[str]:
    """The grids of this width that are drawn in a row, three spaces apart."""
    lines = text.strip().splitlines()
    lefts = range(0, len(lines[0]), width + 3)
    return ["".join(f"{line[left : left + width]}\n" for line in lines) for left in lefts]
