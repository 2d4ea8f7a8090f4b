"""A hint about a run names only what would print all of it."""

import random

import pytest

import solver
from tests import handout
from tests.corridor_program import slipped_programs
from tests.dot_program import FACINGS, Program, slipped_runs
from tests.mazes import CORRIDOR, DOT, SOLVED
from tests.teams import DOT_KIT, corridor_run, dot_run


def hint(files):
    return "".join(solver.check_run(files).remarks)


def test_a_corridor_programs_one_wrong_call_is_named_first():
    slips = [*slipped_programs()]
    named = [solver.check_run(corridor_run(**vars(program))).suspects[:1] for _, program in slips]
    assert named == [(name,) for name, _ in slips]


@pytest.mark.parametrize(
    ("mistake", "words"),
    [
        (
            {"first": "^>v<", "calls": "^>v<"},
            "your search tries north, east, south, west, instead of",
        ),
        ({"calls": "<>v^"}, "your search tries west, east, south, north in the recursion, instead"),
        (
            {"first": "<>v^"},
            "your search tries west, east, south, north for the first move, instead",
        ),
        ({"reset": False}, "your search leaves its arrows in dead ends"),
        ({"calls": "^v>"}, "in the recursion, the call for west is left out"),
        ({"arrows": "^v>>"}, "in the recursion, the call for west marks its cell with `>`."),
    ],
)
def test_what_a_corridor_team_reads(mistake, words):
    assert hint(corridor_run(**mistake)).startswith(f"Likely cause: {words}")


def test_two_faults_that_no_one_mistake_explains_get_no_hint():
    assert hint(corridor_run(first="<>v^", reset=False)) == ""


@pytest.mark.parametrize("facing", FACINGS)
def test_a_facing_that_is_not_written_yet_is_named_first(facing):
    report = solver.check_run(dot_run(program=Program(unwritten=(facing,))))
    assert report.suspects[0] == f"{facing}/all"
    assert f"Likely cause: your program has no code for facing {facing} yet." in report.remarks[0]


@pytest.mark.parametrize("values", [(2, 0, 3, 0), (0, 2, 0, 1), (0, 3, 0, 2)])
def test_wrong_start_values_put_no_branch_under_suspicion(values):
    files = {f"{e.name}.out": Program().run(e.text.split(), *values)[0] for e in DOT_KIT}
    assert solver.check_run(files).suspects == ()
    assert "Likely cause: your start values" in hint(files)


@pytest.mark.parametrize(
    ("branch", "slip", "words"),
    [
        ("west/left", (3, 1), "turning left while facing west"),
        ("north/right", "forgets X", "turning right while facing north"),
        ("south/ahead", (3, -1), "moving ahead while facing south"),
    ],
)
def test_several_traces_narrow_to_one_branch(branch, slip, words):
    report = solver.check_run(dot_run(program=Program(branch, slip)))
    assert report.suspects == (branch,)
    assert f"{words}. Start with `dot-main-" in report.remarks[0]


def test_a_branch_that_a_passing_trace_has_proved_is_not_suspected():
    failing = dot_run(program=Program("west/left", "missing"), mazes=DOT_KIT[:1])
    assert "west/left" in solver.check_run(failing).suspects
    assert "west/left" not in solver.check_run(dot_run() | failing).suspects


def test_two_teammates_outputs_and_where_they_part():
    def parting(one, other, maze=CORRIDOR):
        return hint({"a.out": one, "b.out": other, "m.txt": maze})

    shortest = handout.drawing(handout.search(solver.parse(CORRIDOR), "v><^"))
    assert parting(SOLVED, shortest) == (
        "Both outputs are the same up to row 7, column 3. Then `a.out` goes to row 6, column 3 and "
        "`b.out` goes to row 7, column 4."
    )
    assert parting(SOLVED, "No path found.") == (
        "The two outputs differ at row 2, column 1, which only `a.out` marks."
    )
    assert "the same way" not in parting(SOLVED, SOLVED.replace("<", ">"))
    maze = solver.parse(DOT)
    steps, _ = handout.walk(maze, 1)
    terse = handout.printed(maze, steps, spacing="{}", left_turns=False)
    assert parting(handout.printed(maze, steps), terse, DOT) == ("Both outputs go the same way.")
    assert hint({"a.solved": SOLVED, "b.out": terse}) == ""


def test_one_output_is_a_run_of_one():
    for maze, _, output, _ in [*slipped_runs([DOT], random.Random(0))][::4]:
        run = solver.check_run({"m.txt": maze, "m.out": output})
        assert run.suspects == solver.check(output, maze).suspects


@pytest.mark.parametrize("branch", ["north/ahead", "east/left", "west/right"])
def test_a_hand_that_is_put_too_far_from_the_body_is_never_left_out(branch):
    for slip in [(0, -1), (2, 1)]:
        assert branch in solver.check_run(dot_run(program=Program(branch, slip))).suspects


@pytest.mark.parametrize(
    "program",
    [
        Program("north/ahead", (3, 1), first_axis="x", prints_turns=False),
        Program("north/right", (2, -1), first_axis="y", leaps=True),
        Program("north/left", (0, 1), first_axis="x", tests_walls=False),
        Program("east/left", (3, 1), first_axis="y"),
    ],
)
def test_a_slip_is_named_where_one_coordinate_of_the_hand_gives_the_facing(program):
    assert program.branch in solver.check_run(dot_run(program=program)).suspects


@pytest.mark.parametrize(
    ("rows", "suspects"),
    [
        ("#S#E#|# # #|#   #", {"first/south", "recursion/south", "recursion/north"}),
        ("#S#E  #|# ### #|#     #", set()),
    ],
)
def test_a_run_names_three_calls_at_most_or_else_none(rows, suspects):
    """Any call that the second maze needs, and the first does not, may be the one left out."""
    wall = "#" * rows.index("|")
    hard = f"2\n{len(wall) // 2}\n{wall}\n" + rows.replace("|", "\n") + f"\n{wall}\n"
    files = {"a.txt": "1\n2\n#####\n#S E#\n#####\n", "a.solved": "+---+---+\n| S > E |\n+---+---+"}
    report = solver.check_run(files | {"b.txt": hard, "b.solved": "No path found."})
    assert (set(report.suspects), bool(report.remarks)) == (suspects, bool(suspects))


def test_one_drawing_names_a_direction_that_is_printed_with_the_wrong_arrow():
    verdict = solver.check(SOLVED.replace("<", ">"), CORRIDOR)
    assert verdict.message.endswith("in the recursion, the call for west marks its cell with `>`.")


def test_a_search_that_never_finds_a_path_is_not_blamed_on_one_direction():
    report = solver.check_run(corridor_run(first=""))
    assert "your first call to `solve` is on `S` itself" in report.remarks[0]
    assert "ignores what a recursive call returns" in report.remarks[0]
    assert report.suspects == ()
