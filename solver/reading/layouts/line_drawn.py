"""Mazes drawn with `+`, `-` and `|`, our own pretty drawings among them."""

from dataclasses import replace
from typing import Any

import numpy as np
from numpy.typing import NDArray

from solver.maze import Mask, check_size, first_cell
from solver.reading.cells import Cells, Note, ParseOptions
from solver.reading.counting import GLANCE, as_codes
from solver.reading.dialects import LINES, POINTERS
from solver.reading.rectangle import dedented

_SPACE, _POST, _DASH, _BAR = b" +-|"


def read_line_drawn(block: Cells, options: ParseOptions) -> Cells | None:
    """The cells, with `#` for every wall. None if it is no line drawing, or a wall is named."""
    seen = "".join(row[: 2 * GLANCE] for row in block.some_rows)
    if options.wall or "#" in seen or not ("|" in seen and ("+-" in seen or "-+" in seen)):
        return None
    rows, depth = dedented(block.rows)
    rows = [row.rstrip() for row in rows]
    width = max(map(len, rows))
    check_size(len(rows), width // 2, options.max_cells)
    text = as_codes(rows, width)
    posts = np.flatnonzero(text[0] == _POST)
    pitch = max(2, int(posts[1] - posts[0])) if len(posts) > 1 else 2
    misplaced = _off_lattice(text, pitch)
    on_lattice = not misplaced.any() and len(rows) % 2 and (width - 1) % pitch == 0
    if _is_pretty(text) and not (on_lattice and pitch < 4):
        cells = text[:, ::2]
    elif on_lattice:
        cells = _lattice_cells(text, pitch)
    else:
        row, column = first_cell(misplaced) or (len(rows) - 1, width - 1)
        raise block.error(
            row,
            min(depth + column, len(block.lines[block.sources[row]])),
            f"this does not line up with the `+` corners, which should be {pitch} characters "
            f"apart. If every character is a cell, {options.place.to_read_with('wall')} to `+-|`.",
        )
    table = str.maketrans(LINES + POINTERS, "###" + " " * len(POINTERS))
    codec = "ascii" if cells.itemsize == 1 else "utf-32-le"
    rows = [row.tobytes().decode(codec, "surrogatepass").translate(table) for row in cells]
    note = Note(f"I read the line drawing as {len(rows)}×{len(rows[0])} cells.", is_guess=False)
    return replace(block, rows=rows, wall="#", layout="line-drawn", notes=(*block.notes, note))


def _is_pretty(text: NDArray[Any]) -> bool:
    """Whether it is our own pretty drawing, with `S`, `E` and two characters to a cell.

    The second character of each cell is a space or a dash.
    """
    seconds = text[:, 1::2]
    has_ends = all((text[:, ::2] == symbol).any() for symbol in b"SE")
    return has_ends and bool(((seconds == _SPACE) | (seconds == _DASH)).all())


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
    # Between two posts there is at most one symbol, such as an end or an arrow.
    symbols = np.cumsum((text != _SPACE) & ~dash, axis=1, dtype=np.uint8)
    since_post = symbols - symbols[:, np.arange(text.shape[1]) - columns]
    return misplaced | (since_post > 1)


def _lattice_cells(text: NDArray[Any], pitch: int) -> NDArray[Any]:
    """The drawing as cells: one for each post, and one for each span between two posts.

    A span becomes its one visible character, or a space if it has none.
    """
    spans = text[:, :-1].reshape(len(text), -1, pitch)[:, :, 1:]
    cells = np.empty((len(text), 2 * spans.shape[1] + 1), text.dtype)
    cells[:, ::2], cells[:, 1::2] = text[:, ::pitch], spans.max(axis=2)
    return cells
