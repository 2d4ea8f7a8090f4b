"""The dot handout's categories, for student-style programs with known slips."""

import json

import pytest

import solver
from solver.marking.categories import walk_categories
from tests.dot_program import FACINGS, OVERFLOW, Program

MAZES = [maze for maze in solver.kit("dot") if not maze.is_extra]


def categories(program, edit=str, ending="exit"):
    def run(maze):
        console = edit(program.run(maze.text.split(), 0, 2, 0, 3)[0])
        fields = {"maze": maze.name, "text": maze.text, "then": None, "typed": "", "files": {}}
        ended = "crash" if "Exception" in console else ending
        return fields | {"console": console, "cut": False, "ending": ended, "seconds": 8}

    record = json.dumps({"version": 1, "assignment": "dot", "runs": [*map(run, MAZES)]})
    report = solver.check_run({"maze-tester.json": record})
    results = {result.run.maze_name: result for result in report.results}
    return walk_categories({maze: results[maze.name] for maze in MAZES})


def those(word, found):
    return {category for category in found if found[category] == word}


def test_a_correct_program_is_right_in_all():
    assert categories(Program()) == dict.fromkeys(["printing", *FACINGS, "no crash"], "right")


@pytest.mark.parametrize("branch", ["north/left", "east/finish", "south/ahead", "west/right"])
def test_a_missing_branch_costs_only_its_own_facing(branch):
    found = categories(Program(branch, "missing"))
    assert those("wrong", found) == {branch.partition("/")[0]}
    assert those("right", found) > {"printing", "no crash"}


def test_a_facing_that_the_program_never_reaches_is_not_shown():
    found = categories(Program(unwritten=("north", "south", "west")))
    assert (those("wrong", found), found["west"]) == ({"north", "south"}, "not shown")


def test_an_overflow_is_a_crash():
    assert (
        categories(Program("west/ahead", "missing"), lambda text: text + OVERFLOW)["no crash"]
        == "wrong"
    )


def test_a_program_that_prints_nothing_is_right_in_nothing():
    assert those("right", categories(Program(), edit=lambda console: "")) == set()


def test_a_frame_that_loses_its_marks_costs_only_printing():
    def rub_out(console):
        frames = console.split("\n\n")
        frames[5] = frames[5].replace("X", ".", 1)
        return "\n\n".join(frames)

    assert those("wrong", categories(Program(), rub_out)) == {"printing"}


def test_a_right_walk_that_has_to_be_stopped_costs_no_facing():
    found = categories(Program(), ending="timeout")
    assert (those("right", found), found["no crash"]) == ({"printing", *FACINGS}, "not shown")
