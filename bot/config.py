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
_EXPECTED = {
    "watch": 'it should be "all" or a list of channel names or ids',
    "course.order": 'it should have the four directions once each, as "ESWN" has',
    "course.staff_roles": "it should be a list of role names or ids",
    "course.servers": "it should be a list of server ids",
}
"""What to say of a bad value, where the validator's own words would be a puzzle."""


class _Section(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True)


class Features(_Section):
    solve: bool = True
    check: bool = True
    kit: bool = True
    share: bool = True
    plan: bool = True


class Course(_Section):
    """A course's own rules and people. With nothing set, the bot serves both handouts."""

    model_config = ConfigDict(coerce_numbers_to_str=True)

    assignment: solver.Format | None = None
    order: str | None = None
    accept: solver.Accept | None = None
    wall: str | None = None
    start: str | solver.Cell | None = None
    end: str | solver.Cell | None = None
    staff_roles: tuple[int | str, ...] = ()
    servers: tuple[PositiveInt, ...] = ()

    @field_validator("order")
    @classmethod
    def _initials(cls, order: str | None) -> str | None:
        return order and solver.Rules(order).order

    @field_validator("start", "end")
    @classmethod
    def _one_cell(cls, end: str | solver.Cell | None) -> str | solver.Cell | None:
        try:
            solver.Reader(start=end).page([])
        except solver.MazeError:
            raise ValueError('it should be one character, or "row,column"') from None
        return end

    @property
    def algorithm(self) -> solver.Algorithm:
        """The algorithm that gives the answer which this course wants."""
        if self.accept == "shortest":
            return "shortest"
        is_a_walk = self.assignment == "dot" and not (self.order or self.accept)
        return "right-hand" if is_a_walk else "recursive"

    @property
    def search_order(self) -> str:
        return self.order or solver.Rules.order

    @property
    def reader(self) -> solver.Reader | None:
        named = (self.wall, self.start, self.end)
        return solver.Reader(*named) if any(named) else None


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
    course: Course = Course()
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
    # The place of a fault can go on past the key, into a list or one side of a union.
    key = max((known for known in keys if f"{key}.".startswith(f"{known}.")), key=len, default="")
    problem = fault["msg"].removeprefix("Value error, ").replace("Input", "it", 1).rstrip(".")
    problem = _EXPECTED.get(key, problem)
    return f"The setting {key or 'shard_ids'} has a bad value: {problem}."
