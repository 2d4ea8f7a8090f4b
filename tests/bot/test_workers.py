"""The figure for memory at rest counts on a worker's loading only what its jobs need."""

import os
import sys

import pytest

from tests.loopback.footprint import children_of, has_loaded
from tests.mazes import CORRIDOR, SOLVED

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="Libraries are found in /proc.")


async def test_no_job_brings_the_settings_models_or_discord_into_a_worker(server):
    await server.post(CORRIDOR)
    await server.student.click(await server.slash("generate"), label="Solve")
    verdict = await server.slash("check", output=("a.solved", SOLVED.encode()))
    await server.student.click(verdict, label="Share in channel")
    await server.slash("help")
    workers = [child for child in children_of(os.getpid()) if has_loaded(child, "numpy")]
    assert workers
    for library in ("pydantic", "aiohttp"):
        assert [worker for worker in workers if has_loaded(worker, library)] == []
