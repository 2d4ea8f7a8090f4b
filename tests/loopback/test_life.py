"""Starting, stopping and load, each with a process of its own."""

import re
import signal
import sys

import pytest

import solver
from bot.intake import LONGEST_WAIT
from tests.loopback import payloads
from tests.loopback.footprint import big_worker_of
from tests.loopback.process import answer_to, running_bot, started, until
from tests.loopback.server import TOKEN, ApiError, Discord
from tests.mazes import CORRIDOR, SOLVED

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="These need POSIX signals.")

TOKEN_SECONDS = 15 * 60


async def test_a_class_is_acknowledged_before_any_work_and_each_gets_their_own_answer(tmp_path):
    gate = tmp_path / "open"
    waits = f"import os, time\nwhile not os.path.exists({str(gate)!r}): time.sleep(0.05)"
    mazes = [solver.generate((4 + seed % 9, 9), seed) for seed in range(100)]
    async with started(IN_WORKER=waits) as (discord, bot):
        files = [discord.upload("m", solver.maze_file(maze, "corridor").encode()) for maze in mazes]
        commands = [await discord.slash("solve", f, author=100 + n) for n, f in enumerate(files)]
        await until(lambda: all(command.acknowledged_at for command in commands))
        assert not any(command.answers for command in commands)
        gate.touch()
        await until(lambda: all(command.answers for command in commands))
        bot.process.terminate()
        assert (await bot.exited())[0] == 0
    for maze, command in zip(mazes, commands, strict=True):
        [answer] = command.answers
        assert answer.files["m.solved"].decode() == solver.pretty(solver.solve(maze))


async def test_sigterm_finishes_the_work_in_hand_and_exits_cleanly():
    async with started() as (discord, bot):
        assert "permissions=274878024704" in bot.log
        arrived, released = discord.hold("GET /files")
        in_hand = await discord.slash("solve", discord.upload("a", CORRIDOR.encode()))
        await arrived.wait()
        bot.process.terminate()
        await until(lambda: "Stopping" in bot.log)
        late = await discord.slash("solve", discord.upload("b", CORRIDOR.encode()))
        assert "restarting" in (await until(lambda: late.answers))[0].content
        released.set()
        assert (await bot.exited())[0] == 0
        assert SOLVED in in_hand.answers[0].content
        assert len(bot.log.splitlines()) == 3, bot.log


async def test_at_sigterm_the_queue_and_a_hung_download_are_told_of_the_restart():
    hasty = "import bot.hosting as h; h.GRACE_SECONDS = 0.1"
    async with started(BEFORE_START=hasty) as (discord, bot):
        big = discord.upload("big", b"?" * 600_000)
        arrived, released = discord.hold("GET /files")
        commands = [await discord.slash("solve", big, author=100 + n) for n in range(4)]
        await arrived.wait()
        await until(lambda: all(command.acknowledged_at for command in commands))
        bot.process.terminate()
        assert ((await bot.exited())[0], "Traceback" in bot.log) == (0, False)
        released.set()
        told = [answer.content for command in commands for answer in command.answers]
        assert told == ["I am restarting. Please try again in a minute."] * 4


async def test_a_request_is_refused_while_its_token_lasts_and_its_job_is_never_run():
    assert LONGEST_WAIT < TOKEN_SECONDS
    async with started(BEFORE_START="import bot.intake as i; i.LONGEST_WAIT = 1") as (discord, bot):
        big = discord.upload("big", b"?" * 600_000)
        holds = [discord.hold("GET /files" + "/?" * n) for n in range(3)]
        commands = [await discord.slash("solve", big) for _ in holds]
        told = {await answer_to(command) for command in commands}
        assert told == {"I am too busy to answer that in time. Please try again later."}
        assert big_worker_of(bot.process.pid) == []
        for _, released in holds:
            released.set()


async def test_a_staff_roles_id_counts_in_a_server_that_the_bot_is_not_in():
    settings = {"MAZEBOT_COURSE__STAFF_ROLES": "[77]", "MAZEBOT_FEATURES__SOLVE": "false"}
    async with started(**settings) as (discord, _):
        for roles, words in [([76, 77], SOLVED), ([76], "Solving is turned off here.")]:
            command = await discord.slash_elsewhere("solve", roles, text=CORRIDOR)
            assert words in await answer_to(command)


async def test_the_process_goes_even_if_a_thread_never_finishes():
    stuck = "hosting.GRACE_SECONDS = hosting._SENDING_SECONDS = hosting._CLOSING_SECONDS = 0.1; "
    stuck += "import time; from concurrent.futures import ThreadPoolExecutor; "
    stuck += "pool = ThreadPoolExecutor(); pool.submit(time.sleep, 9999)"
    async with started(BEFORE_START=stuck) as (_, bot):
        bot.process.terminate()
        await until(lambda: bot.process.returncode is not None)
        assert bot.process.returncode == 0


async def test_a_second_signal_as_it_exits_is_no_error():
    again = "import atexit, signal; atexit.register(signal.raise_signal, signal.SIGINT)"
    async with started(BEFORE_START=again) as (_, bot):
        bot.process.send_signal(signal.SIGINT)
        assert ((await bot.exited())[0], "Traceback" in bot.log) == (0, False)


@pytest.mark.parametrize(
    ("route", "stop"), [("/users/@me", signal.SIGTERM), ("PUT /api/app", signal.SIGINT)]
)
async def test_a_signal_stops_it_while_it_waits_out_a_rate_limit_at_the_start(route, stop):
    async with Discord() as discord, running_bot(discord) as bot:
        discord.fail(route, ApiError(429, retry_after=3600))
        await until(lambda: "rate limited" in bot.log)
        assert bot.log.splitlines()[0].endswith("INFO Starting.")
        bot.process.send_signal(stop)
        assert ((await bot.exited())[0], "Traceback" in bot.log) == (0, False)


@pytest.mark.parametrize(
    ("token", "code", "sentence"),
    [
        ("stale", None, "Discord refused the token: reset it under Bot in the developer portal."),
        (TOKEN, 4004, "Discord refused the token: reset it under Bot in the developer portal."),
        (
            TOKEN,
            4011,
            "The bot is in too many servers for its shards: set shard_count, or raise it.",
        ),
    ],
)
async def test_being_turned_away_is_one_sentence(token, code, sentence):
    async with Discord(closes_with=code) as discord, running_bot(discord, token) as bot:
        assert (await bot.exited())[0] == 1
        assert bot.log.splitlines()[1:] == [sentence]


async def test_a_python_with_no_certificates_is_told_the_remedy():
    untrusting = """
import asyncio, ssl
async def refuse(*_, **__): raise ssl.SSLCertVerificationError("unable to get local issuer")
asyncio.BaseEventLoop.create_connection = refuse
"""
    async with Discord() as discord, running_bot(discord, BEFORE_START=untrusting) as bot:
        assert (await bot.exited())[0] == 1
        [sentence] = bot.log.splitlines()[1:]
        assert 'run "Install Certificates.command"' in sentence


async def test_a_failed_first_handshake_is_retried_and_then_is_one_sentence():
    async with Discord() as discord:
        discord.fail("GET /gateway", 503, 503, 503, 503, 503)
        async with running_bot(discord) as first:
            assert (await first.exited())[0] == 1
        assert first.log.endswith("\nCould not connect to Discord's gateway; check the network.\n")
        async with running_bot(discord) as second:
            await second.ready()
        assert "Traceback" not in first.log + second.log


async def test_commands_are_registered_for_the_install_types_that_are_on():
    async with Discord(install_types=[0]) as discord, running_bot(discord) as bot:
        await bot.ready()
        assert [command["integration_types"] for command in discord.registered] == [[0]] * 9


async def test_a_refused_sync_and_a_watch_that_matches_nothing_are_warned_of():
    watch = {"MAZEBOT_WATCH": '["#Mazes", "mazs", 11]'}
    async with Discord() as discord, running_bot(discord, **watch) as bot:
        discord.fail("PUT", ApiError(400, 30034, "Max number of daily command creates reached"))
        await until(lambda: "watch lists" in bot.log)
        assert "Discord's reason: Max number of daily command creates reached" in bot.log
        assert re.findall("watch lists (.*),", bot.log) == ["'mazs'"]


async def test_a_form_is_answered_with_its_options_after_a_restart():
    async with Discord() as discord:
        async with running_bot(discord) as bot:
            await bot.ready()
            opened = await discord.slash("solve", algorithm="shortest", wall=":")
            await until(lambda: opened.form_id)
        async with running_bot(discord) as bot:
            await bot.ready()
            sent = await discord.submit(opened.form_id, {"maze-text": CORRIDOR.replace("#", ":")})
            assert "shortest · 12 moves" in (await until(lambda: sent.answers))[0].content


async def test_a_message_that_comes_before_its_server_is_answered():
    async with Discord(server_loads=False) as discord, running_bot(discord) as bot:
        await bot.ready()
        post = await discord.post(f"<@{payloads.BOT_ID}> S.#\n..E")
        assert "3 moves" in (await until(lambda: discord.replies_to(post)))[0].content
        assert "Traceback" not in bot.log


async def test_without_the_intent_it_warns_once_and_points_to_the_menu():
    async with Discord(message_content=False) as discord, running_bot(discord) as bot:
        await bot.ready()
        command = await discord.slash("solve", discord.upload("a", CORRIDOR.encode()))
        assert SOLVED in (await until(lambda: command.answers))[0].content
        assert bot.log.count("WARNING") == bot.log.count("Message Content Intent") == 1
        assert TOKEN not in bot.log

        blanked = await discord.post("", author=6)
        reference = {"message_id": blanked["id"], "channel_id": blanked["channel_id"]}
        in_reply = {"type": 19, "message_reference": reference, "referenced_message": blanked}
        for post in (
            await discord.post("", mention_roles=[payloads.BOT_ROLE_ID]),
            await discord.post(f"<@{payloads.BOT_ID}> solve this", **in_reply),
        ):
            [reply] = await until(lambda post=post: discord.replies_to(post))
            assert "Apps > `Solve maze`" in reply.content
        assert discord.replies_to(blanked) == []


async def test_a_process_runs_its_own_shards_and_only_shard_zero_registers_commands():
    shards = {"MAZEBOT_SHARD_COUNT": "3", "MAZEBOT_SHARD_IDS": "[2]"}
    async with started(**shards) as (discord, bot):
        assert [session["shard"] for session in discord.gateway.identified] == [[2, 3]]
        assert not any(request.startswith("PUT") for request in discord.requests)
        bot.process.terminate()
        assert (await bot.exited())[0] == 0
