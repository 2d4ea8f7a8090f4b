from itertools import pairwise

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

import solver
from tests import handout
from tests.mazes import CORRIDOR, SEALED, SOLVED, any_mazes, corridor_mazes


def test_the_sample_gives_the_handouts_drawing():
    solution = solver.solve(solver.parse(CORRIDOR))
    assert (solution.moves, solver.pretty(solution)) == (24, SOLVED)


def test_the_samples_shortest_path_is_half_as_long():
    assert solver.solve(solver.parse(CORRIDOR), "shortest").moves == 12


@given(
    corridor_mazes(largest=4)
    | any_mazes(st.sampled_from([3, 5])).filter(lambda maze: (~maze.walls).sum() < 19)
)
def test_search_and_drawing_are_the_literal_handouts(maze):
    assert solver.pretty(solver.solve(maze)) == handout.drawing(handout.search(maze))


@given(any_mazes(st.integers(2, 25)) | corridor_mazes())
def test_shortest_is_as_short_as_breadth_first(maze):
    assert solver.solve(maze, "shortest").moves == handout.distance(maze)


@given(any_mazes(), st.sampled_from(solver.ALGORITHMS))
def test_a_path_goes_from_start_to_end_by_open_cells_and_never_repeats(maze, algorithm):
    solution = solver.solve(maze, algorithm)
    path = solution.path
    assert solution.solvable == (handout.distance(maze) is not None)
    assert (solution.moves is None) == (path == [])
    if path:
        assert (path[0], path[-1]) == (maze.start, maze.end)
        assert len(set(path)) == len(path)
        assert not any(map(maze.is_wall, path))
        assert all(abs(a - c) + abs(b - d) == 1 for (a, b), (c, d) in pairwise(path))


@pytest.mark.parametrize("algorithm", solver.ALGORITHMS)
def test_no_path(algorithm):
    solution = solver.solve(solver.parse(SEALED), algorithm)
    assert (solution.moves, solver.pretty(solution)) == (None, "No path found.\n")


def test_a_big_room_needs_neither_exponential_time_nor_recursion():
    walls = np.zeros((600, 600), bool)
    assert solver.solve(solver.Maze(walls.copy(), (0, 0), (599, 599))).moves > 300_000
    walls[-2:, -2:] = [[True, True], [True, False]]
    assert solver.solve(solver.Maze(walls, (0, 0), (599, 599))).moves is None


def test_a_maze_is_a_frozen_value():
    maze = solver.parse(CORRIDOR)
    assert {maze} == {solver.parse(f"A title\n{CORRIDOR}")}
    with pytest.raises(ValueError, match="read-only"):
        maze.walls[1, 1] = True


@pytest.mark.parametrize("end", [(0, 0), (0, 1), (5, 0), (-1, 0)])
def test_a_maze_cannot_be_made_with_an_impossible_end(end):
    with pytest.raises(solver.MazeError):
        solver.Maze(np.array([[False, True], [False, False]]), (0, 0), end)


def test_an_unknown_algorithm_is_named():
    with pytest.raises(ValueError, match="'dijkstra'"):
        solver.solve(solver.parse(CORRIDOR), "dijkstra")


@pytest.mark.parametrize("kind", ["loops", "open"])
def test_shortest_in_a_maze_big_enough_for_a_direct_route_to_be_tried_first(kind):
    walls = solver.generate((75, 75), kind="loops").walls & (kind == "loops")
    for start, end in [((1, 1), (149, 149)), ((99, 3), (21, 77)), ((5, 141), (5, 9))]:
        maze = solver.Maze(walls, start, end)
        assert solver.solve(maze, "shortest").moves == handout.distance(maze)
