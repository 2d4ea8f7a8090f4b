"""What a Java dot program is told of its faulty calls, once the kit's tester has run it."""

import random
import re
import shutil

import pytest

import solver
from tests.java_programs import compile_java, kit_tests, run_tester, the_tester
from tests.java_slips import FILE, slipped
from tests.java_styles import STYLES
from tests.mazes import ROOT

LADDER, _ = slipped("ladder", random.Random(0), 0)
WEST_AHEAD = "makeMove(x - 1, y, hand_x - 1, hand_y);"
WRONG_ARGUMENT = {WEST_AHEAD: "makeMove(x - 1, y, hand_x + 1, hand_y);"}
LEFT_TURNS = [
    f"makeMove(x, y, {hand});" for hand in ("x, y - 1", "x + 1, y", "x, y + 1", "x - 1, y")
]


@pytest.fixture(scope="module")
def tester(tmp_path_factory, jdk):
    project = tmp_path_factory.mktemp("tester")
    compile_java(project, the_tester("dot", kit_tests("dot")[:2]))
    return project


@pytest.fixture
def results(tester, tmp_path):
    def results(edits=(), sources=LADDER):
        for old, new in dict(edits).items():
            assert any(old in text for text in sources.values()), old
            sources = {name: text.replace(old, new) for name, text in sources.items()}
        shutil.copytree(tester, tmp_path, dirs_exist_ok=True)
        compile_java(tmp_path, sources)
        run_tester(tmp_path)
        return solver.files_in_zip((tmp_path / "results.zip").read_bytes())

    return results


def line_of(code):
    return LADDER[FILE][: LADDER[FILE].index(code)].count("\n") + 1


def test_a_wrong_argument_in_full_and_with_solving_off(results):
    files = results(WRONG_ARGUMENT)
    lead, fault, start = solver.check_run(files).remarks
    assert (lead, start[:20]) == ("I found 1 mistake in `makeMove`.", "Start with `dot-main")
    place = f"`MazeSolver.java:{line_of(WEST_AHEAD)}`, moving ahead while facing west: "
    call = r"`makeMove\((\d+), (\d+), (\d+), (\d+)\)`"
    said = re.fullmatch(f"{place}after {call} you call {call}. It should be {call}.", fault)
    x, y, hand_x, hand_y, *calls = map(int, said.groups())
    assert calls == [x - 1, y, hand_x + 1, hand_y, x - 1, y, hand_x - 1, hand_y]
    assert f"```calls\n{lead}\n{fault}\n```" in (ROOT / "README.md").read_text("utf-8")

    report = solver.check_run(files, reveals=False)
    assert report.remarks[1].startswith(place)
    assert "should be" not in " ".join(each.verdict.message for each in report.results)


@pytest.mark.parametrize(
    ("edits", "words"),
    [
        ({WEST_AHEAD: ""}, "your program makes no call"),
        ({" || maze[y][x - 1] == 'X'": ""}, "your test accepts `.` but not `X`"),
        (
            {f"{WEST_AHEAD}\n                }} else": f"{WEST_AHEAD}\n}}"},
            "An `else` or a `return`",
        ),
        ({"maze[y - 1][x] == 'F'": "false"}, "when `F` is ahead, your program walks on"),
    ],
)
def test_each_kind_of_fault_has_its_own_words(results, edits, words):
    assert words in solver.check_run(results(edits)).remarks[1]


def test_a_fault_that_all_four_facings_share_takes_one_sentence(results):
    report = solver.check_run(results(dict.fromkeys(LEFT_TURNS, "")))
    assert report.remarks[1].startswith("Turning left in every facing: ")
    assert (len(report.remarks), len(report.suspects)) == (3, 4)


def test_three_faults_are_given_and_the_rest_are_counted(results):
    edits = {turn: turn.replace("(x, y,", "(x, y + 1,") for turn in LEFT_TURNS[:3]}
    remarks = solver.check_run(results(edits | WRONG_ARGUMENT)).remarks
    assert remarks[0] == "I found 4 mistakes in `makeMove`."
    assert remarks[4] == "Fix those, and run the tester again to see the other 1."


@pytest.mark.parametrize("style", STYLES)
def test_exactly_the_faulty_branches_are_named_and_no_correct_line(results, style):
    sources, slips = slipped(style, random.Random(3), 3)
    report = solver.check_run(results(sources=sources))
    assert set(report.suspects) == {f"{slip.facing}/{slip.move}" for slip in slips}
    named = {int(line) for line in re.findall(r"\.java:(\d+)", " ".join(report.remarks))}
    assert named <= {line for slip in slips for line in slip.lines}


def test_slips_that_walk_as_a_whole_program_mistake_would_are_still_named(results):
    """In these mazes it walks just as one that never notices `F` at all."""
    cells = ("[y - 1][x]", "[y][x + 1]", "[y + 1][x]")
    edits = {f"maze{cell} == 'F'": "false" for cell in cells}
    report = solver.check_run(results(edits, LADDER | the_tester("dot", kit_tests("dot")[4:6])))
    assert report.suspects == ("north/finish", "east/finish", "south/finish")


def test_calls_never_fail_a_walk_that_is_right(results):
    """This program keeps its own place, and so makes no sense when it is asked about another."""
    opening = "    public void makeMove(int x, int y, int hand_x, int hand_y) {\n"
    keeps_state = f"int depth;\n{opening}if (depth > 0) {{ x += 0; }} else if (x > 0) return;\n"
    edits = {
        opening: f"{keeps_state}depth++; try {{",
        "        }\n    }\n}": "}} finally { depth--; }}}",
    }
    report = solver.check_run(results(edits))
    assert (report.score, report.remarks) == ((2, 2), [])


@pytest.mark.parametrize("values", ["1, 2, 1, 3", "0, 2, 1, 3"])
def test_start_values_that_fit_no_entrance_are_a_fault(results, values):
    report = solver.check_run(results({"0, 2, 0, 3": values}))
    assert report.score == (0, 2)
    assert f":{line_of('0, 2, 0, 3')}` starts the walk with {values}. " in report.remarks[0]


def test_a_path_on_the_authors_computer_passes_with_a_note(results):
    report = solver.check_run(results({'"maze.txt"': '"/Users/student/maze.txt"'}))
    assert report.score == (2, 2)
    assert report.remarks[0].startswith("Your program opens `/Users/student/maze.txt`, which won't")


def test_a_maze_that_is_written_into_the_program_fails_but_its_walk_is_judged(results):
    own = solver.maze_file(solver.generate(seed=1, format="dot", kind="handout"), "dot")
    report = solver.check_run(
        results({"new File(filename)": '"{}"'.format(own.replace("\n", r"\n"))})
    )
    assert {(each.passed, each.verdict.route) for each in report.results} == {(False, "match")}
    assert report.remarks[0].startswith("Your program never reads the maze file.")
    assert "In that maze, your walk is correct." in report.remarks[0]
