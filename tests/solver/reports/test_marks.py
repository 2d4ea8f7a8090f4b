"""The totals of a class that is marked against the same mazes."""

import csv
import tarfile
from io import BytesIO
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import solver
from solver import judging
from solver.reports.tables import marks_sheet
from tests.mazes import SOLVED
from tests.replies import zipped
from tests.solver.reports.classes import (
    EASY,
    MAZES,
    RIGHT,
    in_folders,
    marked,
    only,
    scores,
    sheet,
    solved,
)
from tests.teams import CORRIDOR_KIT, EAST_FIRST, SOURCE, corridor_run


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


@pytest.mark.parametrize("name", ["work.tar", "maze1.txt.solved"])
def test_an_archive_that_is_not_a_zip_is_never_read_as_text(name):
    data, text = BytesIO(), RIGHT["maze1.txt.solved"].encode()
    with tarfile.open(fileobj=data, mode="w") as archive:
        member = tarfile.TarInfo("maze1.txt.solved")
        member.size = len(text)
        archive.addfile(member, BytesIO(text))
    team = marked(in_folders({"a": RIGHT, "b": {name: data.getvalue()}})).rows["b"]
    assert (team.score, "archive" in team.reason) == ((0, 5), True)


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
