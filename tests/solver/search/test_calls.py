"""The recursive trace, held to a student's literal search with a debug line in it."""

import re
from io import BytesIO

import pytest
from hypothesis import given
from hypothesis import strategies as st
from PIL import Image

import solver
from solver.search.calls import Found
from tests import handout
from tests.mazes import CORRIDOR, SEALED, any_mazes

INITIALS = str.maketrans("^v><", "NSEW")


@given(any_mazes(st.integers(2, 4)), st.permutations("^v><").map("".join))
def test_it_matches_a_students_debug_lines_call_for_call(maze, order):
    seen = []

    def log(row, column, grid):
        cells = ((r, c, mark) for r, line in enumerate(grid) for c, mark in enumerate(line))
        seen.append(((row, column), {(r, c): mark for r, c, mark in cells if mark in order}))

    found = handout.search(maze, order, log=log)
    search = solver.recurse(maze, order.translate(INITIALS))
    lines = "".join(solver.call_lines(search))
    printed = [tuple(map(int, cell)) for cell in re.findall(r"(?m)^ *solve\((.+?), (.+?)\)", lines)]
    assert (printed, search.reached) == ([cell for cell, _ in seen], found is not None)
    calls = [call for call in search if call.found is not Found.DEAD_END]
    for call, (_, arrows) in zip(calls, seen, strict=True):
        assert {cell: way.arrow for cell, way in search.arrows(call.number).items()} == arrows
        assert call.depth == len(arrows) + 1


def test_the_lines_in_full():
    assert "".join(
        solver.call_lines(solver.recurse(solver.Maze([[0, 0, 1, 0]], (0, 0), (0, 3)), "EWNS"))
    ) == (
        "solve(0, 1)  depth 1, trying > east: empty\n"
        " solve(0, 2)  depth 2, trying > east: wall\n"
        " solve(0, 0)  depth 2, trying < west: taken\n"
        " solve(-1, 1)  depth 2, trying ^ north: outside\n"
        " solve(1, 1)  depth 2, trying v south: outside\n"
        "back out of (0, 1)  depth 1: empty again\n"
        "solve(0, -1)  depth 1, trying < west: outside\n"
        "solve(-1, 0)  depth 1, trying ^ north: outside\n"
        "solve(1, 0)  depth 1, trying v south: outside\n"
        "No path found. That took 8 calls.\n"
    )


def test_a_stop_blames_the_un_marking_only_where_that_is_the_cause():
    sealed_room = solver.Maze([[0] * 5 + [1, 0]] * 5, (0, 0), (0, 6))
    assert solver.recurse(sealed_room).outcome.endswith("seem to hang here. There is no path.")
    assert solver.recurse(solver.generate((30, 30)), max_calls=200).outcome == (
        "Stopped at the limit of 200 calls. This maze is too big to follow call by call. "
        "A path does exist."
    )


@pytest.mark.parametrize("text", [CORRIDOR, SEALED, "SE\n##"])
def test_the_animation_has_a_frame_a_step(text):
    search = solver.recurse(solver.parse(text))
    assert Image.open(BytesIO(solver.gif(search))).n_frames == min(150, len(search))
