"""A hint about a run names only what would print all of it."""

import pytest

import solver
from tests import handout
from tests.corridor_program import slipped_programs
from tests.dot_program import FACINGS, Program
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
        ({"first": "^>v<", "calls": "^>v<"}, "It tries north, east, south, west. It should be"),
        ({"calls": "<>v^"}, "It tries west, east, south, north inside the recursion."),
        ({"first": "<>v^"}, "It tries west, east, south, north for the first move."),
        ({"reset": False}, "Dead ends still have arrows."),
        ({"calls": "^v>"}, "In the recursion, the call for west is left out"),
        ({"arrows": "^v>>"}, "In the recursion, the call for west marks its cell with `>`."),
    ],
)
def test_what_a_corridor_team_reads(mistake, words):
    assert hint(corridor_run(**mistake)).startswith(
        f"One mistake that would print all of this: {words}"
    )


def test_two_faults_that_no_one_mistake_explains_get_no_hint():
    assert hint(corridor_run(first="<>v^", reset=False)) == ""


@pytest.mark.parametrize("facing", FACINGS)
def test_a_facing_that_is_not_written_yet_is_named_first(facing):
    report = solver.check_run(dot_run(program=Program(unwritten=(facing,))))
    assert report.suspects[0] == f"{facing}/all"
    assert f"all of this: Facing {facing} is not written yet." in report.remarks[0]


@pytest.mark.parametrize("values", [(2, 0, 3, 0), (0, 2, 0, 1), (0, 3, 0, 2)])
def test_wrong_start_values_put_no_branch_under_suspicion(values):
    files = {f"{e.name}.out": Program().run(e.text.split(), *values)[0] for e in DOT_KIT}
    assert solver.check_run(files).suspects == ()
    assert "all of this: The start values are wrong" in hint(files)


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
    assert f"{words} is wrong. The smallest maze that shows it is `dot-main-" in report.remarks[0]


def test_a_branch_that_a_passing_trace_has_proved_is_not_suspected():
    failing = dot_run(program=Program("west/left", "missing"), mazes=DOT_KIT[:1])
    assert "west/left" in solver.check_run(failing).suspects
    assert "west/left" not in solver.check_run(dot_run() | failing).suspects


def test_two_teammates_outputs_and_where_they_part():
    def parting(one, other, maze=CORRIDOR):
        return hint({"a.out": one, "b.out": other, "m.txt": maze})

    shortest = handout.drawing(handout.search(solver.parse(CORRIDOR), "v><^"))
    assert parting(SOLVED, shortest) == (
        "The two part after row 7, column 3: `a.out` goes to row 6, column 3 and `b.out` goes to "
        "row 7, column 4."
    )
    assert parting(SOLVED, "No path found.") == (
        "The two part at row 2, column 1, which only `a.out` marks."
    )
    assert "do not part" not in parting(SOLVED, SOLVED.replace("<", ">"))
    maze = solver.parse(DOT)
    steps, _ = handout.walk(maze, 1)
    terse = handout.printed(maze, steps, spacing="{}", left_turns=False)
    assert parting(handout.printed(maze, steps), terse, DOT) == (
        "The two do not part: they go the same way."
    )
    assert hint({"a.solved": SOLVED, "b.out": terse}) == ""
