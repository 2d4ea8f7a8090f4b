import re
import tomllib

import pytest
from click.testing import CliRunner

import solver
from bot import Config, load_config
from bot.cli import app
from solver.cli import app as maze
from tests.mazes import ROOT

EXAMPLE = ROOT / "config.example.toml"


@pytest.fixture(autouse=True)
def config_file(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.delenv("DISCORD_TOKEN", raising=False)
    # Should a bad setting ever get through, the bot must not go on to log in.
    monkeypatch.setattr("bot.hosting.create_bot", lambda *_, **__: pytest.fail("The bot started."))
    return tmp_path / "config.toml"


def test_the_example_shows_every_key_at_its_default():
    defaults = Config().model_dump()
    assert load_config(EXAMPLE).model_dump() == load_config().model_dump() == defaults
    shown = tomllib.loads(re.sub(r"^# (\w+ = )", r"\1", EXAMPLE.read_text(), flags=re.MULTILINE))
    assert shown.keys() == defaults.keys()
    shown["limits"]["memory_mib"] = None  # Its default depends on `cells`.
    assert all(shown[section] == defaults[section] for section in ("features", "limits"))


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_the_environment_overrules_the_file_however_it_was_saved(
    config_file, monkeypatch, encoding
):
    config_file.write_bytes(
        'token = "a"\r\n[limits]\r\nworkers = 3\r\ncells = 9\r\n'.encode(encoding)
    )
    assert load_config().token.get_secret_value() == "a"
    monkeypatch.setenv("DISCORD_TOKEN", " hush\n")
    monkeypatch.setenv("MAZEBOT_LIMITS__WORKERS", "8")
    config = load_config()
    assert (config.token.get_secret_value(), config.limits.workers, config.limits.cells) == (
        "hush",
        8,
        9,
    )
    assert "hush" not in repr(config)


@pytest.mark.parametrize(
    ("text", "sentence"),
    [
        ("", "There is no token"),
        ("tokn = 'hush'", "no setting called tokn; did you mean token?"),
        ("Private = true", "did you mean private?"),
        ("[limits]\nworker = 2", "did you mean limits.workers?"),
        ("[limits]\ntoken = 'hush'", "token is in the wrong place: it goes at the top, above"),
        ("solve = false", "solve is in the wrong place: it goes under [features]."),
        ("[features]\norder = 'ESWN'", "order is in the wrong place: it goes under [course]."),
        (
            "[course]\nwall = 'A'\nstart = 'A'",
            "wall and start are the same: change one.",
        ),
        ("[course]\nstart = '0,0'\nend = '0,0'", "start and end are the same"),
        ("[course]\nassignment = 'dot'\naccept = 'exact'\norder = 'ESWN'", "has no order"),
        ("[course]\nmazes = 'gone'", "course.mazes"),
        ("token = 'hush hush'", "a token has no spaces"),
        ("private = 'maybe'", "private has a bad value"),
        ("watch = 'mazes'", "a list of channel names"),
        ("[limits]\nworkers = 1", "limits.workers has a bad value"),
        ("[course]\nassignment = 'dots'", "course.assignment has a bad value: it should be 'corr"),
        ("[course]\norder = 'NSE'", "course.order has a bad value: it should be the four"),
        ("[course]\nstart = 'hush'", "course.start has a bad value: it should be one character"),
        ("[course]\nstaff_roles = 'TA'", "a list of role names or ids"),
        ("[course]\nservers = ['Class']", "a list of server ids"),
        ("[course]\nstaff_role = ['TA']", "did you mean course.staff_roles?"),
        ("shard_ids = [0]", "below shard_count"),
        ("shard_count = 2\nshard_ids = [2]", "below shard_count"),
    ],
)
def test_a_fault_is_one_sentence_and_a_failing_exit(config_file, text, sentence):
    config_file.write_text(text)
    result = CliRunner().invoke(app, catch_exceptions=False)
    [line] = result.output.splitlines()
    assert result.exit_code == 1
    assert sentence in line
    assert "hush" not in line


@pytest.mark.parametrize(
    ("line", "correction"),
    [
        ("assignment = dot", 'assignment = "dot"'),
        ("assignment = dot  # Week 3", 'assignment = "dot"'),
        ("assignment: \u201cdot\u201d", 'assignment = "dot"'),
        ('order = "ESWN', 'order = "ESWN"'),
        ("wall = #", 'wall = "#"'),
        ("end = -1,-1", 'end = "-1,-1"'),
        ("staff_roles = [TA, 123]", 'staff_roles = ["TA", 123]'),
        (r'mazes = "C:\Users\mazes"', r'mazes = "C:\\Users\\mazes"'),
        ("solve = False", "solve = false"),
        ("[features", "[features]"),
        ("floor = '1'", None),
    ],
)
@pytest.mark.parametrize("ending", ["", "\r\n\r\n# The end\r\n"])
def test_a_mistake_in_the_toml_shows_its_line_and_how_to_write_it(
    config_file, line, correction, ending
):
    config_file.write_bytes(f"[course]\r\nfloor = '.'\r\n{line}{ending}".encode())
    result = CliRunner().invoke(app, catch_exceptions=False)
    complaint, *advice = result.output.splitlines()
    assert (result.exit_code, "not valid TOML" in complaint) == (1, True)
    assert advice == [f"The line is: {line}", *[f"Write it as: {correction}"] * bool(correction)]


@pytest.mark.parametrize(
    "line", ["token = hush", "TOKEN: hush", "hush.hush", "tokn = hush", "watch = " + "hush" * 6]
)
def test_a_mistaken_line_that_may_hold_the_token_is_not_shown(config_file, line):
    config_file.write_text(line)
    output = CliRunner().invoke(app, catch_exceptions=False).output
    assert ("hush" in output, output.endswith('name = "value"\n')) == (False, True)


def test_a_named_file_must_exist():
    assert "Cannot read gone.toml" in CliRunner().invoke(app, ["--config", "gone.toml"]).output


@pytest.mark.parametrize(
    ("name", "advice"),
    [
        ("MAZEBOT_PRIVAT", "did you mean MAZEBOT_PRIVATE?"),
        ("MAZEBOT_LIMITS_WORKERS", "did you mean MAZEBOT_LIMITS__WORKERS?"),
        ("MAZEBOT_FEATURES__SOLV", "did you mean MAZEBOT_FEATURES__SOLVE?"),
        ("MAZEBOT_BACKGROUND_COLOUR", "see config.example.toml."),
    ],
)
def test_a_misspelt_variable_stops_the_bot(name, advice):
    result = CliRunner().invoke(app, env={name: "hush", "DISCORD_TOKEN": "hush"})
    assert (result.exit_code, result.output) == (
        1,
        f"There is no setting called {name}; {advice}\n",
    )


def test_both_commands_print_the_version():
    version = tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]["version"]
    assert CliRunner().invoke(app, ["--version"]).output == f"mazebot {version}\n"
    assert CliRunner().invoke(maze, ["--version"]).output == f"maze {version}\n"


@pytest.mark.parametrize(
    ("line", "course"),
    [('assignment = ""', solver.Course()), ('start = ["1", "1"]', solver.Course(start=(1, 1)))],
)
def test_both_programs_read_a_course_in_the_same_way(line, course, tmp_path):
    path = tmp_path / "config.toml"
    path.write_text(f"[course]\n{line}\n")
    assert load_config(path).course.value == course
    assert CliRunner().invoke(maze, ["generate", "--config", str(path)]).exit_code == 0
