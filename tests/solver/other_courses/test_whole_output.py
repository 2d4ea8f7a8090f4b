"""Every answer in an output counts. Debug text does not, and English only withholds a verdict."""

import pytest
from hypothesis import assume, given
from hypothesis import strategies as st

import solver
from tests import handout
from tests.mazes import CORRIDOR, SEALED, SOLVED, STACK_OVERFLOW, corridor_mazes
from tests.verdicts import refusal, text_of

RING = "#######\n#S    #\n# ### #\n#   E #\n#######\n"
NAMES = dict(zip("^>v<", "NESW", strict=True))
SHORTEST = solver.Rules(accept="shortest")


def marked(maze, route):
    grid = handout.grid_of(maze)
    for row, column in set(route) - {maze.start, maze.end}:
        grid[row][column] = "*"
    return "".join("".join(row) + "\n" for row in grid)


def matrix(maze, route):
    rows, columns = map(range, maze.shape)
    return "".join(" ".join(str(int((r, c) in route)) for c in columns) + "\n" for r in rows)


def walker(maze, route):
    return "\n".join(marked(maze, [cell]) for cell in route)


def letters(_, route):
    return f"Path: {''.join(map(NAMES.get, handout.arrows_along(route)))}\n"


def pairs(_, route):
    return f"Path: {route}\n"


SHAPES = [marked, matrix, walker, letters, pairs]
DAMAGE = {
    "stops short": lambda show, maze, route: show(maze, route[:-3]),
    "denies it above": lambda show, *found: "No path found.\n" + show(*found),
    "denies it below": lambda show, *found: show(*found) + "The maze has no solution.\n",
    "crashes": lambda show, *found: show(*found) + STACK_OVERFLOW,
    "adds a wrong list": lambda show, maze, route: show(maze, route) + letters(maze, route[::-1]),
    "adds a detour": lambda show, maze, route: (
        show(maze, route) + pairs(maze, route[:3] + route[1:])
    ),
}
DEBUG = [
    "rows=4 cols=5\n",
    "Loaded maze.txt\n",
    "trying north\ntrying south\n",
    "visiting (1, 1)\nvisiting (1, 2)\n",
    "Start: (1, 1)\n",
    "depth 3\n-----\n",
    "Took 12 ms\n",
]
solvable = corridor_mazes(5, st.sampled_from(["perfect", "loops"]))


def passes(output, maze):
    try:
        return solver.check(output, solver.maze_file(maze), rules=SHORTEST).passed
    except solver.MazeError:
        return None


@given(solvable, st.sampled_from(SHAPES), st.sampled_from(sorted(DAMAGE)))
def test_damaged_output_never_passes(maze, show, damage):
    assert not passes(DAMAGE[damage](show, maze, handout.breadth_first(maze)), maze)


@given(solvable, st.sampled_from(SHAPES), st.sampled_from(DEBUG), st.sampled_from(["", *DEBUG]))
def test_debug_text_never_fails_a_right_answer(maze, show, above, below):
    assert passes(above + show(maze, handout.breadth_first(maze)) + below, maze)


@given(solvable, st.data())
def test_a_drawing_with_any_one_arrow_changed_never_passes(maze, data):
    drawing = handout.drawing(handout.search(maze))
    at = data.draw(st.sampled_from([at for at, mark in enumerate(drawing) if mark in NAMES]))
    mark = data.draw(st.sampled_from("^>v< "))
    assume(mark != drawing[at])
    assert not solver.check(drawing[:at] + mark + drawing[at + 1 :], maze).passed


@pytest.mark.parametrize(
    ("output", "maze", "words"),
    [
        (f"No path found.\n{SOLVED}", CORRIDOR, "more than one answer, and one of them is wrong"),
        ("Path: SSEEN\nPath: SSEEE", RING, "more than one answer, and one of them is wrong"),
        ("WWWNN", RING, "goes into a wall"),
    ],
)
def test_what_a_student_reads_of_a_part_that_is_wrong(output, maze, words):
    verdict = solver.check(output, maze)
    assert (verdict.passed, words in text_of(verdict)) == (False, True)


def test_a_route_fits_from_the_other_end_only_if_no_end_is_marked_or_given():
    gaps = "#.###\n#...#\n###.#"
    assert solver.check("NWWN", gaps).passed
    assert not solver.check("NWWN", gaps, start="0,1", end="2,3").passed


def test_a_route_with_no_label_that_disagrees_may_be_debug_text():
    grid = marked(solver.parse(RING), handout.breadth_first(solver.parse(RING)))
    assert "only be debug text" in refusal(f"{grid}EESSE\n", RING)


def test_failure_followed_by_the_clean_maze_is_that_statement():
    sealed = "#######\n#S  #E#\n#######\n"
    assert solver.check(f"No solution.\n{sealed}", sealed).passed
    assert "which says `No solution.`" in refusal(f"No solution.\n{RING}", RING)
    assert "but there is one" in solver.check(f"No path found.\n{RING}", RING).summary


def test_a_walker_is_held_to_the_first_route_and_may_back_out_of_dead_ends():
    maze, rules = solver.parse("######\n#S   #\n# ## #\n# #E #\n######"), solver.Rules("NSEW")
    dead_end = [(2, 1), (3, 1), (2, 1), (1, 1)]
    route = [(1, 2), (1, 3), (1, 4), (2, 4), (3, 4)]
    assert solver.check(walker(maze, dead_end + route), maze, rules=rules).passed
    assert not solver.check(walker(maze, dead_end + route[:-2]), maze, rules=rules).passed
    ring = solver.parse(RING)
    frames = walker(ring, handout.breadth_first(ring))
    assert solver.check(frames, RING, rules=rules).passed
    assert solver.check(frames, RING, rules=solver.Rules("ESWN")).route == "different"


def test_a_route_may_cover_every_floor_cell():
    assert solver.check("######\n#S**E#\n######", "######\n#S..E#\n######").passed


def test_an_exception_may_say_that_there_is_no_solution_under_loose_rules():
    output = "Traceback (most recent call last):\nException: no solution\n"
    assert solver.check(output, SEALED, rules=SHORTEST).passed
    assert not solver.check(output, SEALED).passed


@pytest.mark.parametrize("words", ["Stuck in the maze!", "I give up.", "FAILED"])
def test_words_of_failure_above_a_grid(words):
    loose, solved = solver.Rules(accept="any"), "#####\n#S*E#\n#####\n"
    assert f"also prints `{words}`" in refusal(
        f"{words}\n{solved}", "#####\n#S E#\n#####", rules=loose
    )
    tried, sealed = "######\n#S*#E#\n######\n", "######\n#S #E#\n######"
    assert solver.check(f"{words}\n{tried}", sealed, rules=loose).passed
    assert "whether your program noticed" in refusal(tried, sealed, rules=loose)


@pytest.mark.parametrize(
    ("route", "wrong"),
    [("south south east east east", "east east north"), ("1,1 2,1 3,1 3,2 3,3", "1,1 1,2 2,2")],
)
def test_a_whole_route_on_its_own_line_is_not_joined_to_the_line_above(route, wrong):
    assert solver.check(f"{route}\n{route}", RING, rules=SHORTEST).passed
    assert solver.check(f"{route}\n\n{route}", RING, rules=SHORTEST).passed
    assert "also a wrong one" in refusal(f"{wrong}\n{route}", RING, rules=SHORTEST)


def test_a_wrapped_list_is_one_list_even_if_its_last_line_could_be_another():
    straight = "#########\n#S     E#\n#########"
    verdict = solver.check("east east east\neast east east", straight, rules=SHORTEST)
    assert (verdict.passed, verdict.notes) == (True, ())
