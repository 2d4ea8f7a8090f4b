"""The tester tries a dot program's method one call at a time."""

import random
import shutil

import pytest

import solver
from tests.java_programs import (
    compile_java,
    program,
    record_in,
    run_tester,
    the_tester,
)
from tests.java_slips import slipped
from tests.java_styles import FACINGS, FORWARD, KINDS
from tests.solver.kits.projects import TESTS, line_of, passes
from tests.solver.kits.variations import (
    HEAD,
    READ_LINE,
    START,
    STEP,
)


def due_in(probe):
    """For each try of a probe: its facing, its move, the calls due, and the cells that it sees."""
    rows = [[*row] for row in probe["text"].replace(" ", "").split()]
    for each in probe["tries"][:-1]:
        x, y, hand_x, hand_y = each["arguments"]
        rows[y][x] = "X"
        dx, dy = hand_y - y, x - hand_x
        [facing] = [name for name in FACINGS if FORWARD[name] == (dx, dy)]
        right, ahead = rows[hand_y][hand_x], rows[y + dy][x + dx]
        if ahead == "F":
            move, calls = "finish", []
        elif right != "#":
            move, calls = "right", [[hand_x, hand_y, hand_x - dx, hand_y - dy]]
        elif ahead != "#":
            move, calls = "ahead", [[x + dx, y + dy, hand_x + dx, hand_y + dy]]
        else:
            move, calls = "left", [[x, y, x + dx, y + dy]]
        yield each, facing, move, calls, right + ahead


def faults_in(record):
    """The calls that were made where others were due, by facing and move."""
    faults = {}
    for probe in record["probes"]:
        for each, facing, move, calls, _ in due_in(probe):
            if [call["arguments"] for call in each["calls"]] != calls or each["crash"]:
                faults.setdefault((facing, move), []).append(each["calls"])
    return faults


def test_the_probes_follow_correct_walks_through_every_branch(record_of, project):
    record = record_of("dot", {})
    assert (record["method"], faults_in(record)) == ("makeMove", {})
    seen = {step[1:3] + step[4:] for probe in record["probes"] for step in due_in(probe)}
    for facing in FACINGS:
        rights = {cells for *branch, cells in seen if branch == [facing, "right"]}
        assert {cells[0] for cells in rights} == {".", "X"}
        assert {cells[1] == "#" for cells in rights} == {True, False}
        assert {(facing, "ahead", "#."), (facing, "ahead", "#X"), (facing, "left", "##")} < seen
        assert (facing, "finish", "#F") in seen
    for probe in record["probes"]:
        *walk, finish, on_f = probe["tries"]
        assert probe["text"] not in [maze.text for maze in solver.kit("dot")]
        assert probe["opening"].split() == [*"".join(probe["text"].split())]
        assert [each["arguments"] for each in [*walk, finish]] == [
            [0, 2, 0, 3],
            *(each["calls"][0]["arguments"] for each in walk),
        ]
        assert finish["printed"].endswith("# \n\nThe maze has been solved!\n")
        assert finish["printed"].count("F") == 1
        x, y, hand_x, hand_y = on_f["arguments"]
        rows = probe["text"].split()
        around = rows[y][x - 1 : x + 2] + rows[y - 1][x] + rows[y + 1][x]
        assert (rows[y][x], sorted(around)) == ("F", [*"###.F"])
        assert finish["arguments"][2] - finish["arguments"][0] == hand_x - x
        assert finish["arguments"][3] - finish["arguments"][1] == hand_y - y
    first = record["probes"][0]["tries"][0]["calls"]
    line = line_of("makeMove(x + dx", project)
    assert first == [{"arguments": [1, 2, 1, 3], "file": "MazeSolver.java", "line": line}]


@pytest.fixture
def record_of_sources(testers, project):
    def record_of_sources(sources):
        shutil.copytree(testers / "dot", project)
        compile_java(project, sources)
        run_tester(project)
        return record_in(project)

    return record_of_sources


@pytest.mark.parametrize("style", ["ladder", "guards"])
def test_a_style_with_no_slip_is_correct(record_of_sources, project, style):
    record = record_of_sources(slipped(style, random.Random(), 0)[0])
    assert [len(probe["tries"]) > 30 for probe in record["probes"]] == [True] * 4
    assert faults_in(record) == {}
    assert passes(project)


@pytest.mark.parametrize("style", ["ladder", "guards"])
def test_the_calls_are_wrong_in_just_the_branches_with_slips(record_of_sources, style):
    every_kind = {kind for kinds in KINDS.values() for kind in kinds}
    programs = (slipped(style, random.Random(seed), 6) for seed in range(1000))
    sources, slips = next(p for p in programs if {slip.kind for slip in p[1]} == every_kind)
    faults = faults_in(record_of_sources(sources))
    assert set(faults) == {(slip.facing, slip.move) for slip in slips}
    for slip in slips:
        if slip.kind in ("wrong argument", "two calls"):
            assert all(calls[0]["line"] in slip.lines for calls in faults[slip.facing, slip.move])


def test_a_try_ends_at_a_crash_an_exit_or_the_eighth_call_and_the_next_goes_on(record_of, project):
    faults = """tries++; if (tries == 1) throw new IllegalStateException("first");
        if (tries == 2) try { System.exit(0); } catch (Exception e) { System.out.print("caught"); }
        while (tries == 3) makeMove(7, 7, 7, 8);"""
    record = record_of("dot", {HEAD: "int tries;" + HEAD, STEP: STEP + faults})
    crash, leaves, loop, fourth = record["probes"][0]["tries"][:4]
    assert crash["crash"].splitlines()[:2] == [
        'Exception in thread "main" java.lang.IllegalStateException: first',
        f"\tat MazeSolver.makeMove(MazeSolver.java:{line_of(STEP, project)})",
    ]
    assert (leaves["crash"], leaves["calls"], "caught" in leaves["printed"]) == (None, [], False)
    assert [call["arguments"] for call in loop["calls"]] == [[7, 7, 7, 8]] * 8
    assert (loop["crash"], len(fourth["calls"])) == (None, 1)


def test_each_probe_starts_the_program_afresh(record_of):
    asks = (
        f'System.out.print("File " + ++starts + ": "); filename = {READ_LINE}; System.in.close();'
    )
    edits = {HEAD: "static int starts;" + HEAD, "Scanner file =": asks + "Scanner file ="}
    record = record_of("dot", edits)
    assert {probe["opening"].splitlines()[0] for probe in record["probes"]} == {"File 1: maze.txt"}
    assert (len(record["probes"]), faults_in(record)) == (4, {})


def test_a_probe_that_ends_early_does_not_end_the_others(record_of):
    """The probes come in the order east, north, south, west, and these cells tell them apart."""
    floods = "while (maze[7][3] == 'F' && x == 2) System.out.print(new char[9999]);"
    crashes = "if (maze[9][5] == 'F') throw new Error(\"no walk\");"
    probes = record_of("dot", {STEP: STEP + floods, START: crashes + START})["probes"]
    walks = [len(solver.walk(solver.parse(probe["text"]))) + 1 for probe in probes]
    assert [len(probe["tries"]) for probe in probes] == [walks[0], 2, 0, walks[3]]
    assert 'Exception in thread "main" java.lang.Error: no walk' in probes[2]["opening"]


def test_a_helper_that_only_passes_a_call_on_is_not_where_the_call_is_made(record_of, project):
    relay = "void go(int a, int b, int c, int d) throws Exception {\nmakeMove(a, b, c, d); }\n"
    mover = "void on(int a, int b, int c, int d) throws Exception {\na += 0; b = b + 0;"
    mover += " makeMove(a, b, c, d); }\n"
    edits = {"makeMove(x + dx": "go(x + dx", "makeMove(hand_x": "on(hand_x"}
    record = record_of("dot", edits | {HEAD: relay + mover + HEAD})
    lines = {step[2]: step[0]["calls"] for step in due_in(record["probes"][0])}
    assert (record["method"], faults_in(record)) == ("makeMove", {})
    assert lines["ahead"][0]["line"] == line_of("go(x + dx", project)
    assert lines["right"][0]["line"] == line_of("a += 0", project)


def test_a_method_of_another_name_is_known_by_its_recursion(record_of, project):
    helper = "int sum(int a, int b, int c, int d) { return a + b + c + d; }"
    edits = {
        HEAD: helper + "boolean walk(int x, int y, int hand_x, int hand_y) throws Exception {",
        STEP: STEP + "sum(1, 2, 3, 4);" * 9,
        START: "walk(0, 2, 0, 3);",
        "makeMove(": "return walk(",
        'solved!");': 'solved!"); return true;',
    }
    record = record_of("dot", edits)
    assert (record["method"], len(record["probes"]), faults_in(record)) == ("walk", 4, {})
    assert passes(project)


def test_a_program_with_no_such_method_has_no_probes(record_of, project):
    edits = {"int hand_y) throws": "int hand_y, int... more) throws", "int hand_x,": "long hx,"}
    record = record_of("dot", edits | {STEP: "int hand_x = (int) hx;" + STEP})
    assert (record["method"], record["first_call"], record["probes"]) == (None, None, [])
    assert passes(project)


def test_a_course_with_its_own_characters_has_no_probes(project):
    tests = [(name, text.replace("F", "Z"), False) for name, text, _ in TESTS["dot"][:1]]
    compile_java(project, the_tester("dot", tests) | program("dot", {"'F'": "'Z'"}))
    run_tester(project)
    record = record_in(project)
    assert (record["method"], record["probes"]) == ("makeMove", [])
    assert record["runs"][0]["console"].endswith("solved!\n")
