"""Read a settings file, and say what is wrong with it. No line of it is shown: it has the token."""

import tomllib
from pathlib import Path
from typing import Any

import webencodings
from pydantic import ValidationError

from solver.maze import MazeError
from solver.reading.text import label_of
from solver.settings.courses import SettingsError
from solver.settings.model import KEYS, Config
from solver.words import listed

_LONGEST_KEY = 20
"""A longer key that is unknown is not named, as it could be a token that was pasted there."""
_EXPECTED = {
    "token": "one word in quotes, as a token has no spaces or accents",
    "watch": '"all" or a list of channel names or ids',
    "shard_ids": "a list of shard numbers",
    "course.staff_roles": "a list of role names or ids",
    "course.servers": "a list of server ids",
    "bool": "true or false",
    "model": "a heading, in square brackets",
}
"""What a value should be, by its key or by its type, where pydantic's own words would not say."""


def read_settings(path: Path) -> dict[str, Any]:
    """A settings file's tables. The folder of `course.mazes` is taken to be beside the file."""
    try:
        text = webencodings.decode(path.read_bytes(), "utf-8")[0].rstrip()
        settings = tomllib.loads(text)
    except OSError as error:
        raise SettingsError(f"Cannot read {label_of(str(path))}: {error.strerror}.") from None
    except tomllib.TOMLDecodeError as error:
        lines = text.split("\n")
        end = f"line {len(lines)}, column {len(lines[-1]) + 1}"
        reason = str(error).replace("at end of document", f"at {end}")
        raise SettingsError(f"{label_of(str(path))} is not valid TOML: {reason}.") from None
    match settings:
        case {"course": {"mazes": str(folder)}} if folder:
            settings["course"]["mazes"] = path.parent / folder
    return settings


def checked(settings: dict[str, Any]) -> Config:
    """These tables as a `Config`. Raise `SettingsError`, with one sentence on the first fault."""
    try:
        return Config.model_validate(settings)
    except ValidationError as error:
        raise SettingsError(_describe(error)) from None


def _describe(error: ValidationError) -> str:
    fault = error.errors()[0]
    if isinstance(cause := fault.get("ctx", {}).get("error"), MazeError):
        return str(cause)
    first, *rest = map(str, fault["loc"])
    # The place of a fault can go on past the key, into a list or one side of a union.
    heading, name = (first, rest[0]) if first in KEYS and rest else ("", first)
    if fault["type"] == "extra_forbidden":
        return _unknown_key(heading, name)
    key, kind = f"{heading}.{name}".lstrip("."), fault["type"].partition("_")[0]
    expected = _EXPECTED.get(key) or _EXPECTED.get(kind)
    reason = f"it should be {expected}" if expected else fault["msg"].replace("Input", "it")
    return f"The setting {key} has a bad value: {reason}."


def _unknown_key(heading: str, name: str) -> str:
    """Where the key goes, if it is only under the wrong heading. Otherwise, those that go there."""
    places = {each: f"under [{each}]" if each else "above the first heading" for each in KEYS}
    for home in (each for each in KEYS if name in KEYS[each]):
        return f"The setting {name} is in the wrong place: it goes {places[home]}."
    called = f"called {label_of(name)}" if len(name) <= _LONGEST_KEY else "with so long a name"
    keys = [f"[{key}]" if key in KEYS else key for key in KEYS[heading]]
    return (
        f"There is no setting {called} {places[heading]}, "
        f"where the choices are {listed(keys, most=len(keys))}."
    )
