"""The corridor assignment's drawing: its route, its marks and its layout."""

import re
from contextlib import suppress

import pytest
from hypothesis import assume, given
from hypothesis import strategies as st

import solver
from solver.maze import Direction
from tests import handout
from tests.mazes import (
    CORRIDOR,
    DOT,
    SEALED,
    SOLVED,
    TWO_STARTS,
    any_mazes,
    corridor_mazes,
    dot_mazes,
)
from tests.verdicts import outcome, refusal, text_of

MAZE = solver.parse(CORRIDOR)
PROMPT = "Enter maze file name: "
OPENINGS = ["", PROMPT, f"{PROMPT}a.txt\n", "rows=4 cols=5\n", "-" * 21 + "\n", "+++ debug +++\n"]
OPENINGS += [f"File not found.\n{PROMPT}b\n", "-->\n", "no path north of (1, 1)\n", "\x1b[H\x1b[2J"]
CLOSINGS = ["", "\n\n", "Solved!\n", "-" * 21, "Process finished with exit code 0", "> ", "\0\0"]
OUT_OF_BOUNDS = 'Exception in thread "main" java.lang.StringIndexOutOfBoundsException: 0\n'


@given(
    corridor_mazes() | dot_mazes() | any_mazes(bordered=True),
    st.sampled_from([*OPENINGS, None]),
    st.sampled_from(CLOSINGS),
    st.sampled_from(["\n", "\r\n", "\r", "  \n"]),
    st.sampled_from(["utf-8", "utf-8-sig", "utf-16"]),
    st.booleans(),
)
def test_correct_work_never_fails(maze, opening, closing, line_end, encoding, with_maze):
    solution, file = solver.solve(maze), solver.maze_file(maze)
    output = (file if opening is None else opening) + solver.pretty(solution) + closing
    given = file if with_maze or solution.moves is None else None
    verdict = solver.check(output.replace("\n", line_end).encode(encoding), given)
    assert outcome(verdict) == ("match", True, None)


@given(any_mazes())
def test_correct_work_on_a_maze_with_no_border_passes(maze):
    output = solver.pretty(solver.solve(maze))
    assert solver.check(output, maze).passed
    with suppress(solver.MazeError):  # With no border, it may have to ask for the maze.
        assert solver.check(output).passed


def solved_file(text):
    return solver.check_run({"m.txt": CORRIDOR, "m.txt.solved": text}).results[0].verdict


@pytest.mark.parametrize("row", ["{n}: {row}", "{row}  (row {n})", "{row}\n", " {row}"])
def test_a_drawing_is_held_to_every_line_in_a_paste_and_in_a_file(row):
    text = "\n".join(row.format(n=n, row=line) for n, line in enumerate(SOLVED.splitlines()))
    for verdict in (solver.check(text), solver.check(text, CORRIDOR), solved_file(text)):
        assert (verdict.route, verdict.drawing_matches) == ("match", False)


@pytest.mark.parametrize(
    "text", ["Solution:\n" + SOLVED, SOLVED + "Done\n", "\n" + SOLVED, SOLVED * 2]
)
def test_a_paste_may_have_text_around_its_drawing_but_a_file_may_not(text):
    assert solver.check(text, CORRIDOR).passed
    assert text_of(solved_file(text)).startswith(
        "Your path is correct, but it isn't drawn the way the assignment asks.\n"
        "It should have 9 lines, and yours has"
    )


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r", "  \r\n"])
def test_how_a_file_is_saved_changes_nothing(encoding, line_end):
    assert solved_file((SOLVED + "\n\n").replace("\n", line_end).encode(encoding)).passed


def test_a_pass_in_full():
    assert text_of(solver.check(SOLVED)) == (
        "Your path and your drawing are both correct.\n"
        "The path is the one the assignment asks for, and takes 24 moves.\n"
        "I used the maze in your output. To check that you load it correctly, send its file too."
    )
    assert solver.check(SOLVED, CORRIDOR).notes == ()


def test_a_wrong_arrow_in_full():
    assert text_of(solver.check(SOLVED.replace("> > ^", "> > >"), CORRIDOR)) == (
        "Your arrows don't make one path from `S` to `E`.\n"
        "At row 7, column 3, the correct drawing has `^`, and yours has `>`. Each cell of the "
        "path should have `^`, `v`, `>` or `<`, pointing to the next. No other cell should have "
        "one, and neither should `S` or `E`.\n"
        """\
  Expected           Yours
2 + v +---+---+---+  + v +---+---+---+
3 | v | > > > > v |  | v | > > > > v |
4 + v + ^ +---+ v +  + v + ^ +---+ v +
5 | v | ^ | E | v |  | v | ^ | E | v |
6 + v + ^ + ^ + v +  + v + ^ + ^ + v +
7 | > > ^   ^ < <    | > > >   ^ < <
        ▲                  ▲
8 +---+---+---+---+  +---+---+---+---+"""
    )


def test_a_breadth_first_search_is_told_both_things_that_it_could_be():
    verdict = solver.check(solver.pretty(solver.solve(MAZE, "shortest")), CORRIDOR)
    assert verdict.causes == ("direction-order", "shortest-path")
    assert verdict.summary == (
        "Your path reaches the end, but it isn't the one the assignment asks for."
    )
    assert verdict.message == (
        "At row 7, column 3, the correct drawing has `^`, and yours has `>`. Likely cause: your "
        "search tries an order such as south, east, north, west, instead of north, south, east, "
        "west. Another possible cause: your program looks for the shortest path, not the first."
    )


@given(corridor_mazes(4, st.just("loops")), st.permutations("^>v<"))
def test_another_order_is_named_by_one_that_reproduces_it(maze, order):
    grid = handout.search(maze, order)
    assume(grid != handout.search(maze))
    verdict = solver.check(handout.drawing(grid))
    assert outcome(verdict) == ("different", True, "direction-order")
    tries = r"your search tries (?:an order such as )?(\w+), (\w+), (\w+), (\w+)"
    named = re.search(tries, verdict.message).groups()
    assert handout.search(maze, [Direction[name.upper()].arrow for name in named]) == grid


def test_a_shortest_route_that_no_order_explains():
    maze = solver.parse("#######\n#     #\n#S    #\n#     #\n#     #\n#   E #\n#######")
    grid = handout.grid_of(maze)
    grid[2][2], grid[3][2], grid[3][3], grid[4][3], grid[4][4] = "v>v>v"
    assert solver.check(handout.drawing(grid)).causes == ("shortest-path",)


def redrawn(arrow_for):
    grid, path = handout.grid_of(MAZE), solver.solve(MAZE).path
    for before, (row, column), after in zip(path, path[1:], path[2:], strict=False):
        [grid[row][column]] = handout.arrows_along(arrow_for(before, (row, column), after))
    return handout.drawing(grid)


@pytest.mark.parametrize(
    ("output", "expected"),
    [
        (redrawn(lambda before, here, after: (after, here)), ("wrong", True, "arrows-reversed")),
        (redrawn(lambda before, here, after: (here, before)), ("wrong", True, "arrows-reversed")),
        (redrawn(lambda before, here, after: (before, here)), ("wrong", True, "arrows-shifted")),
        (SOLVED.translate(str.maketrans("<>", "><")), ("wrong", True, "arrows-swapped")),
        (SOLVED.replace("v", "V"), ("match", False, "capital-arrows")),
        (SOLVED.replace("S", "v"), ("match", False, "start-overwritten")),
        (SOLVED.replace("+ ", "+-"), ("match", False, "wall-drawing")),
        (SOLVED.replace("---", "-- "), ("match", False, "wall-drawing")),
        (SOLVED.replace("|", "+"), ("match", False, "wall-drawing")),
        (SOLVED.replace("\n", "-\n"), ("match", False, "wall-drawing")),
        ("\n".join(map("".join, handout.search(MAZE))), ("match", False, "wall-drawing")),
        (SOLVED.replace("> > ^", ">   ^"), ("wrong", True, None)),
        (SOLVED.replace("| S    ", "| S   >"), ("wrong", True, None)),
        (re.sub(r"[<>^v]", " ", SOLVED), ("wrong", True, None)),
        (re.sub(r"[<>^v]", "*", SOLVED), ("match", False, None)),
    ],
)
@pytest.mark.parametrize("maze", [None, CORRIDOR])
def test_mistakes(output, expected, maze):
    assert outcome(solver.check(output, maze)) == expected


def test_dead_ends_that_are_not_reset():
    maze = solver.generate((3, 7), 3)
    kept, right = handout.search(maze, reset=False), handout.search(maze)
    assert solver.check(handout.drawing(kept)).causes == ("dead-ends-kept",)
    rows = zip(kept, right, strict=True)
    walled = [[a if a == b else "#" for a, b in zip(*pair, strict=True)] for pair in rows]
    assert outcome(solver.check(handout.drawing(walled), maze)) == (
        "match",
        False,
        "dead-ends-walled",
    )


@pytest.mark.parametrize(
    ("right", "wrong", "place", "rule"),
    [
        (
            "+ v",
            "+-v",
            "2, column 0",
            "and otherwise `+` and a space",
        ),
        ("+---+-", "+ --+-", "0, column 0", "should be `+-` if there is a wall to its right"),
        ("---+", "-|-+", "0, column 1", "on an even row and an odd column should be `--`."),
        ("| S", "+ S", "1, column 0", "A wall on an odd row should be `|` and then a space."),
        (
            " |\n",
            " +\n",
            "1, column 10",
            "and one `|` on an odd.",
        ),
        (
            "-+\n",
            "-|\n",
            "0, column 10",
            "a wall should be one `+` on an even row",
        ),
    ],
)
def test_a_wall_fault_gives_its_place_and_its_rule(right, wrong, place, rule):
    verdict = solver.check(SOLVED.replace(right, wrong), CORRIDOR)
    assert outcome(verdict) == ("match", False, "wall-drawing")
    assert verdict.message.startswith(f"At row {place}, ")
    assert rule in verdict.message


def test_a_fault_in_the_spaces_shows_them():
    assert "+·v·+---+" in solver.check(SOLVED.replace("+ ", "+-")).excerpt


def spaced(maze, empty="  ", mark="{} ", bar="| "):
    """The drawing, from a program that prints other widths for some cells."""
    forms = {"  ": empty, "| ": bar} | {f"{cell} ": mark.format(cell) for cell in "^>v<SE"}
    lines = handout.drawing(handout.search(maze)).splitlines()
    return "\n".join(re.sub("..", lambda pair: forms.get(pair[0], pair[0]), x) for x in lines)


@given(corridor_mazes(kinds=st.just("perfect")))
@pytest.mark.parametrize(
    ("widths", "cause"),
    [
        ({"mark": "{}"}, "cell-spacing"),
        ({"mark": " {} ", "empty": "   "}, "cell-spacing"),
        ({"mark": "{}", "empty": " "}, "cell-spacing"),
        ({"bar": "|"}, "cell-spacing"),
    ],
)
def test_cells_of_the_wrong_width_still_show_the_right_route(widths, cause, maze):
    assert outcome(solver.check(spaced(maze, **widths), maze)) == ("match", False, cause)


def test_one_space_for_an_empty_cell_is_not_blamed_on_the_walls():
    assert solver.check(spaced(MAZE, empty=" "), CORRIDOR).message == (
        "At row 1, column 6, the correct drawing has a space, and yours has `|`. "
        "Every cell should be two characters wide, but for a wall in the last column. "
        "An open cell should be one character and then a space."
    )


@pytest.mark.parametrize(
    ("output", "lines"), [(SOLVED.replace("\n", ""), 1), (re.sub("(..)", "\\1\n", SOLVED), None)]
)
def test_line_breaks_in_the_wrong_places(output, lines):
    verdict = solver.check(output, CORRIDOR)
    assert outcome(verdict) == ("match", False, "line-breaks")
    assert verdict.message.startswith(f"It should have 9 lines, and yours has {lines or ''}")


def test_a_maze_printed_transposed():
    output = handout.drawing([*map(list, zip(*handout.search(MAZE), strict=True))])
    verdict = solver.check(output, CORRIDOR)
    assert (verdict.summary, verdict.cause) == ("Your output doesn't show this maze.", "transposed")
    assert verdict.message == "Its rows and columns are swapped, so check which index comes first."


@pytest.mark.parametrize("length", range(31, len(SOLVED) - 2, 21))
def test_output_that_is_cut_short(length):
    verdict = solver.check(SOLVED[:length], MAZE)
    assert outcome(verdict) == ("wrong", False, "cut-short")
    assert verdict.summary == "Your drawing is correct so far, but it stops early."
    assert "`maze`" in refusal(SOLVED[:length])


def test_a_crash_while_drawing_is_not_blamed_on_a_writer():
    verdict = solver.check(SOLVED[:20] + "\n" + OUT_OF_BOUNDS, CORRIDOR)
    assert (verdict.summary, verdict.cause) == ("Your program crashes.", None)
    assert "PrintWriter" not in verdict.message


@pytest.mark.parametrize("lost", range(1, 8))
def test_a_drawing_that_lost_its_top_is_said_to_be_cut(lost):
    assert "beginning of your output is missing" in refusal(SOLVED.split("\n", lost)[-1], CORRIDOR)


def test_the_unsolved_maze_and_a_search_under_way_may_come_first():
    bare = re.sub(r"[<>^v]", " ", SOLVED)
    assert solver.check(CORRIDOR + bare + SOLVED.replace("+ ^ + v", "+   + v") + SOLVED * 2).passed


@pytest.mark.parametrize(
    ("maze", "headline"),
    [
        (
            CORRIDOR.replace("# #E# #", "# #E  #").replace("#S ", "# S"),
            "Your drawing doesn't line up with this maze's walls.",
        ),
        (DOT, "Your drawing doesn't line up with this maze's walls."),
        (SEALED, "This maze has no path, but your program doesn't say so."),
        (TWO_STARTS, "Your program doesn't print the assignment's error line."),
    ],
)
def test_a_drawing_of_another_maze_does_not_pass(maze, headline):
    verdict = solver.check(SOLVED, maze)
    assert (verdict.passed, verdict.cause, verdict.summary) == (False, None, headline)


def test_a_start_that_is_not_drawn_is_not_guessed():
    assert "`maze`" in refusal(SOLVED.replace("S", " "))
    assert solver.check(SOLVED.replace("S", " "), CORRIDOR).message.startswith(
        "At row 1, column 1, the correct drawing has `S`, and yours has an empty cell."
    )


@given(st.binary(max_size=100) | st.text("+-| SE^v<>#.XF\n", max_size=120))
def test_noise_never_passes(output):
    with suppress(solver.MazeError):
        assert not solver.check(output, CORRIDOR).passed
