"""The tester gives each program its maze and its start values in the way that it wants them."""

import json
import shutil

import pytest

import solver
from tests.java_programs import (
    compile_java,
    program,
    record_in,
    run_tester,
    the_tester,
)
from tests.solver.kits.projects import GOOD, TESTS, line_of, passes
from tests.solver.kits.variations import (
    CORRECT,
    HABITS,
    OPEN,
    OWN_PATHS,
    ROWS_FIRST,
    START,
    STEP,
    starting_at,
)


@pytest.mark.parametrize(("assignment", "habits"), CORRECT, ids=str)
def test_a_correct_program_passes(build, project, assignment, habits):
    build(assignment, *(HABITS[name] for name in habits))
    run_tester(project)
    runs = record_in(project)["runs"]
    assert {(run["ending"], run["status"]) for run in runs} == {("exit", 0)}
    assert len(runs) == len(TESTS[assignment])
    assert passes(project)


def test_each_path_of_its_authors_leads_to_the_maze(record_of, project, tmp_path):
    reads = (f'if (!new Scanner({file}).next().startsWith("#")) return;' for file in OWN_PATHS)
    (tmp_path / "temporary").mkdir()
    edits = {START: "".join(reads) + START}
    record = record_of("dot", edits, f"-Djava.io.tmpdir={tmp_path / 'temporary'}")
    assert record["paths"] == [path for path in OWN_PATHS.values() if path]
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
def any_gap(tmp_path_factory, jdk):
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
    run_tester(project)
    record = record_in(project)
    line = line_of(f"makeMove{start}", project)
    assert record["first_call"] == {"arguments": [*start], "file": "MazeSolver.java", "line": line}
    assert record["rows_first"] == rows_first
    assert record["probes"][0]["tries"][0]["arguments"] == [[0, 2, 0, 3], [2, 0, 3, 0]][rows_first]
    assert passes(project)


def test_a_start_that_is_marked_before_the_first_call_never_fails_a_program(any_gap, project):
    shutil.copytree(any_gap, project)
    compile_java(project, program("dot", {START: f"maze[2][0] = 'X'; printMaze(maze); {START}"}))
    run_tester(project)
    report = solver.check_run(solver.files_in_zip((project / "results.zip").read_bytes()))
    assert report.summary == "1 of 4 pass, 3 not judged"
    assert "your program marks x=0, y=2 before it starts" in report.results[0].reason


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
    run_tester(project)
    assert [run["console"][-1] for run in record_in(project)["runs"]] == ["9", "5", "5", "5"]
