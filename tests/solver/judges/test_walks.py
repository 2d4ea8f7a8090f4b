"""Reading a right-hand walk's frames and ending, and passing those that are right."""

import re
from contextlib import suppress

import pytest
from hypothesis import assume, given
from hypothesis import strategies as st

import solver
from solver.maze import Direction
from tests import handout
from tests.dot_program import OUT_OF_BOUNDS
from tests.mazes import DOT, STACK_OVERFLOW, any_mazes, dot_mazes
from tests.verdicts import outcome, refusal, text_of

MAZE, ROWS = solver.parse(DOT), DOT.split()
EAST = Direction.EAST
STEPS, _ = handout.walk(MAZE, EAST)
WHOLE = handout.printed(MAZE, STEPS, closing="")
SOLVED = WHOLE + "Done\n"
ONE_SHORT = STEPS[: [rows for *_, rows in STEPS].index(STEPS[-1][-1])]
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
        "opening": st.sampled_from(["", "Enter file name: maze.txt\n", "No way out? ", "\0\0\n"]),
        "debug": st.sampled_from(["", "x=3 y=4 facing F\n", "Step #3\n", "no way out here\n"]),
        "closing": st.sampled_from(["Maze solved!\n", "You found the exit", "FINISHED"]),
    }
)


def facing_of(maze):
    return solver.walk(maze).step(1).facing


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
        "Your walk is correct.\nIt reaches the end in 78 moves.\n"
        f"You mark cells with {named}, but the assignment uses `X`."
    )


@pytest.mark.parametrize("with_maze", [True, False])
@pytest.mark.parametrize("start", [(1, 0), (3, 6)])
def test_an_exit_that_is_a_second_gap(start, with_maze):
    text = "#######\n..#...#\n#.#.#.#\n#...#..\n#######"
    maze = solver.parse(text, start=start)
    steps, _ = handout.walk(maze, facing_of(maze))
    output = handout.printed(maze, steps, overwrite_end=True).replace("F", ".")
    assert solver.check(output, text if with_maze else None).passed


@given(any_mazes(bordered=True), st.sampled_from(Direction), st.booleans())
def test_our_own_trace_passes_whichever_way_it_starts(maze, facing, with_maze):
    assume(with_maze or not maze.walls[1:-1].all(axis=1).any())
    output = "".join(solver.trace(solver.walk(maze, facing)))
    assert solver.check(output, maze if with_maze else None).passed


@given(any_mazes(bordered=True), st.sampled_from([".X", ".XF"]), st.booleans())
def test_no_reading_of_the_handout_ever_fails(maze, floor, turns_first):
    facing = facing_of(maze)
    assume(maze.is_wall(facing.turned(1).of(maze.start)) and not maze.walls[1:-1].all(axis=1).any())
    steps, finished = handout.walk(maze, facing, floor=floor, turns_first=turns_first, laps=3)
    output = handout.printed(maze, steps, closing="Done" if finished else STACK_OVERFLOW)
    excused = () if finished or not solver.walk(maze).reached else solver.MazeError
    with suppress(excused):  # Alone, it looks just like a program that can't see `F`.
        assert solver.check(output, maze, course=solver.Course("dot")).passed


@pytest.mark.parametrize(
    ("steps", "closing", "headline"),
    [
        (STEPS[:40], "Maze solved!", "Your walk stops before it gets to `F`."),
        (STEPS[:40], "No path found.", "Your walk stops before it gets to `F`."),
        (ONE_SHORT, "\nProcess finished with exit code 0", "correct so far, but it stops early."),
        (STEPS[:40], "BUILD SUCCESSFUL", "correct so far, but it stops early."),
        (STEPS, "RecursionError: maximum depth\n", "Your program crashes."),
        (STEPS, "Segmentation fault", "Your program crashes."),
        (STEPS[:3], f"# # # . {OUT_OF_BOUNDS}", "Your program crashes."),
        (STEPS + STEPS[-1:] * 9, "Maze solved!", "keeps walking when it should stop at `F`."),
    ],
)
def test_right_marks_with_a_bad_ending(steps, closing, headline):
    verdict = solver.check(handout.printed(MAZE, steps, closing=closing), DOT)
    assert verdict.passed is False
    assert verdict.summary.endswith(headline)
    assert verdict.message.startswith("Every `X` is correct up to x=")


@pytest.mark.parametrize("words", ["No path found.", "false", "The maze cannot be solved"])
def test_words_of_failure_after_a_right_walk_withhold_the_verdict_and_are_quoted(words):
    assert f"prints `{words}`" in refusal(WHOLE + words, DOT)


def test_frames_that_stop_beside_the_end_with_no_word_are_not_judged():
    assert "they stop beside `F`" in refusal(WHOLE, DOT)
    verdict = solver.check(handout.printed(MAZE, STEPS, overwrite_end=True, closing=""), DOT)
    assert (verdict.passed, "say that the maze is solved" in verdict.notes[0]) == (True, True)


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


def test_a_program_may_announce_the_end_in_place_of_its_last_frame():
    assert solver.check(handout.printed(MAZE, STEPS[:-1], closing="Hooray!"), DOT).passed


@pytest.mark.parametrize("closing", [STACK_OVERFLOW, OUT_OF_BOUNDS, "No exit.", ""])
def test_where_no_correct_walk_finishes_the_maze_is_blamed(closing):
    steps, _ = handout.walk(ISLAND, facing_of(ISLAND))
    verdict = solver.check(handout.printed(ISLAND, steps[:-1], closing=closing))
    assert verdict.passed
    assert "isn't your program's fault" in verdict.message


def test_a_long_correct_walk_may_overflow_any_stack():
    maze = solver.generate((61, 61), 1, "dot")
    frames = list(solver.trace(solver.walk(maze)))
    assert len(frames) > 1000
    assert "a correct program's could too" in refusal(
        "".join(frames[:997]) + "RecursionError: max\n"
    )


@pytest.mark.parametrize("length", [4000, len(WHOLE) // 2, len(WHOLE) - 50])
def test_a_trace_that_is_cut_is_said_to_be(length):
    verdict = solver.check(WHOLE[:length], DOT)
    assert (verdict.cause, verdict.suspects) == ("cut-short", ())
    assert "If your program printed more, send all of it." in verdict.message


@pytest.mark.parametrize("maze", [None, MAZE])
def test_a_console_that_lost_its_top(maze):
    lines = SOLVED.splitlines()
    assert all(solver.check("\n".join(lines[lost:]), maze).passed for lost in range(14))
    assert "beginning of your output is missing" in refusal("\n".join(lines[305:]), maze)


@pytest.mark.parametrize("untouched", [True, False])
def test_the_last_frame_alone_proves_nothing(untouched):
    assert "can't see the order of your moves" in refusal(
        handout.printed(MAZE, STEPS[-1:], untouched=untouched)
    )


def test_the_frames_are_judged_apart_from_the_walk():
    skipping = solver.check(handout.printed(MAZE, STEPS[:9] + STEPS[14:]), DOT)
    assert text_of(skipping) == (
        "Your walk is correct, but it isn't printed the way the assignment asks.\n"
        "It adds 5 marks at once. It should print the maze after every move."
    )
    frames = SOLVED.split("\n\n")
    frames[9] = re.sub("(?m)^X X", "X .", frames[9])
    vanishing = solver.check("\n\n".join(frames), DOT)
    assert outcome(vanishing) == ("match", False, None)
    assert vanishing.message == "The mark at x=1, y=7 disappears. Every `X` should stay."


@pytest.mark.parametrize(
    ("maze", "problem"),
    [
        (DOT.replace("#...#....#.#", "#...#....###"), "x=10, y=1"),
        (DOT.replace("#...#....#.#", "#...#......#"), "x=9, y=1"),
        (DOT.replace("F", ".").replace("#...#....#.#", "#...#....#F#"), "x=10, y=1"),
    ],
)
def test_a_misread_maze_is_caught(maze, problem):
    assert text_of(solver.check(WHOLE, maze)) == (
        f"Your output doesn't show this maze.\nIt differs from the file at {problem}. "
        "Check how your program reads the maze, and that you sent the right file."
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
    assert solver.check(DOT, SOLVED).passed


def test_the_end_of_an_overflow_fails_if_a_correct_walk_would_have_finished():
    stuck = handout.printed(MAZE, STEPS[9:10] * 4, untouched=False, closing="")
    assert "a stack overflow in `makeMove`" in solver.check(stuck + STACK_OVERFLOW, DOT).message
    assert "beginning of your output is missing" in refusal(stuck, DOT)
    steps, _ = handout.walk(ISLAND, facing_of(ISLAND))
    assert refusal(handout.printed(ISLAND, steps[-4:], untouched=False, closing=STACK_OVERFLOW))


@pytest.mark.parametrize("spacing", ["{} ", "{}"])
def test_a_last_frame_with_every_cell_marked_is_output_and_no_maze(spacing):
    frame = handout.printed(MAZE, STEPS[-1:], untouched=False, spacing=spacing, closing="")
    assert solver.recognise(frame.replace(".", "X")) == "output"


@pytest.mark.parametrize("algorithm", ["right-hand", "recursive"])
def test_our_own_solved_file_in_a_dot_course_is_told_that_frames_are_wanted(algorithm):
    drawing = solver.pretty(solver.solve(MAZE, algorithm))
    reason = refusal(drawing, DOT, rules=solver.Rules(assignment="dot"))
    assert "with the maze after every move" in reason
