"""What may be done by whom, and where it may be seen. Every way in asks here."""

from dataclasses import dataclass, replace
from typing import Literal

from bot.errors import RefusalError

Feature = Literal["solve", "check", "kit", "plan"]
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
    """One user in one place."""

    user: int
    features: frozenset[str]
    """The switches under `[features]` that are on for students."""
    is_staff: bool = False
    is_welcome: bool = True
    """Whether this is a place where the bot answers."""

    @property
    def in_public(self) -> "Access":
        """The access for a reply that a channel will see, where staff get only what students do."""
        return replace(self, is_staff=False)

    def has(self, feature: Feature | None) -> bool:
        return feature is None or self.is_staff or feature in self.features

    def require(self, feature: Feature | None) -> None:
        """Raise a `RefusalError` unless the bot answers here and the user has this feature."""
        if not self.is_welcome:
            raise RefusalError("I answer only in my course's server. Please ask me there.")
        if feature and not self.has(feature):
            offers = (words for other, words in _INSTEAD.items() if self.has(other))
            offer = next(offers, "`/generate` makes mazes to test your program on.")
            raise RefusalError(f"{_NAMES[feature]} is turned off here. {offer}")

    def named(self, *, solve: str, check: str) -> str:
        """The words for whichever of solving and checking the user has, joined by "or".

        With neither, no message can be answered, so this raises a `RefusalError`.
        """
        if not self.has("check"):
            self.require("solve")
            return solve
        return f"{solve} or {check}" if self.has("solve") else check

    @property
    def use_a_menu(self) -> str:
        """Advice for a message that the bot cannot read. Discord hides nothing from a menu."""
        menus = self.named(solve="`Solve maze`", check="`Check solution`")
        return f"Open its menu, and choose Apps > {menus}."

    def may_see_verdict_on(self, author: int) -> bool:
        """Whether this user may see the verdict on output that `author` has posted."""
        return "share" in self.features or self.is_staff or self.user == author

    def may_show(self, feature: Feature | None) -> bool:
        """Whether what comes of a feature may be seen by a whole channel."""
        return feature is None or ("share" in self.features and self.in_public.has(feature))

    @property
    def may_share_verdicts(self) -> bool:
        """False for staff when solving is off, as their verdicts then give the solution away."""
        return self.may_show("check") and self.has("solve") == self.in_public.has("solve")
