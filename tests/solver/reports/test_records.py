"""The tester's `results.zip`, as it is sent. `tests/solver/kits` has real programs write it."""

import json

import pytest
from click.testing import CliRunner
from hypothesis import given
from hypothesis import strategies as st

import solver
from solver.cli import app
from tests import handout
from tests.mazes import COUNT_ERROR, SOLVED, STACK_OVERFLOW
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
RIGHT = corridor_record()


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
        "Your program was still running, so the tester stopped it.",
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
        ("class/ada/results.zip", "class/bo/Project 3/results.zip"),
        ("ada_204_99317_results.zip", "bo_LATE_205_99318_results-1.zip"),
    ],
)
def test_each_record_is_a_teams(names):
    records = map(results_zip, [corridor_record(), corridor_record(not_found="Oops")])
    report = check(zipped(dict(zip(names, records, strict=True))))
    assert sorted(team.score for team in report.teams.values()) == [(19, 20), (20, 20)]


def test_two_teammates_records_are_compared():
    records = {"ada": corridor_record(not_found="Oops"), "bo": corridor_record(first="^v>")}
    report = check(zipped({f"{team}.zip": results_zip(each) for team, each in records.items()}))
    assert sorted(report.remarks) == [
        "The two programs differ on `corridor-missing.txt`. "
        "`bo.zip` is correct there, and `ada.zip` isn't.",
        "The two programs differ on `corridor-west-only.txt`. "
        "`ada.zip` is correct there, and `bo.zip` isn't.",
    ]


@given(st.data())
def test_no_text_added_to_a_correct_programs_console_changes_its_score(data):
    phrases = ["No path found.", "File not found.", COUNT_ERROR, STACK_OVERFLOW, SOLVED, WIDE]
    phrases += ["corridor-smallest.txt", "I solve a maze, or tell you if there is no path", "north"]
    added = st.lists(st.sampled_from(phrases) | st.text(max_size=20), max_size=3).map("\n".join)
    runs = []
    for run in RIGHT["runs"]:
        lines = run["console"].split("\n")
        lines.insert(data.draw(st.integers(0, len(lines))), data.draw(added))
        runs.append(run | {"console": "\n".join(lines)})
    assert check(results_zip(RIGHT | {"runs": runs})).summary == "20 of 20 pass"


@given(st.sampled_from([run for run in RIGHT["runs"] if not run["then"]]), st.data())
def test_any_visible_change_to_a_correct_programs_file_fails(run, data):
    [(name, right)] = run["files"].items()
    at, removed = data.draw(st.integers(0, len(right))), data.draw(st.integers(0, 2))
    added = data.draw(st.text("+-| SE^v<>.\n\t0", max_size=2) | st.text(max_size=2))
    changed = right[:at] + added + right[at + removed :]

    def seen(text):
        lines = text.replace("\r\n", "\n").replace("\r", "\n").lstrip("\ufeff").split("\n")
        return "\n".join(line.rstrip(" ") for line in lines).rstrip("\n").replace("found.", "found")

    report = check(results_zip(RIGHT | {"runs": [run | {"files": {name: changed}}]}))
    assert report.results[0].passed is (seen(changed) == seen(right))


@pytest.mark.parametrize(
    ("maze", "fields", "words"),
    [
        (WIDE, {"files": {}}, "doesn't write a `.solved` file"),
        (WIDE, {"files": {"`@everyone`": ""}}, "writes `'@everyone'`, and should write `corridor-"),
        (WIDE, {"files": {f"{WIDE}.solved": ""}}, "call `close()`"),
        (WIDE, {"files": {f"{WIDE}.solved": "[[C@1b6d"}}, "doesn't line up with this maze's walls"),
        (WIDE, {"ending": "timeout", "seconds": 2}, "It had run for 2 seconds"),
        (WIDE, {"ending": "flood"}, "never stops printing"),
        (WIDE, {"files": {}, "ending": "input"}, "stops to wait for input"),
        (WIDE, {"files": {}, "typed": ""}, "never reads the maze file's name"),
        (WIDE, {"files": {}, "console": "File not found.\n"}, "can't find a file that is there"),
        (WIDE, {"files": {}, "console": COUNT_ERROR}, "refuses a good maze"),
        (BAD, {"files": {}}, "not when it is typed after a bad file"),
        (BAD, {"files": {"corridor-smallest.txt.solved": "S"}}, "Reset your counts"),
        (BAD, {"files": {f"{BAD}.solved": "S"}}, "solves the maze anyway"),
        (BAD, {"typed": f"{BAD}\n"}, "doesn't ask for another file"),
        (BAD, {"ending": "flood", "typed": BAD}, "never stops printing"),
        (BAD, {"console": f"{PROMPT}{BAD}\nFile not found.\n"}, "can't find a file that is there"),
        (BAD, {"console": f"{PROMPT}{BAD}\n"}, "doesn't print the assignment's error line"),
    ],
)
def test_each_failure_has_its_own_words(maze, fields, words):
    report = check(results_zip(edited(corridor_record(), maze, **fields)))
    [verdict] = [result.verdict for result in report.results if not result.passed]
    assert words in f"{verdict.summary} {verdict.message}"


def crash(exception):
    return f'Exception in thread "main" java.{exception}\n\tat maze.Solver.main(Solver.java:9)\n'


ADVICE = {
    "`close()`": lambda run: run | {"files": dict.fromkeys(run["files"], "")},
    "`nextLine()`": crash("lang.StringIndexOutOfBoundsException: String index out of range: 0"),
    "never stops calling itself": crash("lang.StackOverflowError"),
    "Create each array": crash("lang.NullPointerException"),
    "`System.in`": lambda run: (
        run | {"typed": "x\n", "ending": "crash", "console": run["console"] + CLOSED}
        if run["then"]
        else run
    ),
    "`System.out`": lambda run: (
        run | {"files": dict.fromkeys(run["files"], ""), "console": "No path found.\n"}
        if "unsolvable" in run["maze"]
        else run
    ),
}
CLOSED = crash("util.NoSuchElementException: No line found")


@pytest.mark.parametrize("advice", ADVICE)
def test_each_common_fault_gets_its_own_advice_first_and_never_anothers(advice):
    def faulty(run):
        fault = ADVICE[advice]
        return (
            fault(run)
            if callable(fault)
            else run | {"console": fault, "ending": "crash", "files": {}}
        )

    report = check(results_zip(RIGHT | {"runs": [*map(faulty, RIGHT["runs"])]}))
    said = " ".join([*report.remarks, *(each.verdict.message for each in report.results)])
    assert [each for each in ADVICE if each in said] == [advice]
    [start_with] = (each for each in report.results if f"Start with `{each.label}`" in said)
    assert advice in report.remarks[0]
    assert advice in start_with.verdict.message


def test_a_wrong_drawing_does_not_also_fail_the_tests_of_bad_files():
    failed = failures(corridor_record(arrows="^v<>"))
    assert "corridor-smallest.txt" in failed or WIDE in failed
    assert BAD not in failed


def test_a_program_that_writes_no_file_is_not_also_blamed_for_how_it_refuses_bad_ones():
    record = corridor_record()
    record["runs"] = [run | {"files": {}} for run in record["runs"]]
    assert "Your error line is correct, but" in failures(record)[BAD]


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
        (1, {"ending": "timeout", "seconds": 8}, "was still running"),
        (0.5, {"ending": "timeout", "seconds": 8}, "was still running"),
        (0.5, {"ending": "input"}, "stops to wait for input"),
        (0.5, {"cut": True}, "Not judged. Your program prints so much"),
        (0.5, {}, "stops before it gets to `F`"),
        (0, {}, "doesn't print the maze after every move"),
    ],
)
def test_how_a_walk_ended(share, fields, words):
    record = dot_record()
    frames = record["runs"][0]["console"].split("\n\n")
    console = "\n\n".join(frames[: int(share * len(frames))]) + "\n"
    [summary] = failures(edited(record, DOT_KIT[0].name, console=console, **fields)).values()
    assert words in summary


@pytest.mark.parametrize(
    "habits", [{"turns_first": True}, {"floor": ".X"}, {"turns_first": True, "floor": ".X"}]
)
def test_every_reading_of_the_handout_passes_the_kit_but_missing_the_end_does_not(habits):
    def recorded(**habits):
        runs = []
        for run in dot_record()["runs"]:
            maze = solver.parse(run["text"])
            steps, finished = handout.walk(maze, 1, laps=2, **habits)
            console = handout.printed(maze, steps, closing="Done" if finished else STACK_OVERFLOW)
            runs.append(run | {"console": console, "ending": "exit" if finished else "crash"})
        return check(results_zip({"version": 1, "assignment": "dot", "runs": runs}))

    assert recorded(**habits).summary == "12 of 12 pass"
    assert recorded(**habits | {"sees_end": False, "floor": ".X"}).summary == "0 of 12 pass"


def test_a_walk_that_never_says_that_it_is_done_fails_for_that_alone():
    record = dot_record()
    runs = [run | {"console": run["console"].replace("Maze solved!", "")} for run in record["runs"]]
    report = check(results_zip(record | {"runs": runs}))
    assert {(each.verdict.route, each.passed) for each in report.results} == {("match", False)}
    assert "never says that the maze is solved" in report.remarks[0]


def test_the_short_walks_are_due_only_once_a_team_has_run_them():
    assert solver.check_run(dot_run()).summary == "4 of 4 pass"
    record = dot_record()
    assert check(results_zip(record)).summary == "12 of 12 pass"
    assert check(results_zip(record | {"runs": record["runs"][1:]})).summary.endswith("1 missing")
    mixed = check(zipped({"ada/results.zip": results_zip(record), **dot_run("bo/")}))
    assert [team.score for team in mixed.teams.values()] == [(12, 12), (4, 12)]


def test_an_older_kits_record_is_judged_on_its_own_mazes_but_never_replaces_one_that_is_set():
    smallest = RIGHT["runs"][0]
    solved = {f"{WIDE}.solved": smallest["files"]["corridor-smallest.txt.solved"]}
    record = edited(RIGHT, WIDE, text=smallest["text"], files=solved)
    assert failures(record) == {}
    course = solver.Course("corridor", mazes=((WIDE, RIGHT["runs"][1]["text"]),))
    [summary] = failures(record, course=course).values()
    assert f"Your tester's `{WIDE}` isn't the one that is set now. Get the test kit" in summary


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
    later = results_zip({"version": 3, "tests": []})
    report = check(zipped({"ada/results.zip": later, "bo/results.zip": results_zip(dot_record())}))
    assert "from a later version of the tester" in report.teams["ada"].reason
    assert report.teams["bo"].passed


def test_records_count_toward_a_zips_limit(monkeypatch):
    monkeypatch.setattr("solver.reports.files.MAX_UNPACKED_BYTES", 100)
    with pytest.raises(solver.MazeError, match="too big"):
        check(zipped({"maze-tester.json": VERSION_1}))
