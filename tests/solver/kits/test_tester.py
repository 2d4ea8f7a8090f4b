"""`MazeTester.java`, compiled and run on students' programs."""

import os
import shutil
import signal
import subprocess
import time
from pathlib import Path

import pytest

import solver
from solver.kits import tester
from tests.java_programs import (
    QUICK_START,
    compile_java,
    kit_tests,
    program,
    record_in,
    run_tester,
    the_tester,
)
from tests.solver.kits.variations import (
    CANNOT_RUN,
    CORRECT,
    KEYBOARD,
    PROMPT,
    READ_LINE,
    SOLVE,
    STEP,
    with_main,
)

pytestmark = pytest.mark.skipif(
    not shutil.which("javac") and not os.environ.get("CI"),
    reason="There is no Java compiler on the path.",
)

GOOD, BAD, MISSING = "corridor-wide.txt", "corridor-two-starts.txt", "corridor-missing.txt"
TESTS = {
    "corridor": [test for test in kit_tests("corridor") if test[0] in (GOOD, BAD, MISSING)],
    "dot": kit_tests("dot")[:2],
}
STRICT = ("-Xlint:all", "-Werror", "-encoding", "ascii")


@pytest.fixture(scope="module")
def testers(tmp_path_factory):
    """A project for each assignment, with only the tester in it."""
    kits = tmp_path_factory.mktemp("kits")
    for assignment, tests in TESTS.items():
        compile_java(kits / assignment, the_tester(assignment, tests), *STRICT)
    return kits


@pytest.fixture
def project(tmp_path):
    return tmp_path / "My Project"


@pytest.fixture
def build(testers, project):
    def build(assignment, edits):
        shutil.copytree(testers / assignment, project)
        compile_java(project, program(assignment, edits))

    return build


@pytest.fixture
def runs_of(build, project):
    def runs_of(assignment, edits, *options):
        build(assignment, edits)
        ran = run_tester(project, *QUICK_START, *options)
        assert ran.returncode == 0, ran.stderr
        return record_in(project)["runs"]

    return runs_of


def results_in(project):
    """What the checker makes of each maze's run, by the maze's name."""
    report = solver.check_run(solver.files_in_zip((project / "results.zip").read_bytes()))
    return {result.run.name: result for result in report.results}


def passes(project):
    return [result.passed for result in results_in(project).values()]


@pytest.mark.parametrize(
    ("assignment", "name"),
    [(assignment, name) for assignment in CORRECT for name in CORRECT[assignment]],
)
def test_a_correct_program_passes(runs_of, project, assignment, name):
    runs = runs_of(assignment, CORRECT[assignment][name])
    assert {(run["ending"], run["status"]) for run in runs} == {("exit", 0)}
    assert passes(project) == [True] * len(TESTS[assignment])


def test_a_module_with_classes_named_like_javas(project):
    if subprocess.run(["java", "--list-modules"], capture_output=True).returncode:
        pytest.skip("Java 8 has no modules.")
    own = {f"{name}.java": f"package maze; class {name} {{}}" for name in ("Path", "List", "Map")}
    files = program("corridor", own | {"module-info.java": "module Project3 {}"})
    compile_java(project, files | the_tester("corridor", TESTS["corridor"]))
    run_tester(project, launch=("-p", "bin", "-m", "Project3/maze.MazeTester"))
    assert passes(project) == [True] * 3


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
    assert record == {"version": 1, "assignment": "corridor", "main": "maze.Solver"}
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
    (project / "results.zip").unlink()
    assert {file: file.read_bytes() for file in project.rglob("*") if file.is_file()} == before
    assert [*(tmp_path / "temporary").iterdir()] == []


@pytest.mark.parametrize("name", CANNOT_RUN)
def test_it_says_what_to_change_and_leaves_no_results(build, project, name):
    assignment, edits, words = CANNOT_RUN[name]
    build(assignment, edits)
    (project / "results.zip").write_text("an old one")
    ran = run_tester(project)
    assert ran.returncode == 2
    assert words in ran.stderr.splitlines()[-1]
    assert not (project / "results.zip").exists()


def test_a_class_that_javac_did_not_make(build, project):
    build("dot", {})
    (project / "bin/MazeSolver.class").unlink()
    assert "doesn't compile" in run_tester(project).stderr


def test_it_can_be_told_the_main_class(runs_of):
    edits = with_main("MySolver", 'System.out.print("Mine");')
    assert runs_of("corridor", edits, "-Dmaze.main=MySolver")[0]["console"] == "Mine"


@pytest.mark.parametrize(
    ("edits", "files", "words"),
    [
        ({'new PrintWriter(name + ".solved")': "new PrintWriter(System.out)"}, {}, "doesn't write"),
        ({SOLVE: "", 'name + ".solved"': '"out.solved"'}, {"out.solved": ""}, "wrong name"),
        ({"out.close();": ""}, {f"{GOOD}.solved": ""}, "is empty"),
        (
            {SOLVE: 'out.print("\\u00e9\\t\\"\\\\");', ' + ".solved"': ""},
            {GOOD: 'é\t"\\'},
            "wrong name",
        ),
    ],
    ids=["none", "another name", "never closed", "over the maze"],
)
def test_the_files_that_were_written(runs_of, project, edits, files, words):
    assert runs_of("corridor", edits)[0]["files"] == files
    assert words in results_in(project)[GOOD].summary


def test_counts_that_are_not_reset_show_in_the_maze_that_follows(runs_of, project):
    good, bad, _ = runs_of("corridor", {"starts = ends = 0;": ""})
    assert (good["ending"], bad["ending"], bad["files"]) == ("exit", "input", {})
    assert "contains 3 starts and 2 ends" in bad["console"].partition(f"{GOOD}\n")[2]
    assert "Reset your counts" in results_in(project)[BAD].verdict.message


def test_an_exit_status_and_a_name_that_was_never_read(runs_of, project):
    missing = runs_of("corridor", {'System.out.println("File not found.");': "System.exit(3);"})[2]
    assert (missing["ending"], missing["status"], missing["typed"]) == ("exit", 3, f"{MISSING}\n")
    assert "doesn't say that the file is missing" in results_in(project)[MISSING].summary


def test_a_closed_keyboard_stays_closed(runs_of, project):
    edits = {
        PROMPT: PROMPT + "keyboard = new Scanner(System.in);",
        "Scanner file;": "Scanner file; keyboard.close();",
    }
    good, bad, _ = runs_of("corridor", edits)
    assert (good["ending"], bad["ending"]) == ("exit", "crash")
    assert "NoSuchElementException" in bad["console"]
    assert "correct error line, but then it crashes" in results_in(project)[BAD].summary


def test_a_crash_reads_as_it_does_in_an_editor(runs_of, project):
    run = runs_of("corridor", {"column < columns": "column <= columns"})[0]
    assert run["ending"] == "crash"
    assert 'Exception in thread "main" java.lang.StringIndexOutOfBounds' in run["console"]
    assert run["console"].splitlines()[-1].startswith("\tat maze.Solver.main(Solver.java:")
    assert {result.summary for result in results_in(project).values()} == {
        "Your program crashes.",
        "Your program prints the correct error line, but then it crashes.",
    }


def test_a_stack_overflow_keeps_its_first_frames_and_its_stack_trace(runs_of, project):
    run = runs_of("dot", {"makeMove(x, y, x + dx, y + dy)": "makeMove(x, y, hand_x, hand_y)"})[0]
    assert (run["ending"], run["cut"]) == ("crash", True)
    assert len(run["console"]) < 600_000
    assert "MazeTester" not in run["console"]
    verdict = results_in(project)[run["maze"]].verdict
    assert "its stack overflows" in verdict.summary
    assert verdict.suspects[0].endswith("/left")


@pytest.mark.parametrize("stream", ["System.out", "out"])
def test_endless_printing(runs_of, project, stream):
    flood = f'while (!seenBad) {stream}.println("{"again " * 50}");'
    edits = {
        KEYBOARD: KEYBOARD + "boolean seenBad = false;",
        "continue;": "seenBad = true; continue;",
        SOLVE: flood,
    }
    good, bad, _ = runs_of("corridor", edits)
    assert (good["ending"], good["cut"], bad["ending"]) == ("flood", True, "exit")
    assert 200_000 < len(good["console"] + good["files"][f"{GOOD}.solved"]) < 300_000
    assert "never stops printing" in results_in(project)[GOOD].summary


def test_input_that_enter_does_not_satisfy(runs_of):
    edits = {'solved!");': f'solved!"); {READ_LINE}; new Scanner(System.in).nextInt();'}
    assert [run["ending"] for run in runs_of("dot", edits)] == ["input", "input"]


def test_silence_is_stopped_but_slow_frames_are_not(runs_of, project):
    slow_then_stuck = "if (maze[1][3] == 'F') Thread.sleep(15); else while (x > 1) {}"
    slow, stuck = runs_of("dot", {STEP: STEP + slow_then_stuck}, "-Dmaze.seconds=1")
    assert (slow["ending"], stuck["ending"], stuck["seconds"]) == ("exit", "timeout", 1)
    assert slow["seconds"] >= 1
    assert "X X X" in stuck["console"]
    assert "still running after 1 second," in results_in(project)[stuck["maze"]].summary


def test_a_name_outside_the_scratch_folder_is_not_written(runs_of, tmp_path):
    (tmp_path / "temporary").mkdir()
    edits = {'"maze.txt"': '"../../maze.txt"'}
    runs = runs_of("dot", edits, f"-Djava.io.tmpdir={tmp_path / 'temporary'}")
    assert "FileNotFoundException" in runs[0]["console"]
    assert [*(tmp_path / "temporary").iterdir()] == []


def wait_until(is_so):
    deadline = time.monotonic() + 30
    while not is_so():
        assert time.monotonic() < deadline
        time.sleep(0.05)


@pytest.mark.skipif(not Path("/proc/self").exists(), reason="It looks for the child in /proc.")
@pytest.mark.parametrize("stop", ["SIGINT", "SIGKILL"])
def test_stopping_the_tester_stops_the_program(build, project, tmp_path, stop):
    says_who = 'out.print(new File("/proc/self").getCanonicalFile().getName()); out.close();'
    build("corridor", {SOLVE: says_who + "while (rows > 0) Thread.sleep(50);"})
    options = ["-Dmaze.seconds=100", f"-Djava.io.tmpdir={tmp_path}", "-cp", "bin"]
    hears_ctrl_c = ["env", "--default-signal=INT"]  # A job in the background does not.
    command = [*hears_ctrl_c, "java", *options, "maze.MazeTester"]

    def child():
        return "".join(file.read_text() for file in tmp_path.glob("maze-tester*/*/*.solved"))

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


def test_a_courses_mazes_arrive_unchanged(project):
    texts = {
        "large.txt": ("█" * 300 + "\n") * 300,
        "one row.txt": "🧱" * 30_000,
        "odd.txt": '"\\u000a é\\u0041 \\\\ */ \0\t\r\n\u2028 // END KIT',
        "empty.txt": "",
    }
    copies = f"""java.nio.file.Path file = java.nio.file.Paths.get({READ_LINE});
        java.nio.file.Files.copy(file, file.resolveSibling("copy"));"""
    files = the_tester("corridor", [(name, text, False) for name, text in texts.items()])
    compile_java(project, files | with_main("Copy", copies), "-encoding", "ascii")
    run_tester(project)
    runs = record_in(project)["runs"]
    assert {run["maze"]: run["text"] for run in runs} == texts
    assert {run["maze"]: run["files"]["copy"] for run in runs} == texts


def test_the_most_mazes_that_it_holds(project):
    text = "#" * (tester.MAX_CHARACTERS // tester.MAX_TESTS)
    tests = [(f"{number}.txt", text, False) for number in range(tester.MAX_TESTS)]
    compile_java(project, the_tester("corridor", tests), *STRICT)
    for too_much in ([*tests, ("more.txt", None, True)], [("big.txt", text * 1001, False)]):
        with pytest.raises(ValueError, match="at most 1,000 mazes, of 4,000,000 characters"):
            tester.tester_source("corridor", too_much)
