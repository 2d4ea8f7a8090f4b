import re

import pytest

import solver
from tests.dot_program import start_values
from tests.replies import block, file_in, unzipped


async def test_a_generated_maze_shows_its_seed_and_can_be_solved_after_a_restart(server):
    reply = await server.slash("generate", size="10x12", format="dot", kind="loops")
    maze = solver.generate(
        (10, 12), int(re.search(r"seed (\d+)", reply.content)[1]), "dot", "loops"
    )
    assert (await file_in(reply, ".txt")).decode() == solver.maze_file(maze, "dot")
    await server.restart()
    solution = (await server.teammate.click(reply, label="Solve")).response
    assert solver.pretty(solver.solve(maze)) in solution.content


async def test_a_bad_size_is_explained(server):
    assert "10x15" in (await server.slash("generate", size="huge")).content
    assert "too big" in (await server.slash("generate", size="99999")).content


async def test_the_kit(server):
    for assignment in ("corridor", "dot", None):
        reply = await server.slash("testkit", **({"assignment": assignment} if assignment else {}))
        mazes = solver.kit(assignment)
        assert unzipped(await file_in(reply, ".zip")) == solver.kit_files(mazes, apart=True)
        assert "3. Give the `results.zip` that it writes to `/check`." in reply.content
        assert len(reply.content.split()) <= 80


async def test_a_small_maze_is_shown_with_its_units_and_start_values(server):
    corridor = await server.slash("generate", size="4x5", seed=1)
    text = (await file_in(corridor, ".txt")).decode()
    assert corridor.content == (
        "**4×5 corridors · corridor maze (perfect) · seed 1**\n"
        f"It has exactly one path to the end.\n{block(text)}"
    )
    solved = (await server.student.click(corridor, label="Solve")).response
    assert solved.content.startswith("**4×5 corridors")
    dot = await server.slash("generate", format="dot", seed=1)
    values = start_values((await file_in(dot, ".txt")).decode().split())
    assert "Start at x={}, y={}, hand x={}, y={}, facing".format(*values) in dot.content


async def test_a_size_that_can_overflow_a_java_stack_is_warned_of(server):
    assert "overflow the stack" in (await server.slash("generate", size="100")).content
    assert "overflow" not in (await server.slash("generate", size="50")).content


@pytest.mark.parametrize("settings", [{}, {"course": {"assignment": "corridor"}}])
async def test_the_kind_handout_gives_a_dot_maze_with_the_handouts_start_values(server):
    reply = await server.slash("generate", kind="handout", seed=1)
    maze = solver.generate(None, 1, "dot", "handout")
    assert (await file_in(reply, ".txt")).decode() == solver.maze_file(maze, "dot")
    assert "Start at x=0, y=2, hand x=0, y=3" in reply.content


@pytest.mark.parametrize(
    ("kind", "words"),
    [
        ("loops", "It has loops"),
        ("unsolvable", "It has no path"),
        ("island", "an island that the right-hand walk can't reach"),
        ("handout", "starts where the handout's own maze does"),
    ],
)
async def test_each_kind_says_what_it_is(server, kind, words):
    assert words in (await server.slash("generate", kind=kind)).content.splitlines()[1]
