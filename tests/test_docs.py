"""The docs' examples are run. A `text` block is `maze.txt` for the `console` block after it.

A `summary` block is the bot's reply to the tester's record of a program with the wrong order.
"""

import doctest
import re
import shlex
import shutil
from pathlib import Path

import pytest
from click.testing import CliRunner

import solver
from bot.features.run_summary import run_reply
from bot.reply import UPLOAD_LIMIT, File
from solver.cli import app
from tests.mazes import ROOT
from tests.teams import corridor_record, results_zip

PAGES = [ROOT / "README.md", *sorted(ROOT.glob("docs/*.md"))]
EXAMPLE = re.compile(r"(?:```text\n([^`]*)```\s*)?```console\n\$ maze (.*)\n((?s:.*?))```")
EXAMPLES = [
    pytest.param(*match.groups(), id=f"{page.stem}-{number}")
    for page in PAGES
    for number, match in enumerate(EXAMPLE.finditer(page.read_text("utf-8")), 1)
]


@pytest.mark.parametrize(("text", "command", "output"), EXAMPLES)
def test_command_line_examples(text, command, output, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("maze.txt").write_text(text or "", "utf-8")
    shutil.copytree(ROOT / "examples", "examples")
    printed = CliRunner().invoke(app, shlex.split(command)).output
    assert [line.rstrip() for line in printed.splitlines()] == output.splitlines()


def test_every_console_block_is_one_of_those_examples():
    assert sum(page.read_text("utf-8").count("```console") for page in PAGES) == len(EXAMPLES)


def test_the_summary_of_a_run():
    record = corridor_record(first="^>v<", calls="^>v<")
    report = solver.check_run(solver.files_in_zip(results_zip(record)))
    reply = run_reply(report, File("checked.zip", b""), UPLOAD_LIMIT, plan=False)
    assert f"```summary\n{reply.text}\n```" in (ROOT / "docs/using.md").read_text("utf-8")


def test_library_examples(monkeypatch):
    monkeypatch.chdir(ROOT)
    text = (ROOT / "docs/library.md").read_text("utf-8").replace("```", "")
    results = doctest.DocTestRunner().run(doctest.DocTestParser().get_doctest(text, {}, "", "", 0))
    assert results.attempted
    assert not results.failed


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    targets = re.findall(r"\]\((?!https://)([^)#]+)", page.read_text("utf-8"))
    assert [target for target in targets if not (page.parent / target).exists()] == []
