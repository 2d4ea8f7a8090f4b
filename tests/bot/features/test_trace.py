from io import BytesIO

import discord
import pytest
from click.testing import CliRunner

import solver
from bot.controls import NOBODY, StepButton
from bot.features.trace import trace_reply
from bot.reply import UPLOAD_LIMIT
from solver.cli import app
from tests import handout
from tests.dot_program import Program
from tests.mazes import CORRIDOR, DOT, SEALED, corridor_file
from tests.replies import buttons, file_in, file_names, unzipped

WALK = solver.walk(solver.parse(DOT))
LAST = len(WALK)


async def press(user, reply, label):
    """Press a button, and return the message as it then reads."""
    return (await user.click(reply, label=label)).response


async def test_the_reply_opens_on_the_last_step(server):
    reply = await server.slash("trace", file=("dot.txt", DOT.encode()))
    assert f"Reached the end in {WALK.moves} moves." in reply.content
    assert (
        f"**Step {LAST} of {LAST}:** x=7, y=3, hand x=6, y=3, facing south\nRule 1" in reply.content
    )
    assert "-# 78 moves and 20 left turns make 98 steps." in reply.content
    assert file_names(reply) == ["dot.txt.gif", "dot.txt.trace.txt", "dot.txt.maze"]
    assert (await file_in(reply, ".trace.txt")).decode() == "".join(solver.trace(WALK))
    assert buttons(reply) == {
        "First": True,
        "Back": True,
        "Next": False,
        "Last": False,
        "Go to step": True,
    }


async def test_the_askers_presses_move_the_message_even_after_a_restart(server):
    reply = await server.slash("trace", text=DOT.lower())
    await server.restart()
    for label, step in [("Back", LAST - 1), ("First", 1), ("Next", 2), ("Last", LAST)]:
        await press(server.student, reply, label)
        [shown] = server.channel.history()
        assert (
            f"**Step {step} of {LAST}:** {WALK.step(step)}\n{WALK.step(step).rule}" in shown.content
        )
        assert shown.content.endswith("-# I read `f` as end.")
        assert len(shown.attachments) == 3


async def test_anyone_else_gets_a_private_stepper_of_their_own(server):
    reply = await server.slash("trace", text=DOT)
    own = await press(server.teammate, reply, "First")
    assert own.ephemeral
    assert "Step 1 of" in own.content
    await server.restart()
    assert "Step 2 of" in (await press(server.teammate, own, "Next")).content
    assert f"Step {LAST} of" in server.channel.history()[0].content


async def test_go_to_a_step(server):
    reply = await server.slash("trace", text=DOT)
    for typed in ("40", "0", "many"):
        form = await server.student.click(reply, label="Go to step")
        result = await server.student.submit_modal(form, {"step": typed})
        assert "Step 40 of" in server.channel.history()[0].content
        expected = [] if typed == "40" else [(f"Give a step number from 1 to {LAST}.", True)]
        assert [(error.content, error.ephemeral) for error in result.followups] == expected


async def test_the_facing_survives_stepping(server):
    reply = await server.slash("trace", text=CORRIDOR, facing="west")
    assert "facing west" in (await press(server.student, reply, "First")).content


async def test_every_way_in(server):
    post = await server.student.send(server.channel, DOT)
    solution = server.channel.last_message
    form = await server.student.slash(server.channel, "trace")
    results = [
        await server.student.submit_modal(form, {"maze-text": DOT}),
        await server.student.context_menu(server.channel, "Trace maze", post),
        await server.student.context_menu(server.channel, "Trace maze", solution),
        await server.student.click(solution, label="Trace"),
    ]
    assert all(f"Step {LAST} of" in r.response.content and not r.followups for r in results)


async def test_an_island_is_pictured_and_the_path_offered(server):
    reply = await server.slash("trace", text=CORRIDOR)
    assert "not on the wall being followed" in reply.content
    assert "maze.txt.png" in file_names(reply)
    assert "12 moves" in (await press(server.teammate, reply, "Show the path that exists")).content


async def test_no_path(server):
    reply = await server.slash("trace", text=SEALED)
    assert "No path found." in reply.content
    assert "Show the path that exists" not in buttons(reply)


async def test_a_big_maze_shows_a_labelled_window_and_lists_its_steps(server):
    reply = await server.slash("trace", file=("m", corridor_file((60, 60)).encode()))
    assert "This is part of the maze." in reply.content
    frame = reply.content.split("```")[1].strip("\n").splitlines()
    assert ["".join(line[position] for line in frame[:3]) for position in (4, -1)] == ["108", "120"]
    assert (frame[3][:3], frame[-1][:3], max(map(len, frame))) == ("100", "120", 29)
    assert "lists its steps instead" in reply.content
    assert "m.steps.txt" in file_names(reply)


@pytest.mark.parametrize(("limit", "name"), [(40_000, "m.trace.txt"), (20_000, "m.trace.txt.zip")])
def test_a_trace_over_the_upload_limit_is_zipped_and_says_so(limit, name):
    reply = trace_reply(WALK, "m", limit, owner=1)
    record = reply.files[1]
    assert (record.name, "zipped" in reply.text) == (name, name.endswith("zip"))
    text = unzipped(record.data)["m.trace.txt"] if "zip" in name else record.data.decode()
    assert text == "".join(solver.trace(WALK))


async def test_two_users_step_through_two_mazes_without_mixing_them(server):
    walks = {server.student: WALK, server.teammate: solver.walk(solver.parse(SEALED), "east")}
    replies = {
        user: (
            await user.slash(
                server.channel, "trace", text=solver.maze_file(walk.maze), facing="east"
            )
        ).response
        for user, walk in walks.items()
    }
    for label, number in [("First", 1), ("Next", 2), ("Next", 3)]:
        for (user, walk), position in zip(walks.items(), (0, 1), strict=True):
            await press(user, replies[user], label)
            shown = server.channel.history()[position].content
            assert f"**Step {number} of {len(walk)}:** {walk.step(number)}" in shown
    own = await press(server.teammate, replies[server.student], "Last")
    assert (own.ephemeral, f"Step {LAST} of" in own.content) == (True, True)
    assert "Step 3 of" in server.channel.history()[0].content


@pytest.mark.parametrize(
    ("menu", "words"), [("Trace maze", "trace"), ("Check solution", "no path marked")]
)
async def test_the_other_menus_answer_about_the_message_that_was_chosen(server, menu, words):
    chosen = await server.student.send(server.channel, "", attachments=[("a", DOT.encode())])
    await server.student.send(server.channel, CORRIDOR)
    reply = (await server.teammate.context_menu(server.channel, menu, chosen)).response
    assert (words in reply.content, "12×12" in reply.content) == (True, menu == "Trace maze")


async def test_watching_the_recursion_from_a_solution_after_a_restart(server):
    solution = await server.slash("solve", text=SEALED)
    reply = await press(server.student, solution, "Watch the recursion")
    assert file_names(reply) == ["maze.txt.gif", "maze.txt.calls.txt", "maze.txt.maze"]
    assert reply.content.startswith(
        "**1×3 corridors · recursive trace** No path found. That took 12 calls.\n"
        "**Step 1 of 14:** `solve(0, 1)`, call 1, depth 1\n"
        "From row 1, column 1, the search tries north (`^`). It finds a wall, and returns false.\n"
        "```\n  0 1 2 3 4 5 6\n0 #[#]# # # # #\n1 # S . . # E #\n2 # # # # # # #\n```"
    )
    await server.restart()
    shown = {}
    for number in (3, 10, 11):
        form = await server.student.click(reply, label="Go to step")
        shown[number] = (await server.student.submit_modal(form, {"step": str(number)})).response
        shown[number] = shown[number].content
    assert "It finds the cell empty" in shown[3]
    assert "tries west (`<`). That cell is already on the path" in shown[10]
    assert "1 # S[>]< # E #" in shown[10]
    assert "`solve(1, 3)`, call 6, depth 2\nAll four directions failed" in shown[11]
    assert "1 # S >[.]# E #" in shown[11]


async def test_an_exponential_search_stops_and_says_why_a_correct_program_hangs(server):
    room = solver.parse("#########\n#S     ##\n" + "#      ##\n" * 5 + "########E\n#########")
    # A whole `/trace` of it takes seconds, so the reply is made for a search that stops sooner.
    reply = trace_reply(solver.recurse(room, max_calls=1000), "m", UPLOAD_LIMIT, owner=1)
    assert "A correct program does that too, and can seem to hang here." in reply.text
    assert reply.files[1].data.endswith(b"There is no path.\n")

    last = StepButton("NSEW", NOBODY, 124_000).id
    maze = discord.File(BytesIO(reply.files[-1].data), "m.maze")
    shown = await server.press_old(last, file=maze)
    assert "Stopped at the limit of 100,000 calls." in shown.content
    assert "**Step 124,000 of" in shown.content


async def test_a_facing_is_refused_for_the_recursion(server):
    reply = await server.slash("trace", text=DOT, algorithm="recursive", facing="east")
    assert reply.content.startswith("`facing` is only for the right-hand walk.")


async def test_a_failed_walk_in_a_corridor_maze_says_nothing_of_a_program(server):
    reply = await server.slash("trace", text=SEALED)
    assert "It is then back where it began." in reply.content
    assert "program" not in reply.content


AT_THE_HAND = "#######\n#######\n......#\n###F###\n#######\n"
AHEAD_OF_A_TURN = "######\n######\n...F##\n##.###\n######\n"
ON_AN_ISLAND = "#######\n#.....#\n......#\n#..F..#\n#.....#\n#.....#\n#######\n"


REMARKS = {
    AT_THE_HAND: "A program that looks for it only ahead walks past it",
    AHEAD_OF_A_TURN: "A program that turns right before it looks for the end goes that way",
    ON_AN_ISLAND: "out of bounds here, or goes round until its stack overflows. That is expected",
}
OWN_CHARACTERS = {"assignment": "dot", "wall": "%", "end": "G"}
IN_OWN_CHARACTERS = str.maketrans("#F", "%G")


@pytest.mark.parametrize(
    ("maze", "words"), REMARKS.items(), ids=["at the hand", "ahead of a turn", "on an island"]
)
async def test_the_last_step_says_what_another_correct_program_does_there(server, maze, words):
    reply = await server.slash("trace", text=maze)
    assert words in reply.content
    assert "program" not in (await press(server.student, reply, "Back")).content
    await server.restart()
    assert words in (await press(server.student, reply, "Last")).content
    assert words in CliRunner().invoke(app, ["trace", "-"], input=maze).stderr


@pytest.mark.parametrize("settings", [{"course": OWN_CHARACTERS}])
async def test_a_dot_course_gets_those_remarks_in_its_own_characters_by_every_way_in(server):
    for maze, words in REMARKS.items():
        reply = await server.slash("trace", text=maze.translate(IN_OWN_CHARACTERS))
        assert words in reply.content
    own = await press(server.teammate, reply, "First")
    assert words in (await press(server.teammate, own, "Last")).content
    [solution] = await server.post(AT_THE_HAND.translate(IN_OWN_CHARACTERS))
    assert REMARKS[AT_THE_HAND] in (await press(server.student, solution, "Trace")).content


@pytest.mark.parametrize("settings", [{"course": OWN_CHARACTERS | {"accept": "shortest"}}])
async def test_a_course_whose_programs_do_not_walk_has_no_such_remark(server):
    maze = AT_THE_HAND.translate(IN_OWN_CHARACTERS)
    reply = await server.slash("trace", text=maze, algorithm="right-hand")
    assert "Reached the end" in reply.content
    assert "program" not in reply.content


async def test_a_walk_that_every_program_takes_alike_has_no_such_remark(server):
    assert "program" not in (await server.slash("trace", text=DOT)).content


def test_the_handouts_program_does_what_those_remarks_say():
    assert not handout.walk(solver.parse(AT_THE_HAND), 1, floor=".X")[1]
    output, _ = Program().run(ON_AN_ISLAND.split(), 0, 2, 0, 3)
    assert "ArrayIndexOutOfBounds" in output
