"""Other courses' mazes: read what is clear, and ask about the rest."""

from contextlib import suppress

import pytest
from hypothesis import assume, given
from hypothesis import strategies as st

import solver
from tests import handout
from tests.mazes import any_mazes

PLAN = "WWWWWWW\nWs_W__W\nWW_W_WW\nW____eW\nWWWWWWW\n"


def dialect(wall, floor, start, end):
    return PLAN.translate(str.maketrans({"W": wall, "_": floor, "s": start, "e": end}))


MAZE = solver.parse(dialect(*"# SE"))


@pytest.mark.parametrize(
    ("symbols", "note"),
    [
        ("% P.", "Read `%` as wall, `P` as start, `.` as end."),
        ("* SG", "Read `*` as wall, `G` as end."),
        ("XOAB", "Read `X` as wall, `O` as floor, `A` as start, `B` as end."),
        ("x.st", "Read `x` as wall, `s` as start, `t` as end."),
        ("+ SF", "Read `+` as wall."),
        ("@-PG", "Read `@` as wall, `-` as floor, `P` as start, `G` as end."),
        ("█ SE", "Read `█` as wall."),
        ("1023", "Read `1` as wall, `0` as floor, `2` as start, `3` as end."),
        ("01SE", "Read `0` as wall, `1` as floor."),
        ("🧱⬜🚩🏁", "Read `🧱` as wall, `⬜` as floor, `🚩` as start, `🏁` as end."),
    ],
)
@pytest.mark.parametrize("separator", ["", " ", ","])
def test_each_dialect_is_read_and_says_how(symbols, note, separator):
    maze = solver.parse("\n".join(map(separator.join, dialect(*symbols).splitlines())))
    assert (maze, maze.notes) == (MAZE, (note,))


def test_emoji_selectors_are_not_cells():
    assert solver.parse(dialect("⬛\ufe0f", "⬜\ufe0f", "S", "E")) == MAZE


@pytest.mark.parametrize(
    ("text", "shape", "start", "end", "note"),
    [
        ("###.#\n#...#\n#.###", (3, 5), (0, 3), (2, 1), "border gap"),
        ("#####\n#    \n  ###\n#####", (4, 5), (2, 0), (1, 4), "border gap"),
        ("-@--\n---@\n@---", (3, 4), (0, 0), (2, 3), "corners"),
        ("####\n####\n\n####\n####", (5, 4), (2, 0), (2, 3), "empty line 3 as open floor"),
        ("######\n#S\n#   E#\n######", (4, 6), (1, 1), (2, 4), "Padded line 2"),
        ("5 4\n####\n#SE#\n####", (3, 4), (1, 1), (1, 2), "header says 5×4"),
        ("2 1\n#####\n#S E#\n#####", (3, 5), (1, 1), (1, 3), "swapped"),
        ("Title\n#####\n#S E#\n#####", (3, 5), (1, 1), (1, 3), "text on line 1"),
        ("+--+--+\n|S |  |\n+  +  +\n|    E|\n+--+--+", (5, 5), (1, 1), (3, 3), "line drawing"),
        ("+   +---+\n|       |\n+---+   +", (3, 5), (0, 1), (2, 3), "line drawing"),
        ("+-+-+\n|S  |\n+-+ +\n|E  |\n+-+-+", (5, 5), (1, 1), (3, 1), "line drawing"),
        ("3\n5\n11111\n12031\n11111", (3, 5), (1, 1), (1, 3), "`1` as wall"),
    ],
)
def test_assumptions_are_noted(text, shape, start, end, note):
    maze = solver.parse(text)
    assert (maze.shape, maze.start, maze.end) == (shape, start, end)
    assert note in " ".join(maze.notes)


@pytest.mark.parametrize(
    ("text", "options"),
    [
        (dialect(*"W_SE"), {"wall": "W"}),
        (dialect(*"x*se"), {"wall": "x"}),
        (dialect(*"o#SE"), {"wall": "o"}),
        (dialect(*"#.SX"), {"end": "X"}),
        (dialect(*"# ^E"), {"start": "^"}),
        (dialect(*"%  E"), {"start": "1,1"}),
        (dialect(*"#..."), {"start": (1, 1), "end": "3, 5"}),
        ("5 7\n1 1\n3 5\n" + dialect(*"1000"), {"start": "1,1", "end": "3,5"}),
    ],
)
def test_an_ambiguous_maze_names_the_option_that_settles_it(text, options):
    with pytest.raises(solver.MazeError, match=f"`{next(iter(options))}`"):
        solver.parse(text)
    assert solver.parse(text, **options) == MAZE


@pytest.mark.parametrize(
    "text",
    [
        "S111\n1001\n1011\n111E",
        "S0110\n10101\n11110\n0101E",
        "#..##\n#...#\n#####",
        "#.#.#\n#.F.#\n#####",
        "% %%%\n%  F%\n%%%%%",
        "%%%%%\n%P..%\n%   %\n%%%%%",
    ],
)
def test_it_asks_rather_than_guess(text):
    with pytest.raises(solver.MazeError, match=r"Set `(wall|start|end)`"):
        solver.parse(text)


def test_options_overrule_marks():
    maze = solver.parse(dialect(*"# SE"), start="E", end="1,5")
    assert (maze.start, maze.end) == ((3, 5), (1, 5))


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"start": "0,0"}, "row 0, column 0, is a wall"),
        ({"end": "9,9"}, "outside this 5×7 grid"),
        ({"end": "-1,1"}, "outside"),
        ({"start": "top left"}, "Set `start` to a character"),
        ({"start": "Q"}, "no cell of this maze has that"),
        ({"end": "1,1"}, "two different open cells"),
    ],
)
def test_bad_options(options, message):
    with pytest.raises(solver.MazeError, match=message):
        solver.parse(dialect(*"# SE"), **options)


@given(any_mazes(st.integers(3, 12)), st.sampled_from(["# AB", "# SE", "#.SG", "X.AB"]))
def test_a_maze_with_no_border_is_read_exactly_or_not_at_all(maze, symbols):
    # A blank outer column cannot be told from indentation or trailing spaces, without a header.
    assume(maze.walls[:, 0].any() and maze.walls[:, -1].any())
    grid = handout.grid_of(maze, *symbols[1:])
    text = "\n".join(map("".join, grid)).replace("#", symbols[0])
    with suppress(solver.MazeError):
        assert solver.solve(solver.parse(text), "shortest").moves == handout.distance(maze)
