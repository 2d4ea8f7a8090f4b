"""`maze mark` on real Java programs."""

import os
import re
import signal
import socket
import subprocess
import sys
import time
from contextlib import suppress
from pathlib import Path

import pytest

from solver.marking import marker
from tests.downloads import download, mark, sheet_in, write_files
from tests.java_programs import program
from tests.mazes import CORRIDOR, TWO_STARTS
from tests.replies import zipped

MAIN = "public static void main(String[] args) throws Exception {"
MAZES = {"mazes/good.txt": CORRIDOR, "mazes/two-starts.txt": TWO_STARTS}
COLUMNS = ["good.txt", "two-starts.txt", "corridor-missing.txt"]
CATEGORIES = ["reading", "reporting errors", "solving", "printing"]


STUB = """
    try (PrintWriter stub = new PrintWriter(new Scanner(System.in).nextLine() + ".solved")) {
        stub.println("No path found.");
    }
    if (args != null) return;"""


def corridor(edits):
    return program("corridor", edits)


def first(statements):
    return corridor({MAIN: MAIN + statements})


def cells(row, columns):
    return [row[column] for column in columns]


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
        "stub": first(STUB),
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
        *("team", "id", "passed", "due", "look", "points", "undecided"),
        *(*CATEGORIES, *COLUMNS, "hint", "note"),
    ]
    assert [cells(row, ["team", "id", "passed", "due"]) for row in rows.values()] == [
        ["'=1+1", "208", "0", "3"],
        ["ada", "201", "3", "3"],
        ["arrow", "202", "2", "3"],
        ["broken", "203", "0", "3"],
        ["flood", "204", "0", "3"],
        ["no-main", "205", "0", "3"],
        ["stub", "206", "0", "3"],
        ["unclosed", "207", "0", "3"],
    ]
    assert rows["ada"]["note"] == "Only the latest of 2 attempts counts."
    assert (result.exit_code, "ada: 3 of 3 pass, 85 points, 15 undecided\n" in result.stdout) == (
        1,
        True,
    )


def test_a_fault_costs_only_its_own_categories(marked):
    rows = sheet_in(marked[0])
    found = {team: cells(row, [*CATEGORIES, "points", "undecided"]) for team, row in rows.items()}
    assert found["ada"] == ["1 of 1", "2 of 2", "1 of 1", "1 of 1", "85", "15"]
    assert found["arrow"] == ["1 of 1", "2 of 2", "1 of 1", "0 of 1", "60", "15"]
    assert found["unclosed"] == ["1 of 1", "2 of 2", "0 of 1", "0 of 1", "30", "15"]
    assert found["flood"] == found["stub"] == ["0 of 1", "0 of 2", "0 of 1", "0 of 1", "0", "15"]


@pytest.mark.parametrize(
    ("team", "reason"),
    [
        ("broken", "doesn't compile. The handout gives 0 points for that."),
        ("no-main", "no class with a main"),
        ("'=1+1", "no Java code"),
    ],
)
def test_where_a_person_must_decide_nothing_fails(marked, team, reason):
    row = sheet_in(marked[0])[team]
    assert reason in row["look"]
    assert set(cells(row, CATEGORIES + COLUMNS)) == {"not judged"}
    assert cells(row, ["points", "undecided"]) == ["", "100"]


def test_feedback_says_what_happened_and_is_the_teams_own(marked):
    texts = {path.stem: path.read_text("utf-8") for path in marked[0].glob("feedback/*.txt")}
    assert set(texts) == {"1_1", *sheet_in(marked[0])} - {"'=1+1"}
    assert "src/maze/Solver.java:64: error: ';' expected" in texts["broken"]
    assert "good.txt\nYour program never stops printing" in texts["flood"]
    assert texts["arrow"].split("\n\n")[1].splitlines() == [
        "The tests give your program 60 of the 100 points. A person will award up to 15 more, for "
        "the testing plan and style. Your marker has the last word.",
        "Printing the solution cost you 25 of its 25 points. It was right in 0 of 1 test.",
    ]
    assert [team for team in texts if "ada" in texts[team]] == ["ada"]
    assert not any(words in text for words in ("/tmp", "\x1b") for text in texts.values())


def test_the_page_is_beside_the_sheet_and_marks_the_line_that_does_not_compile(marked):
    [line] = re.findall(
        r'<li class="faulty".*?</li>', (marked[0] / "marks.html").read_text("utf-8")
    )
    assert re.sub("<.*?>", "", line).strip() == "out.close() // \ufffd[2J"


@pytest.mark.parametrize("confined", [True, False])
def test_only_an_unconfined_program_reaches_files_or_the_network(tmp_path, can_confine, confined):
    if confined and not can_confine:
        pytest.skip("bubblewrap does not work here, so the confinement is not tested.")
    with socket.create_server(("127.0.0.1", 0)) as server:
        prying = first(f"""
            // The tester would move a plain path into the program's own folder.
            java.net.URI folder = new java.net.URI("{tmp_path.as_uri()}/");
            try {{ new java.net.Socket("127.0.0.1", {server.getsockname()[1]}).close(); }}
            catch (Exception e) {{}}
            try {{ new File(folder.resolve("planted")).createNewFile(); }}
            catch (Exception e) {{}}
            if (new File(folder.resolve("mazes/good.txt")).exists()) return;""")
        write_files(tmp_path, download("folders", {"ada": prying}) | {"mazes/good.txt": CORRIDOR})
        options = [] if confined else ["--unconfined"]
        result = mark(tmp_path / "ada", "--mazes", tmp_path / "mazes", *options)
        server.setblocking(False)
        connected = False
        with suppress(BlockingIOError), server.accept()[0]:
            connected = True
    reached = [result.exit_code == 1, (tmp_path / "planted").exists(), connected]
    assert reached == [not confined] * 3


DAWDLER = first(
    'while (args != null) { System.out.println("."); Thread.currentThread().join(200); }'
)


def test_a_slow_printer_is_stopped_and_a_link_to_its_work_is_not_followed(
    tmp_path, monkeypatch, safely
):
    monkeypatch.setattr(marker, "SECONDS_A_TEAM", 1)
    monkeypatch.setattr(marker, "SECONDS_A_MAZE", 0)
    teams = {"class/ada/Solver.java": DAWDLER["Solver.java"], "class/bo/essay.pdf": ""}
    write_files(tmp_path, teams | MAZES)
    (tmp_path / "class/bo/Solver.java").symlink_to(tmp_path / "class/ada/Solver.java")
    mark(tmp_path / "class", "--mazes", tmp_path / "mazes", *safely)
    assert "was still running after 1 second" in sheet_in(tmp_path)["ada"]["look"]
    assert "only a link" in sheet_in(tmp_path)["bo"]["look"]


def running_with(word):
    """The command lines that hold a word."""
    lines = []
    for path in Path("/proc").glob("[0-9]*/cmdline"):
        with suppress(OSError):
            lines.append(path.read_bytes())
    return [line for line in lines if word.encode() in line]


def wait_until(condition):
    deadline = time.monotonic() + 300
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
        process.wait(300)
    wait_until(lambda: not running_with(name))
    assert [path.name for path in (tmp_path / "scratch").iterdir()] == [".keep"]
    assert not (tmp_path / "m.csv").exists()


@pytest.mark.parametrize(
    ("files", "options", "words"),
    [
        ({"d.zip": zipped({"index.html": ""})}, "--assignment dot", "I found no submissions"),
        ({"d.zip": zipped({})}, "--assignment dot", "I found no submissions"),
        ({"d.zip": "text"}, "--assignment dot", "is not a zip"),
        ({}, "--assignment dot", "File not found."),
        ({}, "", "Say which handout this is"),
        ({"m/a.txt": CORRIDOR[4:]}, "--mazes m", "a.txt in `--mazes` has no size above it"),
        (
            {"m/a.txt": CORRIDOR},
            "--assignment dot --mazes m",
            "a.txt in `--mazes` is not a dot maze",
        ),
        ({}, "--assignment dot --marks m.html", "The page is written beside it."),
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
