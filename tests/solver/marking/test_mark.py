"""`maze mark` on real Java programs."""

import os
import shutil
import signal
import socket
import subprocess
import sys
import time
from contextlib import suppress
from pathlib import Path

import pytest

import solver
from solver.marking import marker
from tests.downloads import download, mark, sheet_in, write_files
from tests.java_programs import program
from tests.mazes import CORRIDOR, TWO_STARTS
from tests.replies import zipped
from tests.teams import DOT_KIT

pytestmark = pytest.mark.skipif(
    not shutil.which("javac") and not os.environ.get("CI"),
    reason="There is no Java compiler on the path.",
)

MAIN = "public static void main(String[] args) throws Exception {"
MAZES = {"mazes/good.txt": CORRIDOR, "mazes/two-starts.txt": TWO_STARTS}
COLUMNS = ["good.txt", "two-starts.txt", "corridor-missing.txt"]
CATEGORIES = ["reporting errors", "solving", "printing"]


def corridor(edits):
    return program("corridor", edits)


def first(statements):
    return corridor({MAIN: MAIN + statements})


def cells(row, columns):
    return [row[column] for column in columns]


@pytest.fixture(scope="module")
def can_confine():
    """Some containers forbid what bubblewrap needs. CI must at least have it installed."""
    if not shutil.which("bwrap") and not os.environ.get("CI"):
        return False
    command = "bwrap --unshare-all --ro-bind / / --proc /proc --dev /dev true"
    return subprocess.run(command.split(), capture_output=True).returncode == 0


@pytest.fixture(scope="module")
def safely(can_confine):
    return [] if can_confine else ["--unconfined"]


@pytest.fixture(scope="module")
def marked(tmp_path_factory, safely):
    """One small class, marked once: its folder, and what the command printed."""
    [accented] = corridor({"package maze;": "// é", "keyboard": "entrée"}).values()
    project = {"P3/src/Solver (1).java": accented.encode("cp1252"), "P3/bin/Solver.class": "stale"}
    teams = {
        "ada": {"P3.zip": zipped(project | {"P3/src/module-info.java": "module P3 {}"})},
        "arrow": corridor({'out.print("> ")': 'out.print("< ")'}),
        "broken": corridor({"out.close();": "out.close() // \x1b[2J"}),
        "flood": first("while (args != null) System.out.println(new char[999]);"),
        "no-main": corridor({"void main": "void start"}),
        "path": first('new File("C:/Users/me/maze.txt").exists();'),
        "unclosed": corridor({"out.close();": ""}),
        "=1+1": {"essay.pdf": ""},
    }
    files = download("D2L", teams) | {"201-80551 - ada - Feb 2, 2026 905 AM/Solver.java": "old"}
    folder = write_files(tmp_path_factory.mktemp("class"), {"d.zip": zipped(files), **MAZES})
    return folder, mark(folder / "d.zip", "--mazes", folder / "mazes", *safely)


def test_every_team_has_a_row_with_the_same_mazes_due(marked):
    folder, result = marked
    rows = sheet_in(folder)
    assert [*rows["ada"]] == [
        *("team", "id", "passed", "due", "look", *CATEGORIES, *COLUMNS, "hint", "note")
    ]
    assert [cells(row, ["team", "id", "passed", "due"]) for row in rows.values()] == [
        ["'=1+1", "208", "0", "3"],
        ["ada", "201", "3", "3"],
        ["arrow", "202", "2", "3"],
        ["broken", "203", "0", "3"],
        ["flood", "204", "0", "3"],
        ["no-main", "205", "0", "3"],
        ["path", "206", "0", "3"],
        ["unclosed", "207", "0", "3"],
    ]
    assert rows["ada"]["note"] == "Only the latest of 2 attempts counts."
    assert (result.exit_code, "ada: 3 of 3 pass\n" in result.stdout) == (1, True)


def test_a_fault_costs_only_its_own_categories(marked):
    rows = sheet_in(marked[0])
    assert cells(rows["arrow"], CATEGORIES) == ["2 of 2", "1 of 1", "0 of 1"]
    assert cells(rows["unclosed"], CATEGORIES) == ["2 of 2", "0 of 1", "0 of 1"]
    assert cells(rows["flood"], [*CATEGORIES, "look"]) == ["0 of 2", "0 of 1", "0 of 1", ""]


@pytest.mark.parametrize(
    ("team", "reason"),
    [
        ("broken", "doesn't compile"),
        ("no-main", "no class with a main"),
        ("path", "opens C:/Users/me/maze.txt"),
        ("'=1+1", "no Java code"),
    ],
)
def test_where_a_person_must_decide_nothing_fails(marked, team, reason):
    row = sheet_in(marked[0])[team]
    assert reason in row["look"]
    assert set(cells(row, CATEGORIES + COLUMNS)) == {"not judged"}


def test_feedback_says_what_happened_and_is_the_teams_own(marked):
    texts = {path.stem: path.read_text("utf-8") for path in marked[0].glob("feedback/*.txt")}
    assert set(texts) == {"1_1", *sheet_in(marked[0])} - {"'=1+1"}
    assert "src/maze/Solver.java:64: error: ';' expected" in texts["broken"]
    assert "good.txt\ntwo-starts.txt\nYour program never stops printing" in texts["flood"]
    assert "good.txt\n" in texts["arrow"]
    assert [team for team in texts if "ada" in texts[team]] == ["ada"]
    assert not any(words in text for words in ("/tmp", "\x1b") for text in texts.values())


def test_the_starter_completes_a_dot_program(tmp_path, safely):
    files = program("dot", {})
    own = "package walks;" + files["MazeSolver.java"]
    starter = {f"starter/{name}": text.replace("'X'", "'.'") for name, text in files.items()}
    write_files(
        tmp_path, {"class/ada/MazeSolver.java": own, "mazes/a/m.txt": DOT_KIT[0].text, **starter}
    )
    options = ["--mazes", tmp_path / "mazes", "--starter", tmp_path / "starter"]
    assert mark(tmp_path / "class", *options, *safely).exit_code == 0
    row = sheet_in(tmp_path)["ada"]
    assert cells(row, ["a/m.txt", "printing", "no crash"]) == ["pass", "right", "right"]
    assert row["note"] == "I added the course's Program5Demo.java."


@pytest.mark.parametrize("confined", [True, False])
def test_only_an_unconfined_program_reaches_files_or_the_network(tmp_path, can_confine, confined):
    if confined and not can_confine:
        pytest.skip("bubblewrap does not work here, so the confinement is not tested.")
    with socket.create_server(("127.0.0.1", 0)) as server:
        prying = first(f"""
            String folder = "{tmp_path.as_posix()[1:]}";
            try {{ new java.net.Socket("127.0.0.1", {server.getsockname()[1]}).close(); }}
            catch (Exception e) {{}}
            try {{ new File(File.separator + folder, "planted").createNewFile(); }}
            catch (Exception e) {{}}
            if (new File(File.separator + folder, "mazes/good.txt").exists()) return;""")
        write_files(tmp_path, download("folders", {"ada": prying}) | {"mazes/good.txt": CORRIDOR})
        options = [] if confined else ["--unconfined"]
        result = mark(tmp_path / "ada", "--mazes", tmp_path / "mazes", *options)
        server.setblocking(False)
        connected = False
        with suppress(BlockingIOError), server.accept()[0]:
            connected = True
    reached = [result.exit_code == 1, (tmp_path / "planted").exists(), connected]
    assert reached == [not confined] * 3


def test_a_link_to_another_teams_work_is_not_followed(tmp_path, safely):
    write_files(tmp_path, {"class/ada/A.java": "class Secret {", "class/bo/essay.pdf": "", **MAZES})
    (tmp_path / "class/bo/A.java").symlink_to(tmp_path / "class/ada/A.java")
    mark(tmp_path / "class", "--mazes", tmp_path / "mazes", *safely)
    assert "only a link" in sheet_in(tmp_path)["bo"]["look"]


DAWDLER = first('while (args != null) { System.out.println("."); Thread.sleep(200); }')


def test_a_program_that_prints_slowly_for_ever_is_stopped(tmp_path, monkeypatch, safely):
    monkeypatch.setattr(marker, "SECONDS_A_TEAM", 1)
    monkeypatch.setattr(marker, "SECONDS_A_MAZE", 0)
    write_files(tmp_path, download("folders", {"ada": DAWDLER}) | MAZES)
    mark(tmp_path / "ada", "--mazes", tmp_path / "mazes", *safely)
    assert "was still running after 1 second" in sheet_in(tmp_path)["ada"]["look"]


def running_with(word):
    """The command lines that hold a word."""
    lines = []
    for path in Path("/proc").glob("[0-9]*/cmdline"):
        with suppress(OSError):
            lines.append(path.read_bytes())
    return [line for line in lines if word.encode() in line]


def wait_until(condition):
    deadline = time.monotonic() + 60
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.05)


@pytest.mark.skipif(sys.platform != "linux", reason="It finds processes in /proc.")
@pytest.mark.parametrize("confined", [True, False])
def test_ctrl_c_leaves_nothing_behind(tmp_path, safely, confined):
    name = f"Dawdler{os.getpid()}"
    source = DAWDLER["Solver.java"].replace("Solver", name)
    write_files(tmp_path, {"ada/A.java": source, "scratch/.keep": "", **MAZES})
    command = [sys.executable, "-m", "solver", "mark", "ada", "--mazes", "mazes"]
    command += [
        "--marks",
        "m.csv",
        "--feedback",
        "out",
        *(safely if confined else ["--unconfined"]),
    ]
    with subprocess.Popen(
        command,
        cwd=tmp_path,
        env=os.environ | {"TMPDIR": str(tmp_path / "scratch")},
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    ) as process:
        try:
            wait_until(lambda: running_with(name))
        finally:
            process.send_signal(signal.SIGINT)
        process.wait(30)
    wait_until(lambda: not running_with(name))
    assert [path.name for path in (tmp_path / "scratch").iterdir()] == [".keep"]
    assert not (tmp_path / "m.csv").exists()


@pytest.mark.parametrize(
    ("tools", "words"),
    [
        ([], "I need a JDK"),
        (["javac"], "it is not installed. Set it up, or else give `--unconfined`"),
        (["javac", "bwrap"], "it fails (no namespaces). Set it up, or else give `--unconfined`"),
    ],
)
def test_without_its_tools_it_explains_and_stops(tmp_path, monkeypatch, tools, words):
    scripts = {
        "javac": f'exec {shutil.which("javac")} "$@"',
        "bwrap": "echo no namespaces >&2; exit 1",
    }
    for tool in tools:
        write_files(tmp_path, {tool: f"#!/bin/sh\n{scripts[tool]}"})
        (tmp_path / tool).chmod(0o755)
    monkeypatch.setenv("PATH", str(tmp_path))
    write_files(tmp_path, download("folders", {"ada": corridor({})}))
    result = mark(tmp_path / "ada", "--assignment", "corridor")
    assert (result.exit_code, result.stderr.count("\n"), words in result.stderr) == (2, 1, True)
    assert not (tmp_path / "marks.csv").exists()


ELSEWHERE = next(maze.text for maze in solver.kit("dot") if maze.is_extra)


@pytest.mark.parametrize(
    ("files", "options", "words"),
    [
        ({"d.zip": zipped({"index.html": ""})}, "--assignment dot", "I found no submissions"),
        ({"d.zip": zipped({})}, "--assignment dot", "I found no submissions"),
        ({"d.zip": "text"}, "--assignment dot", "is not a zip"),
        ({}, "--assignment dot", "File not found."),
        ({}, "", "Say which handout this is"),
        ({"m/a.txt": CORRIDOR}, "--assignment dot --mazes m", "not for the dot handout"),
        ({"m/a.txt": ELSEWHERE}, "--mazes m", "a.txt has another entrance"),
        ({"m/a.txt": "hello"}, "--mazes m", "I cannot read a.txt in `--mazes`."),
        ({"s/a.txt": ""}, "--assignment dot --starter s", "`--starter` folder. There is no Java"),
        ({}, "--assignment dot --marks nowhere/m.csv", "in a folder that exists"),
    ],
)
def test_bad_input_is_refused_before_anything_runs(tmp_path, monkeypatch, files, options, words):
    monkeypatch.chdir(write_files(tmp_path, files))
    result = mark(tmp_path / "d.zip", *options.split())
    assert (result.exit_code, result.stderr.count("\n")) == (2, 1)
    assert words in result.stderr
