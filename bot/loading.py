"""Load the settings: the defaults, then `config.toml`, then the environment."""

import difflib
import json
import os
import re
import tomllib
from pathlib import Path

import pydantic_settings
import webencodings
from pydantic import BaseModel, ValidationError
from pydantic_settings import BaseSettings, PydanticBaseSettingsSource

from bot.config import Config
from bot.errors import StartupError
from solver.settings import EXPECTED, SettingsError, read_settings

DEFAULT_FILE = Path("config.toml")
_PREFIX = "MAZEBOT_"
_LONGEST_KEY = 40
"""An unknown key is quoted only this far, as it could be a token that was pasted there."""
_ANY_QUOTES = "\"'\u201c\u201d\u2018\u2019"
"""Straight quotes, and the curly ones that a word processor puts in their place."""
_LIKE_A_TOKEN = re.compile(r"[\w-]{24}")
_KEY_AND_VALUE = re.compile(r"(\[?)\s*(\w*)\s*[=:]?\s*(.*?)(?:\s+#\s.*)?")
_BY_KEY = {
    "watch": '"all" or a list of channel names or ids',
    "token": "one word in quotes, as a token has no spaces or accents",
    "shard_ids": "a list of shard numbers",
    **{f"course.{key}": words for key, words in EXPECTED.items()},
}
_BY_FAULT = {
    "bool": "true or false",
    "int": "a whole number",
    "float": "a number",
    "model": "a heading, in square brackets",
    "greater_than_equal": "at least {ge:,}",
    "greater_than": "more than {gt:,}",
    "less_than_equal": "at most {le:,}",
}
"""What a bad value should have been, by its key or else by how the name of its fault begins."""


class _Settings(BaseSettings, Config):
    """A `Config` in which variables such as `MAZEBOT_LIMITS__WORKERS` overrule the file."""

    model_config = {"env_prefix": _PREFIX, "env_nested_delimiter": "__"}

    @classmethod
    def settings_customise_sources(
        cls,
        settings_cls: type[BaseSettings],
        init_settings: PydanticBaseSettingsSource,
        env_settings: PydanticBaseSettingsSource,
        dotenv_settings: PydanticBaseSettingsSource,
        file_secret_settings: PydanticBaseSettingsSource,
    ) -> tuple[PydanticBaseSettingsSource, ...]:
        return env_settings, init_settings


def load_config(path: Path | None = None) -> Config:
    """The settings, or a `StartupError`. With no path, `config.toml` is read if it is there."""
    _check_variables()
    try:
        values = read_settings(path or DEFAULT_FILE) if path or DEFAULT_FILE.exists() else {}
        if token := os.environ.get("DISCORD_TOKEN"):
            values["token"] = token
        Config(**values)  # Settings ignore the case of a key, which would hide some misspellings.
        return _Settings(**values)
    except ValidationError as error:
        raise StartupError(_describe(error)) from None
    except SettingsError as error:
        is_syntax = isinstance(error.__context__, tomllib.TOMLDecodeError)
        advice = _advice_on_syntax(path or DEFAULT_FILE, str(error)) if is_syntax else []
        raise StartupError("\n".join([str(error), *advice])) from None
    except pydantic_settings.SettingsError:
        raise StartupError("A MAZEBOT_ variable that should hold a JSON list does not.") from None


def _check_variables() -> None:
    """Refuse a misspelt `MAZEBOT_` variable, which pydantic would ignore in silence."""
    known = [_PREFIX + key.upper().replace(".", "__") for key in ("config", *_keys())]
    for name in os.environ:
        if name.upper().startswith(_PREFIX) and name.upper() not in known:
            alike = difflib.get_close_matches(name.upper(), known, n=1, cutoff=0.75)
            raise StartupError(_no_such_setting(name, alike))


def _keys() -> list[str]:
    """Every setting, as `watch` or `limits.workers`."""
    sections = {name: value for name, value in Config() if isinstance(value, BaseModel)}
    inner = [f"{name}.{key}" for name, section in sections.items() for key, _ in section]
    return [*Config.model_fields, *inner]


def _no_such_setting(name: str, alike: list[str]) -> str:
    advice = f"did you mean {alike[0]}?" if alike else "see config.example.toml."
    return f"There is no setting called {name[:_LONGEST_KEY]}; {advice}"


def _describe(error: ValidationError) -> str:
    """One sentence on the first fault. It never quotes a value, which could be the token."""
    fault, keys = error.errors()[0], _keys()
    key, details = ".".join(map(str, fault["loc"])), fault.get("ctx", {})
    if isinstance(details.get("error"), SettingsError):
        return str(details["error"])
    if fault["type"] == "extra_forbidden":
        return _unknown_key(key)
    # The place of a fault can go on past the key, into a list or one side of a union.
    key = max((known for known in keys if f"{key}.".startswith(f"{known}.")), key=len)
    by_fault = (words for kind, words in _BY_FAULT.items() if fault["type"].startswith(kind))
    expected = _BY_KEY.get(key) or next(by_fault, "as in config.example.toml").format(**details)
    return f"The setting {key} has a bad value: it should be {expected}."


def _unknown_key(key: str) -> str:
    """Say where a key goes, if it is only under the wrong heading."""
    heading, _, name = key.rpartition(".")
    for known in (known for known in _keys() if known.rpartition(".")[2] == name.lower()):
        if (home := known.rpartition(".")[0]) == heading:
            return _no_such_setting(key, [known])
        place = f"under [{home}]" if home else "at the top, above every heading"
        return f"The setting {name} is in the wrong place: it goes {place}."
    return _no_such_setting(key, difflib.get_close_matches(key, _keys(), n=1))


def _advice_on_syntax(path: Path, complaint: str) -> list[str]:
    """The line that TOML's parser complains of, and a correction if one would parse."""
    lines = webencodings.decode(path.read_bytes(), "utf-8")[0].rstrip().split("\n")
    number = re.search(r"at line (\d+)", complaint)  # If not, it is at the end of the file.
    *earlier, line = lines[: int(number[1]) if number else None]
    parts = _KEY_AND_VALUE.fullmatch(line.strip())
    bracket, key, value = parts.groups() if parts else ("", "", "")
    names = {known.rpartition(".")[2] for known in _keys()} - {"token"}
    if key not in names or _LIKE_A_TOKEN.search(line):
        return ['That line may hold the token, so I do not show it. Write it as: name = "value"']
    correction = f"[{key}]" if bracket else f"{key} = {_as_toml(value)}"
    try:
        tomllib.loads("\n".join([*earlier, correction]))
    except tomllib.TOMLDecodeError:
        return [f"The line is: {line.strip()}"]
    return [f"The line is: {line.strip()}", f"Write it as: {correction}"]


def _as_toml(typed: str) -> str:
    """What someone who does not know TOML probably meant by this value.

    >>> print(*map(_as_toml, ["dot", "False", "12,000", "[TA, 7,]"]))
    "dot" false 12000 ["TA", 7]
    """
    if typed.startswith("["):
        entries = filter(None, map(str.strip, typed.strip("[]").split(",")))
        return f"[{', '.join(map(_as_toml, entries))}]"
    if re.fullmatch(r"true|false|[1-9]\d*(,\d{3})*", typed.lower()):
        return typed.lower().replace(",", "")
    return json.dumps(typed.strip(_ANY_QUOTES), ensure_ascii=False)
