"""Which team and which maze an output counts for, going by its name and its folder."""

import pytest

import solver
from tests.mazes import SOLVED
from tests.replies import zipped
from tests.solver.reports.classes import (
    MAZES,
    RIGHT,
    in_folders,
    marked,
    only,
    scores,
    sheet,
)
from tests.teams import SOURCE


@pytest.mark.parametrize(
    "name", ["maze2.txt-1.solved", "maze_2_1_.txt.solved", "Copy of maze2.solved", "mz.solved"]
)
def test_a_mangled_name_counts_for_the_maze_whose_walls_it_shows(name):
    assert marked({name: RIGHT["maze2.txt.solved"]}).outcomes["maze2.txt"] == "pass"


def test_a_clear_name_decides_first_and_a_second_try_does_not_mend_it():
    wrong = {"maze1.txt.solved": RIGHT["maze2.txt.solved"]}
    for more in ({}, {"again.solved": RIGHT["maze1.txt.solved"]}):
        assert marked(wrong | more).outcomes["maze1.txt"] == "fail"


@pytest.mark.parametrize(
    ("name", "outcome"), [("out/maze1.solved", "fail"), ("old.solved", "pass")]
)
def test_a_wrong_output_spoils_a_right_one_only_under_the_mazes_name(name, outcome):
    wrong = RIGHT["maze1.txt.solved"].replace(">", " ", 1)
    assert marked(only(1) | {name: wrong}).outcomes["maze1.txt"] == outcome


def test_the_answer_to_a_maze_that_is_not_due_earns_nothing():
    assert marked({"maze1 - Copy.solved": SOLVED}).score == (0, 5)


@pytest.mark.parametrize(
    "pattern",
    [
        "{team}_{id}_99{id}{n}_{name}",
        "{team}_LATE_{id}_99{id}{n}_{name}",
        "Project 3_{team}_attempt_2026-10-01-23-59-01_{name}",
    ],
)
def test_in_one_flat_folder_the_course_sites_name_is_the_team(pattern):
    files = {
        pattern.format(team=team, id=id, n=n, name=name): text
        for id, (team, own) in enumerate({"ada": RIGHT, "bo": only(2, 4)}.items(), 204)
        for n, (name, text) in enumerate(own.items())
    }
    assert scores(files) == {"ada": (5, 5), "bo": (2, 5)}


def test_a_folder_of_only_the_mazes_is_no_team_and_an_empty_one_is():
    files = in_folders({"a": RIGHT, "b": RIGHT, "set": MAZES}) | {"c/": ""}
    assert scores(solver.files_in_zip(zipped(files))) == {"a": (5, 5), "b": (5, 5), "c": (0, 5)}


def test_a_team_may_have_the_name_of_a_projects_folder():
    teams = {"ada/out": RIGHT, "maze": only(1), "out": only(2, 3), "bin": {"Solver.java": SOURCE}}
    assert scores(in_folders(teams)) == {
        "ada": (5, 5),
        "bin": (0, 5),
        "maze": (1, 5),
        "out": (2, 5),
    }


@pytest.mark.parametrize("teams", [["Expected", "bo"], ["EXPECTED", "bo", "cy"]])
def test_a_team_may_be_called_expected(mark, teams):
    files = dict.fromkeys(teams, only(1, 2) | in_folders({"Expected": RIGHT, "a/expected": RIGHT}))
    mark(files, "--marks", "marks.csv")
    assert {team: row["passed"] for team, row in sheet().items()} == dict.fromkeys(teams, "2")
    archive = zipped(in_folders({"class": in_folders(files)}))
    assert scores(solver.files_in_zip(archive)) == dict.fromkeys(teams, (2, 5))


@pytest.mark.parametrize(
    ("answers", "outputs"), [("expected", ""), ("Expected", ""), ("expected", "mine/")]
)
def test_the_expected_answers_in_one_teams_folder_are_no_second_team(answers, outputs):
    files = in_folders({answers: RIGHT})
    with pytest.raises(solver.MazeError, match="I found no output"):
        marked(files)
    files |= {outputs + name: text for name, text in only(1).items()}
    assert [*scores(files).values()] == [(1, 5)]


def test_the_kits_answers_make_no_team_of_their_own_or_of_the_mazes_folder():
    folders = dict.fromkeys(["ada", "bo", "expected", "set/expected"], RIGHT) | {"set": MAZES}
    report = solver.check_run(solver.files_in_zip(zipped(in_folders(folders))))
    assert ([*report.rows], report.summary) == (["ada", "bo"], "10 of 10 pass")


def test_a_file_that_is_sent_as_an_output_is_one_whatever_its_folder():
    assert solver.check_run([solver.RunFile.of("expected/m.solved", SOLVED, "output")]).passed


def test_fixtures_earn_nothing_and_an_editors_backups_cost_nothing():
    fixtures = {name.replace("txt.solved", "expected"): text for name, text in RIGHT.items()}
    teams = {"ada": RIGHT | {"maze2.txt.solved~": SOLVED}, "bo": fixtures}
    assert scores(in_folders(teams)) == {"ada": (5, 5), "bo": (0, 5)}


def test_a_lone_team_keeps_its_name_on_the_sheet(mark):
    mark({"ada": RIGHT}, "--marks", "marks.csv")
    assert [*sheet()] == ["ada"]


def test_a_name_that_a_mac_zipped_keeps_its_accents():
    archive = zipped(in_folders({"Jos??": RIGHT, "bo": RIGHT})).replace(b"Jos??", "José".encode())
    assert [*scores(solver.files_in_zip(archive))] == ["José", "bo"]


def test_a_long_label_keeps_the_student_and_the_file():
    path = "Ada_4471_assignsubmission_file_/" + "Project 3 final version/" * 4 + "maze1.txt.solved"
    label = solver.RunFile.of(path, "").label
    assert (label[:8], label[-16:], len(label)) == ("Ada_4471", "maze1.txt.solved", 80)


def test_a_name_over_the_limit_is_refused_and_none_moves_a_cursor():
    report = solver.check_run({"m" * 1001 + ".solved": SOLVED, "a\x1b[2J\r.solved": SOLVED})
    assert "over the limit of 1,000 characters" in report.results[0].reason
    assert solver.testing_plan(report).replace("\n", "").isprintable()
