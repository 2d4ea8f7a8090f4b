"""A maze is read as itself or refused. It is never quietly read as another."""

from contextlib import suppress

import pytest
from hypothesis import assume, given
from hypothesis import strategies as st

import solver
from tests import handout
from tests.mazes import CORRIDOR, any_mazes, corridor_mazes

SYMBOLS = ["# SE", "# AB", "#.SG", "X.AB", "% PG", "█ SE"]


@st.composite
def saved(draw, maze):
    """The maze in any characters, with any separator, margins and header."""
    wall, *others = draw(
        st.sampled_from(SYMBOLS + ["10SE"] * bool(maze.walls[0].all() and maze.walls[-1].all()))
    )
    separator = draw(st.sampled_from(["", "", " ", ",", ";", ", ", "\t"]))
    rows = [[wall if cell == "#" else cell for cell in r] for r in handout.grid_of(maze, *others)]
    as_a_sheet = separator in (",", ";", "\t") and draw(st.booleans())
    lines = [separator.join(map(str.strip, row) if as_a_sheet else row) for row in rows]
    header = draw(st.sampled_from([[], [], ["{} {}".format(*maze.shape)]]))
    indent, trailing = draw(st.sampled_from([("", ""), ("", ""), ("  ", ""), ("", "  ")]))
    lines = [indent + line + trailing for line in lines]
    if draw(st.booleans()):  # An editor strips the lines, and no reader can see what that loses.
        lines = [line.rstrip(" ") for line in lines]
        assume(lines[0] and lines[-1] and any(row[-1] != " " for row in rows))
    return "\n".join(header + lines) + draw(st.sampled_from(["", "\n"]))


@given(st.data(), any_mazes(st.integers(3, 9)) | any_mazes(bordered=True))
def test_every_saved_form_gives_the_same_whole_grid_or_a_refusal(data, maze):
    text = data.draw(saved(maze))
    with suppress(solver.MazeError):
        assert solver.parse(text) == maze


@given(st.data(), any_mazes(st.integers(3, 9), bordered=True))
def test_a_maze_with_a_border_and_a_path_is_never_refused(data, maze):
    assume(handout.distance(maze))
    assert solver.parse(data.draw(saved(maze))) == maze


@given(corridor_mazes(), st.booleans(), st.data())
def test_a_space_too_few_or_too_many_is_pointed_at(maze, header, data):
    lines = solver.maze_file(maze, "corridor").splitlines()[0 if header else 2 :]
    spaces = [(n, at) for n, line in enumerate(lines) for at, c in enumerate(line) if c == " "]
    number, at = data.draw(st.sampled_from(spaces))
    lines[number] = (
        lines[number][:at] + data.draw(st.sampled_from(["", "  "])) + lines[number][at + 1 :]
    )
    with pytest.raises(solver.MazeError, match="cells, but the others have") as raised:
        solver.parse("\n".join(lines))
    assert raised.value.line == number + 1


@pytest.mark.parametrize(
    ("text", "line"),
    [
        ("# #####\n#      #\n# ### #\n#   # #\n##### #", 2),
        ("#######\n#S #\n# ### #\n# # E#\n#######", 2),
        ("#######\n#S   E\n# ### #\n#######", 2),
        ("#######\n      #\n# ## #\n#\n#######", 3),
    ],
)
def test_other_miscounted_rows(text, line):
    with pytest.raises(solver.MazeError, match="cells, but the others have") as raised:
        solver.parse(text)
    assert raised.value.line == line


def test_a_ragged_outline_with_a_path_is_padded():
    maze = solver.parse("#####\n#S  ##\n###  E#\n#######\n#######\n#######")
    assert maze.guesses == ("I added floor to the end of lines 1 and 2, to match the longest row.",)


@pytest.mark.parametrize("text", [" S#E\n  # \n    ", "S#E \n #  \n    "])
def test_blank_columns_beside_a_maze_with_no_border_are_a_question(text):
    with pytest.raises(solver.MazeError, match="can't tell whether the spaces beside it"):
        solver.parse(text)
    assert solver.parse(f"3 4\n{text}").shape == (3, 4)


@given(
    corridor_mazes(),
    st.sampled_from(["\n", "\r\n"]),
    st.integers(0, 400),
    st.text("# SE\nx", max_size=2),
)
def test_a_clean_files_short_cut_gives_what_the_long_way_does(maze, line_end, at, typo):
    text = solver.maze_file(maze, "corridor").replace("\n", line_end)
    text = text[:at] + typo + text[at + len(typo) :]

    def result(data):
        try:
            read = solver.parse(data)
        except solver.MazeError as error:
            return str(error)
        return read, read.notes, read.style

    # No file with a byte-order mark takes the short cut.
    assert result(text.encode()) == result(text.encode("utf-8-sig"))


@pytest.mark.parametrize("row", ["{},", ",{}"])
def test_an_empty_column_of_a_sheet_is_no_way_round_the_wall(row):
    rows = ["#,#,#,#,#", "S,,,,#", "#,#,#,,#", "#,,,,E", "#,#,#,#,#"]
    with pytest.raises(solver.MazeError, match="an empty column beside a gap"):
        solver.parse("\n".join(map(row.format, rows)))


def test_a_corridor_file_keeps_the_handouts_error_for_a_mark_of_its_own():
    with pytest.raises(solver.MazeError, match=r"1 starts and 0 ends\.$"):
        solver.parse(CORRIDOR.replace("E", "X"))


def test_a_border_of_dashes_around_stars_is_a_question():
    text = "-------\n-S**-*-\n-*-*-*-\n-*-**E-\n-------"
    with pytest.raises(solver.MazeError, match="Set `wall`"):
        solver.parse(text)
    assert solver.solve(solver.parse(text, wall="-"), "shortest").moves == 6


def test_trailing_commas_add_no_column_against_the_header():
    assert solver.parse("3 3\nS,#,E,\n ,#, ,\n , , ,\n").shape == (3, 3)


def test_two_unknown_marks_are_named_as_the_likely_ends():
    with pytest.raises(solver.MazeError, match="`M` and `C` look like the start and the end"):
        solver.parse("#######\n#M    #\n# ### #\n#    C#\n#######")
