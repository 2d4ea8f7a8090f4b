"""Other courses' answers: a marked grid, moves and coordinates, and their own rules."""

import pytest
from hypothesis import assume, given, settings
from hypothesis import strategies as st

import solver
from tests import handout
from tests.mazes import CORRIDOR, DOT, SEALED, SOLVED, any_mazes, corridor_mazes
from tests.verdicts import outcome, refusal, text_of

RING = "#######\n#S    #\n# ### #\n#   E #\n#######\n"
LEGAL = "Your path is correct.\nIt takes "
WRONG = "Your path doesn't get from the start to the end.\nIt "
WORDS = dict(zip("^>v<", ["north", "east", "south", "west"], strict=True))
ON_SCREEN = dict(zip("^>v<", "URDL", strict=True))


def grid(maze, route, entered=(), *, symbols="# *", dead_end=None, cell="{}"):
    wall, floor, mark = symbols
    rows = [[wall if c == "#" else c for c in row] for row in handout.grid_of(maze, floor)]
    for cells, symbol in ((entered if dead_end else (), dead_end), (route, mark)):
        for row, column in set(cells) - {maze.start, maze.end}:
            rows[row][column] = symbol
    return "".join("".join(map(cell.format, row)) + "\n" for row in rows)


def moves(route, names=WORDS):
    return [names[arrow] for arrow in handout.arrows_along(route)]


PROGRAMS = {
    "stars": grid,
    "dead ends marked apart": lambda *found: grid(*found, dead_end="x", cell="{} "),
    "dead ends marked alike": lambda *found: grid(*found, symbols="#.+", dead_end="+"),
    "blocks": lambda *found: "Solution:\n" + grid(*found, symbols="█ o"),
    "digits": lambda *found: grid(*found, symbols="107", dead_end="3", cell="{}, "),
    "echo first": lambda maze, *found: grid(maze, []) + "\n" + grid(maze, *found, cell="{} "),
    "letters": lambda _, route, __: "Path: " + "".join(word[0] for word in moves(route)).upper(),
    "arrows": lambda _, route, __: " ".join(moves(route, dict(zip("^>v<", "↑→↓←", strict=True)))),
    "up and down": lambda _, route, __: " ".join(moves(route, ON_SCREEN)),
    "a list of words": lambda _, route, __: f"Moves: {moves(route)}\nLength: {len(route)}",
    "a word a line": lambda _, route, __: "".join(f"Go {word}\n" for word in moves(route)),
    "pairs": lambda _, route, __: f"Start: {route[0]}\nEnd: {route[-1]}\nPath: {route}",
    "x and y": lambda _, route, __: "\n".join(f"x={x}, y={y}" for y, x in route),
    "from one": lambda _, route, __: " -> ".join(f"[{r + 1},{c + 1}]" for r, c in route),
    "unwinding": lambda _, route, __: "\n".join(f"{r} {c}" for r, c in route[::-1]) + "\nSolved",
}
solvable = (corridor_mazes() | any_mazes(st.integers(5, 9), bordered=True)).filter(
    lambda maze: (handout.distance(maze) or 0) > 3
)


@settings(max_examples=20)
@given(maze=solvable, order=st.permutations("^>v<"))
def test_any_legal_route_passes_and_so_does_the_exact_one(maze, order):
    found, file = handout.depth_first(maze, order), solver.maze_file(maze)
    rules = solver.Rules("".join(WORDS[arrow][0] for arrow in order))
    for name, program in PROGRAMS.items():
        output = program(maze, *found)
        if name != "digits" or "0" in output:  # With no floor left, a digit could be the floor.
            assert solver.check(output, file).passed, name
            assert solver.check(output, file, rules=rules).passed, name


@settings(max_examples=20)
@given(maze=solvable)
def test_a_route_with_a_step_missing_never_passes(maze):
    route, file = handout.breadth_first(maze), solver.maze_file(maze)
    assume(len(route) > 6 and route[0][0] != route[-2][0])
    assert solver.check("".join(moves(route, ON_SCREEN)[:-1]), file).route == "wrong"
    for name in ("stars", "digits", "pairs", "x and y"):
        output = PROGRAMS[name](maze, route[:3] + route[4:], [])
        assert solver.check(output, file).route == "wrong", name


@pytest.mark.parametrize(
    ("output", "text"),
    [
        ("SSEEE", f"{LEGAL}5 moves, and no path is shorter."),
        ("RRRRDDL", f"{LEGAL}7 moves, and the shortest takes 5."),
        ("EEWWSSEEE", f"{LEGAL}9 moves, and the shortest takes 5."),
        (
            "SSEEEE",
            "Your path reaches the end, but doesn't stop there.\nIt should stop after 5 moves.",
        ),
        ("EESSE", f"{WRONG}goes into a wall at row 2, column 3 (from 0)."),
        (
            "down down right",
            f"{WRONG}stops at row 3, column 2 (from 0).",
        ),
        (
            "(1,1) (2,1) (3,1) (3,3) (3,4)",
            f"{WRONG}jumps from row 3, column 1 to row 3, column 3 (from 0).",
        ),
        (
            "(2,2) (2,3) (2,4) (3,4) (4,4) (5,4)",
            f"{LEGAL}5 moves, and no path is shorter.\nI read your list as x, y, counting from 1.",
        ),
        (
            "#######\n#S**  #\n#*### #\n#***E #\n#######",
            f"{LEGAL}5 moves, and no path is shorter. I left out 2 other marked cells.",
        ),
        (
            "#######\n#S    #\n#*### #\n#* *E #\n#######",
            f"{WRONG}stops at row 3, column 1 (from 0).",
        ),
        (
            "#######\n#S**  #\n# #*# #\n#  *E #\n#######",
            f"{WRONG}goes into a wall at row 2, column 3 (from 0).",
        ),
    ],
)
def test_what_a_student_of_another_course_reads(output, text):
    assert text_of(solver.check(output, RING)) == text


@pytest.mark.parametrize(
    "output",
    [
        "2F L 2F L 2F R",
        "The maze was solved in 5 moves.",
        "trying north\ntrying south\ntrying south\ntrying north\n",
        "(1,1) (1,2) (1,3) (2,1) (3,1) (1,4)",
        "L R R L",
        "#######\n#S____#\n#*###_#\n#*_*E_#\n#######",
    ],
)
def test_what_cannot_be_read_is_neither_wrong_nor_empty(output):
    assert refusal(output, RING).startswith(("I can't find an answer", "I can't tell your path"))


def test_a_small_maze_of_digits_with_its_ends_given():
    output = "2 0 0\n2 2 0\n1 2 2"
    assert solver.check(output, "1 0 0\n1 1 0\n1 1 1", "0", "0,0", "2,2").passed


def test_a_list_after_a_sentence_is_judged():
    assert solver.check("Found a path in 4 steps: down, down, right, right", RING).route == "wrong"


def test_a_box_inside_a_maze_with_no_border_is_not_taken_for_the_maze():
    maze = "#####B#\n##### #\n####  #\n#### ##\n     ##\nA######\n"
    output = f"{maze}\n#####B#\n#####*#\n####**#\n####*##\n*****##\nA######\n"
    assert solver.check(output, maze).passed
    assert "`maze`" in refusal(output)


def test_a_line_drawn_maze_with_its_rooms_marked():
    maze = "+--+--+--+\n|S       |\n+--+--+  +\n|E       |\n+--+--+--+"
    marked = "+--+--+--+\n|S  *  * |\n+--+--+  +\n|E  *  * |\n+--+--+--+"
    assert solver.check(marked, maze).passed
    assert solver.check("EESWW", maze).notes[0] == "I read your list in corridors."
    assert not solver.check(marked.replace("E  *", "E   "), maze).passed


@pytest.mark.parametrize(
    ("output", "rules", "expected", "headline"),
    [
        ("SSEEE", {}, ("match", True, None), "first one found by trying north"),
        ("EEEESSW", {"order": "ESWN"}, ("match", True, None), "first one found by trying east"),
        (
            "EEEESSW",
            {},
            ("different", True, "direction-order"),
            "isn't the one the assignment asks for",
        ),
        ("SSEEE", {"accept": "shortest"}, ("match", True, None), "and no path is shorter"),
        ("EEEESSW", {"accept": "shortest"}, ("different", True, None), "isn't a shortest one."),
        ("EEEESSW", {"accept": "any"}, ("match", True, None), "Your path is correct."),
    ],
)
def test_rules(output, rules, expected, headline):
    verdict = solver.check(output, RING, rules=solver.Rules(**rules))
    assert outcome(verdict) == expected
    assert headline in text_of(verdict)


def test_a_wrong_turn_is_placed():
    assert solver.check("SSEEE", RING, rules=solver.Rules("ESWN")).message.startswith(
        "From row 1, column 1 (from 0), the correct path goes east, and yours doesn't. "
        "Likely cause: your search tries"
    )


@given(corridor_mazes(4, st.just("loops")), st.permutations("^>v<"))
def test_a_drawing_in_a_courses_own_order(maze, order):
    drawing, name = handout.drawing(handout.search(maze, order)), ",".join(map(WORDS.get, order))
    assert solver.pretty(solver.solve(maze, order=name)) == drawing
    assert solver.check(drawing, maze, rules=solver.Rules(name)).passed


def test_loose_rules_take_any_layout_and_any_words():
    anything, shortest = solver.Rules(accept="any"), solver.Rules(accept="shortest")
    assert solver.check(SOLVED.replace("+ ", "+-"), CORRIDOR, rules=anything).passed
    assert solver.check(SOLVED, CORRIDOR, rules=shortest).route == "different"
    assert solver.check("This maze has no solution :(", SEALED, rules=shortest).passed
    walk = "".join(solver.trace(solver.walk(solver.parse(DOT))))
    assert solver.check(walk, DOT, rules=anything).passed


def test_marks_that_hold_several_routes_do_not_show_a_shortest():
    flooded = "#######\n#S****#\n#*###*#\n#***E*#\n#######"
    assert "more than one path" in refusal(flooded, RING, rules=solver.Rules(accept="shortest"))


@pytest.mark.parametrize("text", [CORRIDOR, DOT])
def test_a_list_is_judged_for_a_handouts_maze_only_under_a_courses_own_rules(text):
    listed = " ".join(moves(solver.solve(solver.parse(text)).path))
    assert "set `accept`" in refusal(listed, text)
    assert solver.check(listed, text, rules=solver.Rules(accept="any")).passed
    assert solver.check(listed, text, rules=solver.Rules("NSEW")).passed


def test_a_name_that_was_typed_is_never_read_as_moves():
    assert "can't find an answer" in refusal("Maze: maze-right.txt\n", "####\n#SE#\n####")


def test_marks_left_by_a_failed_search_go_with_its_words():
    sealed = "#######\n#S  #E#\n#######"
    assert solver.check("#######\n#S..#E#\n#######\nUnsolvable", sealed).passed


@pytest.mark.parametrize("rules", [{"order": "NSE"}, {"order": "NNEW"}, {"accept": "all"}])
def test_rules_that_mean_nothing_are_refused(rules):
    with pytest.raises(solver.MazeError, match=next(iter(rules))):
        solver.Rules(**rules)
