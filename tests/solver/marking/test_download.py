"""From a download to each team's sources. Nothing here needs Java."""

import csv
import tracemalloc
from io import BytesIO
from zipfile import ZIP_STORED

import pytest

import solver
from solver.marking.download import submissions_in
from solver.marking.sources import sources_in, starter_files_for
from solver.marking.unpacking import unpacked
from solver.reports.files import entries_of_folder, entries_of_zip, visible
from solver.reports.tables import marks_sheet
from tests.downloads import SITES, download, write_files
from tests.mazes import CORRIDOR, SOLVED
from tests.replies import zipped

SOLVER = "package maze;\npublic class Solver {\n    public static void main(String[] a) {}\n}\n"
OLDER = SOLVER.replace("{}", "{ int older; }")


def shared_out(entries):
    submissions, left_out = submissions_in("team", visible(entries), entries)
    assert len({each.sender.name for each in submissions}) == len(submissions)
    return {each.sender.name: each for each in submissions}, left_out


def entries(files):
    return [*entries_of_zip(BytesIO(zipped(files)))]


def teams_in(files):
    return shared_out(entries(files))[0]


def sources(files):
    return sources_in(unpacked(visible(entries(files))))


def checked(files):
    """The sheet of `maze check`, which reads the same names."""
    report = solver.check_run(files, [solver.RunFile.of("m.txt", CORRIDOR)])
    return {row["\ufeffteam"]: row for row in csv.DictReader(marks_sheet(report))}


@pytest.mark.parametrize("around", ["", "Project 3/"])
@pytest.mark.parametrize("site", SITES)
def test_everyone_has_one_submission_and_the_sites_own_id(site, around):
    teams = {
        "ada": {"Solver.java": SOLVER, "testing.pdf": ""},
        "bo, team-b": {"essay.pdf": ""},
        "cy_team": {"p3.zip": zipped({"Project_3_2026_final/Solver.java": SOLVER})},
        "di_team": {"Solver-1.java": SOLVER},
    }
    files = download(site, teams) | {"index.html": ""}
    found = teams_in({around + name: data for name, data in files.items()})
    ids = {"Blackboard": [*teams], "folders": [""] * 4}.get(site, ["201", "202", "203", "204"])
    assert [each.sender[:2] for each in found.values()] == [*zip(teams, ids, strict=True)]
    for team in ("ada", "cy_team", "di_team"):
        assert sources_in(unpacked(found[team].files)) == {"maze/Solver.java": SOLVER}


@pytest.mark.parametrize("site", SITES)
def test_outputs_go_to_the_same_teams(site):
    teams = {"cy_team": {"m.txt.solved": SOLVED}, "di_team": {"m.txt.solved": "No path found."}}
    rows = checked(download(site, teams))
    assert {team: row["m.txt"] for team, row in rows.items()} == {
        "cy_team": "pass",
        "di_team": "fail",
    }


@pytest.mark.parametrize(
    ("names", "senders"),
    [
        (["ada_7_100_{}", "ada_8_101_{}"], [("ada_7", "7"), ("ada_8", "8")]),
        (
            ["anon_aB3x9_100_{}", "LATE_anon_ab3x9_101_{}"],
            [("anon_aB3x9", "aB3x9"), ("anon_ab3x9", "ab3x9")],
        ),
        (["g_1_204_9931_{}", "h_1_205_9932_{}"], [("g_1", "204"), ("h_1", "205")]),
        (["g_1_204_9931_{}", "g_2_LATE_205_9932_{}"], [("g_1", "204"), ("g_2", "205")]),
        (["ada_7_9931_20260329_{}", "bo_8_9932_{}"], [("ada", "7"), ("bo", "8")]),
        (["a_1@x.edu_1_{}", "b@x.edu_12_{}"], [("a_1@x.edu",) * 2, ("b@x.edu",) * 2]),
        ([".netninjas_7_100_{}", "expected_8_101_{}"], [(".netninjas", "7"), ("expected", "8")]),
        ([".NET Ninjas/{}", "bo/{}"], [(".NET Ninjas", ""), ("bo", "")]),
        (
            ["team_1_2025_final/{}", "team_1_2026_other/{}"],
            [("team_1_2025_final", ""), ("team_1_2026_other", "")],
        ),
        (["ada_7_100_{}", "bo_8_text.html"], [("ada", "7"), ("bo", "8")]),
        (
            ["A-ada_7_assignsubmission_file/{}", "A-ada_7_assignsubmission_onlinetext/text.html"],
            [("A-ada", "7")],
        ),
    ],
)
def test_namesakes_stay_apart_and_one_persons_entries_stay_together(names, senders):
    found = teams_in({name.format("Solver.java"): SOLVER for name in names})
    assert [each.sender[:2] for each in found.values()] == senders
    outputs = {name.format("m.txt.solved"): SOLVED for name in names}
    assert [*checked(outputs)] == [name for name, _ in senders]


def test_blackboards_receipts_say_where_a_username_begins():
    files = {
        f"P_3_{team}_attempt_2026-03-29-09-05-00.txt": f"Name: A Team ({team})\r\nAssignment: P_3"
        for team in ("team_a", "team_b")
    }
    assert [*teams_in(files)] == ["team_a", "team_b"]


@pytest.mark.parametrize(
    ("pattern", "earlier", "later"),
    [
        ("7-80551 - ada - {}/", "Mar 29, 2026 905 AM", "Apr 2, 2026 905 AM"),
        ("7-80551 - ada - {}/", "Mar 29, 2026 905 AM", "Mar 29, 2026 1005 AM"),
        ("7-80551 - ada - {} - ", "Mar 29, 2026 1205 PM", "Mar 29, 2026 105 PM"),
        ("7-80551 - ada - {} - ", "9 March 2026 1159 PM", "10 March 2026 1201 AM"),
        ("ada@x.edu_{}_", "9", "10"),
        ("P3_ada_attempt_{}_", "2026-03-29-09-05-00", "2026-04-02-08-00-00"),
    ],
)
def test_the_latest_attempt_counts(pattern, earlier, later):
    old, new = pattern.format(earlier), pattern.format(later)
    [ada] = teams_in({f"{old}Solver.java": OLDER, f"{new}Solver.java": SOLVER}).values()
    assert sources_in(ada.files) == {"maze/Solver.java": SOLVER}
    outputs = {f"{old}m.txt.solved": "No path found.", f"{new}m.txt.solved": SOLVED}
    [row] = checked(outputs).values()
    assert row["m.txt"] == "pass"
    assert row["hint"] == ada.sender.note == "Only the latest of 2 attempts counts."


def test_attempts_whose_dates_cannot_be_read_are_left_to_a_person():
    dates = {"29 mars 2026 0905": OLDER, "2 avr. 2026 0905": SOLVER}
    [ada] = teams_in({f"7-1 - ada - {date}/Solver.java": dates[date] for date in dates}).values()
    with pytest.raises(solver.MazeError, match="two different files for one class"):
        sources_in(ada.files)


@pytest.mark.parametrize(
    ("names", "teams"),
    [
        (["ada/src/maze/Solver.java", "ada/bin/Solver.class", "ada/testing.txt"], ["ada"]),
        (["Solver.java"], ["team"]),
        (["ada/Solver.java", "bo/", "cy.java", "di.rar", "notes.txt"], ["ada", "bo", "cy", "di"]),
        (["ada/Project_3_2026_v2.java", "bo/Project_3_2026_v2.java"], ["ada", "bo"]),
        (["team_1_2026_a.zip", "team_1_2026_b.zip"], ["team_1_2026_a", "team_1_2026_b"]),
        (["ada.zip", "bo.zip", "cy_1_2026_b.zip"], ["ada", "bo", "cy_1_2026_b"]),
        (["Expected/Solver.java", "bo/Solver.java", "cy/.project"], ["Expected", "bo", "cy"]),
        (["ada_Walker.java", "ada_Demo.java", "bo_Walker.java"], ["ada", "bo"]),
        (["Maze_Walker.java", "Program5_Demo.java"], ["team"]),
        (["ada/Solver.java", "ada/IMG_1_2026_a.png", "ada/IMG_1_2027_a.png"], ["ada"]),
        (["Solver.java", "Solver.jar"], ["team"]),
    ],
)
def test_with_no_site_each_folder_archive_or_java_file_is_a_team(names, teams):
    assert [*teams_in(dict.fromkeys(names, ""))] == teams


def test_a_class_may_be_inside_one_more_zip_or_be_jars():
    inner = zipped({"ada/Solver.java": SOLVER, "bo/Solver.java": SOLVER})
    assert [*teams_in({"downloads/all.zip": inner})] == ["ada", "bo"]
    jar = zipped({"maze/Solver.java": SOLVER})
    assert [*teams_in({"ada.jar": jar, "bo.jar": jar})] == ["ada", "bo"]


@pytest.mark.parametrize("is_zipped", [True, False])
def test_whatever_has_no_row_is_named(tmp_path, is_zipped):
    names = [".NET/A.java", "ada/A.java", "ada/.settings/a", "bo/A.java", "notes.txt", ".DS_Store"]
    files = dict.fromkeys([*names, "__MACOSX/ada/._A.java", "._bo.zip"], SOLVER)
    found = entries(files) if is_zipped else entries_of_folder(write_files(tmp_path, files))
    teams, left_out = shared_out(found)
    assert ([*teams], left_out) == (["ada", "bo"], [".NET", "notes.txt"])


def test_a_video_and_a_workspace_neither_hide_the_java_nor_stay_in_memory():
    files = {"demo.mp4": bytes(70 << 20), "Solver.java": SOLVER}
    team = zipped(files | dict.fromkeys((f".metadata/{n}" for n in range(500)), ""), ZIP_STORED)
    found = entries({"ada.zip": team, "bo.zip": team})
    tracemalloc.start()
    teams = shared_out(found)[0].values()
    marked = [sources_in(unpacked(each.files)) for each in teams]
    _, peak = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    assert marked == [{"maze/Solver.java": SOLVER}] * 2
    assert peak < len(team)


def test_a_zip_that_is_over_a_limit_costs_only_its_own_team(monkeypatch):
    monkeypatch.setattr("solver.reports.files.MAX_LISTED", 2)
    own = {"Solver.java": SOLVER, "a": ""}
    ada, bo = teams_in({"ada.zip": zipped(own), "bo.zip": zipped(own | {"b": ""})}).values()
    assert sources_in(unpacked(ada.files)) == {"maze/Solver.java": SOLVER}
    with pytest.raises(solver.MazeError, match=r"bo\.zip, which I can't open"):
        sources_in(unpacked(bo.files))


@pytest.mark.parametrize(
    "files",
    [
        {"Solver.java.txt": SOLVER},
        {"Solver.java": SOLVER, "Solver.java.txt": OLDER},
        {"p.zip": zipped({"p.jar": zipped({"maze/Solver.java": SOLVER})})},
        {"Solver.java": SOLVER, "old.jar": zipped({"maze/Solver.java": OLDER})},
        {"p.zip": zipped({"Solver.java": SOLVER, ".history/Solver_1.java": OLDER})},
        {"Solver (1).JAVA": SOLVER, "__MACOSX/._Solver.java": "\0\5"},
        {"a.zip": zipped({"b.zip": zipped({"Solver.java": SOLVER})})},
        {"Solver.java": SOLVER.encode("utf-8-sig"), "copy/Solver.java": SOLVER + "\n"},
        {"Solver.java": SOLVER.replace("\n", "\r\n").encode("utf-16")},
        {
            "src/maze/Solver.java": SOLVER,
            "src/maze/MazeTester.java": "package maze; public final class MazeTester {}",
            "src/maze/SolverTest.java": "import org.junit.Test; public class SolverTest {}",
            "src/maze/Old.java": "// public class Old {}",
            "src/module-info.java": "module Project3 {}",
            "bin/maze/Solver.class": b"\xca\xfe",
        },
    ],
)
def test_packaging_makes_no_difference(files):
    assert sources(files) == {"maze/Solver.java": SOLVER}


def test_a_comment_or_a_string_never_names_a_file():
    text = '/* package a; public class A { */ class B { char c = \'"\'; String s = "}"; '
    assert [*sources({"x.java": text + "public enum C {} } // public class D"})] == ["B.java"]


@pytest.mark.parametrize(
    ("files", "reason"),
    [
        ({"essay.pdf": ""}, "There is no Java code."),
        ({"work.rar": ""}, "There is no Java code, unless it is in work.rar, which I can't open."),
        ({"work.zip": "?"}, "There is no Java code, unless it is in work.zip, which I can't open."),
        ({"A.java": " " * (3 << 20)}, "The Java files are over the limit of 2 MiB."),
        (
            {"Solver.java": SOLVER, "old/Solver.java": OLDER},
            "There are two different files for one class: Solver.java and old/Solver.java.",
        ),
    ],
)
def test_a_person_must_decide(files, reason):
    with pytest.raises(solver.MazeError) as refusal:
        sources(files)
    assert refusal.value.reason == reason


def test_the_starter_never_replaces_a_teams_class_or_its_main():
    starter = {"Demo.java": "class Demo { void main() {} }", "Walk.java": "class Walk {}"}
    own = {"p/Walk.java": "package p; class Walk { int own; }"}
    assert [*starter_files_for(own, starter)] == ["p/Demo.java"]
    assert [*starter_files_for({"maze/Solver.java": SOLVER}, starter)] == ["maze/Walk.java"]
