import re
from contextlib import suppress

import pytest
from hypothesis import assume, given
from hypothesis import strategies as st

import solver
from tests import handout
from tests.mazes import (
    CORRIDOR,
    COUNT_ERROR,
    DOT,
    SEALED,
    SOLVED,
    STACK_OVERFLOW,
    TWO_STARTS,
    any_mazes,
    corridor_mazes,
    dot_mazes,
)

MAZE = solver.parse(CORRIDOR)
OPENINGS = [
    "",
    "Enter maze file name: ",
    "Enter maze file name: a.txt\n",
    "rows=4 cols=5\n",
    CORRIDOR,
]
OPENINGS += [
    "-" * 21 + "\n",
    "File not found.\nEnter maze file name: b\n",
    "-->\n",
    "+++ debug +++\n",
]
CLOSINGS = ["", "\n\n", "Solved!\n", "-" * 21, "Process finished with exit code 0", "> "]


def outcome(verdict):
    return verdict.route, verdict.drawing_matches, verdict.cause


@given(
    corridor_mazes() | dot_mazes() | any_mazes(bordered=True),
    st.sampled_from(OPENINGS),
    st.sampled_from(CLOSINGS),
    st.sampled_from(["\n", "\r\n", "\r", "  \n", "\n\n"]),
    st.sampled_from(["utf-8", "utf-8-sig", "utf-16"]),
    st.booleans(),
)
def test_correct_work_never_fails(maze, opening, closing, line_end, encoding, with_maze):
    solution = solver.solve(maze)
    output = (opening + solver.pretty(solution) + closing).replace("\n", line_end).encode(encoding)
    given = solver.maze_file(maze) if with_maze or solution.moves is None else None
    assert outcome(solver.check(output, given)) == ("match", True, None)


@given(any_mazes(), st.booleans())
def test_correct_work_on_a_maze_with_no_border_passes_or_asks_for_the_maze(maze, with_maze):
    output = solver.pretty(solver.solve(maze))
    with suppress(() if with_maze else solver.MazeError):
        assert solver.check(output, maze if with_maze else None).passed


@given(corridor_mazes(4, st.just("loops")), st.permutations("^>v<"))
def test_another_order_is_named_by_one_that_reproduces_it(maze, order):
    grid = handout.search(maze, order)
    assume(grid != handout.search(maze))
    verdict = solver.check(handout.drawing(grid))
    assert outcome(verdict) == ("different", True, "direction-order")
    named = re.search(r"Trying (.*) gives", verdict.message)[1].split(", ")
    arrows = [solver.Direction[name.upper()].arrow for name in named]
    assert handout.search(maze, arrows) == grid


def test_a_shortest_route_that_no_order_explains():
    maze = solver.parse("#######\n#     #\n#S    #\n#     #\n#     #\n#   E #\n#######")
    grid = handout.grid_of(maze)
    grid[2][2], grid[3][2], grid[3][3], grid[4][3], grid[4][4] = "v>v>v"
    assert outcome(solver.check(handout.drawing(grid))) == ("different", True, "shortest-path")


def redrawn(arrow_for):
    grid, path = handout.grid_of(MAZE), solver.solve(MAZE).path
    arrows = {step: arrow for arrow, step in handout.STEPS.items()}
    for before, (row, column), after in zip(path, path[1:], path[2:], strict=False):
        source, target = arrow_for(before, (row, column), after)
        grid[row][column] = arrows[target[0] - source[0], target[1] - source[1]]
    return handout.drawing(grid)


@pytest.mark.parametrize(
    ("output", "expected"),
    [
        (redrawn(lambda before, here, after: (after, here)), ("wrong", True, "arrows-reversed")),
        (redrawn(lambda before, here, after: (here, before)), ("wrong", True, "arrows-reversed")),
        (redrawn(lambda before, here, after: (before, here)), ("wrong", True, "arrows-shifted")),
        (SOLVED.replace("S", "v"), ("match", False, "start-overwritten")),
        (SOLVED.replace("+ ", "+-"), ("match", False, "wall-drawing")),
        (SOLVED.replace("---", "-- "), ("match", False, "wall-drawing")),
        (SOLVED.replace("|", "+"), ("match", False, "wall-drawing")),
        ("\n".join(map("".join, handout.search(MAZE))), ("match", False, "wall-drawing")),
        (SOLVED.replace("> > ^", ">   ^"), ("wrong", True, None)),
        (SOLVED.replace("| S    ", "| S   >"), ("wrong", True, None)),
        (re.sub(r"[<>^v]", " ", SOLVED), ("wrong", True, None)),
        (re.sub(r"[<>^v]", "*", SOLVED), ("wrong", False, None)),
    ],
)
@pytest.mark.parametrize("maze", [None, CORRIDOR])
def test_mistakes(output, expected, maze):
    assert outcome(solver.check(output, maze)) == expected


def test_dead_ends_kept():
    maze = solver.generate((3, 7), 3)
    assert (
        solver.check(handout.drawing(handout.search(maze, reset=False))).cause == "dead-ends-kept"
    )


def test_the_first_difference_is_placed_and_shown():
    verdict = solver.check(SOLVED.replace("> > ^", "> > >"))
    assert verdict.message.startswith("At row 7, column 3 (from 0) I expected `^`, but found `>`.")
    assert "| > > ^   ^ < <     | > > >   ^ < <\n      ▲                   ▲" in verdict.excerpt


def test_a_wall_fault_gives_its_rule_and_shows_the_spaces():
    verdict = solver.check(SOLVED.replace("+ ", "+-"))
    assert "with no wall to its right, is `+` and a space" in verdict.message
    assert "+·v·+---+" in verdict.excerpt


def test_walls_of_the_wrong_width_still_show_the_right_route():
    assert outcome(solver.check(SOLVED.replace("| ", "|"), MAZE)) == (
        "match",
        False,
        "wall-drawing",
    )


@pytest.mark.parametrize("length", range(3, len(SOLVED) - 2, 7))
def test_output_that_is_cut_short(length):
    assert outcome(solver.check(SOLVED[:length], MAZE)) == ("wrong", False, "cut-short")
    with pytest.raises(solver.MazeError, match="`maze`"):
        solver.check(SOLVED[:length])


@pytest.mark.parametrize(
    ("output", "maze", "expected"),
    [
        ("No path found.\n", SEALED, ("match", True, None)),
        ("Enter maze file name: No path found", SEALED, ("match", True, None)),
        ("no path found!", SEALED, ("match", False, None)),
        ("No path found.", CORRIDOR, ("wrong", False, "false-no-path")),
        ("", CORRIDOR, ("wrong", False, "empty-output")),
        ("Enter maze file name: ", SEALED, ("wrong", False, "empty-output")),
        (
            f"Enter maze file name: {COUNT_ERROR}\nEnter maze file name:",
            TWO_STARTS,
            ("match", True, None),
        ),
        (COUNT_ERROR[:-1], TWO_STARTS, ("match", True, None)),
        (COUNT_ERROR.replace("1 ends", "1 end"), TWO_STARTS, ("match", False, None)),
        (COUNT_ERROR.replace("2 starts", "3 starts"), TWO_STARTS, ("wrong", False, None)),
        (COUNT_ERROR, CORRIDOR, ("wrong", False, None)),
        (STACK_OVERFLOW, CORRIDOR, ("wrong", False, None)),
    ],
)
def test_output_with_no_drawing_needs_the_maze(output, maze, expected):
    assert outcome(solver.check(output, maze)) == expected
    with pytest.raises(solver.MazeError, match="`maze`"):
        solver.check(output)


@pytest.mark.parametrize("maze", [CORRIDOR.replace("#S  ", "#S #"), DOT, SEALED, TWO_STARTS])
def test_a_drawing_of_another_maze_does_not_pass(maze):
    verdict = solver.check(SOLVED, maze)
    assert (verdict.passed, verdict.cause) == (False, None)


@pytest.mark.parametrize(
    ("output", "maze"), [(SOLVED, CORRIDOR), ("No path found.", SEALED), (COUNT_ERROR, TWO_STARTS)]
)
def test_swapped_files_are_worked_out(output, maze):
    verdict = solver.check(maze, output)
    assert verdict.passed
    assert "swapped" in verdict.notes[0]


def test_wrong_files_are_named():
    with pytest.raises(solver.MazeError, match="looks like a maze"):
        solver.check(CORRIDOR)
    with pytest.raises(solver.MazeError, match="source code"):
        solver.check('class Solver {\n  void go() {\n    out.println("No path found.");\n', SEALED)


@given(
    st.binary(max_size=100) | st.text("+-| SE^v<>#.XF\n", max_size=120),
    st.sampled_from([None, SEALED]),
)
def test_anything_gives_a_verdict_or_a_maze_error(output, maze):
    with suppress(solver.MazeError):
        assert solver.check(output, maze).route in ("match", "different", "wrong")


def test_a_console_session_with_several_files_is_judged_for_each():
    session = f"Enter maze file name: a\n{COUNT_ERROR}\nEnter maze file name: b\nNo path found.\n"
    assert solver.check(session, SEALED).passed
    assert solver.check(session, TWO_STARTS).passed


def test_a_drawing_that_then_says_there_is_no_path():
    assert outcome(solver.check(f"{SOLVED}No path found.\n")) == ("match", False, None)


@given(corridor_mazes(kinds=st.just("perfect")))
def test_cells_with_no_space_after_them_are_a_drawing_fault(maze):
    grid = [[cell if cell == "#" else f"{cell}!" for cell in row] for row in handout.search(maze)]
    output = handout.drawing(grid).replace("! ", "")
    assert outcome(solver.check(output, maze)) == ("match", False, "wall-drawing")
    with pytest.raises(solver.MazeError, match="`maze`"):
        solver.check(output)
