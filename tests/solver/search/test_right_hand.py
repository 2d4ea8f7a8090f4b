import pytest
from hypothesis import given
from hypothesis import strategies as st

import solver
from solver.drawing.steps import Window
from solver.maze import Direction
from solver.search.right_hand import Rule
from tests import handout
from tests.mazes import CORRIDOR, DOT, SEALED, any_mazes, dot_mazes


@given(dot_mazes() | any_mazes(), st.sampled_from(Direction))
def test_the_walk_and_its_frames_are_the_literal_handouts(maze, facing):
    steps, finished = handout.walk(maze, facing)
    walk = solver.walk(maze, facing)
    taken = [walk.step(number + 1) for number in range(len(walk))]
    assert [(step.cell, step.facing) for step in taken] == [step[:2] for step in steps]
    assert (walk.reached, walk.moves) == (finished, sum(step[2] for step in steps))
    text = "".join(solver.trace(walk))
    assert text == handout.printed(maze, steps, closing=f"{walk.outcome}\n")
    assert solver.trace_size(walk) == len(text)


@pytest.mark.parametrize(
    ("rows", "facing"),
    [
        ("##.##\n#...#\n#.F.#\n#####", Direction.SOUTH),
        ("#####\n#....\n#.F.#\n#####", Direction.WEST),
        ("#####\n#.F.#\n#...#\n##.##", Direction.NORTH),
        ("#####\n....#\n#.F.#\n#####", Direction.EAST),
        ("#####\n#S..#\n#..E#\n#####", Direction.SOUTH),
        ("#####\n#.S##\n#..E#\n#####", Direction.NORTH),
        ("#####\n#...#\n#.S.#\n#..E#\n#####", Direction.NORTH),
    ],
)
def test_the_first_facing(rows, facing):
    assert solver.walk(solver.parse(rows)).step(1).facing == facing


def test_the_first_step_gives_the_values_that_students_hard_code():
    assert str(solver.walk(solver.parse(DOT)).step(1)) == "x=0, y=7, hand x=0, y=8, facing east"


def test_a_walker_with_no_wall_at_hand_first_finds_one():
    walk = solver.walk(solver.parse("#####\n#...#\n#.S.#\n#..E#\n#####"), "north")
    assert [walk.step(n).rule for n in (1, 2, 3)] == [Rule.SEEK, Rule.FOUND_WALL, Rule.AHEAD]
    assert walk.reached


def test_an_end_at_the_right_hand_is_entered():
    walk = solver.walk(solver.parse("#####\n....#\n##F##\n#####"))
    assert (walk.reached, walk.moves, walk.step(len(walk)).rule) == (True, 3, Rule.RIGHT)


def test_the_two_failures_are_told_apart():
    island = solver.pretty(solver.solve(solver.parse(CORRIDOR), "right-hand"))
    assert "although a path exists" in island
    assert "No path found" not in island
    assert solver.walk(solver.parse(SEALED)).outcome == "No path found."


def test_a_solution_counts_the_whole_walk_but_draws_no_dead_ends():
    maze = solver.parse(DOT)
    solution = solver.solve(maze, "right-hand")
    assert solution.moves == solver.walk(maze).moves > len(solution.path)


def test_a_window_shows_the_walker_and_the_trail_so_far():
    walk = solver.walk(solver.parse(DOT))
    window = Window.around(walk.step(3).cell, walk.maze.shape, (3, 4))
    assert (window.rows, window.columns) == (range(7, 10), range(4))
    assert solver.step_view(walk, 3, window) == "X X . . \n# v # . \n# . # . \n"


@pytest.mark.parametrize("most_lines", [1000, 7])
def test_the_step_list_replays_to_the_end(most_lines):
    walk = solver.walk(solver.parse(DOT))
    lines = solver.step_list(walk, most_lines).split("\n\n")[1].splitlines()[:-1]
    cell, facing = walk.maze.start, walk.step(1).facing
    for letter in "".join(line.rpartition(" ")[2] for line in lines):
        facing = facing.turned({"R": 1, "L": -1}.get(letter, 0))
        cell = cell if letter == "L" else facing.of(cell)
    assert cell == walk.maze.end
    assert len(lines) <= most_lines


def test_a_window_on_a_long_walk_has_the_marks_of_that_steps_frame(monkeypatch):
    monkeypatch.setattr("solver.maze.BAND", 100)
    walk, window = solver.walk(solver.generate((20, 20))), Window(range(5, 20), range(9))
    frame = [*solver.trace(walk)][700].splitlines()[1:]
    view = solver.step_view(walk, 700, window).translate(str.maketrans("^v<>", "XXXX"))
    assert "X" in view
    assert view.splitlines() == [row[:18] for row in frame[5:20]]


@pytest.mark.parametrize(
    ("rows", "facing"),
    [
        ("##### S...# #..E# #####", "east"),
        ("##### ....# S..E# #####", "east"),
        ("##### S...# ...E# #####", "south"),
    ],
)
def test_a_start_faces_inward_only_from_between_two_walls(rows, facing):
    assert solver.walk(solver.parse(rows.replace(" ", "\n"))).step(1).facing.word == facing
