"""The dot handout's points, for student-style programs with known slips."""

import json
import random
import re

import pytest

import solver
from solver.marking.dot import Walks
from solver.marking.points import points_in, undecided_in
from tests.dot_program import BRANCHES, FACINGS, OVERFLOW, Program, slips_in
from tests.downloads import download, mark, sheet_in, write_files
from tests.java_programs import program
from tests.java_slips import slipped

MAZES = [maze for maze in solver.kit("dot") if not maze.is_extra]
COLUMNS = ["reading", "printing", *FACINGS, "no crash", "finishing"]
LEFT = "makeMove(x, y, x + dx, y + dy);"
PRINT = "printMaze(maze);\n        int dx"
TWO_SLIPS, SLIPS = slipped("ladder", random.Random(23), 2)
TEAMS = {
    "east-only": {"== 'F'": "== 'F' && dx == 1"},
    "no-left-north": {LEFT: f"if (dy != -1) {LEFT}"},
    # Its calls look faulty, as it keeps its place in fields.
    "stateful": {
        "private char": "private int nextX = -1, nextY;\n    private char",
        PRINT: f"if (nextX >= 0) {{ x = nextX; y = nextY; }}\n{PRINT}",
        "makeMove(hand_x, hand_y,": "nextX = hand_x; nextY = hand_y; makeMove(0, 0,",
        "makeMove(x + dx, y + dy,": "nextX = x + dx; nextY = y + dy; makeMove(0, 0,",
        "maze[y][x] = 'X';": "maze[nextX < 0 ? y : nextY][nextX < 0 ? x : nextX] = 'X';",
    },
    "tires": {PRINT: f"if (new Throwable().getStackTrace().length > 40) return;\n{PRINT}"},
    "own-maze": {
        "new File(filename)": json.dumps(MAZES[0].text),
    },
    "loop": {
        "void makeMove(int x, int y, int hand_x, int hand_y) throws Exception {": "void makeMove("
        "int x, int y, int hand_x, int hand_y) throws Exception {\n"
        "for (int[] at = {x, y, hand_x, hand_y}; at != null; ) at = step(at); }\n"
        "int[] step(int[] at) throws Exception {\n"
        "int x = at[0], y = at[1], hand_x = at[2], hand_y = at[3];",
        'solved!");': 'solved!"); return null;',
        "makeMove(hand_x, hand_y, hand_x - dx, hand_y - dy)": "return new int[] "
        "{hand_x, hand_y, hand_x - dx, hand_y - dy}",
        "makeMove(x + dx, y + dy, hand_x + dx, hand_y + dy)": "return new int[] "
        "{x + dx, y + dy, hand_x + dx, hand_y + dy}",
        LEFT: "return new int[] {x, y, x + dx, y + dy};",
    },
}


@pytest.fixture(scope="module")
def folder(tmp_path_factory, safely):
    """A class that is marked on one maze, which finishes facing east, as generated ones do."""
    teams = {name: program("dot", edits) for name, edits in TEAMS.items()} | {"two": TWO_SLIPS}
    maze = solver.maze_file(solver.generate((12, 12), 1, format="dot", kind="handout"), "dot")
    teams["starter"] = {"MazeSolver.java": "package walks;" + program("dot")["MazeSolver.java"]}
    files = {f"class/{name}": text for name, text in download("folders", teams).items()}
    files |= {f"starter/{name}": text for name, text in program("dot", {"'X'": "'.'"}).items()}
    folder = write_files(tmp_path_factory.mktemp("dot"), files | {"mazes/m.txt": maze})
    mark(folder / "class", "--mazes", folder / "mazes", "--starter", folder / "starter", *safely)
    return folder


def not_right(row):
    return {column: row[column] for column in COLUMNS if row[column] != "right"}


def test_a_markers_maze_cannot_hide_a_program_that_sees_f_only_to_the_east(folder):
    row = sheet_in(folder)["east-only"]
    assert [row[each] for each in ("passed", "due", "points", "undecided")] == ["1", "1", "85", "0"]
    assert (row["east"], row["north"], row["finishing"]) == ("right", "wrong", "wrong")
    feedback = (folder / "feedback/east-only.txt").read_text("utf-8")
    assert "Finishing with no crash cost you 15 of its 15 points." in feedback
    assert "also run on the test kit's mazes" in feedback


def test_the_starter_completes_a_program_and_replaces_none_of_it(folder):
    row = sheet_in(folder)["starter"]
    assert (not_right(row), row["points"]) == ({}, "100")
    assert row["note"] == "I added the course's Program5Demo.java."


def test_a_way_of_moving_costs_a_third_of_its_facing(folder):
    row = sheet_in(folder)["no-left-north"]
    assert (not_right(row), row["points"], row["undecided"]) == ({"north": "wrong"}, "95", "0")
    assert (
        "Moving north cost you 5 of its 15 points. While facing north, your program goes wrong in "
        "turning left.\n"
    ) in (folder / "feedback/no-left-north.txt").read_text("utf-8")


def test_one_fault_hides_no_other_and_the_page_marks_their_lines(folder):
    row, faulty = sheet_in(folder)["two"], {slip.facing for slip in SLIPS}
    assert len(faulty) == 2
    assert [row[each] for each in FACINGS] == ["wrong" if f in faulty else "right" for f in FACINGS]
    page = (folder / "marks.html").read_text("utf-8")
    number = sorted(sheet_in(folder)).index("two") + 1
    lines = [int(n) for n in re.findall(rf'"faulty" id="team-{number}-\d-(\d+)"', page)]
    assert lines
    assert all(any(line in slip.lines for slip in SLIPS) for line in lines)


def test_calls_never_cost_a_program_whose_walks_are_right(folder):
    row = sheet_in(folder)["stateful"]
    assert (not_right(row), row["points"], row["note"]) == ({}, "100", "")


def test_a_wrong_walk_that_no_call_explains_is_left_to_a_person(folder):
    assert {sheet_in(folder)["tires"][facing] for facing in FACINGS} == {"not shown"}


def test_a_loop_keeps_its_points_and_gets_a_note(folder):
    row = sheet_in(folder)["loop"]
    assert (row["points"], row["note"]) == ("100", "The program was not seen to recurse.")


def test_a_maze_that_is_written_in_costs_reading_and_leaves_the_rest_to_a_person(folder):
    row = sheet_in(folder)["own-maze"]
    assert (row["reading"], row["points"], row["undecided"]) == ("wrong", "0", "85")
    assert "In that maze, your walk is correct." in row["hint"]


def test_the_kits_mazes_show_every_branch_that_is_missing_or_forgets_x():
    mazes = [maze.text.split() for maze in MAZES]
    right = [Program().run(rows, 0, 2, 0, 3)[0] for rows in mazes]
    hidden = [
        (branch, slip)
        for branch in BRANCHES
        for slip in slips_in(branch)[: 1 + ("forgets X" in slips_in(branch))]
        if all(
            Program(branch, slip).run(m, 0, 2, 0, 3)[0] == r
            for m, r in zip(mazes, right, strict=True)
        )
    ]
    assert hidden == []


def without_calls(program, edit=str, ending="exit"):
    """The categories of a program in which the tester found no method to try."""

    def run(maze):
        console = edit(program.run(maze.text.split(), 0, 2, 0, 3)[0])
        fields = {"maze": maze.name, "text": maze.text, "then": None, "typed": "", "files": {}}
        ended = "crash" if "Exception" in console else ending
        return fields | {"console": console, "cut": False, "ending": ended, "seconds": 8}

    record = json.dumps({"version": 1, "assignment": "dot", "runs": [*map(run, MAZES)]})
    found = Walks(solver.check_run({"maze-tester.json": record}).results).categories
    return (
        not_right({each.column: each.cell for each in found}),
        points_in(found),
        undecided_in(found),
    )


def test_right_walks_earn_everything():
    assert without_calls(Program()) == ({}, 100, 0)


def test_with_no_calls_a_wrong_walk_leaves_every_facing_undecided():
    unknown = dict.fromkeys([*FACINGS, "finishing"], "not shown")
    assert without_calls(Program("north/left", "missing")) == (unknown, 25, 75)


def test_an_overflow_costs_finishing():
    cells, *points = without_calls(Program("west/ahead", "missing"), lambda text: text + OVERFLOW)
    assert (cells["no crash"], cells["finishing"], points) == ("wrong", "wrong", [25, 60])


def test_a_program_that_prints_nothing_is_left_to_a_person():
    assert without_calls(Program(), lambda _: "") == (dict.fromkeys(COLUMNS, "not shown"), 0, 100)


def test_a_frame_that_loses_its_marks_costs_only_printing():
    def rub_out(console):
        frames = console.split("\n\n")
        frames[5] = frames[5].replace("X", ".", 1)
        return "\n\n".join(frames)

    assert without_calls(Program(), rub_out) == ({"printing": "wrong"}, 90, 0)


def test_a_right_walk_that_has_to_be_stopped_or_says_nothing_costs_only_finishing():
    cells = {"no crash": "not shown", "finishing": "wrong"}
    assert without_calls(Program(), ending="timeout") == (cells, 85, 0)
    silent = without_calls(Program(), lambda console: console.replace("Maze solved!", ""))
    assert silent == ({"finishing": "wrong"}, 85, 0)
