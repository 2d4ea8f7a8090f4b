"""300 students send `/solve` within ten seconds, five of them with a big maze."""

import asyncio
import time

import solver
from tests.loopback.process import running_bot, until
from tests.loopback.server import DEADLINE, Discord

STUDENTS, SECONDS = 300, 10
TEN_MIB = (1618, 1618)
BIG_SENDERS = range(100, 105)


async def deadline_night():
    """Each student's maze and command, then the bot's exit status and measurements."""
    sizes = [TEN_MIB if n in BIG_SENDERS else (4 + n % 47,) * 2 for n in range(STUDENTS)]
    mazes = [solver.generate(size, seed) for seed, size in enumerate(sizes)]
    files = [solver.maze_file(maze, "corridor").encode() for maze in mazes]
    async with Discord() as discord, running_bot(discord) as bot:
        await bot.ready()
        discord.deadline = DEADLINE
        commands, began = [], time.perf_counter()
        for number, data in enumerate(files):
            await asyncio.sleep(began + SECONDS * number / STUDENTS - time.perf_counter())
            file = discord.upload(f"{number}.txt", data)
            commands.append(await discord.slash("solve", file, author=100 + number))
        await until(lambda: all(command.answers for command in commands))
        bot.process.terminate()
        return list(zip(mazes, commands, strict=True)), *await bot.exited()
