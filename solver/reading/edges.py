"""Settle where a maze begins and ends, and read what is written around it."""

from solver.reading.grid import Grid, sample, tally
from solver.reading.lines import GLANCE, Look, has_word, header_numbers, is_foreign, text_lines
from solver.reading.symbols import MARK_SYMBOLS
from solver.words import line_numbers


def trim(lines: list[str], rows: list[int], look: Look) -> list[int]:
    """Drop a heading or an underline, and keep an edge row that a typo made look like text."""

    def is_decoration(line: str, neighbour: str) -> bool:
        symbols = set(line[:GLANCE].upper()).difference(look.walls, " SEF")
        slight = symbols and not look.fits(line) and 2 * look.walls_in(line) < look.most_walls
        marked = len(line) == len(neighbour) and not set(line.upper()).isdisjoint(MARK_SYMBOLS)
        if marked and not has_word(line, look.walls):
            return False
        if look.is_border(neighbour, gaps=1) and (slight or has_word(line, look.walls)):
            return True
        if look.walls_in(line):
            return False
        used = tally([lines[index] for index in sample(rows) if look.walls_in(lines[index])])
        floor = "." if look.fits(line) else ""  # An open row can be the only one with floor.
        foreign = symbols.difference(used, floor, MARK_SYMBOLS)
        return bool(foreign) and (look.is_border(neighbour) or not look.fits(line))

    def lost_row(index: int, neighbour: int) -> list[int]:
        line = lines[index] if 0 <= index < len(lines) else ""
        like_a_row = look.fits(line) or look.walls_in(line) >= max(3, look.most_walls / 2)
        lost = like_a_row and not header_numbers(line) and not look.is_border(lines[neighbour])
        return [index] if lost else []

    first, last = 0, len(rows) - 1
    while last - first > 1 and is_decoration(lines[rows[first]], lines[rows[first + 1]]):
        first += 1
    while last - first > 1 and is_decoration(lines[rows[last]], lines[rows[last - 1]]):
        last -= 1
    top, bottom = rows[first], rows[last]
    return lost_row(top - 1, top) + rows[first : last + 1] + lost_row(bottom + 1, bottom)


def cut_off_text(grid: Grid, look: Look) -> None:
    """A sentence, an emoji or the header can share a line with the top or bottom border."""
    for at in (0, -1):
        line = grid.rows[at].rstrip()
        indent = len(line) - len(line.lstrip())
        cut = indent + look.width if at else max(0, len(line) - look.width)
        row, beside = (line[:cut], line[cut:]) if at else (line[cut:], line[:cut])
        header = not at and not look.walls.isdigit() and len(header_numbers(beside)) == 2
        emoji = " " in beside and is_foreign(beside)
        if (header or emoji or has_word(beside)) and look.is_border(row):
            grid.rows[at] = row
            grid.notes.append(f"Ignored the text beside the maze on line {grid.sources[at] + 1}.")


def read_surroundings(grid: Grid) -> None:
    """Take the numbers from above and below the grid, and note the text that is passed over."""
    lines, top, bottom = grid.lines, grid.sources[0], grid.sources[-1]
    around = text_lines(lines, 0, top) + text_lines(lines, bottom + 1, len(lines))
    numbers = {index: header_numbers(lines[index]) for index in around}
    grid.header[:0] = [number for line in numbers.values() for number in line]
    if ignored := [index for index in around if not numbers[index]]:
        grid.notes.insert(0, f"Ignored the text on {line_numbers(ignored)}.")
