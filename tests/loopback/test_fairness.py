"""One student, or one busy channel, must not hold up the rest."""

import sys

import pytest

from tests.loopback.process import FAULTY_READER, answer_to, started, until
from tests.mazes import CORRIDOR, DOT, SOLVED

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="The launcher needs POSIX.")


async def drained(bot):
    """A stop waits for everything in flight."""
    bot.process.terminate()
    assert (await bot.exited())[0] == 0


async def caught_up(discord, author=99):
    """Events arrive in order, so once a later one is answered the bot has seen the earlier."""
    command = await discord.slash("solve", text=DOT, author=author)
    await until(lambda: command.answers)


async def behind_a_held_reply(discord):
    """Six posts by one author, with the first reply held, and the event that lets that go."""
    arrived, released = discord.hold("POST /api/channels")
    posts = [await discord.post(CORRIDOR, author=5) for _ in range(6)]
    await arrived.wait()
    await caught_up(discord, author=5)  # One user's jobs run in order.
    return posts, released


async def test_replies_that_wait_for_a_channel_are_dropped_with_their_posts():
    async with started() as (discord, bot):
        posts, released = await behind_a_held_reply(discord)
        for post in posts:
            await discord.delete(post)
        await caught_up(discord)
        released.set()
        await drained(bot)
        # The one that was already on its way has to be deleted.
        in_channel = [line.split()[0] for line in discord.requests if "/channels/" in line]
        assert in_channel == ["POST", "DELETE"]
        assert discord.messages == {}


async def test_authors_take_turns_in_a_channel():
    async with started() as (discord, _):
        _, released = await behind_a_held_reply(discord)
        other = await discord.post(DOT, author=6)
        await caught_up(discord, author=6)
        released.set()
        await until(lambda: len(discord.messages) == 7)
        assert [*discord.messages.values()].index(*discord.replies_to(other)) == 1


async def test_replies_that_wait_too_long_are_skipped_with_one_notice():
    async with started(BEFORE_START="turns.CHANNEL_WAIT = 0") as (discord, bot):
        _, released = await behind_a_held_reply(discord)
        released.set()
        await drained(bot)
        solution, notice = discord.messages.values()
        assert "I have skipped some posts" in notice.content
        assert SOLVED in solution.content


async def test_posts_over_the_limit_are_not_downloaded_and_get_one_refusal():
    async with started(MAZEBOT_LIMITS__REQUESTS_PER_MINUTE="2") as (discord, bot):
        for _ in range(6):
            await discord.post("", discord.upload("notes.txt", b"not a maze"))
        await caught_up(discord)
        await drained(bot)
        assert sum("GET /files" in request for request in discord.requests) == 2
        [refusal] = discord.messages.values()
        assert "over the limit of 2 requests a minute" in refusal.content


async def test_an_edit_during_a_stop_leaves_the_good_reply():
    async with started() as (discord, bot):
        post = await discord.post(CORRIDOR)
        await until(lambda: discord.replies_to(post))
        arrived, released = discord.hold("GET /files")
        await discord.slash("solve", discord.upload("a", DOT.encode()))
        await arrived.wait()
        bot.process.terminate()
        await until(lambda: "Stopping" in bot.log)
        await discord.edit(post, DOT)
        await caught_up(discord)
        released.set()
        await bot.exited()
        assert [SOLVED in reply.content for reply in discord.replies_to(post)] == [True]


async def test_one_users_big_jobs_neither_hold_up_nor_shut_out_anyone_else():
    async with started(MAZEBOT_LIMITS__BIG_JOBS_WAITING="3") as (discord, _):
        big = discord.upload("big", b"?" * 600_000)
        arrived, released = discord.hold(f"GET /files/{big['id']}")
        own = [await discord.slash("solve", big) for _ in range(12)]
        await arrived.wait()
        other = await discord.slash("solve", big, author=6)
        assert SOLVED in await answer_to(await discord.slash("solve", text=CORRIDOR, author=7))
        await until(lambda: sum(bool(command.answers) for command in own) == 8)
        waiting = [command for command in own if not command.answers]
        assert {c.answers[0].content for c in own if c.answers} == {
            "I am busy with your earlier requests. Please wait for their answers."
        }
        released.set()
        await until(lambda: all(command.answers for command in own))
        in_order = sorted([*waiting, other], key=lambda command: command.answers[0].at)
        assert in_order.index(other) == 1


async def test_a_user_has_one_job_running_at_a_time():
    never_stopped = "import bot.jobs.workers as w; w.QUICK_SECONDS = 3600"
    planted = {"BEFORE_START": never_stopped, "IN_WORKER": FAULTY_READER}
    async with started(MAZEBOT_LIMITS__WORKERS="3", **planted) as (discord, _):
        own = [await discord.slash("solve", text="stuck") for _ in range(8)]
        await until(lambda: all(command.acknowledged_at for command in own))
        await caught_up(discord)
        assert not any(command.answers for command in own)


async def test_a_job_that_never_ends_does_not_keep_a_small_one_from_its_answer():
    async with started(IN_WORKER=FAULTY_READER) as (discord, bot):
        endless = await discord.slash("solve", text="endless", author=6)
        await until(lambda: "is endless" in bot.log)
        assert SOLVED in await answer_to(await discord.slash("solve", text=CORRIDOR))
        assert endless.answers == []
