import os
import shutil
import subprocess

import pytest


@pytest.fixture(scope="session")
def can_confine(jdk):
    """Some containers forbid what bubblewrap needs. CI must at least have it installed."""
    if not shutil.which("bwrap") and not os.environ.get("CI"):
        return False
    command = "bwrap --unshare-all --ro-bind / / --proc /proc --dev /dev true"
    return subprocess.run(command.split(), capture_output=True).returncode == 0


@pytest.fixture(scope="session")
def safely(can_confine):
    return [] if can_confine else ["--unconfined"]
