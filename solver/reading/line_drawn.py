"""Mazes drawn with `+`, `-` and `|`, our own pretty drawings among them."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from solver.maze import Mask, check_size, first_cell
from solver.reading.grid import Grid, as_codes
from solver.reading.symbols import ARROWS

_SPACE, _POST, _DASH, _BAR = b" +-|"


def is_line_drawn(rows: list[str]) -> bool:
    text = "".join(row[:400] for row in rows)
    return "|" in text and ("+-" in text or "-+" in text) and "#" not in text


def read_line_drawn(grid: Grid, max_cells: int) -> None:
    """Redraw the rows with one character to a cell: `#` for every wall, and no arrows."""
    rows = [row.rstrip() for row in grid.rows]
    width = max(map(len, rows))
    check_size(len(rows), width // 2, max_cells)
    text = as_codes(rows, width)
    posts = np.flatnonzero(text[0] == _POST)
    pitch = max(2, int(posts[1] - posts[0])) if len(posts) > 1 else 2
    misplaced = _off_lattice(text, pitch)
    on_lattice = not misplaced.any() and len(rows) % 2 and (width - 1) % pitch == 0
    if _is_pretty(text) and not (on_lattice and pitch < 4):
        cells = text[:, ::2]
    elif on_lattice:
        cells = _rooms(text, pitch)
    else:
        row, column = first_cell(misplaced) or (len(rows) - 1, width - 1)
        indent = len(grid.lines[grid.sources[row]]) - len(grid.rows[row])
        raise grid.error(
            row,
            min(indent + column, len(grid.lines[grid.sources[row]])),
            f"this does not line up with a grid of `+` posts {pitch} characters apart. "
            "To read every character as a cell, set `wall` to `+-|`.",
        )
    table = str.maketrans("+-|" + ARROWS, "###" + " " * len(ARROWS))
    codec = "ascii" if cells.itemsize == 1 else "utf-32-le"
    grid.rows = [row.tobytes().decode(codec, "surrogatepass").translate(table) for row in cells]
    grid.line_drawn = True
    grid.notes.append(f"Read the line drawing as {cells.shape[0]}×{cells.shape[1]} cells.")


def _is_pretty(text: NDArray[Any]) -> bool:
    """Our drawings have two characters to a cell, the second a space or a dash."""
    seconds = text[:, 1::2]
    marked = all((text[:, ::2] == mark).any() for mark in b"SE")
    return marked and bool(((seconds == _SPACE) | (seconds == _DASH)).all())


def _off_lattice(text: NDArray[Any], pitch: int) -> Mask:
    """The characters that cannot be where they are, if posts are `pitch` characters apart."""
    even_row = (np.arange(text.shape[0]) % 2 == 0)[:, None]
    columns = np.arange(text.shape[1]) % pitch
    on_post, dash = columns == 0, text == _DASH
    misplaced: Mask = (text == _POST) & ~(even_row & on_post)
    misplaced |= (text == _BAR) & (even_row | ~on_post)
    misplaced |= dash & ~even_row
    misplaced[:, 1:] |= (dash[:, 1:] != dash[:, :-1]) & (columns[1:] > 1)  # Half a wall.
    misplaced[0] |= on_post & (text[0] != _POST)
    # A room holds one mark at most.
    marks = np.cumsum((text != _SPACE) & ~dash, axis=1, dtype=np.uint8)
    since_post = marks - marks[:, np.arange(text.shape[1]) - columns]
    return misplaced | (since_post > 1)


def _rooms(text: NDArray[Any], pitch: int) -> NDArray[Any]:
    """Posts keep their character, and each span between two gives its one visible character."""
    spans = text[:, :-1].reshape(len(text), -1, pitch)[:, :, 1:]
    cells = np.empty((len(text), 2 * spans.shape[1] + 1), text.dtype)
    cells[:, ::2], cells[:, 1::2] = text[:, ::pitch], spans.max(axis=2)
    return cells
