"""What `make` does with the Python that it finds. `make wheels` checks the packages."""

import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from tests.mazes import ROOT

pytestmark = pytest.mark.skipif(not shutil.which("make"), reason="There is no make on the path.")

OLD_PYTHON = f"""exec "{sys.executable}" -c "import sys; sys.version_info = (3, 10, 13); $2" """
WITHOUT_PIP = f'exec "{sys.executable}" "$@" --without-pip'
"""Installing pip is nearly all of the time that making an environment takes."""
NO_ENSUREPIP = '[ "$1" = -c ] || { mkdir -p .venv/bin; exit 1; }'


@pytest.fixture(autouse=True)
def clone(tmp_path, monkeypatch):
    (tmp_path / "clone").mkdir()
    monkeypatch.chdir(tmp_path / "clone")
    for name in ("Makefile", "pyproject.toml", "constraints.txt"):
        shutil.copy(ROOT / name, name)


def script(path, text):
    Path(path).parent.mkdir(parents=True, exist_ok=True)
    Path(path).write_text(f"#!/bin/sh\n{text}\n")
    Path(path).chmod(0o755)


def make(target, python):
    command = ["make", "--no-print-directory", target, f"PYTHON={python}"]
    return subprocess.run(command, capture_output=True, text=True)


@pytest.mark.parametrize("python", ["../old", "../absent"])
def test_too_old_a_python_gets_one_sentence_and_leaves_nothing(python):
    script("../old", OLD_PYTHON)
    run = make("demo", python)
    [line] = (run.stdout + run.stderr).splitlines()
    assert f"{python} is not Python 3.11 or later, so name one that is" in line
    assert "make demo PYTHON=" in line
    assert (run.returncode, Path(".venv").exists()) == (2, False)


def test_an_environment_that_is_only_half_made_is_removed():
    script("../python", NO_ENSUREPIP)
    assert (make("demo", "../python").returncode, Path(".venv").exists()) == (2, False)


def test_an_environment_of_too_old_a_python_is_replaced_and_a_good_one_is_kept():
    script(".venv/bin/python", OLD_PYTHON)
    script("../python", WITHOUT_PIP)
    assert make(".venv/bin/python", "../python").returncode == 0
    assert Path(".venv/pyvenv.cfg").exists()
    assert make(".venv/bin/python", "../absent").returncode == 0
