import pytest

import solver
from tests import handout
from tests.mazes import CORRIDOR, COUNT_ERROR, DOT, SEALED, SOLVED, TWO_STARTS, corridor_file
from tests.replies import block, buttons, file_in, file_names


async def test_a_file_gets_a_headline_the_drawing_and_the_exact_file(server):
    reply = await server.slash("solve", file=("maze1.txt", CORRIDOR.encode("utf-16")))
    assert reply.content == f"**4×5 corridors · recursive · 24 moves**\n{block(SOLVED)}"
    assert file_names(reply) == ["maze1.txt.solved"]
    assert await file_in(reply, ".solved") == SOLVED.encode()
    assert not reply.ephemeral


async def test_text_with_its_newlines_flattened_and_options(server):
    text = CORRIDOR.replace("\n", " ")
    reply = await server.slash("solve", text=text, algorithm="shortest", private=True)
    assert "shortest · 12 moves" in reply.content
    assert reply.ephemeral


@pytest.mark.parametrize("command", ["solve", "trace"])
async def test_reading_options_settle_a_maze_and_are_shown(server, command):
    text = "WWWWW\nW___W\nWWWWW"
    assert (
        "Run the command again and set `start` and `end`"
        in (await server.slash(command, text=text)).content
    )
    reply = await server.slash(command, text=text, wall="W", start="1,1", end="1,3")
    assert "2 moves" in reply.content
    assert "-# I read `W` as wall, `_` as floor." in reply.content


@pytest.mark.parametrize(
    ("fields", "expected"),
    [
        ({"maze-text": CORRIDOR}, "shortest · 12 moves"),
        ({"maze-file": [("a.txt", CORRIDOR.encode())]}, "shortest · 12 moves"),
        ({}, "The form was empty"),
    ],
)
async def test_with_no_maze_a_form_opens(server, fields, expected):
    form = await server.student.slash(server.channel, "solve", algorithm="shortest")
    assert expected in (await server.student.submit_modal(form, fields)).response.content


async def test_in_a_dm_and_as_a_user_installed_app(server):
    result = await server.student.user.slash("solve", text=DOT)
    assert "12×12" in result.response.content
    [sync] = [request for request in server.env.http_requests if request.method == "PUT"]
    assert {command["name"] for command in sync.json} == {
        *("solve", "trace", "check", "generate", "testkit", "help"),
        *("Solve maze", "Trace maze", "Check solution"),
    }
    assert {(*c["integration_types"], *c["contexts"]) for c in sync.json} == {(0, 1, 0, 1, 2)}


async def test_the_menu_answers_each_maze_in_a_message(server):
    post = await server.student.send(
        server.channel, block(CORRIDOR), attachments=[("b", DOT.encode())]
    )
    result = await server.teammate.context_menu(server.channel, "Solve maze", post)
    assert "12×12" in result.response.content
    assert [block(SOLVED) in reply.content for reply in result.followups] == [True]


async def test_the_menu_says_when_there_is_no_maze(server):
    post = await server.student.send(server.channel, "hello")
    result = await server.student.context_menu(server.channel, "Solve maze", post)
    assert "no maze" in result.response.content


@pytest.mark.parametrize(
    ("size", "drawn", "pictured"),
    [((7, 7), True, False), ((3, 8), True, True), ((15, 15), True, True), ((16, 16), False, True)],
)
async def test_a_maze_is_never_truncated(server, size, drawn, pictured):
    text = corridor_file(size)
    solved = solver.pretty(solver.solve(solver.parse(text)))
    reply = await server.slash("solve", file=("m", text.encode()))
    assert (block(solved) in reply.content, "```" in reply.content) == (drawn, drawn)
    assert file_names(reply) == ["m.png"] * pictured + ["m.solved"]
    assert await file_in(reply, ".solved") == solved.encode()


async def test_no_path_comes_with_a_picture(server):
    reply = await server.slash("solve", text=SEALED)
    assert reply.content.splitlines()[1:] == ["No path found."]
    assert await file_in(reply, ".solved") == b"No path found.\n"
    assert (await file_in(reply, ".png")).startswith(b"\x89PNG")


async def test_a_failed_walk_is_not_called_no_path(server):
    reply = await server.slash("solve", text=CORRIDOR, algorithm="right-hand")
    assert "although a path exists" in reply.content
    assert "No path found" not in reply.content


async def test_errors(server):
    assert (await server.slash("solve", text=TWO_STARTS)).content == COUNT_ERROR
    reply = await server.slash("solve", text=CORRIDOR.replace("#S ", "#S?"))
    assert reply.content.startswith("Line 4, column 3: I found `?`")
    assert reply.content.endswith(block("#S?       #\n  ^\n"))


@pytest.mark.parametrize(
    ("text", "algorithm"),
    [
        (CORRIDOR, "recursive"),
        (CORRIDOR, "right-hand"),
        (DOT, "recursive"),
        (corridor_file((20, 20), kind="loops"), "recursive"),
        ("....\nS#..\n....\n..E.\n....", "recursive"),
        (SEALED, "recursive"),
    ],
)
async def test_buttons_answer_anyone_privately_after_a_restart(server, text, algorithm):
    reply = await server.slash("solve", file=("a.txt", text.encode()), algorithm=algorithm)
    assert len(buttons(reply)) == 4
    await server.restart()
    pressed = (await server.teammate.click(reply, label="Shortest")).response
    expected = solver.pretty(solver.solve(solver.parse(text), "shortest"))
    assert pressed.ephemeral
    assert await file_in(pressed, "a.txt.solved") == expected.encode()


async def test_buttons_outlive_the_private_replies_that_also_had_them(server):
    reply = await server.slash("solve", text=CORRIDOR)
    await server.student.click(reply, label="Shortest")
    await server.env.advance_time(24 * 3600)
    assert "12 moves" in (await server.student.click(reply, label="Shortest")).response.content


@pytest.mark.parametrize(
    ("id", "expected"),
    [
        ("solve:shortest", "shortest · 12 moves"),
        ("trace", "right-hand trace"),
        ("step:south:0:3:N", "**Step 3 of"),
        (
            "generated:corridor:perfect:3:4:5",
            solver.pretty(solver.solve(solver.generate((3, 4), 5))),
        ),
        ("solve:shortest:corridor", "**4×5 corridors · shortest"),
        ("trace:recursive:corridor", "recursive trace"),
        ("step:NSEW:0:2:N:corridor", "`solve(2, 1)`, call 2"),
        ("teleport:3", "from another version of me"),
        ("solve:fastest", "from another version of me"),
    ],
)
@pytest.mark.parametrize("settings", [{"course": {"assignment": "corridor"}}])
async def test_the_ids_on_old_messages_keep_their_meaning(server, id, expected):
    assert expected in (await server.press_old(id, block(SOLVED))).content


async def test_a_walk_gives_its_length_with_and_without_its_dead_ends(server):
    reply = await server.slash("solve", text=DOT, algorithm="right-hand")
    assert reply.content.startswith("**12×12 cells · right-hand · 78 moves, 26 without its dead")
    again = (await server.student.click(reply, label="Shortest")).response
    assert again.content.startswith("**12×12 cells · shortest")


async def test_walls_off_the_lattice_keep_the_handouts_glyphs_and_get_a_picture(server):
    text = "#######\n#S.#..#\n##.##.#\n#....E#\n#######"
    reply = await server.slash("solve", text=text)
    assert file_names(reply) == ["maze.txt.png", "maze.txt.solved"]
    drawn = handout.drawing(handout.search(solver.parse(text)))
    assert await file_in(reply, ".solved") == drawn.encode()


@pytest.mark.parametrize("between", ["", " "])
async def test_a_dot_maze_with_no_f_is_told_so_asked_or_not(server, between):
    text = "\n".join(map(between.join, DOT.replace("F", ".").split()))
    [posted] = await server.post(f"```\n{text}\n```")
    asked = await server.slash("solve", text=text.replace("\n", " "))
    assert posted.content == asked.content
    assert posted.content.startswith("This maze has no `F`")
