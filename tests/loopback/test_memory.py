"""The promises of the hosting page, under the heaviest jobs. `make bench` has longer mixes."""

import sys

import pytest

import solver
from tests.loopback.mixes import long_trace, run_mix, slashes, staircases
from tests.mazes import CORRIDOR, corridor_file
from tests.teams import dot_record, results_zip

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="Memory is read from /proc.")


async def test_the_heaviest_jobs_are_answered_and_fit_a_512_mb_host():
    async def mix(discord):
        """The output goes first, in case Python keeps some of the memory that its lines took."""
        return [
            *await slashes(discord, 1, "check", output=long_trace(20_000)),
            *await slashes(discord, 1, "trace", file=staircases()),
            *await slashes(discord, 10, "solve", file=CORRIDOR.encode()),
        ]

    replies, footprint = await run_mix(mix)
    assert footprint.idle < 110
    assert footprint.peak < 450
    assert [reply for reply in replies if not reply.startswith("**")] == []


async def test_a_classs_mazes_and_kit_runs_need_no_big_worker():
    async def mix(discord):
        return [
            *await slashes(discord, 3, "solve", file=corridor_file((54, 54)).encode()),
            *await slashes(discord, 1, "trace", file=corridor_file((11, 11)).encode()),
            await discord.slash("check", output=discord.upload("a.zip", results_zip(dot_record()))),
        ]

    replies, footprint = await run_mix(mix)
    assert footprint.most_workers == 1
    assert footprint.peak < 140
    assert [reply for reply in replies if not reply.startswith("**")] == []


async def test_with_small_mazes_the_big_worker_is_small_too():
    async def mix(discord):
        trace = "".join(solver.trace(solver.walk(solver.generate((31, 31), 1, "dot"))))
        return [
            *await slashes(discord, 1, "solve", file=corridor_file((111, 111)).encode()),
            *await slashes(discord, 1, "check", output=trace.encode()),
            *await slashes(discord, 1, "solve", file=bytes(4 << 20)),
        ]

    replies, footprint = await run_mix(mix, MAZEBOT_LIMITS__CELLS="50000")
    assert footprint.most_workers == 2
    assert footprint.peak < 220
    [refusal] = [reply for reply in replies if not reply.startswith("**")]
    assert "over the limit of 3 MiB" in refusal
