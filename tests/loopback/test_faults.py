"""One process meets every fault in turn, and must still be running after each."""

import sys

import pytest
import pytest_asyncio

import solver
from tests.loopback import payloads
from tests.loopback.process import answer_to, started, until
from tests.loopback.server import ANSWER_LOST, DROPPED, TOKEN, UPDATE
from tests.mazes import CORRIDOR, DOT, SEALED, SOLVED, TWO_STARTS
from tests.replies import zipped

pytestmark = [
    pytest.mark.asyncio(loop_scope="module"),
    pytest.mark.skipif(sys.platform == "win32", reason="The launcher needs POSIX."),
]


@pytest_asyncio.fixture(scope="module", loop_scope="module")
async def session():
    async with started(MAZEBOT_LIMITS__REQUESTS_PER_MINUTE="9999") as running:
        yield running


@pytest.fixture
def discord(session):
    discord, bot = session
    yield discord
    assert bot.process.returncode is None
    for unwanted in ("Traceback", TOKEN, "secret-", "#####"):
        assert unwanted not in bot.log


async def solve(discord, data=CORRIDOR):
    command = await discord.slash("solve", discord.upload("a.txt", data.encode()))
    [answer] = await until(lambda: command.answers)
    return answer


async def caught_up(discord):
    """Events arrive in order, so once a later one is answered the bot has seen the earlier."""
    post = await discord.post(SEALED)
    await until(lambda: discord.replies_to(post))


async def test_a_maze_posted_while_the_gateway_is_down(discord):
    await discord.gateway.drop_connection()
    post = await discord.post(CORRIDOR)
    [reply] = await until(lambda: discord.replies_to(post))
    assert (SOLVED in reply.content, discord.gateway.resumes) == (True, 1)


@pytest.mark.parametrize("status", [429, 500, 503, DROPPED])
@pytest.mark.parametrize("route", ["POST /api/interactions", "PATCH /api/webhooks"])
async def test_a_command_outlasts_a_passing_error(discord, route, status):
    discord.fail(route, status)
    assert (await solve(discord)).files == {"a.txt.solved": SOLVED.encode()}


@pytest.mark.parametrize("status", [429, 502, 503])
async def test_a_post_outlasts_a_passing_error(discord, status):
    discord.fail("POST /api/channels", status)
    post = await discord.post(CORRIDOR)
    [reply] = await until(lambda: discord.replies_to(post))
    assert reply.files == {"maze.txt.solved": SOLVED.encode()}


@pytest.mark.parametrize(
    ("statuses", "expected"),
    [([500], SOLVED), ([500, 500], "send it again"), ([404, 404], "send it again")],
)
async def test_a_failed_or_expired_download(discord, statuses, expected):
    discord.fail("GET /files", *statuses)
    assert expected in (await solve(discord)).content


async def test_a_file_over_the_limit_is_never_downloaded(discord):
    discord.requests.clear()
    assert "limit of 10 MiB" in (await solve(discord, "#" * (1 + (10 << 20)))).content
    assert not any("/files" in request for request in discord.requests)


async def test_a_refused_upload_leaves_the_text(discord):
    discord.fail("PATCH /api/webhooks", 413)
    answer = await solve(discord)
    assert (SOLVED in answer.content, "could not attach" in answer.content, answer.files) == (
        True,
        True,
        {},
    )


async def test_a_reply_that_is_refused_outright_does_not_leave_the_command_thinking(discord):
    discord.fail("PATCH /api/webhooks", 400, 400)
    assert (await solve(discord)).content.startswith("Sorry")


async def interrupted(discord, during, change):
    """Post a maze, make a change while one of the bot's requests waits, and return the post."""
    arrived, released = discord.hold(during)
    post = await discord.post("", discord.upload("a.txt", CORRIDOR.encode()))
    await arrived.wait()
    await change(post)
    await solve(discord)  # Not a post, whose reply would queue behind the one being held.
    released.set()
    await caught_up(discord)
    return post


@pytest.mark.parametrize("during", ["GET /files", "POST /api/channels/10/"])
async def test_a_post_deleted_while_it_is_being_solved(discord, during):
    discord.requests.clear()
    post = await interrupted(discord, during, discord.delete)
    if during.startswith("POST"):  # Too late to hold the reply back, so it has to be deleted.
        await until(lambda: any(line.startswith("DELETE") for line in discord.requests))
    await caught_up(discord)
    assert discord.replies_to(post) == []


@pytest.mark.parametrize("during", ["GET /files", "POST /api/channels/10/"])
async def test_a_post_edited_twice_while_it_is_being_solved(discord, during):
    async def edit_twice(post):
        await discord.edit(post, SEALED)
        await discord.edit(post, DOT)

    post = await interrupted(discord, during, edit_twice)
    await until(lambda: any("12×12" in reply.content for reply in discord.replies_to(post)))
    await caught_up(discord)
    assert ["12×12" in reply.content for reply in discord.replies_to(post)] == [True]


async def test_without_attach_files(discord):
    post = await discord.post(CORRIDOR, channel="no-files")
    [reply] = await until(lambda: discord.replies_to(post))
    assert (SOLVED in reply.content, reply.files) == (True, {})


async def test_without_read_history_the_reply_is_a_plain_message(discord):
    await discord.post(CORRIDOR, channel="no-history")
    [reply] = await until(lambda: discord.replies_to({"id": None}))
    assert (SOLVED in reply.content, list(reply.files)) == (True, ["maze.txt.solved"])


async def test_every_press_of_the_stepper_lists_the_files_to_keep(discord):
    maze = solver.maze_file(solver.parse(DOT)).encode()
    files = [discord.upload("a.gif", b"GIF"), discord.upload("a.maze", maze)]
    discord.requests.clear()
    for number in (3, 2, 1):
        press = await discord.press(f"step:east:5:{number}:B", *files)
        [edit] = await until(lambda press=press: press.answers)
        assert (f"Step {number} of" in edit.content, edit.kept) == (
            True,
            tuple(f["id"] for f in files),
        )
    assert sum("GET /files" in request for request in discord.requests) == 1


async def test_an_automod_block_is_named_and_not_retried(discord, monkeypatch):
    monkeypatch.setattr(discord, "automod_blocks", "+---+")
    discord.requests.clear()
    post = await discord.post(CORRIDOR)
    [reply] = await until(lambda: discord.replies_to(post))
    assert reply.content.startswith("This server's AutoMod blocked my reply.")
    assert sum(request.startswith("POST /api/channels") for request in discord.requests) == 2


async def test_a_form_from_an_older_release_is_answered(discord):
    sent = await discord.submit("9f86d081884c7d659a2feaa0c55ad015", {"maze-text": CORRIDOR})
    assert "Please run the command again" in (await until(lambda: sent.answers))[0].content


async def test_a_mention_of_the_bots_role_asks_it(discord):
    post = await discord.post(f"<@&{payloads.BOT_ROLE_ID}> S.#\n..E")
    assert "3 moves" in (await until(lambda: discord.replies_to(post)))[0].content


@pytest.mark.parametrize("fault", [DROPPED, ANSWER_LOST, 503])
async def test_a_form_a_refusal_and_an_error_each_outlast_a_lost_connection(discord, fault):
    discord.fail("POST /api/interactions", fault)
    opened = await discord.slash("solve")
    assert (await until(lambda: opened.form_id)).startswith("form:solve")
    await solve(discord)
    for ask, words in [
        (lambda: discord.press("no-such-button"), "Please run the command again."),
        (lambda: discord.slash("solve", text=TWO_STARTS), "2 starts and 1 ends."),
    ]:
        discord.fail("POST /api/interactions", fault)
        command = await ask()
        assert (await answer_to(command)).endswith(words)
        await solve(discord)
        assert len(command.answers) == 1


async def test_a_failed_delete_is_retried(discord):
    post = await discord.post(CORRIDOR)
    await until(lambda: discord.replies_to(post))
    discord.fail("DELETE", 503)
    await discord.delete(post)
    assert await until(lambda: not discord.replies_to(post))


async def test_a_press_is_acknowledged_before_its_post_is_fetched(discord):
    post = await discord.post(CORRIDOR)
    await until(lambda: discord.replies_to(post))
    arrived, released = discord.hold("GET /api/channels")
    press = await discord.press(f"answer:{post['id']}")
    await arrived.wait()
    is_acknowledged = bool(press.acknowledged_at)
    released.set()
    assert (is_acknowledged, SOLVED in await answer_to(press)) == (True, True)


async def test_a_failed_share_says_so_and_can_be_tried_again(discord):
    verdict = {"id": 77, "content": "**✅ Right.**", "flags": 64}
    discord.fail("POST /api/webhooks", 403)
    failed = await discord.press("share", **verdict)
    assert (await answer_to(failed)).endswith("Press `Share in channel` to try again.")
    await solve(discord)
    again = await discord.press("share", **verdict)
    assert await answer_to(again) == "**✅ Right.**\n-# Shared by <@5>"
    assert len(failed.answers) == 1


async def test_a_share_that_discord_keeps_private_is_not_called_shared(discord, monkeypatch):
    monkeypatch.setattr(discord, "forces_private", True)
    discord.requests.clear()
    press = await discord.press("share", id=78, content="**✅ Right.**", flags=64)
    _, refusal = await until(lambda: press.answers[1:] and press.answers)
    assert refusal.content.startswith("That was not shared, as Discord lets only you see")
    assert [line.split()[0] for line in discord.requests] == ["POST", "POST", "DELETE", "POST"]


async def test_choosing_a_verdict_updates_the_menu_so_that_it_can_be_chosen_again(discord):
    run = discord.upload("a.zip", zipped({"a.solved": SOLVED, "b.solved": "?"}))
    summary = await discord.slash("check", output=run)
    await answer_to(summary)
    carried = discord.upload("checked.zip", summary.answers[0].files["checked.zip"])
    for _ in range(2):
        choice = await discord.choose("verdict", "0", carried)
        menu, verdict = await until(lambda c=choice: c.answers[1:] and c.answers)
        assert (choice.response_type, menu.kept) == (UPDATE, (carried["id"],))
        assert verdict.content.startswith("**✅ Your path and your drawing are both correct")
