import pytest
from hypothesis import assume, given
from hypothesis import strategies as st

import solver
from tests import handout
from tests.mazes import DOT, STACK_OVERFLOW, any_mazes, dot_mazes

MAZE = solver.parse(DOT)
EAST = solver.Direction.EAST
STEPS, _ = handout.walk(MAZE, EAST)
OUT_OF_BOUNDS = (
    'Exception in thread "main" java.lang.ArrayIndexOutOfBoundsException: Index -1 out of bounds\n'
)

layouts = st.fixed_dictionaries(
    {
        "spacing": st.sampled_from(["{}", "{} ", " {}", "{}  ", "{}\t"]),
        "between": st.sampled_from(["", "\n", "\n\n", "-" * 24 + "\n", "#" * 30 + "\n"]),
        "untouched": st.booleans(),
        "left_turns": st.booleans(),
        "overwrite_end": st.booleans(),
        "opening": st.sampled_from(["", "Enter file name: maze.txt\n", "Which maze? "]),
        "debug": st.sampled_from(["", "x=3 y=4 facing F\n", "X: 1, Y: 2\n", "...\n"]),
        "closing": st.sampled_from(["", "Maze solved!\n", "You found the exit", "FINISHED"]),
    }
)


def outcome(verdict):
    return verdict.route, verdict.drawing_matches, verdict.cause


def facing_of(maze):
    return solver.walk(maze).step(1).facing


@given(dot_mazes(st.sampled_from(["perfect", "loops"])), layouts, st.booleans(), st.booleans())
def test_correct_work_never_fails(maze, layout, windows, with_maze):
    steps, _ = handout.walk(maze, facing_of(maze))
    output = handout.printed(maze, steps, **layout).replace("\n", "\r\n" if windows else "\n")
    assert outcome(solver.check(output, maze if with_maze else None)) == ("match", True, None)


@given(any_mazes(bordered=True), st.sampled_from(solver.Direction), st.booleans())
def test_our_own_trace_passes_whichever_way_it_starts(maze, facing, with_maze):
    output = "".join(solver.trace(solver.walk(maze, facing)))
    assert solver.check(output, maze if with_maze else None).passed


@given(any_mazes(bordered=True), st.sampled_from([".X", ".XF"]))
def test_both_readings_of_the_handout_match(maze, floor):
    facing = facing_of(maze)
    assume(maze.is_wall(facing.turned(1).of(maze.start)))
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
        ({"floor": ".X", "sees_end": False}, "wrong", "missed-end"),
        ({"sees_end": False}, "wrong", "missed-end"),
    ],
)
@pytest.mark.parametrize("left_turns", [True, False])
def test_mistakes(habit, route, cause, left_turns):
    steps, finished = handout.walk(MAZE, EAST, **habit)
    closing = "Done!" if finished else STACK_OVERFLOW
    verdict = solver.check(handout.printed(MAZE, steps, left_turns=left_turns, closing=closing))
    assert outcome(verdict) == (route, True, cause)


def test_the_verdict_gives_the_step_the_place_the_facing_and_the_rule():
    steps, _ = handout.walk(MAZE, EAST, ahead_first=True)
    verdict = solver.check(handout.printed(MAZE, steps))
    assert verdict.step == 2
    assert verdict.message.startswith(
        "Step 2: x=1, y=7, hand x=1, y=8, facing east. "
        "Rule 2: the right-hand cell is open, so turn right and move. "
        "Your next `X` is at x=2, y=7, where I expected x=1, y=8."
    )


def test_a_missed_end_shows_only_in_the_ending_when_every_cell_is_marked():
    maze = solver.parse("#####\n...F#\n#####")
    steps, _ = handout.walk(maze, EAST, floor=".X", sees_end=False)
    assert solver.check(handout.printed(maze, steps[:3])).passed
    for output in (
        handout.printed(maze, steps),
        handout.printed(maze, steps[:3], closing=OUT_OF_BOUNDS),
    ):
        assert outcome(solver.check(output)) == ("wrong", True, "missed-end")


@pytest.mark.parametrize(
    ("crash", "words"),
    [(STACK_OVERFLOW, "a stack overflow"), (OUT_OF_BOUNDS, "an index out of bounds")],
)
def test_a_crash_is_reported_with_where_the_walk_had_got_to(crash, words):
    verdict = solver.check(handout.printed(MAZE, STEPS[:3], closing=f"# # # . {crash}"))
    assert outcome(verdict) == ("wrong", True, None)
    assert (
        f"It ends in {words} after 4 frames, with its last new mark at x=1, y=8." in verdict.message
    )


@pytest.mark.parametrize("share", [0.2, 0.5, 0.98])
def test_a_trace_that_is_cut_short(share):
    output = handout.printed(MAZE, STEPS)
    assert solver.check(output[: int(len(output) * share)]).cause == "cut-short"


def test_an_unknown_wrong_turn_has_no_cause():
    output = handout.printed(MAZE, STEPS[:30], closing="")
    last = output.rpartition("\n\n")[2]
    verdict = solver.check(output + last.replace(". . . # . . . . #", "X . . # . . . . #"))
    assert outcome(verdict) == ("wrong", True, None)


def test_the_drawing_is_judged_apart():
    verdict = solver.check(handout.printed(MAZE, STEPS).replace("X", "x"))
    assert outcome(verdict) == ("match", False, None)


def test_the_last_frame_alone_proves_nothing():
    with pytest.raises(solver.MazeError, match="Send everything"):
        solver.check(handout.printed(MAZE, STEPS[-1:], untouched=False))
    assert not solver.check(handout.printed(MAZE, STEPS[-1:])).passed


def test_a_misread_maze_is_caught():
    verdict = solver.check(
        handout.printed(MAZE, STEPS), DOT.replace("#...#....#.#", "#...#....###")
    )
    assert not verdict.passed
    assert "x=10, y=1 should be a wall" in verdict.message


def test_swapped_files_are_worked_out():
    assert solver.check(DOT, handout.printed(MAZE, STEPS)).passed


@pytest.mark.parametrize("maze", [None, MAZE])
def test_a_console_that_lost_its_top(maze):
    lines = handout.printed(MAZE, STEPS).splitlines()
    assert all(solver.check("\n".join(lines[lost:]), maze).passed for lost in range(14))
    with pytest.raises(solver.MazeError, match="part-way"):
        solver.check("\n".join(lines[305:]), maze)


@pytest.mark.parametrize(
    "after",
    ['Exception in thread "main" java.lang.NullPointerException', handout.printed(MAZE, STEPS)],
)
def test_not_every_bad_ending_is_a_missed_end(after):
    verdict = solver.check(handout.printed(MAZE, STEPS) + after)
    assert (verdict.passed, verdict.cause) == (False, None)


def test_a_mistake_that_explains_everything_beats_one_that_only_begins_the_same():
    maze = solver.generate(seed=4, format="dot", kind="island")
    steps, _ = handout.walk(maze, facing_of(maze), ahead_first=True)
    assert (
        solver.check(handout.printed(maze, steps, closing=OUT_OF_BOUNDS)).cause == "forward-first"
    )
