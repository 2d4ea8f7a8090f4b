"""The corridor assignment as students write it, from its prompt to its file.

It shares no code with `solver`. A `Program` is correct until one of its fields is changed.
"""

from collections.abc import Callable
from dataclasses import dataclass

from tests.handout import STEPS, drawing

PROMPT = "Enter maze file name: "
END_OF_INPUT = (
    'Exception in thread "main" java.util.NoSuchElementException: No line found\n'
    "\tat java.base/java.util.Scanner.nextLine(Scanner.java:1651)\n"
    "\tat maze.Solver.main(Solver.java:14)\n"
)
WAYS = {"north": "^", "south": "v", "east": ">", "west": "<"}


@dataclass(frozen=True)
class Program:
    first: str = "^v><"
    """The way that each call from the start goes."""
    calls: str = "^v><"
    arrows: str = ""
    """The arrow that is set before each of the recursion's calls. By default, the call's own."""
    reset: bool = True
    is_bad: Callable[[int, int], bool] = lambda starts, ends: (starts, ends) != (1, 1)
    not_found: str = "File not found."
    after_error: str = "asks again"
    no_path_in_file: bool = True

    def run(self, folder, *typed, echo=False):
        """What it prints when these names are typed. It writes its file into `folder`."""
        console = ""
        for name in typed:
            console += PROMPT + f"{name}\n" * echo
            if name not in folder:
                console += self.not_found + "\n"
                continue
            grid = [list(row) for row in folder[name].splitlines()[2:]]
            starts, ends = (sum(row.count(mark) for row in grid) for mark in "SE")
            if self.is_bad(starts, ends):
                console += (
                    "Maze files must have exactly 1 start and 1 end, but this file contains "
                    f"{starts} starts and {ends} ends.\n"
                )
                if self.after_error == "asks again":
                    continue
                if self.after_error == "stops":
                    return console
            text = drawing(grid if self._search(grid) else None)
            to_console = text.startswith("No") and not self.no_path_in_file
            folder[f"{name}.solved"] = "" if to_console else text
            return console + text * to_console
        return console + PROMPT + END_OF_INPUT

    def _search(self, grid):
        def solve(row, column):
            if grid[row][column] != " ":
                return grid[row][column] == "E"
            for arrow, way in zip(self.arrows or self.calls, self.calls, strict=True):
                grid[row][column] = arrow
                if solve(row + STEPS[way][0], column + STEPS[way][1]):
                    return True
            if self.reset:
                grid[row][column] = " "
            return False

        starts = [(r, row.index("S")) for r, row in enumerate(grid) if "S" in row]
        row, column = [*starts, (1, 1)][0]
        return any(solve(row + STEPS[way][0], column + STEPS[way][1]) for way in self.first)


def slipped_programs():
    """Each program with one call wrong, and that call's name."""
    right = Program.calls
    for name, way in WAYS.items():
        for instead in ["", *right.replace(way, "")]:
            wrong = right.replace(way, instead)
            yield f"first/{name}", Program(first=wrong)
            yield f"recursion/{name}", Program(calls=wrong, arrows=right if instead else "")
            if instead:
                yield f"recursion/{name}", Program(arrows=wrong)
