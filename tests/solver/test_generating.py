import hashlib
from itertools import permutations, product

import pytest
from hypothesis import given
from hypothesis import strategies as st

import solver
from tests import handout
from tests.mazes import dot_mazes, kinds, seeds

KINDS = ["perfect", "loops", "unsolvable", "island"]


def spare_passages(maze):
    """How many more links there are between open cells than a tree of them would have."""
    floor = ~maze.walls
    links = (floor[1:] & floor[:-1]).sum() + (floor[:, 1:] & floor[:, :-1]).sum()
    return links - floor.sum() + 1


@given(
    st.tuples(st.integers(7, 16), st.integers(7, 16)),
    seeds,
    st.sampled_from(["corridor", "dot"]),
    kinds,
)
def test_each_kind_is_what_it_says(size, seed, format, kind):
    maze = solver.generate(size, seed, format, kind)
    assert maze.shape == (size if format == "dot" else (2 * size[0] + 1, 2 * size[1] + 1))
    read = solver.parse(solver.maze_file(maze, format))
    assert (read, read.notes) == (maze, ())
    assert (handout.distance(maze) is None) == (kind == "unsolvable")
    assert solver.walk(maze).reached == (kind in ("perfect", "loops"))
    assert (
        (spare_passages(maze) == 0)
        if kind == "perfect"
        else kind == "unsolvable" or spare_passages(maze) > 0
    )


@given(dot_mazes())
def test_the_end_of_a_dot_maze_never_passes_the_right_hand(maze):
    facing = solver.walk(maze).step(1).facing
    assert handout.walk(maze, facing) == handout.walk(maze, facing, floor=".X")


@pytest.mark.parametrize("size", [(1, 2), (2, 1), (1, 9), (9, 1), (2, 2)])
def test_the_thinnest_mazes(size):
    assert solver.solve(solver.generate(size)).moves
    assert solver.solve(solver.generate(size, kind="unsolvable")).moves is None


def test_seeds_give_the_mazes_that_they_always_have():
    """Students share seeds, and old buttons hold them. If this fails, undo the change."""
    cases = product(["corridor", "dot"], KINDS, [(12, 12), (9, 20)], [0, 1, 999_999])
    text = "".join(
        solver.maze_file(solver.generate(size, seed, format, kind), format)
        for format, kind, size, seed in cases
    )
    assert hashlib.sha256(text.encode()).hexdigest()[:16] == "04f84712058b4c36"


@pytest.mark.parametrize(
    ("arguments", "problem"),
    [
        (((1, 1),), "at least 1x2"),
        (((0, 5),), "too small"),
        (((2, 9), 0, "corridor", "island"), "at least 3x3"),
        (((4, 9), 0, "dot"), "at least 5x5"),
        (((5000, 5000),), "too big"),
    ],
)
def test_impossible_sizes(arguments, problem):
    with pytest.raises(solver.MazeError, match=problem):
        solver.generate(*arguments)


def test_sizes_as_people_type_them():
    assert {solver.read_size(text) for text in ("3x4", "3 X 4", "3×4", "3,4", "3 by 4")} == {(3, 4)}
    with pytest.raises(solver.MazeError, match="10x15"):
        solver.read_size("big")


def solvable(assignment):
    return [solver.parse(m.text) for m in solver.kit(assignment) if "Maze files" not in m.expected]


def test_the_kits_expected_outputs_are_a_literal_programs():
    for entry in solver.kit():
        assert solver.check(entry.expected, entry.text).passed
        if entry.expected_name.endswith(".solved"):
            assert entry.expected == handout.drawing(handout.search(solver.parse(entry.text)))
        elif entry.expected_name.endswith(".trace"):
            maze = solver.parse(entry.text)
            steps, finished = handout.walk(maze, solver.walk(maze).step(1).facing, floor=".X")
            assert entry.expected.startswith(handout.printed(maze, steps, closing=""))
            assert finished != ("Expected to fail" in entry.purpose)


def test_the_dot_kit_covers_every_side():
    walks = [solver.walk(maze) for maze in solvable("dot")]
    assert {walk.maze.shape for walk in walks} == {(12, 12)}
    assert all(walk.solvable for walk in walks)
    assert {walk.step(1).facing for walk in walks} == set(solver.Direction)
    assert {walk.step(len(walk)).facing for walk in walks if walk.reached} == set(solver.Direction)


def test_the_kit_exposes_every_other_direction_order():
    for order in set(permutations("^v><")) - {tuple("^v><")}:
        assert any(handout.search(m, order) != handout.search(m) for m in solvable("corridor"))


def turned(grid):
    return [
        [dict(zip("^v<>", "v^><", strict=True)).get(cell, cell) for cell in row] for row in grid
    ]


def shifted(maze):
    grid, route = handout.grid_of(maze), solver.solve(maze).route
    for move in range(1, len(route)):
        row, column = route.cell(move)
        grid[row][column] = handout.CLOCKWISE[route.headings[move - 1]]
    return grid


def walked(**habit):
    def program(maze):
        steps, _ = handout.walk(maze, solver.walk(maze).step(1).facing, **habit)
        return handout.printed(maze, steps, closing="")

    return program


PROGRAMS = {
    "direction-order": lambda maze: handout.drawing(handout.search(maze, "^>v<")),
    "shortest-path": lambda maze: solver.pretty(solver.solve(maze, "shortest")),
    "dead-ends-kept": lambda maze: handout.drawing(handout.search(maze, reset=False)),
    "arrows-reversed": lambda maze: handout.drawing(turned(handout.search(maze))),
    "arrows-shifted": lambda maze: handout.drawing(shifted(maze)),
    "start-overwritten": lambda maze: handout.drawing(handout.search(maze)).replace("S", "v"),
    "false-no-path": lambda maze: "No path found.",
    "wall-drawing": lambda maze: handout.drawing(handout.search(maze)).replace("+ ", "+-"),
    "left-hand": walked(hand=-1),
    "forward-first": walked(ahead_first=True),
    "trail-as-wall": walked(floor=".F"),
    "missed-end": walked(sees_end=False),
}


@pytest.mark.parametrize("cause", PROGRAMS)
def test_the_kit_exposes_each_named_mistake(cause):
    walking = cause in ("left-hand", "forward-first", "trail-as-wall", "missed-end")
    mazes = [maze for maze in solvable("dot" if walking else "corridor") if handout.distance(maze)]
    assert cause in {solver.check(PROGRAMS[cause](maze), maze).cause for maze in mazes}
