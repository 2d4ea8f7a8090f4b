"""Every setting, with its type and its default. `config.example.toml` explains each one."""

import re
from functools import cached_property
from pathlib import Path
from typing import Annotated, Literal, Self

from pydantic import (
    BaseModel,
    ConfigDict,
    Field,
    NonNegativeInt,
    PositiveInt,
    SecretStr,
    StringConstraints,
    field_validator,
    model_validator,
)

from solver.assignments import Format
from solver.compiled import WORTH_COMPILING
from solver.course import Accept, Course
from solver.maze import MAX_CELLS, Cell
from solver.reading.text import tidy
from solver.settings.courses import SettingsError, working_course

_FILES_IN_MEMORY = 12
"""Reading a file can take this many times its size."""
_WRITTEN = ("assignment", "order", "accept", "wall", "floor", "start", "end")
"""The keys of `[course]` that go into a `Course` as they are."""


class _Section(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True)


class Features(_Section):
    solve: bool = True
    check: bool = True
    kit: bool = True
    share: bool = True
    plan: bool = True


class CourseSection(_Section):
    """The `[course]` table: a course's people, and the settings that make its `value`."""

    assignment: Format | None = None
    order: str | None = None
    accept: Accept | None = None
    wall: Annotated[str, StringConstraints(strip_whitespace=True)] | None = None
    floor: str | None = None
    start: str | Cell | None = None
    end: str | Cell | None = None
    mazes: Path | None = None
    staff_roles: tuple[int | str, ...] = ()
    servers: tuple[PositiveInt, ...] = ()

    @field_validator(*_WRITTEN, "mazes", mode="before")
    @classmethod
    def _as_text(cls, value: object) -> object:
        """An empty setting is not set, and a digit needs no quotes."""
        return (tidy(str(value)) or None) if type(value) in (str, int) else value

    def model_post_init(self, context: object) -> None:
        _ = self.value  # A fault in it must stop the program now, not at a student's request.

    @cached_property
    def value(self) -> Course:
        return working_course(Course(**self.model_dump(include={*_WRITTEN})), self.mazes)


class Limits(_Section):
    file_mib: float = Field(default=10, gt=0, le=100)
    cells: int = Field(default=MAX_CELLS, gt=0, le=100_000_000)
    mazes_per_message: int = Field(default=5, gt=0, le=5)
    requests_per_minute: PositiveInt = 120
    jobs_waiting: PositiveInt = 500
    big_jobs_waiting: PositiveInt = 20
    workers: int = Field(default=2, ge=2, le=64)
    cache_mib: PositiveInt = Field(default=128, exclude=True)
    """It sets nothing, but a stored file that has it must still load."""
    memory_mib: int | None = Field(default=None, ge=20)
    job_seconds: float = Field(default=180, gt=0, le=600)

    @property
    def needs_compiler(self) -> bool:
        return self.cells > WORTH_COMPILING

    @property
    def job_mib(self) -> int:
        """The memory that a job may take in the big worker: `memory_mib`, or else its default."""
        default = max(200, int(20 * self.file_mib)) if self.needs_compiler else 36
        return self.memory_mib or default

    @property
    def largest_file_mib(self) -> float:
        """`file_mib`, or less if a job could not read such a file in its memory."""
        return min(self.file_mib, self.job_mib // _FILES_IN_MEMORY)


class Config(_Section):
    token: SecretStr = SecretStr("")
    watch: Literal["all"] | tuple[int | str, ...] = "all"
    private: bool = False
    shard_count: PositiveInt | None = None
    shard_ids: tuple[NonNegativeInt, ...] | None = Field(default=None, min_length=1)
    course: CourseSection = CourseSection()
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
            raise SettingsError("Each of shard_ids must be different, and below shard_count.")
        return self


KEYS = {
    "": [*Config.model_fields],
    "course": [*CourseSection.model_fields],
    "features": [*Features.model_fields],
    "limits": [*Limits.model_fields],
}
"""The keys under each heading. Those at the top of the file are under none."""
