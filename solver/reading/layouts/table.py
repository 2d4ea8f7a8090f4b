"""Cut a page into cells, by the first of `LAYOUTS` that matches it."""

from collections.abc import Callable
from typing import NamedTuple

from solver.reading.block import Page
from solver.reading.cells import Cells
from solver.reading.layouts import bracketed, flattened, line_drawn, quoted, separated, spaced


class Layout(NamedTuple):
    """How to recognise one layout, and how to cut its text into cells."""

    detect: Callable[[Page], bool]
    cut: Callable[[Page], Cells]
    """Gives one character for each cell. The rows may still be uneven."""


def _plain(page: Page) -> Cells:
    assert page.block is not None
    return page.block


def _is_as_header_says(page: Page) -> bool:
    return page.block is not None and page.block.is_as_header_says


LAYOUTS = (
    Layout(bracketed.detect, bracketed.cut),
    Layout(flattened.detect, flattened.cut),
    Layout(line_drawn.detect, line_drawn.cut),
    Layout(_is_as_header_says, _plain),
    Layout(quoted.detect, quoted.cut),
    Layout(separated.detect, separated.cut),
    Layout(spaced.detect, spaced.cut),
    Layout(lambda page: True, _plain),
)


def cut_cells(page: Page) -> Cells:
    """The page's maze with one character for each cell, by the first layout that matches."""
    return next(layout for layout in LAYOUTS if layout.detect(page)).cut(page)
