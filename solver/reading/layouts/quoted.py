"""An array's rows as strings, one to a line, copied without the brackets around them."""

import re
from dataclasses import replace

from solver.reading.block import Page
from solver.reading.cells import Cells

_QUOTED_ROW = re.compile(r"""\s*+(["'])([^"']{2,}+)\1\s*+,?\s*+""")


def detect(page: Page) -> bool:
    return all(map(_QUOTED_ROW.fullmatch, page.some_rows))


def cut(page: Page) -> Cells:
    block = page.block
    assert block is not None
    rows = [quoted[2] if (quoted := _QUOTED_ROW.fullmatch(row)) else row for row in block.rows]
    return replace(block, rows=rows, layout="bracketed")
