"""Send the bot a mix of requests, and watch its memory while it answers them."""

from functools import cache
from tempfile import TemporaryDirectory

import numpy as np

import solver
from tests.loopback.footprint import Footprint
from tests.loopback.process import answer_to, running_bot
from tests.loopback.server import Discord
from tests.mazes import CORRIDOR, DOT

PADS_TO_12_MILLION = ("#" * 3460 + "\n#S E\n" + "#\n" * 3450 + "#" * 3460).encode()


@cache
def staircases():
    """10 MiB of diagonal corridors, where the walk takes two steps for every cell."""
    side = 3234
    walls = np.add.outer(*[np.arange(side, dtype=np.int16)] * 2) % 3 == 0
    walls[1, :] = walls[:, -2] = False
    walls[[0, -1], :] = walls[:, [0, -1]] = walls[-4:, :4] = True
    walls[-2, 1] = False
    return solver.maze_file(solver.Maze(walls, (1, 1), (side - 2, 1))).encode()


def long_trace(frames):
    """The output of a dot program that stays where it starts, at 300 bytes a frame."""
    opening, step, *_ = solver.trace(solver.walk(solver.parse(DOT)))
    return (opening + step * frames).encode()


async def slashes(discord, times, name, **files):
    options = {option: discord.upload(f"{option}.txt", data) for option, data in files.items()}
    return [await discord.slash(name, author=100 + n, **options) for n in range(times)]


async def answered(commands):
    return [await answer_to(command) for command in commands]


async def run_mix(mix, *, compiled_afresh=False, **environment):
    """The first reply to each command, and the `Footprint` of the bot that sent them."""
    with TemporaryDirectory() as empty:
        environment |= {"NUMBA_CACHE_DIR": empty} if compiled_afresh else {}
        async with Discord() as discord, running_bot(discord, **environment) as bot:
            await bot.ready()
            await answered([await discord.slash("solve", text=CORRIDOR)])  # The quick worker is up.
            with Footprint(bot.process.pid) as footprint:
                replies = await answered(await mix(discord))
            bot.process.terminate()
            _, figures = await bot.exited()
            assert ("Traceback" in bot.log, figures["numba"]) == (False, False), bot.log
            return replies, footprint
