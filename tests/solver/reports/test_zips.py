"""Zips and folders as people make them, and `maze check` on them."""

import csv
import json
import zipfile
from io import BytesIO, StringIO

import pytest
from click.testing import CliRunner

import solver
from solver.cli import app
from tests.downloads import write_files
from tests.mazes import CORRIDOR, SEALED, SOLVED
from tests.replies import zipped
from tests.teams import EAST_FIRST, SOURCE, corridor_run

CLASS = corridor_run("class/ada/Project3/") | corridor_run("class/bo/", **EAST_FIRST)


def passes(archive):
    results = solver.check_run(solver.files_in_zip(archive)).results
    return {r.run.name: r.verdict.passed if r.verdict else r.reason for r in results}


def test_the_clutter_of_a_mac_an_editor_and_windows_changes_nothing():
    clutter = {
        "p/": "",
        "__MACOSX/p/._a.solved": b"\0\5\x16\7",
        "p/.DS_Store": b"\0\0",
        "p/.git/logs/x.log": "commit",
        "p/src/Solver.java": SOURCE,
        "p/bin/Solver.class": b"\xca\xfe\xba\xbe",
        "p/testing.txt": CORRIDOR + SOLVED,
        "p/testing.docx": zipped({"a.solved": ""}),
    }
    files = {"p/a.solved": SOLVED.encode("utf-16"), "p\\b.solved": SOLVED.replace("\n", "\r\n")}
    assert passes(zipped(clutter | files)) == {"p/a.solved": True, "p/b.solved": True}


def test_one_bad_file_spoils_no_other():
    files = {"a.zip": zipped({"m.solved": SOLVED}), "b.zip": b"PK", "c.solved": SOLVED + "damage"}
    data = BytesIO()
    with zipfile.ZipFile(data, "w") as archive:
        for name, content in (files | {"d.out": SOURCE}).items():
            archive.writestr(name, content)
        archive.writestr("e.solved", SOLVED, zipfile.ZIP_BZIP2)
    assert passes(data.getvalue().replace(b"damage", b"DAMAGE")) == {
        "a.zip/m.solved": True,
        "b.zip": "This zip is damaged, or is not a zip. Make it again.",
        "c.solved": "This file is damaged in the zip. Make the zip again.",
        "d.out": "This is source code. Run it, and send what it prints or the file that it writes.",
        "e.solved": "This file has a password or an unusual compression. Please zip it again.",
    }


def test_the_limits_count_the_zips_inside_a_zip():
    inner = zipped(dict.fromkeys(map(str, range(10_001)), ""))
    with pytest.raises(solver.MazeError, match="the limit is 50,000 entries"):
        solver.files_in_zip(zipped({f"{n}.zip": inner for n in range(5)}))
    inner = zipped({"a.out": bytes(30 << 20)})
    with pytest.raises(solver.MazeError, match="the limit is 256 MiB once unpacked"):
        solver.files_in_zip(zipped({f"{n}.zip": inner for n in range(9)}))


@pytest.mark.parametrize("hidden", [".git/objects/{}", "__MACOSX/._{}", "__pycache__/{}.pyc"])
@pytest.mark.parametrize("method", [zipfile.ZIP_DEFLATED, zipfile.ZIP_STORED])
def test_hidden_entries_count_only_toward_a_far_higher_limit(monkeypatch, tmp_path, hidden, method):
    monkeypatch.setattr("solver.reports.files.MAX_ENTRIES", 5)
    own = {"m.solved": SOLVED} | {hidden.format(n): "" for n in range(10)}
    files = {f"ada/{name}": text for name, text in own.items()} | {"bo.zip": zipped(own)}
    archive, names = zipped(files, method), ["ada/m.solved", "bo.zip/m.solved"]
    assert passes(archive) == dict.fromkeys(names, True)
    assert [file.name for file in solver.files_in_folder(write_files(tmp_path, files))] == names
    monkeypatch.setattr("solver.reports.files.MAX_LISTED", 20)
    with pytest.raises(solver.MazeError, match="the limit is 20 entries, with the hidden ones"):
        passes(archive)


def test_the_zips_inside_a_zip_count_for_their_own_bytes_and_go_only_so_deep(monkeypatch):
    archive = zipped({"m.solved": SOLVED})
    for name in ("c.zip", "b.zip", "a.zip"):
        archive = zipped({name: archive})
    assert "inside too many other zips" in passes(archive)["a.zip/b.zip/c.zip"]
    monkeypatch.setattr("solver.reports.files.MAX_UNPACKED_BYTES", 100)
    with pytest.raises(solver.MazeError, match="once unpacked"):
        passes(archive)


def test_a_class_of_150_that_zips_its_whole_kit_folders_is_within_the_limits():
    kit = solver.kit_files(solver.kit(), apart=True)
    run = kit | {name.removeprefix("expected/"): text for name, text in kit.items()}
    read = [text for name, text in run.items() if not name.startswith("expected/")]
    assert 150 * (len(run) + 20) < 50_000
    assert 150 * sum(map(len, read)) < 256 << 20


@pytest.fixture
def maze_check(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)

    def run(files, *arguments):
        write_files(tmp_path, files)
        result = CliRunner().invoke(app, ["check", *arguments], catch_exceptions=False)
        return result.exit_code, result.stdout, result.stderr

    return run


def test_an_output_that_is_not_counted_is_not_explained_as_a_failure(maze_check):
    files = {"mazes/a.txt": CORRIDOR, "run/a.txt.solved": SOLVED, "run/b.txt": SEALED}
    files["run/b.txt.solved"] = SOLVED
    status, out, _ = maze_check(files, "run", "--mazes", "mazes")
    assert (status, out.splitlines()[-1]) == (0, "1 of 1 pass, 1 not counted")
    assert "Start with" not in out


@pytest.mark.parametrize("name", ["class", "class.zip"])
def test_a_row_for_each_output_and_a_total_for_each_team(maze_check, name):
    status, out, err = maze_check(CLASS | {"class.zip": zipped(CLASS)}, name)
    lines = out.splitlines()
    assert (status, err, lines[-1]) == (1, "", "36 of 40 pass")
    assert {"ada: 20 of 20 pass", "bo: 16 of 20 pass"} < set(lines)
    failed = [line.split()[1].rpartition("/")[2] for line in lines if line.startswith("FAIL")]
    assert failed == [
        f"corridor-{name}.txt.solved"
        for name in ("every-order", "loops", "south-first", "south-inside")
    ]
    assert maze_check({}, "class/ada")[0] == 0


def test_json_has_a_verdicts_fields_for_each_output(maze_check):
    files = {"run/a.solved": "No path found.", "run/b.solved": "No path found.", "run/c.out": "?"}
    files |= {"set/a.txt": SEALED, "set/b.txt": CORRIDOR}
    status, out, _ = maze_check(files, "run", "--mazes", "set", "--json")
    rows = json.loads(out)
    assert [(row["file"], row["maze"], row["passed"], row["cause"]) for row in rows] == [
        ("a.solved", "a.txt", True, None),
        ("b.solved", "b.txt", False, None),
        ("c.out", None, None, None),
    ]
    one = json.loads(maze_check({}, "run/b.solved", "--maze", "set/b.txt", "--json")[1])
    assert (status, one) == (1, rows[1])


def test_no_name_in_the_csv_becomes_a_formula(maze_check):
    teams = ["=1+1", "+A1", "-A1", "@SUM(A1)", "\t=A1", " =A1", "a;=A1"]
    archive = zipped({f"{team}/{team}.solved": SOLVED for team in teams})
    _, out, _ = maze_check({"a.zip": archive}, "a.zip", "--csv")
    rows = list(csv.DictReader(StringIO(out)))
    assert [(row["passed"], row["team_passed"]) for row in rows] == [("True", "1")] * len(teams)
    cells = [part for row in rows for cell in row.values() for part in cell.split(";")]
    assert not [cell for cell in cells if cell.strip().startswith(tuple("=+-@"))]


def test_a_terminal_is_given_advice_in_its_own_terms(maze_check):
    assert maze_check({"a": "No path found."}, "a") == (
        2,
        "",
        "I need the maze to see whether this answer is correct. "
        "Give the maze file with `--maze` too, and I can check it.\n",
    )
    _, _, err = maze_check({"m": CORRIDOR.replace("#S ", "#S?")}, "a", "--maze", "m")
    assert "set `--wall`, `--start` or `--end`." in err
    assert maze_check({"empty/Solver.java": SOURCE}, "empty")[0] == 2
