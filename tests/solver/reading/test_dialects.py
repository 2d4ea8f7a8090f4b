"""Other courses' mazes: read what is clear, and ask about the rest."""

import pytest

import solver

PLAN = "WWWWWWW\nWs_W__W\nWW_W_WW\nW____eW\nWWWWWWW\n"


def dialect(wall, floor, start, end):
    return PLAN.translate(str.maketrans({"W": wall, "_": floor, "s": start, "e": end}))


MAZE = solver.parse(dialect(*"# SE"))


@pytest.mark.parametrize(
    ("symbols", "note"),
    [
        ("% P.", "I read `%` as wall, `P` as start, `.` as end."),
        ("* SG", "I read `*` as wall, `G` as end."),
        ("XOAB", "I read `X` as wall, `O` as floor, `A` as start, `B` as end."),
        ("x.st", "I read `x` as wall, `s` as start, `t` as end."),
        ("+ SF", "I read `+` as wall."),
        ("@-PG", "I read `@` as wall, `-` as floor, `P` as start, `G` as end."),
        ("█ SE", "I read `█` as wall."),
        ("1023", "I read `1` as wall, `0` as floor, `2` as start, `3` as end."),
        ("01SE", "I read `0` as wall, `1` as floor."),
        ("WPSF", "I read `W` as wall, `P` as floor."),
        ("x*se", "I read `x` as wall, `*` as floor, `s` as start, `e` as end."),
        ("~ AF", "I read `~` as wall, `A` as start."),
        ("#.SX", "I read `X` as end."),
        ("# ^E", "I read `^` as start."),
        ("🧱⬜🚩🏁", "I read `🧱` as wall, `⬜` as floor, `🚩` as start, `🏁` as end."),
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
        ("###.#\n#...#\n#.###", (3, 5), (0, 3), (2, 1), "took the gap"),
        ("#####\n#    \n  ###\n#####", (4, 5), (2, 0), (1, 4), "took the gap"),
        ("#####\n#S   \n#####", (3, 5), (1, 1), (1, 4), "gap at row 1, column 4 as the end"),
        ("% %%%\n%  F%\n%%%%%", (3, 5), (0, 1), (1, 3), "gap at row 0, column 1 as the start"),
        ("┌───┐\n→   →\n└───┘", (3, 5), (1, 0), (1, 4), "took the gap"),
        (
            "3\n5\n#####\n#S E#\n#####",
            (3, 5),
            (1, 1),
            (1, 3),
            "to 1 and 2, or a correct program will crash",
        ),
        ("3 4\n##S\n###\n##E", (3, 4), (0, 2), (2, 2), "the size above the maze"),
        ("-@--\n---@\n@---", (3, 4), (0, 0), (2, 3), "top left"),
        ("####\n####\n\n####\n####", (5, 4), (2, 0), (2, 3), "empty line 3 as floor"),
        ("######\n#S\n#   E#\n######", (4, 6), (1, 1), (2, 4), "floor to the end of line 2"),
        ("5 4\n####\n#SE#\n####", (3, 4), (1, 1), (1, 2), "Change them to 3 and 4."),
        ("2 1\n#####\n#S E#\n#####", (3, 5), (1, 1), (1, 3), "wrong way round"),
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
        (dialect(*"o#SE"), {"wall": "o"}),
        (dialect(*"#.@%"), {"start": "@", "end": "%"}),
        (dialect(*"# EX"), {"start": "E", "end": "X"}),
        (dialect(*"% PF"), {"start": "P"}),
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
        "0 1 0 0 0\n0 1 0 1 0\n0 0 0 1 0\n0 1 1 1 0\n0 0 0 1 0",
        "#..##\n#...#\n#####",
        "#.#.#\n#.F.#\n#####",
        "10111\n100E1\n11111",
        "%%%%%\n%P..%\n%   %\n%%%%%",
    ],
)
def test_it_asks_rather_than_guess(text):
    with pytest.raises(solver.MazeError, match=r"[Ss]et `(wall|start|end)`"):
        solver.parse(text)


def test_options_overrule_marks():
    maze = solver.parse(dialect(*"# SE"), start="E", end="1,5")
    assert (maze.start, maze.end) == ((3, 5), (1, 5))


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"start": "0,0"}, "row 0, column 0, which is a wall"),
        ({"end": "9,9"}, "outside this 5×7 maze"),
        ({"end": "-6,1"}, "outside"),
        ({"end": "-1,1"}, "row 4, column 1, which is a wall"),
        ({"start": "top left"}, "Set `start` to a character"),
        ({"start": "Q"}, "which isn't in this maze"),
        ({"end": "1,1"}, "two different open cells"),
    ],
)
def test_bad_options(options, message):
    with pytest.raises(solver.MazeError, match=message):
        solver.parse(dialect(*"# SE"), **options)


ARRAYS = [
    "char[][] maze = {\n  {'%s'}, // top\n  {'%s'},\n  {'%s'},\n  {'%s'},\n  {'%s'}};",
    "maze = [['%s'], ['%s'], ['%s'], ['%s'], ['%s']]",
    "class A {\n  static char[][] m = new char[][] {\n{'%s',},\n{'%s',},\n{'%s',},\n{'%s',},\n"
    "{'%s',},\n};\n  int[][] ways = {{0, 1}, {1, 0}};\n}",
]
ROWS = dialect(*"# SE").splitlines()


@pytest.mark.parametrize(
    "text",
    [
        *(array % tuple(map("', '".join, ROWS)) for array in ARRAYS),
        "String[] maze = {\n" + ",\n".join(f'    "{row}"' for row in ROWS) + "\n};",
        "m = {\n" + "".join(f'"{row}", // was "#S#"\n// "#####",\n' for row in ROWS) + "};",
        "m = [\n" + "".join(f"{list(row)},\n# {list(row)},\n" for row in ROWS) + "]",
        ARRAYS[1] % tuple(map("', '".join, ROWS)) + "\nseen = " + str([[False] * 7] * 5),
        "maze = [\n" + "".join(f"    list('{row}'),\n" for row in ROWS) + "]",
        "\n".join(f"[{', '.join(row)}]" for row in ROWS),
        "\n".join("".join(f"[{cell}]" for cell in row) for row in ROWS),
        "[" + "\n ".join(f"[{' '.join(row)}]" for row in dialect(*"1023").splitlines()) + "]",
        ARRAYS[1].replace("'", "\u2019") % tuple(map("\u2019, \u2018".join, ROWS)),
    ],
)
def test_arrays_as_typed_and_as_printed(text):
    assert solver.parse(text) == MAZE


@pytest.mark.parametrize(("row", "wall"), [(repr, '"#" * 5'), (list, "['#']*5")])
def test_a_row_that_is_an_expression_is_not_skipped(row, wall):
    with pytest.raises(solver.MazeError, match=r"Line 2, .* write this row out"):
        solver.parse(f"m = [{row('#####')}, {row('#S  #')},\n{wall},\n{row('#E  #')}]")


def test_the_limit_on_arrays_is_not_for_a_big_maze_with_brackets_in_its_title():
    maze = solver.generate((300, 300))
    text = solver.maze_file(maze)
    assert solver.parse(f"[Maze 1]\n{text}") == maze
    with pytest.raises(
        solver.MazeError, match="array is too big: I can read up to 250,000 characters"
    ):
        solver.parse("\n".join(f"[{','.join(row)}]" for row in text.splitlines()))


def test_an_error_in_an_array_is_placed_but_never_quoted():
    rows = [*map("', '".join, ROWS)]
    with pytest.raises(solver.MazeError) as raised:
        solver.parse(ARRAYS[0] % (*rows[:2], rows[2][5:], *rows[3:]))
    assert (raised.value.line, raised.value.excerpt) == (4, "")
    assert "6 cells, but the others have 7" in raised.value.reason


@pytest.mark.parametrize(
    "text",
    [
        "9 5 3 D\nA C 6 B\nC 5 5 6",
        "953D1\nAC6B2\nC5564\n7E8F0",
        "4\n1 2\n2 3\n3 4\n1 4",
        "11 10\n0 1\n1 3\n3 7\n7 8\n7 6\n1 2\n",
        "12,4,10\n11,13,6\n14,12,10",
        "[[12, 4, 10], [11, 13, 6], [14, 12, 10]]",
    ],
)
def test_what_is_not_a_grid_is_not_sent_to_set_an_option(text):
    with pytest.raises(solver.MazeError, match="as a grid") as raised:
        solver.parse(text)
    assert "`wall`" not in str(raised.value)


def test_a_guess_is_told_from_a_plain_note():
    assert solver.parse(dialect(*"% SG")).guesses == ()
    assert solver.parse(dialect(*"#.SX")).guesses == ("I read `X` as end.",)


def test_a_doubtful_wall_that_leaves_no_path_is_a_question():
    ring_of_floor = "000000\n0S1000\n001010\n0010E0\n000000"
    with pytest.raises(solver.MazeError, match=r"there is no path\. Set `wall`"):
        solver.parse(ring_of_floor)
    assert solver.solve(solver.parse(ring_of_floor, wall="1"), "shortest").moves == 7


def test_no_row_is_taken_for_a_fence_or_for_text():
    assert solver.parse(dialect(*"~ SE")) == solver.parse(f"```{dialect(*'x SE')}```") == MAZE
    lettered = "+-+-+-+\naaaaaE|\n+b+-+-+\n|abcde|\n+-+-+-+"
    assert solver.parse(lettered, "+-|", "1,0", "1,5").shape == (5, 7)


def test_a_row_with_no_wall_is_kept_if_it_has_a_mark_that_was_named():
    maze = solver.parse("a1111\n00001\n11111\n10000\n1111z", wall="0", start="a", end="z")
    assert (maze.shape, solver.solve(maze).moves) == ((5, 5), 16)


@pytest.mark.parametrize(
    ("rows", "start"),
    [
        ("###.# #...# ..### #####", (0, 3)),
        ("##### #.... ..### #####", (2, 0)),
        ("##### #.... #.### #.###", (1, 4)),
    ],
)
def test_of_two_gaps_the_start_is_in_the_top_or_else_the_left_or_else_the_first(rows, start):
    assert solver.parse(rows.replace(" ", "\n")).start == start
