"""Pairing outputs with mazes, and what is said of a run as a whole."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

import solver
from solver.output.printed import without_source
from tests import handout
from tests.mazes import CORRIDOR, DOT, SEALED, SOLVED, TWO_STARTS
from tests.teams import CORRIDOR_KIT, EAST_FIRST, SOURCE, corridor_run, dot_run

NO_PATH = "No path found.\n"
SHORTEST = handout.drawing(handout.search(solver.parse(CORRIDOR), "v><^"))


def rows(files, **options):
    results = solver.check_run(files, **options).results
    return {r.run.name: (r.run.maze_name or None, r.passed) for r in results}


@pytest.mark.parametrize(
    "name",
    ["b.txt.solved", "B.SOLVED", "b_output.txt", "out-b.txt", "b.txt (1).solved", "out/b.txt"],
)
def test_an_output_finds_the_maze_of_its_name(name):
    assert rows({"a.txt": CORRIDOR, "b.txt": SEALED, name: NO_PATH}) == {name: ("b.txt", True)}


def test_the_right_answer_to_one_kit_maze_fails_under_anothers_name():
    wide = corridor_run()["corridor-wide.txt.solved"]
    files = {"corridor-tall.txt.solved": wide, "corridor-wide-8x9-3.txt.solved": SOLVED}
    assert rows(files) == {
        "corridor-tall.txt.solved": ("corridor-tall.txt", False),
        "corridor-wide-8x9-3.txt.solved": (None, True),
    }


def test_the_only_maze_serves_every_output_but_one_that_names_another_file():
    files = {
        "m.txt": SEALED,
        "m.txt.solved": NO_PATH,
        "bob.solved": NO_PATH,
        "n.txt.solved": SOLVED,
    }
    assert rows(files) == {
        "m.txt.solved": ("m.txt", True),
        "bob.solved": ("m.txt", True),
        "n.txt.solved": (None, True),
    }


def test_a_team_has_its_own_mazes_and_shared_ones_but_never_another_teams():
    files = {"a/in/m.txt": SEALED, "a/out/m.solved": NO_PATH, "b/m.txt": CORRIDOR}
    files |= {"b/m.solved": NO_PATH, "c/m.solved": NO_PATH, "c/x.solved": SOLVED}
    files |= {"mazes/x.txt": CORRIDOR, "mazes/y.txt": DOT}
    assert rows(files) == {
        "a/out/m.solved": ("a/in/m.txt", True),
        "b/m.solved": ("b/m.txt", False),
        "c/m.solved": (None, None),
        "c/x.solved": ("mazes/x.txt", True),
    }
    set_maze = solver.RunFile.of("m.txt", CORRIDOR)
    assert rows(files, mazes=[set_maze])["a/out/m.solved"] == ("m.txt", False)


def test_the_whole_kit_folder_of_a_correct_team_passes_and_its_expected_outputs_do_not_count():
    kit = solver.kit_files(solver.kit(), apart=True)
    extras = {"Solver.java": SOURCE, "notes.txt": "To do: Javadoc", "maze.txt": DOT}
    assert solver.check_run(kit | extras | corridor_run() | dot_run()).summary == "24 of 24 pass"
    with pytest.raises(solver.MazeError, match="I found no output"):
        solver.check_run(kit | extras)


def test_what_is_missing_is_listed_but_fails_nobody():
    solved = {name: text for name, text in corridor_run().items() if name.endswith(".solved")}
    report = solver.check_run(solved | {"mine.txt": TWO_STARTS})
    assert (report.summary, report.passed) == ("14 of 14 pass, 6 missing", True)
    bad = [entry.name for entry in CORRIDOR_KIT if entry.expected_name.endswith(".error")]
    assert report.missing == {"": [*bad, "mine.txt"]}


def test_a_team_may_sort_its_files_into_folders():
    files = {f"{name.split('.')[-1]}/{name}": text for name, text in corridor_run().items()}
    files = {name: text for name, text in files.items() if "Maze" in text or "solved" in name}
    assert solver.check_run(files).summary == "19 of 19 pass"


def test_a_correct_dot_program_that_was_not_edited_for_the_extras_does_not_fail():
    report = solver.check_run(dot_run(mazes=solver.kit("dot")))
    assert report.summary == "12 of 22 pass, 10 not judged"
    assert "this extra maze has another entrance" in report.results[0].summary


def test_the_testing_plan_has_the_students_own_outputs_and_never_code():
    files = corridor_run(**EAST_FIRST) | {"mine.txt": SEALED, "mine.solved": NO_PATH}
    plan = solver.testing_plan(solver.check_run(files | {"code.out": SOURCE}))
    entry = next(each for each in CORRIDOR_KIT if each.name == "corridor-south-first.txt")
    assert (
        f"What it tests: {entry.purpose}\n\nInput:\n{entry.text}\n"
        f"Output ({entry.name}.out):\nEnter maze file name: \n\n"
        f"Output ({entry.expected_name}):\n{files[entry.expected_name]}\nVerdict: Fail. Your path"
    ) in plan
    assert "A maze of 1×3 corridors, with no path from the start to the end." in plan
    assert (entry.expected in plan, "secret" in plan) == (False, False)


@pytest.mark.parametrize(
    "output",
    [
        SOLVED.translate(str.maketrans("^v<>", "    ")),
        SOLVED.replace("> > ^", "> > >"),
        SOLVED[:70],
        SHORTEST,
    ],
)
def test_a_checker_that_does_not_reveal_speaks_only_of_the_students_own_marks(output):
    verdict = solver.Checker(reveals=False).check(output, CORRIDOR)
    assert (verdict.passed, verdict.excerpt, verdict.comparison) == (False, "", None)
    assert "correct drawing has" not in verdict.message


def test_a_files_name_in_the_console_is_not_a_claim():
    assert solver.check(f"Enter maze file name: unsolvable.txt\n{SOLVED}Wrote no-path.txt").passed


@pytest.mark.parametrize(
    "name", ["ada_maze2.txt.solved", "Maze2Solved.txt", "maze 2.solved", "maze2.txt - Copy.solved"]
)
def test_names_as_people_and_course_sites_change_them(name):
    assert rows({"maze1.txt": CORRIDOR, "maze2.txt": SEALED, name: SOLVED})[name] == (
        "maze2.txt",
        False,
    )


def test_the_only_maze_does_not_serve_outputs_with_other_numbers_and_says_when_it_serves():
    files = {"maze1.txt": CORRIDOR, "maze2.solved": NO_PATH, "bob.solved": NO_PATH}
    held, alone = solver.check_run(files).results
    assert (held.summary, alone.passed) == (
        "Your program says that there is no path, but there is one. "
        "(I checked it against `maze1.txt`.)",
        None,
    )


def test_sections_teams_with_no_output_and_archives_that_are_not_zips():
    files = {f"all/{team}/m.solved": SOLVED for team in ("s1/a", "s1/b", "s2/c", "s2/d")}
    files |= {"all/s1/e/src/Solver.java": SOURCE, "all/s1/a/src/Solver.java": SOURCE}
    report = solver.check_run(files | {"all/s2/d/work.7z": b"7z\xbc\xaf'\x1c\0\4"})
    assert ([*report.teams], report.absent) == (["s1/a", "s1/b", "s2/c", "s2/d"], ["s1/e"])
    assert report.summary == "4 of 5 pass, 1 not judged, 1 team with no output"
    assert "s1/e,,,,,,,No output." in solver.csv_table(report)


def test_every_team_owes_an_output_for_each_maze_that_was_set():
    mazes = [solver.RunFile.of("m1.txt", CORRIDOR), solver.RunFile.of("m2.txt", SEALED)]
    report = solver.check_run({"a/m1.solved": SOLVED, "b/m2.solved": NO_PATH}, mazes)
    assert report.missing == {"a": ["m2.txt"], "b": ["m1.txt"]}
    assert solver.check_run({"m1.solved": SOLVED}, mazes).summary == "1 of 2 pass, 1 missing"


def test_source_code_in_an_output_is_neither_quoted_nor_believed():
    report = solver.check_run({"a.solved": SOLVED + SOURCE, "b.solved": SOLVED})
    assert (report.passed, "secret" in solver.testing_plan(report)) == (True, False)


def test_a_second_maze_in_one_output_is_said_to_be_unjudged():
    other = corridor_run()["corridor-wide.txt.solved"]
    assert "I checked only the first maze" in " ".join(solver.check(f"{other}\n{SOLVED}").notes)


@given(
    st.sampled_from(["{}", "path = {}", "Path: {}", "moves={}", "final route = {};", "print({})"]),
    st.sampled_from([[(1, 1), (1, 2), (1, 3)], ["east", "east"], ["E", "E"], "'EE'", (1, 1)]),
)
def test_leaving_out_source_code_never_changes_a_verdict(line, route):
    """A run's menu judges a copy of each output, which has had its source code taken out."""
    output = f"Solving\n{line.format(route)}\n"
    files = {
        "a.out": output,
        "b.out": without_source(output),
        "m.txt": "#####\n#S E#\n#####",
    }
    original, copy = solver.check_run(files).results
    assert original.passed == copy.passed
    assert original.passed or line != "path = {}" or route == (1, 1)


@pytest.mark.parametrize(
    ("name", "maze"), [("week2.out", None), ("b.txt.solved", None), ("out.txt", "week1.txt")]
)
def test_a_courses_only_maze_does_not_serve_an_output_that_is_named_for_another(name, maze):
    course = solver.Course(mazes=(("week1.txt", SEALED),))
    output = solver.RunFile.of(name, NO_PATH, "output")
    assert rows([output], course=course) == {name: (maze, True if maze else None)}
