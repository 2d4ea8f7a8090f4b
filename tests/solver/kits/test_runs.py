"""What the tester records of a run, however the program ends."""

import json
import signal
import subprocess
import time
from pathlib import Path

import pytest

import solver
from tests.java_programs import (
    record_in,
    run_tester,
)
from tests.solver.kits.projects import BAD, GOOD, MISSING, TESTS, line_of, passes
from tests.solver.kits.variations import (
    HEAD,
    KEYBOARD,
    MENU,
    PROMPT,
    READ_LINE,
    SOLVE,
    START,
    STEP,
)


def test_what_it_prints_records_and_leaves(build, project, tmp_path):
    build("corridor", {})
    for name in (GOOD, f"{GOOD}.solved"):
        (project / name).write_text("mine")
    (tmp_path / "temporary").mkdir()
    before = {file: file.read_bytes() for file in project.rglob("*") if file.is_file()}
    ran = run_tester(project, f"-Djava.io.tmpdir={tmp_path / 'temporary'}")
    assert ran.stdout.splitlines() == [
        "Running maze.Solver on the corridor mazes.",
        *(f"1 of 3: {GOOD}", f"2 of 3: {BAD}", f"3 of 3: {MISSING}"),
        "Now give this file to /check in Discord, or to maze check:",
        str(project.resolve() / "results.zip"),
    ]
    record = record_in(project)
    runs = record.pop("runs")
    assert record == {
        "version": 2,
        "assignment": "corridor",
        "main": "maze.Solver",
        "paths": [],
        "reads_file": True,
        "method": None,
        "first_call": None,
        "rows_first": False,
        "probes": [],
    }
    assert [(run["maze"], run["text"], bool(run["then"])) for run in runs] == TESTS["corridor"]
    [solved] = [maze.expected for maze in solver.kit("corridor") if maze.name == GOOD]
    assert isinstance(runs[2].pop("seconds"), int)
    assert runs[2] == {
        "maze": MISSING,
        "text": None,
        "then": GOOD,
        "typed": f"{MISSING}\n{GOOD}\n",
        "console": f"Enter maze file name: {MISSING}\nFile not found.\n"
        f"Enter maze file name: {GOOD}\n",
        "files": {f"{GOOD}.solved": solved},
        "cut": False,
        "ending": "exit",
        "status": 0,
    }
    assert passes(project)
    (project / "results.zip").unlink()
    assert {file: file.read_bytes() for file in project.rglob("*") if file.is_file()} == before
    assert [*(tmp_path / "temporary").iterdir()] == []


@pytest.mark.parametrize(
    ("edits", "files"),
    [
        ({'new PrintWriter(name + ".solved")': "new PrintWriter(System.out)"}, {}),
        ({SOLVE: "", 'name + ".solved"': '"out.solved"'}, {"out.solved": ""}),
        ({"out.close();": ""}, {f"{GOOD}.solved": ""}),
        ({SOLVE: 'out.print("\\u00e9\\t\\1\\"\\\\");', ' + ".solved"': ""}, {GOOD: 'é\t\1"\\'}),
    ],
    ids=["none", "another name", "never closed", "over the maze"],
)
def test_the_files_that_were_written(runs_of, edits, files):
    assert runs_of("corridor", edits)[0]["files"] == files


def test_counts_that_are_not_reset_show_in_the_maze_that_follows(runs_of):
    good, bad, _ = runs_of("corridor", {"starts = ends = 0;": ""})
    assert (good["ending"], bad["ending"], bad["files"]) == ("exit", "input", {})
    assert "contains 3 starts and 2 ends" in bad["console"].partition(f"{GOOD}\n")[2]


def test_an_exit_status_and_a_name_that_was_never_read(runs_of):
    missing = runs_of("corridor", {'System.out.println("File not found.");': "System.exit(3);"})[2]
    assert (missing["ending"], missing["status"], missing["typed"]) == ("exit", 3, f"{MISSING}\n")


def test_a_closed_keyboard_stays_closed(runs_of):
    edits = {
        PROMPT: PROMPT + "keyboard = new Scanner(System.in);",
        "Scanner file;": "Scanner file; keyboard.close();",
    }
    good, bad, _ = runs_of("corridor", edits)
    assert (good["ending"], bad["ending"]) == ("exit", "crash")
    assert "NoSuchElementException" in bad["console"]


def test_a_crash_reads_as_it_does_in_an_editor(runs_of, project):
    run = runs_of("dot", {STEP: STEP + "if (x == 1) throw new IllegalStateException();"})[0]
    assert (run["ending"], run["cut"]) == ("crash", False)
    assert run["console"].splitlines()[-5:] == [
        'Exception in thread "main" java.lang.IllegalStateException',
        f"\tat MazeSolver.makeMove(MazeSolver.java:{line_of(STEP, project)})",
        f"\tat MazeSolver.makeMove(MazeSolver.java:{line_of('makeMove(x + dx', project)})",
        f"\tat MazeSolver.solveMaze(MazeSolver.java:{line_of(START, project)})",
        "\tat Program5Demo.main(Program5Demo.java:7)",
    ]


def test_a_runaway_keeps_three_walks_of_frames_and_the_top_of_its_stack_trace(runs_of, project):
    spins = "makeMove(x, y, hand_x, hand_y)"
    # It prints more than a flood on the way down, and must still get to its stack overflow.
    edits = {"makeMove(x, y, x + dx, y + dy)": spins, 'cell + " "': 'cell + "\\t"'}
    edits[HEAD] = "int calls;" + HEAD
    edits[STEP] = STEP + "if (++calls == 2000) System.out.write(new byte[17 << 20]);"
    for run in runs_of("dot", edits):
        frames, _, trace = run["console"].partition('Exception in thread "main" ')
        steps = len(solver.walk(solver.parse(run["text"])))
        assert (run["ending"], run["cut"]) == ("crash", True)
        assert 2.5 * steps < frames.count("F") < 3.5 * steps
        call = f"\tat MazeSolver.makeMove(MazeSolver.java:{line_of(spins, project)})"
        assert trace.splitlines() == ["java.lang.StackOverflowError", *[call] * 29]


def test_a_walk_that_is_only_wordy_is_kept_whole(runs_of, project):
    runs = runs_of("dot", {STEP: STEP + "printMaze(maze);" * 4})
    assert [run["cut"] for run in runs] == [False, False]
    assert all(run["console"].endswith("solved!\n") for run in runs)


@pytest.mark.parametrize("stream", ["System.out", "out"])
def test_endless_printing(runs_of, stream):
    edits = {
        KEYBOARD: KEYBOARD + "boolean seenBad = false;",
        "continue;": "seenBad = true; continue;",
        SOLVE: f"while (!seenBad) {stream}.println(new char[300]);",
    }
    good, bad, _ = runs_of("corridor", edits)
    assert (good["ending"], good["cut"], bad["ending"]) == ("flood", True, "exit")
    assert 5_000 < len(json.dumps(good)) < 20_000


def test_input_that_enter_does_not_satisfy(runs_of):
    edits = {'solved!");': f'solved!"); {READ_LINE}; new Scanner(System.in).nextInt();'}
    assert [run["ending"] for run in runs_of("dot", edits)] == ["input", "input"]


def test_a_hang_on_one_maze_changes_nothing_for_the_others(runs_of):
    hangs = f'while (name.equals("{GOOD}") && !seen || name.equals("{MISSING}")) {{}} seen = true;'
    edits = {
        KEYBOARD: KEYBOARD + "boolean seen = false;",
        "Scanner file;": f"Scanner file; {hangs}",
    }
    runs = runs_of("corridor", edits, "-Dmaze.seconds=1")
    assert [run["ending"] for run in runs] == ["timeout", "exit", "timeout"]
    assert (runs[0]["seconds"], runs[2]["seconds"]) == (1, 1)
    assert runs[0]["console"] == f"Enter maze file name: {GOOD}\n"


@pytest.mark.parametrize(
    ("assignment", "edits", "words"),
    [
        ("corridor", {KEYBOARD: KEYBOARD + MENU}, "InputMismatchException"),
        ("corridor", {"name: ": "name (maze 1): ", "n < columns": "n <= columns"}, "OutOfBounds"),
        ("dot", {"maze[y][x]": "maze[x][y]"}, "# # X # # # # # # # # # \n"),
    ],
    ids=["a menu", "a digit in the prompt", "swapped indexes"],
)
def test_an_odd_program_is_recorded_and_not_refused(record_of, assignment, edits, words):
    record = record_of(assignment, edits)
    assert words in record["runs"][0]["console"]
    assert (record["reads_file"], record["rows_first"]) == (True, False)


def wait_until(is_so):
    deadline = time.monotonic() + 300
    while not is_so():
        assert time.monotonic() < deadline
        time.sleep(0.05)


@pytest.mark.skipif(not Path("/proc/self").exists(), reason="It looks for the child in /proc.")
@pytest.mark.parametrize("stop", ["SIGINT", "SIGKILL"])
def test_stopping_the_tester_stops_the_program(build, project, tmp_path, stop):
    itself = 'java.nio.file.FileSystems.getDefault().getPath("/proc/self").toRealPath()'
    says_who = f"out.print({itself}.getFileName()); out.close();"
    build("corridor", {SOLVE: says_who + "while (rows > 0) Thread.sleep(50);"})
    options = ["-Dmaze.seconds=100", f"-Djava.io.tmpdir={tmp_path}", "-cp", "bin"]
    hears_ctrl_c = ["env", "--default-signal=INT"]  # A job in the background does not.
    command = [*hears_ctrl_c, "java", *options, "maze.MazeTester"]

    def child():
        return "".join(file.read_text() for file in tmp_path.glob("maze-tester*/*/*/*.solved"))

    def has_ended(stat):
        try:
            return ") Z " in stat.read_text()
        except OSError:
            return True

    with subprocess.Popen(command, cwd=project, stdout=subprocess.DEVNULL) as running:
        wait_until(child)
        stat = Path("/proc", child(), "stat")
        assert not has_ended(stat)
        running.send_signal(getattr(signal, stop))
    wait_until(lambda: has_ended(stat))
    assert not (project / "results.zip").exists()
