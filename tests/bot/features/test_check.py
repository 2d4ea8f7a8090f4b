import pytest

import solver
from tests import handout
from tests.dot_program import Program, start_values
from tests.mazes import CORRIDOR, DOT, SEALED, SOLVED
from tests.replies import block, buttons, file_in, file_names

SHORTEST = solver.pretty(solver.solve(solver.parse(CORRIDOR), "shortest"))
LEFT_HANDED = handout.printed(solver.parse(DOT), handout.walk(solver.parse(DOT), 1, hand=-1)[0])


async def test_a_verdict_is_private_and_shows_the_difference(server):
    reply = await server.slash("check", output=("a.solved", SHORTEST.encode()))
    assert reply.ephemeral
    for part in ("isn't the one the assignment asks for", "Expected", "your search tries"):
        assert part in reply.content
    assert "direction-order" not in reply.content
    assert file_names(reply) == ["routes.png"]


async def test_the_maze_is_asked_for_when_needed_and_may_be_swapped(server):
    output, maze = ("a.solved", b"No path found.\n"), ("a.txt", SEALED.encode())
    assert "`maze`" in (await server.slash("check", output=output)).content
    assert "✅" in (await server.slash("check", output=output, maze=maze)).content
    assert "swapped" in (await server.slash("check", output=maze, maze=output)).content


async def test_reading_options_apply_to_the_maze(server):
    maze = ("a", CORRIDOR.replace("#", "W").encode())
    assert (
        "✅"
        in (await server.slash("check", output=("b", SOLVED.encode()), maze=maze, wall="W")).content
    )


async def test_the_form(server):
    form = await server.student.slash(server.channel, "check")
    fields = {"output-text": "No path found.", "maze-file": [("a.txt", CORRIDOR.encode())]}
    reply = (await server.student.submit_modal(form, fields)).response
    assert (reply.ephemeral, "❌ Your program says that" in reply.content) == (True, True)


@pytest.mark.parametrize("content", [block(SOLVED), f"{block(SEALED)}No path found."])
async def test_the_menu(server, content):
    post = await server.student.send(server.channel, content)
    reply = (await server.teammate.context_menu(server.channel, "Check solution", post)).response
    assert (reply.ephemeral, "✅" in reply.content) == (True, True)


async def test_a_shared_trace_verdict_opens_the_stepper_at_the_wrong_step(server):
    private = await server.slash("check", output=("out.txt", LEFT_HANDED.encode()))
    assert "keeps its left hand on the wall" in private.content
    await server.restart()
    words = private.content
    [shared] = (await server.student.click(private, label="Share in channel")).followups
    assert not shared.ephemeral
    assert shared.content == f"{words}\n-# Shared by {server.student.mention}"
    assert words.endswith("\n-# Checked `out.txt`.")
    assert buttons(private) == {"Show step 2 of the correct walk": True, "Shared": False}
    assert await file_in(shared, ".png") == await file_in(private, ".png")
    assert buttons(shared) == {"Show step 2 of the correct walk": True}
    stepper = (
        await server.teammate.click(shared, label="Show step 2 of the correct walk")
    ).response
    assert (stepper.ephemeral, "**Step 2 of" in stepper.content) == (True, True)


async def test_a_paste_that_fills_the_form_is_said_to_be_cut(server):
    form = await server.student.slash(server.channel, "check")
    reply = (await server.student.submit_modal(form, {"output-text": LEFT_HANDED[:4000]})).response
    assert reply.content.startswith("Your paste was cut at the form's 4,000 characters. Save all")


async def test_a_courses_own_rules(server):
    output = ("a.solved", SHORTEST.encode())
    assert "✅" in (await server.slash("check", output=output, accept="shortest")).content
    assert "✅" in (await server.slash("check", output=output, order="SENW")).content
    assert "four directions" in (await server.slash("check", output=output, order="S")).content


async def test_the_stepper_opens_at_the_step_that_was_due(server):
    rows = DOT.split()
    output, _ = Program("north/left", "missing").run(rows, *start_values(rows))
    reply = await server.slash("check", output=("out.txt", output.encode()))
    assert reply.content.startswith("**⏳ Your walk is correct so far")
    stepper = (await server.student.click(reply, label="Show step 19 of the correct walk")).response
    assert "x=5, y=10, hand x=6, y=10, facing north\nRule 4" in stepper.content


async def test_a_maze_attached_to_the_command_waits_for_the_form(server):
    form = await server.student.slash(server.channel, "check", maze=("a.txt", SEALED.encode()))
    reply = (await server.student.submit_modal(form, {"output-text": "No path found."})).response
    assert reply.content.startswith("**✅ Your answer is correct.")


@pytest.mark.parametrize("lines", [1_200_000, 6_000_000])
async def test_a_program_that_never_stopped_is_told_to_send_the_beginning(server, lines):
    reply = await server.slash("check", output=("out.txt", b"#.\n" * lines))
    assert reply.content.endswith(
        "never stopped, keep only the first 5,000 lines or so of its output."
    )
