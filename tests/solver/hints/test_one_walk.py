"""What a faulty right-hand program is told: the cause, the suspect branches and the step."""

import random

import pytest

import solver
from solver.maze import Direction
from tests import handout
from tests.dot_program import OUT_OF_BOUNDS, Program, slipped_runs, start_values
from tests.mazes import DOT, STACK_OVERFLOW
from tests.verdicts import outcome, refusal, text_of

MAZE, ROWS = solver.parse(DOT), DOT.split()
EAST = Direction.EAST
STEPS, _ = handout.walk(MAZE, EAST)
WHOLE = handout.printed(MAZE, STEPS, closing="")


def run(rows=ROWS, **slip):
    return Program(**slip).run(rows, *start_values(rows))[0]


@pytest.mark.parametrize(
    ("habit", "route", "cause"),
    [
        ({"hand": -1}, "different", "left-hand"),
        ({"ahead_first": True}, "different", "forward-first"),
        ({"floor": ".F", "laps": 9}, "wrong", "trail-as-wall"),
        ({"floor": ".X", "sees_end": False, "laps": 3}, "wrong", "missed-end"),
        ({"sees_end": False, "laps": 3}, "wrong", "missed-end"),
    ],
)
@pytest.mark.parametrize("left_turns", [True, False])
def test_mistakes(habit, route, cause, left_turns):
    steps, finished = handout.walk(MAZE, EAST, **habit)
    closing = "Done!" if finished else STACK_OVERFLOW
    verdict = solver.check(handout.printed(MAZE, steps, left_turns=left_turns, closing=closing))
    assert outcome(verdict) == (route, True, cause)


def test_a_cause_must_explain_the_ending_too():
    steps, _ = handout.walk(MAZE, EAST, hand=-1)
    for closing in (STACK_OVERFLOW, "No path found."):
        assert solver.check(handout.printed(MAZE, steps, closing=closing)).cause is None
    assert solver.check(handout.printed(MAZE, steps[:20], closing="")).cause is None


def test_a_whole_walk_on_the_wrong_wall_in_full():
    verdict = solver.check(handout.printed(MAZE, handout.walk(MAZE, EAST, hand=-1)[0]), DOT)
    assert (verdict.step, verdict.facing, verdict.suspects) == (2, EAST, ())
    assert text_of(verdict) == (
        "Your walk takes a wrong turn.\nIt marks x=2, y=7, when it should mark x=1, y=8. "
        "Likely cause: your program keeps its left hand on the wall.\n"
        """\
   Expected           Yours
 4 # . # # # # # F #  # . # # # # # F #
 5 # . . . # . # # #  # . . . # . # # #
 6 # # # . # . . . #  # # # . # . . . #
 7 X X . . # # # . #  X X X . # # # . #
       ▲                  ▲
 8 # X # . . . . . #  # . # . . . . . #
 9 # . # . # # # . .  # . # . # # # . .
10 # . # . . . # . #  # . # . . . # . #"""
    )


def test_a_slip_in_full():
    verdict = solver.check(run(branch="west/right", slip=(2, -1)), DOT)
    assert (verdict.suspects, verdict.step) == (("west/right", "north/left", "west/ahead"), 22)
    assert verdict.message == (
        "Every `X` up to there is correct. "
        "Likely cause: a mistake in turning right while facing west (step 22). "
        "Another possible cause: a mistake in turning left while facing north (step 19)."
    )


def test_a_program_written_in_small_steps_is_right_so_far():
    verdict = solver.check(run(branch="north/left", slip="missing"), DOT)
    assert outcome(verdict) == ("wrong", True, "cut-short")
    assert text_of(verdict) == (
        "Your walk stops early, after reaching x=5, y=10.\nEvery `X` up to there is correct. "
        "Likely cause: a mistake in turning left while facing north (step 19). "
        "Another possible cause: your program has no code for facing west yet."
    )


def test_the_faulty_branch_is_usually_first_and_nearly_always_named():
    runs = slipped_runs(
        [DOT, solver.maze_file(solver.generate(format="dot"), "dot")], random.Random(0)
    )
    verdicts = [(solver.check(out, maze), program, taken) for maze, program, out, taken in runs]
    failed = [case for case in verdicts if not case[0].passed]
    first = [case for case in failed if case[0].suspects[:1] == (case[1].branch,)]
    assert len(failed) > 0.9 * len(verdicts) > 150
    assert len(first) > 0.75 * len(failed)
    assert sum(program.branch in v.suspects for v, program, _ in failed) > 0.98 * len(failed)
    assert all(taken[v.step - 1] == program.branch for v, program, taken in first)
    assert not any("PrintWriter" in v.message or len(v.suspects) > 3 for v, *_ in failed)


@pytest.mark.parametrize(
    ("crop", "cause"),
    [
        (lambda rows: rows[:-1], "last-row-missing"),
        (lambda rows: [row[:-1] for row in rows], "last-column-missing"),
    ],
)
def test_a_printing_loop_that_stops_one_short(crop, cause):
    output = "\n\n".join("\n".join(crop(rows)) for *_, rows in STEPS)
    assert solver.check(output, DOT).causes == (cause,)
    assert "`maze`" in refusal(output)


def test_a_missed_end_shows_only_in_the_ending_when_every_cell_is_marked():
    maze = solver.parse("#####\n...F#\n#####")
    steps, _ = handout.walk(maze, EAST, floor=".X", sees_end=False, laps=2)
    assert solver.check(handout.printed(maze, steps[:3])).passed
    for output in (
        handout.printed(maze, steps, closing=""),
        handout.printed(maze, steps[:7], closing=OUT_OF_BOUNDS),
    ):
        assert outcome(solver.check(output)) == ("wrong", True, "missed-end")


@pytest.mark.parametrize("start", [(0, 2, 0, 3), (1, 1, 0, 1), (0, 7, 0, 6)])
def test_start_values_left_over_from_another_maze(start):
    verdict = solver.check(Program().run(ROWS, *start)[0], DOT)
    assert "start-values" in verdict.causes
    assert "Likely cause: your start values" in verdict.message


@pytest.mark.parametrize(("indent", "width"), [("", 12), (" ", 12), (" ", 24), ("", 23)])
@pytest.mark.parametrize("ending", ["", OUT_OF_BOUNDS])
def test_a_spaced_file_loaded_with_its_spaces_as_cells(indent, width, ending):
    file = [indent + " ".join(row) for row in ROWS]
    output, _ = Program().run([line[:width] for line in file], *start_values(ROWS))
    assert solver.check(output + ending, "\n".join(file)).causes == ("spaces-as-cells",)
    assert solver.check(WHOLE, "\n".join(file)).passed


def test_a_crash_before_any_mark():
    text = (
        "Your program crashes.\nIt stops with an index out of bounds in `makeMove`. "
        "Check how it loads the maze, and that its start values are this maze's."
    )
    for output in (OUT_OF_BOUNDS, DOT + OUT_OF_BOUNDS):
        assert text_of(solver.check(output, DOT)) == text


def test_a_program_that_only_prints_the_maze_is_right_so_far():
    assert text_of(solver.check(WHOLE.split("\n\n")[0], MAZE)) == (
        "Your program prints the maze correctly, but it never marks a cell.\n"
        "Likely cause: your program has no code for facing east yet."
    )


def test_a_walk_that_strays_through_a_maze_loaded_with_its_spaces():
    file = [" ".join(row) for row in ROWS]
    grid, frames = [list(line[:12]) for line in file], ""
    for row in range(7, 0, -1):
        grid[row][0] = grid[row][2] = grid[row][4] = "X" if row < 7 else grid[row][0]
        frames += "\n" + "".join(" ".join(cells) + "\n" for cells in grid)
    loaded = "".join(" ".join(line[:12]) + "\n" for line in file)
    assert solver.check(loaded + frames, "\n".join(file)).causes == ("spaces-as-cells",)


@pytest.mark.parametrize("facing", ["east", "south", "west"])
def test_a_facing_that_is_not_written_yet_comes_first(facing):
    assert solver.check(run(unwritten=(facing,)), DOT).message.startswith(
        "Every `X` up to there is correct. "
        f"Likely cause: your program has no code for facing {facing} yet."
    )
