"""A hint about a run names only what would print all of it."""

import pytest

import solver
from tests import handout
from tests.corridor_program import slipped_programs
from tests.dot_program import Program
from tests.mazes import CORRIDOR, DOT, SOLVED
from tests.teams import DOT_KIT, EAST_FIRST, corridor_run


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
        ({"calls": "<>v^"}, "your recursion tries west, east, south, north, instead"),
        (
            {"first": "<>v^"},
            "your first move tries west, east, south, north, instead",
        ),
        ({"reset": False}, "your search leaves arrows in dead ends"),
        ({"calls": "^v>"}, "in the recursion, the call for west is left out"),
        ({"arrows": "^v>>"}, "in the recursion, the call for west marks its cell with `>`."),
    ],
)
def test_what_a_corridor_team_reads(mistake, words):
    assert hint(corridor_run(**mistake)).startswith(f"Likely cause: {words}")


def test_two_faults_that_no_one_mistake_explains_get_advice_and_no_cause():
    report = solver.check_run(corridor_run(first="<>v^", reset=False))
    assert {result.verdict.causes for result in report.results} == {()}
    assert "cause" not in report.remarks[0]
    start_with = next(
        each for each in report.results if f"`{each.maze_label}`" in report.remarks[0]
    )
    assert report.remarks[0].startswith(start_with.summary)


@pytest.mark.parametrize("run", [corridor_run(**EAST_FIRST), corridor_run(calls="^v>")])
def test_each_failures_detail_repeats_the_one_cause_of_the_run(run):
    report = solver.check_run(run)
    cause = report.remarks[0].partition(" Start with")[0]
    assert {each.verdict.message.endswith(cause) for each in report.results if not each.passed} == {
        True
    }


def test_a_mistake_that_a_passing_run_rules_out_is_not_named_in_any_detail():
    failing = {name: text for name, text in corridor_run(**EAST_FIRST).items() if "loops" in name}
    assert solver.check_run(failing).results[0].verdict.cause == "direction-order"
    results = solver.check_run(corridor_run() | failing).results
    assert "direction-order" not in {cause for each in results for cause in each.verdict.causes}


@pytest.mark.parametrize("values", [(2, 0, 3, 0), (0, 2, 0, 1), (0, 3, 0, 2)])
def test_wrong_start_values_put_no_branch_under_suspicion(values):
    files = {f"{e.name}.out": Program().run(e.text.split(), *values)[0] for e in DOT_KIT}
    assert solver.check_run(files).suspects == ()
    assert "Likely cause: your start values" in hint(files)


def test_two_teammates_outputs_and_where_they_part():
    def parting(one, other, maze=CORRIDOR):
        files = {"a.out": (one, "output"), "b.out": (other, "output"), "m.txt": (maze, "maze")}
        return hint([solver.RunFile.of(name, *file) for name, file in files.items()])

    shortest = handout.drawing(handout.search(solver.parse(CORRIDOR), "v><^"))
    assert parting(SOLVED, shortest) == (
        "Both outputs are the same up to row 7, column 3. Then `a.out` goes to row 6, column 3 and "
        "`b.out` goes to row 7, column 4."
    )
    assert parting(SOLVED, "No path found.") == (
        "Both outputs are the same up to the start. Then `a.out` goes to row 2, column 1 and "
        "`b.out` marks no more."
    )
    assert "the same way" not in parting(SOLVED, SOLVED.replace("<", ">"))
    maze = solver.parse(DOT)
    steps, _ = handout.walk(maze, 1)
    terse = handout.printed(maze, steps, spacing="{}", left_turns=False)
    assert parting(handout.printed(maze, steps), terse, DOT) == ("Both outputs go the same way.")
    assert hint({"a.solved": SOLVED, "b.out": terse}) == ""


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
    assert (set(report.suspects), "cause" in report.remarks[0]) == (suspects, bool(suspects))


def test_one_drawing_names_a_direction_that_is_printed_with_the_wrong_arrow():
    verdict = solver.check(SOLVED.replace("<", ">"), CORRIDOR)
    assert verdict.message.endswith("in the recursion, the call for west marks its cell with `>`.")


def test_a_search_that_never_finds_a_path_is_not_blamed_on_one_direction():
    report = solver.check_run(corridor_run(first=""))
    assert report.remarks[0].startswith("Your search finds no path in any maze. Check that")
    assert report.suspects == ()
