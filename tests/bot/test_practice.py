import re

import solver
from tests.replies import file_in, unzipped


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
        assert unzipped(await file_in(reply, ".zip")) == solver.kit_files(mazes)
        assert all(maze.purpose in reply.content for maze in mazes)
