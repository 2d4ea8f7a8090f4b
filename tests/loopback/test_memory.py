"""The promises of the hosting page. `make bench` has the other mixes."""

import sys

import pytest

from tests.loopback.heavy_mixes import a_class_at_work, everything, run_mix, small_jobs

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="Memory is read from /proc.")


async def test_the_heaviest_mix_is_answered_and_fits_a_512_mb_host():
    replies, footprint = await run_mix(everything)
    assert footprint.idle < 110
    assert footprint.peak < 450
    [unread] = [reply for reply in replies if not reply.startswith("**")]
    assert unread.startswith("I can't find a whole maze in this output.")


async def test_a_classs_mazes_and_kit_runs_need_no_big_worker():
    replies, footprint = await run_mix(small_jobs)
    assert footprint.most_workers == 1
    assert footprint.peak < 140
    assert all(reply.startswith("**") for reply in replies)


async def test_with_small_mazes_the_big_worker_is_small_too():
    replies, footprint = await run_mix(a_class_at_work, MAZEBOT_LIMITS__CELLS="50000")
    assert footprint.most_workers == 2
    assert footprint.peak < 220
    refused = [reply for reply in replies if not reply.startswith("**")]
    assert ["over the limit of 3 MiB" in reply for reply in refused] == [True] * 3
