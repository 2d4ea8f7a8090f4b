"""`MazeTester.java`, compiled and run on students' programs."""

import json
import os
import random
import shutil
import signal
import subprocess
import time
from pathlib import Path

import pytest

import solver
from solver.kits import tester
from tests.java_programs import (
    JAVA,
    QUICK_START,
    compile_java,
    kit_tests,
    program,
    record_in,
    run_tester,
    the_tester,
)
from tests.java_slips import FACINGS, FORWARD, KINDS, slipped
from tests.solver.kits.variations import (
    CANNOT_RUN,
    CORRECT,
    HEAD,
    KEYBOARD,
    MENU,
    OPEN,
    OWN_PATHS,
    PROMPT,
    READ_LINE,
    ROWS_FIRST,
    SOLVE,
    START,
    STEP,
    starting_at,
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
def record_of(build, project):
    def record_of(assignment, edits, *options):
        build(assignment, edits)
        ran = run_tester(project, *QUICK_START, *options)
        assert ran.returncode == 0, ran.stderr
        return record_in(project)

    return record_of


@pytest.fixture
def runs_of(record_of):
    return lambda *arguments: record_of(*arguments)["runs"]


def passes(project):
    """Whether the checker passes every run."""
    return solver.check_run(solver.files_in_zip((project / "results.zip").read_bytes())).passed


def line_of(code, project):
    lines = (project / "src/MazeSolver.java").read_text().splitlines()
    [number] = [number for number, line in enumerate(lines, 1) if code in line]
    return number


def java_version():
    said = subprocess.run(["java", "-version"], capture_output=True, text=True).stderr
    return int(said.split('"')[1].removeprefix("1.").split(".")[0])


@pytest.mark.parametrize(
    ("assignment", "name"),
    [(assignment, name) for assignment in CORRECT for name in CORRECT[assignment]],
)
def test_a_correct_program_passes(runs_of, project, assignment, name):
    runs = runs_of(assignment, CORRECT[assignment][name])
    assert {(run["ending"], run["status"]) for run in runs} == {("exit", 0)}
    assert len(runs) == len(TESTS[assignment])
    assert passes(project)


def test_a_module_with_classes_named_like_javas(project):
    if java_version() == 8:
        pytest.skip("Java 8 has no modules.")
    own = {f"{name}.java": f"package maze; class {name} {{}}" for name in ("Path", "List", "Run")}
    files = program("corridor", own | {"module-info.java": "module Project3 {}"})
    compile_java(project, files | the_tester("corridor", TESTS["corridor"]))
    run_tester(project, launch=("-p", "bin", "-m", "Project3/maze.MazeTester"))
    assert passes(project)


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
    runs = runs_of("corridor", edits, "-Dmaze.seconds=2")
    assert [run["ending"] for run in runs] == ["timeout", "exit", "timeout"]
    assert (runs[0]["seconds"], runs[2]["seconds"]) == (2, 2)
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


@pytest.mark.parametrize("name", OWN_PATHS)
def test_a_path_of_its_authors_leads_to_the_maze(record_of, project, tmp_path, name):
    edits, paths = OWN_PATHS[name]
    (tmp_path / "temporary").mkdir()
    assert record_of("dot", edits, f"-Djava.io.tmpdir={tmp_path / 'temporary'}")["paths"] == paths
    assert passes(project)
    assert [*(tmp_path / "temporary").iterdir()] == []


def test_the_files_at_its_authors_path_are_left_alone(record_of, project, tmp_path):
    own = tmp_path / "mazes"
    own.mkdir()
    (own / GOOD).write_text("mine")
    edits = {"File(name": f'File("{own}/" + name', "Writer(name": f'Writer("{own}/" + name'}
    assert record_of("corridor", edits)["paths"] == [f"{own}/{GOOD}", f"{own}/{GOOD}.solved"]
    assert passes(project)
    assert {file.name: file.read_text() for file in own.iterdir()} == {GOOD: "mine"}


def test_a_corridor_program_is_given_the_name_that_it_takes_from_args(runs_of):
    run = runs_of("corridor", {"keyboard.nextLine()": "args[0]", "continue;": "return;"})[0]
    assert (run["typed"], [*run["files"]]) == ("", [f"{GOOD}.solved"])


@pytest.mark.parametrize("opens", ["", "new File(filename).exists();"])
def test_a_maze_that_is_written_into_the_program(record_of, opens):
    [own] = [maze.text for maze in solver.kit("dot") if maze.name == "dot-main-west.txt"]
    edits = {OPEN: json.dumps(own), "file.close();": opens, **starting_at(0, 4, 0, 5)}
    record = record_of("dot", edits)
    assert (record["reads_file"], record["probes"]) == (False, [])
    assert "\nX" not in "\n".join(record["runs"][0]["console"].splitlines()[:17])
    assert record["runs"][0]["console"].splitlines()[17].startswith("X")


def test_a_maze_that_is_written_in_and_is_also_the_first_one_due(record_of):
    assert record_of("dot", {OPEN: json.dumps(TESTS["dot"][0][1])})["reads_file"] is False


def test_a_maze_that_is_read_wrongly_is_still_read(record_of):
    assert record_of("dot", {"maze[y] = file": "maze[11 - y] = file"})["reads_file"] is True


@pytest.fixture(scope="module")
def any_gap(tmp_path_factory):
    """A project whose tester has one maze turned four ways, so each side has its entrance."""
    rows, tests = TESTS["dot"][0][1].split(), []
    for turns in range(4):
        rows = ["".join(row) for row in zip(*rows[::-1], strict=True)]
        tests.append((f"{turns}.txt", "\n".join(rows) + "\n", False))
    folder = tmp_path_factory.mktemp("any-gap")
    compile_java(folder, the_tester("dot", tests))
    return folder


@pytest.mark.parametrize(
    ("start", "rows_first"),
    [
        *((start, False) for start in [(0, 2, 0, 3), (8, 11, 9, 11), (11, 4, 11, 3), (3, 0, 2, 0)]),
        ((2, 0, 3, 0), True),
    ],
    ids=str,
)
def test_start_values_that_fit_an_entrance_become_each_mazes(any_gap, project, start, rows_first):
    shutil.copytree(any_gap, project)
    compile_java(project, program("dot", starting_at(*start) | (ROWS_FIRST if rows_first else {})))
    run_tester(project, *QUICK_START)
    record = record_in(project)
    line = line_of(f"makeMove{start}", project)
    assert record["first_call"] == {"arguments": [*start], "file": "MazeSolver.java", "line": line}
    assert record["rows_first"] == rows_first
    assert record["probes"][0]["tries"][0]["arguments"] == [[0, 2, 0, 3], [2, 0, 3, 0]][rows_first]
    assert passes(project)


@pytest.mark.parametrize("start", [(1, 1, 1, 2), (0, 2, 1, 2), (0, 4, 0, 3)], ids=str)
def test_start_values_that_fit_no_entrance_stay(record_of, start):
    shows = (
        'System.out.println("at " + x + " " + y + " " + hand_x + " " + hand_y); if (x >= 0) return;'
    )
    record = record_of("dot", starting_at(*start) | {STEP: STEP + shows})
    assert (record["first_call"]["arguments"], record["rows_first"]) == ([*start], False)
    assert all(run["console"].endswith("at {} {} {} {}\n".format(*start)) for run in record["runs"])


def test_a_program_that_looks_for_the_entrance_keeps_what_it_finds(any_gap, project):
    shutil.copytree(any_gap, project)
    finds = "if (maze[0][9] == '.') makeMove(9, 0, 8, 0); else makeMove(5, 5, 5, 6);"
    says = "System.out.print(x); System.exit(0);"
    compile_java(project, program("dot", {START: finds, STEP: STEP + says}))
    run_tester(project, *QUICK_START)
    assert [run["console"][-1] for run in record_in(project)["runs"]] == ["9", "5", "5", "5"]


def due_in(probe):
    """For each try of a probe: its facing, its move, the calls due, and the cells that it sees."""
    rows = [[*row] for row in probe["text"].replace(" ", "").split()]
    for each in probe["tries"][:-1]:
        x, y, hand_x, hand_y = each["arguments"]
        rows[y][x] = "X"
        dx, dy = hand_y - y, x - hand_x
        [facing] = [name for name in FACINGS if FORWARD[name] == (dx, dy)]
        right, ahead = rows[hand_y][hand_x], rows[y + dy][x + dx]
        if ahead == "F":
            move, calls = "finish", []
        elif right != "#":
            move, calls = "right", [[hand_x, hand_y, hand_x - dx, hand_y - dy]]
        elif ahead != "#":
            move, calls = "ahead", [[x + dx, y + dy, hand_x + dx, hand_y + dy]]
        else:
            move, calls = "left", [[x, y, x + dx, y + dy]]
        yield each, facing, move, calls, right + ahead


def faults_in(record):
    """The calls that were made where others were due, by facing and move."""
    faults = {}
    for probe in record["probes"]:
        for each, facing, move, calls, _ in due_in(probe):
            if [call["arguments"] for call in each["calls"]] != calls or each["crash"]:
                faults.setdefault((facing, move), []).append(each["calls"])
    return faults


def test_the_probes_follow_correct_walks_through_every_branch(record_of, project):
    record = record_of("dot", {})
    assert (record["method"], faults_in(record)) == ("makeMove", {})
    seen = {step[1:3] + step[4:] for probe in record["probes"] for step in due_in(probe)}
    for facing in FACINGS:
        rights = {cells for *branch, cells in seen if branch == [facing, "right"]}
        assert {cells[0] for cells in rights} == {".", "X"}
        assert {cells[1] == "#" for cells in rights} == {True, False}
        assert {(facing, "ahead", "#."), (facing, "ahead", "#X"), (facing, "left", "##")} < seen
        assert (facing, "finish", "#F") in seen
    for probe in record["probes"]:
        *walk, finish, on_f = probe["tries"]
        assert probe["text"] not in [maze.text for maze in solver.kit("dot")]
        assert probe["opening"].split() == [*"".join(probe["text"].split())]
        assert [each["arguments"] for each in [*walk, finish]] == [
            [0, 2, 0, 3],
            *(each["calls"][0]["arguments"] for each in walk),
        ]
        assert finish["printed"].endswith("# \n\nThe maze has been solved!\n")
        assert finish["printed"].count("F") == 1
        x, y, hand_x, hand_y = on_f["arguments"]
        rows = probe["text"].split()
        around = rows[y][x - 1 : x + 2] + rows[y - 1][x] + rows[y + 1][x]
        assert (rows[y][x], sorted(around)) == ("F", [*"###.F"])
        assert finish["arguments"][2] - finish["arguments"][0] == hand_x - x
        assert finish["arguments"][3] - finish["arguments"][1] == hand_y - y
    first = record["probes"][0]["tries"][0]["calls"]
    line = line_of("makeMove(x + dx", project)
    assert first == [{"arguments": [1, 2, 1, 3], "file": "MazeSolver.java", "line": line}]


@pytest.fixture
def record_of_sources(testers, project):
    def record_of_sources(sources):
        shutil.copytree(testers / "dot", project)
        compile_java(project, sources)
        run_tester(project, *QUICK_START)
        return record_in(project)

    return record_of_sources


@pytest.mark.parametrize("style", ["ladder", "guards"])
def test_a_style_with_no_slip_is_correct(record_of_sources, project, style):
    record = record_of_sources(slipped(style, random.Random(), 0)[0])
    assert [len(probe["tries"]) > 30 for probe in record["probes"]] == [True] * 4
    assert faults_in(record) == {}
    assert passes(project)


@pytest.mark.parametrize("style", ["ladder", "guards"])
def test_the_calls_are_wrong_in_just_the_branches_with_slips(record_of_sources, style):
    every_kind = {kind for kinds in KINDS.values() for kind in kinds}
    programs = (slipped(style, random.Random(seed), 6) for seed in range(1000))
    sources, slips = next(p for p in programs if {slip.kind for slip in p[1]} == every_kind)
    faults = faults_in(record_of_sources(sources))
    assert set(faults) == {(slip.facing, slip.move) for slip in slips}
    for slip in slips:
        if slip.kind in ("wrong argument", "two calls"):
            assert all(calls[0]["line"] in slip.lines for calls in faults[slip.facing, slip.move])


def test_a_try_ends_at_a_crash_an_exit_or_the_eighth_call_and_the_next_goes_on(record_of, project):
    faults = """tries++; if (tries == 1) throw new IllegalStateException("first");
        if (tries == 2) try { System.exit(0); } catch (Exception e) { System.out.print("caught"); }
        while (tries == 3) makeMove(7, 7, 7, 8);"""
    record = record_of("dot", {HEAD: "int tries;" + HEAD, STEP: STEP + faults})
    crash, leaves, loop, fourth = record["probes"][0]["tries"][:4]
    assert crash["crash"].splitlines()[:2] == [
        'Exception in thread "main" java.lang.IllegalStateException: first',
        f"\tat MazeSolver.makeMove(MazeSolver.java:{line_of(STEP, project)})",
    ]
    assert (leaves["crash"], leaves["calls"], "caught" in leaves["printed"]) == (None, [], False)
    assert [call["arguments"] for call in loop["calls"]] == [[7, 7, 7, 8]] * 8
    assert (loop["crash"], len(fourth["calls"])) == (None, 1)


def test_each_probe_starts_the_program_afresh(record_of):
    asks = (
        f'System.out.print("File " + ++starts + ": "); filename = {READ_LINE}; System.in.close();'
    )
    edits = {HEAD: "static int starts;" + HEAD, "Scanner file =": asks + "Scanner file ="}
    record = record_of("dot", edits)
    assert {probe["opening"].splitlines()[0] for probe in record["probes"]} == {"File 1: maze.txt"}
    assert (len(record["probes"]), faults_in(record)) == (4, {})


def test_a_probe_that_ends_early_does_not_end_the_others(record_of):
    """The probes come in the order east, north, south, west, and these cells tell them apart."""
    floods = "while (maze[7][3] == 'F' && x == 2) System.out.print(new char[9999]);"
    crashes = "if (maze[9][5] == 'F') throw new Error(\"no walk\");"
    probes = record_of("dot", {STEP: STEP + floods, START: crashes + START})["probes"]
    walks = [len(solver.walk(solver.parse(probe["text"]))) + 1 for probe in probes]
    assert [len(probe["tries"]) for probe in probes] == [walks[0], 2, 0, walks[3]]
    assert 'Exception in thread "main" java.lang.Error: no walk' in probes[2]["opening"]


def test_a_helper_that_only_passes_a_call_on_is_not_where_the_call_is_made(record_of, project):
    relay = "void go(int a, int b, int c, int d) throws Exception {\nmakeMove(a, b, c, d); }\n"
    mover = "void on(int a, int b, int c, int d) throws Exception {\na += 0; b = b + 0;"
    mover += " makeMove(a, b, c, d); }\n"
    edits = {"makeMove(x + dx": "go(x + dx", "makeMove(hand_x": "on(hand_x"}
    record = record_of("dot", edits | {HEAD: relay + mover + HEAD})
    lines = {step[2]: step[0]["calls"] for step in due_in(record["probes"][0])}
    assert (record["method"], faults_in(record)) == ("makeMove", {})
    assert lines["ahead"][0]["line"] == line_of("go(x + dx", project)
    assert lines["right"][0]["line"] == line_of("a += 0", project)


def test_a_method_of_another_name_is_known_by_its_recursion(record_of, project):
    helper = "int sum(int a, int b, int c, int d) { return a + b + c + d; }"
    edits = {
        HEAD: helper + "boolean walk(int x, int y, int hand_x, int hand_y) throws Exception {",
        STEP: STEP + "sum(1, 2, 3, 4);" * 9,
        START: "walk(0, 2, 0, 3);",
        "makeMove(": "return walk(",
        'solved!");': 'solved!"); return true;',
    }
    record = record_of("dot", edits)
    assert (record["method"], len(record["probes"]), faults_in(record)) == ("walk", 4, {})
    assert passes(project)


def test_a_program_with_no_such_method_has_no_probes(record_of, project):
    edits = {"int hand_y) throws": "int hand_y, int... more) throws", "int hand_x,": "long hx,"}
    record = record_of("dot", edits | {STEP: "int hand_x = (int) hx;" + STEP})
    assert (record["method"], record["first_call"], record["probes"]) == (None, None, [])
    assert passes(project)


def test_a_course_with_its_own_characters_has_no_probes(project):
    tests = [(name, text.replace("F", "Z"), False) for name, text, _ in TESTS["dot"][:1]]
    compile_java(project, the_tester("dot", tests) | program("dot", {"'F'": "'Z'"}))
    run_tester(project, *QUICK_START)
    record = record_in(project)
    assert (record["method"], record["probes"]) == ("makeMove", [])
    assert record["runs"][0]["console"].endswith("solved!\n")


def test_a_program_that_rewriting_would_break_runs_unchanged(record_of, project):
    """The stand-in for the console has no `readPassword`. The real one is not there, or has it."""
    asks = "if (System.console() != null) System.console().readPassword();"
    record = record_of("dot", {START: asks + START})
    assert (record["method"], record["probes"]) == (None, [])
    assert passes(project)


def test_classes_that_come_from_a_loader_as_in_bluej(build, project, tmp_path):
    build("corridor", {})
    compile_java(tmp_path, {"Loader.java": (JAVA / "Loader.java").read_text()})
    run_tester(project, launch=("-cp", tmp_path / "bin", "Loader", "bin"))
    assert passes(project)


def test_started_as_a_source_file_it_says_what_to_do(build, project):
    if java_version() == 8:
        pytest.skip("Java 8 cannot start a source file.")
    build("corridor", {})
    ran = run_tester(project, launch=["src/maze/MazeTester.java"])
    assert ran.returncode == 2
    assert 'then run "java -cp bin maze.MazeTester"' in ran.stderr


def test_classes_that_need_preview_features(build, project):
    if java_version() == 8:
        pytest.skip("Java 8 has no preview features.")
    build("corridor", {})
    solver_class = project / "bin/maze/Solver.class"
    version = b"\xff\xff" + (44 + java_version()).to_bytes(2)
    solver_class.write_bytes(b"\xca\xfe\xba\xbe" + version + solver_class.read_bytes()[8:])
    run_tester(project, "--enable-preview")
    assert passes(project)


def test_a_package_whose_folder_has_merged_with_the_testers(build, project):
    build("corridor", {"package maze;": "package Maze;"})
    for file in [*(project / "bin/Maze").glob("Solver*")]:
        file.rename(project / "bin/maze" / file.name)
    run_tester(project)
    assert record_in(project)["main"] == "Maze.Solver"
    assert passes(project)


def test_what_cannot_be_read_on_the_class_path_is_passed_over(build, project):
    build("corridor", {})
    (project / "bin/locked").mkdir(mode=0)
    (project / "bin/Damaged.class").write_bytes(b"\xca\xfe")
    (project / "bin/Gone.class").symlink_to("nowhere")
    (project / "bin/loop").symlink_to(".")
    run_tester(project)
    (project / "bin/locked").rmdir()
    assert passes(project)


def wait_until(is_so):
    deadline = time.monotonic() + 30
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
