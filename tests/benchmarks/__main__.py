"""Print the tables of docs/performance.md. Name sections to run only those."""

import asyncio
import sys
from functools import partial
from pathlib import Path

import solver
from bot.features.check import verdict_reply
from bot.features.generate import Generate
from bot.features.solve import solution_reply
from bot.features.trace import stepper, trace_reply
from bot.reply import UPLOAD_LIMIT
from tests.benchmarks.calls import slips
from tests.benchmarks.checking import checks
from tests.benchmarks.heavy_mixes import TEN_MIB
from tests.benchmarks.hosting import fairness, memory, run_here, workers
from tests.benchmarks.marking import marking, marking_facings, marking_growth, marking_memory
from tests.benchmarks.measuring import corridor_file, cpu_ms, cpu_ms_each, peak_mib, table
from tests.benchmarks.night import night
from tests.benchmarks.peers import with_pyastar2d, with_scipy
from tests.benchmarks.runs import classes, narrowing, scaling
from tests.benchmarks.starting import plain_loops, starts
from tests.benchmarks.tester import tester
from tests.loopback.process import running_bot, until
from tests.loopback.server import Discord

DOT = (Path(__file__).parents[2] / "examples/dot.txt").read_bytes()


def with_solver(data):
    return solver.solve(solver.parse(data), "shortest").moves


def solve(data, algorithm="recursive"):
    return solution_reply(solver.solve(solver.parse(data), algorithm), "m", UPLOAD_LIMIT)


def trace(data):
    return trace_reply(solver.walk(solver.parse(data)), "m", UPLOAD_LIMIT, owner=1)


def peers():
    def row(side, kind):
        data, programs = corridor_file(side, kind), (with_solver, with_pyastar2d, with_scipy)
        assert len({program(data) for program in programs}) == 1
        ours, *theirs = cpu_ms_each([partial(program, data) for program in programs])
        return f"{side}×{side} {kind}", ours, *theirs, f"{min(theirs) / ours:.1f}×"

    rows = (row(side, kind) for side in (1000, 50) for kind in ("perfect", "loops", "open room"))
    columns = ["Corridors", "solver", "pyastar2d", "SciPy", "Against the faster"]
    table("Bytes to shortest path, CPU ms", columns, rows)


def replies():
    long_walk = solver.walk(solver.parse(corridor_file(1000)))
    jobs = {
        "Solve 50×50: read, solve, text and PNG": partial(solve, corridor_file(50)),
        "Solve 10 MiB, zip included": partial(solve, corridor_file(TEN_MIB[0])),
        f"Trace 12×12, {len(solver.walk(solver.parse(DOT)))} steps, GIF included": partial(
            trace, DOT
        ),
        f"Build one step of {len(long_walk):,}": partial(
            stepper, long_walk, len(long_walk) // 2, 1
        ),
    }
    rows = [(name, cpu_ms(job)) for name, job in jobs.items()]
    rows.append(("Press `Next`, in a real process, network included", asyncio.run(press_ms())))
    table("Whole replies", ["Reply", "CPU ms"], rows)


async def press_ms(presses=500):
    """CPU time a press, with the worker's, from the gateway's frame to the edit's response."""
    unlimited = {"MAZEBOT_LIMITS__REQUESTS_PER_MINUTE": "9999"}
    async with Discord() as discord, running_bot(discord, **unlimited) as bot:
        await bot.ready()
        maze = discord.upload("m.maze", solver.maze_file(solver.parse(DOT)).encode())
        began = bot.cpu_seconds()
        for number in range(presses):
            command = await discord.press(f"step:east:5:{number % 90 + 1}:N", maze)
            [answer] = await until(lambda command=command: command.answers)
            assert "Step" in answer.content
        return 1000 * (bot.cpu_seconds() - began) / presses


def growth():
    def jobs(side):
        data, loops = corridor_file(side), corridor_file(side, "loops")
        output = solver.pretty(solver.solve(solver.parse(loops), "shortest"))
        return {
            **{f"solve, {name}": partial(solve, data, name) for name in solver.ALGORITHMS},
            "trace": partial(trace, data),
            "check": lambda: verdict_reply(solver.check(output, loops), UPLOAD_LIMIT),
            "generate": partial(run_here, Generate("corridor", "loops", f"{side}x{side}", 1)),
        }

    small, large = jobs(316), jobs(1000)

    def row(name):
        ms, mib = ([measure(job[name]) for job in (small, large)] for measure in (cpu_ms, peak_mib))
        return name, *ms, f"{ms[1] / ms[0]:.1f}×", *mib, f"{mib[1] / mib[0]:.1f}×"

    columns = ["Command", "ms, 0.4 M", "ms, 4 M", "Growth", "MiB, 0.4 M", "MiB, 4 M", "Growth"]
    table("Ten times the cells", columns, map(row, small))


if __name__ == "__main__":
    solver.warm_up()
    for section in (
        peers,
        plain_loops,
        starts,
        replies,
        growth,
        checks,
        slips,
        narrowing,
        classes,
        scaling,
        tester,
        marking,
        marking_growth,
        marking_facings,
        marking_memory,
        workers,
        night,
        fairness,
        memory,
    ):
        if section.__name__ in sys.argv or len(sys.argv) == 1:
            section()
