"""What may be done by whom. Every way in asks here."""

from dataclasses import dataclass
from typing import Literal

import discord

from bot.config import Config, Features
from bot.errors import RefusalError

Feature = Literal["solve", "check", "kit"]
_NAMES: dict[Feature, str] = {"solve": "Solving", "check": "Checking", "kit": "The test kit"}


@dataclass(frozen=True)
class Access:
    """One user, and the features that are on for them."""

    user: int
    features: Features

    @classmethod
    def of(cls, user: discord.abc.User, config: Config) -> "Access":
        return cls(user.id, config.features)

    def has(self, feature: Feature | None) -> bool:
        return feature is None or bool(getattr(self.features, feature))

    def require(self, feature: Feature | None) -> None:
        if feature and not self.has(feature):
            raise RefusalError(f"{_NAMES[feature]} is turned off here.")
