"""A part of a grid, and its text with numbered axes."""

from dataclasses import dataclass

from solver.maze import Cell


@dataclass(frozen=True)
class Window:
    """The rows and columns of a part of a grid."""

    rows: range
    columns: range

    @classmethod
    def around(cls, cell: Cell, shape: tuple[int, ...], size: tuple[int, int]) -> "Window":
        """At most `size` cells, centred on `cell` as far as the edges allow."""

        def span(centre: int, length: int, most: int) -> range:
            first = max(0, min(centre - most // 2, length - most))
            return range(first, min(length, first + most))

        return cls(*map(span, cell, shape, size))

    @property
    def slices(self) -> tuple[slice, slice]:
        return slice(self.rows.start, self.rows.stop), slice(self.columns.start, self.columns.stop)

    def within(self, cell: Cell) -> Cell:
        """A cell's position, counted from this window's corner."""
        return cell[0] - self.rows.start, cell[1] - self.columns.start

    def __contains__(self, cell: Cell) -> bool:
        return cell[0] in self.rows and cell[1] in self.columns

    def __str__(self) -> str:
        return f"x={self.columns[0]} to {self.columns[-1]}, y={self.rows[0]} to {self.rows[-1]}"

    def numbered(self, lines: list[str]) -> str:
        """Its lines, of a space and a character for each cell, under and beside their numbers.

        A column's number is written downwards, as two digits would not fit over one cell.

        >>> print(Window(range(9, 11), range(9, 12)).numbered([" # . #", " # . ."]), end="")
             1 1
           9 0 1
         9 # . #
        10 # . .
        """
        gutter, digits = len(str(self.rows[-1])), len(str(self.columns[-1]))
        heads = zip(*(f"{column:{digits}}" for column in self.columns), strict=True)
        top = [" " * (gutter + 1) + " ".join(head) for head in heads]
        body = [f"{row:{gutter}}{line}" for row, line in zip(self.rows, lines, strict=True)]
        return "".join(f"{line.rstrip()}\n" for line in top + body)
