import hashlib
from itertools import product

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

import solver
from solver.generating import read_size
from tests import handout
from tests.dot_program import Program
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
    assert {read_size(text) for text in ("3x4", "3 X 4", "3×4", "3,4", "3 by 4")} == {(3, 4)}
    with pytest.raises(solver.MazeError, match="10x15"):
        read_size("big")


def routes_through(maze, cell=None, seen=()):
    cell = cell or maze.start
    if maze.is_wall(cell) or cell in seen:
        return 0
    around = ((cell[0] + down, cell[1] + across) for down, across in handout.STEPS.values())
    return 1 if cell == maze.end else sum(routes_through(maze, c, (*seen, cell)) for c in around)


@pytest.mark.parametrize(("format", "size"), [("dot", (12, 12)), ("corridor", (4, 5))])
def test_a_loops_maze_says_so_if_it_has_only_one_route(format, size):
    mazes = [solver.generate(size, seed, format, "loops") for seed in range(200)]
    warned = ["only one route" in "".join(solver.cautions(maze, "loops")) for maze in mazes]
    assert warned == [routes_through(maze) == 1 for maze in mazes]
    assert any(warned)


@pytest.mark.parametrize(
    "call",
    [
        lambda: solver.generate(kind="loop"),
        lambda: solver.generate(format="dots"),
        lambda: solver.maze_file(solver.generate(), "Corridor"),
        lambda: solver.kit("both"),
        lambda: solver.walk(solver.generate(), "nort"),
        lambda: solver.solve(solver.generate(), "bfs"),
    ],
)
def test_a_misspelt_choice_is_refused_with_the_right_ones(call):
    with pytest.raises(solver.MazeError, match=r"Unknown \w+ '\w+': use one of \w+, "):
        call()


@pytest.mark.parametrize("kind", [bool, np.int64, np.float32])
def test_a_maze_takes_any_truth_values_and_leaves_the_callers_own_alone(kind):
    walls = np.array([[0, 0, 0], [0, 256, 0]], kind).T
    maze = solver.Maze(walls, (2, 0), (2, 1))
    walls[2, 1] = 1
    assert (solver.solve(maze, "shortest").moves, maze.walls.dtype) == (1, bool)
    assert maze.walls.tolist() == [[False, False], [False, True], [False, False]]


def test_a_maze_that_the_handouts_search_would_not_finish_is_warned_of():
    def is_warned(maze):
        return "may never finish" in "".join(solver.cautions(maze, "loops"))

    mazes = [solver.generate((30, 30), seed, kind="loops") for seed in range(12)]
    quick = [maze for maze in mazes if solver.recurse(maze).reached]
    assert any(map(is_warned, mazes))
    assert (bool(quick), any(map(is_warned, quick))) == (True, False)


@given(st.tuples(st.integers(5, 16), st.integers(5, 16)), seeds)
def test_a_handout_maze_needs_no_other_start_values(size, seed):
    maze = solver.generate(size, seed, "dot", "handout")
    text = solver.maze_file(maze, "dot")
    assert (solver.parse(text), maze.shape, spare_passages(maze)) == (maze, size, 0)
    output, _ = Program(stack=2000).run(text.split(), 0, 2, 0, 3)
    assert output.endswith("solved!\n")
    assert solver.check(output, text).passed


def test_a_handout_mazes_seed_is_for_good():
    text = solver.maze_file(solver.generate(None, 1, "dot", "handout"), "dot")
    assert hashlib.sha256(text.encode()).hexdigest()[:16] == "6f0da52633f4fd1c"
