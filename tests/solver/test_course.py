"""A course's own characters, rules and mazes, through `maze --config`."""

import re
from pathlib import Path

import pytest
from click.testing import CliRunner

import solver
from solver.cli import app
from solver.settings import course_from
from tests import handout
from tests.mazes import CORRIDOR, DOT, SEALED, SOLVED, TWO_STARTS

DIGITS = 'wall = "0"\nstart = "A"\nend = "B"\naccept = "shortest"'
COURSES = [
    DIGITS,
    'wall = "1"\nstart = "0,0"\nend = "-1,-1"\norder = "ESWN"',
    'wall = "%"\nfloor = "."\nstart = "P"\nend = "G"\naccept = "any"',
    'assignment = "dot"\naccept = "exact"',
    'assignment = "corridor"\norder = "WNES"',
    'assignment = "corridor"\naccept = "shortest"',
]


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def write(files):
    for name, text in files.items():
        Path(name).parent.mkdir(parents=True, exist_ok=True)
        Path(name).write_text(text, "utf-8")


def maze(settings, command, stdin=None):
    write({"course/config.toml": f"token = 'hush'\n[course]\n{settings}\n[limits]\nworkers = 2"})
    arguments = [*command.split(), "--config", "course/config.toml"]
    result = CliRunner().invoke(app, arguments, input=stdin, catch_exceptions=False)
    return result.exit_code, result.stdout, result.stderr


@pytest.mark.parametrize("settings", [*COURSES, 'assignment = "dot"\nwall = "*"'])
def test_a_courses_kit_passes_its_own_check(settings):
    maze(settings, "kit kit")
    for expected in Path("kit").glob("*.error"):
        expected.write_text(f"Enter maze file name: {expected.read_text()}Enter maze file name: ")
    status, out, _ = maze(settings, "check kit")
    assert (status, bool(re.fullmatch(r"(\d+) of \1 pass", out.splitlines()[-1]))) == (0, True), out


@pytest.mark.parametrize("kind", ["perfect", "loops", "unsolvable"])
@pytest.mark.parametrize("settings", COURSES)
def test_a_generated_maze_is_read_back_with_no_note(settings, kind):
    _, text, _ = maze(settings, f"generate --seed 3 --kind {kind}")
    assert maze(settings, "solve -", text)[::2] == (int(kind == "unsolvable"), "")


def test_what_is_handed_out_is_in_the_courses_characters_and_states_its_rule():
    _, text, notes = maze(DIGITS, "generate --seed 1")
    assert (set(text), "Any shortest path passes." in notes) == (set("01AB\n"), True)
    maze(DIGITS, "kit kit --apart")
    readme = Path("kit/README.txt").read_text()
    assert {*"".join(path.read_text() for path in Path("kit").glob("test-*"))} == set("01AB\n")
    assert "`0` is wall, `1` is floor, `A` is the start and `B` is the end." in readme
    assert not re.search("java|order|error", readme)


@pytest.mark.parametrize(
    ("text", "status", "words"),
    [
        ("A11\n111\n10B", 0, ""),
        ("A11\n1?1\n10B", 2, "found `?`"),
        ("A11\n101\n101", 2, "`B`"),
        (CORRIDOR, 0, ""),
        (DOT, 0, ""),
    ],
)
def test_what_a_course_has_set_is_known_and_other_mazes_are_read_as_usual(text, status, words):
    code, _, notes = maze(DIGITS, "solve -", text)
    assert (code, words in notes, bool(notes)) == (status, True, bool(words))


def test_a_position_counts_from_the_far_side():
    _, out, _ = maze(COURSES[1], "solve - --json", "0010\n1000\n1110")
    assert '"start": [0, 0], "end": [2, 3]' in out
    assert "the end is at the bottom right." in maze(COURSES[1], "generate")[2]


def test_a_check_follows_the_settings_unless_an_option_overrules_them():
    write({"m.txt": CORRIDOR})
    assert maze(DIGITS, "check - --maze m.txt", SOLVED)[0] == 1
    assert maze(DIGITS, "check - --maze m.txt --accept any", SOLVED)[0] == 0


@pytest.mark.parametrize("mark", "o*+#")
def test_a_route_over_all_of_the_floor_is_not_taken_for_the_walls(mark):
    write({"m.txt": "A1111\n00001\nB1111\n"})
    assert maze(DIGITS, "check - --maze m.txt", "A....\n0000.\nB....".replace(".", mark))[0] == 0


def test_in_a_dot_course_a_drawing_is_not_judged_by_the_other_handout():
    write({"m.txt": DOT})
    drawing = handout.drawing(handout.search(solver.parse(DOT), "v<^>"))
    status, out, _ = maze('assignment = "dot"', "check - --maze m.txt", drawing)
    assert (status, "north, south, east, west" in out) == (1, False)


def test_a_courses_mazes_are_its_kit_and_are_due_and_no_student_replaces_one():
    own = 'assignment = "corridor"\nmazes = "mazes"'
    mazes = {"a.txt": CORRIDOR, "b.txt": SEALED, "bad.txt": TWO_STARTS}
    write({f"course/mazes/{name}": text for name, text in mazes.items()})
    maze(own, "kit kit --apart")
    assert sorted(path.name for path in Path("kit/expected").iterdir()) == [
        "a.txt.solved",
        "b.txt.solved",
        "bad.txt.error",
    ]
    assert Path("kit/expected/a.txt.solved").read_text() == SOLVED
    write({"b.txt.solved": "No path found.", "run/a.txt": SEALED, "run/a.solved": "No path found."})
    assert maze(own, "check b.txt.solved")[1].startswith("Your answer is correct.\n")
    assert maze(own, "check run")[1].endswith("0 of 3 pass, 2 missing\n")


@pytest.mark.parametrize(
    ("settings", "sentence"),
    [
        (f'{DIGITS}\nmazes = "mazes"', "I cannot read typo.txt in course.mazes. Line 2, column 2"),
        ('mazes = "gone"', "course.mazes"),
        ("wal = 0", "[course] has no setting called wal"),
        ("accept = 3", "course.accept has a bad value: it should be 'exact', 'shortest' or 'any'."),
    ],
)
def test_a_bad_setting_is_one_sentence(settings, sentence):
    write({"course/mazes/typo.txt": "A11\n1?1\n10B"})
    status, out, error = maze(settings, "generate")
    assert (status, out, error.count("\n"), sentence in error) == (2, "", 1, True), error


@pytest.mark.parametrize(
    ("table", "both"),
    [
        ({"wall": "A", "start": "A"}, "wall and start"),
        ({"wall": 1, "end": "1"}, "wall and end"),
        ({"start": "0,0", "end": [0, 0]}, "start and end"),
    ],
)
def test_one_character_cannot_have_two_roles(table, both):
    with pytest.raises(solver.MazeError, match=f"{both} are the same"):
        course_from(table)


@pytest.mark.parametrize(
    ("table", "unset"),
    [
        ({"start": "#"}, "wall"),
        ({"wall": "S"}, "start"),
        ({"assignment": "dot", "wall": "F"}, "end"),
    ],
)
def test_taking_another_roles_usual_character_gets_one_warning(table, unset, caplog):
    assert course_from(table) == course_from(table)
    assert caplog.messages == [f"Under [course], set {unset} too: its usual character is taken."]


@pytest.mark.parametrize(
    "table",
    [
        {"wall": "."},
        {"wall": "x", "start": "X"},
        {"start": "E", "end": "X"},
        {"assignment": "dot", "wall": "S"},
    ],
)
def test_a_usual_character_that_is_not_in_use_may_take_another_role(table, caplog):
    assert (course_from(table).has_own_characters, caplog.messages) == (True, [])
