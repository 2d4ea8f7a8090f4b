"""Phrases that messages share."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator

from solver.maze import Cell, Direction, Maze

IF_IT_NEVER_STOPPED = (
    "If your program never stopped, keep only the first 5,000 lines or so of its output."
)
"""The advice that goes with the refusal of a file for its length."""


def symbol(character: str) -> str:
    """Name a character so that it stays visible, and inert as Markdown.

    >>> [symbol(character) for character in "% `"]
    ['`%`', 'space', 'U+0060']
    """
    if character in (" ", "\t"):
        return "space" if character == " " else "tab"
    if character == "`" or not character.isprintable():
        return f"U+{ord(character):04X}"
    return f"`{character}`"


def listed(items: Iterable[str], conjunction: str = "and", most: int = 6) -> str:
    """Join items as prose does.

    >>> listed("abc", "or"), listed("abcd", most=2)
    ('a, b or c', 'a, b and 2 more')
    """
    names = list(items)
    if len(names) > most:
        names[most:] = [f"{len(names) - most:,} more"]
    return f" {conjunction} ".join(filter(None, [", ".join(names[:-1]), *names[-1:]]))


def sentences(*parts: str) -> str:
    """The parts that are not empty, as one paragraph."""
    return " ".join(filter(None, parts))


def capitalised(text: str) -> str:
    """The text as the beginning of a sentence. Unlike `str.capitalize`, it lowers nothing."""
    return text[:1].upper() + text[1:]


def counted(number: int, noun: str) -> str:
    """A number with its noun: `1 move`, `1,200 moves`."""
    return f"{number:,} {noun}{'' if number == 1 else 's'}"


def size_of(maze: Maze) -> str:
    """A maze's size with its unit. A corridor file's is what its header says."""
    rows, columns = maze.shape
    if maze.style.assignment and maze.style.assignment.counts_corridors:
        return f"{rows // 2}×{columns // 2} corridors"
    return f"{rows}×{columns} cells"


def line_numbers(indices: list[int]) -> str:
    """Lines as an editor counts them: `line 1`, `lines 2 and 5`."""
    numbers = listed((str(index + 1) for index in indices), most=4)
    return f"lines {numbers}" if len(indices) > 1 else f"line {numbers}"


def row_column(cell: Cell) -> str:
    """A position as the corridor course writes it."""
    return f"row {cell[0]}, column {cell[1]}"


def x_y(cell: Cell) -> str:
    """A position as the dot course writes it."""
    return f"x={cell[1]}, y={cell[0]}"


def in_order(order: Iterable[Direction]) -> str:
    """An order of directions in words."""
    return ", ".join(map(str, order))


def numbered(names: Iterable[str], key: Callable[[str], str] = str) -> Iterator[str]:
    """The names, with a number after any that an earlier one has, as a download would add.

    >>> [*numbered(["a", "b", "A"], key=str.casefold)]
    ['a', 'b', 'A (2)']
    """
    times: Counter[str] = Counter()
    for name in names:
        times[key(name)] += 1
        yield name if times[key(name)] == 1 else f"{name} ({times[key(name)]})"
