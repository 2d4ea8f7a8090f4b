"""The promises of the hosting page. `make bench` has the other mixes."""

import sys

import pytest

from tests.loopback.heavy_mixes import a_class_at_work, everything, run_mix

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="Memory is read from /proc.")


async def test_the_heaviest_mix_fits_a_512_mb_host():
    replies, figures = await run_mix(everything)
    assert figures["peak_mib"] < 450
    assert not [reply for reply in replies if reply.startswith(("Sorry", "I am busy"))]


async def test_with_small_mazes_numba_is_never_loaded():
    replies, figures = await run_mix(a_class_at_work, MAZEBOT_LIMITS__CELLS="50000")
    assert (figures["numba"], figures["peak_mib"] < 128) == (False, True)
    refused = [reply for reply in replies if not reply.startswith("**")]
    assert ["over the limit of 3 MiB" in reply for reply in refused] == [True] * 3
