"""The processes that run jobs: their caps, their deadlines, and their going."""

import os
import signal
import sys

import pytest

from tests.loopback.footprint import big_worker_of, children_of, has_loaded, is_running
from tests.loopback.heavy_mixes import PADS_TO_12_MILLION
from tests.loopback.process import FAULTY_READER, PATIENT, answer_to, started, until
from tests.mazes import CORRIDOR, SOLVED, corridor_file

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="Workers are found in /proc.")

PADDING = b"\r\n" * 250_000
BIG = corridor_file((60, 60)).encode() + PADDING
"""Too much to download for the quick worker, but not worth compiling for."""
OUT_OF_MEMORY = "That needs more memory than I may use, so please send something smaller."
SOON_IDLE = f"{PATIENT}; import bot.jobs.worker as w; w.IDLE_SECONDS = 1"
SAYS_WHEN_ENDLESS = FAULTY_READER + (
    "import sys; spin = faults['endless']\n"
    "faults['endless'] = lambda: (print('Spinning', file=sys.stderr, flush=True), spin())\n"
)


async def solves_a_big_maze(discord):
    command = await discord.slash("solve", discord.upload("big", BIG))
    return (await answer_to(command)).startswith("**60×60 corridors · recursive")


async def solve(discord, text):
    return await answer_to(await discord.slash("solve", text=text))


async def in_mid_job(discord, bot):
    """A command whose job never ends, and the id of the big worker, once that is running it."""
    earlier = bot.log.count("Spinning")
    command = await discord.slash("solve", discord.upload("big", BIG), text="endless")
    await until(lambda: bot.log.count("Spinning") > earlier)
    [worker] = big_worker_of(bot.process.pid)
    return command, worker


async def test_the_quick_one_stays_and_the_big_one_starts_when_needed_and_goes_when_idle():
    async with started(BEFORE_START=SOON_IDLE) as (discord, bot):
        [quick] = await until(lambda: children_of(bot.process.pid))
        assert " moves**" in await solve(discord, corridor_file((120, 120)))
        assert children_of(bot.process.pid) == [quick]
        assert await solves_a_big_maze(discord)
        [big] = big_worker_of(bot.process.pid)
        assert (has_loaded(big, "aiohttp"), has_loaded(quick, "numba")) == (False, False)
        await until(lambda: children_of(bot.process.pid) == [quick])
        assert await solves_a_big_maze(discord)


async def test_what_the_quick_one_cannot_finish_goes_to_the_big_one_and_a_failed_one_is_replaced():
    async with started(BEFORE_START=PATIENT, IN_WORKER=FAULTY_READER) as (discord, bot):
        assert "2 moves" in await solve(discord, "hungry")
        for fault, words in [("greedy", OUT_OF_MEMORY), ("buggy", "Sorry, something went wrong")]:
            assert (await solves_a_big_maze(discord), "Traceback" in bot.log) == (True, False)
            assert SOLVED in await solve(discord, CORRIDOR)
            quick, big = children_of(bot.process.pid)
            assert (await solve(discord, fault)).startswith(words)
            assert (is_running(quick), is_running(big)) == (False, False)
        await until(lambda: children_of(bot.process.pid))  # No job has asked for this one.
        await until(lambda: "ZeroDivisionError" in bot.log)
        assert bot.log.count("ERROR A request failed\nTraceback") == 1
        assert "#S " not in bot.log


async def test_heavy_replies_wait_for_discord_one_at_a_time():
    async with started(BEFORE_START=PATIENT) as (discord, bot):
        arrived, released = discord.hold("PATCH /api/webhooks")
        maze = corridor_file((20, 20))
        first, second = [await discord.slash("trace", text=maze, author=n) for n in (6, 7)]
        await arrived.wait()
        assert SOLVED in await solve(discord, CORRIDOR)
        assert big_worker_of(bot.process.pid)
        assert first.answers == second.answers == []
        released.set()
        await answer_to(second)
        assert sum(map(len, second.answers[0].files.values())) > 2 << 20


async def test_a_job_over_the_cap_gets_one_sentence_and_the_next_one_works():
    async with started(MAZEBOT_LIMITS__MEMORY_MIB="40") as (discord, bot):
        files = {"output": b"east, east", "maze": PADS_TO_12_MILLION}
        options = {name: discord.upload(name, data) for name, data in files.items()}
        command = await discord.slash("check", accept="exact", **options)
        assert await answer_to(command) == OUT_OF_MEMORY
        assert (await solves_a_big_maze(discord), "Traceback" in bot.log) == (True, False)


async def test_a_job_over_the_deadline_or_whose_worker_dies_gets_one_sentence():
    settings = {"MAZEBOT_LIMITS__JOB_SECONDS": "3", "IN_WORKER": SAYS_WHEN_ENDLESS}
    async with started(**settings) as (discord, bot):
        for fate, sentence in [
            (signal.SIGKILL, "I couldn't finish that, perhaps for lack of memory."),
            (signal.SIGSTOP, "That takes more than my limit of 3 seconds, so please send less."),
        ]:
            command, worker = await in_mid_job(discord, bot)
            os.kill(worker, fate)
            assert (await answer_to(command)).startswith(sentence)
            assert not is_running(worker)
        assert (await solves_a_big_maze(discord), "Traceback" in bot.log) == (True, False)


@pytest.mark.parametrize("end", [signal.SIGKILL, signal.SIGTERM])
async def test_no_worker_outlives_the_bot(end):
    hasty = "import bot.hosting as h; h.GRACE_SECONDS = 0.1"
    async with started(BEFORE_START=hasty, IN_WORKER=SAYS_WHEN_ENDLESS) as (discord, bot):
        command, big = await in_mid_job(discord, bot)
        workers = children_of(bot.process.pid)
        os.kill(big, signal.SIGSTOP)  # It must go even if it cannot act.
        bot.process.send_signal(end)
        await until(lambda: not any(map(is_running, workers)))
        await bot.process.wait()
        told = [answer.content for answer in command.answers]
        assert told == ["I am restarting. Please try again in a minute."] * (end == signal.SIGTERM)
        assert "Traceback" not in bot.log


@pytest.mark.parametrize(
    "system",
    [
        "import resource; resource.setrlimit = lambda *_: int('refused, as on macOS')",
        "import sys; sys.modules['resource'] = None  # As on Windows.",
    ],
)
async def test_where_memory_cannot_be_capped_jobs_run_and_the_log_says_so_once(system):
    async with started(IN_WORKER=system) as (discord, bot):
        assert SOLVED in await solve(discord, CORRIDOR)
        assert await solves_a_big_maze(discord)
        assert bot.log.count("WARNING") == bot.log.count("only the deadline stops") == 1


async def test_without_numba_big_mazes_are_solved_and_the_log_says_so_once():
    no_numba = "import sys, importlib.machinery as m; find = m.PathFinder.find_spec\n"
    no_numba += "m.PathFinder.find_spec = lambda n, *a: None if n == 'numba' else find(n, *a)"
    maze = corridor_file((120, 120))
    async with started(BEFORE_START=SOON_IDLE, IN_WORKER=no_numba) as (discord, bot):
        assert (" moves**" in await solve(discord, maze), "WARNING" in bot.log) == (True, False)
        for _ in range(2):
            command = await discord.slash("solve", discord.upload("big", maze.encode() + PADDING))
            assert " moves**" in await answer_to(command)
            await until(lambda: len(children_of(bot.process.pid)) == 1)
        assert bot.log.count("WARNING Numba is not available") == 1


async def test_off_linux_no_thread_reads_the_pipe_and_workers_still_end_after_a_killed_bot():
    no_prctl = "import ctypes; ctypes.CDLL.prctl = lambda *_: 0"
    settings = {"MAZEBOT_LIMITS__JOB_SECONDS": "3", "IN_WORKER": SAYS_WHEN_ENDLESS + no_prctl}
    async with started(**settings) as (discord, bot):
        assert SOLVED in await solve(discord, CORRIDOR)
        [quick] = children_of(bot.process.pid)
        # On Windows, loading a DLL can hang while another thread waits for standard input.
        assert os.listdir(f"/proc/{quick}/task") == [str(quick)]  # noqa: PTH208
        _, big = await in_mid_job(discord, bot)
        bot.process.kill()
        await until(lambda: not (is_running(quick) or is_running(big)))


async def test_a_worker_that_cannot_start_is_one_sentence_to_a_command_and_a_posted_maze():
    async with started(BEFORE_START="sys.executable = 'gone'") as (discord, _):
        maze = discord.upload("maze.txt", CORRIDOR.encode())
        command, post = await discord.slash("solve", maze), await discord.post("", maze)
        [reply] = await until(lambda: discord.replies_to(post))
        assert reply.content.startswith("I couldn't finish that")
        assert await answer_to(command) == reply.content
