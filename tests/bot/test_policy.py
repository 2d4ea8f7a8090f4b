"""What a course has set or turned off holds by every way in, and no reply says otherwise."""

import re
from itertools import product

import pytest

import solver
from bot import Config, create_bot
from bot.reply import MESSAGE_LIMIT
from tests.mazes import CORRIDOR, SOLVED
from tests.replies import block, buttons, choices, file_in, unzipped, zipped

SHORTEST = solver.pretty(solver.solve(solver.parse(CORRIDOR), "shortest")).encode()
ANY_PATH = "**This check has its own rules.** Any path to the end passes."
COMMANDS = {"solve": "solve", "trace": "solve", "check": "check", "testkit": "kit"}


def configured(**settings):
    return pytest.mark.parametrize("settings", [settings])


def staff_in(server):
    role = server.guild.create_role("TA")
    return server.guild.add_member(server.env.create_user("staff"), roles=[role])


@configured(features={"solve": False}, course={"staff_roles": ["TA"]})
@pytest.mark.parametrize("options", [{}, {"assignment": "corridor"}, {"assignment": "dot"}])
async def test_with_solving_off_only_the_staffs_private_kit_has_solutions(server, options):
    async def answers_for(user, **more):
        reply = (await user.slash(server.channel, "testkit", **options, **more)).response
        kit = unzipped(await file_in(reply, ".zip"))
        assert any(name.endswith("MazeTester.java") for name in kit)
        return {name.rpartition(".")[2] for name in kit if name.startswith("expected/")} - {"error"}

    staff = staff_in(server)
    assert await answers_for(server.student, private=True) == set()
    assert await answers_for(staff, private=False) == set()
    assert await answers_for(staff, private=True) & {"solved", "trace"}


@pytest.mark.parametrize(
    "settings",
    [{"course": each} for each in ({"assignment": "corridor"}, {"order": "NSEW"})],
)
@pytest.mark.parametrize("option", [{"accept": "any"}, {"order": "SENW"}])
async def test_a_student_cannot_change_the_courses_rules(server, option):
    form = await server.student.slash(server.channel, "check", **option)
    submitted = await server.student.submit_modal(form, {"output-text": SHORTEST.decode()})
    for reply in (
        submitted.response,
        await server.slash("check", output=("a", SHORTEST), **option),
    ):
        assert reply.content.startswith("Your course has set which paths pass")
        assert buttons(reply) == {}


@configured(course={"assignment": "corridor"}, features={"solve": False})
async def test_a_student_can_neither_move_an_assignments_end_nor_is_told_to(server):
    output, typo = ("a", SOLVED.encode()), ("m", CORRIDOR.replace("S ", "S?").encode())
    reply = await server.slash("check", output=output, maze=("m", CORRIDOR.encode()), end="1,3")
    assert reply.content.endswith("Run `/check` again without `wall`, `start` and `end`.")
    reply = await server.slash("check", output=output, maze=typo)
    assert "ask your course's staff to set `wall`" in reply.content
    assert "`wall`" not in (await server.slash("help")).content


@configured(course={"assignment": "corridor"})
async def test_an_option_that_repeats_the_courses_rule_changes_nothing(server):
    plain = await server.slash("check", output=("a", SOLVED.encode()))
    same = await server.slash("check", output=("a", SOLVED.encode()), order="NSEW", accept="exact")
    assert same.content == plain.content
    assert "own rules" not in plain.content


@configured(course={"assignment": "corridor"})
async def test_a_student_is_not_told_to_set_a_rule_that_they_cannot(server):
    reply = await server.slash(
        "check", output=("a", b"SSSSSSEEEENN"), maze=("m", CORRIDOR.encode())
    )
    assert "again and set `accept`" not in reply.content
    assert "ask its staff to set `accept`" in reply.content


@configured(course={"assignment": "corridor", "staff_roles": ["TA"]})
async def test_staff_may_change_the_rule_and_the_verdict_says_so(server):
    checked = await staff_in(server).slash(
        server.channel, "check", output=("a", SHORTEST), accept="any"
    )
    assert checked.response.content.splitlines()[1] == ANY_PATH


async def test_a_users_own_rule_is_named_wherever_the_verdict_is_seen(server):
    verdict = await server.slash("check", output=("a", SHORTEST), accept="any")
    await server.student.click(verdict, label="Share in channel")
    shared = server.channel.last_message
    run = zipped({"a.solved": SHORTEST, "b.solved": SOLVED})
    summary = await server.slash("check", output=("run.zip", run), accept="any")
    await server.restart()
    opened = await server.student.select(summary, [choices(summary)["✅ a.solved"]])
    assert not shared.flags.ephemeral
    for reply in (verdict, shared, summary, opened.followups[0]):
        assert reply.content.startswith("**✅")
        assert reply.content.splitlines()[1] == ANY_PATH


async def test_an_end_that_the_user_has_moved_is_named_too(server):
    files = {"output": ("a", b"east, east"), "maze": ("m", CORRIDOR.encode())}
    reply = await server.slash("check", **files, end="1,3", accept="any")
    assert reply.content.splitlines()[1] == f"{ANY_PATH} The maze is read with `end: 1,3`."


async def test_the_longest_summary_has_room_for_the_rule_and_for_who_shared_it(server):
    run = zipped({f"team {n:03}/a.solved": SHORTEST for n in range(120)})
    summary = await server.slash("check", output=("class.zip", run), accept="any")
    await server.student.click(summary, label="Share in channel")
    shared = server.channel.last_message.content
    assert shared.splitlines()[1] == ANY_PATH
    assert shared.count("`team ") >= 60
    assert shared.endswith(server.student.mention)
    assert MESSAGE_LIMIT - 150 < len(shared) <= MESSAGE_LIMIT


@pytest.mark.parametrize(
    "settings",
    [
        {
            "features": dict(zip(("solve", "check", "kit"), on, strict=True)) | {"share": False},
            "course": {"staff_roles": ["TA"]},
        }
        for on in product((True, False), repeat=3)
    ],
)
async def test_help_the_kit_and_each_refusal_mention_only_what_is_on(server, settings):
    features = settings["features"]
    off = [name for name, feature in COMMANDS.items() if not features[feature]]
    said = [(await server.slash(name)).content for name in ("help", "generate", *off)]
    if features["kit"]:
        kit = await server.slash("testkit")
        said += [kit.content, unzipped(await file_in(kit, ".zip"))["README.txt"]]
    post = await server.teammate.send(server.channel, block(SOLVED))
    refusal = await server.student.context_menu(server.channel, "Check solution", post)
    text = "\n".join([*said, refusal.response.content])
    assert set(re.findall(r"`/(\w+)", text)).isdisjoint(off)
    assert features["solve"] or not re.search(r"expected outputs|NAME\.solved is|solve it", text)
    assert "Post your program's output" not in text
    assert ("mazes a message" in text) == features["solve"]


@pytest.mark.parametrize(
    ("settings", "menus", "sought"),
    [
        ({}, "Apps > `Solve maze` or `Check solution`.", "no maze or output in"),
        ({"features": {"solve": False}}, "Apps > `Check solution`.", "no output in"),
        ({"features": {"check": False}}, "Apps > `Solve maze`.", "no maze in"),
        ({"features": {"solve": False, "check": False}}, "is turned off", "is turned off"),
    ],
)
async def test_a_post_with_nothing_to_read_is_told_only_of_what_is_on(
    server, settings, menus, sought
):
    mention = server.env.bot.user.mention
    assert sought in (await server.post(f"{mention} hello"))[0].content
    assert menus in (await server.press_old("answer:1")).content
    await server.env.restart_bot(create_bot(Config(**settings), message_content=False))
    hidden = await server.teammate.send(server.channel, CORRIDOR)
    await server.student.send(server.channel, f"{mention} this one", reply_to=hidden)
    assert menus in server.channel.last_message.content


@configured(features={"check": False})
async def test_an_old_share_button_names_the_feature_that_is_off(server):
    assert (await server.press_old("share")).content.startswith("Checking is turned off")


@pytest.mark.parametrize(
    ("settings", "opening"),
    [
        ({"features": {"solve": False}}, "**Post your program's output in a channel"),
        ({"features": {"solve": False, "share": False}}, "**Give your program's output to `/c"),
        ({"features": {"solve": False, "check": False}}, "A maze looks like this:"),
    ],
)
async def test_help_opens_with_what_a_student_may_do(server, opening):
    assert (await server.slash("help")).content.startswith(opening)
