"""What may be done by whom, and where it may be seen. Every way in asks here."""

from dataclasses import dataclass, replace
from typing import TYPE_CHECKING, Literal

from bot.config import Config, Features
from bot.errors import RefusalError

if TYPE_CHECKING:
    import discord

Feature = Literal["solve", "check", "kit", "plan"]
_SHORTEST_ID = 17
"""The fewest digits in a Discord id. A shorter number, such as a year, is a role's name."""
_NAMES: dict[Feature, str] = {
    "solve": "Solving",
    "check": "Checking",
    "kit": "The test kit",
    "plan": "The testing plan",
}
_INSTEAD: dict[Feature, str] = {
    "check": "`/check` tells you whether your own program's output is right.",
    "kit": "`/testkit` has mazes to test your program on.",
    "solve": "`/solve` shows the answer to compare with yours.",
}
"""What a refusal suggests instead: the first of these that is on."""


@dataclass(frozen=True)
class Access:
    """One user in one place, and the features that are on for students."""

    user: int
    features: Features
    is_staff: bool = False
    is_welcome: bool = True
    """Whether this is a place where the bot answers."""

    @classmethod
    def of(cls, user: "discord.abc.User", server: int | None, config: Config) -> "Access":
        is_staff = any(_has_role(user, entry) for entry in config.course.staff_roles)
        return cls(user.id, config.features, is_staff, serves(server, config))

    @property
    def in_public(self) -> "Access":
        """The access for a reply that a channel will see, where staff get only what students do."""
        return replace(self, is_staff=False)

    def has(self, feature: Feature | None) -> bool:
        return feature is None or self.is_staff or bool(getattr(self.features, feature))

    def require(self, feature: Feature | None) -> None:
        """Raise a `RefusalError` unless the bot answers here and the user has this feature."""
        if not self.is_welcome:
            raise RefusalError("I answer only in my course's server. Please ask me there.")
        if feature and not self.has(feature):
            offers = (words for other, words in _INSTEAD.items() if self.has(other))
            offer = next(offers, "`/generate` makes mazes to test your program on.")
            raise RefusalError(f"{_NAMES[feature]} is turned off here. {offer}")

    def may_see_verdict_on(self, author: int) -> bool:
        """Whether this user may see the verdict on output that `author` has posted."""
        return self.features.share or self.is_staff or self.user == author

    def may_show(self, feature: Feature | None) -> bool:
        """Whether what comes of a feature may be seen by a whole channel."""
        return feature is None or (self.features.share and self.in_public.has(feature))

    @property
    def may_share_verdicts(self) -> bool:
        """False for staff when solving is off, as their verdicts then give the solution away."""
        return self.may_show("check") and self.has("solve") == self.in_public.has("solve")


def serves(server: int | None, config: Config) -> bool:
    """Whether the bot answers in this server. A DM is in none."""
    return not config.course.servers or server in config.course.servers


def _has_role(user: "discord.abc.User", entry: int | str) -> bool:
    """An id is never matched with a name, as anyone can give a role of their own any name."""
    if str(entry).isdecimal() and (isinstance(entry, int) or len(entry) >= _SHORTEST_ID):
        # `roles` leaves out those of a server that is not cached, as on a user install.
        return int(entry) in getattr(user, "_roles", ())
    return any(is_named(role, entry) for role in getattr(user, "roles", ()))


def is_named(thing: object, entry: int | str) -> bool:
    """Whether an entry of a setting is this channel's or role's name or id."""
    names = {str(getattr(thing, key, "")).casefold() for key in ("id", "name")}
    return str(entry).lstrip("#@").casefold() in names
