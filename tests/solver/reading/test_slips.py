"""One slip in a handout's maze is named, and never read as another course's maze."""

import re

import pytest
from hypothesis import given
from hypothesis import strategies as st

import solver
from tests.mazes import CORRIDOR, DOT, corridor_mazes

HEADER, ROWS = CORRIDOR.splitlines()[:2], CORRIDOR.splitlines()[2:]


def error_for(text, **options):
    with pytest.raises(solver.MazeError) as raised:
        solver.parse(text, **options)
    return raised.value


@pytest.mark.parametrize("letter", "FGTB3")
def test_a_corridor_file_has_no_other_end_than_e(letter):
    text = CORRIDOR.replace("E", letter)
    assert error_for(text).reason.endswith("1 starts and 0 ends.")
    assert solver.parse(text, end=letter).end == solver.parse(CORRIDOR).end


def test_without_its_header_it_may_be_another_courses():
    assert solver.parse("\n".join(ROWS).replace("E", "F")).end == solver.parse(CORRIDOR).end


@given(corridor_mazes(), st.data(), st.sampled_from([(0, "a missing"), (2, "an extra")]))
def test_a_row_that_is_lost_or_repeated_is_found(maze, data, slip):
    (copies, fault), lines = slip, solver.maze_file(maze, "corridor").splitlines()
    at = data.draw(st.integers(2, len(lines) - 1))
    lines[at : at + 1] = [lines[at]] * copies
    error = error_for("\n".join(lines))
    assert error.reason.endswith(f"Look for {fault} row near line {error.line}.")
    # Rows such as `# # #` could be either kind, so they hide exactly where the slip is.
    between = lines[at + 1 : error.line - 1]
    assert error.line >= at
    assert all(re.fullmatch("(#[ SE])+#", row) for row in between)


@pytest.mark.parametrize("column", [0, 4])
def test_a_lost_column_is_not_made_up_with_floor(column):
    rows = [row[:column] + row[column + 1 :] for row in ROWS]
    assert error_for("\n".join(HEADER + rows)).reason.startswith(
        "This maze has 10 columns, but the 5 above it means that it should have 11. "
        "Look for a missing column near column"
    )


@given(corridor_mazes(), st.sampled_from([0, 1]), st.sampled_from([str, str.rstrip]))
def test_a_lost_right_wall_is_named_with_or_without_its_corners(maze, corners, saved):
    lines = solver.maze_file(maze, "corridor").splitlines()
    for at in range(2 + corners, len(lines) - corners):
        lines[at] = saved(lines[at][:-1])
    assert error_for("\n".join(lines)).reason.endswith("a missing wall down its right side.")


def test_rows_that_have_lost_their_left_wall_are_not_made_up_with_floor():
    rows = [ROWS[0], *(row[1:] for row in ROWS[1:-1]), ROWS[-1]]
    assert error_for("\n".join(HEADER + rows)).reason.endswith("a missing column near column 1.")


def test_one_short_row_is_no_lost_wall():
    assert "this row has 4 cells" in error_for("1\n2\n#####\n#SE#\n#####").reason


def test_no_place_is_given_for_a_lost_row_if_the_rows_do_not_show_it():
    room = "3\n3\n#######\n#S    #\n#     #\n#     #\n#    E#\n#######"
    assert error_for(room).reason.endswith("Look for a missing row.")


@pytest.mark.parametrize("header", ["3 5", "5 4", "9 11", "11 9", "40 50"])
def test_the_note_on_a_wrong_size_says_what_to_write(header):
    [note] = solver.parse("\n".join([header, *ROWS])).notes
    assert "Change them to 4 and 5" in note


@pytest.mark.parametrize("letter", "DR?x")
def test_a_mistyped_f_is_pointed_at(letter):
    error = error_for(DOT.replace("F", letter))
    assert DOT.splitlines()[error.line - 1][error.column - 1] == "F"
    assert f"I found `{letter}`, but no `F`." in error.reason


@pytest.mark.parametrize("letter", "ESGAQ")
def test_a_letter_in_a_dot_mazes_border_is_pointed_at(letter):
    error = error_for(DOT[:4] + letter + DOT[5:])
    assert (error.line, error.column) == (1, 5)
    assert f"`{letter}`" in error.reason


def test_an_s_that_is_the_only_way_in_is_the_start():
    assert solver.parse("#####\nS..F#\n#####").start == (1, 0)
    assert solver.parse("##.##\nS..F#\n#####", start="S").start == (1, 0)
