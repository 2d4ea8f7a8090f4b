import os
import shutil
import subprocess
import sys

import pytest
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


@pytest.fixture(scope="session")
def jdk():
    """The JDK's folder. Whatever starts Java asks for this."""
    if not shutil.which("javac") and not os.environ.get("CI"):
        pytest.skip("There is no Java compiler on the path.")
    command = ["java", "-XshowSettings:properties", "-version"]
    settings = subprocess.run(command, capture_output=True, text=True).stderr
    return settings.partition("java.home = ")[2].splitlines()[0].removesuffix("/jre")


def pytest_itemcollected(item):
    if "jdk" in item.fixturenames:
        item.add_marker("java")
