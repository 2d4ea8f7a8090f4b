"""The real `mazebot` process on the loopback server: its answers under load, and its memory."""

import asyncio
import statistics

from bot import Config
from bot.access import Access
from bot.features.solve import Solve
from bot.request import Request, Source
from tests.benchmarks.heavy_mixes import MIXES, a_class_at_work, small_jobs
from tests.benchmarks.measuring import cpu_ms, table
from tests.dot_program import Program
from tests.loopback.footprint import summed_pss
from tests.loopback.mixes import answered, run_mix
from tests.loopback.process import FAULTY_READER, started, until
from tests.mazes import CORRIDOR
from tests.replies import zipped
from tests.teams import corridor_run, dot_run


async def seconds_to_solve(discord, data, author=5):
    command = await discord.slash("solve", discord.upload("m", data), author=author)
    [answer] = await answered([command])
    assert " moves**" in answer
    return command.answers[0].at - command.at


def run_here(task, *sources):
    """A task's replies, made in this process."""
    config = Config()
    access = Access(5, frozenset(dict(config.features)))
    return task.run(Request(task, [*sources], access, config.course.value, config.limits))


def workers():
    """What it costs a small job to be run in a worker, alone and behind three endless ones."""
    maze = CORRIDOR.encode()
    work = cpu_ms(lambda: run_here(Solve(), Source("m", maze, "maze")))

    async def rows():
        async with started(IN_WORKER=FAULTY_READER) as (discord, bot):
            alone = [await seconds_to_solve(discord, maze) for _ in range(50)]
            at_rest = summed_pss(bot.process.pid)
            endless = [await discord.slash("solve", text="endless", author=n) for n in (6, 7, 8)]
            await until(lambda: all(command.acknowledged_at for command in endless))
            await answered([behind := await discord.slash("solve", discord.upload("m", maze))])
        return [
            ("A small `/solve`: the job itself, with no worker or network, CPU ms", work),
            ("From command to answer, warm, median ms", 1000 * statistics.median(alone)),
            (
                "Behind three endless jobs: acknowledged, ms",
                1000 * (behind.acknowledged_at - behind.at),
            ),
            ("Behind three endless jobs: answered, s", behind.answers[0].at - behind.at),
            ("All processes at rest, MiB of PSS", at_rest),
        ]

    table("The workers", ["Measure", "Figure"], asyncio.run(rows()))


def fairness():
    run = corridor_run() | dot_run(program=Program("west/right", (2, -1)))
    a_class = {f"t{n}/{name}": text + "\n" * n for n in range(20) for name, text in run.items()}

    async def row(name, files, times):
        async with started() as (discord, _):
            alone = [await seconds_to_solve(discord, CORRIDOR.encode()) for _ in range(9)]
            archive = discord.upload("a.zip", zipped(files))
            for _ in range(times):
                await discord.slash("check", output=archive, author=6)
            behind = [await seconds_to_solve(discord, CORRIDOR.encode()) for _ in range(20)]
        return name, *(1000 * s for s in (statistics.median(alone), *_median_and_worst(behind)))

    loads = [("20 checks of a team's run", run, 20), ("60 checks of 20 teams' runs", a_class, 60)]
    columns = ["One user sends", "Alone, ms", "Meanwhile, median ms", "Worst ms"]
    table("Another user's small solve", columns, (asyncio.run(row(*each)) for each in loads))


def _median_and_worst(times):
    return statistics.median(times), max(times)


def memory():
    def row(name, mix, **environment):
        replies, used = asyncio.run(run_mix(mix, compiled_afresh=True, **environment))
        capped = sum("memory" in reply for reply in replies)
        return name, used.idle, used.peak, used.peak_rss, str(capped)

    def rows():
        yield from (row(name, mix) for name, mix in MIXES.items())
        for name, mix in {"small jobs": small_jobs, "the biggest jobs": a_class_at_work}.items():
            yield row(f"With `cells = 50000`: {name}", mix, MAZEBOT_LIMITS__CELLS="50000")

    table("Memory, MiB", ["Mix", "At rest", "Peak PSS", "Peak RSS", "Met the cap"], rows())
