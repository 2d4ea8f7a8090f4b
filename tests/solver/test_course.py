"""A course's own characters, rules and mazes, through `maze --config`."""

import re
from pathlib import Path

import pytest
from click.testing import CliRunner

import solver
from solver.cli import app
from tests import handout
from tests.mazes import CORRIDOR, DOT, SEALED, SOLVED, TWO_STARTS

DIGITS = 'wall = "0"\nstart = "A"\nend = "B"\naccept = "shortest"'
DOT_IN_DIGITS = 'assignment = "dot"\nwall = "1"\nfloor = "0"'
COURSES = [
    DIGITS,
    'wall = "1"\nstart = "0,0"\nend = "-1,-1"\norder = "ESWN"',
    'wall = "%"\nfloor = "."\nstart = "P"\nend = "G"\naccept = "any"',
    'assignment = "dot"\naccept = "exact"',
    'assignment = "corridor"\norder = "WNES"',
    'assignment = "corridor"\naccept = "shortest"',
    DOT_IN_DIGITS,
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


@pytest.mark.parametrize(
    "settings", [*COURSES, 'assignment = "dot"\nwall = "*"', f'{DOT_IN_DIGITS}\nend = "9"']
)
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
    assert not re.search("order|error", readme)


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
    assert (status, "north, south, east, west" in out) == (2, False)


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


OWN = 'mazes = "mazes"'


@pytest.mark.parametrize(
    ("settings", "mazes", "sentence"),
    [
        ("wal = 0", {}, "no setting called wal under [course]"),
        ("accept = 3", {}, "accept has a bad value: it should be 'exact', 'shortest' or 'any'."),
        ('start = "E"', {}, "start and end would both be `E`"),
        ('start = "#"', {}, "wall and start would both be `#`"),
        ('wall = "S"', {}, "wall and start would both be `S`"),
        ('wall = "%E"', {}, "wall and end would both be `E`"),
        ('wall = "0"\nstart = "1"', {}, "floor and start would both be `1`"),
        ('floor = "#"', {}, "wall and floor would both be `#`"),
        ('floor = "E"', {}, "floor and end would both be `E`"),
        ('assignment = "dot"\nwall = "F"', {}, "wall and end would both be `F`"),
        ('start = "0,0"\nend = [0, 0]', {}, "start and end would both be at row 0, column 0"),
        ('wall = "s"', {}, "No maze of the test kit can be written"),
        ('wall = ","', {}, "No maze of the test kit can be written"),
        ('end = "50,50"', {}, "No maze of the test kit can be written"),
        (OWN, {}, "which is not a folder"),
        (OWN, {"answer.txt": SOLVED}, "which has no maze files in it"),
        (f"{DIGITS}\n{OWN}", {"a.txt": "A11\n1?1\n10B"}, "a.txt in course.mazes. Line 2, column 2"),
        (
            f'end = "50,50"\n{OWN}',
            {"a.txt": CORRIDOR},
            "a.txt in course.mazes has no end at row 50",
        ),
        (f'end = "50,50"\n{OWN}', {"a.txt": "S..\n.#.\n..."}, "outside this 3×3 maze"),
        (f'assignment = "dot"\n{OWN}', {"a.txt": CORRIDOR}, "a.txt in course.mazes is not a dot"),
        (f'assignment = "dot"\n{OWN}', {"a.txt": CORRIDOR[4:]}, "is not a dot maze"),
        (f'assignment = "dot"\nwall = "*"\n{OWN}', {"a.txt": CORRIDOR}, "is not a dot maze"),
        (f'assignment = "dot"\n{OWN}', {"a.txt": TWO_STARTS}, "I cannot read a.txt"),
        (f'assignment = "corridor"\n{OWN}', {"a.txt": DOT}, "is not a corridor maze"),
        (f'assignment = "corridor"\n{OWN}', {"a.txt": CORRIDOR[4:]}, "has no size above it"),
        (f'assignment = "corridor"\n{OWN}', {"a.txt": f"5\n4{CORRIDOR[3:]}"}, "wrong way round"),
        (f'assignment = "corridor"\n{OWN}', {"a.txt": CORRIDOR.lower()}, "I read `s` as start"),
        (
            f'assignment = "dot"\n{OWN}',
            {"a.txt": f"Week one\n{DOT}"},
            "a.txt in course.mazes needs",
        ),
        (OWN, {"1/a.txt": CORRIDOR, "2/A.txt": SEALED}, "cannot tell 1/a.txt from 2/A.txt"),
    ],
)
def test_a_course_that_cannot_work_is_refused_in_one_line(settings, mazes, sentence):
    write({f"course/mazes/{name}": text for name, text in mazes.items()})
    status, out, error = maze(settings, "generate")
    assert (status, out) == (2, "")
    [line] = error.splitlines()
    assert sentence in line


@pytest.mark.parametrize(
    "settings",
    [
        'wall = "."',
        'wall = "x"\nstart = "X"',
        'start = "E"\nend = "X"',
        'wall = "0"\nfloor = "."\nstart = "1"',
        'floor = "~"',
        'assignment = "dot"\nwall = "S"',
        'assignment = "dot"\nwall = "."',
    ],
)
def test_a_usual_character_that_is_not_in_use_may_take_another_role(settings):
    assert maze(settings, "kit kit")[0] == 0
    assert not [*Path("kit").glob("*.error")]
    assert maze(settings, "check kit")[0] == 0


@pytest.mark.parametrize(
    ("settings", "text", "answer"),
    [
        ("", CORRIDOR, SOLVED),
        ("", CORRIDOR, CORRIDOR.replace("#S        #", "#S********#")),
        ('assignment = "dot"', DOT, "".join(solver.trace(solver.walk(solver.parse(DOT))))),
        (DIGITS, "A1111\n10001\n10B11\n", "A****\n1000*\n10B**\n"),
        (DIGITS, "A1111\n00001\nB1111\n", SOLVED),
    ],
    ids=["drawing", "marks", "frames", "own marks", "drawing among digits"],
)
def test_an_answer_that_was_left_among_the_mazes_is_not_in_the_kit(settings, text, answer):
    write({"course/mazes/a.txt": text, "course/mazes/a-key.txt": answer})
    _, listing, _ = maze(f"{settings}\n{OWN}", "kit kit")
    assert [line.partition(":")[0] for line in listing.splitlines()] == ["a.txt"]
    assert "a-key" not in "".join(path.read_text() for path in Path("kit").rglob("*.*"))


@pytest.mark.parametrize(
    ("settings", "options"),
    [('order = "ESWN"', ""), ('assignment = "dot"\norder = "ESWN"', ""), ("", "--order ESWN")],
)
def test_a_trace_follows_the_order(settings, options):
    _, calls, _ = maze(settings, f"trace - {options}", CORRIDOR)
    assert calls.startswith("solve(1, 2)  depth 1, trying > east")


def test_the_kind_handout_gives_a_dot_maze_and_says_what_it_is():
    _, text, notes = maze("", "generate --kind handout")
    assert solver.parse(text).start == (2, 0)
    assert "starts where the handout's own maze does" in notes
    assert "handout's" not in maze(COURSES[1], "generate --kind handout")[2]


@pytest.mark.parametrize(
    ("settings", "symbols"),
    [
        (DOT_IN_DIGITS, "10F"),
        (f'{DOT_IN_DIGITS}\nend = "9"', "109"),
        ('assignment = "dot"\nwall = "0"\nend = "2"', "012"),
        ('assignment = "dot"\nwall = "8"\nfloor = "5"\nend = "7"', "857"),
        ('assignment = "dot"\nwall = "1"\nfloor = " "', "1 F"),
        ('assignment = "dot"\nwall = "@"\nfloor = "-"', "@-F"),
    ],
)
@pytest.mark.parametrize(
    "text", ["#######\n#.##.F#\n..#..##\n#...###\n#######", "#####\n.#.F#\n#####"]
)
def test_a_dot_course_starts_at_the_gap_whatever_its_characters(settings, symbols, text):
    own = text.translate(str.maketrans("#.F", symbols))
    assert maze(settings, "solve -", own) == maze('assignment = "dot"', "solve -", text)


@pytest.mark.parametrize(
    ("rows", "words"),
    [
        ("11111 100F1 11111", "no gap in its border to start from. Change one `1` there to `0`."),
        ("11011 000F1 11111", "second gap in the border. The first is at line 1, column 3."),
        ("11111 00001 11111", "This maze has no `F`"),
        ("11S11 000F1 11111", "Change the wrong one to `1`."),
    ],
)
def test_a_dot_courses_broken_maze_is_told_its_fault_in_those_characters(rows, words):
    assert words in maze(DOT_IN_DIGITS, "solve -", rows.replace(" ", "\n"))[2]


def test_a_trace_in_a_dot_courses_characters_says_what_another_program_may_do():
    end_at_the_hand = "1111111\n1111111\n0000001\n111F111\n1111111"
    assert "only ahead walks past it" in maze(DOT_IN_DIGITS, "trace -", end_at_the_hand)[2]
