import os
import sys

from hypothesis import HealthCheck, settings

# Tests run the loops as small jobs do, in any order. test_uncompiled.py compares the two modes.
sys.modules["numba"] = None

# Many tests start a process, and with this set each would compile the whole source again.
os.environ.pop("PYTHONDONTWRITEBYTECODE", None)

settings.register_profile(
    "seeded",
    derandomize=True,
    deadline=None,
    database=None,
    max_examples=int(os.environ.get("EXAMPLES", "30")),
    suppress_health_check=list(HealthCheck),
)
settings.load_profile("seeded")
