"""What a faulty right-hand program is told: the first wrong step, and any whole-program cause."""

import random
from contextlib import suppress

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
    assert solver.check(handout.printed(MAZE, steps, closing=STACK_OVERFLOW)).cause is None
    assert solver.check(handout.printed(MAZE, steps[:20], closing="")).cause is None


def test_a_whole_walk_on_the_wrong_wall_in_full():
    verdict = solver.check(handout.printed(MAZE, handout.walk(MAZE, EAST, hand=-1)[0]), DOT)
    assert (verdict.step, verdict.facing, verdict.suspects) == (2, EAST, ())
    assert text_of(verdict) == (
        "Your walk takes a wrong turn.\nIt marks x=2, y=7, when it should mark x=1, y=8. "
        "At x=1, y=7, the next step should be turning right while facing east. "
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


def test_a_slip_in_a_loose_trace_gets_the_step_that_was_due_and_no_guess():
    verdict = solver.check(run(branch="north/left", slip="missing"), DOT)
    assert (outcome(verdict), verdict.step, verdict.suspects) == (
        ("wrong", True, "cut-short"),
        19,
        (),
    )
    assert text_of(verdict) == (
        "Your walk is correct so far, but it stops early.\nEvery `X` is correct up to x=5, y=10. "
        "There, the next step should be turning left while facing north. "
        "If your program printed more, send all of it. "
        "If not, run the test kit's `MazeTester` to find the line that is wrong."
    )


def test_no_slip_is_blamed_on_a_branch_and_every_step_that_is_named_is_the_correct_walks():
    for maze, _, output, _ in [*slipped_runs([DOT], random.Random(0))][::3]:
        with suppress(solver.MazeError):
            verdict = solver.check(output, maze)
            assert verdict.suspects == ()
            if verdict.step and "the next step" in verdict.message:
                assert solver.walk(MAZE).step(verdict.step).branch.words in verdict.message


def test_swapped_indexes_are_told_from_wrong_start_values():
    rows = solver.kit("dot")[0].text.split()
    frames, _ = Program().run([*map("".join, zip(*rows, strict=True))], 0, 2, 0, 3)
    *grids, ending = (
        each.split("\n") for each in frames.replace(" \n", "\n").strip().split("\n\n")
    )
    grids, crash = [*grids, ending[:12]], ending[12:]
    turned = [
        "\n".join(map("".join, zip(*grid, strict=True))).replace("\n" + " " * 12, "")
        for grid in grids
    ]
    verdict = solver.check("\n\n".join([*turned, *crash]), "\n".join(rows))
    assert verdict.causes == ("swapped-indexes",)
    assert "`maze[y][x]`" in verdict.message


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
    assert solver.check(WHOLE + "Done", "\n".join(file)).passed


def test_a_crash_before_any_mark():
    text = (
        "Your program crashes.\nIt stops with an index out of bounds in `makeMove`. "
        "It used a position outside an array or a string, so check your loops and your indexes."
    )
    for output in (OUT_OF_BOUNDS, DOT + OUT_OF_BOUNDS):
        assert text_of(solver.check(output, DOT)) == text


def test_a_maze_with_no_marks_fails_only_if_it_is_printed_again_and_again():
    frame = WHOLE.split("\n\n")[0] + "\n"
    assert "no path marked on it" in refusal(frame, MAZE)
    assert solver.check(frame * 3, MAZE).summary.endswith("but it never marks a cell.")


def test_a_walk_that_strays_through_a_maze_loaded_with_its_spaces():
    file = [" ".join(row) for row in ROWS]
    grid, frames = [list(line[:12]) for line in file], ""
    for row in range(7, 0, -1):
        grid[row][0] = grid[row][2] = grid[row][4] = "X" if row < 7 else grid[row][0]
        frames += "\n" + "".join(" ".join(cells) + "\n" for cells in grid)
    loaded = "".join(" ".join(line[:12]) + "\n" for line in file)
    assert solver.check(loaded + frames, "\n".join(file)).causes == ("spaces-as-cells",)
