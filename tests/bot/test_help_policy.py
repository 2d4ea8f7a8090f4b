"""With solving off, a student learns where their own work fails, and nothing of the answer."""

import re

import pytest

import solver
from tests import handout
from tests.dot_program import Program, start_values
from tests.mazes import CORRIDOR, DOT, SOLVED
from tests.replies import block, buttons

ROWS = DOT.split()
DOT_MAZE = solver.parse(DOT)
NOT_SOLVING = {"features": {"solve": False}, "course": {"staff_roles": ["TA"]}}
pytestmark = pytest.mark.parametrize("settings", [NOT_SOLVING])


def member_with(server, role):
    roles = [server.guild.create_role(role)]
    return server.guild.add_member(server.env.create_user(role), roles=roles)


async def test_only_a_listed_role_is_staff(server):
    for role, words in [("TA", SOLVED), ("Team 7", "turned off"), ("TAs to be", "turned off")]:
        result = await member_with(server, role).slash(server.channel, "solve", text=CORRIDOR)
        assert words in result.response.content


@pytest.mark.parametrize(
    ("maze", "output"),
    [
        (DOT, Program("east/right", "missing").run(ROWS, *start_values(ROWS))[0]),
        (DOT, Program("north/left", "missing").run(ROWS, *start_values(ROWS))[0]),
        (DOT, Program("south/ahead", (0, 1)).run(ROWS, *start_values(ROWS))[0]),
        (DOT, handout.printed(DOT_MAZE, handout.walk(DOT_MAZE, 1, hand=-1)[0])),
        (CORRIDOR, "No path found."),
        (CORRIDOR, handout.drawing(handout.search(solver.parse(CORRIDOR), "v><^"))),
    ],
    ids=range(6),
)
async def test_a_verdict_shows_staff_the_turn_the_mark_or_the_step_but_not_a_student(
    server, maze, output
):
    files = {"output": ("out.txt", output.encode()), "maze": ("m.txt", maze.encode())}
    ours = await server.slash("check", **files)
    theirs = (await member_with(server, "TA").slash(server.channel, "check", **files)).response
    answer = re.compile(
        r"[Ss]tep \d|next step|should mark|hand x|Rule \d|"
        r"takes \d|correct \w+ (has|goes|marks|turns)|```"
    )
    assert (answer.search(ours.content), ours.attachments) == (None, [])
    assert [*buttons(ours)] == ["Share in channel"]
    assert answer.search(theirs.content)


async def test_a_broken_chain_of_arrows_gets_its_place(server):
    broken = SOLVED.replace("| v | > > > > v", "| v | > >   > v")
    [reply] = await server.post(block(broken))
    assert "They break off at row 3, column 4." in reply.content


async def test_help_mentions_only_what_is_on(server):
    text = (await server.slash("help")).content
    assert re.findall(r"`/(\w+)", text) == ["testkit", "check", "check", "generate"]
    assert "solve it" not in text
