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
    ["b.txt.solved", "B.SOLVED", "b.out", "b.txt (1).solved", "b.txt-1.solved", "out/b.txt"],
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


def test_an_output_of_another_name_has_the_maze_that_it_shows_or_is_told_the_rule():
    files = {"a.txt": CORRIDOR, "b.txt": SEALED, "mine.solved": SOLVED, "ada_b.solved": NO_PATH}
    assert rows(files) == {"mine.solved": ("a.txt", True), "ada_b.solved": (None, None)}
    assert "name this file after it" in solver.check_run(files).results[1].reason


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


def test_a_dot_program_that_was_not_edited_for_an_extra_maze_is_told_its_start_values():
    extra = next(maze for maze in solver.kit("dot") if "enter-top" in maze.name)
    [result] = solver.check_run(dot_run(mazes=[extra])).results
    assert result.summary == "Your walk starts wrongly."
    assert (
        f"start values are {solver.walk(solver.parse(extra.text)).step(1)}"
        in result.verdict.message
    )


def test_the_testing_plan_has_the_students_own_outputs_and_never_code():
    files = corridor_run(**EAST_FIRST) | {"mine.txt": SEALED, "mine.solved": NO_PATH}
    plan = solver.testing_plan(solver.check_run(files | {"code.out": SOURCE}))
    entry = next(each for each in CORRIDOR_KIT if each.name == "corridor-south-first.txt")
    assert (
        f"What it tests: {entry.purpose}\n\nInput:\n{entry.text}\n"
        f"Output (console):\nEnter maze file name: \n\n"
        f"Output (the .solved file):\n{files[entry.expected_name]}\nVerdict: Fail. Your path"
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
def test_a_check_that_does_not_reveal_speaks_only_of_the_students_own_marks(output):
    verdict = solver.check(output, CORRIDOR, reveals=False)
    assert (verdict.passed, verdict.excerpt, verdict.comparison) == (False, "", None)
    assert "correct drawing has" not in verdict.message


def test_a_files_name_in_the_console_is_not_a_claim():
    assert solver.check(f"Enter maze file name: unsolvable.txt\n{SOLVED}Wrote no-path.txt").passed


def test_a_team_is_an_entry_at_the_top_and_a_section_is_told_so():
    teams = ("s1/a", "s1/b", "c", "d/out")
    files = {f"all/{team}/m.solved": SOLVED for team in teams} | {"all/e/src/Solver.java": SOURCE}
    report = solver.check_run(files | {"all/f.7z": b"7z\xbc\xaf'\x1c\0\4"})
    assert ([*report.teams], report.absent) == (["c", "d", "f.7z", "s1"], ["e"])
    assert report.rows["s1"].remarks[-1].endswith("Each folder or zip at the top is one team.")
    assert {row.score[1] for row in report.rows.values()} == {1}
    assert "e,,,,,,,No output." in solver.csv_table(report)


@pytest.mark.parametrize("shared", [{}, {"mazes/a.txt": CORRIDOR, "mazes/b.txt": SEALED}])
def test_teams_that_keep_copies_of_the_mazes_are_all_out_of_one_total(shared):
    own = {"a.txt": CORRIDOR, "b.txt": SEALED, "a.txt.solved": SOLVED}
    files = {f"{team}/{name}": text for team in ("ada", "bo") for name, text in own.items()}
    report = solver.check_run(shared | files | {"bo/b.txt.solved": NO_PATH})
    assert [row.score for row in report.rows.values()] == [(1, 2), (2, 2)]


def test_two_different_mazes_of_one_name_cannot_both_be_set():
    mazes = [solver.RunFile.of("a/m.txt", CORRIDOR), solver.RunFile.of("b/m.txt", SEALED)]
    with pytest.raises(solver.MazeError, match=r"are called `m\.txt`"):
        solver.check_run({"m.solved": SOLVED}, mazes)


def test_every_team_owes_an_output_for_each_maze_that_was_set():
    mazes = [solver.RunFile.of("m1.txt", CORRIDOR), solver.RunFile.of("m2.txt", SEALED)]
    report = solver.check_run({"a/m1.solved": SOLVED, "b/m2.solved": NO_PATH}, mazes)
    assert report.missing == {"a": ["m2.txt"], "b": ["m1.txt"]}
    assert solver.check_run({"m1.solved": SOLVED}, mazes).summary == "1 of 2 pass, 1 missing"


def test_source_code_in_an_output_is_neither_quoted_nor_believed():
    report = solver.check_run({"a.out": SOLVED + SOURCE, "b.solved": SOLVED})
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
    maze = [solver.RunFile.of("m.txt", "#####\n#S E#\n#####", "maze")]
    files = [solver.RunFile.of("a", each, "output") for each in (output, without_source(output))]
    original, copy = solver.check_run(files, maze).results
    assert original.passed == copy.passed
    assert original.passed or line != "path = {}" or route == (1, 1)


@pytest.mark.parametrize(("name", "maze"), [("week2.out", None), ("week1.out", "week1.txt")])
def test_a_courses_maze_serves_only_an_output_of_its_name(name, maze):
    course = solver.Course(mazes=(("week1.txt", SEALED),))
    output = solver.RunFile.of(name, NO_PATH, "output")
    assert rows([output], course=course) == {name: (maze, True if maze else None)}


def test_a_course_is_never_dropped_whichever_way_it_is_given():
    course, files = solver.Course(accept="shortest"), {"m.txt": CORRIDOR, "m.out": SHORTEST}
    assert solver.check_run(files, course=course).passed
    assert solver.check_run(files, reader=solver.Reader(course=course)).passed
    assert solver.check_run(files, reader=solver.Reader(wall="#"), course=course).passed
    assert solver.check(SHORTEST, CORRIDOR, course=course).passed
    with pytest.raises(solver.MazeError, match="Unknown accept 'shortes'"):
        solver.Course(accept="shortes")
