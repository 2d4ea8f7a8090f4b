"""The sheet and the feedback that `maze check` writes, and the edits that it keeps."""

from hashlib import sha256
from pathlib import Path

from click.testing import CliRunner

import solver
from solver.cli import app
from tests import handout
from tests.solver.reports.classes import (
    EASY,
    MAZES,
    RIGHT,
    only,
    sheet,
    solved,
)
from tests.teams import EAST_FIRST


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
