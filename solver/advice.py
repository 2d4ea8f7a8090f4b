"""Advice that fits where it is given. An option is set one way in a terminal, another in a chat."""

from dataclasses import dataclass

from solver.words import capitalised, listed


@dataclass(frozen=True)
class Place:
    """How a user gives an option here. The defaults suit a function call or a slash command.

    >>> Place(flag="--").to_read_with("wall", "start", conjunction="or")
    'set `--wall` or `--start`'
    """

    flag: str = ""
    """What goes before an option's name."""
    set_reading: str = "set"
    """The words that lead up to an option for reading a maze."""
    set_rules: str = "set"
    """The words that lead up to an option for a course's rules."""
    add_maze: str = "Give the maze file as `maze` too"

    def option(self, name: str) -> str:
        return f"`{self.flag}{name}`"

    def to_read_with(self, *names: str, conjunction: str = "and") -> str:
        return f"{self.set_reading} {listed(map(self.option, names), conjunction)}"

    def to_set_ends(self, *roles: str) -> str:
        """The sentence that tells the user how to set the start, the end or both."""
        setting = capitalised(self.to_read_with(*roles))
        return f"{setting} to a character, or to a position as `row,column`, counting from 0."

    @property
    def to_accept(self) -> str:
        return f"{self.set_rules} {self.option('accept')}"


TERMINAL = Place(flag="--", add_maze="Give the maze file with `--maze` too")


def worded_for(place: Place, text: str) -> str:
    """A text with this place's own words for `{add_maze}` and `{to_accept}`.

    >>> worded_for(TERMINAL, "If so, {to_accept}.")
    'If so, set `--accept`.'
    """
    return text.replace("{add_maze}", place.add_maze).replace("{to_accept}", place.to_accept)
