"""Start and stop the bot as a process of its own."""

import asyncio
import json
import os
import sys
from contextlib import asynccontextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

from tests.loopback.footprint import children_of
from tests.loopback.server import TOKEN, Discord

PATIENCE = 300
"""The seconds after which a test that is still waiting has hung."""
FAULTY_READER = """
import os, re, sys, time, solver
parse = solver.Reader.parse
faults = {
    "endless": lambda: re.fullmatch("(a+)+b", "a" * 99),
    "stuck": lambda: time.sleep(9999),
    "starved": lambda: time.sleep(3),
    "killed": lambda: os.kill(os.getpid(), 9),
    "greedy": lambda: bytes(1 << 30),
    "hungry": lambda: bytearray(80 << 20),
    "buggy": lambda: 1 / 0,
}
def faulty(self, data):
    word = data[:9].decode("ascii", "ignore").strip() if isinstance(data, bytes) else data
    if word in faults:
        print(f"Worker {os.getpid()} is {word}", file=sys.stderr, flush=True)
        faults[word]()
        data = "#####\\n#S E#\\n#####"
    return parse(self, data)
solver.Reader.parse = faulty
"""
"""For `IN_WORKER`: a maze that is one of these words goes wrong in that way before it is solved."""


async def until(condition):
    """Wait for a condition to hold, and return its value."""
    async with asyncio.timeout(PATIENCE):
        while not (value := condition()):  # noqa: ASYNC110
            await asyncio.sleep(0.01)
    return value


class Bot:
    def __init__(self, process):
        self.process = process
        self.log = ""
        self.reading = asyncio.create_task(self._read_log())

    async def _read_log(self):
        async for line in self.process.stderr:
            self.log += line.decode()

    async def ready(self):
        await until(lambda: "Invite link" in self.log or self.reading.done())
        assert "Invite link" in self.log, self.log

    def cpu_seconds(self):
        """Its own and its workers'. Linux only."""
        pids = [self.process.pid, *children_of(self.process.pid)]
        stats = (Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2].split() for pid in pids)
        return sum(int(fields[11]) + int(fields[12]) for fields in stats) / os.sysconf("SC_CLK_TCK")

    async def exited(self):
        """The exit status, and the figures that the launcher measured."""
        async with asyncio.timeout(PATIENCE):
            figures = json.loads(await self.process.stdout.read())
            await self.reading
            return await self.process.wait(), figures


async def answer_to(command):
    """The text of a command's first answer."""
    return (await until(lambda: command.answers))[0].content


@asynccontextmanager
async def started(**environment):
    """A loopback server, and a bot that is ready on it."""
    async with Discord() as discord, running_bot(discord, **environment) as bot:
        await bot.ready()
        yield discord, bot


@asynccontextmanager
async def running_bot(discord, token=TOKEN, **environment):
    with TemporaryDirectory() as folder:  # Away from any config.toml of the host's.
        process = await asyncio.create_subprocess_exec(
            *(sys.executable, Path(__file__).with_name("launch.py"), discord.address),
            env={**os.environ, "DISCORD_TOKEN": token, **environment},
            cwd=folder,
            stdout=asyncio.subprocess.PIPE,
            stderr=asyncio.subprocess.PIPE,
        )
        bot = Bot(process)
        try:
            yield bot
        finally:
            if process.returncode is None:
                process.kill()
            # The log ends only when its workers have gone too, as they share the pipe.
            await asyncio.wait_for(asyncio.gather(process.wait(), bot.reading), PATIENCE)
