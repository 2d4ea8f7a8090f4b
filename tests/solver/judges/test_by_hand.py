"""A console and a `.solved` file are one run, here as running the kit by hand leaves them."""

import pytest

import solver
from tests.corridor_program import Program
from tests.mazes import CORRIDOR, SEALED, SOLVED, STACK_OVERFLOW, TWO_STARTS
from tests.teams import CORRIDOR_KIT, corridor_run
from tests.verdicts import text_of

RIGHT = corridor_run()
BAD_MAZES = {"two-starts", "no-end", "no-start", "two-ends", "starts-only"}


def not_passed(files):
    """Each test that does not pass, by its short name, with its result."""
    results = solver.check_run(files).results
    assert len(results) == len(CORRIDOR_KIT) + 1
    return {r.run.maze_name[len("corridor-") : -len(".txt")]: r for r in results if not r.passed}


def test_a_correct_program_passes_each_test_once_and_its_plan_is_fit_to_hand_in():
    report = solver.check_run(RIGHT)
    plan = solver.testing_plan(report)
    assert (report.summary, report.remarks) == ("20 of 20 pass", [])
    assert ("Exception" in plan, plan.count("File not found.")) == (False, 1)


@pytest.mark.parametrize(
    ("mistake", "failing", "words"),
    [
        (
            {"is_bad": lambda s, e: s > 1 or e != 1},
            {"no-start"},
            "doesn't print the assignment's error",
        ),
        (
            {"is_bad": lambda s, e: s != 1 or e < 1},
            {"two-ends"},
            "doesn't print the assignment's error",
        ),
        (
            {"is_bad": lambda s, e: s + e != 2},
            {"starts-only"},
            "doesn't print the assignment's error",
        ),
        ({"not_found": "No such file!"}, {"missing"}, "exactly this: `File not found.`"),
        ({"after_error": "stops"}, BAD_MAZES, "doesn't ask for another file"),
        ({"after_error": "solves"}, BAD_MAZES, "doesn't ask for another file"),
        ({"no_path_in_file": False}, {"unsolvable"}, "not in the `.solved` file"),
        ({"first": "^v>"}, {"west-only"}, "says that there is no path"),
    ],
)
def test_the_kit_exposes_what_the_handout_marks(mistake, failing, words):
    failed = not_passed(corridor_run(**mistake))
    assert failed.keys() == failing
    assert all(words in text_of(result.verdict) for result in failed.values())


def test_old_files_do_not_hide_a_program_that_refuses_every_maze():
    old = {name: text for name, text in RIGHT.items() if name.endswith(".solved")}
    failed = not_passed(corridor_run(old_files=old, is_bad=lambda *_: True))
    assert len(failed) == len(old)
    assert {result.summary for result in failed.values()} == {"Your program refuses a good maze."}


def test_old_files_do_not_fail_a_program_that_has_been_mended():
    old = corridor_run(is_bad=lambda *_: False)
    assert not_passed(corridor_run(old_files=old)) == {}


def test_a_crash_and_its_empty_file_are_one_failure():
    crash = {"corridor-wide.txt.solved": "", "corridor-wide.txt.out": STACK_OVERFLOW}
    assert {name: r.summary for name, r in not_passed(RIGHT | crash).items()} == {
        "wide": "Your program crashes."
    }


@pytest.mark.parametrize(
    "chatter", ["Wrote {name}.solved\n", "No path found.\n", "Success!\n", "{solved}"]
)
def test_the_console_beside_a_right_file_cannot_fail_it(chatter):
    files = dict(RIGHT)
    for name in (entry.name for entry in CORRIDOR_KIT):
        if solved := files.get(f"{name}.solved"):
            files[f"{name}.out"] += chatter.format(name=name, solved=solved)
    assert not_passed(files) == {}


@pytest.mark.parametrize("echo", [True, False])
def test_a_console_that_tried_several_files_is_judged_by_the_part_for_each(echo):
    folder = {"bad.txt": TWO_STARTS, "good.txt": CORRIDOR}
    console = Program().run(folder, "gone.txt", "bad.txt", "good.txt", echo=echo) + SOLVED
    assert solver.check(console, TWO_STARTS).passed
    assert solver.check(console, CORRIDOR).passed
    assert not solver.check(console.replace("2 starts", "3 starts"), TWO_STARTS).passed
    assert not solver.check(console, SEALED).passed


@pytest.mark.parametrize("line", ["Output file does not exist, creating it.", "No such file: log"])
def test_chatter_about_some_other_file_does_not_mean_that_the_maze_was_not_found(line):
    assert not_passed(RIGHT | {"corridor-wide.txt.out": f"Enter maze file name: {line}\n"}) == {}


def test_an_error_log_is_part_of_its_console():
    files = {}
    for name, text in RIGHT.items():
        files[name], exception, trace = text.partition("Exception in thread")
        files[name.rpartition(".")[0] + ".err"] = exception + trace
    assert not_passed(files) == {}
    assert [*not_passed(files | {"corridor-wide.txt.err": STACK_OVERFLOW})] == ["wide"]
