"""A deadline night: 200 students in a minute, some of them checking a program that runs away."""

import asyncio
import os
import random
import statistics
import subprocess
import sys
import time
from collections import defaultdict
from contextlib import ExitStack, contextmanager

import solver
from tests.benchmarks.measuring import table
from tests.benchmarks.tester import project_of
from tests.java_programs import run_tester
from tests.loopback.footprint import children_of, summed_pss
from tests.loopback.process import answer_to, started, until
from tests.loopback.server import DEADLINE
from tests.mazes import CORRIDOR, DOT, corridor_file

STUDENTS, SECONDS = 200, 60
RUNAWAY_SLIPS = (
    {"makeMove(x, y, x + dx, y + dy);": "makeMove(x, y, x - dx, y - dy);"},
    {"makeMove(x, y, x + dx, y + dy);": "makeMove(x, y, hand_x, hand_y);"},
    {"hand_x - dx, hand_y - dy": "x + dx, y + dy"},
)
"""Edits to the dot program that each make it print frames until it crashes or is stopped."""
SAYS_STARTED = "import sys; print('A worker started', file=sys.stderr, flush=True)"


def record_of(assignment, edits):
    """The `results.zip` that the kit's tester writes for a program with these edits."""
    with project_of(assignment, edits) as (project, _):
        run_tester(project)
        return (project / "results.zip").read_bytes()


def requests():
    """Each student's kind of request, command, file option, file, and how the answer begins."""
    failed = [record_of("dot", edits) for edits in RUNAWAY_SLIPS]
    passed = [record_of(assignment, {}) for assignment in ("corridor", "dot")]
    mazes = [corridor_file((4 + seed,) * 2, seed).encode() for seed in range(47)]
    drawings = [solver.pretty(solver.solve(solver.parse(maze))).encode() for maze in mazes[:12]]
    mix = {
        "`/solve`": (40, "solve", "file", "maze.txt", mazes, "**"),
        "`/trace`": (10, "trace", "file", "maze.txt", [DOT.encode(), CORRIDOR.encode()], "**"),
        "`/check`, one drawing": (15, "check", "output", "a.solved", drawings, "**✅"),
        "`/check`, a record that passes": (20, "check", "output", "results.zip", passed, "**✅"),
        "`/check`, a runaway dot program": (15, "check", "output", "results.zip", failed, "**❌"),
    }
    sent = [
        (kind, command, option, name, files[number % len(files)], opening)
        for kind, (percent, command, option, name, files, opening) in mix.items()
        for number in range(STUDENTS * percent // 100)
    ]
    random.Random(0).shuffle(sent)
    return sent


@contextmanager
def starved(pid):
    """Put the bot and its workers on one core, with three busy loops."""
    core = {max(os.sched_getaffinity(0))}
    with ExitStack() as stack:
        loops = [subprocess.Popen([sys.executable, "-c", "while True: pass"]) for _ in range(3)]
        for loop in loops:
            stack.enter_context(loop)
            stack.callback(loop.kill)
        for process in (pid, *children_of(pid), *(loop.pid for loop in loops)):
            for thread in os.listdir(f"/proc/{process}/task"):  # noqa: PTH208
                os.sched_setaffinity(int(thread), core)
        yield


async def one_night(sent, *, is_starved):
    """The seconds that each kind of request waited, and the figures for the whole night."""
    async with started(IN_WORKER=SAYS_STARTED) as (discord, bot):
        discord.deadline, pid, commands = DEADLINE, bot.process.pid, []
        await answer_to(await discord.slash("solve", text=CORRIDOR))  # The quick worker is up.
        before, cpu = summed_pss(pid), bot.cpu_seconds()
        moments = sorted(random.Random(1).sample(range(1000 * SECONDS), STUDENTS))
        with starved(pid) if is_starved else ExitStack():
            began = time.perf_counter()
            for number, (_, command, option, name, data, _) in enumerate(sent):
                await asyncio.sleep(began + moments[number] / 1000 - time.perf_counter())
                options = {option: discord.upload(name, data)}
                commands.append(await discord.slash(command, author=100 + number, **options))
            for command in commands:
                await until(lambda command=command: command.answers or discord.has_expired(command))
        waits = defaultdict(list)
        for (kind, *_, opening), command in zip(sent, commands, strict=True):
            if command.answers and command.answers[0].content.startswith(opening):
                waits[kind].append(command.answers[0].at - command.at)
        cpu = bot.cpu_seconds() - cpu
        await until(lambda: len(children_of(pid)) == 1)
        answered, replaced = sum(map(len, waits.values())), bot.log.count("A worker started") - 1
        return waits, (f"{answered} of {STUDENTS}", str(replaced), cpu, before, summed_pss(pid))


def night():
    sent = requests()
    hosts = {"Idle": False, "One core, three busy loops": True}
    nights = {host: asyncio.run(one_night(sent, is_starved=is_it)) for host, is_it in hosts.items()}
    columns = ["Answered", "More workers started", "CPU, s", "MiB before", "MiB at rest after"]
    rows = ((host, *figures) for host, (_, figures) in nights.items())
    table("A deadline night", ["Host", *columns], rows)

    def row(host, kind, waits):
        cuts = statistics.quantiles(waits, n=20, method="inclusive")
        return host, kind, str(len(waits)), cuts[9], cuts[18], max(waits)

    rows = (
        row(host, *each) for host, (waits, _) in nights.items() for each in sorted(waits.items())
    )
    table("Its waits, s", ["Host", "Request", "Answered", "Median", "95%", "Worst"], rows)


if __name__ == "__main__":
    night()
