"""Starting, stopping and load, each with a process of its own."""

import sys

import pytest

import solver
from tests.loopback.deadline_night import deadline_night
from tests.loopback.process import running_bot, until
from tests.loopback.server import DEADLINE, TOKEN, Discord
from tests.mazes import CORRIDOR, SOLVED
from tests.replies import unzipped

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="These need POSIX signals.")


async def test_everyone_is_acknowledged_in_time_and_answered_once_with_their_own_maze():
    students, status, _ = await deadline_night()
    for number, (maze, command) in enumerate(students):
        [answer] = command.answers
        name = f"{number}.txt.solved"
        solved = answer.files.get(name, b"").decode() or unzipped(answer.files[f"{name}.zip"])[name]
        assert command.acknowledged_at - command.at < DEADLINE
        assert hash(solved) == hash(solver.pretty(solver.solve(maze))), name
    assert status == 0


async def test_sigterm_finishes_the_work_in_hand_and_exits_cleanly():
    async with Discord() as discord, running_bot(discord) as bot:
        await bot.ready()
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
        assert len(bot.log.splitlines()) == 2, bot.log


async def test_a_bad_token_is_one_sentence():
    async with Discord() as discord, running_bot(discord, token="stale") as bot:
        assert (await bot.exited())[0] == 1
        assert bot.log == "Discord refused the token: reset it under Bot in the developer portal.\n"


async def test_without_the_intent_it_warns_once_and_runs():
    async with Discord(message_content=False) as discord, running_bot(discord) as bot:
        await bot.ready()
        command = await discord.slash("solve", discord.upload("a", CORRIDOR.encode()))
        assert SOLVED in (await until(lambda: command.answers))[0].content
        assert bot.log.count("WARNING") == bot.log.count("Message Content Intent") == 1
        assert TOKEN not in bot.log


async def test_a_process_runs_its_own_shards_and_only_shard_zero_registers_commands():
    shards = {"MAZEBOT_SHARD_COUNT": "3", "MAZEBOT_SHARD_IDS": "[2]"}
    async with Discord() as discord, running_bot(discord, **shards) as bot:
        await bot.ready()
        assert [session["shard"] for session in discord.identified] == [[2, 3]]
        assert not any(request.startswith("PUT") for request in discord.requests)
        bot.process.terminate()
        assert (await bot.exited())[0] == 0
