"""The tester's `results.zip`, as it is sent. `tests/solver/kits` has real programs write it."""

import json
from dataclasses import replace

import pytest
from click.testing import CliRunner

import solver
from solver.cli import app
from tests.dot_program import Program
from tests.replies import zipped
from tests.teams import DOT_KIT, corridor_record, dot_record, dot_run, results_zip

VERSION_1 = r"""{"version": 1, "assignment": "corridor", "main": "maze.Solver", "runs": [
{"maze": "a.txt", "text": "1\n2\n#####\n#S E#\n#####\n", "then": null, "typed": "a.txt\n",
 "console": "Enter maze file name: a.txt\n", "files": {"a.txt.solved":
 "+---+---+\r\n| S > E |\r\n+---+---+\r\n"}, "cut": false, "ending": "exit", "status": 0,
 "seconds": 0},
{"maze": "b.txt", "text": null, "then": "a.txt", "typed": "b.txt\na.txt\n", "console":
 "Enter maze file name: b.txt\nFile not found.\u000d\nEnter maze file name: a.txt\n", "files":
 {"a.txt.solved": "+---+---+\r\n| S > E |\r\n+---+---+\r\n"}, "cut": false, "ending": "exit",
 "status": 0, "seconds": 0},
{"maze": "c.txt", "text": "1\n2\n#####\n#S#E#\n#####\n", "then": null, "typed": "c.txt\n",
 "console": "Enter maze file name: c.txt\n", "files": {}, "cut": false, "ending": "timeout",
 "status": 1, "seconds": 8}]}"""
WIDE, BAD = "corridor-wide.txt", "corridor-two-starts.txt"
PROMPT = "Enter maze file name: "


def check(archive, **options):
    return solver.check_run(solver.files_in_zip(archive), **options)


def edited(record, name, **fields):
    runs = [run | fields if run["maze"] == name else run for run in record["runs"]]
    return record | {"runs": runs}


def failures(record, **options):
    results = check(results_zip(record), **options).results
    return {result.run.name: result.summary for result in results if not result.passed}


def test_a_record_of_version_1_opens():
    """Students and markers keep these. If this fails, undo the change."""
    report = check(zipped({"maze-tester.json": VERSION_1}))
    assert [result.summary for result in report.results] == [
        "Your path and your drawing are both correct.",
        "Your error line is correct.",
        "Your program was still running after 8 seconds, so it was stopped.",
    ]


@pytest.mark.parametrize(
    "name", ["results.zip", "results (1).zip", "results", "results/maze-tester.json", "."]
)
def test_it_is_found_however_it_is_given(tmp_path, name):
    record = corridor_record()
    if name.startswith("results/") or name == "results":
        (tmp_path / "results").mkdir()
        (tmp_path / "results/maze-tester.json").write_text(json.dumps(record), "utf-8-sig")
    else:
        (tmp_path / name.replace(".", "results.zip", name == ".")).write_bytes(results_zip(record))
    (tmp_path / WIDE).write_text("1\n2\n#####\n#S E#\n#####\n")  # The student has edited it.
    result = CliRunner().invoke(app, ["check", str(tmp_path / name)])
    assert (result.exit_code, result.stdout.splitlines()[-1]) == (0, "20 of 20 pass")


@pytest.mark.parametrize(
    "names",
    [
        ("results.zip", "results (1).zip"),
        ("maze-tester.json", "maze-tester (1).json"),
        ("class/ada/results.zip", "class/bo/Project 3/results.zip"),
        ("ada_204_99317_results.zip", "bo_LATE_205_99318_results-1.zip"),
    ],
)
def test_each_record_is_a_teams(names):
    pack = results_zip if names[0].endswith(".zip") else json.dumps
    records = map(pack, [corridor_record(), corridor_record(not_found="Oops")])
    report = check(zipped(dict(zip(names, records, strict=True))))
    assert sorted(team.score for team in report.teams.values()) == [(19, 20), (20, 20)]


def test_two_zips_of_one_name_are_two_teams():
    files = solver.files_in_zip(results_zip(dot_record()))
    files = [replace(file, name=f"results.zip/{file.name}") for file in files * 2]
    teams = solver.check_run(files).teams
    assert {name: team.score for name, team in teams.items()} == {
        "results.zip": (12, 12),
        "results.zip (2)": (12, 12),
    }


@pytest.mark.parametrize(
    ("maze", "fields", "words"),
    [
        (WIDE, {"files": {}}, "doesn't write a `.solved` file"),
        (WIDE, {"files": {"`@everyone`": ""}}, "writes `'@everyone'`, and should write `corridor-"),
        (WIDE, {"files": {f"{WIDE}.solved": ""}}, "call `close()`"),
        (WIDE, {"files": {f"{WIDE}.solved": "[[C@1b6d"}}, "can't find an answer in your `.solved`"),
        (WIDE, {"ending": "timeout", "seconds": 2}, "still running after 2 seconds"),
        (WIDE, {"ending": "flood"}, "never stops printing"),
        (WIDE, {"files": {}, "ending": "input"}, "stops to wait for input"),
        (WIDE, {"files": {}, "typed": ""}, "never reads the maze file's name"),
        (WIDE, {"files": {}, "console": "File not found.\n"}, "can't find a file that is there"),
        (WIDE, {"files": {}, "console": "It has 2 starts and 1 ends."}, "refuses a good maze"),
        (WIDE, {"console": f"{PROMPT}{WIDE}\nNo path found.\n"}, "says that it found no path"),
        (BAD, {"files": {}}, "doesn't solve a good maze that is typed after it"),
        (BAD, {"files": {"corridor-smallest.txt.solved": "S"}}, "doesn't solve a good maze"),
        (BAD, {"files": {f"{BAD}.solved": "S"}}, "solves the maze anyway"),
        (BAD, {"typed": f"{BAD}\n"}, "doesn't ask for another file"),
        (BAD, {"ending": "flood"}, "never stops printing"),
        (BAD, {"console": f"{PROMPT}{BAD}\nFile not found.\n"}, "can't find a file that is there"),
        (BAD, {"console": f"{PROMPT}{BAD}\n"}, "should have refused this maze"),
    ],
)
def test_each_failure_has_its_own_words(maze, fields, words):
    report = check(results_zip(edited(corridor_record(), maze, **fields)))
    [verdict] = [result.verdict for result in report.results if not result.passed]
    assert words in f"{verdict.summary} {verdict.message}"


@pytest.mark.parametrize(("teams", "times"), [(["ada"], 1), (["ada", "bo"], 0)])
def test_the_terminal_tells_one_team_what_to_do_about_its_first_failure(tmp_path, teams, times):
    record = corridor_record()
    record["runs"] = [run | {"files": {}} for run in record["runs"]]
    first = check(results_zip(record)).results[0]
    for team in teams:
        (tmp_path / team).mkdir()
        (tmp_path / team / "results.zip").write_bytes(results_zip(record))
    printed = CliRunner().invoke(app, ["check", str(tmp_path)]).stdout
    assert "`corridor-east-first.txt.solved`" in first.verdict.message
    assert printed.count(first.verdict.message) == times


def test_a_wrong_drawing_does_not_also_fail_the_tests_of_bad_files():
    failed = failures(corridor_record(arrows="^v<>"))
    assert "corridor-smallest.txt" in failed or WIDE in failed
    assert BAD not in failed


def test_a_program_that_writes_no_file_is_not_also_blamed_for_how_it_refuses_bad_ones():
    record = corridor_record()
    record["runs"] = [run | {"files": {}} for run in record["runs"]]
    assert "refuses a bad file correctly" in failures(record)[BAD]


def test_a_program_that_offers_another_maze_passes():
    assert failures(edited(corridor_record(), WIDE, ending="input")) == {}


def test_a_course_that_takes_any_route_needs_no_file():
    console = f"{PROMPT}corridor-west-only.txt\nwest, west\n"
    record = edited(corridor_record(), "corridor-west-only.txt", files={}, console=console)
    assert failures(record, course=solver.Course("corridor", accept="any")) == {}
    assert [*failures(record)] == ["corridor-west-only.txt"]


@pytest.mark.parametrize(
    ("share", "fields", "words"),
    [
        (1, {"ending": "timeout", "seconds": 8}, "still running after 8 seconds"),
        (0.5, {"ending": "timeout", "seconds": 8}, "still running after 8 seconds"),
        (0.5, {"ending": "input"}, "stops to wait for input"),
        (0.5, {"cut": True}, "Not judged. Your program prints so much"),
        (0.5, {}, "stops early, after reaching"),
        (0, {}, "can't find an answer in what your program printed"),
    ],
)
def test_how_a_walk_ended(share, fields, words):
    record = dot_record()
    frames = record["runs"][0]["console"].split("\n\n")
    console = "\n\n".join(frames[: int(share * len(frames))]) + "\n"
    [summary] = failures(edited(record, DOT_KIT[0].name, console=console, **fields)).values()
    assert words in summary


def test_a_walk_that_never_stops_still_gets_its_hint():
    record = dot_record(Program("west/left", (2, -1), exact_hand=False))
    assert check(results_zip(record)).suspects[0] == "west/left"


def test_the_short_walks_are_due_only_where_every_team_ran_the_tester():
    assert solver.check_run(dot_run()).summary == "4 of 4 pass"
    record = dot_record()
    assert check(results_zip(record)).summary == "12 of 12 pass"
    assert check(results_zip(record | {"runs": record["runs"][:-1]})).summary.endswith("1 missing")
    mixed = check(zipped({"ada/results.zip": results_zip(record), **dot_run("bo/")}))
    assert [team.score for team in mixed.teams.values()] == [(4, 4), (4, 4)]


def test_a_record_never_replaces_a_known_maze():
    record = corridor_record()
    smallest = record["runs"][0]
    solved = {f"{WIDE}.solved": smallest["files"]["corridor-smallest.txt.solved"]}
    [summary] = failures(edited(record, WIDE, text=smallest["text"], files=solved)).values()
    assert f"Your tester's `{WIDE}` isn't the one that is set now. Get the test kit" in summary
    course = solver.Course("corridor", mazes=(("a.txt", record["runs"][1]["text"]),))
    assert "a.txt" in failures(json.loads(VERSION_1), course=course)


@pytest.mark.parametrize(
    "damage",
    [
        lambda text: text[:-20],
        lambda text: "",
        lambda text: "[" * 100_000,
        lambda text: text[: text.index("[")] + "[]}",
        lambda text: text.replace('"version": 1', '"version": "1"'),
        lambda text: text.replace('"corridor"', '"other"'),
        lambda text: text.replace('"timeout"', '"late"'),
        lambda text: text.replace('"then": "a.txt"', '"then": "z.txt"'),
        lambda text: text.replace('"maze": "c.txt"', '"maze": "a.txt"'),
        lambda text: text.replace('"files": {}', '"files": {"a": 1}'),
        lambda text: text.replace('"typed": "c.txt\\n",', ""),
        lambda text: text.replace("File not", "\\ud800"),
    ],
)
def test_a_damaged_record_is_refused(damage):
    with pytest.raises(solver.MazeError, match=r"is damaged\. Run `MazeTester` again"):
        check(zipped({"maze-tester.json": damage(VERSION_1)}))


def test_a_later_version_is_refused_and_spoils_no_other_team():
    later = results_zip({"version": 2, "tests": []})
    report = check(zipped({"ada/results.zip": later, "bo/results.zip": results_zip(dot_record())}))
    assert "from a later version of the tester" in report.teams["ada"].reason
    assert report.teams["bo"].passed


def test_records_count_toward_a_zips_limit(monkeypatch):
    monkeypatch.setattr("solver.reports.files.MAX_UNPACKED_BYTES", 100)
    with pytest.raises(solver.MazeError, match="too big"):
        check(zipped({"maze-tester.json": VERSION_1}))
