"""Load the settings: the defaults, then `config.toml`, then the environment."""

import os
from pathlib import Path

import pydantic_settings
from pydantic_settings import BaseSettings, EnvSettingsSource

from bot.errors import StartupError
from solver.reading.text import label_of
from solver.settings.courses import SettingsError
from solver.settings.loading import checked, read_settings
from solver.settings.model import KEYS, Config

DEFAULT_FILE = Path("config.toml")
_PREFIX = "MAZEBOT_"


class _Variables(BaseSettings, Config):
    """How a key is written as a variable, as in `MAZEBOT_LIMITS__WORKERS`."""

    model_config = {"env_prefix": _PREFIX, "env_nested_delimiter": "__"}


def load_config(path: Path | None = None) -> Config:
    """The settings, or a `StartupError`. With no path, `config.toml` is read if it is there."""
    _check_variables()
    try:
        values = read_settings(path or DEFAULT_FILE) if path or DEFAULT_FILE.exists() else {}
        if token := os.environ.get("DISCORD_TOKEN"):
            values["token"] = token
        for key, value in EnvSettingsSource(_Variables)().items():
            are_tables = isinstance(value, dict) and isinstance(values.get(key), dict)
            values[key] = values[key] | value if are_tables else value
        return checked(values)
    except SettingsError as error:
        raise StartupError(str(error)) from None
    except pydantic_settings.SettingsError:
        raise StartupError("A MAZEBOT_ variable that should hold a JSON list does not.") from None


def _check_variables() -> None:
    """Refuse a misspelt `MAZEBOT_` variable, which pydantic would ignore in silence."""
    keys = (f"{heading}__{key}".lstrip("_") for heading in KEYS for key in KEYS[heading])
    known = {_PREFIX + key.upper() for key in ("config", *keys)}
    for name in os.environ:
        if name.upper().startswith(_PREFIX) and name.upper() not in known:
            raise StartupError(
                f"The variable {label_of(name)} names no setting: its form is {_PREFIX}KEY, or "
                f"{_PREFIX}HEADING__KEY with two underscores, for a key in config.example.toml."
            )
