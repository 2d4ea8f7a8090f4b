"""The docs' examples are run. A `text` block is `maze.txt` for the `console` block after it.

A `summary` block is the bot's reply to `examples/run`.
"""

import doctest
import os
import re
import shlex
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
from click.testing import CliRunner

import solver
from bot import load_config
from bot.features.run_summary import run_reply
from bot.reply import UPLOAD_LIMIT, File
from solver.cli import app
from tests.mazes import ROOT, SEALED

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
    report = solver.check_run(solver.files_in_folder(ROOT / "examples/run"))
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


def blocks(page, language):
    return re.findall(rf"```{language}\n(.*?)```", (ROOT / page).read_text("utf-8"), re.DOTALL)


def test_another_course_from_an_empty_folder_to_a_verdict(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("mazes").mkdir()
    files = {"toml": "config.toml", "maze": "mazes/week1.txt", "output": "week1.out"}
    for language, name in files.items():
        Path(name).write_text(blocks("docs/hosting.md", language)[0])
    command, verdict = blocks("docs/hosting.md", "verdict")[0].split("\n", 1)
    assert CliRunner().invoke(app, command.split()[2:]).output == verdict
    assert load_config().course.value.example() == Path("mazes/week1.txt").read_text()


SAYS_NO_PATH = """
package maze;
public class Solver {
    public static void main(String[] arguments) throws Exception {
        String name = new java.util.Scanner(System.in).nextLine();
        while (name == null) System.out.println("trying");
        try (var file = new java.io.PrintWriter(name + ".solved")) {
            file.println("No path found.");
        }
    }
}"""


@pytest.mark.skipif(not shutil.which("javac"), reason="There is no Java compiler on the path.")
def test_from_a_download_of_java_files_to_the_marks_sheet(tmp_path):
    programs = {
        "ada": SAYS_NO_PATH,
        "bo": SAYS_NO_PATH.replace("name == null", "name != null"),
        "cy": SAYS_NO_PATH.replace(";", ""),
    }
    files = {f"download/{team}_204_99317_Solver-1.java": text for team, text in programs.items()}
    for name, text in (files | {"mazes/sealed.txt": SEALED}).items():
        (tmp_path / name).parent.mkdir(exist_ok=True)
        (tmp_path / name).write_text(text)
    script = "".join(blocks("docs/marking.md", "sh")[1:]).replace("KILL 10", "KILL 4")
    path = os.pathsep.join([str(Path(sys.executable).parent), os.environ["PATH"]])
    subprocess.run(["bash", "-c", script], cwd=tmp_path, env=os.environ | {"PATH": path})
    rows = (tmp_path / "marks.csv").read_text("utf-8").splitlines()[1:]
    marks = ["ada,1,1,pass", "bo,0,1,not judged", "cy,0,1,missing"]
    assert [",".join(row.split(",")[:4]) for row in rows] == marks
    assert (tmp_path / "outputs/bo/sealed.txt.out").stat().st_size <= 2 << 20
