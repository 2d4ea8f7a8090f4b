"""Typed settings: the defaults, then `config.toml`, then the environment."""

import difflib
import os
import re
import tomllib
from pathlib import Path
from typing import Any, Literal, Self

import webencodings
from pydantic import (
    BaseModel,
    ConfigDict,
    Field,
    NonNegativeInt,
    PositiveInt,
    SecretStr,
    ValidationError,
    field_validator,
    model_validator,
)
from pydantic_settings import BaseSettings, PydanticBaseSettingsSource, SettingsError

import solver
from bot.errors import StartupError

MIB = 1 << 20
DEFAULT_FILE = Path("config.toml")
_PREFIX = "MAZEBOT_"


class _Section(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True)


class Features(_Section):
    solve: bool = True
    check: bool = True
    kit: bool = True


class Limits(_Section):
    file_mib: float = Field(default=10, gt=0, le=100)
    cells: int = Field(default=solver.MAX_CELLS, gt=0, le=100_000_000)
    mazes_per_message: int = Field(default=5, gt=0, le=5)
    requests_per_minute: PositiveInt = 120
    jobs_waiting: PositiveInt = 500
    big_jobs_waiting: PositiveInt = 20
    workers: int = Field(default=4, ge=2, le=64)
    cache_mib: PositiveInt = 128
    memory_mib: int | None = Field(default=None, ge=20)


class Config(_Section):
    """Every setting. `config.example.toml` explains each one."""

    token: SecretStr = SecretStr("")
    watch: Literal["all"] | tuple[int | str, ...] = "all"
    private: bool = False
    shard_count: PositiveInt | None = None
    shard_ids: tuple[NonNegativeInt, ...] | None = Field(default=None, min_length=1)
    features: Features = Features()
    limits: Limits = Limits()

    @field_validator("token")
    @classmethod
    def _one_word(cls, token: SecretStr) -> SecretStr:
        word = token.get_secret_value().strip().strip("\"'")
        if not re.fullmatch(r"[!-~]*", word):
            raise ValueError("a token has no spaces or accents, so copy it again")
        return SecretStr(word)

    @model_validator(mode="after")
    def _shards_exist(self) -> Self:
        ids = self.shard_ids or ()
        if len(set(ids)) < len(ids) or any(id >= (self.shard_count or 0) for id in ids):
            raise ValueError("each of shard_ids must be different, and below shard_count")
        return self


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
    values = _read(path or DEFAULT_FILE) if path or DEFAULT_FILE.exists() else {}
    if token := os.environ.get("DISCORD_TOKEN"):
        values["token"] = token
    _check_variables()
    try:
        Config(**values)  # Settings ignore the case of a key, which would hide some misspellings.
        return _Settings(**values)
    except ValidationError as error:
        raise StartupError(_describe(error)) from None
    except SettingsError:
        raise StartupError("A MAZEBOT_ variable that should hold a JSON list does not.") from None


def _check_variables() -> None:
    """Settings would pass over a misspelt variable in silence."""
    known = [_PREFIX + key.upper().replace(".", "__") for key in ("config", *_keys())]
    for name in os.environ:
        if name.upper().startswith(_PREFIX) and name.upper() not in known:
            alike = difflib.get_close_matches(name.upper(), known, n=1, cutoff=0.75)
            raise StartupError(_no_such_setting(name, alike))


def _keys() -> list[str]:
    """Every setting, as `watch` or `limits.workers`."""
    sections = {name: value for name, value in Config() if isinstance(value, _Section)}
    inner = [f"{name}.{key}" for name, section in sections.items() for key, _ in section]
    return [*Config.model_fields, *inner]


def _no_such_setting(name: str, alike: list[str]) -> str:
    advice = f"did you mean {alike[0]}?" if alike else "see config.example.toml."
    return f"There is no setting called {name[:40]}; {advice}"


def _read(path: Path) -> dict[str, Any]:
    try:
        text, _ = webencodings.decode(path.read_bytes(), "utf-8")
        return tomllib.loads(text)
    except OSError as error:
        raise StartupError(f"Cannot read {path}: {error.strerror}.") from None
    except tomllib.TOMLDecodeError as error:
        raise StartupError(f"{path} is not valid TOML: {error}.") from None


def _describe(error: ValidationError) -> str:
    """One sentence on the first fault. It never quotes a value, which could be the token."""
    fault = error.errors()[0]
    keys = _keys()
    key = ".".join(map(str, fault["loc"]))
    if fault["type"] == "extra_forbidden":
        last = str(fault["loc"][-1]).lower()
        alike = [known for known in keys if known.split(".")[-1] == last]
        return _no_such_setting(key, alike + difflib.get_close_matches(key, keys, n=1))
    key = key if key in keys else key.split(".")[0]
    problem = fault["msg"].removeprefix("Value error, ").replace("Input", "it", 1)
    if key == "watch":
        problem = 'it should be "all" or a list of channel names or ids'
    return f"The setting {key or 'shard_ids'} has a bad value: {problem}."
