"""Mixes of requests that are within the default limits, and that each need a lot of memory."""

from functools import cache
from zipfile import ZIP_STORED

import solver
from tests.loopback.mixes import PADS_TO_12_MILLION, answered, long_trace, slashes, staircases
from tests.mazes import CORRIDOR, DOT, SOLVED, corridor_file
from tests.replies import zipped
from tests.teams import corridor_run, dot_run

TEN_MIB = (1618, 1618)


@cache
def huge(kind="perfect", format="corridor"):
    return solver.maze_file(solver.generate(TEN_MIB, 1, kind=kind), format).encode()


async def presses(discord, times):
    mazes = [discord.upload("m.maze", huge("island", None)) for _ in range(2)]
    return [await discord.press(f"step:east:5:{n + 1}:N", mazes[n % 2]) for n in range(times)]


async def island_trace(discord):
    return await slashes(discord, 1, "trace", file=huge("island"))


async def presses_then_solves(discord):
    await answered(await presses(discord, 2))
    return await slashes(discord, 15, "solve", file=huge())


async def posted_logs(discord):
    log = b"2026-01-01 12:00:00 INFO compiled Maze.java in 41 ms\n" * 197_000
    for author in range(100, 105):
        await discord.post("", *(discord.upload("a.log", log) for _ in range(10)), author=author)
    return await slashes(discord, 1, "solve", file=huge())


async def padded_solves(discord):
    return await slashes(discord, 25, "solve", file=PADS_TO_12_MILLION)


async def padded_checks(discord):
    files = {"output": b"east, east", "maze": PADS_TO_12_MILLION}
    options = {name: discord.upload(name, data) for name, data in files.items()}
    return [await discord.slash("check", accept="exact", **options) for _ in range(3)]


async def tall_generated(discord):
    commands = [await discord.slash("generate", size=size) for size in ("1999999x1", "249000x11")]
    await answered([solved := await discord.press("generated:corridor:perfect:249000:11:1")])
    files = [discord.upload(*file) for file in solved.answers[0].files.items()]
    return [*commands, await discord.press("solve:shortest", *files)]


async def uncached_presses(discord):
    return await presses(discord, 6)


async def zips_and_searches(discord):
    many = zipped({f"t{n // 10}/m{n}.out": f"No path found. {n}" for n in range(20_000)})
    long = zipped({f"{n}.out": long_trace(30_000 + n) for n in range(3)})
    room = solver.maze_file(solver.Maze([[0] * 7 + [1, 0]] * 7, (0, 0), (0, 8))).encode()
    return [
        *[await discord.slash("check", output=discord.upload("a.zip", z)) for z in (many, long)],
        *[
            await discord.slash("trace", discord.upload("m", room), algorithm="recursive")
            for _ in range(5)
        ],
    ]


async def check_zips(discord, *archives, **mazes):
    mazes = {name: discord.upload("mazes.zip", data) for name, data in mazes.items()}
    uploads = (discord.upload("a.zip", archive) for archive in archives)
    return [await discord.slash("check", output=each, **mazes) for each in uploads]


async def two_hundred_teams(discord):
    run = solver.kit_files(solver.kit(), apart=True) | corridor_run() | dot_run()
    files = {f"t{n}/{name}": text + "\n" * n for n in range(200) for name, text in run.items()}
    return await check_zips(discord, zipped(files))


async def awkward_zips(discord):
    long_name = zipped({"a/" * 20_000 + "m.solved": SOLVED, "b/m.solved": SOLVED})
    inner = zipped({"padding.jar": bytes(10_000_000), "m.solved": SOLVED}, ZIP_STORED)
    teams = {f"t{n}/m{n}.solved": SOLVED for n in range(1500)}
    mazes = {f"m{n}.txt": CORRIDOR for n in range(1500)}
    return [
        *await check_zips(discord, long_name, zipped({f"{n}.zip": inner for n in range(25)})),
        *await check_zips(discord, zipped(teams), maze=zipped(mazes)),
    ]


async def everything(discord):
    """The outputs go first, in case Python keeps some of the memory that their lines took."""
    mid_size = solver.maze_file(solver.generate((35, 35), 1), "corridor").encode()
    huge("island", None), staircases()  # Made later, these would make the server miss deadlines.
    return [
        *await slashes(discord, 1, "check", output=long_trace(20_000)),
        *await slashes(
            discord, 1, "check", output=b"".join(b"#.X%9d\n" % n for n in range(300_000))
        ),
        *await presses(discord, 2),
        *await slashes(discord, 1, "trace", file=staircases()),
        *await slashes(discord, 10, "trace", file=mid_size),
        *await slashes(discord, 100, "solve", file=CORRIDOR.encode()),
    ]


async def small_jobs(discord):
    """A class's usual jobs at their biggest, from many users at once."""
    solved, traced = (corridor_file(size).encode() for size in [(54, 54), (11, 11)])
    kit_run = discord.upload("a.zip", zipped(corridor_run() | dot_run()))
    return [
        *await slashes(discord, 30, "solve", file=solved),
        *await slashes(discord, 10, "trace", file=traced),
        *[await discord.slash("check", output=kit_run, author=100 + n) for n in range(10)],
    ]


async def a_class_at_work(discord):
    """The biggest mazes that need no compiler."""
    biggest = solver.maze_file(solver.generate((111, 111), 1, kind="island"), "corridor").encode()
    thin = solver.maze_file(solver.generate((1, 8000), 1), "corridor").encode()
    trace = "".join(solver.trace(solver.walk(solver.generate((31, 31), 1, "dot")))).encode()
    too_big = bytes(4 << 20)
    return [
        *await slashes(discord, 2, "trace", file=biggest),
        *await slashes(discord, 2, "solve", file=thin),
        *await slashes(discord, 2, "check", output=trace),
        *await slashes(discord, 3, "solve", file=too_big),
        *await slashes(discord, 20, "trace", file=DOT.encode()),
    ]


MIXES = {
    "`/trace` of a 10 MiB island maze": island_trace,
    "Two presses on big traces, then 15 solves of 10 MiB": presses_then_solves,
    "Five posts of ten 10 MiB `.log` files": posted_logs,
    "25 solves of a 15 KB file whose short rows pad to 12 million cells": padded_solves,
    "Three checks against that file": padded_checks,
    "`/generate` too tall and the tallest allowed, `Solve`, then `Shortest`": tall_generated,
    "Six presses on two 10 MiB walks": uncached_presses,
    "Zips of 20,000 outputs and of three 9 MB traces, and five searches of 100,000 calls": (
        zips_and_searches
    ),
    "200 teams' runs of the whole kit": two_hundred_teams,
    "Zips with a 40,000-character name, 25 inner zips, and 1,500 teams by 1,500 mazes": (
        awkward_zips
    ),
    "6 MB outputs, presses, 21-million-step traces and 110 smaller requests at once": everything,
}
