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


def refusal_of(text, config_file):
    """The one line with which both programs stop."""
    config_file.write_bytes(text.encode())
    by_bot = CliRunner().invoke(app, catch_exceptions=False)
    by_maze = CliRunner().invoke(maze, ["generate", "--config", config_file.name])
    assert by_bot.exit_code == 1
    assert by_maze.exit_code == 2
    assert by_bot.output == by_maze.output
    [line] = by_bot.output.splitlines()
    return line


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
        ("tokn = 'hush'", "called tokn above the first heading, where the choices are token, "),
        ("Private = true", "no setting called Private"),
        ("[features]\ntrace = false", "the choices are solve, check, kit, share and plan."),
        ("[feature]\nsolve = false", "[course], [features] and [limits]."),
        (f"{'hush' * 6}.a.b = 1", "no setting with so long a name"),
        ("course = 'dot'", "course has a bad value: it should be a heading"),
        ("[features]\nsolve = 'flase'", "features.solve has a bad value: it should be true or"),
        ("[limits]\ntoken = 'hush'", "token is in the wrong place: it goes above the first"),
        ("solve = false", "solve is in the wrong place: it goes under [features]."),
        ("[features]\norder = 'ESWN'", "order is in the wrong place: it goes under [course]."),
        ("[course]\nstart = 'E'", "start and end would both be `E`: set one of them to"),
        ("[course]\nassignment = 'dot'\naccept = 'exact'\norder = 'ESWN'", "has no order"),
        ("[course]\nmazes = 'gone'", "course.mazes"),
        ("token = 'hush hush'", "a token has no spaces"),
        ("private = 'maybe'", "private has a bad value"),
        ("watch = 'mazes'", "a list of channel names"),
        ("[limits]\nworkers = 1", "it should be greater than or equal to 2."),
        ("[course]\nassignment = 'dots'", "course.assignment has a bad value: it should be 'corr"),
        ("[course]\norder = 'hush'", "order"),
        ("[course]\nstart = 'hush'", "Set `start` to a character, or to a position"),
        ("[course]\nstaff_roles = 'TA'", "a list of role names or ids"),
        ("[course]\nservers = ['Class']", "a list of server ids"),
        ("[course]\nstaff_role = ['TA']", "mazes, staff_roles and servers."),
        ("[course]\nwall = true", "course.wall has a bad value"),
        ("[course]\nfloor = 'hush'", "Set `floor` to one character."),
        ("shard_ids = [0]", "below shard_count"),
        ("shard_count = 2\nshard_ids = [2]", "below shard_count"),
    ],
)
def test_a_fault_stops_both_programs_with_the_same_sentence(config_file, text, sentence):
    line = refusal_of(text, config_file)
    assert sentence in line
    assert "hush" not in line


@pytest.mark.parametrize(
    ("line", "reason"),
    [
        ('private = true token = "hush"', "after a statement (at line 2, column 16)"),
        ("solve = flase", "Invalid value (at line 2, column 9)"),
        ("token = hush", "Invalid value (at line 2, column 9)"),
        ("TOKEN: hush", "after a key in a key/value pair (at line 2, column 6)"),
        ('token = "hush', "Unterminated string (at line 2, column 14)"),
        ("[hush", "table declaration (at line 2, column 6)"),
    ],
)
@pytest.mark.parametrize("ending", ["", "\r\n\r\n"])
def test_a_mistake_in_the_toml_gets_its_place_and_is_never_shown(config_file, line, reason, ending):
    said = refusal_of(f"watch = []\r\n{line}{ending}", config_file)
    assert said.startswith("config.toml is not valid TOML: ")
    assert said.endswith(f"{reason}.")
    assert "hush" not in said


def test_there_must_be_a_token():
    result = CliRunner().invoke(app)
    assert result.exit_code == 1
    assert result.output.startswith("There is no token")


def test_a_key_that_sets_nothing_any_more_still_loads(config_file):
    config_file.write_text("[limits]\ncache_mib = 64\nworkers = 4")
    assert load_config().limits.workers == 4


def test_a_named_file_must_exist():
    assert "Cannot read gone.toml" in CliRunner().invoke(app, ["--config", "gone.toml"]).output


@pytest.mark.parametrize("name", ["MAZEBOT_PRIVAT", "MAZEBOT_LIMITS_WORKERS"])
def test_a_misspelt_variable_stops_the_bot(name):
    result = CliRunner().invoke(app, env={name: "hush", "DISCORD_TOKEN": "hush"})
    assert result.exit_code == 1
    assert result.output.startswith(f"The variable {name} names no setting: its form is ")
    assert "hush" not in result.output


def test_a_course_is_checked_once_the_variables_are_added_to_it(config_file, monkeypatch):
    config_file.write_text('[course]\nstart = "E"')
    monkeypatch.setenv("MAZEBOT_COURSE__END", "-1,-1")
    monkeypatch.setenv("MAZEBOT_COURSE__WALL", "0")
    assert load_config().course.value == solver.Course(wall="0", start="E", end=(-1, -1))
    result = CliRunner().invoke(app, env={"MAZEBOT_COURSE__START": "1"})
    assert "floor and start would both be `1`" in result.output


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
