"""The process that runs big jobs: its cap, its deadline, and its going."""

import os
import signal
import sys

import pytest

from tests.loopback.footprint import children_of, has_loaded, is_running, summed_rss
from tests.loopback.heavy_mixes import PADS_TO_12_MILLION
from tests.loopback.payloads import BOT_ID
from tests.loopback.process import answer_to, started, until
from tests.mazes import CORRIDOR, corridor_file
from tests.replies import zipped
from tests.teams import corridor_run

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="The worker is found in /proc.")

BIG = corridor_file((60, 60)).encode()
"""Too big for a thread, but not worth compiling for."""


async def solves_a_big_maze(discord):
    command = await discord.slash("solve", discord.upload("big", BIG))
    return (await answer_to(command)).startswith("**60×60 corridors · recursive")


async def in_mid_job(discord, bot):
    """A command whose job has far to go, and the id of the worker that has it."""
    output = discord.upload("out", b"".join(b"#.X%9d\n" % n for n in range(700_000)))
    command = await discord.slash("check", output=output)
    [worker] = await until(lambda: children_of(bot.process.pid))
    await until(lambda: has_loaded(worker, "numpy"))
    return command, worker


async def test_it_starts_when_needed_and_goes_when_idle():
    async with started(BEFORE_START="import bot.worker as w; w.IDLE_SECONDS = 1") as (discord, bot):
        await answer_to(await discord.slash("solve", text=CORRIDOR))
        assert children_of(bot.process.pid) == []
        assert await solves_a_big_maze(discord)
        [worker] = children_of(bot.process.pid)
        assert not has_loaded(worker, "aiohttp")
        await until(lambda: not children_of(bot.process.pid))
        assert await solves_a_big_maze(discord)


async def test_a_job_over_the_cap_gets_one_sentence_and_the_next_one_works():
    async with started(MAZEBOT_LIMITS__MEMORY_MIB="40") as (discord, bot):
        files = {"output": b"east, east", "maze": PADS_TO_12_MILLION}
        options = {name: discord.upload(name, data) for name, data in files.items()}
        assert await answer_to(await discord.slash("check", accept="exact", **options)) == (
            "That needs more memory than I may use, so please send something smaller."
        )
        assert (await solves_a_big_maze(discord), "Traceback" in bot.log) == (True, False)


async def test_a_job_over_the_deadline_or_whose_worker_dies_gets_one_sentence():
    async with started(MAZEBOT_LIMITS__JOB_SECONDS="6") as (discord, bot):
        for fate, sentence in [
            (signal.SIGKILL, "My worker stopped, perhaps for lack of memory, so please try again"),
            (signal.SIGSTOP, "That takes more than my limit of 6 seconds, so please send less."),
        ]:
            command, worker = await in_mid_job(discord, bot)
            os.kill(worker, fate)
            assert (await answer_to(command)).startswith(sentence)
            assert not is_running(worker)
        assert (await solves_a_big_maze(discord), "Traceback" in bot.log) == (True, False)


@pytest.mark.parametrize("end", [signal.SIGKILL, signal.SIGTERM])
async def test_no_worker_outlives_the_bot(end):
    hasty = "import bot.hosting as h; h.GRACE_SECONDS = 0.1"
    async with started(BEFORE_START=hasty) as (discord, bot):
        command, worker = await in_mid_job(discord, bot)
        await until(lambda: summed_rss(worker) > 70)
        os.kill(worker, signal.SIGSTOP)  # It must go even if it cannot act.
        bot.process.send_signal(end)
        await until(lambda: not is_running(worker))
        await bot.process.wait()
        told = [answer.content for answer in command.answers]
        assert told == ["I am restarting. Please try again in a minute."] * (end == signal.SIGTERM)
        assert "Traceback" not in bot.log


async def test_a_worker_that_cannot_start_is_one_sentence_to_a_command_and_a_posted_maze():
    async with started(BEFORE_START="sys.executable = 'gone'") as (discord, _):
        maze = discord.upload("maze.txt", BIG)
        command, post = await discord.slash("solve", maze), await discord.post("", maze)
        [reply] = await until(lambda: discord.replies_to(post))
        assert reply.content.startswith("My worker stopped")
        assert await answer_to(command) == reply.content


async def test_a_long_run_moves_to_it_but_a_big_file_that_is_no_maze_does_not_start_it():
    hasty = "import bot.tasks.checking as c; c.JUDGING_SECONDS = 0"
    async with started(BEFORE_START=hasty) as (discord, bot):
        marks = discord.upload("marks.csv", b"".join(b"student%d,7.5\n" % n for n in range(50_000)))
        post = await discord.post(f"<@{BOT_ID}>", marks)
        await until(lambda: discord.replies_to(post))
        assert children_of(bot.process.pid) == []
        run = discord.upload("a.zip", zipped(corridor_run()))
        assert "20 of 20 pass" in await answer_to(await discord.slash("check", output=run))
        assert children_of(bot.process.pid)
