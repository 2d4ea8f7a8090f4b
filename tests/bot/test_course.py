"""`[course]`, and the features that keep answers back."""

import pytest

import solver
from tests import handout
from tests.chatter import CHATTER
from tests.mazes import CORRIDOR, DOT, SOLVED
from tests.replies import block, buttons, file_in, file_names, unzipped, zipped

BROKEN_OFF = SOLVED.replace("| v | > > > > v", "| v | > >   > v").encode()
OUTPUT = ("a.solved", SOLVED.encode())
REFUSAL = (
    "Solving is turned off here. `/check` tells you whether your own program's output is right."
)


def configured(**settings):
    return pytest.mark.parametrize("settings", [settings])


def in_channel(server):
    """The bot's messages that everyone can see."""
    messages = server.channel.history()
    return [each for each in messages if each.author.bot and not each.flags.ephemeral]


@configured(course={"assignment": "dot"})
async def test_a_dot_course_gets_its_own_algorithm_mazes_and_help(server):
    [posted] = await server.post(DOT)
    for reply in (
        posted,
        await server.slash("solve", text=DOT),
        await server.slash("trace", text=DOT),
    ):
        assert reply.content.startswith("**12×12 cells · right-hand")
    assert "dot maze" in (await server.slash("generate")).content
    assert file_names(await server.slash("testkit")) == ["dot-kit.zip"]
    help = (await server.slash("help")).content
    assert "corridor" not in help
    assert "right-hand" in (await server.post(block(help.split("```")[1])))[0].content


@configured(course={"assignment": "corridor"})
async def test_a_corridor_course_traces_the_recursion_unless_it_asks_for_the_walk(server):
    assert "recursive trace" in (await server.slash("trace", text=CORRIDOR)).content
    assert "right-hand trace" in (await server.slash("trace", text=DOT, facing="east")).content


@configured(course={"order": "east, south, west, north"})
async def test_a_courses_order_is_used_everywhere(server):
    theirs = handout.drawing(handout.search(solver.parse(CORRIDOR), ">v<^"))
    assert block(theirs) in (await server.post(CORRIDOR))[0].content
    assert "✅" in (await server.post(block(theirs)))[0].content
    assert "❌" in (await server.slash("check", output=OUTPUT)).content
    assert "tries east" in (await server.slash("trace", text=CORRIDOR)).content
    kit = unzipped(await file_in(await server.slash("testkit"), ".zip"))
    maze = solver.parse(kit["corridor-south-first.txt"])
    expected = kit["expected/corridor-south-first.txt.solved"]
    assert expected == handout.drawing(handout.search(maze, ">v<^"))


@configured(course={"wall": 0, "start": "a", "end": "z", "accept": "shortest"})
async def test_a_courses_characters_need_no_options_and_spoil_no_other_maze(server):
    maze = "a1111\n00001\n11111\n10000\n1111z"
    assert "shortest · 16 moves" in (await server.post(block(maze)))[0].content
    route = ("out.txt", b"EEEESSWWWWSSEEEE")
    assert "✅" in (await server.slash("check", output=route, maze=("m", maze.encode()))).content
    assert "14 moves" in (await server.slash("solve", text=maze, start="0,2")).content
    for other in (CORRIDOR, f"maze 10, at last:\n{DOT}"):
        assert " · shortest · " in (await server.post(other))[0].content


@configured(features={"solve": False})
async def test_with_solving_off_a_check_of_an_unfinished_answer_gives_nothing_away(server):
    reply = await server.slash("check", output=("a.solved", BROKEN_OFF))
    assert reply.content.startswith("**❌")
    frames = "".join([*solver.trace(solver.walk(solver.parse(DOT)))][:4])
    traced = await server.slash("check", output=("out.txt", frames.encode()))
    for each in (reply, traced):
        assert ("```" in each.content, "hand x" in each.content, each.attachments) == (
            False,
            False,
            [],
        )


@configured(features={"solve": False, "kit": False}, course={"staff_roles": ["TA"]})
async def test_staff_may_use_what_is_off_but_only_privately(server):
    role = server.guild.create_role("ta")
    staff = server.guild.add_member(server.env.create_user("staff"), roles=[role])

    async def run(name, **options):
        return (await staff.slash(server.channel, name, **options)).response

    solved, kit = await run("solve", text=CORRIDOR, private=False), await run("testkit")
    assert (SOLVED in solved.content, solved.ephemeral, kit.ephemeral) == (True, True, True)
    assert "12 moves" in (await staff.click(solved, label="Shortest")).response.content
    verdict = await run("check", output=("a", BROKEN_OFF))
    assert ("Expected" in verdict.content, buttons(verdict)) == (True, {})
    public = await run("check", output=("a", BROKEN_OFF), private=False)
    assert "Expected" not in public.content
    await staff.send(server.channel, CORRIDOR)
    assert [message.id for message in in_channel(server)] == [public.id]
    assert (await server.slash("solve", text=CORRIDOR)).content == REFUSAL


@configured(features={"share": False})
async def test_with_sharing_off_no_answer_reaches_the_channel_by_any_route(server):
    await server.slash("solve", text=CORRIDOR, private=False)
    await server.slash("trace", text=DOT, private=False)
    await server.slash("testkit", private=False)
    assert buttons(await server.slash("check", output=OUTPUT, private=False)) == {}
    post = await server.student.send(server.channel, block(CORRIDOR))
    for menu in ("Solve maze", "Trace maze"):
        await server.student.context_menu(server.channel, menu, post)
    await server.post(server.env.bot.user.mention, OUTPUT)
    offers = in_channel(server)
    assert [(each.content, each.attachments) for each in offers] == [
        ("Answers are private here.", [])
    ] * 2

    await server.restart()
    for user, offer, label, words in [
        (server.teammate, offers[0], "Show me the answer", SOLVED),
        (server.student, offers[1], "Show my verdict", "✅"),
        (server.teammate, offers[1], "Show my verdict", "only the person who posted"),
    ]:
        answer = (await user.click(offer, label=label)).response
        assert (answer.ephemeral, words in answer.content) == (True, True)
    await server.student.send_dm(CORRIDOR)
    assert SOLVED in server.student.user.dm_channel.last_message.content


@configured(features={"share": False})
async def test_replying_to_a_teammates_output_does_not_get_its_verdict(server):
    post = await server.student.send(server.channel, block(SOLVED))
    for user, words in [(server.teammate, "only the person who posted"), (server.student, "✅")]:
        await user.send(server.channel, server.env.bot.user.mention, reply_to=post)
        offer = server.channel.last_message
        assert words in (await user.click(offer, label="Show my verdict")).response.content


@configured(features={"share": False})
@pytest.mark.parametrize("id", ["share", "step:south:{}:3:N"])
async def test_buttons_from_before_sharing_was_turned_off_show_nothing_new(server, id):
    assert (await server.press_old(id.format(server.student.id), block(SOLVED))).ephemeral
    assert [message.content for message in in_channel(server)] == [block(SOLVED)]


async def test_with_servers_set_it_answers_only_there(server, settings):
    elsewhere = server.env.create_guild()
    channel, visitor = (
        elsewhere.create_text_channel("mazes"),
        elsewhere.add_member(server.student.user),
    )
    settings["course"] = {"servers": [server.guild.id]}
    await server.restart()
    refusal = "I answer only in my course's server. Please ask me there."
    assert SOLVED in (await server.post(CORRIDOR))[0].content
    post = await visitor.send(channel, CORRIDOR)
    assert channel.last_message.id == post.id
    assert (await visitor.slash(channel, "solve", text=CORRIDOR)).response.content == refusal
    assert (await server.student.user.slash("help")).response.content == refusal
    await server.student.send_dm(CORRIDOR)
    assert server.student.user.dm_channel.last_message.content == refusal


@configured(course={"assignment": "corridor", "accept": "shortest", "order": "ESWN"})
async def test_the_kits_expected_outputs_pass_the_courses_own_check(server):
    kit = unzipped(await file_in(await server.slash("testkit"), ".zip"))
    run = zipped({name.removeprefix("expected/"): text for name, text in kit.items()})
    assert "✅ 13 of 13 pass" in (await server.slash("check", output=("a.zip", run))).content


DIGITS = {"wall": "0", "start": "A", "end": "B", "accept": "shortest"}


@configured(course=DIGITS)
async def test_a_course_hands_out_its_own_characters_and_answers_them_unasked(server):
    for command in ("help", "generate"):
        reply = await server.slash(command)
        shown = reply.content.split("```")[1]
        assert (set(shown), "Any shortest path passes." in reply.content) == (set("01AB\n"), True)
        [solution] = await server.post(block(shown))
        assert (" · shortest · " in solution.content, "-#" in solution.content) == (True, False)
    assert (await server.student.click(reply, label="Solve")).response.content == solution.content
    for text, words in [("A1\n0B", "2 moves"), ("A110\n1?11\n100B", "found `?`")]:
        assert words in (await server.post(text))[0].content


@pytest.mark.parametrize(
    "settings", [{"course": DIGITS}, {"course": {"wall": "#", "start": "S", "end": "E"}}]
)
async def test_a_courses_characters_do_not_make_it_answer_chat(server):
    answered = {name for name, text in CHATTER.items() if await server.post(text)}
    assert answered <= {"letter banner"}  # In `#`, `S` and `E`, that is a maze with no start.


async def test_a_courses_mazes_are_found_by_name_and_the_smallest_is_shown(
    server, settings, tmp_path
):
    for name, text in {"big.txt": "A1111\n00001\nB1111\n", "small.txt": "A1\n0B\n"}.items():
        (tmp_path / name).write_text(text)
    settings["course"] = DIGITS | {"mazes": tmp_path}
    await server.restart()
    assert block("A1\n0B\n") in (await server.slash("help")).content
    kit = unzipped(await file_in(await server.slash("testkit"), ".zip"))
    assert [name for name in kit if "/" not in name] == ["README.txt", "big.txt", "small.txt"]
    verdict = await server.slash("check", output=("big.out", b"EEEESSWWWW"))
    assert verdict.content.startswith("**✅ Your path is correct.**")
    easier = {"output": ("big.out", b"east, south, south"), "maze": ("big.txt", b"A1\n01\n0B")}
    assert (await server.slash("check", **easier)).content.startswith("**❌")
    run = await server.slash("check", output=("a.zip", zipped({"small.out": "ES"})))
    assert run.content.startswith("**❌ 1 of 2 pass, 1 missing**")


async def test_with_solving_off_the_kit_has_a_courses_mazes_but_not_their_solutions(
    server, settings, tmp_path
):
    (tmp_path / "a.txt").write_text(CORRIDOR)
    settings["course"] = {"assignment": "corridor", "mazes": tmp_path}
    settings["features"] = {"solve": False}
    await server.restart()
    kit = unzipped(await file_in(await server.slash("testkit"), ".zip"))
    assert [*kit] == ["README.txt", "maze/MazeTester.java", "a.txt"]
    assert "expected" not in kit["README.txt"]
