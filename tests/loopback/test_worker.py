"""The processes that run jobs: their caps, their deadlines, and their going."""

import os
import re
import signal
import sys

import pytest

from tests.loopback.footprint import big_worker_of, children_of, has_loaded, is_running
from tests.loopback.mixes import PADS_TO_12_MILLION
from tests.loopback.process import FAULTY_READER, answer_to, started, until
from tests.mazes import CORRIDOR, SOLVED, corridor_file
from tests.teams import dot_record, results_zip

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="Workers are found in /proc.")

PADDING = (b"\n" + b" " * 100) * 5000
BIG = CORRIDOR.encode() + PADDING
"""Too much to download for the quick worker, but not worth compiling for."""
OUT_OF_MEMORY = "That needs more memory than I may use, so please send something smaller."
TOO_SLOW = "That takes more than my limit of {} seconds, so please send less."
SOON_IDLE = "worker.IDLE_SECONDS = 0.1"
NO_BACKSTOP = "import faulthandler; faulthandler.dump_traceback_later = lambda *_, **__: None"
"""For `IN_WORKER`: the worker never ends itself by the clock, so the bot has to do it."""


async def solves_a_big_maze(discord):
    command = await discord.slash("solve", discord.upload("big", BIG))
    return SOLVED in await answer_to(command)


async def solve(discord, text):
    return await answer_to(await discord.slash("solve", text=text))


async def in_mid_job(discord, bot, fault="stuck"):
    """A command whose job never ends, and the id of the big worker, once that is running it."""
    command = await discord.slash("solve", discord.upload("big", fault.encode() + PADDING))
    return command, int((await until(lambda: re.search(rf"(\d+) is {fault}", bot.log)))[1])


async def test_the_quick_one_stays_and_the_big_one_starts_when_needed_and_goes_when_idle():
    async with started(BEFORE_START=SOON_IDLE, IN_WORKER=FAULTY_READER) as (discord, bot):
        [quick] = await until(lambda: children_of(bot.process.pid))
        assert " moves**" in await solve(discord, corridor_file((120, 120)))
        assert children_of(bot.process.pid) == [quick]
        assert await solves_a_big_maze(discord)
        await until(lambda: children_of(bot.process.pid) == [quick])
        _, big = await in_mid_job(discord, bot)
        assert big != quick
        assert not has_loaded(big, "asyncio")
        assert not has_loaded(quick, "numba")


async def test_the_judges_are_loaded_before_the_first_job():
    lists_imports = """
import pickle, sys
load = pickle.load
def watched(file):
    print("Loaded:", sorted(m for m in sys.modules if "solver." in m), file=sys.stderr, flush=True)
    return load(file)
pickle.load = watched
"""
    async with started(IN_WORKER=lists_imports) as (discord, bot):
        record = discord.upload("results.zip", results_zip(dot_record()))
        assert "12 of 12" in await answer_to(await discord.slash("check", output=record))
        await until(lambda: bot.log.count("Loaded:") == 2)
        before, after = re.findall("Loaded:.*", bot.log)
        assert before == after


async def test_a_job_that_is_slow_only_by_the_clock_keeps_its_worker():
    async with started(IN_WORKER=FAULTY_READER) as (discord, bot):
        [quick] = await until(lambda: children_of(bot.process.pid))
        assert "2 moves" in await solve(discord, "starved")
        assert children_of(bot.process.pid) == [quick]


async def test_what_the_quick_one_cannot_finish_goes_to_the_big_one_and_a_failed_one_is_replaced():
    async with started(IN_WORKER=FAULTY_READER) as (discord, bot):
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
    async with started() as (discord, bot):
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
    # The backstop by the clock is out of reach, so only CPU time can stop the endless job.
    planted = {"BEFORE_START": "worker.BACKSTOP = 3600", "IN_WORKER": FAULTY_READER + NO_BACKSTOP}
    async with started(MAZEBOT_LIMITS__JOB_SECONDS="1", **planted) as (discord, bot):
        for fault, sentence in [
            ("killed", "I couldn't finish that, perhaps for lack of memory."),
            ("endless", TOO_SLOW.format(1)),
        ]:
            command, worker = await in_mid_job(discord, bot, fault)
            assert (await answer_to(command)).startswith(sentence)
            assert not is_running(worker)
        command = await discord.slash("solve", discord.upload("big", b"hungry" + PADDING))
        assert "2 moves" in await answer_to(command)
        assert "Traceback" not in bot.log


async def test_a_job_that_is_stuck_and_uses_no_cpu_is_stopped_by_the_clock():
    settings = {"MAZEBOT_LIMITS__JOB_SECONDS": "0.2", "IN_WORKER": FAULTY_READER + NO_BACKSTOP}
    async with started(**settings) as (discord, bot):
        command = await discord.slash("solve", discord.upload("big", b"stuck" + PADDING))
        assert await answer_to(command) == TOO_SLOW.format(0.2)
        assert big_worker_of(bot.process.pid) == []


@pytest.mark.parametrize("end", [signal.SIGKILL, signal.SIGTERM])
async def test_no_worker_outlives_the_bot(end):
    hasty = "hosting.GRACE_SECONDS = 0.1"
    async with started(BEFORE_START=hasty, IN_WORKER=FAULTY_READER) as (discord, bot):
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
    settings = {"MAZEBOT_LIMITS__JOB_SECONDS": "0.5", "IN_WORKER": FAULTY_READER + no_prctl}
    async with started(BEFORE_START="worker.BACKSTOP = 3600", **settings) as (discord, bot):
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
