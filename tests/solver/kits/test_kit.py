import hashlib
import json
import re
from itertools import permutations, product

import pytest
from click.testing import CliRunner

import solver
from solver.cli import app
from solver.kits.mazes import KitMaze
from solver.maze import Direction
from tests import handout
from tests.dot_program import BRANCHES, Program, slips_in, start_values
from tests.mazes import CORRIDOR
from tests.teams import DOT_KIT, dot_record


def solvable(assignment):
    return [solver.parse(m.text) for m in solver.kit(assignment) if "Maze files" not in m.expected]


def test_the_kits_expected_outputs_are_a_literal_programs():
    for entry in solver.kit():
        assert solver.check(entry.expected, entry.text).passed
        if entry.expected_name.endswith(".solved"):
            assert entry.expected == handout.drawing(handout.search(solver.parse(entry.text)))
        elif entry.expected_name.endswith(".trace"):
            maze = solver.parse(entry.text)
            steps, finished = handout.walk(maze, solver.walk(maze).step(1).facing, floor=".X")
            assert entry.expected.startswith(handout.printed(maze, steps, closing=""))
            assert finished != ("Expected to fail" in entry.purpose)


def test_the_dot_kit_covers_every_side():
    walks = [solver.walk(maze) for maze in solvable("dot")]
    assert {walk.maze.shape for walk in walks} == {(12, 12)}
    assert all(walk.solvable for walk in walks)
    assert {walk.step(1).facing for walk in walks} == set(Direction)
    assert {walk.step(len(walk)).facing for walk in walks if walk.reached} == set(Direction)


def test_every_correct_program_passes_the_short_walks():
    short = [entry.text for entry in solver.kit("dot") if "short" in entry.name]
    for text, style in product(short, product((True, False), repeat=3)):
        output, taken = Program("", None, *style).run(text.split(), 0, 2, 0, 3)
        assert (solver.check(output, text).passed, len(taken) <= 60) == (True, True)
    assert len(short) == 8


def test_every_wrong_pair_of_direction_orders_fails():
    mazes, orders = solvable("corridor"), ["".join(order) for order in permutations("^v><")]
    right = [handout.search(maze) for maze in mazes]
    passing = [
        (first, inside)
        for first, inside in product(orders, orders)
        if all(
            handout.search(m, inside, first=first) == r for m, r in zip(mazes, right, strict=True)
        )
    ]
    assert passing == [("^v><", "^v><")]


@pytest.mark.parametrize("branch", BRANCHES)
def test_every_slip_fails_on_a_maze_that_starts_where_the_handouts_does(branch):
    mazes = [entry.text for entry in solver.kit("dot") if "main" in entry.name]
    assert {start_values(text.split()) for text in mazes} == {(0, 2, 0, 3)}
    for slip, exact_hand in product(slips_in(branch), (True, False)):
        program = Program(branch, slip, exact_hand=exact_hand, stack=150)
        records = (json.dumps(dot_record(program, [entry])) for entry in DOT_KIT)
        reports = (solver.check_run({"maze-tester.json": record}) for record in records)
        assert any(report.results[0].passed is False for report in reports), slip


def test_running_the_kit_cannot_overwrite_expected_outputs_that_are_apart():
    mazes = solver.kit()
    beside, apart = solver.kit_files(mazes), solver.kit_files(mazes, apart=True)
    for maze in mazes:
        assert (
            beside[maze.expected_name] == apart[f"expected/{maze.expected_name}"] == maze.expected
        )
        assert (apart[maze.name], maze.expected_name in apart) == (maze.text, False)
    assert apart["README.txt"].startswith("1. Drag the `maze` folder")


def mazes_by_tester(files):
    found = {name: re.findall(r'new Test\("(.+?)"', files[name]) for name in files}
    return {name: len(mazes) for name, mazes in found.items() if name.endswith(".java")}


@pytest.mark.parametrize(
    ("course", "options", "testers"),
    [
        ("", [], {"corridor/maze/MazeTester.java": 20, "dot/maze/MazeTester.java": 12}),
        ("", ["--assignment", "dot"], {"maze/MazeTester.java": 12}),
        ('assignment = "corridor"', [], {"maze/MazeTester.java": 20}),
        ('assignment = "corridor"\nmazes = "own"', [], {"maze/MazeTester.java": 1}),
        ('assignment = "dot"\nend = "Z"', [], {"maze/MazeTester.java": 12}),
        ('wall = "0"', [], {}),
    ],
)
def test_which_testers_a_kit_has(tmp_path, course, options, testers):
    (tmp_path / "own").mkdir()
    (tmp_path / "own/a.txt").write_text(CORRIDOR)
    (tmp_path / "c.toml").write_text(f"[course]\n{course}")
    kit = tmp_path / "kit"
    command = ["kit", str(kit), "--config", str(tmp_path / "c.toml"), *options]
    assert CliRunner().invoke(app, command).exit_code == 0
    files = {path.relative_to(kit).as_posix(): path.read_text() for path in kit.rglob("*.*")}
    assert mazes_by_tester(files) == testers
    assert ("MazeTester" in files["README.txt"]) == bool(testers)
    assert ("only one right route" in files["README.txt"]) == (not testers)


def test_a_course_with_more_mazes_than_a_tester_holds_still_has_a_kit():
    mazes = [KitMaze(f"{n}.txt", "", CORRIDOR, f"{n}.solved", "") for n in range(1001)]
    files = solver.kit_files(mazes)
    assert (mazes_by_tester(files), files["README.txt"][:21]) == ({}, "Run your program on e")


@pytest.mark.parametrize(
    ("later", "digest"),
    [
        ("inside|every|main|only|no-start|two-ends|missing|short|java", "9954cb78a494e61d"),
        ("only|no-start|two-ends|missing|short|java", "d5dda83eaeba4a6a"),
    ],
)
def test_each_releases_files_are_all_still_there(later, digest):
    """Scripts read these by name. If this fails, undo the change."""
    files = solver.kit_files(solver.kit())
    old = sorted(name for name in files if not re.search(f"{later}|README", name))
    text = "".join(name + files[name] for name in old)
    assert hashlib.sha256(text.encode()).hexdigest()[:16] == digest


def turned(grid):
    return [
        [dict(zip("^v<>", "v^><", strict=True)).get(cell, cell) for cell in row] for row in grid
    ]


def shifted(maze):
    grid, route = handout.grid_of(maze), solver.solve(maze).route
    for move in range(1, len(route)):
        row, column = route.cell(move)
        grid[row][column] = handout.CLOCKWISE[route.headings[move - 1]]
    return grid


def walked(**habit):
    def program(maze):
        steps, finished = handout.walk(maze, solver.walk(maze).step(1).facing, **habit)
        return handout.printed(maze, steps, closing="Done" * finished)

    return program


SEARCHES = {
    "direction-order": lambda maze: handout.drawing(handout.search(maze, "^>v<")),
    "shortest-path": lambda maze: solver.pretty(solver.solve(maze, "shortest")),
    "dead-ends-kept": lambda maze: handout.drawing(handout.search(maze, reset=False)),
    "arrows-reversed": lambda maze: handout.drawing(turned(handout.search(maze))),
    "arrows-shifted": lambda maze: handout.drawing(shifted(maze)),
    "start-overwritten": lambda maze: handout.drawing(handout.search(maze)).replace(
        "S", handout.arrows_along(handout.depth_first(maze)[0])[0]
    ),
    "wall-drawing": lambda maze: handout.drawing(handout.search(maze)).replace("+ ", "+-"),
}
WALKS = {
    "left-hand": walked(hand=-1),
    "forward-first": walked(ahead_first=True),
    "trail-as-wall": walked(floor=".F"),
    "missed-end": walked(sees_end=False),
}


@pytest.mark.parametrize("cause", SEARCHES | WALKS)
def test_the_kit_exposes_each_named_mistake(cause):
    program, kit = (WALKS[cause], "dot") if cause in WALKS else (SEARCHES[cause], "corridor")
    mazes = [m for m in solver.kit(kit) if not (m.is_bad or m.is_extra or "No path" in m.expected)]
    report = solver.check_run({f"{m.name}.out": program(solver.parse(m.text)) for m in mazes})
    assert {each.verdict.causes[:1] for each in report.results if each.passed is False} == {
        (cause,)
    }
