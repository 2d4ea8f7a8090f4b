import os
from pathlib import Path

import pytest
from hypothesis import HealthCheck, settings

import solver

# Numba's cache does not record this setting, so checked loops need a cache of their own.
os.environ["NUMBA_BOUNDSCHECK"] = "1"
os.environ["NUMBA_CACHE_DIR"] = str(Path(__file__).parent / ".numba_cache")

settings.register_profile(
    "seeded",
    derandomize=True,
    deadline=None,
    database=None,
    max_examples=int(os.environ.get("EXAMPLES", "150")),
    suppress_health_check=list(HealthCheck),
)
settings.load_profile("seeded")


@pytest.fixture(autouse=True, scope="session")
def compiled_loops():
    """Otherwise the order of the tests would decide which of them ran the loops uncompiled."""
    solver.warm_up()
