import json
import os
import re
import subprocess
import sys
from pathlib import Path

import pytest
from click.testing import CliRunner

import solver
from solver.cli import app
from tests.mazes import CORRIDOR, COUNT_ERROR, DOT, SEALED, SOLVED, TWO_STARTS

PROMPT = "Enter maze file name: "


@pytest.fixture(autouse=True)
def files(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for name, text in {"a.txt": CORRIDOR, "sealed": SEALED, "bad": TWO_STARTS, "dot": DOT}.items():
        Path(name).write_text(text)


def maze(command, stdin=None):
    result = CliRunner().invoke(app, command.split(), input=stdin, catch_exceptions=False)
    return result.exit_code, result.stdout, result.stderr


def test_the_prompt_loop_asks_until_a_file_is_good():
    status, out, _ = maze("", "nope\nbad\na.txt\nsealed\n")
    assert (status, out) == (0, f"{PROMPT}File not found.\n{PROMPT}{COUNT_ERROR}\n{PROMPT}")
    assert Path("a.txt.solved").read_bytes() == SOLVED.encode()
    assert not Path("sealed.solved").exists()


def test_the_prompt_loop_writes_no_path_and_stops_at_the_end_of_input():
    assert maze("", "sealed\n")[0] == 0
    assert Path("sealed.solved").read_text() == "No path found.\n"
    assert maze("", "")[:2] == (0, f"{PROMPT}\n")


@pytest.mark.parametrize(
    ("command", "expected"),
    [
        ("solve a.txt", (0, SOLVED, "")),
        ("solve sealed", (1, "No path found.\n", "")),
        ("solve bad", (2, "", f"{COUNT_ERROR}\n")),
        ("solve nope", (2, "", "File not found. (nope)\n")),
        ("trace bad", (2, "", f"{COUNT_ERROR}\n")),
    ],
)
def test_streams_and_exit_status(command, expected):
    assert maze(command) == expected


def test_standard_input_options_and_notes():
    status, out, notes = maze(
        "solve - --wall W --end Z", CORRIDOR.replace("#", "W").replace("E", "Z")
    )
    assert (status, out, notes) == (0, SOLVED, "I read `W` as wall, `Z` as end.\n")


def test_json_and_pictures():
    result = json.loads(maze("solve a.txt --algorithm shortest --json --png a.png")[1])
    assert (result["moves"], result["path"][-1], result["shape"]) == (12, [5, 5], [9, 11])
    assert Path("a.png").read_bytes().startswith(b"\x89PNG")


def test_trace():
    status, out, _ = maze("trace dot --facing south --gif dot.gif")
    assert (status, out) == (0, "".join(solver.trace(solver.walk(solver.parse(DOT), "south"))))
    assert Path("dot.gif").read_bytes().startswith(b"GIF")
    assert maze("trace a.txt")[0] == 1


def test_check():
    assert maze("check -", SOLVED)[0] == 0
    assert maze("check -", "No path found.")[0] == 2
    status, out, _ = maze("check - --maze a.txt --json", "No path found.")
    assert (status, json.loads(out)["route"]) == (1, "wrong")


def test_a_courses_own_rules():
    _, drawing, _ = maze("solve a.txt --order ESWN")
    status, out, _ = maze("check - --maze a.txt", drawing)
    assert (status, "Likely cause: your search tries" in out) == (1, True)
    assert maze("check - --order ESWN", drawing)[0] == maze("check - --accept any", drawing)[0] == 0
    assert maze("check - --order up", drawing)[::2] == (
        2,
        "Give the order as the four directions, once each, such as `NSEW`.\n",
    )


@pytest.mark.parametrize(
    ("options", "said"),
    [
        ("--accept any", "Any path to the end passes."),
        ("--accept exact --order ESWN", "Only the first path found by trying east, south, west,"),
        ("--end 1,2", "The maze is read with `end: 1,2`."),
        ("--accept shortest", ""),
        ("", ""),
    ],
)
def test_a_check_names_any_rule_that_is_not_the_courses(options, said):
    hand_in("ada", "bo")
    Path("c.toml").write_text('[course]\naccept = "shortest"\n')
    command = f"--config c.toml --mazes mazes --feedback to {options}"
    texts = [
        maze(f"check out/ada/a.txt.solved {command}")[1],
        maze(f"check out {command}")[1],
        maze(f"check out --csv {command}")[2],
        Path("to/bo.txt").read_text("utf-8"),
    ]
    _, out, err = maze(f"check out --json {command}")
    assert len(json.loads(out)) == 2
    for text in (*texts, err):
        assert (f"This check has its own rules. {said}" in text) == bool(said)


def test_generate_shows_a_seed_that_makes_the_maze_again():
    _, text, note = maze("generate --size 4x6 --kind loops")
    assert text.startswith("4\n6\n")
    assert maze(f"generate --size 4x6 --kind loops --seed {note.split()[1][:-1]}")[1] == text
    assert maze("generate --size 0")[0] == 2


def test_kit():
    assert maze("kit out/kit --assignment dot")[0] == 0
    assert maze("check out/kit/dot-dead-ends.txt.trace --maze out/kit/dot-dead-ends.txt")[0] == 0
    assert "hand x=" in Path("out/kit/README.txt").read_text()


@pytest.mark.parametrize("command", ["solve a.txt", "trace dot", "check a.solved --maze a.txt"])
def test_a_small_job_loads_nothing_heavy(command):
    Path("a.solved").write_text(SOLVED)
    python = [sys.executable, "-X", "importtime", "-m", "solver"]
    run = subprocess.run(python + command.split(), capture_output=True, text=True, check=True)
    loaded = set(re.findall(r"\| +(\w+)", run.stderr))
    assert "solver" in loaded
    assert not loaded & {"numba", "PIL", "discord", "filetype"}


def test_the_recursive_trace_has_a_line_for_each_call():
    status, out, _ = maze("trace a.txt --algorithm recursive --gif a.gif")
    calls = [line for line in out.splitlines() if line.lstrip().startswith("solve(")]
    assert calls[0] == "solve(0, 1)  depth 1, trying ^ north: wall"
    assert (status, out.splitlines()[-1]) == (
        0,
        f"Reached the end in 24 moves and {len(calls)} calls.",
    )
    assert Path("a.gif").read_bytes().startswith(b"GIF")
    assert maze("trace sealed --algorithm recursive")[0] == 1
    assert maze("trace a.txt --algorithm recursive --facing east")[0] == 2


def test_the_kit_with_its_expected_outputs_apart():
    assert maze("kit kit --apart")[0] == 0
    assert [path.parent.name for path in Path("kit").rglob("*smallest*.solved")] == ["expected"]


def hand_in(*teams):
    for name, text in {
        "mazes/a.txt": CORRIDOR,
        **{f"out/{t}/a.txt.solved": SOLVED for t in teams},
    }.items():
        Path(name).parent.mkdir(parents=True, exist_ok=True)
        Path(name).write_text(text)


def names_in(folder):
    return sorted(path.name for path in Path(folder).glob("[!.]*"))


@pytest.mark.parametrize("feedback", ["out/feedback", "out/for/teams", "out", ".", "mazes/notes"])
def test_marking_twice_gives_the_same_teams(feedback):
    hand_in("ada", "bo")
    command = f"check out --mazes mazes --marks {Path.cwd()}/out/marks.csv"
    first = maze(f"{command} --feedback {feedback}"), Path("out/marks.csv").read_bytes()
    assert first[0][0] == 0
    assert (maze(f"{command} --feedback {feedback}"), Path("out/marks.csv").read_bytes()) == first
    assert (maze(command), Path("out/marks.csv").read_bytes()) == first


def test_a_folder_that_was_made_for_the_sheet_is_no_team():
    hand_in("ada", "bo")
    Path("out/sheets").mkdir()
    for _ in range(2):
        status, out, _ = maze("check out --mazes mazes --marks out/sheets/marks.csv")
        assert (status, "sheets" in out) == (0, False)


def test_a_reused_feedback_folder_loses_only_the_unedited_files_of_teams_that_have_gone():
    hand_in("ada", "bo", "cy")
    command = "check out --mazes mazes --feedback out/feedback"
    maze(command)
    Path("out/feedback/cy.txt").write_text("See me.")
    Path("out/feedback/mine.txt").write_bytes(Path("out/feedback/bo.txt").read_bytes())
    Path("out/bo").rename("bo")
    Path("out/cy").rename("cy")
    for _ in range(2):
        assert maze(command)[0] == 0
        assert names_in("out/feedback") == ["ada.txt", "cy.txt", "mine.txt"]


def test_a_damaged_manifest_removes_nothing_outside_its_folder():
    hand_in("ada")
    maze("check out --mazes mazes --feedback feedback")
    [manifest] = Path("feedback").glob(".*")
    manifest.write_bytes(b"\xff\n" + manifest.read_bytes().replace(b"ada.txt", b"../kept.txt"))
    Path("feedback/ada.txt").rename("kept.txt")
    assert maze("check out --mazes mazes --feedback feedback")[0] == 0
    assert (Path("kept.txt").exists(), names_in("feedback")) == (True, ["ada.txt"])


def in_a_process(command, stdout=subprocess.PIPE, **environment):
    return subprocess.run(
        [sys.executable, "-m", "solver", *command.split()],
        env=os.environ | {"PYTHONUNBUFFERED": "", **environment},
        stdout=stdout,
        stderr=subprocess.PIPE,
        encoding="utf-8",
    )


FULL = Path("/dev/full")
needs_a_full_disk = pytest.mark.skipif(not FULL.exists(), reason="There is no /dev/full.")


@needs_a_full_disk
@pytest.mark.parametrize(
    ("command", "file"),
    [
        ("solve a.txt --png to/a.png", "to/a.png"),
        ("trace dot --gif to/a.gif", "to/a.gif"),
        ("check out --mazes mazes --marks to/marks.csv", "to/marks.csv"),
        ("check out --mazes mazes --feedback to", "to/ada.txt"),
        ("kit to", "to/README.txt"),
    ],
)
def test_a_file_on_a_full_disk_is_named(command, file):
    hand_in("ada", "bo")
    Path("to").mkdir()
    Path(file).symlink_to(FULL)
    assert maze(command) == (2, "", f"I cannot write {file}: No space left on device.\n")


@needs_a_full_disk
@pytest.mark.parametrize("command", ["solve a.txt", "trace dot", "check out", "--help"])
def test_standard_output_on_a_full_disk(command):
    hand_in("ada")
    with FULL.open("w") as full:
        run = in_a_process(command, full)
    sentence = "I cannot write to standard output: No space left on device.\n"
    assert (run.returncode, run.stderr) == (2, sentence)


def test_a_reader_that_stops_early_is_no_error_to_report():
    reading, writing = os.pipe()
    os.close(reading)
    with os.fdopen(writing, "w") as pipe:
        assert in_a_process("solve a.txt", pipe).stderr == ""


def test_redirected_output_is_utf_8_where_the_system_would_use_cp1252():
    Path("a.solved").write_text(maze("solve a.txt --order ESWN")[1])
    run = in_a_process("check a.solved --maze a.txt", PYTHONIOENCODING="cp1252")
    assert (run.returncode, "▲" in run.stdout, run.stderr) == (1, True, "")
    assert in_a_process("solve ▲", PYTHONIOENCODING="cp1252").stderr == "File not found. (▲)\n"
