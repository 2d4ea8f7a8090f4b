"""The tester finds a program in any kind of project, or says what to change."""

import subprocess

import pytest

from solver.kits import tester
from tests.java_programs import (
    JAVA,
    compile_java,
    program,
    record_in,
    run_tester,
    the_tester,
)
from tests.solver.kits.projects import STRICT, TESTS, passes
from tests.solver.kits.variations import (
    CANNOT_RUN,
    READ_LINE,
    START,
    with_main,
)


def java_version():
    said = subprocess.run(["java", "-version"], capture_output=True, text=True).stderr
    return int(said.split('"')[1].removeprefix("1.").split(".")[0])


def test_a_module_with_classes_named_like_javas(project):
    if java_version() == 8:
        pytest.skip("Java 8 has no modules.")
    own = {f"{name}.java": f"package maze; class {name} {{}}" for name in ("Path", "List", "Run")}
    files = program("corridor", own | {"module-info.java": "module Project3 {}"})
    compile_java(project, files | the_tester("corridor", TESTS["corridor"]))
    run_tester(project, launch=("-p", "bin", "-m", "Project3/maze.MazeTester"))
    assert passes(project)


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
