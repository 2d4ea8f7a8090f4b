"""A course maze gives the same result however it is saved, typed or pasted."""

from contextlib import suppress

import pytest
from hypothesis import assume, given
from hypothesis import strategies as st

import solver
from tests import handout
from tests.mazes import CORRIDOR, DOT, any_mazes, corridor_mazes, dot_mazes

TITLES = [
    "Maze 1",
    "# My maze",
    "maze3.txt",
    "// test",
    "Maze #2:",
    "Test\n-----",
    "🎉",
    "hi",
    "Q1",
]
SENTENCES = ["Why does this fail?", "thanks!", "It has 1 solution.", "=====", "(end)"]


@st.composite
def written(draw, maze, dot):
    rows = handout.grid_of(maze, *("..F" if dot else " SE"))
    separator = draw(st.sampled_from(["", "", " ", "\t", ",", ";", ", "]))
    lines = [separator.join(row) for row in rows]
    height, width = maze.shape if dot else (maze.shape[0] // 2, maze.shape[1] // 2)
    headers = [[], [height, width], [f"{height} {width}"], [width, height], [height + 2, 1]]
    header = [str(line) for line in draw(st.sampled_from(headers))]

    def maybe(*choices):
        return draw(st.sampled_from(["", "", *choices]))

    indent, trailing = maybe(" ", "    ", "\t"), maybe(" ", "   ")
    lines = [indent + line + trailing for line in header + lines]
    text = draw(st.sampled_from(["\n", "\n", "\n\n"])).join(lines)
    text = text.lower() if draw(st.booleans()) else text
    text = text.replace(" ", "\u00a0") if draw(st.booleans()) else text
    text = draw(st.sampled_from(["{}", "{}", "```\n{}\n```", "```txt\n{}```", "{}\n```"])).format(
        text
    )
    title, sentence = maybe(*TITLES), maybe(*SENTENCES)
    text = maybe("\n\n") + (title and title + "\n" + maybe("\n")) + text
    text += (sentence and "\n" + maybe("\n") + sentence) + maybe("\n", "\n\n \n")
    text = text.replace("\n", draw(st.sampled_from(["\n", "\r\n", "\r"])))
    encoding = draw(st.sampled_from([None, "utf-8", "utf-8-sig", "utf-16"]))
    return text.encode(encoding) if encoding else text


@given(st.data(), corridor_mazes() | any_mazes(st.sampled_from([3, 5, 7]), bordered=True))
def test_a_corridor_maze_survives_any_mix_of_forms(data, maze):
    assert solver.parse(data.draw(written(maze, dot=False))) == maze


@given(st.data(), dot_mazes())
def test_a_dot_maze_survives_any_mix_of_forms(data, maze):
    assert solver.parse(data.draw(written(maze, dot=True))) == maze


@given(
    st.tuples(corridor_mazes(), st.just("corridor")) | st.tuples(dot_mazes(), st.just("dot")),
    st.sampled_from(["", " ", ","]),
    st.sampled_from([" ", "  ", "     "]),
    st.sampled_from(["{}", "please solve {} thanks", "4 5 {} "]),
)
def test_a_flattened_maze_gets_its_shape_back(case, separator, line_end, sentence):
    maze, format = case
    rows = handout.grid_of(maze, *("..F" if format == "dot" else " SE"))
    assert solver.parse(sentence.format(line_end.join(map(separator.join, rows)))) == maze


@given(corridor_mazes() | dot_mazes() | any_mazes(bordered=True), st.booleans())
def test_our_own_drawing_reads_back(maze, stripped):
    solution = solver.solve(maze)
    assume(solution.moves)
    lines = solver.pretty(solution).splitlines()
    assert solver.parse("\n".join(map(str.rstrip, lines) if stripped else lines)) == maze


@given(any_mazes(st.integers(3, 9)))
def test_a_maze_with_no_border_reads_back(maze):
    assert solver.parse(solver.maze_file(maze)) == maze


NARROW = "#####\n#S  #\n# ###\n#  E#\n#####"
"""Its middle row could be a border with a gap in it."""


@pytest.mark.parametrize("text", [CORRIDOR, CORRIDOR.split("\n", 2)[2], DOT, NARROW])
def test_a_stray_blank_line_changes_nothing(text):
    lines = text.splitlines()
    for at in range(len(lines)):
        assert solver.parse("\n".join([*lines[:at], " ", *lines[at:]])) == solver.parse(text)


@pytest.mark.parametrize("text", ["{}", "{}  ", "{}\n========"])
def test_a_row_of_ones_and_spaces_is_never_taken_for_the_size(text):
    rows = "1111 111\n1      1  \n111 1111\n11 11111 \n1E     S\n11111111"
    in_hashes = solver.parse(rows.replace("1", "#"))
    assert solver.parse(text.format(rows)) == in_hashes


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16"])
def test_a_big_file_that_is_not_ascii(encoding):
    maze = solver.generate((22_000, 2))
    text = solver.maze_file(maze).replace("#", "█").replace("\n", "\r\n")
    read = solver.parse(text.encode(encoding))
    assert (read, read.notes) == (maze, ("I read `█` as wall.",))


def test_clean_files_have_no_notes():
    assert solver.parse(CORRIDOR).notes == solver.parse(DOT).notes == ()


def test_a_message_trimmed_of_its_first_indent():
    indented = "".join(f"   {line}\n" for line in CORRIDOR.splitlines()[2:])
    assert solver.parse(indented.strip()) == solver.parse(CORRIDOR)


def test_a_sentence_on_the_same_line_as_the_border():
    assert solver.parse(f"please solve: {CORRIDOR[4:-1]} thanks") == solver.parse(CORRIDOR)
    assert solver.parse(f"please solve: {DOT[:-1]} thanks") == solver.parse(DOT)
    thick = "#######\n#S   E#\n# #####\n#######"
    assert solver.parse(f"please solve: {thick} thanks") == solver.parse(thick)


@pytest.mark.parametrize("text", [CORRIDOR[4:], DOT])
@pytest.mark.parametrize(
    "around",
    [
        "{}\n\n###########",
        "############\n\n{}",
        "## A\n{}\n# 1",
        "{}\n...",
        "4 5 {} 😭",
        "{}\n### Test ###",
        "{}\n############ The end",
    ],
)
def test_rules_and_headings_outside_the_border(text, around):
    assert solver.parse(around.format(text.strip())) == solver.parse(text)


@pytest.mark.parametrize(
    ("text", "shape", "moves"),
    [
        ("3 3\nS#E\n # \n   \n", (3, 3), 6),
        ("1\n2\nS#E  \n ### \n     \n", (3, 5), 10),
        ("   \n # \nA#B\n", (3, 3), 6),
        ("2\n2\n ####\n S#E#\n ## #\n    #\n ####", (5, 5), 8),
        ("1\n2\nS    \n#### \nE    \n", (3, 5), 10),
        (" # \nS #\n   \n  E\n   \n## \n", (6, 3), 4),
        ("%    %P  \n    %%% %\n   %%%  .\n  %% %  %\n", (4, 9), 4),
        ("#,#,#,#,# #,S,,E,# #,#,#,#,#", (3, 5), 2),
    ],
)
def test_floor_that_cannot_be_seen_is_not_lost(text, shape, moves):
    maze = solver.parse(text)
    assert (maze.shape, solver.solve(maze, "shortest").moves) == (shape, moves)


def test_a_spreadsheet_saves_floor_as_empty_cells():
    rows = CORRIDOR.splitlines()[2:]
    text = "4,,,,,,,,,,\n5,,,,,,,,,,\n" + "\n".join(",".join(map(str.strip, row)) for row in rows)
    assert solver.parse(text) == solver.parse(CORRIDOR)


@pytest.mark.parametrize("row", ["{},", ",{}", ",,{},,"])
def test_a_sheets_empty_columns_and_rows_around_the_border_are_no_cells(row):
    cells = [[""] * 11, *(map(str.strip, each) for each in CORRIDOR.splitlines()[2:]), [""] * 11]
    text = "\n".join(row.format(",".join(each)) for each in cells)
    assert solver.parse(text) == solver.parse(CORRIDOR)


def test_dots_that_a_word_processor_joined():
    assert solver.parse(DOT.replace("...", "…")) == solver.parse(DOT)


@given(
    st.binary(max_size=200)
    | st.text("#. SEF\n", max_size=80)
    | st.text("#.SEF01+-|X,\t \n`é🧱", max_size=80),
    st.none() | st.text("#.X1", max_size=2),
    st.none() | st.text("S1,-", max_size=4),
)
def test_anything_gives_a_maze_or_a_maze_error(data, wall, start):
    with suppress(solver.MazeError):
        maze = solver.parse(data, wall, start)
        assert solver.solve(maze, "shortest").moves == handout.distance(maze)
