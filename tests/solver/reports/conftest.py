from pathlib import Path

import pytest
from click.testing import CliRunner

from solver.cli import app
from tests.solver.reports.classes import (
    MAZES,
    in_folders,
)


@pytest.fixture
def mark(tmp_path, monkeypatch):
    """Write a class and its mazes, and run `maze check` on them."""
    monkeypatch.chdir(tmp_path)

    def run(teams, *options):
        for name, text in in_folders({"class": in_folders(teams), "mazes": MAZES}).items():
            Path(name).parent.mkdir(parents=True, exist_ok=True)
            Path(name).write_text(text, "utf-8")
        arguments = ["check", "class", "--mazes", "mazes", *options]
        return CliRunner().invoke(app, arguments, catch_exceptions=False)

    return run
