"""What the reader says when it cannot read."""

import io
import tracemalloc
import zipfile

import pytest

import solver
from tests.mazes import CORRIDOR, COUNT_ERROR, DOT, SOLVED, TWO_STARTS

JAVA = "public class Solver {\n    private int secret = 1;\n%s\n    void go() {\n    }\n}\n"


def error_for(data, **options):
    with pytest.raises(solver.MazeError) as raised:
        solver.parse(data, **options)
    return raised.value


def zipped(name):
    file = io.BytesIO()
    with zipfile.ZipFile(file, "w") as archive:
        archive.writestr(name, CORRIDOR)
    return file.getvalue()


def test_the_count_error_is_the_handouts_word_for_word():
    assert str(error_for(TWO_STARTS)) == COUNT_ERROR
    assert str(error_for(CORRIDOR.replace("E", " "))).endswith("1 starts and 0 ends.")
    unmarked = CORRIDOR.replace("S", " ").replace("E", " ")
    assert str(error_for(unmarked)).endswith("0 starts and 0 ends.")


def test_an_error_quotes_the_row_with_a_caret():
    assert str(error_for(CORRIDOR.replace("#E# #", "#E#q#"))).splitlines() == [
        "Line 8, column 8: I found `q`, but expected `#`, space, `S` or `E`. "
        "If your maze uses other characters, set `wall`, `start` or `end`.",
        "# # #E#q# #",
        "       ^",
    ]


@pytest.mark.parametrize(
    ("text", "line", "column", "problem"),
    [
        ("Title\r\n\r\n  #####\r\n  #S?E#\r\n  #####", 4, 5, "found `?`"),
        ("# # # #\n. . ? #\n# . F #\n# # # #", 2, 5, "found `?`"),
        ("#,#,#,#\n.,.,?,#\n#,.,F,#\n#,#,#,#", 2, 5, "found `?`"),
        ("[#,#,#,#]\n[.,.,10,#]\n[#,.,F,#]", 2, 6, "one character"),
        ("#####\n#S#E#\n # # #\n #   #\n#####\n#####", 3, 1, "indented further"),
        ("#,#,#,#\n.,.,10,#\n#,.,F,#\n#,#,#,#", 2, 5, "one character"),
        (CORRIDOR.replace("#S  ", "#S "), 4, 11, "10 cells, but the others have 11"),
        (CORRIDOR.replace("#S  ", "#S   "), 4, 12, "12 cells, but the others have 11"),
        (CORRIDOR.replace("#S  ", "#S ").replace("\n", " \n"), 4, 11, "10 cells"),
        (CORRIDOR.replace("#S  ", "#S\t "), 4, 3, "found tab"),
        (CORRIDOR.replace("5\n#####", "5\n##abc"), 3, 3, "found `a`"),
        (CORRIDOR.replace("# #     # #", "# #help # #"), 6, 4, "found `h`"),
        (DOT.replace("#...#....#.#", "#...#...#.#"), 2, 12, "11 cells"),
        (DOT.replace("#...#....#.#", "#. .#....#.#"), 2, 3, "found space"),
        ("+--+--+\n|S  | |\n+  +  +\n|    E|\n+--+--+", 2, 5, "does not line up"),
        ("#####\n#S#E#\n # # #\n#   #\n#####", 3, 1, "indented further"),
        ("# # # # #\n# S  E  #\n# # # # #", 2, 6, "space between two cells"),
        ("#####\n#S\xe9E#\n#####".encode("latin-1"), 2, 3, "UTF-8"),
    ],
)
def test_an_error_points_where_an_editor_would(text, line, column, problem):
    error = error_for(text)
    assert (error.line, error.column) == (line, column)
    assert problem in error.reason


def test_a_long_row_is_cropped_around_the_place():
    quoted, caret = error_for(
        f"{'#' * 500}\n#S{' ' * 300}?{' ' * 195}E#\n{'#' * 500}"
    ).excerpt.split("\n")
    assert len(quoted) < 70
    assert quoted[len(caret) - 1] == "?"


@pytest.mark.parametrize(
    ("data", "kind"),
    [
        (b"\x89PNG\r\n\x1a\n....", "an image"),
        (b"\xff\xd8\xff\xe0", "an image"),
        (b"%PDF-1.7", "a PDF"),
        (b"{\\rtf1\\ansi " + CORRIDOR.encode(), "an RTF document"),
        (zipped("word/document.xml"), "a Word document"),
        (zipped("maze.txt"), "an archive"),
        (b"\xca\xfe\xba\xbe\0", "not plain text"),
        (CORRIDOR.encode("utf-16-le"), "not plain text"),
    ],
)
def test_a_wrong_file_is_named_with_what_to_send(data, kind):
    message = str(error_for(data))
    assert kind in message
    assert ".txt" in message


@pytest.mark.parametrize(
    "source",
    [
        JAVA % "",
        JAVA % f"/*\n{CORRIDOR}*/",
        JAVA % "".join(f'    "{row}",\n' for row in DOT.split()),
        JAVA % 'String[] secret = {"north", "south", "east", "west"};',
        "import sys\n\ndef secret(maze):\n    return maze[0]\n",
        "#include <stdio.h>\nint main() { return secret; }\n",
        "int secret = maze[y][x];",
    ],
)
def test_source_code_is_named_and_never_echoed(source):
    message = str(error_for(source))
    assert "source code" in message
    assert "secret" not in message


@pytest.mark.parametrize("maze", [CORRIDOR, CORRIDOR[4:], DOT, SOLVED, "-@-\n---\n@@-\n"])
@pytest.mark.parametrize("between", ["\n", "\n\n\n", "Maze two\n"])
def test_several_mazes_are_not_read_as_one(maze, between):
    text = maze + between + maze
    assert "several mazes" in str(error_for(text))
    assert [solver.parse(part) for part in solver.split_mazes(text)] == [solver.parse(maze)] * 2


@pytest.mark.parametrize(
    ("text", "problem"), [("", "empty"), (" \n", "empty"), ("hello", "no maze")]
)
def test_no_maze(text, problem):
    assert problem in str(error_for(text))


def test_flattening_that_lost_its_spaces_is_not_guessed_at():
    assert "lost its line breaks" in str(error_for(" ".join(CORRIDOR.split())))


def test_the_cell_limit():
    assert solver.parse(CORRIDOR, max_cells=99).size == 99
    assert "9×11 is over the limit of 98 cells" in str(error_for(CORRIDOR, max_cells=98))


def test_the_line_limit():
    assert "500,000 lines" in str(error_for("#\n" * 500_001))


@pytest.mark.parametrize("short", ["#\n", "# #\n", "|\n"])
def test_one_long_line_above_many_short_ones_is_refused_before_padding(short):
    text = "#" * 100_000 + "\n" + short * 2_000
    tracemalloc.start()
    message = str(error_for(text))
    _, peak = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    assert "too big" in message
    assert peak < 30 << 20


SMALL_DOT = "#######\n#...#F#\n..#.#.#\n#.#...#\n#...#.#\n#######"


def spaced(text):
    return "\n".join(map(" ".join, text.split("\n")))


@pytest.mark.parametrize(("layout", "pitch"), [(str, 1), (spaced, 2)])
@pytest.mark.parametrize(
    ("old", "new", "cell", "says"),
    [
        ("F", ".", None, "has no `F`"),
        ("\n..", "\n#.", None, "no gap in its border"),
        ("#.#...#", "#.#.F.#", (3, 4), "second `F`. The first is at line 2"),
        ("#...#F#", "#F..#F#", (1, 5), "second `F`. The first is at line 2"),
        ("#\n#######", "#\n###.###", (5, 3), "second gap in the border. The first is at line 3"),
        ("#\n#######", "#\n###3###", (5, 3), "found `3`"),
    ],
)
def test_a_broken_dot_maze_is_told_its_true_fault(layout, pitch, old, new, cell, says):
    [content] = solver.examine(layout(SMALL_DOT.replace(old, new)))
    place = (cell[0] + 1, pitch * cell[1] + 1) if cell else (None, None)
    assert (content.finding, content.error.line, content.error.column) == ("maze", *place)
    assert says in content.error.reason
    assert "starts" not in content.error.reason


def test_a_second_f_is_found_in_a_maze_on_one_line():
    line = " ".join("".join(DOT.replace("#...#....#.#", "#F..#....#.#").split()))
    assert error_for(line).column == line.rindex("F") + 1


@pytest.mark.parametrize("line", [1, 2, 6])
@pytest.mark.parametrize("typo", ["#", ".", "x"])
def test_a_typo_between_spaced_cells_is_pointed_at(line, typo):
    rows = spaced(SMALL_DOT).split("\n")
    rows[line - 1] = rows[line - 1][:5] + typo + rows[line - 1][6:]
    error = error_for("\n".join(rows))
    assert (error.line, error.column) == (line, 6)
    assert "8 cells, but the others have 7. Look for an extra character." in error.reason


def test_a_space_left_out_of_a_spaced_border_changes_nothing():
    assert solver.parse(spaced(SMALL_DOT).replace("# #", "##", 1)) == solver.parse(SMALL_DOT)


def test_it_asks_for_the_wall_if_only_the_other_guess_has_a_path():
    text, ends = "***-**$\n*-*-*-*\n*-***-*\n*-----*\n#*-****", {"start": "#", "end": "$"}
    assert "whether `*` or `-` is the wall" in error_for(text, **ends).reason
    assert solver.solve(solver.parse(text, wall="-", **ends)).moves
    no_path_either_way = text.replace("*-*-*-*\n*-***", "*-*-*--\n*-*-*")
    assert solver.solve(solver.parse(no_path_either_way, **ends)).moves is None


@pytest.mark.parametrize(
    "options",
    [
        {"wall": "#", "start": "#"},
        {"wall": "#%", "end": "#"},
        {"wall": "s", "start": "S"},
        {"start": "S", "end": "S"},
        {"start": "E", "end": "e"},
    ],
)
def test_two_options_cannot_name_one_character(options):
    both = " and ".join(f"`{name}`" for name in options)
    assert str(error_for(CORRIDOR, **options)) == (
        f"{both} are set to the same character, so change one of them."
    )
