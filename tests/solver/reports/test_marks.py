"""A class that is marked against the same mazes: its totals, its sheet and its feedback."""

import csv
import tarfile
from hashlib import sha256
from io import BytesIO
from pathlib import Path

import pytest
from click.testing import CliRunner
from hypothesis import given, settings
from hypothesis import strategies as st

import solver
from solver import judging
from solver.cli import app
from solver.reports.tables import marks_sheet
from tests import handout
from tests.corridor_program import Program
from tests.mazes import SOLVED, corridor_file
from tests.replies import zipped
from tests.teams import CORRIDOR_KIT, EAST_FIRST, SOURCE, corridor_run

MAZES = {f"maze{n}.txt": corridor_file((4, 5), n, "loops") for n in range(1, 6)}
EASY = {f"easy{n}.txt": corridor_file((2, 2 + n), n) for n in range(6)}


def solved(mazes, **mistakes):
    files = dict(mazes)
    for name in mazes:
        Program(**mistakes).run(files, name)
    return {name: text for name, text in files.items() if name not in mazes}


RIGHT = solved(MAZES)


def only(*numbers):
    return {f"maze{n}.txt.solved": RIGHT[f"maze{n}.txt.solved"] for n in numbers}


def in_folders(teams):
    return {f"{team}/{name}": text for team in teams for name, text in teams[team].items()}


def marked(files, mazes=MAZES):
    return solver.check_run(files, [solver.RunFile.of(*maze) for maze in mazes.items()])


def scores(files, mazes=MAZES):
    return {name: team.score for name, team in marked(files, mazes).rows.items()}


@pytest.fixture
def mark(tmp_path, monkeypatch):
    """Write a class and its mazes, and run `maze check` on them."""
    monkeypatch.chdir(tmp_path)

    def run(teams, *options):
        for name, text in in_folders({"class": in_folders(teams), "mazes": MAZES}).items():
            Path(name).parent.mkdir(parents=True, exist_ok=True)
            Path(name).write_text(text, "utf-8")
        arguments = ["check", "class", "--mazes", "mazes", *options]
        return CliRunner().invoke(app, arguments, catch_exceptions=False)

    return run


def sheet():
    with Path("marks.csv").open(encoding="utf-8-sig", newline="") as file:
        return {row["team"]: row for row in csv.DictReader(file)}


def test_every_team_is_marked_out_of_the_same_mazes(mark):
    teams = {
        "all": RIGHT,
        "picky": only(1, 2),
        "copier": {entry.expected_name: entry.expected for entry in CORRIDOR_KIT},
        "padder": only(1, 2, 3) | EASY | solved(EASY),
        "readme": {"README.md": "To do"},
        "endless": RIGHT,
    }
    mark(teams)
    with Path("class/endless/maze5.txt.solved").open("w") as endless:
        endless.truncate(260 << 20)
    result = mark({}, "--marks", "marks.csv")
    rows = sheet()
    assert {team: (row["passed"], row["due"]) for team, row in rows.items()} == {
        team: (passed, "5") for team, passed in zip(teams, "520304", strict=True)
    }
    assert [*rows["all"]] == ["team", "passed", "due", *MAZES, "hint"]
    assert [rows["picky"][maze] for maze in MAZES] == ["pass"] * 2 + ["missing"] * 3
    assert (rows["endless"]["maze5.txt"], rows["readme"]["hint"]) == ("not judged", "No output.")
    assert "padder: 3 of 5 pass, 2 missing, 6 not counted" in result.output
    assert "none  No output for maze4.txt or maze5.txt.\npadder:" in result.output


@pytest.mark.parametrize(
    ("other", "status"),
    [
        (RIGHT, 0),
        (RIGHT | {"extra.solved": "?"}, 0),
        (only(1, 2, 3, 4), 1),
        ({"Solver.java": SOURCE}, 1),
        (RIGHT | {"maze5.txt.solved": SOURCE}, 1),
    ],
)
def test_a_class_passes_only_if_every_due_output_does(mark, other, status):
    assert mark({"a": RIGHT, "b": other}).exit_code == status


def test_with_no_mazes_set_an_absent_team_still_fails_and_an_unjudged_output_is_no_pass():
    teams = {"a": {"m.solved": SOLVED}, "b": {"m.solved": SOLVED}}
    assert solver.check_run(in_folders(teams)).passed
    assert not solver.check_run(in_folders(teams | {"c": {"Solver.java": SOURCE}})).passed
    report = solver.check_run(in_folders(teams | {"c": {"m.solved": "?"}}))
    assert (report.passed, report.summary) == (False, "2 of 3 pass, 1 not judged")


def test_one_endless_output_in_a_zip_spoils_no_other(monkeypatch):
    monkeypatch.setattr("solver.reports.files.MAX_UNPACKED_BYTES", 1 << 20)
    files = in_folders({"a": RIGHT, "b": RIGHT | {"maze5.txt.solved": bytes(2 << 20)}})
    assert scores(solver.files_in_zip(zipped(files), 1 << 19)) == {"a": (5, 5), "b": (4, 5)}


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


@pytest.mark.parametrize("name", ["work.tar", "maze1.txt.solved"])
def test_an_archive_that_is_not_a_zip_is_never_read_as_text(name):
    data, text = BytesIO(), RIGHT["maze1.txt.solved"].encode()
    with tarfile.open(fileobj=data, mode="w") as archive:
        member = tarfile.TarInfo("maze1.txt.solved")
        member.size = len(text)
        archive.addfile(member, BytesIO(text))
    team = marked(in_folders({"a": RIGHT, "b": {name: data.getvalue()}})).rows["b"]
    assert (team.score, "archive" in team.reason) == ((0, 5), True)


def test_a_long_label_keeps_the_student_and_the_file():
    path = "Ada_4471_assignsubmission_file_/" + "Project 3 final version/" * 4 + "maze1.txt.solved"
    label = solver.RunFile.of(path, "").label
    assert (label[:8], label[-16:], len(label)) == ("Ada_4471", "maze1.txt.solved", 80)


def test_a_name_over_the_limit_is_refused_and_none_moves_a_cursor():
    report = solver.check_run({"m" * 1001 + ".solved": SOLVED, "a\x1b[2J\r.solved": SOLVED})
    assert "over the limit of 1,000 characters" in report.results[0].reason
    assert solver.testing_plan(report).replace("\n", "").isprintable()


def test_the_sheet_opens_with_its_accents_and_has_no_formula(mark):
    mark({"José": RIGHT, "=1+1": solved(MAZES, **EAST_FIRST)}, "--marks", "marks.csv")
    assert Path("marks.csv").read_bytes().startswith(b"\xef\xbb\xbfteam,")
    assert [*sheet()] == ["'=1+1", "José"]
    assert "north, east, south, west, instead of" in sheet()["'=1+1"]["hint"]


def test_each_teams_feedback_is_in_full_and_its_own(mark):
    teams = {"ada": solved(MAZES, **EAST_FIRST), "bo": only(1), "cy": {"README": ""}, "Ada!": RIGHT}
    mark(teams, "--feedback", "out")
    texts = {path.name: path.read_text("utf-8") for path in Path("out").glob("*.txt")}
    assert sorted(texts) == ["Ada.txt", "ada (2).txt", "bo.txt", "cy.txt"]
    for words in ("the smallest maze that fails", "Expected", "the correct drawing"):
        assert [name for name in texts if words in texts[name]] == ["ada (2).txt"]
    assert texts["bo.txt"].startswith("bo: 1 of 5 pass, 4 missing\n\nNo output for maze2.txt.\n")
    assert "ada" not in texts["bo.txt"] + texts["cy.txt"]


def test_a_second_run_keeps_what_was_edited_and_writes_beside_it(mark):
    options = ["--marks", "class/marks.csv", "--feedback", "out"]
    mark({"ada": only(1), "bo": only(1)}, *options)
    for name in ("class/marks.csv", "out/ada.txt"):
        Path(name).write_text("My edit")
    for _ in range(2):
        result = mark({"ada": RIGHT, "bo": RIGHT}, *options)
        assert result.stderr.replace("\\", "/").splitlines() == [
            f"I kept {name}.{kind}, which may have your edits. The new one is {name}.new.{kind}."
            for name, kind in (("class/marks", "csv"), ("out/ada", "txt"))
        ]
    texts = {path.name: path.read_text("utf-8") for path in Path("out").glob("*.txt")}
    assert texts == {
        "ada.txt": "My edit",
        "ada.new.txt": "ada: 5 of 5 pass\n",
        "bo.txt": "bo: 5 of 5 pass\n",
    }
    assert Path("class/marks.csv").read_text() == "My edit"
    assert "ada,5,5" in Path("class/marks.new.csv").read_text("utf-8")

    Path("out/ada.new.txt").write_text("Another edit")
    assert "The new one is out/ada.new.new.txt" in mark({}, *options).stderr.replace("\\", "/")
    assert Path("out/ada.new.txt").read_text() == "Another edit"


def test_only_a_file_that_a_manifest_vouches_for_is_replaced(mark):
    """The manifest is as the first release wrote it. That release listed no sheet."""
    Path("out").mkdir()
    for name in ("out/ada.txt", "out/bo.txt", "marks.csv"):
        Path(name).write_text("Old")
    Path("out/.maze-feedback").write_text(f"{sha256(b'Old').hexdigest()}  ada.txt\n")
    mark({"ada": RIGHT, "bo": RIGHT}, "--marks", "marks.csv", "--feedback", "out")
    kept = [
        Path(name).read_bytes() == b"Old" for name in ("out/ada.txt", "out/bo.txt", "marks.csv")
    ]
    assert kept == [False, True, True]


def test_marks_need_mazes_that_are_due(mark):
    Path("a.solved").write_text(handout.drawing(handout.search(solver.parse(EASY["easy0.txt"]))))
    result = CliRunner().invoke(app, ["check", ".", "--marks", "marks.csv"])
    assert (result.exit_code, "`--mazes`" in result.stderr) == (2, True)


KIT_RUNS = [corridor_run() | RIGHT, corridor_run(**EAST_FIRST) | solved(MAZES, **EAST_FIRST)]


@settings(max_examples=15)
@given(st.randoms(use_true_random=False), st.integers(1, 3), st.booleans())
def test_the_summary_and_the_sheet_always_have_the_same_totals(dice, teams, mazes_are_set):
    def handed_in():
        run = dice.choice(KIT_RUNS)
        names = dice.sample(sorted(run), dice.choice([3, len(run)]))
        return {name: dice.choice([run[name]] * 5 + ["?"]) for name in names}

    files = in_folders({f"team{number}": handed_in() for number in range(teams)})
    report = marked(files) if mazes_are_set else solver.check_run(files)
    rows = [*csv.DictReader(marks_sheet(report))]
    for row, team in zip(rows, report.rows.values(), strict=True):
        assert team.summary.startswith(f"{row['passed']} of {row['due']} pass")
        if report.is_marked:
            cells = [row[maze] for maze in report.due]
            assert (cells.count("pass"), len(cells)) == team.score
    assert report.score == tuple(sum(int(row[key]) for row in rows) for key in ("passed", "due"))


def test_teams_that_ran_the_kit_are_all_marked_out_of_the_whole_of_it():
    picky = {name: text for name, text in corridor_run().items() if "wide" in name}
    report = solver.check_run(in_folders({"ada": corridor_run(), "bo": picky}))
    assert [team.summary for team in report.rows.values()] == [
        "20 of 20 pass",
        "1 of 20 pass, 19 missing",
    ]


def test_marks_that_cannot_be_told_from_floor_spoil_no_other_team():
    dotted = RIGHT["maze1.txt.solved"].replace(" ", ".").replace(">", "*", 1)
    teams = {"a": RIGHT, "b": RIGHT | {"maze1.txt.solved": dotted}}
    assert scores(in_folders(teams)) == {"a": (5, 5), "b": (4, 5)}


def test_whatever_one_output_raises_the_rest_are_judged(monkeypatch, caplog):
    judge = judging.judge_search

    def faulty(run, *rest):
        if "secret" in run.solved:
            raise KeyError(run.solved)
        return judge(run, *rest)

    monkeypatch.setattr(judging, "judge_search", faulty)
    report = marked(in_folders({"a": RIGHT, "b": RIGHT | {"maze2.txt.solved": "secret"}}))
    assert report.summary == "9 of 10 pass, 1 not judged"
    assert "a bug of my own" in report.rows["b"].results[1].summary
    assert ("KeyError" in caplog.text, "secret" in caplog.text) == (True, False)
