"""The real `mazebot` process on the loopback server: its answers under load, and its memory."""

import asyncio
import statistics

from tests.benchmarks.measuring import table
from tests.dot_program import Program
from tests.loopback.deadline_night import deadline_night
from tests.loopback.heavy_mixes import MIXES, a_class_at_work, answered, huge, run_mix, small_jobs
from tests.loopback.process import started
from tests.mazes import CORRIDOR
from tests.replies import zipped
from tests.teams import corridor_run, dot_run


async def seconds_to_solve(discord, data, author=5):
    command = await discord.slash("solve", discord.upload("m", data), author=author)
    [answer] = await answered([command])
    assert " moves**" in answer
    return command.answers[0].at - command.at


def load():
    async def big_mazes():
        async with started() as (discord, _):
            return [await seconds_to_solve(discord, huge()) for _ in range(2)]

    cold, warm = asyncio.run(big_mazes())
    students, _, figures = asyncio.run(deadline_night())
    rows = [("One 10 MiB maze, in a new worker, s", cold), ("A second one, s", warm)]
    for event, when in (
        ("acknowledged", lambda c: c.acknowledged_at),
        ("answered", lambda c: c.answers[0].at),
    ):
        waits = [1000 * (when(command) - command.at) for _, command in students]
        cuts = statistics.quantiles(waits, n=100, method="inclusive")
        rows += [
            (f"300 students: {event}, median ms", cuts[49]),
            (f"300 students: {event}, 99th percentile ms", cuts[98]),
        ]
    rows.append(("300 students: worst event-loop stall, ms", figures["stall_ms"]))
    table("A class at once", ["Measure", "Figure"], rows)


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
        capped = sum(reply.startswith(("That needs more memory", "My worker")) for reply in replies)
        return name, used.idle, used.peak, used.peak_rss, str(capped)

    def rows():
        yield from (row(name, mix) for name, mix in MIXES.items())
        for name, mix in {"no worker": small_jobs, "the biggest jobs": a_class_at_work}.items():
            yield row(f"With `cells = 50000`: {name}", mix, MAZEBOT_LIMITS__CELLS="50000")

    table("Memory, MiB", ["Mix", "At rest", "Peak PSS", "Peak RSS", "Met the cap"], rows())
