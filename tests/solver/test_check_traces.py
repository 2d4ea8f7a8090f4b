"""The dot assignment's output: a frame for every step of a right-hand walk."""

import random
import re
from contextlib import suppress

import pytest
from hypothesis import assume, given
from hypothesis import strategies as st

import solver
from tests import handout
from tests.dot_program import OUT_OF_BOUNDS, Program, slipped_runs, start_values
from tests.mazes import DOT, STACK_OVERFLOW, any_mazes, dot_mazes
from tests.verdicts import outcome, refusal, text_of

MAZE, ROWS = solver.parse(DOT), DOT.split()
EAST = solver.Direction.EAST
STEPS, _ = handout.walk(MAZE, EAST)
WHOLE = handout.printed(MAZE, STEPS, closing="")
ONE_SHORT = STEPS[: [rows for *_, rows in STEPS].index(STEPS[-1][-1])]
STEP = "\nA step is one call: a move or a left turn. A frame is one printed maze."
ISLAND = solver.generate(seed=4, format="dot", kind="island")

layouts = st.fixed_dictionaries(
    {
        "spacing": st.sampled_from(["{}", "{} ", " {}", "{}  ", "{}\t", "[{}]", "{}, "]),
        "between": st.sampled_from(
            ["", "\n", "\n\n", "-" * 24 + "\n", "#" * 30 + "\n", "\x1b[H\x1b[2J"]
        ),
        "untouched": st.booleans(),
        "left_turns": st.booleans(),
        "overwrite_end": st.booleans(),
        "opening": st.sampled_from(["", "Enter file name: maze.txt\n", "Which maze? ", "\0\0\n"]),
        "debug": st.sampled_from(["", "x=3 y=4 facing F\n", "Step #3\n", "no way out here\n"]),
        "closing": st.sampled_from(["", "Maze solved!\n", "You found the exit", "FINISHED"]),
    }
)


def facing_of(maze):
    return solver.walk(maze).step(1).facing


def run(rows=ROWS, **slip):
    return Program(**slip).run(rows, *start_values(rows))[0]


@given(dot_mazes(st.sampled_from(["perfect", "loops"])), layouts, st.booleans(), st.booleans())
def test_correct_work_never_fails(maze, layout, windows, with_maze):
    steps, _ = handout.walk(maze, facing_of(maze))
    output = handout.printed(maze, steps, **layout).replace("\n", "\r\n" if windows else "\n")
    assert outcome(solver.check(output, maze if with_maze else None)) == ("match", True, None)


@pytest.mark.parametrize(
    "row",
    [
        lambda number, cells: f"{number}: {' '.join(cells)}",
        lambda number, cells: f"{''.join(cells)} row {number} of 12",
        lambda number, cells: str(list(cells)),
        lambda number, cells: f"[{', '.join(cells)}]",
        lambda number, cells: "".join(cells).replace("X", "\x1b[1;31mX\x1b[0m"),
        lambda number, cells: "".join(cells).replace("#", "█").replace(".", " "),
        lambda number, cells: "".join(cells).translate(str.maketrans("#.XF", "⬛⬜🟩🏁")),
    ],
)
@pytest.mark.parametrize("maze", [None, DOT])
def test_frames_are_found_by_their_walls(row, maze):
    frames = ("\n".join(row(*pair) for pair in enumerate(rows)) for *_, rows in STEPS)
    assert solver.check("\n\n".join(frames) + "\nDone", maze).passed


@pytest.mark.parametrize(
    ("trail", "walker", "named"), [("O", "X", "`O`"), ("x", "@", "`@` and `x`"), (" ", "X", "`_`")]
)
def test_other_characters_for_the_trail_and_the_walker_are_noted(trail, walker, named):
    frames = []
    for (row, column), *_, rows in STEPS:
        grid = [list(cells.replace("X", trail)) for cells in rows]
        grid[row][column] = walker
        frames.append("\n".join(map("".join, grid)))
    assert text_of(solver.check("\n\n".join(frames) + "\nSolved", DOT)) == (
        "The walk matches the handout's.\nIt reaches the end in 78 moves.\n"
        f"Took {named} for marks. The handout's is `X`."
    )


@pytest.mark.parametrize("with_maze", [True, False])
@pytest.mark.parametrize("start", [(1, 0), (3, 6)])
def test_an_exit_that_is_a_second_gap(start, with_maze):
    text = "#######\n..#...#\n#.#.#.#\n#...#..\n#######"
    maze = solver.parse(text, start=start)
    steps, _ = handout.walk(maze, facing_of(maze))
    output = handout.printed(maze, steps, overwrite_end=True).replace("F", ".")
    assert solver.check(output, text if with_maze else None).passed


@given(any_mazes(bordered=True), st.sampled_from(solver.Direction), st.booleans())
def test_our_own_trace_passes_whichever_way_it_starts(maze, facing, with_maze):
    assume(with_maze or not maze.walls[1:-1].all(axis=1).any())
    output = "".join(solver.trace(solver.walk(maze, facing)))
    assert solver.check(output, maze if with_maze else None).passed


@given(any_mazes(bordered=True), st.sampled_from([".X", ".XF"]))
def test_both_readings_of_the_handout_match(maze, floor):
    facing = facing_of(maze)
    assume(maze.is_wall(facing.turned(1).of(maze.start)) and not maze.walls[1:-1].all(axis=1).any())
    steps, finished = handout.walk(maze, facing, floor=floor, laps=3)
    verdict = solver.check(handout.printed(maze, steps, closing="" if finished else STACK_OVERFLOW))
    assert verdict.passed
    assert finished or "The maze causes that" in verdict.message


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
        "The walk reaches the end, but is not the handout's.\n"
        "Your frame 4 has a new mark at x=2, y=7, but the correct walk marks x=1, y=8 next. "
        "At step 2 the correct walk is at x=1, y=7, hand x=1, y=8, facing east. "
        "Rule 2: the right-hand cell is open, so turn right and move. "
        "A walk that keeps its left hand on the wall prints exactly this.\n"
        """\
Expected            Yours
# . # # # # # F #   # . # # # # # F #
# . . . # . # # #   # . . . # . # # #
# # # . # . . . #   # # # . # . . . #
X X . . # # # . #   X X X . # # # . #
    ▲                   ▲
# X # . . . . . #   # . # . . . . . #
# . # . # # # . .   # . # . # # # . .
# . # . . . # . #   # . # . . . # . #""" + STEP
    )


def test_a_slip_in_full():
    verdict = solver.check(run(branch="west/right", slip=(2, -1)), DOT)
    assert (verdict.suspects, verdict.step) == (("west/right", "north/left", "west/ahead"), 22)
    assert verdict.message == (
        "You print 24 frames, and the last new mark is at x=5, y=10. Right up to step 18. "
        "Look at turning right while facing west (step 22): from x=3, y=10, hand x=3, y=9, "
        "the correct next call is x=3, y=9, hand x=4, y=9. "
        "The fault could be anywhere from step 19 to 22, so it could also be "
        "turning left while facing north (step 19) or moving ahead while facing west (step 20)."
    )


def test_a_program_written_in_small_steps_is_right_so_far():
    verdict = solver.check(run(branch="north/left", slip="missing"), DOT)
    assert outcome(verdict) == ("wrong", True, "cut-short")
    assert text_of(verdict) == (
        "Right so far, but the output stops early.\n"
        "You print 20 frames, and the last new mark is at x=5, y=10. Right up to step 18. "
        "Look at turning left while facing north (step 19): from x=5, y=10, hand x=6, y=10, "
        "the correct next call is x=5, y=10, hand x=5, y=9." + STEP
    )


def test_the_faulty_branch_is_usually_first_and_nearly_always_named():
    runs = slipped_runs(
        [DOT, solver.maze_file(solver.generate(format="dot"), "dot")], random.Random(0)
    )
    verdicts = [(solver.check(out, maze), program, taken) for maze, program, out, taken in runs]
    failed = [case for case in verdicts if not case[0].passed]
    first = [case for case in failed if case[0].suspects[:1] == (case[1].branch,)]
    assert len(failed) > 0.9 * len(verdicts) > 150
    assert len(first) > 0.7 * len(failed)
    assert sum(program.branch in v.suspects for v, program, _ in failed) > 0.9 * len(failed)
    assert all(taken[v.step - 1] == program.branch for v, program, taken in first)
    assert not any("writer" in v.message or len(v.suspects) > 3 for v, *_ in failed)


@pytest.mark.parametrize(
    ("steps", "closing", "headline", "problem"),
    [
        (ONE_SHORT, "No path found.", "the ending is wrong", "found no way to the end"),
        (STEPS, "false", "the ending is wrong", "found no way to the end"),
        (STEPS, "The maze cannot be solved", "the ending is wrong", "found no way to the end"),
        (STEPS[:40], "Maze solved!", "the ending is wrong", "claims success, but its frames never"),
        (ONE_SHORT, "\nProcess finished with exit code 0", "Right so far", "Look at"),
        (STEPS[:40], "BUILD SUCCESSFUL", "Right so far", "You print 41 frames"),
        (STEPS, "RecursionError: maximum depth\n", "crashed", "ends in a stack overflow"),
        (STEPS, "Segmentation fault", "crashed", "ends in a segmentation fault"),
        (STEPS[:3], f"# # # . {OUT_OF_BOUNDS}", "crashed", "last new mark is at x=1, y=8."),
        (STEPS + STEPS[-1:] * 9, "Maze solved!", "goes wrong", "after the correct walk has"),
    ],
)
def test_right_marks_with_a_bad_ending(steps, closing, headline, problem):
    verdict = solver.check(handout.printed(MAZE, steps, closing=closing), DOT)
    assert not verdict.passed
    assert headline in verdict.summary
    assert problem in verdict.message


@pytest.mark.parametrize(
    "closing",
    [
        "Maze solved! Got stuck 4 times.",
        "Solved\nTimes stuck: 4",
        "You are no longer stuck in the maze!",
        "Unsolvable: False",
        "Maze solved! It was:\n" + WHOLE.split("\n\n")[0],
    ],
)
def test_last_words_that_admit_nothing(closing):
    assert solver.check(WHOLE + closing, DOT).passed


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


def test_a_program_may_announce_the_end_in_place_of_its_last_frame():
    assert solver.check(handout.printed(MAZE, STEPS[:-1], closing="Hooray!"), DOT).passed


@pytest.mark.parametrize(
    ("closing", "passed"),
    [(STACK_OVERFLOW, True), (OUT_OF_BOUNDS, True), ("No exit.", True), ("Maze solved!", False)],
)
def test_a_maze_that_no_walk_solves(closing, passed):
    steps, _ = handout.walk(ISLAND, facing_of(ISLAND))
    verdict = solver.check(handout.printed(ISLAND, steps[:-1], closing=closing))
    assert verdict.passed == passed == ("The maze causes that" in verdict.message)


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
    assert f"if it starts at x={start[0]}, y={start[1]} with other start values" in verdict.message


@pytest.mark.parametrize(("indent", "width"), [("", 12), (" ", 12), (" ", 24)])
def test_a_spaced_file_loaded_with_its_spaces_as_cells(indent, width):
    file = [indent + " ".join(row) for row in ROWS]
    output, _ = Program().run([line[:width] for line in file], *start_values(ROWS))
    assert solver.check(output, "\n".join(file)).causes == ("spaces-as-cells",)
    assert solver.check(WHOLE, "\n".join(file)).passed


def test_a_crash_before_any_mark():
    text = (
        "The program crashed.\nThe program ends in an index out of bounds. "
        "Check how the maze is loaded, and that the start values are this maze's."
    )
    for output in (OUT_OF_BOUNDS, DOT + OUT_OF_BOUNDS):
        assert text_of(solver.check(output, DOT)) == text


def test_a_program_that_only_prints_the_maze_is_right_so_far():
    assert text_of(solver.check(WHOLE.split("\n\n")[0], MAZE)) == (
        "Right so far, but the output stops early.\n"
        "The maze is printed correctly, but no cell is marked. "
        "At step 1 the correct walk is at x=0, y=7, hand x=0, y=8, facing east. "
        "Rule 3: wall on the right and the way ahead is open, so move." + STEP
    )


def test_a_long_correct_walk_may_overflow_any_stack():
    maze = solver.generate((61, 61), 1, "dot")
    frames = list(solver.trace(solver.walk(maze)))
    assert len(frames) > 1000
    assert "overflow its stack too" in refusal("".join(frames[:997]) + "RecursionError: max\n")


@pytest.mark.parametrize("length", [4000, len(WHOLE) // 2, len(WHOLE) - 50])
def test_a_trace_that_is_cut_is_said_to_be(length):
    verdict = solver.check(WHOLE[:length], DOT)
    assert (verdict.cause, verdict.suspects) == ("cut-short", ())
    assert "it may have been cut off. If so, save all of it to a file" in verdict.message


@pytest.mark.parametrize("maze", [None, MAZE])
def test_a_console_that_lost_its_top(maze):
    lines = WHOLE.splitlines()
    assert all(solver.check("\n".join(lines[lost:]), maze).passed for lost in range(14))
    assert "has been cut off" in refusal("\n".join(lines[305:]), maze)


@pytest.mark.parametrize("untouched", [True, False])
def test_the_last_frame_alone_proves_nothing(untouched):
    assert "One frame" in refusal(handout.printed(MAZE, STEPS[-1:], untouched=untouched))


def test_the_frames_are_judged_apart_from_the_walk():
    skipping = solver.check(handout.printed(MAZE, STEPS[:9] + STEPS[14:]), DOT)
    assert text_of(skipping) == (
        "The walk matches the handout's. The frames do not follow the rules.\n"
        "It reaches the end in 78 moves. "
        "Frame 11 has 5 new marks, but the maze should be printed after every move."
    )
    frames = WHOLE.split("\n\n")
    frames[9] = re.sub("(?m)^X X", "X .", frames[9])
    vanishing = solver.check("\n\n".join(frames), DOT)
    assert outcome(vanishing) == ("match", False, None)
    assert vanishing.message.endswith("In frame 10 the mark at x=1, y=7 has gone, but marks stay.")


@pytest.mark.parametrize(
    ("maze", "problem"),
    [
        (DOT.replace("#...#....#.#", "#...#....###"), "x=10, y=1 is a wall"),
        (DOT.replace("#...#....#.#", "#...#......#"), "x=9, y=1 is open"),
        (DOT.replace("F", ".").replace("#...#....#.#", "#...#....#F#"), "x=10, y=1 is the end"),
    ],
)
def test_a_misread_maze_is_caught(maze, problem):
    assert text_of(solver.check(WHOLE, maze)) == (
        f"The output does not show this maze.\nIn the file, {problem}, and in yours it is not. "
        "Check how the maze is read, and that this is the right file."
    )


@pytest.mark.parametrize(
    "text",
    ["####\n#.##\n#..#\n####\n#.##\n#ES#\n####", "####\n##.#\n#.E#\n####\n##.#\n#S.#\n#..#\n####"],
)
def test_half_of_a_maze_that_a_wall_divides_is_not_taken_for_the_whole(text):
    output = "".join(solver.trace(solver.walk(solver.parse(text))))
    assert solver.check(output, text).passed
    with suppress(solver.MazeError):  # It may have to ask for the maze.
        assert solver.check(output).passed


def test_swapped_files_are_worked_out():
    assert solver.check(DOT, WHOLE).passed
